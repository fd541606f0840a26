// A TIFF's heights come in blocks: strips or tiles. geotiff.js unpacks one whatever its size, so each is checked here.
import {Decompress} from "fzstd";
import {type GeoTIFFImage, type Pool, getDecoder} from "geotiff";
import {InputError, formatCount} from "../../models/input.js";
import {startsWith} from "../file.js";
import {type Decompressor, Overflow, unpack, zlib} from "../unpack.js";
import {unpackLzw} from "./lzw.js";

/** TIFF's codes for compression. */
const [PLAIN, LZW, DEFLATE, OLD_DEFLATE, PACKBITS, ZSTD] = [1, 5, 8, 32_946, 32_773, 50_000];
export const LERC = 34_887;
const UNREAD: Record<number, string> = {7: "JPEG", 34_925: "LZMA", 50_001: "WebP", 50_002: "JPEG XL"};

/** The largest terrain in double precision, with room for its last tiles to overhang. */
const MAX_BYTES = 600 * 2 ** 20;
/** The largest terrain in the smallest tiles. */
const MAX_BLOCKS = 2 ** 18;

const zstd: Decompressor = (take) => new Decompress(take);

/** Checks the sizes that the header declares. Some decoders accept half a block, so each block's end is checked too. */
export async function checkBlocks(image: GeoTIFFImage, fileSize: number, name: string): Promise<void> {
  const {fileDirectory, isTiled} = image;
  const compression = fileDirectory.getValue("Compression") ?? PLAIN;
  if (![PLAIN, LZW, DEFLATE, OLD_DEFLATE, PACKBITS, ZSTD, LERC].includes(compression)) {
    const kind = UNREAD[compression] ?? `code ${compression}`;
    throw new InputError(
      `${name} has a compression that is not read here (${kind}); copy it with gdal_translate -co COMPRESS=DEFLATE`
    );
  }
  const blocks =
    Math.ceil(image.getWidth() / image.getTileWidth()) * Math.ceil(image.getHeight() / image.getTileHeight());
  if (!(blocks <= MAX_BLOCKS && blocks * blockBytes(image) <= MAX_BYTES)) {
    const limit = `${MAX_BYTES / 2 ** 20} MB, in ${formatCount(MAX_BLOCKS)} tiles`;
    throw new InputError(`${name} would unpack to more than the limit of ${limit}; crop it, or keep one band`);
  }
  const offsets = Array.from((await fileDirectory.loadValue(isTiled ? "TileOffsets" : "StripOffsets"))!, Number);
  const lengths = Array.from((await fileDirectory.loadValue(isTiled ? "TileByteCounts" : "StripByteCounts"))!, Number);
  if (offsets.length < blocks || !offsets.every((offset, block) => offset + lengths[block] <= fileSize)) {
    throw new InputError(`${name} is truncated: its heights run on past the end of the file`);
  }
  // Blocks may overlap in the file, and each is copied, so together they can be far larger than the file.
  if (lengths.slice(0, blocks).reduce((sum, length) => sum + length) > MAX_BYTES) throw new Overflow();
}

/** A sparse file leaves out the blocks that hold no data. This makes holes of them. */
export async function markAbsentBlocks(image: GeoTIFFImage, heights: Float32Array): Promise<void> {
  const lengths = (await image.fileDirectory.loadValue(image.isTiled ? "TileByteCounts" : "StripByteCounts"))!;
  const [columns, rows, width, depth] = [
    image.getWidth(),
    image.getHeight(),
    image.getTileWidth(),
    image.getTileHeight()
  ];
  for (let top = 0, block = 0; top < rows; top += depth) {
    for (let left = 0; left < columns; left += width, block++) {
      if (Number(lengths[block]) > 0) continue;
      for (let row = top; row < Math.min(rows, top + depth); row++)
        heights.fill(NaN, row * columns + left, row * columns + Math.min(columns, left + width));
    }
  }
}

function blockBytes(image: GeoTIFFImage): number {
  const bytesPerPixel = image.planarConfiguration === 2 ? image.getSampleByteSize(0) : image.getBytesPerPixel();
  return image.getTileWidth() * image.getTileHeight() * bytesPerPixel;
}

/** What `readRasters` takes in place of a pool of workers. */
export function boundedDecoders(image: GeoTIFFImage): Pool {
  // Some writers fill out a short strip, and LERC adds a header and a mask.
  const most = 2 * blockBytes(image) + 2 ** 16;
  const bindParameters: Pool["bindParameters"] = (compression, parameters) => ({
    async decode(buffer) {
      const decodeAs = async (code: number, bytes: Uint8Array<ArrayBuffer>, changes = {}): Promise<ArrayBuffer> =>
        (await getDecoder(code, {...parameters, ...changes})).decode(bytes.buffer) as Promise<ArrayBuffer>;
      const block = new Uint8Array(buffer as ArrayBuffer);
      switch (compression) {
        case DEFLATE:
        case OLD_DEFLATE:
          return decodeAs(PLAIN, unpack(block, zlib, most));
        case ZSTD:
          return decodeAs(PLAIN, unpack(block, zstd, most));
        case LERC: {
          const wrapping = [null, zlib, zstd][(await image.fileDirectory.loadValue("LercParameters"))?.[1] ?? 0];
          const blob = firstLercBlob(wrapping ? unpack(block, wrapping, most) : block, image);
          return decodeAs(LERC, blob, {LercParameters: [4, 0]});
        }
        case LZW:
          return decodeAs(PLAIN, unpackLzw(block, most));
        case PACKBITS:
          if (packBitsSize(block) > most) throw new Overflow();
          return decodeAs(compression, block);
        default:
          return decodeAs(PLAIN, block);
      }
    }
  });
  return {bindParameters} as Pool;
}

/** A blob states its own size, and more may follow it. */
function firstLercBlob(bytes: Uint8Array<ArrayBuffer>, image: GeoTIFFImage): Uint8Array<ArrayBuffer> {
  if (!startsWith(bytes, "Lerc2")) throw new Error("a block is not LERC 2");
  const view = new DataView(bytes.buffer);
  const field = (index: number): number => view.getUint32(6 + 4 * index, true);
  const version = field(0);
  const first = version >= 3 ? 2 : 1;
  const [values, blobSize] = [
    field(first) * field(first + 1) * (version >= 4 ? field(first + 2) : 1),
    field(first + (version >= 4 ? 5 : 4))
  ];
  if (values > blockBytes(image)) throw new Overflow();
  return bytes.slice(0, blobSize);
}

function packBitsSize(block: Uint8Array): number {
  let size = 0;
  for (let at = 0; at < block.length; at += block[at] < 128 ? block[at] + 2 : 2) {
    size += block[at] < 128 ? block[at] + 1 : 257 - block[at];
  }
  return size;
}
