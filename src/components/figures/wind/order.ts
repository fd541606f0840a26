// One round of the game's jobs, as bars on a timeline.
import type {Picture} from "../../draw/picture.js";
import type {Figure} from "../../kit/figure.js";
import {listCodec} from "../../kit/parameters/codecs.js";
import type {Control} from "../../kit/parameters/control.js";
import {type Bounds, clamp} from "../../models/plane.js";
import {type Dependency, WIND_JOBS, dependenciesOf, faultOf} from "../../models/wind/game/schedule.js";
import {buttonControl} from "../../subjects/button-control.js";

const LENGTH = 14;
const WORLD: Bounds = [-0.5, 0, LENGTH + 0.5, 11.25];
/** The order at which the figure opens. It has both a race and a stale read. */
const FAULTY_STARTS = [0, 2, 5, 8, 1];

const middleOf = (job: number): number => 9.3 - 1.95 * job;
const latestStart = (job: number): number => LENGTH - WIND_JOBS[job].length;

const startsCodec = listCodec(
  {min: 0, whole: true},
  (starts) => starts.length === WIND_JOBS.length && starts.every((start, job) => start <= latestStart(job)),
  `a start for each of ${WIND_JOBS.length} jobs, such that all end by ${LENGTH}`
);

/**
 * Declares the parameter "starts", the time at which each of `WIND_JOBS` starts, and lets the reader drag the jobs'
 * bars in {@link orderPicture}. The control itself is a button that starts over.
 */
export function startsControl(figure: Figure): Control<number[]> {
  const starts = figure.parameters.declare("starts", FAULTY_STARTS, startsCodec);
  const handles = new Float64Array(2 * WIND_JOBS.length);
  figure.onDrag(handles, (job, [x]) => {
    const half = WIND_JOBS[job].length / 2;
    starts.set(starts.value.with(job, clamp(Math.round(x - half), 0, latestStart(job))));
    // The handle is not rounded as its bar is. If it were, an arrow key's small steps could never move it.
    handles[2 * job] = clamp(x, half, LENGTH - half);
  });
  return buttonControl(starts, {"Start over": () => starts.set(FAULTY_STARTS)}, () =>
    handles.set(starts.value.flatMap((start, job) => [start + WIND_JOBS[job].length / 2, middleOf(job)]))
  );
}

/** Gives each dependency between the jobs, with the fault that these starts cause in it, if any. */
function checkDependencies(starts: readonly number[]): (Dependency & {fault: ReturnType<typeof faultOf>})[] {
  return dependenciesOf(WIND_JOBS).map((each) => ({...each, fault: faultOf(WIND_JOBS, starts, each)}));
}

/** Gives a sentence for each race and each stale read that these starts cause. */
export function orderFaults(starts: readonly number[]): string[] {
  return checkDependencies(starts).flatMap(({first, second, data, fault}) => {
    const [writer, reader] = [first, second].map((job) => `“${WIND_JOBS[job].name}”`);
    if (!fault) return [];
    return fault === "race"
      ? `${reader} reads the ${data} while ${writer} is still writing.`
      : `${reader} runs before ${writer}, and gets the last round's ${data}.`;
  });
}

/**
 * Shows the jobs as bars on a timeline, with an arrow from each writer to its reader. With `fixed`, the bars cannot be
 * dragged.
 */
export function orderPicture(title: string, starts: readonly number[], {fixed = false} = {}): Picture {
  const ends = starts.map((start, job) => start + WIND_JOBS[job].length);
  const faults = orderFaults(starts);
  const note = `Ends at ${Math.max(...ends)}, with ${faults.length || "no"} ${faults.length === 1 ? "fault" : "faults"}`;
  const dependencies = checkDependencies(starts);
  return {
    title,
    fixed,
    bounds: WORLD,
    summary: `${title}: ${WIND_JOBS.map(({name}, job) => `${name} from ${starts[job]} to ${ends[job]}`).join(", ")}. ${note}.`,
    describe: () => note,
    paint(pen) {
      for (let time = 0; time <= LENGTH; time++) {
        pen.segments([time, 0.8, time, WORLD[3]], {stroke: "rule", opacity: 0.6});
        if (time % 2 === 0) pen.text(time, 0.4, String(time), {fill: "muted"});
      }
      for (const {first, second, fault} of dependencies) {
        const style = fault ? ({stroke: "fault", width: 2, dashed: true} as const) : ({stroke: "muted"} as const);
        pen.arrow(ends[first], middleOf(first) - 0.4, starts[second], middleOf(second) + 0.4, style);
      }
      WIND_JOBS.forEach(({name, writes}, job) => {
        const y = middleOf(job);
        const isFaulty = dependencies.some(({second, fault}) => second === job && fault);
        pen.rectangle([starts[job], y - 0.4, ends[job], y + 0.4], {
          fill: isFaulty ? "more" : "fewer",
          stroke: isFaulty ? "fault" : "ink"
        });
        if (!fixed) pen.dots([(starts[job] + ends[job]) / 2, y], {fill: "highlight", stroke: "ink", radius: 6});
        const isLate = ends[job] > LENGTH / 2 + 1;
        pen.text(isLate ? starts[job] : ends[job], y, `${name} → ${writes.join(", ")}`, {
          anchor: isLate ? "end" : "start",
          dx: isLate ? -8 : 8
        });
      });
    }
  };
}
