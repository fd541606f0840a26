// The game's jobs run on many cores at once. What each reads and writes decides which must wait for which.

export interface Job {
  name: string;
  reads: string[];
  writes: string[];
  /** Its duration, in arbitrary units. */
  length: number;
}

/** The jobs of one update of the game's wind, in the order in which they are scheduled. */
export const WIND_JOBS: readonly Job[] = [
  {name: "Terrain", reads: [], writes: ["heights"], length: 2},
  {name: "Simulation", reads: ["heights"], writes: ["air"], length: 4},
  {name: "Copy", reads: ["heights", "air"], writes: ["map"], length: 2},
  {name: "Painter", reads: ["map"], writes: ["texture"], length: 2},
  {name: "Turbines", reads: ["map"], writes: ["power"], length: 3}
];

/** Two jobs, by index, that may not overlap, and the data that they share. */
export interface Dependency {
  first: number;
  second: number;
  data: string;
}

/** Any number of jobs may read the same data at once, but one that writes it must have it alone. */
function contested(a: Job, b: Job): string[] {
  const uses = (job: Job, data: string): boolean => job.reads.includes(data) || job.writes.includes(data);
  return [...a.writes.filter((data) => uses(b, data)), ...b.writes.filter((data) => uses(a, data))];
}

export function dependenciesOf(jobs: readonly Job[]): Dependency[] {
  return jobs.flatMap((job, second) =>
    jobs.slice(0, second).flatMap((earlier, first) => {
      const [data] = contested(earlier, job);
      return data ? [{first, second, data}] : [];
    })
  );
}

/** Returns the earliest start of each job: the time at which all the jobs that it depends on have ended. */
export function earliestStarts(jobs: readonly Job[]): number[] {
  const starts = jobs.map(() => 0);
  for (const {first, second} of dependenciesOf(jobs)) {
    starts[second] = Math.max(starts[second], starts[first] + jobs[first].length);
  }
  return starts;
}

/** A "race" is two jobs at the same data at once. A "stale" job ends before the one that it should follow begins. */
export function faultOf(
  jobs: readonly Job[],
  starts: readonly number[],
  {first, second}: Dependency
): "race" | "stale" | null {
  if (starts[second] >= starts[first] + jobs[first].length) return null;
  return starts[second] + jobs[second].length > starts[first] ? "race" : "stale";
}
