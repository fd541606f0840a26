// Reads the PNG of a heightmap or a wind texture. The decoder is large, so import this file only when it is needed.
import {type DecodedPng, decode} from "fast-png";
import {withDecodeErrors} from "./file.js";
import {joined, unpackEach, zlib} from "./unpack.js";

const SIGNATURE_BYTES = 8;
/** A chunk's length, its type and its checksum. */
const FRAME_BYTES = 12;
const NEEDED = ["PLTE", "tRNS", "tEXt", "IDAT", "IEND"];
/** The channels in a pixel, for each colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];

/** `checkSize` is given the size in the header, and may refuse it before any pixel is unpacked. */
export function decodePng(
  bytes: Uint8Array,
  name: string,
  checkSize: (width: number, height: number) => void
): Promise<DecodedPng> {
  return withDecodeErrors(name, "a PNG file", () => {
    const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    checkSize(header.getUint32(16), header.getUint32(20));
    return decode(withCheckedPixels(bytes), {checkCrc: true});
  });
}

/**
 * The decoder unpacks whatever it meets, however large. This gives it only the chunks that are needed, once their
 * pixels are known to fit the size in the header.
 */
function withCheckedPixels(png: Uint8Array): Uint8Array {
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  const kept = [png.subarray(0, SIGNATURE_BYTES)];
  const pixels: Uint8Array[] = [];
  for (let at = SIGNATURE_BYTES, type = ""; type !== "IEND";) {
    const chunk = png.subarray(at, at + view.getUint32(at) + FRAME_BYTES);
    type = String.fromCharCode(...chunk.subarray(4, 8));
    if (at === SIGNATURE_BYTES && type !== "IHDR") throw new Error("it does not start with a header");
    if (at === SIGNATURE_BYTES || NEEDED.includes(type)) kept.push(chunk);
    if (type === "IDAT") pixels.push(chunk.subarray(8, -4));
    at += chunk.length;
    if (type !== "IEND" && at + FRAME_BYTES > png.length) throw new Error("it has no end");
  }
  const [width, height, depth, colorType] = [view.getUint32(16), view.getUint32(20), png[24], png[25]];
  // Each row has a byte that names its filter. An interlaced picture has nearly twice the rows, each rounded up.
  const rowBytes = Math.ceil((width * Math.min(depth, 16) * (CHANNELS[colorType] ?? 0)) / 8) + 4;
  unpackEach(pixels, zlib, rowBytes * (height + 8));
  return joined(kept);
}
