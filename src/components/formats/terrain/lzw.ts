import {Overflow} from "../unpack.js";

const [CLEAR, END] = [256, 257];
const MAX_CODES = 4096;

/** Decodes TIFF's LZW. The decoder in geotiff.js has no limit on its output, and a damaged block can hang it. */
export function unpackLzw(block: Uint8Array, most: number): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(most);
  // Each code stands for a run of bytes that has been written already.
  const [starts, lengths] = [new Int32Array(MAX_CODES), new Int32Array(MAX_CODES)];
  let [size, width, next, lastLength] = [0, 9, END + 1, 0];
  for (let bit = 0; bit + width <= 8 * block.length;) {
    const at = Math.floor(bit / 8);
    const window = (block[at] << 16) | (block[at + 1] << 8) | block[at + 2];
    const code = (window >> (24 - width - (bit % 8))) & ((1 << width) - 1);
    bit += width;
    if (code === END) break;
    if (code === CLEAR) {
      [width, next, lastLength] = [9, END + 1, 0];
      continue;
    }
    if (lastLength > 0 && next < MAX_CODES) {
      starts[next] = size - lastLength;
      lengths[next++] = lastLength + 1;
    }
    if (code >= next) throw new Error("a block has a code that stands for nothing");
    lastLength = code < CLEAR ? 1 : lengths[code];
    if (size + lastLength > most) throw new Overflow();
    if (code < CLEAR) bytes[size++] = code;
    // Byte by byte, since the newest code's run ends with the first byte that it writes.
    else for (let from = starts[code], end = size + lastLength; size < end;) bytes[size++] = bytes[from++];
    if (next + 1 >= 1 << width && width < 12) width++;
  }
  return bytes.slice(0, size);
}
