// The sandbox's world, as it runs in a worker.
import type {Launch, Simulation, View} from "../../../kit/work/simulation.js";
import {InputError, formatCount} from "../../../models/input.js";
import {withCount} from "../../../models/life/edits.js";
import type {Engine} from "../../../models/life/engines/choose.js";
import {type Life, createLife} from "../../../models/life/life.js";
import {type CheckedScene, type Params, type Particles, stretched} from "../../../models/life/scene.js";
import {type StartOptions, dealKinds, startScene} from "../../../models/life/starts.js";
import {type Bounds, type Point, pointAt} from "../../../models/plane.js";
import {voronoiEdges} from "../cells.js";
import {GpuCamera} from "./gpu-camera.js";
import {DEFAULTS, MOST_FOR_ALL_PAIRS, type SandboxSettings, crowdingNotice, paramsOf, physicsOf} from "./settings.js";
import {type Crowd, type Dab, checkDab, dabbed} from "./tools.js";

const MOST_CELLS = 20_000;

export interface SandboxFrame {
  engine: Engine;
  count: number;
  bounds: Bounds;
  /** Those in force, which are the last that made sense. */
  settings: SandboxSettings;
  /** From the processor's engines come particles. From the GPU comes a picture of part of the world. */
  particles?: Omit<Particles, "velocities">;
  bitmap?: ImageBitmap;
  bitmapBounds?: Bounds;
  cells?: Float64Array;
  followed?: Point;
  notices: string[];
}

export interface Snapshot {
  scene: CheckedScene;
  settings: SandboxSettings;
  followed: number;
}

/** A world starts from a seed, or from a scene that was saved. */
export type Origin = Omit<StartOptions, "count"> & {scene?: CheckedScene | null; followed?: number};

interface State {
  settings: SandboxSettings;
  params: Params;
}

export function sandbox({
  scene,
  followed = -1,
  start,
  spread,
  seed
}: Origin): Launch<SandboxFrame, Partial<SandboxSettings>> {
  return async (given) => {
    const wanted = {...DEFAULTS, ...given} as SandboxSettings;
    const first = scene ?? startScene(paramsOf(wanted), {start, spread, seed, count: wanted.count});
    const settings = {...wanted, ...(scene && physicsOf(scene)), engine: "auto" as const};
    const run = new Sandbox(await createLife(first), {settings, params: first.params}, first.kinds.length, followed);
    run.set(wanted);
    return run;
  };
}

/**
 * A link replays a step's changes all at once, whatever order they were made in. To give the same world, changes are
 * always worked out from the particles as the step found them.
 */
class Sandbox implements Simulation<SandboxFrame, Partial<SandboxSettings>> {
  private wanted: State;
  private dabs: Dab[] = [];
  /** The crowd as this step found it, once it has had to be read; and the same with so many of the dabs done. */
  private found?: Crowd;
  private draft?: {crowd: Crowd; dabs: number};
  private stale = false;
  private chosenEngine: Engine = "auto";
  private readonly notices = {settings: "", engine: "", count: ""};
  private readonly camera = new GpuCamera();

  constructor(
    private life: Life,
    /** As this step found it. */
    private settled: State,
    private count: number,
    private followed: number
  ) {
    this.wanted = settled;
  }

  set(given: Partial<SandboxSettings>): void {
    const settings = {...DEFAULTS, ...given} as SandboxSettings;
    try {
      this.wanted = {settings, params: paramsOf(settings)};
      this.notices.settings = crowdingNotice(settings, this.wanted.params);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.notices.settings = `${error.message}. The world runs on as it was.`;
    }
    this.draft = undefined;
    this.stale = true;
  }

  act(values: number[]): void {
    this.dabs.push(checkDab(values));
    this.stale = true;
  }

  async step(): Promise<void> {
    await this.applyChanges();
    [this.settled, this.dabs, this.found, this.draft] = [this.wanted, [], undefined, undefined];
    await this.life.step();
  }

  async read(view?: View): Promise<SandboxFrame> {
    await this.applyChanges();
    const {life, count, followed} = this;
    const {settings, params} = this.wanted;
    const bounds: Bounds = [0, 0, params.width, params.height];
    const frame: SandboxFrame = {
      engine: life.engine,
      count,
      bounds,
      settings,
      notices: Object.values(this.notices).filter(Boolean)
    };
    const showCells = settings.cells && count <= MOST_CELLS;
    if (settings.cells && !showCells)
      frame.notices.push(`Cells are drawn for up to ${formatCount(MOST_CELLS)} particles.`);

    if (life.gpu && !showCells) {
      const shot = await this.camera.shoot(life.gpu, frame, followed, view);
      if (shot) return {...frame, ...shot};
    }
    const {positions, kinds} = await life.read();
    return {
      ...frame,
      engine: life.engine,
      particles: {positions, kinds},
      cells: showCells ? voronoiEdges(positions, params) : undefined,
      followed: followed === -1 ? undefined : pointAt(positions, followed)
    };
  }

  async save(): Promise<Snapshot> {
    const {settings, params} = this.wanted;
    return {scene: {params, ...(await this.life.read())}, settings, followed: this.followed};
  }

  dispose(): void {
    this.life.dispose();
  }

  /** `allPairs` would seem to hang on a large crowd, however it got so large. */
  private engineToUse(): Engine {
    const {engine} = this.wanted.settings;
    const tooMany = engine === "allPairs" && this.count > MOST_FOR_ALL_PAIRS;
    const limit = `The engine "allPairs" takes at most ${formatCount(MOST_FOR_ALL_PAIRS)} particles.`;
    this.notices.count = tooMany ? `${limit} Another one runs instead.` : "";
    return tooMany ? "auto" : engine;
  }

  private async applyChanges(): Promise<void> {
    if (!this.stale) return;
    this.stale = false;
    const {settled, wanted, dabs} = this;
    const reshapes =
      wanted.settings.count !== settled.settings.count ||
      (["width", "height", "species"] as const).some((name) => wanted.params[name] !== settled.params[name]);
    if (!reshapes && !this.found && dabs.length === 0 && this.engineToUse() === this.chosenEngine)
      return this.life.set(wanted.params);

    this.found ??= {particles: await this.life.read(), followed: this.followed};
    const draft = this.draft ?? {crowd: reshaped(this.found, settled, wanted), dabs: 0};
    const crowd = dabs.slice(draft.dabs).reduce((before, dab) => dabbed(before, wanted.params, dab), draft.crowd);
    this.draft = {crowd, dabs: dabs.length};
    [this.count, this.followed] = [crowd.particles.kinds.length, crowd.followed];
    const scene = {params: wanted.params, ...crowd.particles};
    const engine = this.engineToUse();
    if (engine === this.chosenEngine) return this.life.load(scene);

    this.notices.engine = "";
    const next = await createLife(scene, {engine}).catch((error: Error) => {
      this.notices.engine = `The ${error.message.replace(/; use "auto"$/, "")}. Another one runs instead.`;
      return createLife(scene);
    });
    this.life.dispose();
    [this.life, this.chosenEngine] = [next, engine];
  }
}

/** The crowd in a world of another size, count or number of species. */
function reshaped({particles: old, followed}: Crowd, from: State, to: State): Crowd {
  const {params, settings} = to;
  let particles = stretched(old, from.params, params);
  if (params.species !== from.params.species)
    particles = {...particles, kinds: dealKinds(old.kinds.length, params.species)};
  if (settings.count !== from.settings.count)
    particles = withCount(particles, params, settings.count, old.kinds.length);
  return {particles, followed: followed < particles.kinds.length ? followed : -1};
}
