/** Long work as a generator: it yields the fraction done, from 0 to 1, and returns its result. */
export type Progress<Result> = Generator<number, Result, void>;

/** Runs the work to its end. */
export function finish<Result>(work: Progress<Result>, report?: (fraction: number) => void): Result {
  for (;;) {
    const {done, value} = work.next();
    if (done) return value;
    report?.(value);
  }
}

/** Runs the work as one part of a longer job, mapping its progress to the range from `from` to `to`. */
export function* phase<Result>(work: Progress<Result>, from: number, to: number): Progress<Result> {
  for (;;) {
    const {done, value} = work.next();
    if (done) return value;
    yield from + value * (to - from);
  }
}
