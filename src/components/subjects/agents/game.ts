// Sets up a game of riders, and copies its state into plain data. Workers use this file.
import type {Agent, TreeLine} from "../../models/agents/agent.js";
import {Game, populate} from "../../models/agents/game.js";
import {type Linker, RIDING, aggregate} from "../../models/agents/linkers.js";
import {Enemy, EnemyBounds, Journey, Mount, Mounted, Position} from "../../models/agents/world.js";
import {checkNumber, checkObject} from "../../models/input.js";
import type {Point} from "../../models/plane.js";

const COUNT_LIMITS = {min: 0, max: 1000, whole: true};

/** Options for {@link createGame}. */
export interface GameOptions {
  /** The seed of the field and of the actors' places. It defaults to 1. */
  seed?: number;
  /** The number of riders, from 1 to 1,000. It defaults to 10. */
  riders?: number;
  /** The number of mounts, up to 1,000. It defaults to 6. */
  mounts?: number;
  /** The number of enemies, up to 1,000. It defaults to 14. */
  enemies?: number;
  /** The text of the riders' behaviour tree. It defaults to the book's, in which they find a mount and ride it. */
  tree?: string;
  /** Conditions of your own, by name, which the tree may use as well as the book's. */
  conditions?: Linker["conditions"];
  /** Actions of your own, by name, which the tree may use as well as the book's. */
  actions?: Linker["actions"];
}

/**
 * Makes a game in which riders, each steered by a behaviour tree, share a field with mounts and enemies. Its `runFrame`
 * moves it on by one frame, and {@link gamePictures} shows it.
 *
 * ```js
 * const game = createGame({riders: 5, mounts: 2});
 * game.runFrame();
 * ```
 */
export function createGame(options: GameOptions = {}): Game {
  const {seed = 1, riders = 10, mounts = 6, enemies = 14} = checkObject("options", options, "{riders: 10}");
  const {tree = RIDING.tree, conditions, actions} = options;
  const game = new Game({seed});
  populate(
    game,
    {...aggregate(RIDING, {tree, conditions, actions}), tree},
    {
      rider: checkNumber("riders", riders, {...COUNT_LIMITS, min: 1}),
      mount: checkNumber("mounts", mounts, COUNT_LIMITS),
      enemy: checkNumber("enemies", enemies, COUNT_LIMITS)
    }
  );
  return game;
}

/** A rider, a mount or an enemy. */
export interface Actor {
  kind: "rider" | "mount" | "enemy";
  place: Point;
  mounted: boolean;
  /** This member and those below are set only for riders. */
  name?: string;
  route?: number[];
  bounds?: ArrayLike<number>;
  tree?: TreeLine[];
}

/** One frame of a game, as plain data. */
export interface GameFrame {
  cells: {outline: Float64Array; dry: boolean}[];
  actors: Actor[];
}

/** Copies the game's present state. The riders come first, in the order of their agents. */
export function frameOf(
  {world, field, agents}: Game,
  nameOf = (_: Agent, index: number): string => String(index + 1)
): GameFrame {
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
