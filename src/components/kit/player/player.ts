import {Feed, type Updates} from "../feed.js";
import {flagCodec, numberCodec, optional} from "../parameters/codecs.js";
import type {Parameter, Parameters} from "../parameters/parameters.js";
import {isPhone, prefersReducedMotion} from "../screen.js";
import type {Task} from "../work/jobs.js";
import type {WorkContext} from "../work/queue.js";
import type {Settings, View} from "../work/simulation.js";
import {Clock} from "./clock.js";
import {Driver, type Target} from "./driver.js";
import {
  type Actions,
  type SettingsHistory,
  actionsCodec,
  historyCodec,
  nextChange,
  record,
  sameValue,
  upTo
} from "./history.js";

/** The key in a link that says that a run plays on from its step. */
export const PLAY_ON = "play-on";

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

/** Where a run is, as a link or Undo brings it back. */
type Position = Pick<Target, "step" | "history" | "actions">;

const START = {step: 0, history: [], actions: []};

/** This is over four hours at 60 steps a second. */
const MAX_STEPS = 1_000_000;
/** A simulation that cannot keep up falls at most this many steps behind the clock, and then runs slower. */
const MAX_LAG = 6;

/**
 * Decides which step a figure shows, and has no elements of its own. A run that is paused, or that the reader has acted
 * on, is kept in the figure's store, as a step and the changes that were made on the way there.
 */
export class Player {
  options: PlayOptions = {};
  /** Called whenever the controls may have something new to show. */
  onChange?: () => void;
  private readonly feed = new Feed<unknown>();
  private readonly clock = new Clock((count) => this.tick(count));
  private readonly driver: Driver;
  private readonly storedStep: Parameter<number | null>;
  private readonly playsOn: Parameter<boolean>;
  private readonly history: Parameter<SettingsHistory>;
  private readonly actions: Parameter<Actions>;
  private target!: Target;
  /** The position that a link or an Undo asked for. It is kept while the cells catch up with its task and settings. */
  private restored?: () => Position;
  /** The task that the cell gave last. After an Undo, the target may hold an earlier task that is equivalent. */
  private givenTask?: Task<unknown>;
  private playing = false;
  private autoplay = false;
  private visible = false;

  constructor(
    private readonly parameters: Parameters,
    context: WorkContext,
    viewOf: () => View | undefined
  ) {
    const stepCodec = optional(numberCodec({min: 0, max: MAX_STEPS, whole: true}));
    this.storedStep = parameters.declareAs("run", "step", null, stepCodec);
    this.history = parameters.declareAs("run", "history", [], historyCodec);
    this.actions = parameters.declareAs("run", "acts", [], actionsCodec);
    // The hyphen keeps this name apart from any that an author can declare.
    this.playsOn = parameters.declareAs("run", PLAY_ON, false, flagCodec);
    this.driver = new Driver(context, {
      onFrame: (frame, step) => {
        this.feed.push({...(frame as object), step, playing: this.isPlaying});
        this.onChange?.();
      },
      onFailure: () => this.halt(),
      view: () => (this.options.framed ? viewOf() : undefined)
    });
    parameters.onRestore(() => {
      parameters.history.record(this);
      this.restore(this.target.task, this.target.settings);
    });
    parameters.history.addEventListener("step", () => (this.restored = undefined));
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
    if (this.target) this.update(task === this.givenTask ? this.target.task : task, settings);
    else this.restore(task, settings);
    this.givenTask = task;
    return this.feed.updates();
  }

  /** An action made after scrubbing back discards all later actions. */
  act(values: number[]): void {
    const {step, actions} = this.target;
    this.edit({actions: [...upTo(step, actions), [step, ...values]]});
  }

  /** The values of the last action, if it was made at the present step. */
  actionNow(): number[] | undefined {
    return this.target.actions.findLast(([step]) => step === this.step)?.slice(1);
  }

  /** A run that has ended plays again from the start. */
  resume(): void {
    if (this.step >= this.lastStep && this.target.actions.length > 0) this.parameters.history.record(this);
    this.playing = true;
    this.restored = undefined;
    this.change(this.step >= this.lastStep ? START : {});
  }

  pause(): void {
    this.playing = false;
    this.restored = undefined;
    this.change({});
  }

  /** Pauses a run that is playing, and gives a function that lets it go on. */
  hold(): () => void {
    if (!this.isPlaying) return () => {};
    this.pause();
    return () => {
      if (this.isPaused && this.step < this.lastStep) this.resume();
    };
  }

  seek(step: number): void {
    if (Math.min(step, this.lastStep) !== this.step) this.edit({step: Math.min(step, this.lastStep)});
    this.pause();
  }

  reset(): void {
    this.edit(START, {restart: true});
  }

  snapshot(): Target & {playing: boolean} {
    return {...this.target, playing: this.playing};
  }

  /** Undo may pause a run, but it never starts one that the reader has paused. */
  revert({playing, ...target}: Target & {playing: boolean}): void {
    const {step, history, actions} = target;
    this.playing &&= playing;
    this.restored = () => ({step, history, actions});
    this.change(target, {restart: true});
  }

  /** What a link needs besides the store, to open at the step that a playing or finished run shows. */
  linkValues(): [name: string, text: string][] {
    const {step, history, actions} = this.target;
    if (!this.playing) return [];
    const values = {
      step: String(this.isPlaying ? Math.min(step, this.shownStep) : step),
      history: history.length > 0 ? historyCodec.encode(history) : "",
      acts: actionsCodec.encode(actions),
      [PLAY_ON]: this.isPlaying ? "1" : ""
    };
    return Object.entries(values);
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
    if (this.storedStep.value === null && this.step < printAt) {
      this.restored = undefined;
      this.change({step: printAt});
    }
    return this.shownStep >= Math.min(printAt, this.step);
  }

  private update(task: Task<unknown>, settings: Settings): void {
    const {target, lastStep, restored} = this;
    const isSame = task === target.task && sameValue(settings, target.settings);
    if (restored) {
      const step = Math.min(restored().step, lastStep);
      const isThere = this.playing ? step <= target.step && target.step <= lastStep : step === target.step;
      return isSame && isThere ? this.change({settings}, {store: false}) : this.goTo(task, settings, restored());
    }
    // Putting a setting back is not enough to undo a change that cuts the run short.
    const cutsHistory = !isSame && nextChange(target.history, target.step) < Infinity;
    if (task !== target.task || target.step > lastStep || cutsHistory) this.parameters.history.amend(this);
    if (task !== target.task)
      this.change({task, settings, ...START, step: this.playing ? 0 : Math.min(this.firstStep, lastStep)});
    else if (target.step > lastStep) this.change({settings, step: lastStep});
    else if (target.step === 0) this.change({settings}, {restart: !isSame});
    else this.change({settings, history: record(target.history, target.step, target.settings, settings)});
  }

  private restore(task: Task<unknown>, settings: Settings): void {
    const step = this.storedStep.value;
    this.playing = step === null ? this.autoplay : this.playsOn.value && !prefersReducedMotion();
    const [history, actions] = [this.history.value, this.actions.value];
    this.restored = () => (step === null ? {...START, step: this.firstStep} : {step, history, actions});
    this.goTo(task, settings, this.restored());
  }

  private goTo(task: Task<unknown>, settings: Settings, position: Position): void {
    const step = Math.min(position.step, this.lastStep);
    this.change({task, settings, ...position, step}, {restart: true, store: false});
  }

  /** Stops a run that has failed at the last step that was shown, so that other settings can be tried from there. */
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

  /** Makes a change that the reader asked for, and can undo. */
  private edit(changes: Partial<Target>, options?: {restart: boolean}): void {
    this.parameters.restoring = false;
    this.parameters.history.record(this);
    this.restored = undefined;
    this.change(changes, options);
  }

  private change(changes: Partial<Target>, {restart = false, store = true} = {}): void {
    this.target = {...this.target, ...changes};
    if (store) this.store();
    this.driver.driveTo(this.target, {restart});
    this.refresh();
  }

  /** Writes the run to the store. One that is only being watched is left out, so that a reload has nothing to replay. */
  private store(): void {
    const {step, history, actions} = this.target;
    const isAsOpened = !this.autoplay && step === this.firstStep && history.length === 0;
    const isWorthKeeping = actions.length > 0 || (!this.playing && !isAsOpened);
    this.storedStep.write(isWorthKeeping ? step : null);
    this.history.write(isWorthKeeping ? history : []);
    this.actions.write(actions);
    this.playsOn.write(isWorthKeeping && this.playing);
  }

  private refresh(): void {
    this.clock.setRunning(this.isPlaying && this.visible);
    this.onChange?.();
  }
}
