import {type Bounds, type Point, contains, pointAt} from "../../plane.js";
import {toPairs} from "../../polygon.js";
import {type Random, seededRandom} from "../../random.js";
import {SpatialGrid, evenSpacing, isStrip} from "./spatial-grid.js";

export interface DiscOptions {
  bounds: Bounds;
  /** No two points are nearer than this. */
  radius: number;
  seed: number;
  /** How many darts a point throws before it retires. */
  tries?: number;
}

/** One point's turn: the darts that missed, and the one that became a point, if any did. */
export interface Turn {
  from: Point;
  misses: number[];
  hit: Point | null;
}

/** Bridson's Poisson disc sampling (2007): the points grow outward from one, each trying to place more around it. */
export class PoissonDisc {
  /** The points that may still have room beside them. */
  readonly active: number[];
  private readonly placed: SpatialGrid;
  private readonly random: Random;

  constructor(private readonly options: DiscOptions) {
    const {bounds, radius, seed} = options;
    this.random = seededRandom(seed);
    this.placed = new SpatialGrid(bounds, radius);
    const [x, y] = [0, 1].map((axis) => bounds[axis] + (0.25 + this.random() / 2) * (bounds[axis + 2] - bounds[axis]));
    this.active = [this.placed.add(x, y)];
  }

  /** The points so far: x0, y0, x1, y1 and so on. */
  get points(): number[] {
    return this.placed.points;
  }

  /** In a thin strip most darts miss, and the growth dies out. This starts it again wherever there is still room. */
  fillStrip(): void {
    const {bounds, radius} = this.options;
    const along = bounds[2] - bounds[0] > bounds[3] - bounds[1] ? 0 : 1;
    for (let start = bounds[along]; start < bounds[along + 2]; start += radius / 4) {
      const across = bounds[1 - along] + this.random() * (bounds[3 - along] - bounds[1 - along]);
      const further = Math.min(bounds[along + 2], start + (this.random() * radius) / 4);
      const [x, y] = along === 0 ? [further, across] : [across, further];
      if (this.placed.clearance(x, y, radius) >= radius) this.active.push(this.placed.add(x, y));
      while (this.active.length > 0) this.step();
    }
  }

  /** Call it only while some point is active. */
  step(): Turn {
    const {active, placed, random} = this;
    const slot = Math.floor(random() * active.length);
    const turn = throwDarts(pointAt(placed.points, active[slot]), placed, random, this.options);
    // A point with no hit retires, and the last active point takes its slot.
    if (turn.hit) active.push(placed.add(...turn.hit));
    else active.copyWithin(slot, -1).pop();
    return turn;
  }
}

/** Darts land between one and two radii from a point. The first with a radius of room all round is kept. */
function throwDarts(from: Point, placed: SpatialGrid, random: Random, {bounds, radius, tries = 30}: DiscOptions): Turn {
  const misses: number[] = [];
  for (let dart = 0; dart < tries; dart++) {
    const angle = 2 * Math.PI * random();
    const distance = radius * Math.sqrt(1 + 3 * random());
    const x = from[0] + distance * Math.cos(angle);
    const y = from[1] + distance * Math.sin(angle);
    if (contains(bounds, x, y) && placed.clearance(x, y, radius) >= radius) return {from, misses, hit: [x, y]};
    misses.push(x, y);
  }
  return {from, misses, hit: null};
}

/** Points for each square of side one radius, as measured with 30 tries. */
const DENSITY = 0.615;
const TUNING_ATTEMPTS = 12;

/** The method sets a radius and not a count, so the radius is tuned until there are just enough. */
export function poissonPoints(count: number, bounds: Bounds, seed: number): number[] {
  let radius = Math.sqrt(DENSITY) * evenSpacing(count, bounds);
  let best: number[] | undefined;
  for (let attempt = 0; !best || (attempt < TUNING_ATTEMPTS && best.length / 2 > 1.004 * count); attempt++) {
    const disc = new PoissonDisc({bounds, radius, seed});
    while (disc.active.length > 0) disc.step();
    if (isStrip(bounds, radius)) disc.fillStrip();
    const found = disc.points.length / 2;
    if (found >= count && 2 * found < (best?.length ?? Infinity)) best = disc.points;
    radius *= Math.sqrt(found / (1.002 * count)) * (attempt < TUNING_ATTEMPTS ? 1 : 0.99);
  }
  // The few extra points are removed from along the border, since anywhere else they would leave holes.
  const depths = toPairs(best).map(([x, y]) => Math.min(x - bounds[0], bounds[2] - x, y - bounds[1], bounds[3] - y));
  const extra = new Set([...depths.keys()].sort((a, b) => depths[a] - depths[b]).slice(0, depths.length - count));
  return best.filter((_, i) => !extra.has(i >> 1));
}
