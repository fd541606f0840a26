// The sandbox's world, as it runs in a worker.
import type {Launch, Simulation, View} from "../../../kit/work/simulation.js";
import {InputError, formatCount} from "../../../models/input.js";
import {withCount} from "../../../models/life/edits.js";
import type {Engine} from "../../../models/life/engines/choose.js";
import {type Life, createLife} from "../../../models/life/life.js";
import {type CheckedScene, type Params, stretched} from "../../../models/life/scene.js";
import {type StartOptions, dealKinds, startScene} from "../../../models/life/starts.js";
import {type Bounds, pointAt} from "../../../models/plane.js";
import {voronoiEdges} from "../twins.js";
import {GpuRenderer} from "./gpu-renderer.js";
import {
  DEFAULTS,
  MOST_FOR_ALL_PAIRS,
  RECOUNT,
  RESIZE,
  type SandboxFrame,
  type SandboxSettings,
  crowdingNotice,
  paramsOf,
  physicsOf
} from "./settings.js";
import {type Dab, type Population, applyDab, checkDab} from "./tools.js";

const MOST_CELLS = 20_000;

export interface Snapshot {
  scene: CheckedScene;
  settings: SandboxSettings;
  followed: number;
}

/** How a sandbox starts: from a seed, or from a scene that was saved. */
interface SandboxStart extends Omit<StartOptions, "count"> {
  /** A saved scene, whose particles are used in place of generated ones. */
  scene?: CheckedScene | null;
  /** The index of the particle to follow. It defaults to -1, for none. */
  followed?: number;
}

interface State {
  settings: SandboxSettings;
  params: Params;
}

/**
 * Simulates a world of particle life whose settings can all change as it runs. Show it with a `SandboxView`.
 *
 * ```js
 * const frame = world.play(jobs.sandbox({seed: 1}), {rules: PRESETS.worms.rules, count: 3000});
 * ```
 */
export function sandbox({
  scene,
  followed = -1,
  start,
  spread,
  seed
}: SandboxStart): Launch<SandboxFrame, Partial<SandboxSettings>> {
  return async (given) => {
    const wanted = {...DEFAULTS, ...given} as SandboxSettings;
    const first = scene ?? startScene(paramsOf(wanted), {start, spread, seed, count: wanted.count});
    // An engine that was asked for by name takes over before the first step, so there is no need to time any.
    const engine: Engine = wanted.engine === "auto" ? "auto" : "grid";
    const settings = {...wanted, ...(scene && physicsOf(scene)), engine};
    const life = await createLife(first, {engine});
    const run = new Sandbox(life, {settings, params: first.params}, first.kinds.length, followed);
    run.set(wanted);
    return run;
  };
}

/**
 * A link replays a step's changes all at once, in whatever order they were made. So that this gives the same world,
 * changes are always applied to the particles as they were at the start of the step.
 */
class Sandbox implements Simulation<SandboxFrame, Partial<SandboxSettings>> {
  private wanted: State;
  /** This step's dabs from before its last change of count or size, and those from after it. */
  private earlyDabs: Dab[] = [];
  private dabs: Dab[] = [];
  private isRecounted = false;
  /** The particles at the start of this step. They are read only when a change needs them. */
  private original?: Population;
  /** The same particles after the settings and the first few of the dabs have been applied. */
  private draft?: {population: Population; dabs: number};
  private stale = false;
  private chosenEngine: Engine;
  private readonly notices = {settings: "", engine: "", count: ""};
  private readonly renderer = new GpuRenderer();

  constructor(
    private life: Life,
    /** The settings at the start of this step. */
    private atStepStart: State,
    private count: number,
    private followed: number
  ) {
    this.wanted = atStepStart;
    this.chosenEngine = atStepStart.settings.engine;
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
    this.isRecounted ||= values[0] === RECOUNT;
    if (values[0] === RESIZE || values[0] === RECOUNT) {
      this.earlyDabs = [...this.earlyDabs, ...this.dabs];
      this.dabs = [];
      this.draft = undefined;
    } else this.dabs.push(checkDab(values));
    this.stale = true;
  }

  async checkpoint(): Promise<() => void> {
    const [state, original] = [this.atStepStart, await this.readOriginal()];
    return () => {
      this.beginStep(state, original);
      this.stale = true;
    };
  }

  async step(): Promise<void> {
    await this.applyChanges();
    this.beginStep(this.wanted);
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
      const rendering = await this.renderer.render(life.gpu, frame, followed, view);
      if (rendering) return {...frame, ...rendering};
    }
    const particles = await life.read();
    const {positions} = particles;
    return {
      ...frame,
      engine: life.engine,
      particles,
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

  private beginStep(state: State, original?: Population): void {
    this.atStepStart = this.wanted = state;
    this.original = original;
    this.draft = undefined;
    this.earlyDabs = [];
    this.dabs = [];
    this.isRecounted = false;
  }

  private async readOriginal(): Promise<Population> {
    return (this.original ??= {particles: await this.life.read(), followed: this.followed});
  }

  /** The engine "allPairs" would seem to hang with too many particles, so another one runs then. */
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
    const {atStepStart, wanted, earlyDabs, dabs} = this;
    const needsRefit =
      wanted.settings.count !== atStepStart.settings.count ||
      (["width", "height", "species"] as const).some((name) => wanted.params[name] !== atStepStart.params[name]);
    const keepsParticles = !needsRefit && !this.original && earlyDabs.length + dabs.length === 0;
    if (keepsParticles && this.engineToUse() === this.chosenEngine) return this.life.set(wanted.params);

    const original = await this.readOriginal();
    const draft = this.draft ?? {
      population: refitted(painted(original, atStepStart.params, earlyDabs), atStepStart, wanted, this.isRecounted),
      dabs: 0
    };
    const population = painted(draft.population, wanted.params, dabs.slice(draft.dabs));
    this.draft = {population, dabs: dabs.length};
    [this.count, this.followed] = [population.particles.kinds.length, population.followed];
    const scene = {params: wanted.params, ...population.particles};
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

function painted(population: Population, params: Params, dabs: Dab[]): Population {
  return dabs.reduce((before, dab) => applyDab(before, params, dab), population);
}

/** Fits the particles to a world of another size, count or number of species. */
function refitted({particles: old, followed}: Population, from: State, to: State, isRecounted: boolean): Population {
  const {params, settings} = to;
  let particles = stretched(old, from.params, params);
  if (params.species !== from.params.species)
    particles = {...particles, kinds: dealKinds(old.kinds.length, params.species)};
  if (isRecounted || settings.count !== from.settings.count)
    particles = withCount(particles, params, settings.count, old.kinds.length);
  return {particles, followed: followed < particles.kinds.length ? followed : -1};
}
