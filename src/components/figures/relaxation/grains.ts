// Where relaxation ends, in a box and on a torus.
import type {Simulation} from "../../kit/work/simulation.js";
import {dualMesh} from "../../models/mesh/create.js";
import {type Bounds, extentOf, overlap} from "../../models/plane.js";
import {relaxation} from "../../models/relax/create.js";
import {type Method, hexagonEnergy} from "../../models/relax/relaxation.js";
import {cornerAngles} from "../../subjects/geometry.js";

/** The cells of one run of the job `grains`, at one step. */
export interface Crystal {
  /** Says whether the run is in a box or on a torus. */
  title: string;
  /** The box that the cells fill. */
  bounds: Bounds;
  /** The sites, as flat points. */
  points: Float64Array;
  /** For each site, its cell and any copies of it that wrap around the torus. */
  polygons: Float64Array[][];
  /** For each site, the number of its cell's sides, or 0 if the cell touches the border. */
  sides: Uint8Array;
  /** The energy at each step so far, divided by that of regular hexagons. */
  energies: number[];
}

/** One frame of the job `grains`. */
export interface GrainFrame {
  /** The run in a box, and then the run on a torus. */
  crystals: Crystal[];
  /** The angles at the corners of the torus's cells, in degrees. */
  angles: {start: Float64Array; now: Float64Array};
}

function polygonsOf(points: Float64Array, bounds: Bounds, periodic: boolean): Pick<Crystal, "polygons" | "sides"> {
  const mesh = dualMesh(points, {bounds, periodic});
  const cells = Array.from({length: mesh.siteCount}, (_, site) => mesh.polygon(site));
  const shifts = periodic
    ? [0, -1, 1].flatMap((across) =>
        [0, -1, 1].map((up) => [across * (bounds[2] - bounds[0]), up * (bounds[3] - bounds[1])])
      )
    : [[0, 0]];
  const copiesOf = (cell: Float64Array): Float64Array[] => {
    const [x0, y0, x1, y1] = extentOf(cell);
    const inView = shifts.filter(([dx, dy]) => overlap([x0 + dx, y0 + dy, x1 + dx, y1 + dy], bounds));
    return inView.map((shift) => cell.map((value, i) => value + shift[i & 1]));
  };
  return {
    polygons: cells.map(copiesOf),
    sides: Uint8Array.from(cells, (cell, site) =>
      2 * mesh.neighbors(site).length === cell.length ? cell.length / 2 : 0
    )
  };
}

function allAngles({polygons}: Pick<Crystal, "polygons">): Float64Array {
  return Float64Array.from(polygons.flatMap(([cell = []]) => cornerAngles(cell)));
}

/**
 * Relaxes the points with one method, both in a box and on a torus.
 *
 * ```js
 * const frame = myFigure.play(jobs.grains(points, {bounds, method: "lbfgs"}));
 * ```
 */
export function grains(
  points: Float64Array,
  {bounds, method}: {bounds: Bounds; method: Method}
): Simulation<GrainFrame> {
  const ideal = hexagonEnergy(points.length / 2, bounds);
  const worlds = [false, true].map((periodic) => {
    const run = relaxation(points, {bounds, method, periodic});
    return {title: periodic ? "On a torus" : "In a box", periodic, run, energies: [run.energy / ideal]};
  });
  const start = allAngles(polygonsOf(points, bounds, true));
  return {
    step() {
      for (const {run, energies} of worlds) {
        run.step();
        energies.push(run.energy / ideal);
      }
    },
    read() {
      const crystals = worlds.map(({title, periodic, run, energies}) => ({
        title,
        bounds,
        energies,
        points: run.points,
        ...polygonsOf(run.points, bounds, periodic)
      }));
      return {crystals, angles: {start, now: allAngles(crystals[1])}};
    }
  };
}
