// The first version of the generator, a stage at a time.
import type {Simulation} from "../../kit/work/simulation.js";
import type {Entity} from "../../models/ecs/components.js";
import type {Usage} from "../../models/ecs/usage.js";
import {MapGenerator, type Stage} from "../../models/ecs/voronoi/generator.js";
import {Edges, Origin, Position, Relaxation, Viewed} from "../../models/ecs/voronoi/schema.js";
import {uniformPoints} from "../../models/mesh/sampling/uniform.js";
import type {Bounds, Point} from "../../models/plane.js";

export const MAP: Bounds = [0, 0, 1, 1];
export const MOST_MAPS = 4;
const POINTS_PER_MAP = 40;
const FIRST_MAPS = [1, 3];

/** The four archetypes, by name. */
export const ROLES = ["Seed point", "Site", "Cell", "Cell with a view"];

export interface Resident {
  /** An index of ROLES. */
  role: number;
  map: number;
  position: Point;
  remaining?: number;
  edges?: ArrayLike<number>;
}

export interface PipelineFrame {
  stage: Stage | "generate";
  frame: number;
  residents: Map<Entity, Resident>;
  /** The same, before the last stage. */
  before: Map<Entity, Resident>;
  usage: Usage;
  pending: string[];
  views: ArrayLike<number>[][];
}

/** Its one act is Generate, with a number of relaxations. */
export function pipeline(seed: number): Simulation<PipelineFrame> {
  const generator = new MapGenerator(MAP);
  const {store, commands, views} = generator.context;
  let stage: PipelineFrame["stage"] = "generate";
  let before = new Map<Entity, Resident>();

  function generate(relaxations: number): void {
    if (views.size < MOST_MAPS)
      generator.generate(
        uniformPoints(POINTS_PER_MAP, {bounds: MAP, seed: MOST_MAPS * seed + views.size}),
        relaxations
      );
  }

  function residentOf(entity: Entity): Resident {
    const {x, y} = store.get(entity, Position);
    const remaining = store.has(entity, Relaxation) ? store.get(entity, Relaxation).remaining : undefined;
    const edges = store.has(entity, Edges) ? store.getBuffer(entity, Edges) : undefined;
    const role = store.has(entity, Viewed) ? 3 : remaining === undefined ? 2 : edges ? 1 : 0;
    return {role, map: store.get(entity, Origin).map, position: [x, y], remaining, edges};
  }

  const census = (): Map<Entity, Resident> => new Map(store.entities({}).map((entity) => [entity, residentOf(entity)]));

  FIRST_MAPS.forEach(generate);
  return {
    act([relaxations]) {
      [before, stage] = [census(), "generate"];
      generate(relaxations);
    },
    async step() {
      before = census();
      stage = await generator.step();
    },
    read() {
      const texts = commands.pending.map(({verb, components}) => [verb, ...components.map(({name}) => name)].join(" "));
      return {
        stage,
        frame: generator.frames,
        residents: census(),
        before,
        usage: store.usage(),
        pending: [...new Set(texts)].map((text) => `${text} × ${texts.filter((each) => each === text).length}`),
        views: Array.from(views.values(), (cells) => cells.map(({outline}) => outline))
      };
    }
  };
}
