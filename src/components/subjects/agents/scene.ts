// A moment of a game, as plain data.
import type {Agent, TreeLine} from "../../models/agents/agent.js";
import {Enemy, EnemyBounds, Journey, Mount, Mounted, Position} from "../../models/agents/world.js";
import type {Game} from "../../models/agents/game.js";
import type {Point} from "../../models/plane.js";

export interface Actor {
  kind: "rider" | "mount" | "enemy";
  place: Point;
  mounted: boolean;
  /** Only riders have these. */
  name?: string;
  route?: number[];
  bounds?: ArrayLike<number>;
  tree?: TreeLine[];
}

export interface Scene {
  cells: {outline: Float64Array; dry: boolean}[];
  actors: Actor[];
}

/** Riders come first, in the order of their agents. */
export function sceneOf(
  {world, field, agents}: Game,
  nameOf = (_: Agent, index: number): string => String(index + 1)
): Scene {
  const {store} = world;
  const routeOf = (entity: number): number[] => {
    const {goal, next} = store.get(entity, Journey);
    const cells = next === -1 ? [] : [next];
    while (cells.length > 0 && cells.at(-1) !== goal) cells.push(field.routesTo(goal).get(cells.at(-1)!)!);
    return [world.placeOf(entity), ...cells.map((cell) => field.siteOf(cell))].flat();
  };
  const riders = agents.map((agent, index): Actor => {
    const {entity} = agent;
    const own = {
      name: nameOf(agent, index),
      route: routeOf(entity),
      bounds: store.getBuffer(entity, EnemyBounds),
      tree: agent.lines()
    };
    return {kind: "rider", place: world.placeOf(entity), mounted: store.has(entity, Mounted), ...own};
  });
  const others = (kind: Actor["kind"], mark: typeof Mount | typeof Enemy): Actor[] =>
    store.entities({all: [Position, mark]}).map((entity) => ({kind, place: world.placeOf(entity), mounted: false}));
  return {
    cells: Array.from({length: field.mesh.siteCount}, (_, cell) => ({
      outline: field.mesh.polygon(cell),
      dry: field.land.includes(cell)
    })),
    actors: [...riders, ...others("mount", Mount), ...others("enemy", Enemy)]
  };
}
