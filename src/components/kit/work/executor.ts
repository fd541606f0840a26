import {InputError, checkChoice, quote} from "../../models/input.js";
import {attributed, isReadersError} from "../errors.js";
import type {Job, Task} from "./jobs.js";
import type {Launch, Settings, Simulation, View} from "./simulation.js";

/** A task as an executor gets it. A job has reached its worker by then, so it no longer names the script. */
export type Call = Omit<Job<unknown>, "script"> | Exclude<Task<unknown>, Job<unknown>>;

/** What has changed since the last frame. */
export interface Changes {
  settings?: Settings;
  actions?: number[][];
  view?: View;
}

/** How long to work, in milliseconds, before reporting back. */
const TIME_SLICE = 40;

/** Runs tasks and holds a simulation, in a worker or in the page. */
export class Executor {
  private simulation?: Simulation<unknown>;
  private simulationName = "";
  private checkpoints: ((() => void) | undefined)[] = [];

  /** `module` has the functions that jobs name. */
  constructor(private readonly module: object = {}) {}

  run(call: Call, onProgress?: (share: number) => void): Promise<unknown> {
    return withNamedErrors(call.name, async () => {
      const result = await this.invoke(call);
      if (!/Generator]$/.test(Object.prototype.toString.call(result))) return result;
      const work = result as AsyncGenerator<number> | Generator<number>;
      for (let reported = performance.now(); ;) {
        const next = work.next();
        const {done, value} = next instanceof Promise ? await next : next;
        if (done) return value;
        if (performance.now() - reported < TIME_SLICE) continue;
        reported = performance.now();
        onProgress?.(value);
      }
    });
  }

  async launch(call: Call, settings: Settings): Promise<void> {
    const made = (await this.run(call)) as Launch<unknown> | Simulation<unknown>;
    await withNamedErrors(call.name, async () => {
      const simulation = typeof made === "function" ? await made(settings) : made;
      if (typeof simulation?.step !== "function" || typeof simulation.read !== "function") {
        throw new TypeError(`it returned ${quote(simulation)}; play needs an object with the methods step and read`);
      }
      this.simulation?.dispose?.();
      this.simulation = simulation;
      this.checkpoints = [];
      this.simulationName = call.name || "simulation";
      if (typeof made !== "function") await made.set?.(settings);
    });
  }

  /** Takes up to `count` steps. It takes fewer if they are slow, so that the figure can still be paused. */
  async advance(count: number, {settings, actions = [], view}: Changes): Promise<{steps: number; frame: unknown}> {
    const [simulation, name] = [this.simulation!, this.simulationName];
    if (settings) await withNamedErrors(`${name}.set`, () => simulation.set?.(settings));
    for (const values of actions) await withNamedErrors(`${name}.act`, () => simulation.act?.(values));
    let steps = 0;
    await withNamedErrors(`${name}.step`, async () => {
      for (const deadline = performance.now() + TIME_SLICE; steps < count && performance.now() < deadline; steps++) {
        await simulation.step();
      }
    });
    return {steps, frame: await withNamedErrors(`${name}.read`, () => simulation.read(view))};
  }

  /** Keeps a checkpoint in a numbered slot, and says whether the simulation could make one. */
  async checkpoint(slot: number): Promise<boolean> {
    this.checkpoints[slot] = await withNamedErrors(`${this.simulationName}.checkpoint`, () =>
      this.simulation!.checkpoint?.()
    );
    return this.checkpoints[slot] !== undefined;
  }

  async rewind(slot: number): Promise<void> {
    await withNamedErrors(`${this.simulationName}.checkpoint`, this.checkpoints[slot]!);
  }

  async save(): Promise<unknown> {
    if (!this.simulation?.save) throw new InputError("this figure has no run to save");
    return this.simulation.save();
  }

  private invoke(call: Call): unknown {
    if (typeof call === "function") return call();
    const functions = this.module as Record<string, (...args: unknown[]) => unknown>;
    return functions[checkChoice("the job", call.name, Object.keys(functions))](...call.args);
  }
}

/** Runs an action. If an error is the author's and not the reader's, this name is put in front of its message. */
async function withNamedErrors<Result>(name: string, action: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await action();
  } catch (error) {
    throw isReadersError(error) ? error : attributed(name, error);
  }
}
