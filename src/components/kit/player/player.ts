import {html} from "npm:htl";
import {formatCount} from "../../models/input.js";
import {iconButton, setIcon, setText} from "../buttons.js";
import {Feed, type Updates} from "../feed.js";
import {numberCodec, optional} from "../parameters/codecs.js";
import type {Parameter, Parameters} from "../parameters/parameters.js";
import {isPhone, prefersStillness} from "../screen.js";
import type {Settings, View} from "../work/executor.js";
import type {Task} from "../work/jobs.js";
import {type Acts, actsCodec} from "./acts.js";
import {Clock} from "./clock.js";
import {type Journal, journalCodec, record, sameValue} from "./journal.js";
import {beforePrinting} from "./printing.js";
import {type Goal, Run} from "./run.js";
import {Timeline} from "./timeline.js";

export interface PlayOptions {
  stepsPerSecond?: number;
  /** The run rests here. */
  lastStep?: number;
  /** On a phone, a heavy run waits to be started. */
  heavy?: boolean;
  /** Adds a slider that scrubs from the first step to the last. */
  timeline?: boolean;
  /** The figure opens paused at this step. */
  openAt?: number;
  /** A handout shows at least this step, unless the reader has paused the run. */
  printAt?: number;
  /** The simulation draws its own picture, so it is told the view, and read again when that changes. */
  framed?: boolean;
}

/** What the player adds to each frame. */
export interface Moment {
  step: number;
  playing: boolean;
}

const FRESH = {step: 0, journal: [], acts: []};

/** Over four hours at 60 steps a second. */
const MAX_STEPS = 1_000_000;
/** A simulation that cannot keep up falls no farther behind than this; it runs slower instead. */
const MOST_OWED = 6;

/** Play, pause, step and reset. A paused run is kept in the link, as its step and the changes made on the way there. */
export class Player {
  readonly element: HTMLElement;
  readonly timeline = new Timeline((step) => this.seek(step));
  private readonly toggle = iconButton("play", "Play", () => this.setPlaying(!this.isPlaying));
  private readonly counter = html`<span class="counter"></span>`;
  private readonly feed = new Feed<unknown>();
  private readonly clock = new Clock((count) => this.tick(count));
  private readonly run: Run;
  private readonly pausedAt: Parameter<number | null>;
  private readonly history: Parameter<Journal>;
  private readonly acts: Parameter<Acts>;
  private goal!: Goal;
  private lastStep = MAX_STEPS;
  private openAt = 0;
  private printAt = 0;
  private framed = false;
  private playing = false;
  private autoplay = false;
  private visible = false;

  constructor(
    private readonly parameters: Parameters,
    signal: AbortSignal,
    near: Promise<void>,
    viewOf: () => View | undefined
  ) {
    this.pausedAt = parameters.declare("step", null, optional(numberCodec({min: 0, max: MAX_STEPS, whole: true})));
    this.history = parameters.declare("history", [], journalCodec);
    this.acts = parameters.declare("acts", [], actsCodec);
    const onFrame = (frame: unknown, step: number): void => {
      this.feed.push({...(frame as object), step, playing: this.isPlaying});
      setText(this.counter, `Step ${formatCount(step)}`);
    };
    const view = (): View | undefined => (this.framed ? viewOf() : undefined);
    this.run = new Run(parameters.status, {onFrame, onFailure: () => this.halt(), view}, signal, near);
    this.element = html`<div class="player" role="group" aria-label="Player">
      ${this.toggle}${iconButton("step", "Step", () => this.seek(this.goal.step + 1))}${iconButton("reset", "Reset", () => this.reset())}
      ${this.counter}
    </div>`;
    parameters.onRestore(() => this.restore(this.goal.task, this.goal.settings));
    beforePrinting(() => this.advanceToPrint(), signal);
    signal.addEventListener("abort", () => this.setVisible(false));
  }

  /** A new task starts over; new settings reach the run as it goes. */
  play(task: Task<unknown>, settings: Settings, options: PlayOptions): Updates<unknown> {
    const {stepsPerSecond = 60, lastStep = MAX_STEPS, heavy = false, timeline = false, openAt} = options;
    this.clock.stepsPerSecond = stepsPerSecond;
    this.lastStep = lastStep;
    this.openAt = openAt ?? 0;
    this.printAt = Math.min(options.printAt ?? 0, lastStep);
    this.framed = options.framed ?? false;
    this.timeline.element.hidden = !timeline;
    this.autoplay = openAt === undefined && !prefersStillness() && !(heavy && isPhone());
    const {goal} = this;
    if (!goal || this.parameters.restoring) this.restore(task, settings);
    else if (task !== goal.task)
      this.aim({task, settings, ...FRESH, step: this.playing ? 0 : Math.min(this.openAt, lastStep)});
    else if (goal.step > lastStep) this.aim({settings, step: lastStep});
    else if (goal.step === 0) this.aim({settings}, {afresh: !sameValue(settings, goal.settings)});
    else this.aim({settings, journal: record(goal.journal, goal.step, goal.settings, settings)});
    return this.feed.updates();
  }

  /** One made after scrubbing back starts a new future, so those of the old one go. */
  act(values: number[]): void {
    const {step, acts} = this.goal;
    this.aim({acts: [...acts.filter(([at]) => at <= step), [step, ...values]]});
  }

  pause(): void {
    this.seek(this.goal.step);
  }

  /** Only a paused run has its step in the link. */
  get isPaused(): boolean {
    return !this.playing;
  }

  /** A paused run may still be on its way to its step. */
  get isCatchingUp(): boolean {
    return !this.isPlaying && this.run.isBusy;
  }

  save(): Promise<unknown> {
    return this.run.save();
  }

  reframe(): void {
    if (this.framed) this.run.pursue(this.goal);
  }

  setVisible(visible: boolean): void {
    this.visible = visible;
    this.refresh();
  }

  /** A run that has reached its last step is at rest, but not paused: a new one will play. */
  private get isPlaying(): boolean {
    return this.playing && this.goal.step < this.lastStep;
  }

  private restore(task: Task<unknown>, settings: Settings): void {
    const step = this.pausedAt.value;
    this.playing = step === null && this.autoplay;
    const [journal, acts] = step === null ? [[], []] : [this.history.value, this.acts.value];
    this.goal = {task, settings, step: Math.min(step ?? this.openAt, this.lastStep), journal, acts};
    this.run.pursue(this.goal, {afresh: true});
    this.refresh();
  }

  private setPlaying(playing: boolean): void {
    const ended = this.goal.step >= this.lastStep;
    this.playing = playing;
    this.aim(playing && ended ? FRESH : {});
  }

  private seek(step: number): void {
    this.playing = false;
    this.aim({step: Math.min(step, this.lastStep)});
  }

  private reset(): void {
    this.aim(FRESH, {afresh: true});
  }

  /** The goal comes back to where the run failed, so that a change of settings can mend it there. */
  private halt(): void {
    const {step} = this.run;
    const upToHere = <Entry extends readonly [number, ...unknown[]]>(entries: readonly Entry[]): Entry[] =>
      entries.filter(([at]) => at <= step);
    this.goal = {...this.goal, step, journal: upToHere(this.goal.journal), acts: upToHere(this.goal.acts)};
    this.playing = false;
    this.printAt = 0;
    this.refresh();
  }

  private advanceToPrint(): boolean {
    if (this.pausedAt.value === null && this.goal.step < this.printAt) this.aim({step: this.printAt});
    return this.run.step >= Math.min(this.printAt, this.goal.step);
  }

  private tick(count: number): void {
    const step = Math.min(this.goal.step + count, this.run.step + MOST_OWED, this.lastStep);
    if (step <= this.goal.step) return;
    this.run.pursue((this.goal = {...this.goal, step}));
    this.refresh();
  }

  /** Moves the goal at the reader's wish, and keeps the link in step. */
  private aim(changes: Partial<Goal>, options?: {afresh: boolean}): void {
    this.goal = {...this.goal, ...changes};
    const neverStarted = !this.autoplay && this.goal.step === this.openAt && this.goal.acts.length === 0;
    this.pausedAt.set(this.playing || neverStarted ? null : this.goal.step);
    this.history.set(this.playing ? [] : this.goal.journal);
    this.acts.set(this.playing ? [] : this.goal.acts);
    this.run.pursue(this.goal, options);
    this.refresh();
  }

  private refresh(): void {
    const playing = this.goal !== undefined && this.isPlaying;
    setIcon(this.toggle, playing ? "pause" : "play", playing ? "Pause" : "Play");
    this.toggle.classList.toggle("inviting", !playing && this.goal?.step === this.openAt);
    if (this.goal) this.timeline.show(this.goal.step, this.lastStep);
    this.clock.setRunning(playing && this.visible);
  }
}
