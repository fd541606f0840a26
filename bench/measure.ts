import {execFileSync} from "node:child_process";
import {GCProfiler, getHeapStatistics} from "node:v8";

/**
 * The best time of each contender, in milliseconds. They take turns, so that a busy spell of the machine hits all of
 * them alike. Rounds go on for about `budget` milliseconds, and there are always at least `fewest`.
 */
export async function race(contenders: (() => unknown)[], {budget = 4000, fewest = 3} = {}): Promise<number[]> {
  const best = contenders.map(() => Infinity);
  const deadline = performance.now() + budget;
  for (let round = 0; round < fewest || performance.now() < deadline; round++) {
    for (const [index, run] of contenders.entries()) {
      const start = performance.now();
      await run();
      best[index] = Math.min(best[index], performance.now() - start);
    }
  }
  return best;
}

/** The most megabytes that a fresh Node process holds while it calls a module's export, Node's own included. */
export function peakMemory(module: string, name: string, ...args: unknown[]): number {
  const script = `await (await import(${JSON.stringify(module)})).${name}(...${JSON.stringify(args)});
    process.stdout.write(String(process.resourceUsage().maxRSS));`;
  // A child process inherits its parent's peak memory. So a small process in between starts the one that is measured.
  const launch = ["--import", "tsx", "--input-type=module", "--eval", script];
  const relay = `child_process.execFileSync(process.execPath, ${JSON.stringify(launch)}, {stdio: "inherit"})`;
  const kilobytes = execFileSync(process.execPath, ["--eval", relay]);
  return Number(kilobytes) / 1000;
}

/** The bytes that each call adds to the heap, on average. What is collected meanwhile is counted too. */
export function allocatedBy(action: () => void, calls: number): number {
  const measure = (body: () => void): number => {
    const profiler = new GCProfiler();
    profiler.start();
    const before = getHeapStatistics().used_heap_size;
    for (let call = 0; call < calls; call++) body();
    const grown = getHeapStatistics().used_heap_size - before;
    const collected = profiler
      .stop()
      .statistics.map(
        ({beforeGC, afterGC}) => beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize
      );
    return collected.reduce((sum, bytes) => sum + bytes, grown);
  };
  return Math.max(0, measure(action) - measure(() => {})) / calls;
}
