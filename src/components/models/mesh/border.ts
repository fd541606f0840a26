import type {Bounds, Point} from "../plane.js";

/** The shortest length that refinement may split within a box. Below it, rounding error would decide the result. */
export function finestLength(box: Bounds): number {
  return 1e-11 * Math.max(...box.map(Math.abs));
}

/** The sides of a box, divided into segments by the sites that lie on them. Sides are numbered x0, y0, x1, y1. */
export class Border {
  /** For each side, how far along it each of its sites lies, ascending. */
  private readonly stops: number[][] = [[], [], [], []];

  /** A segment shorter than `finest` never counts as encroached. */
  constructor(
    private readonly bounds: Bounds,
    private readonly finest: number
  ) {}

  /** Splits a side at this site, if the site lies on one. */
  add(site: Point): void {
    this.stops.forEach((stops, side) => {
      const along = site[1 - (side % 2)];
      if (site[side % 2] !== this.bounds[side]) return;
      const index = countBelow(stops, along);
      if (stops[index] !== along) stops.splice(index, 0, along);
    });
  }

  /** Finds a segment whose diametral circle holds the site. Returns it with its midpoint, or null if there is none. */
  encroachedBy(site: Point): {stretch: [Point, Point]; point: Point} | null {
    for (const [side, stops] of this.stops.entries()) {
      const [limit, along] = [this.bounds[side], site[1 - (side % 2)]];
      const index = countBelow(stops, along);
      const [low, high] = [stops[index - 1], stops[index]];
      if (!(high - low > this.finest && (site[side % 2] - limit) ** 2 < (along - low) * (high - along))) continue;
      const at = (position: number): Point => (side % 2 === 0 ? [limit, position] : [position, limit]);
      return {stretch: [at(low), at(high)], point: at((low + high) / 2)};
    }
    return null;
  }
}

/** How many items of a sorted list are less than the value, by binary search. */
export function countBelow(ascending: number[], value: number): number {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ascending[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
