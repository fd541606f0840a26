// The momentum model over a whole terrain, with the paths of tracers through the air above it.
import {type Point, contains} from "../../models/plane.js";
import {type Progress, phase} from "../../models/progress.js";
import {seededRandom} from "../../models/random.js";
import {windVector} from "../../models/wind/compass.js";
import {REFERENCE_HEIGHT, type WindField, gustSize} from "../../models/wind/field.js";
import {cellCenter, tabulate} from "../../models/wind/layout.js";
import {solveWindInSteps} from "../../models/wind/solve.js";
import {type Terrain, coarsened, heightAt, heightRange, layoutOf, terrainBounds} from "../../models/wind/terrain.js";
import {SPEED} from "./scenarios.js";

/** The ground is drawn with at most this many heights each way. */
const DRAWN_ACROSS = 100;
/** Over flat land, a tracer crosses the terrain in this many strides. */
const STRIDES_ACROSS = 110;
const MOST_STRIDES = 420;
/** The tracers that start upwind stand in rows. Each row's height above the ground is a share of the land's relief. */
const ROW_HEIGHTS = [0.06, 0.5];
const TRACERS_IN_ROW = 17;
const MOST_IN_EDDIES = 10;

/** A block of land and the wind over it, ready to draw. Lengths are in metres. */
export interface Block {
  terrain: Terrain;
  /** A unit vector along the wind. */
  toward: Point;
  /** The speed and the size of the gusts 10 m above each of the terrain's cells, in m/s. */
  speeds: Float32Array;
  gusts: Float32Array;
  /** This is 1 for each cell over which the air at 10 m runs backward. */
  isBackward: Float32Array;
  /** The share of the land that those cells cover. */
  backwardShare: number;
  /** The paths of the tracers that start upwind. Each has an x, a y and an altitude for each stride. */
  passing: Float32Array[];
  /** The paths of the tracers that start in an eddy. */
  curling: Float32Array[];
  /** The time that every stride takes. */
  secondsPerStride: number;
  /** The number of steps that the solve took. */
  steps: number;
  warnings: readonly string[];
}

/** Solves the momentum model over a terrain, in a wind that comes from `from` degrees. */
export function* block(whole: Terrain, from: number): Progress<Block> {
  const field = yield* phase(solveWindInSteps(whole, {model: "momentum", speed: SPEED, from}), 0, 0.9);
  const coarse = coarsened(whole, DRAWN_ACROSS);
  const terrain = {...coarse, heights: coarse.heights.slice()};
  const layout = layoutOf(terrain);
  const toward = windVector({speed: 1, from: from + (terrain.georeference?.trueNorth ?? 0)});
  const isBackward = tabulate(layout, (x, y) => {
    const [east, north] = field.at(x, y, REFERENCE_HEIGHT);
    return Number(east * toward[0] + north * toward[1] < 0);
  });
  const backward = [...isBackward.keys()].filter((cell) => isBackward[cell]).map((cell) => cellCenter(layout, cell));

  const [x0, y0, x1, y1] = layout.bounds;
  const side = Math.max(x1 - x0, y1 - y0);
  const [lowest, highest] = heightRange(terrain);
  const relief = Math.max(highest - lowest, side / 40);
  const secondsPerStride = side / SPEED / STRIDES_ACROSS;
  const trace = (start: Point, aboveGround: number): Float32Array =>
    pathFrom(field, terrain, start, aboveGround, secondsPerStride);
  const passing = ROW_HEIGHTS.flatMap((share) =>
    Array.from({length: TRACERS_IN_ROW}, (_, tracer) =>
      trace(upwindEdge(terrain, toward, (tracer + 0.5) / TRACERS_IN_ROW), share * relief)
    )
  );
  // Little of the air from upwind enters an eddy, so more tracers start inside it.
  const random = seededRandom(1);
  const curling = Array.from({length: Math.min(MOST_IN_EDDIES, backward.length)}, () =>
    trace(backward[Math.floor(random() * backward.length)], (0.03 + 0.12 * random()) * relief)
  );
  return {
    terrain,
    toward,
    speeds: tabulate(layout, (x, y) => Math.hypot(...field.at(x, y, REFERENCE_HEIGHT))),
    gusts: tabulate(layout, (x, y) => gustSize(field.turbulenceAt!(x, y, REFERENCE_HEIGHT))),
    isBackward,
    backwardShare: backward.length / terrain.heights.length,
    passing,
    curling,
    secondsPerStride,
    steps: field.iterations,
    warnings: field.warnings
  };
}

/** Gives a place at which the wind enters the terrain. Looking downwind, `share` runs from 0 on the right to 1. */
function upwindEdge(terrain: Terrain, [east, north]: Point, share: number): Point {
  const [x0, y0, x1, y1] = terrainBounds(terrain);
  const [halfWidth, halfDepth] = [(x1 - x0) / 2, (y1 - y0) / 2];
  const aside = 0.8 * (2 * share - 1) * (Math.abs(north) * halfWidth + Math.abs(east) * halfDepth);
  const [x, y] = [-aside * north, aside * east];
  // From (x, y), this is the distance upwind to the first edge.
  const back = Math.min(
    (halfWidth + Math.sign(east) * x) / Math.abs(east),
    (halfDepth + Math.sign(north) * y) / Math.abs(north)
  );
  return [x0 + halfWidth + x - back * east, y0 + halfDepth + y - back * north];
}

/** Follows the wind by the midpoint rule, until it leaves the terrain. */
function pathFrom(
  field: WindField,
  terrain: Terrain,
  [x, y]: Point,
  aboveGround: number,
  seconds: number
): Float32Array {
  const bounds = terrainBounds(terrain);
  // The air at the ground stands still, so a tracer that touched it would stay there.
  const clearance = Math.min(aboveGround, terrain.cellSize / 8);
  const moved = (start: number[], [sampleX, sampleY, altitude]: number[], time: number): number[] => {
    const velocity = field.at(sampleX, sampleY, Math.max(0, altitude - heightAt(terrain, sampleX, sampleY)));
    const [east, north, up] = start.map((value, axis) => value + time * velocity[axis]);
    return [east, north, Math.max(up, heightAt(terrain, east, north) + clearance)];
  };
  let place = [x, y, heightAt(terrain, x, y) + aboveGround];
  const path = [...place];
  for (let stride = 0; stride < MOST_STRIDES; stride++) {
    const midpoint = moved(place, place, seconds / 2);
    place = moved(place, midpoint, seconds);
    if (!contains(bounds, place[0], place[1])) break;
    path.push(...place);
  }
  return Float32Array.from(path);
}
