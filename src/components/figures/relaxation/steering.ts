// A run that the reader interferes with. It is small enough to work out again from the start after every change.
import {cellPicture, cellsOf} from "../../subjects/mesh/cells.js";
import type {Picture} from "../../draw/picture.js";
import {counted} from "../../draw/words.js";
import {buildMesh} from "../../models/mesh/mesh.js";
import {type Bounds, clamp, pointAt, selectPoints} from "../../models/plane.js";
import {Relaxer, hexagonEnergy} from "../../models/relax/relaxation.js";

/** At a step, a site is put at a place. One past the last site is a new one. */
export type Edit = [step: number, site: number, x: number, y: number];

export interface Moment {
  points: Float64Array;
  pinned: number[];
  /** Over that of regular hexagons. */
  energy: number;
}

export interface Steering {
  bounds: Bounds;
  lastStep: number;
  edits: Edit[];
  /** Whether a site stays where the reader puts it. */
  pin: boolean;
}

export function steeredRun(start: ArrayLike<number>, {bounds, lastStep, edits, pin}: Steering): Moment[] {
  const moments: Moment[] = [];
  const placed = new Set<number>();
  let run = new Relaxer(start, {bounds});
  for (let step = 0; step <= lastStep; step++, run.step()) {
    const due = edits.filter(([at]) => at === step);
    if (due.length > 0) {
      const points = [...run.points];
      for (const [, wanted, x, y] of due) {
        const site = Math.min(wanted, points.length / 2);
        points.splice(2 * site, 2, clamp(x, bounds[0], bounds[2]), clamp(y, bounds[1], bounds[3]));
        if (pin) placed.add(site);
      }
      run = new Relaxer(points, {bounds, pinned: [...placed]});
    }
    moments.push({
      points: run.points.slice(),
      pinned: [...placed],
      energy: run.energy / hexagonEnergy(run.points.length / 2, bounds)
    });
  }
  return moments;
}

export function steeredPicture(moments: Moment[], step: number, bounds: Bounds, {trails = true} = {}): Picture {
  const {points, pinned, energy} = moments[step];
  const trailOf = (site: number): number[] =>
    moments
      .slice(0, step + 1)
      .flatMap((moment) => (2 * site < moment.points.length ? pointAt(moment.points, site) : []));
  const paths = Array.from({length: trails ? points.length / 2 : 0}, (_, site) => trailOf(site));
  return cellPicture(cellsOf(buildMesh(points, {bounds})), {
    title: "",
    note: `${counted(points.length / 2, "site")}, ${pinned.length} pinned; energy ${energy.toFixed(3)}`,
    under(pen) {
      for (const path of paths) pen.line(path, {stroke: "site", width: 1.5, opacity: 0.45});
      pen.dots(
        paths.flatMap((path) => path.slice(0, 2)),
        {stroke: "site", radius: 2, opacity: 0.45}
      );
    },
    over: (pen) => pen.dots(selectPoints(points, pinned), {stroke: "ink", width: 2, radius: 9})
  });
}
