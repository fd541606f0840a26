// A few kilobytes can unpack to gigabytes. These unpack a little at a time, and give up once there is too much.
import {Inflate} from "pako";

/** The bytes that are unpacked at a time. Deflate can turn them into about a thousand times as many, and no more. */
const PIECE = 4096;

interface Unpacker {
  push(piece: Uint8Array, final: boolean): void;
}

/** Starts a streaming decompressor, which hands `take` each piece that it makes. */
export type Decompressor = (take: (piece: Uint8Array) => void) => Unpacker;

/** Unpacks zlib and gzip. It uses pako, which verifies the checksum, as fflate does not. */
export const zlib: Decompressor = (take) => {
  let ended = false;
  const start = (): Inflate => {
    ended = false;
    const inflater = new Inflate();
    inflater.onData = (piece) => take(piece as Uint8Array);
    inflater.onEnd = (status) => {
      if (status !== 0) throw new Error("its packed data is damaged");
      ended = true;
    };
    return inflater;
  };
  let inflater = start();
  return {
    push(piece, final) {
      // A gzip file may hold several streams, end to end. pako goes on to the next only if it starts in the same piece.
      if (ended && piece[0] === 0x1f && piece[1] === 0x8b) inflater = start();
      if (!ended && final) throw new Error("its packed data is cut short");
      if (!ended) inflater.push(piece);
    }
  };
};

export class Overflow extends Error {
  constructor() {
    super("it unpacks to far more than it should hold");
  }
}

/** Passes on what the parts unpack to. Throws an Overflow once that is over `most` bytes. */
export function unpackEach(
  parts: Uint8Array[],
  decompressor: Decompressor,
  most: number,
  take?: (piece: Uint8Array) => void
): void {
  let size = 0;
  const unpacker = decompressor((piece) => {
    if ((size += piece.length) > most) throw new Overflow();
    take?.(piece);
  });
  for (const part of parts) {
    for (let at = 0; at < part.length; at += PIECE) unpacker.push(part.subarray(at, at + PIECE), false);
  }
  unpacker.push(new Uint8Array(0), true);
}

export function unpack(packed: Uint8Array, decompressor: Decompressor, most: number): Uint8Array<ArrayBuffer> {
  const pieces: Uint8Array[] = [];
  unpackEach([packed], decompressor, most, (piece) => pieces.push(piece.slice()));
  return joined(pieces);
}

export function joined(pieces: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(pieces.reduce((size, {length}) => size + length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}
