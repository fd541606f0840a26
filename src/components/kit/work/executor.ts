import type {Framing} from "../../draw/plate.js";
import {InputError, checkChoice} from "../../models/input.js";
import type {Task} from "./jobs.js";

/** Values that can change while a simulation runs. They must survive JSON, since links record their past. */
export type Settings = Record<string, unknown>;

/** What a figure can play. A job makes one by returning a function that takes the first settings. */
export interface Simulation<Frame, Live = Settings> {
  set?(settings: Live): void | Promise<void>;
  /** Something that the reader did to the run, such as a dab of a brush. It may come from a link, so check it. */
  act?(values: number[]): void;
  step(): void | Promise<void>;
  /** All that the figure needs to draw this moment, as plain data. One that is played `framed` is told the view. */
  read(view?: View): Frame | Promise<Frame>;
  /** What a download needs and a frame does not. */
  save?(): unknown;
  dispose?(): void;
}

/** How the figure's panes frame the world, and the screen's pixels for each of theirs. */
export interface View extends Framing {
  ratio: number;
}

/** What has changed since the last frame. */
export interface News {
  settings?: Settings;
  acts?: number[][];
  view?: View;
}

export type Launch<Frame, Live = Settings> = (
  settings: Live
) => Simulation<Frame, Live> | Promise<Simulation<Frame, Live>>;

/** How long to work, in milliseconds, before reporting back. */
const SLICE = 40;

/** Runs tasks and holds a simulation, in a worker or in the page. */
export class Host {
  private simulation?: Simulation<unknown>;

  async run(task: Task<unknown>, report?: (share: number) => void): Promise<unknown> {
    let result;
    if (typeof task === "function") {
      result = await task();
    } else {
      const module = (await import(task.module)) as Record<string, (...args: unknown[]) => unknown>;
      result = await module[checkChoice("the job", task.name, Object.keys(module))](...task.args);
    }
    if (!/Generator]$/.test(Object.prototype.toString.call(result))) return result;
    const work = result as AsyncGenerator<number> | Generator<number>;
    for (let reported = performance.now(); ;) {
      const next = work.next();
      const {done, value} = next instanceof Promise ? await next : next;
      if (done) return value;
      if (performance.now() - reported < SLICE) continue;
      reported = performance.now();
      report?.(value);
    }
  }

  async launch(task: Task<unknown>, settings: Settings): Promise<void> {
    const made = (await this.run(task)) as Launch<unknown> | Simulation<unknown>;
    const simulation = typeof made === "function" ? await made(settings) : made;
    this.simulation?.dispose?.();
    this.simulation = simulation;
    if (typeof made !== "function") await made.set?.(settings);
  }

  /** Takes up to `count` steps: fewer if they are slow, so that the page stays in charge. */
  async advance(count: number, {settings, acts = [], view}: News): Promise<{steps: number; frame: unknown}> {
    const simulation = this.simulation!;
    if (settings) await simulation.set?.(settings);
    for (const values of acts) simulation.act?.(values);
    let steps = 0;
    for (const deadline = performance.now() + SLICE; steps < count && performance.now() < deadline; steps++) {
      await simulation.step();
    }
    return {steps, frame: await simulation.read(view)};
  }

  async save(): Promise<unknown> {
    if (!this.simulation?.save) throw new InputError("this figure has no run to save");
    return this.simulation.save();
  }
}
