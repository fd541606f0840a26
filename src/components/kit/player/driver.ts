import type {Task} from "../work/jobs.js";
import type {WorkContext} from "../work/queue.js";
import type {Settings, View} from "../work/simulation.js";
import {Thread} from "../work/thread.js";
import {type Actions, type SettingsHistory, nextChange, sameValue, settingsAt, upTo} from "./history.js";

/** The state of a run that a figure wants to show, and all that is needed to get there from the start. */
export interface Target {
  task: Task<unknown>;
  step: number;
  settings: Settings;
  history: SettingsHistory;
  actions: Actions;
}

interface DriverEvents {
  onFrame(frame: unknown, step: number): void;
  onFailure(): void;
  /** The view to pass to the simulation, if it wants one. */
  view(): View | undefined;
}

/** A run that is more steps behind than this is replaying and not playing, so it shows its progress. */
const REPLAY_LAG = 30;
/** While the reader acts on a run, a checkpoint is made every so many steps, and the last few are kept. */
const CHECKPOINTS = {interval: 60, kept: 12};

/** A saved state at the start of a step. Any target with the same earlier settings and actions can start from it. */
interface Checkpoint {
  slot: number;
  step: number;
  past: string;
}

function pastOf({history, settings, actions}: Target, step: number): string {
  return JSON.stringify([upTo(step - 1, history), settingsAt(history, step - 1, settings), upTo(step - 1, actions)]);
}

/** Steps a simulation toward a target that keeps moving. Playing, stepping, resetting and replaying a link all do that. */
export class Driver {
  step = 0;
  isBusy = false;
  private readonly thread: Thread;
  private target?: Target;
  private launched: Task<unknown> | null = null;
  private applied: Settings = {};
  private actionsApplied = 0;
  /** The figure counts as busy up to this step, which a playing run soon passes. */
  private replayEnd = 0;
  private checkpoints: Checkpoint[] = [];
  private stale = false;
  private relaunch = false;

  constructor(
    private readonly context: WorkContext,
    private readonly events: DriverEvents
  ) {
    this.thread = new Thread({startWorker: context.startWorker});
    context.signal.addEventListener("abort", () => this.thread.stop());
  }

  /** At least one frame follows, even if nothing has changed. */
  driveTo(target: Target, {restart = false}: {restart?: boolean} = {}): void {
    this.target = target;
    this.stale = true;
    this.relaunch ||= restart;
    if (!this.isBusy) void this.catchUp();
  }

  save(): Promise<unknown> {
    return this.thread.use(this.target!.task, (executor) => executor.save());
  }

  private async catchUp(): Promise<void> {
    const {status, signal, takeTurn} = this.context;
    this.isBusy = true;
    const opening = this.launched === null;
    if (opening) status.startWork("run");
    const endTurn = opening ? await takeTurn?.() : null;
    // A run that is playing may never catch up, so its turn ends at its first target.
    const firstTarget = this.target!.step;
    while (this.stale && !signal.aborted) {
      this.stale = false;
      try {
        await this.advance(this.target!);
        status.succeed("run");
        if (this.step >= firstTarget) endTurn?.();
      } catch (error) {
        // If there is a newer target, it is tried before any error is shown.
        if (this.stale || signal.aborted) continue;
        // The simulation may have taken some of its steps, or lost its worker, so the next target replays it.
        this.relaunch = true;
        this.checkpoints = [];
        status.fail("run", error);
        this.events.onFailure();
      }
    }
    endTurn?.();
    this.isBusy = false;
    status.endWork("run");
  }

  /** The latest checkpoint from which a target's run passes through a step. */
  private checkpointBefore(target: Target, step: number): Checkpoint | undefined {
    return this.checkpoints
      .filter((checkpoint) => checkpoint.step <= step)
      .sort((a, b) => b.step - a.step)
      .find((checkpoint) => checkpoint.past === pastOf(target, checkpoint.step));
  }

  private async makeCheckpoint(target: Target): Promise<void> {
    const {step, checkpoints} = this;
    if (step - (this.checkpointBefore(target, step)?.step ?? 0) < CHECKPOINTS.interval) return;
    const slot = checkpoints.length < CHECKPOINTS.kept ? checkpoints.length : checkpoints.shift()!.slot;
    if (await this.thread.use(target.task, (executor) => executor.checkpoint(slot)))
      checkpoints.push({slot, step, past: pastOf(target, step)});
  }

  /** Goes back to a checkpoint if one will do, and to the start if not. */
  private async goBack(target: Target): Promise<void> {
    const {task, settings, history, actions} = target;
    const checkpoint = task === this.launched ? this.checkpointBefore(target, target.step) : undefined;
    this.context.status.startWork("run");
    this.relaunch = false;
    this.launched = null;
    this.replayEnd = 0;
    this.step = checkpoint?.step ?? 0;
    this.actionsApplied = upTo(this.step - 1, actions).length;
    // After a checkpoint the simulation has to be given its settings again.
    this.applied = checkpoint ? {} : settingsAt(history, 0, settings);
    if (!checkpoint) this.checkpoints = [];
    await this.thread.use(task, (executor, call) =>
      checkpoint ? executor.rewind(checkpoint.slot) : executor.launch(call, this.applied)
    );
    this.launched = task;
  }

  private async advance(target: Target): Promise<void> {
    const {task, step, settings, history, actions} = target;
    const {thread} = this;
    const {status} = this.context;
    if (this.relaunch || task !== this.launched || step < this.step) await this.goBack(target);
    if (step - this.step > REPLAY_LAG) this.replayEnd = step;
    if (this.step < Math.min(this.replayEnd, step)) status.startWork("run", this.step / step);
    else status.endWork("run");

    const wanted = settingsAt(history, this.step, settings);
    const nextAction = (): number => actions[this.actionsApplied]?.[0] ?? Infinity;
    const due: number[][] = [];
    while (nextAction() <= this.step) due.push(actions[this.actionsApplied++].slice(1));
    if (due.length > 0) await this.makeCheckpoint(target);
    const count = Math.min(step, nextChange(history, this.step), nextAction()) - this.step;
    const changes = {
      settings: sameValue(wanted, this.applied) ? undefined : wanted,
      actions: due,
      view: this.events.view()
    };
    const {steps, frame} = await thread.use(task, (executor) => executor.advance(count, changes));
    this.applied = wanted;
    this.step += steps;
    this.events.onFrame(frame, this.step);
    this.stale ||=
      this.step < step || nextAction() <= this.step || !sameValue(wanted, settingsAt(history, this.step, settings));
  }
}
