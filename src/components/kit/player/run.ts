import type {Status} from "../status.js";
import type {Settings, View} from "../work/executor.js";
import type {Task} from "../work/jobs.js";
import {Thread} from "../work/thread.js";
import {takeTurn} from "../../site/turns.js";
import type {Acts} from "./acts.js";
import {type Journal, nextChange, sameValue, settingsAt} from "./journal.js";

/** The moment that a figure wants to show. */
export interface Goal {
  task: Task<unknown>;
  step: number;
  settings: Settings;
  journal: Journal;
  acts: Acts;
}

export interface RunEvents {
  onFrame(frame: unknown, step: number): void;
  onFailure(): void;
  /** The view to pass to the simulation, if it wants one. */
  view(): View | undefined;
}

/** Farther behind than this, a run is replaying rather than playing, and shows its progress. */
const REPLAY_LAG = 30;

/** Brings a simulation to a goal that keeps moving. Playing, stepping, resetting and replaying a link are all that. */
export class Run {
  step = 0;
  isBusy = false;
  private readonly thread = new Thread();
  private goal?: Goal;
  private launched: Task<unknown> | null = null;
  private applied: Settings = {};
  /** How many of the acts the simulation has been given. */
  private acted = 0;
  /** The figure counts as busy up to this step, which a playing run soon passes. */
  private replayEnd = 0;
  private stale = false;
  private relaunch = false;

  constructor(
    private readonly status: Status,
    private readonly events: RunEvents,
    signal: AbortSignal,
    /** Resolves once the figure has come near the screen. */
    private readonly near: Promise<void>
  ) {
    signal.addEventListener("abort", () => this.thread.stop());
  }

  /** At least one frame follows, even if nothing has changed. */
  pursue(goal: Goal, {afresh = false}: {afresh?: boolean} = {}): void {
    this.goal = goal;
    this.stale = true;
    this.relaunch ||= afresh;
    if (!this.isBusy) void this.catchUp();
  }

  save(): Promise<unknown> {
    return this.thread.use(this.goal!.task, (host) => host.save());
  }

  private async catchUp(): Promise<void> {
    this.isBusy = true;
    const opening = this.launched === null;
    if (opening) this.status.work("run");
    const release = opening ? await takeTurn(this.near) : null;
    // A run that is playing may never catch up, and must not keep the other figures waiting.
    const firstGoal = this.goal!.step;
    while (this.stale) {
      this.stale = false;
      try {
        await this.advance(this.goal!);
        this.status.succeed("run");
        if (this.step >= firstGoal) release?.();
      } catch (error) {
        // A newer goal may not have the same fault.
        if (this.stale) continue;
        this.status.fail("run", error);
        this.events.onFailure();
      }
    }
    release?.();
    this.isBusy = false;
    this.status.rest("run");
  }

  private async advance({task, step, settings, journal, acts}: Goal): Promise<void> {
    const {thread, status} = this;
    if (this.relaunch || task !== this.launched || step < this.step) {
      status.work("run");
      this.relaunch = false;
      this.launched = null;
      this.step = this.acted = this.replayEnd = 0;
      this.applied = settingsAt(journal, 0, settings);
      await thread.use(task, (host) => host.launch(task, this.applied));
      this.launched = task;
    }
    if (step - this.step > REPLAY_LAG) this.replayEnd = step;
    if (this.step < Math.min(this.replayEnd, step)) status.work("run", this.step / step);
    else status.rest("run");

    const wanted = settingsAt(journal, this.step, settings);
    const nextAct = (): number => acts[this.acted]?.[0] ?? Infinity;
    const due: number[][] = [];
    while (nextAct() <= this.step) due.push(acts[this.acted++].slice(1));
    const count = Math.min(step, nextChange(journal, this.step), nextAct()) - this.step;
    const news = {settings: sameValue(wanted, this.applied) ? undefined : wanted, acts: due, view: this.events.view()};
    const {steps, frame} = await thread.use(task, (host) => host.advance(count, news));
    this.applied = wanted;
    this.step += steps;
    this.events.onFrame(frame, this.step);
    this.stale ||=
      this.step < step || nextAct() <= this.step || !sameValue(wanted, settingsAt(journal, this.step, settings));
  }
}
