// The example page's model: a fire that spreads from tree to tree. It runs in a worker, so it draws nothing.
import type {Simulation} from "cellwork/kit";
import {type Bounds, dualMesh, scatterPoints} from "cellwork/mesh";
// Any package that you install with npm can be imported. This one comes with Cellwork.
import {randomLcg} from "d3-random";

const SIDE = 30;
const BOUNDS: Bounds = [0, 0, SIDE, SIDE];

export type Ground = "bare" | "tree" | "burning" | "burnt";

/** One forest at one step. It is plain data, because it is sent from the worker to the page. */
export interface Forest {
  name: string;
  bounds: Bounds;
  polygons: Float64Array[];
  ground: Ground[];
  /** Whether the fire has reached the east side. */
  crossed: boolean;
}

/** The same fire in two forests. `trees` is the share of the cells that hold a tree. */
export function twoFires({trees, seed}: {trees: number; seed: number}): Simulation<{forests: Forest[]}> {
  const grid = Array.from({length: SIDE * SIDE}, (_, cell) => [0.5 + (cell % SIDE), 0.5 + Math.floor(cell / SIDE)]);
  const scatter = scatterPoints(SIDE * SIDE, {bounds: BOUNDS, method: "poisson", seed});
  const fires = [fire("Square cells", grid.flat(), trees, seed), fire("Voronoi cells", scatter, trees, seed)];
  return {
    step: () => fires.forEach(({step}) => step()),
    read: () => ({forests: fires.map(({read}) => read())})
  };
}

function fire(name: string, sites: ArrayLike<number>, trees: number, seed: number): {step(): void; read(): Forest} {
  const mesh = dualMesh(sites, {bounds: BOUNDS});
  const polygons = Array.from({length: mesh.siteCount}, (_, cell) => mesh.polygon(cell));
  const touches = (cell: number, x: number): boolean => polygons[cell].some((value, i) => i % 2 === 0 && value === x);
  // A link replays a run from its seed, so the model must not use Math.random.
  const random = randomLcg(seed);
  let ground = polygons.map((_, cell): Ground => (random() >= trees ? "bare" : touches(cell, 0) ? "burning" : "tree"));
  return {
    step() {
      const isNearFire = (cell: number): boolean => mesh.neighbors(cell).some((other) => ground[other] === "burning");
      ground = ground.map((now, cell) => {
        if (now === "burning") return "burnt";
        return now === "tree" && isNearFire(cell) ? "burning" : now;
      });
    },
    read() {
      const crossed = ground.some((now, cell) => now === "burnt" && touches(cell, SIDE));
      return {name, bounds: BOUNDS, polygons, ground, crossed};
    }
  };
}
