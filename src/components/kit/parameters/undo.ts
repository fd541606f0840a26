/** A part of a figure's state that Undo can bring back, such as a parameter or a run. */
export interface Undoable<State = unknown> {
  snapshot(): State;
  revert(state: State): void;
}

/** The state that each part had before one gesture changed it. */
type Step = Map<Undoable, unknown>;

/**
 * A figure's undo and redo stacks. All that one gesture changes is one step. Its events are "step", just before a new
 * step, an undo or a redo changes anything, and "change", when the buttons may have something new to show.
 */
export class UndoHistory extends EventTarget {
  /** True while a step is being undone or redone. */
  isReverting = false;
  private readonly past: Step[] = [];
  private future: Step[] = [];
  /** The redo stack that the open step discarded. It comes back if that step is cancelled. */
  private discardedFuture: Step[] = [];
  /** The step of the last edit, unless there has been an undo or a redo since. */
  private latest?: Step;
  private isOpen = false;
  private readonly openingViews: Step = new Map();

  get canUndo(): boolean {
    return this.past.length > 0 || this.changedViews().size > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** The parts that the last edit changed. */
  get lastEdited(): Undoable[] {
    return [...(this.latest?.keys() ?? [])];
  }

  /** Call this before the reader changes a part. */
  record(part: Undoable): void {
    if (this.isReverting) return;
    if (!this.isOpen) {
      this.dispatchEvent(new Event("step"));
      this.latest = new Map();
      this.past.push(this.latest);
      this.discardedFuture = this.future;
      this.future = [];
      this.isOpen = true;
      this.changed();
    }
    this.amend(part);
  }

  /** Call this before a part changes as a later result of the last edit, as a run does when its seed has changed. */
  amend(part: Undoable): void {
    if (this.latest && !this.latest.has(part)) this.latest.set(part, part.snapshot());
  }

  /**
   * Adds a part such as the zoom. Looking around makes no steps, so that the reader can zoom in on an edit and then undo
   * it. Once every edit is undone, one more Undo brings back the opening view.
   */
  addView(part: Undoable): void {
    this.openingViews.set(part, part.snapshot());
  }

  /** The next edit starts another step. */
  endStep(): void {
    this.isOpen = false;
  }

  /** Takes back the gesture that is under way, and leaves no trace of it. */
  cancelStep(): void {
    if (!this.isOpen) return;
    this.future = this.discardedFuture;
    this.revert(this.past.pop()!);
  }

  undo(): void {
    if (this.canUndo) this.applyStep(this.past.pop() ?? this.changedViews(), this.future);
  }

  redo(): void {
    if (this.canRedo) this.applyStep(this.future.pop()!, this.past);
  }

  changed(): void {
    this.dispatchEvent(new Event("change"));
  }

  private changedViews(): Step {
    return new Map([...this.openingViews].filter(([part, state]) => String(part.snapshot()) !== String(state)));
  }

  /** Reverts a step, and puts the step that reverses it on the opposite stack. */
  private applyStep(step: Step, opposite: Step[]): void {
    opposite.push(new Map([...step.keys()].map((part) => [part, part.snapshot()])));
    this.revert(step);
  }

  private revert(step: Step): void {
    this.latest = undefined;
    this.isOpen = false;
    this.isReverting = true;
    try {
      this.dispatchEvent(new Event("step"));
      for (const [part, state] of [...step].reverse()) part.revert(state);
    } finally {
      this.isReverting = false;
      this.changed();
    }
  }
}
