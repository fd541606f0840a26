import {type DualMesh, buildMesh} from "../mesh/mesh.js";
import {uniformPoints} from "../mesh/sampling/uniform.js";
import {type Bounds, type Point, pointAt} from "../plane.js";
import {seededRandom} from "../random.js";
import {Relaxer} from "../relax/relaxation.js";

export const FIELD: Bounds = [0, 0, 100, 100];
const CELLS = 150;
const PONDS = 4;
const POND_RADIUS = 9;

/** The playing field: a polygon mesh with ponds in it, and the routes across it. */
export class Field {
  readonly mesh: DualMesh;
  /** The cells of the largest stretch of dry land. */
  readonly land: number[];
  private readonly routes = new Map<number, Map<number, number>>();
  private readonly dry: boolean[];

  constructor(seed: number) {
    const run = new Relaxer(uniformPoints(CELLS, {bounds: FIELD, seed}), {bounds: FIELD});
    for (let step = 0; step < 3; step++) run.step();
    this.mesh = buildMesh(run.points, {bounds: FIELD});
    const random = seededRandom(seed);
    const cells = [...Array(CELLS).keys()];
    const ponds = Array.from({length: PONDS}, () => this.siteOf(Math.floor(CELLS * random())));
    this.dry = cells.map((cell) => ponds.every((pond) => distance(pond, this.siteOf(cell)) > POND_RADIUS));
    const reached = cells.filter((cell) => this.dry[cell]).map((cell) => this.routesTo(cell));
    this.land = [...reached.reduce((most, each) => (each.size > most.size ? each : most)).keys()].sort((a, b) => a - b);
  }

  siteOf(cell: number): Point {
    return pointAt(this.mesh.points, cell);
  }

  /** The cell of land that is nearest to a place. */
  landNear(place: Point): number {
    const away = (cell: number): number => distance(place, this.siteOf(cell));
    return this.land.reduce((best, cell) => (away(cell) < away(best) ? cell : best));
  }

  /** Maps each cell that can reach the goal to the next cell on its shortest path. */
  routesTo(goal: number): Map<number, number> {
    if (!this.routes.has(goal)) {
      const next = new Map([[goal, goal]]);
      // A Map's iterator also visits entries that are added during the loop, which makes this a breadth-first search.
      for (const cell of next.keys()) {
        for (const neighbor of this.mesh.neighbors(cell))
          if (this.dry[neighbor] && !next.has(neighbor)) next.set(neighbor, cell);
      }
      this.routes.set(goal, next);
    }
    return this.routes.get(goal)!;
  }
}

export function distance([ax, ay]: Point, [bx, by]: Point): number {
  return Math.sqrt((bx - ax) ** 2 + (by - ay) ** 2);
}
