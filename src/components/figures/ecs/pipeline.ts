// The first version of the generator, a stage at a time.
import type {Simulation} from "../../kit/work/simulation.js";
import type {Entity} from "../../models/ecs/components.js";
import type {Usage} from "../../models/ecs/usage.js";
import {MapGenerator, type Stage} from "../../models/ecs/voronoi/generator.js";
import {Edges, Origin, Position, Relaxation, Viewed} from "../../models/ecs/voronoi/schema.js";
import {uniformPoints} from "../../models/mesh/sampling/uniform.js";
import type {Point} from "../../models/plane.js";
import {UNIT_SQUARE} from "../../subjects/geometry.js";

/** The number of maps that the pictures have room for. */
export const MOST_MAPS = 4;
const POINTS_PER_MAP = 40;
/** The number of relaxations of each map that the run starts with. */
const FIRST_MAPS = [1, 3];

/** The four archetypes, by name. */
export const ARCHETYPE_NAMES = ["Seed point", "Site", "Cell", "Cell with a view"];
const [SEED_POINT, SITE, CELL, VIEWED_CELL] = ARCHETYPE_NAMES.keys();

interface EntityState {
  /** The index of its archetype in `ARCHETYPE_NAMES`. */
  kind: number;
  map: number;
  position: Point;
  remaining?: number;
  edges?: ArrayLike<number>;
}

/** The generator after one stage. */
export interface PipelineFrame {
  stage: Stage | "generate";
  frame: number;
  states: Map<Entity, EntityState>;
  /** The entities' states before that stage. */
  before: Map<Entity, EntityState>;
  usage: Usage;
  pending: string[];
  views: ArrayLike<number>[][];
}

/**
 * Simulates the first version of the map generator, one stage in each step. It starts with two maps. Its action takes a
 * number of relaxations, and starts another.
 *
 * ```js
 * const frame = generator.play(() => pipeline(1));
 * ```
 */
export function pipeline(seed: number): Simulation<PipelineFrame> {
  const generator = new MapGenerator(UNIT_SQUARE);
  function addMap(relaxations: number): void {
    const mapSeed = MOST_MAPS * seed + generator.context.views.size;
    generator.generate(uniformPoints(POINTS_PER_MAP, {bounds: UNIT_SQUARE, seed: mapSeed}), relaxations);
  }
  FIRST_MAPS.forEach(addMap);
  return watchGenerator(generator, addMap);
}

/**
 * Makes a simulation that runs one stage of a generator in each step, and notes what that did to each entity. Its action
 * passes a number of relaxations to `addMap`, while there is room for another map.
 */
export function watchGenerator(
  generator: MapGenerator,
  addMap: (relaxations: number) => void
): Simulation<PipelineFrame> {
  const {store, commands, views} = generator.context;
  let stage: PipelineFrame["stage"] = "generate";
  let before = new Map<Entity, EntityState>();

  function stateOf(entity: Entity): EntityState {
    const {x, y} = store.get(entity, Position);
    const remaining = store.has(entity, Relaxation) ? store.get(entity, Relaxation).remaining : undefined;
    const edges = store.has(entity, Edges) ? store.getBuffer(entity, Edges) : undefined;
    let kind = edges ? SITE : SEED_POINT;
    if (remaining === undefined) kind = CELL;
    if (store.has(entity, Viewed)) kind = VIEWED_CELL;
    return {kind, map: store.get(entity, Origin).map, position: [x, y], remaining, edges};
  }

  const snapshot = (): Map<Entity, EntityState> =>
    new Map(store.entities({}).map((entity) => [entity, stateOf(entity)]));

  return {
    act([relaxations]) {
      [before, stage] = [snapshot(), "generate"];
      if (views.size < MOST_MAPS) addMap(relaxations);
    },
    async step() {
      before = snapshot();
      stage = await generator.step();
    },
    read() {
      const texts = commands.pending.map(({verb, components}) => [verb, ...components.map(({name}) => name)].join(" "));
      return {
        stage,
        frame: generator.frames,
        states: snapshot(),
        before,
        usage: store.usage(),
        pending: [...new Set(texts)].map((text) => `${text} × ${texts.filter((each) => each === text).length}`),
        views: Array.from(views.values(), (cells) => cells.map(({outline}) => outline))
      };
    }
  };
}
