// Who runs in the race, and how far.

export const RUNNERS = ["allPairs", "objects", "grid", "simd", "threads", "gpu"] as const;
export type Runner = (typeof RUNNERS)[number];

export const COUNTS = [300, 1000, 4000, 20_000, 100_000, 500_000];
export const HEATS = RUNNERS.length * COUNTS.length;

export interface RaceFrame {
  laps: {runner: Runner; count: number; milliseconds: number}[];
  /** Why each engine that could not start could not. */
  absent: Partial<Record<Runner, string>>;
  gpuIsEmulated: boolean;
}
