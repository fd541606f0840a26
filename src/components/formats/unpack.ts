// A few kilobytes can unpack to gigabytes. These unpack a little at a time, and give up once there is too much.
import {Inflate} from "pako";

/** Deflate makes at most a thousand times this from one piece. */
const PIECE = 4096;

interface Unpacker {
  push(piece: Uint8Array, final: boolean): void;
}

/** Starts a streaming decompressor, which hands `take` each piece that it makes. */
export type Decompressor = (take: (piece: Uint8Array) => void) => Unpacker;

/** pako, unlike fflate, verifies the checksum. */
export const zlib: Decompressor = (take) => {
  let ended = false;
  const inflater = new Inflate();
  inflater.onData = (piece) => take(piece as Uint8Array);
  inflater.onEnd = (status) => {
    if (status !== 0) throw new Error("its packed data is damaged");
    ended = true;
  };
  return {
    push(piece, final) {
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
  pieces.reduce((at, piece) => (whole.set(piece, at), at + piece.length), 0);
  return whole;
}
