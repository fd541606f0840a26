const PIECES_PER_BLOB = 10_000;

/** Joins text a little at a time, since all of it may not fit in one string. */
export function blobOf(pieces: Iterable<string>): Blob {
  const blobs: Blob[] = [];
  const batch: string[] = [];
  for (const piece of pieces)
    if (batch.push(piece) === PIECES_PER_BLOB) blobs.push(new Blob([batch.splice(0).join("")]));
  return new Blob([...blobs, batch.join("")]);
}
