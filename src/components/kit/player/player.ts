import {Feed, type Updates} from "../feed.js";
import {numberCodec, optional} from "../parameters/codecs.js";
import type {Parameter, Parameters} from "../parameters/parameters.js";
import {isPhone, prefersReducedMotion} from "../screen.js";
import type {Task} from "../work/jobs.js";
import type {WorkContext} from "../work/queue.js";
import type {Settings, View} from "../work/simulation.js";
import {Clock} from "./clock.js";
import {Driver, type Target} from "./driver.js";
import {type Actions, type SettingsHistory, actionsCodec, historyCodec, record, sameValue, upTo} from "./history.js";

/** How a figure plays a simulation. */
export interface PlayOptions {
  /** The steps in a second, whatever the screen's rate. It defaults to 60. A slow simulation takes fewer. */
  stepsPerSecond?: number;
  /** The step at which the run ends. It defaults to a million. */
  lastStep?: number;
  /** If true, the run waits to be started on a phone. */
  heavy?: boolean;
  /** If true, a slider scrubs from the first step to `lastStep`. Going back replays the run from the start. */
  timeline?: boolean;
  /** The figure opens paused at this step. By default it plays from step 0, unless the reader prefers reduced motion. */
  openAt?: number;
  /** A printout shows at least this step, unless the reader has paused the run. It defaults to 0. */
  printAt?: number;
  /** If true, the simulation's `read` is told the view, and is called again when that changes, to draw its own bitmap. */
  framed?: boolean;
}

/** What the player adds to each frame. */
export interface PlayState {
  /** The number of steps taken so far. */
  step: number;
  /** Whether the run is playing. */
  playing: boolean;
}

const START = {step: 0, history: [], actions: []};

/** This is over four hours at 60 steps a second. */
const MAX_STEPS = 1_000_000;
/** A simulation that cannot keep up falls at most this many steps behind the clock, and then runs slower. */
const MAX_LAG = 6;

/**
 * Decides which step a figure shows, and has no elements of its own. A paused run is kept in the figure's store, as its
 * step and the changes that were made on the way there.
 */
export class Player {
  options: PlayOptions = {};
  /** Called whenever the controls may have something new to show. */
  onChange?: () => void;
  private readonly feed = new Feed<unknown>();
  private readonly clock = new Clock((count) => this.tick(count));
  private readonly driver: Driver;
  private readonly pausedAt: Parameter<number | null>;
  private readonly history: Parameter<SettingsHistory>;
  private readonly actions: Parameter<Actions>;
  private target!: Target;
  private playing = false;
  private autoplay = false;
  private visible = false;

  constructor(
    private readonly parameters: Parameters,
    context: WorkContext,
    viewOf: () => View | undefined
  ) {
    this.pausedAt = parameters.declare("step", null, optional(numberCodec({min: 0, max: MAX_STEPS, whole: true})));
    this.history = parameters.declare("history", [], historyCodec);
    this.actions = parameters.declare("acts", [], actionsCodec);
    this.driver = new Driver(context, {
      onFrame: (frame, step) => {
        this.feed.push({...(frame as object), step, playing: this.isPlaying});
        this.onChange?.();
      },
      onFailure: () => this.halt(),
      view: () => (this.options.framed ? viewOf() : undefined)
    });
    parameters.onRestore(() => this.restore(this.target.task, this.target.settings));
    context.signal.addEventListener("abort", () => this.setVisible(false));
  }

  /** The step that is wanted. The step that is shown may be behind it. */
  get step(): number {
    return this.target.step;
  }

  get shownStep(): number {
    return this.driver.step;
  }

  get lastStep(): number {
    return this.options.lastStep ?? MAX_STEPS;
  }

  /** The step at which the figure opens. */
  get firstStep(): number {
    return this.options.openAt ?? 0;
  }

  /** A run that has reached its last step is not playing. It is not paused either, so a new task will play. */
  get isPlaying(): boolean {
    return this.playing && this.step < this.lastStep;
  }

  /** Only a paused run has its step in the store. */
  get isPaused(): boolean {
    return !this.playing;
  }

  /** A paused run may still be on its way to its step. */
  get isCatchingUp(): boolean {
    return !this.isPlaying && this.driver.isBusy;
  }

  /** A new task starts over. New settings reach the run as it goes. */
  play(task: Task<unknown>, settings: Settings, options: PlayOptions): Updates<unknown> {
    this.options = options;
    this.clock.stepsPerSecond = options.stepsPerSecond ?? 60;
    this.autoplay = options.openAt === undefined && !prefersReducedMotion() && !(options.heavy && isPhone());
    const {target, lastStep} = this;
    if (!target || this.parameters.restoring) this.restore(task, settings);
    else if (task !== target.task)
      this.change({task, settings, ...START, step: this.playing ? 0 : Math.min(this.firstStep, lastStep)});
    else if (target.step > lastStep) this.change({settings, step: lastStep});
    else if (target.step === 0) this.change({settings}, {restart: !sameValue(settings, target.settings)});
    else this.change({settings, history: record(target.history, target.step, target.settings, settings)});
    return this.feed.updates();
  }

  /** An action made after scrubbing back discards all later actions. */
  act(values: number[]): void {
    const {step, actions} = this.target;
    this.change({actions: [...upTo(step, actions), [step, ...values]]});
  }

  /** A run that has ended plays again from the start. */
  resume(): void {
    this.playing = true;
    this.change(this.step >= this.lastStep ? START : {});
  }

  pause(): void {
    this.seek(this.step);
  }

  seek(step: number): void {
    this.playing = false;
    this.change({step: Math.min(step, this.lastStep)});
  }

  reset(): void {
    this.change(START, {restart: true});
  }

  save(): Promise<unknown> {
    return this.driver.save();
  }

  /** Asks for the frame again, if the simulation draws for the view. */
  reframe(): void {
    if (this.options.framed) this.driver.driveTo(this.target);
  }

  /** A run that is off the screen takes no steps. */
  setVisible(visible: boolean): void {
    this.visible = visible;
    this.refresh();
  }

  /** Takes a run that nobody has paused forward to a step that is worth printing, and says whether it has arrived. */
  advanceToPrint(): boolean {
    const printAt = Math.min(this.options.printAt ?? 0, this.lastStep);
    if (this.pausedAt.value === null && this.step < printAt) this.change({step: printAt});
    return this.shownStep >= Math.min(printAt, this.step);
  }

  private restore(task: Task<unknown>, settings: Settings): void {
    const step = this.pausedAt.value;
    this.playing = step === null && this.autoplay;
    const [history, actions] = step === null ? [[], []] : [this.history.value, this.actions.value];
    this.target = {task, settings, step: Math.min(step ?? this.firstStep, this.lastStep), history, actions};
    this.driver.driveTo(this.target, {restart: true});
    this.refresh();
  }

  /** The target comes back to the step that failed, so that other settings can be tried from there. */
  private halt(): void {
    const step = this.shownStep;
    const {history, actions} = this.target;
    this.target = {...this.target, step, history: upTo(step, history), actions: upTo(step, actions)};
    this.playing = false;
    this.options = {...this.options, printAt: 0};
    this.refresh();
  }

  private tick(count: number): void {
    const step = Math.min(this.step + count, this.shownStep + MAX_LAG, this.lastStep);
    if (step <= this.step) return;
    this.driver.driveTo((this.target = {...this.target, step}));
    this.refresh();
  }

  /** Moves the target as the reader asked, and writes it to the store. */
  private change(changes: Partial<Target>, options?: {restart: boolean}): void {
    const {step, history, actions} = (this.target = {...this.target, ...changes});
    const neverStarted = !this.autoplay && step === this.firstStep && actions.length === 0;
    this.pausedAt.set(this.playing || neverStarted ? null : step);
    this.history.set(this.playing ? [] : history);
    this.actions.set(this.playing ? [] : actions);
    this.driver.driveTo(this.target, options);
    this.refresh();
  }

  private refresh(): void {
    this.clock.setRunning(this.isPlaying && this.visible);
    this.onChange?.();
  }
}
