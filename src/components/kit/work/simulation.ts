import type {Framing} from "../../draw/export.js";

/** Values that can change while a simulation runs. They must survive JSON, because links record their earlier values. */
export type Settings = Record<string, unknown>;

/**
 * What a figure's `play` runs. Given the same arguments, settings and actions it must give the same frames, because a
 * link to a run replays it from the start.
 *
 * ```ts
 * export function fall(): Simulation<{height: number}, {speed: number}> {
 *   let [height, speed] = [100, 0];
 *   return {
 *     set: (settings) => void (speed = settings.speed),
 *     step: () => void (height -= speed / 60),
 *     read: () => ({height})
 *   };
 * }
 * ```
 */
export interface Simulation<Frame, Live = Settings> {
  /** Takes the settings: once before the first step, and again whenever they change. */
  set?(settings: Live): void | Promise<void>;
  /** Takes the numbers given to the figure's `act`, such as a dab of a brush. They may come from a link, so check them. */
  act?(values: number[]): void;
  /** Moves on by one fixed step of time. */
  step(): void | Promise<void>;
  /** Gives an object with all that is needed to draw this step, as plain data. A `framed` run is told the view. */
  read(view?: View): Frame | Promise<Frame>;
  /**
   * Gives a function that puts the simulation back as it was when the present step began, before that step's settings and
   * actions. Undo then goes back to a recent checkpoint. Without this, it replays the run from the start.
   */
  checkpoint?(): (() => void) | Promise<() => void>;
  /** Gives what a download needs and a frame does not, for the figure's `saveRun`. */
  save?(): unknown;
  /** Frees what the simulation holds. It is called when another takes its place. */
  dispose?(): void;
}

/** How the figure's panes frame the world, for a simulation that draws its own picture. */
export interface View extends Framing {
  /** The screen's pixels for each pixel of a pane. */
  ratio: number;
}

/** A job may return this instead of a simulation, if the simulation cannot be made without its first settings. */
export type Launch<Frame, Live = Settings> = (
  settings: Live
) => Simulation<Frame, Live> | Promise<Simulation<Frame, Live>>;
