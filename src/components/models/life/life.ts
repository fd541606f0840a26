import {InputError, checkChoice, checkNumber, checkObject, inFunction} from "../input.js";
import {warnOfUnknownOptions} from "../options.js";
import {type Engine, rivalsFor, startFastest, startStepper} from "./engines/choose.js";
import type {GpuParticles} from "./engines/gpu/particles.js";
import {ENGINES, type Stepper} from "./engines/stepper.js";
import {type Force, checkForce} from "./law.js";
import {
  type CheckedScene,
  type Params,
  type Particles,
  type Scene,
  checkParams,
  checkScene,
  stretched
} from "./scene.js";

/**
 * A running world of particles, as `createLife` returns it. Calls take effect in the order in which they were made,
 * whether or not each is awaited.
 */
export interface Life {
  /**
   * The engine that is running; never "auto". It changes if a GPU is lost, or if under "auto" `load` changes the count.
   */
  readonly engine: Engine;
  /** While the "gpu" engine runs: its buffers, and a way to draw from them. Read it again for each frame. */
  readonly gpu?: GpuParticles;
  /**
   * Advances the world by `count` steps, by default 1. Each lasts `dt`. The "gpu" engine may still be working on them
   * when this resolves, but whatever is read or drawn afterward shows their result.
   */
  step(count?: number): Promise<void>;
  /** Returns a copy of the particles, in the caller's order. */
  read(): Promise<Particles>;
  /** Changes parameters without restarting. If any is invalid, none changes. The particles stretch with the world. */
  set(params: Partial<Params>): void;
  /** Replaces the whole scene, with any number of particles. If the scene is invalid, the old one stays. */
  load(scene: Scene): Promise<void>;
  /** Frees the engine's workers or GPU device. The world cannot be used afterward. */
  dispose(): void;
}

/**
 * Starts a world of particle life from a scene, which is copied. The options are:
 *
 * - **engine**, the code that computes the steps; by default "auto"
 * - **force**, a law to use in place of the usual one; it needs the "auto", "allPairs" or "grid" engine
 *
 * ```js
 * const matrices = {species: 2, attraction: [0.5, 0.3, -0.3, 0.5], rMin: [30, 30, 30, 30], rMax: [100, 100, 100, 100]};
 * const motion = {forceScale: 1000, frictionHalfLife: 0.04, dt: 0.016, boundary: "wrap", restitution: 1};
 * const life = await createLife(startScene({width: 800, height: 600, ...matrices, ...motion}, {count: 300}));
 * await life.step(60);
 * const {positions, kinds} = await life.read();
 * life.dispose();
 * ```
 */
export async function createLife(scene: Scene, options: {engine?: Engine; force?: Force} = {}): Promise<Life> {
  warnOfUnknownOptions("createLife", options, ["engine", "force"]);
  const [life, checked] = inFunction("createLife", () => {
    const {engine = "auto", force} = checkObject("options", options, '{engine: "grid"}');
    checkChoice("engine", engine, ["auto", ...ENGINES]);
    if (force === undefined) return [new QueuedLife(engine), checkScene(scene)] as const;
    // Only the engines that are written in JavaScript can call a function.
    checkChoice("with a force, engine", engine, ["auto", "allPairs", "grid"]);
    return [new QueuedLife(engine === "auto" ? "grid" : engine, checkForce(force)), checkScene(scene)] as const;
  });
  // An engine that cannot run on this machine is no fault of the caller's, so that error names no function.
  await life.loadChecked(checked);
  return life;
}

/**
 * If there is a listener, a long run is cut into at most this many parts. Each part costs the fast engines a little.
 */
const MAX_PARTS = 2000;
const SHORTEST_PART = 8;
let onSteps: (() => void) | undefined;

/** Calls the listener between the parts of each long `step`. The notebook uses this to tell a long run from a hang. */
export function watchSteps(listener: () => void): void {
  onSteps = listener;
}

interface Setup {
  params: Params;
  highestKind: number;
}

function withChanges({params: before, highestKind}: Setup, changes: Partial<Params>): Setup {
  const params = checkParams({...before, ...changes});
  if (params.species > highestKind) return {params, highestKind};
  throw new InputError(`species is ${params.species}; kinds go up to ${highestKind}, so use more or load new kinds`);
}

/** Validates the input to an engine, and runs the calls one at a time, in order. */
class QueuedLife implements Life {
  private stepper!: Stepper;
  /** The number of particles for which the engine was started. */
  private startedFor = 0;
  /** The engine's present setup, and the one that it will have after the queued calls, unless a `load` fails. */
  private applied!: Setup;
  private requested!: Setup;
  private queued = 0;
  private queue: Promise<unknown> = Promise.resolve();
  private disposed = false;

  constructor(
    private readonly wanted: Engine,
    private readonly force?: Force
  ) {}

  get engine(): Engine {
    return this.stepper.name;
  }

  get gpu(): GpuParticles | undefined {
    return this.disposed ? undefined : this.stepper.gpu;
  }

  async step(count = 1): Promise<void> {
    checkNumber("count", count, {min: 0, whole: true});
    return this.enqueue(async () => {
      const part = onSteps ? Math.max(SHORTEST_PART, Math.ceil(count / MAX_PARTS)) : count;
      for (let left = count; left > 0; left -= part) {
        await this.stepper.step(Math.min(left, part));
        if (left > part) onSteps?.();
      }
    });
  }

  async read(): Promise<Particles> {
    return this.enqueue(() => this.stepper.read());
  }

  set(changes: Partial<Params>): void {
    const names = Object.keys(checkObject("params", changes, "{dt: 0.01}")) as (keyof Params)[];
    for (const name of names) checkChoice("a parameter's name", name, Object.keys(this.requested.params));
    const requested = withChanges(this.requested, changes);
    const copies = Object.fromEntries(names.map((name) => [name, requested.params[name]]));
    void this.enqueue(async () => {
      const before = this.applied.params;
      const {params} = (this.applied = withChanges(this.applied, copies));
      if (params.width === before.width && params.height === before.height) return this.stepper.configure(params);
      return this.stepper.write(stretched(await this.stepper.read(), before, params), params);
    });
    this.requested = requested;
  }

  async load(scene: Scene): Promise<void> {
    return this.loadChecked(checkScene(scene));
  }

  async loadChecked({params, ...particles}: CheckedScene): Promise<void> {
    const count = particles.kinds.length;
    const setup = (this.requested = {
      params,
      highestKind: particles.kinds.reduce((most, kind) => Math.max(most, kind), 0)
    });
    await this.enqueue(async () => {
      if (!this.canKeepEngine(count)) {
        const {wanted, force} = this;
        const next = await (wanted === "auto"
          ? startFastest({params, ...particles})
          : startStepper(wanted, count, force));
        this.stepper?.dispose();
        [this.stepper, this.startedFor] = [next, count];
      }
      this.applied = setup;
      await this.stepper.write(particles, params);
    });
  }

  dispose(): void {
    if (!this.disposed) void this.enqueue(() => this.stepper.dispose());
    this.disposed = true;
  }

  /** Whether the engine has room for this many particles, and under "auto" whether its timing still holds for them. */
  private canKeepEngine(count: number): boolean {
    const {stepper, startedFor, wanted} = this;
    if (!stepper || count > stepper.capacity) return false;
    return wanted !== "auto" || (count >= startedFor / 2 && rivalsFor(count).length === rivalsFor(startedFor).length);
  }

  private enqueue<Result>(action: () => Result | Promise<Result>): Promise<Result> {
    if (this.disposed) throw new InputError("this world was disposed of; make another with createLife");
    const result = this.queue.then(action);
    const done = (): void => {
      if (--this.queued === 0) this.requested = this.applied;
    };
    this.queued++;
    this.queue = result.then(done, done);
    return result;
  }
}
