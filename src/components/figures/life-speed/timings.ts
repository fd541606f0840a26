// The engines and the numbers of particles that are timed, for both the job and its pictures.

export const TIMED_ENGINES = ["allPairs", "objects", "grid", "simd", "threads", "gpu"] as const;

export type TimedEngine = (typeof TIMED_ENGINES)[number];

export const COUNTS = [300, 1000, 4000, 20_000, 100_000, 500_000] as const;
/** The last step of the job `race`. Each step times one engine with one number of particles. */
export const TIMING_STEPS = TIMED_ENGINES.length * COUNTS.length;

/** The time of a step for each engine and count so far, in milliseconds. */
export interface TimingFrame {
  timings: {engine: TimedEngine; count: number; milliseconds: number}[];
  /** The reason for each engine that could not start. */
  unavailable: Partial<Record<TimedEngine, string>>;
  gpuIsEmulated: boolean;
}
