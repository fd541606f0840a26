import {InputError, checkNumber} from "../../input.js";
import {type Bounds, checkBounds, checkPoints} from "../../plane.js";
import {type Advice, Origin, Position, Viewed} from "./schema.js";
import {makeViews, pointsToSites, relaxSites, syncPoint} from "./systems.js";
import {type Dispatch, GeneratorContext} from "./context.js";

const SYSTEMS = {pointsToSites, relaxSites, makeViews, syncPoint};
export type Stage = keyof typeof SYSTEMS;

/** Makes relaxed Voronoi maps, a stage at a time. Without `dispatch`, the small job always runs inline. */
export class MapGenerator {
  readonly context: GeneratorContext;
  /** The stages of a frame, in order. */
  readonly stages: Stage[];
  private stagesRun = 0;

  constructor(bounds: Bounds, advice: Advice = {}, dispatch?: Dispatch) {
    this.context = new GeneratorContext(checkBounds(bounds), advice, dispatch);
    const systems: Stage[] = ["pointsToSites", "relaxSites", "makeViews"];
    this.stages = advice.later ? ["syncPoint", ...systems] : [...systems, "syncPoint"];
  }

  /** How many frames have been started. */
  get frames(): number {
    return Math.ceil(this.stagesRun / this.stages.length);
  }

  get busy(): boolean {
    return this.context.store.count({none: [Viewed]}) > 0;
  }

  /** Creates the seed entities of a map, which later steps work on. Returns the map's number. */
  generate(points: ArrayLike<number>, relaxations: number): number {
    const {context} = this;
    checkPoints("points", points);
    checkNumber("relaxations", relaxations, {min: 0, max: 1000, whole: true});
    if (context.advice.singleton && this.busy) {
      throw new InputError("a singleton counts for one map only; wait until the last one is finished");
    }
    const map = context.views.size;
    context.views.set(map, []);
    context.createSeeds(map, points, relaxations);
    return map;
  }

  /** Runs the next stage, and returns its name. */
  async step(): Promise<Stage> {
    const stage = this.stages[this.stagesRun++ % this.stages.length];
    await SYSTEMS[stage](this.context);
    return stage;
  }

  async finish(): Promise<void> {
    while (this.busy) await this.step();
  }

  /** The sites of a finished map, in the order in which its points were given. */
  pointsOf(wanted: number): Float64Array {
    const {store, views} = this.context;
    const points = new Float64Array(2 * views.get(wanted)!.length);
    store.each({all: [Viewed]}, (cell) => {
      const {map, site} = store.get(cell, Origin);
      if (map === wanted) points.set(Object.values(store.get(cell, Position)), 2 * site);
    });
    return points;
  }
}
