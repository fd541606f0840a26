import {html} from "npm:htl";
import type {Chart} from "../draw/charts.js";
import type {Picture} from "../draw/picture.js";
import {InputError, checkChoice, quote} from "../models/input.js";
import type {Bounds, Point} from "../models/plane.js";
import {ChartSlot} from "./chart-slot.js";
import {type Download, Downloads} from "./downloads.js";
import {Challenges} from "../site/challenges.js";
import {Feed, type Updates} from "./feed.js";
import {fullScreenButton} from "./full-screen.js";
import {MAX_SEED, choiceControl, seedControl, toggleControl} from "./parameters/choices.js";
import {choiceCodec, flagCodec, numberCodec} from "./parameters/codecs.js";
import type {Control} from "./parameters/control.js";
import {Parameters} from "./parameters/parameters.js";
import {type Range, inlineNumber, rangeControl} from "./parameters/range.js";
import {type RangeOptions, Scale} from "./parameters/scale.js";
import {type Moment, type PlayOptions, Player} from "./player/player.js";
import {shareMenu} from "../site/share.js";
import {Grips} from "./stage/grips.js";
import {type DragOptions, Handles} from "./stage/handles.js";
import {Stage, type StageOptions} from "./stage/stage.js";
import {Status} from "./status.js";
import type {Launch, Settings, Simulation} from "./work/executor.js";
import type {Task} from "./work/jobs.js";
import {Queue} from "./work/queue.js";
import {whenNear} from "../site/turns.js";

/** The names under which the kit keeps its own state in the link. */
const RESERVED = ["step", "history", "acts", "view", "pane", "moved", "challenge"];

const COUNTER = (): Simulation<object> => ({step() {}, read: () => ({})});

export interface FigureOptions extends StageOptions {
  /** Adds a button that fills the screen with the figure. */
  fullScreen?: boolean;
}

const lifetimes = new Map<string, AbortController>();

/** Takes charge of the `<figure>` with this id. Calling it again, as the preview does after an edit, starts afresh. */
export function figure(id: string, options: FigureOptions = {}): Figure {
  const element = document.getElementById(id);
  if (element?.tagName !== "FIGURE") throw new InputError(`id is ${quote(id)}; use the id of a <figure> on this page`);
  lifetimes.get(id)?.abort();
  lifetimes.set(id, new AbortController());
  return new Figure(element, options, lifetimes.get(id)!.signal);
}

/** All that a page's cells need of the kit. docs/figures.md shows it at work. */
export class Figure {
  readonly status = new Status(() => this.element);
  readonly parameters: Parameters;
  private readonly root: HTMLElement;
  private readonly tools = html`<div class="tools"></div>`;
  private readonly stage: Stage;
  private readonly downloads: Downloads;
  private readonly challenges: Challenges;
  private readonly controls = new Map<string, HTMLElement>();
  private readonly ranges = new Map<string, Range>();
  private readonly lines = new Map<string, {queue: Queue<unknown>; feed: Feed<unknown>}>();
  private readonly slots = new Map<string, ChartSlot>();
  private readonly chartRow = html`<div class="charts"></div>`;
  private readonly near: Promise<void>;
  private handles?: Handles;
  private player?: Player;

  constructor(
    public element: HTMLElement,
    options: FigureOptions,
    readonly signal: AbortSignal
  ) {
    this.parameters = new Parameters(element.id, this.status, signal);
    this.stage = new Stage(this.parameters, options, signal);
    this.downloads = new Downloads(element.id, this.stage, this.status);
    const share = shareMenu(() => this.element, this.status);
    this.challenges = new Challenges(this.parameters, () => this.player, signal);
    const enlarge = options.fullScreen ? fullScreenButton(() => this.element, this.status) : null;
    this.root = html`<div class="figure-main">
      ${this.challenges.element}${this.status.progress}${this.stage.element}
      <div class="toolbar">${this.tools}${this.stage.zoomButtons}${enlarge}${share}${this.downloads.element}</div>
      ${this.status.messages}
    </div>`;
    this.mount();
    this.near = whenNear(this.root);
    // The preview replaces the whole <figure> when its caption is edited, without running its cells again.
    const edits = new MutationObserver(() => this.root.isConnected || this.mount());
    edits.observe(element.closest("main") ?? document.body, {childList: true});
    signal.addEventListener("abort", () => {
      edits.disconnect();
      this.root.remove();
    });
  }

  /** A slider with a box to type in. */
  range(name: string, options: RangeOptions): Control<number> {
    const scale = new Scale(options);
    const parameter = this.parameters.declare(checkName(name), options.value, numberCodec(scale.limits));
    this.ranges.set(name, {parameter, scale, options: {...options, label: options.label ?? name}});
    return this.register(name, rangeControl(this.ranges.get(name)!));
  }

  /** A range that has been declared, as a number to drag inside a sentence. */
  inline(name: string): HTMLElement {
    return inlineNumber(this.ranges.get(checkChoice("the range", name, [...this.ranges.keys()]))!);
  }

  /** A menu. The keys of `options` are the values, and go into links; the first is the default. */
  choice(name: string, declared: {label: string; options: Record<string, string>; value?: string}): Control<string> {
    const {label, options, value = Object.keys(options)[0]} = declared;
    const parameter = this.parameters.declare(checkName(name), value, choiceCodec(Object.keys(options)));
    return this.register(name, choiceControl(parameter, label, options));
  }

  toggle(name: string, {label, value = false}: {label: string; value?: boolean}): Control<boolean> {
    return this.register(name, toggleControl(this.parameters.declare(checkName(name), value, flagCodec), label));
  }

  seed({label = "Seed", value = 1}: {label?: string; value?: number} = {}): Control<number> {
    const parameter = this.parameters.declare("seed", value, numberCodec({min: 0, max: MAX_SEED, whole: true}));
    return this.register("seed", seedControl(parameter, label));
  }

  /** Hides the named controls while they have no effect. */
  showControls(names: readonly string[], shown: boolean): void {
    for (const name of names)
      this.controls.get(checkChoice("the control", name, [...this.controls.keys()]))!.hidden = !shown;
  }

  /** Lets the reader drag the points within the bounds, and yields them again after each move. */
  draggable(points: ArrayLike<number>, bounds: Bounds, options: DragOptions = {}): Updates<Float64Array> {
    if (!this.handles) this.tools.append((this.stage.handles = this.handles = new Handles(this.parameters)).undo);
    return this.handles.track(points, bounds, options);
  }

  /** Lets the reader drag points that something else moves too, such as a simulation. The caller keeps the moves. */
  onDrag(points: Float64Array, move: (index: number, to: Point) => void): void {
    this.stage.handles = new Grips(points, (index, to, viewport) => move(index, viewport.rounded(to)));
  }

  /** Yields the task's result. Among requests of one name the latest wins, and a failure leaves the last result. */
  work<Result>(name: string, task: Task<Result>, {keepsWorker = false} = {}): Updates<Result> {
    if (!this.lines.has(name)) {
      const feed = new Feed<unknown>();
      this.lines.set(name, {
        feed,
        queue: new Queue(name, this.status, (result) => feed.push(result), this.signal, this.near)
      });
    }
    const {queue, feed} = this.lines.get(name)!;
    queue.keepsWorker = keepsWorker;
    queue.request(task);
    return feed.updates() as Updates<Result>;
  }

  /** Yields a simulation's frames, each with its `step` and `playing`. Another task starts over; other settings do not. */
  play<Frame, Live extends Settings>(
    task: Task<Launch<Frame, Live> | Simulation<Frame, Live>>,
    settings = {} as Live,
    options: PlayOptions = {}
  ): Updates<Frame & Moment> {
    if (!this.player) {
      const player = (this.player = new Player(this.parameters, this.signal, this.near, () => this.stage.view()));
      this.stage.onReframe = () => player.reframe();
      this.tools.prepend(player.element);
      this.stage.element.after(player.timeline.element);
      new IntersectionObserver((entries) => player.setVisible(entries.at(-1)!.isIntersecting)).observe(this.root);
    }
    return this.player.play(task, settings, options) as Updates<Frame & Moment>;
  }

  /** Passes some numbers to the simulation's `act`. A link to the paused run does so again at the same step. */
  act(...values: number[]): void {
    this.player?.act(values);
  }

  /** Whatever the simulation's `save` returns. */
  async saveRun(): Promise<unknown> {
    if (!this.player) throw new InputError("this figure has no run to save");
    return this.player.save();
  }

  /** Yields the step of a player with a timeline, for a figure that can draw any step from its number. */
  steps(lastStep: number, options: Pick<PlayOptions, "stepsPerSecond" | "openAt"> = {}): Updates<{step: number}> {
    return this.play(COUNTER, {}, {openAt: 0, ...options, lastStep, timeline: true});
  }

  /** Says what a click, a tap or the space bar does in the panes. `help` ends the sentence "Space …". */
  onTap(help: string, act: (position: Point) => void): void {
    this.stage.tool = {help, act};
  }

  /** As `onTap`, and all along a drag as well. With null, a drag pans again. */
  onBrush(help: string, act: ((position: Point) => void) | null): void {
    this.stage.tool = act ? {help, act, brush: true} : undefined;
  }

  /** Shows one pane for each picture. */
  draw(...pictures: Picture[]): void {
    this.status.guard("draw", () => {
      if (pictures.length === 0 || pictures.some((picture) => typeof picture?.paint !== "function")) {
        throw new InputError("draw takes one or more pictures, each with a title, a summary, bounds and paint");
      }
      this.stage.show(pictures);
    });
  }

  /** The element that shows a chart. A figure with several tells them apart by name. */
  chart(chart: Chart, name = "chart"): HTMLElement {
    if (!this.slots.has(name)) this.slots.set(name, new ChartSlot(name, this.status));
    return this.slots.get(name)!.show(chart);
  }

  /** The element that shows several charts in a row. */
  charts(...charts: Chart[]): HTMLElement {
    const slots = charts.map((chart, index) => this.chart(chart, `chart ${index + 1}`));
    if (this.chartRow.childElementCount !== slots.length) this.chartRow.replaceChildren(...slots);
    return this.chartRow;
  }

  /** Sets the files that the download menu offers beside the picture. */
  offer(...downloads: Download[]): void {
    this.downloads.offered = downloads;
  }

  /** Says whether the figure, as it is now, solves the challenge of this name. `progress` says how near it is. */
  check(name: string, solved: boolean, progress = ""): void {
    this.challenges.report(name, {solved, progress});
  }

  private register<Value>(name: string, control: Control<Value>): Control<Value> {
    this.controls.set(name, control);
    return control;
  }

  private mount(): void {
    this.element = document.getElementById(this.parameters.id) ?? this.element;
    this.element.prepend(this.root);
    this.status.reflect();
  }
}

function checkName(name: string): string {
  if (/^[a-z][a-zA-Z0-9]*$/.test(name) && !RESERVED.includes(name)) return name;
  throw new InputError(
    `a parameter is named ${quote(name)}; use letters and digits, and none of ${RESERVED.join(", ")}`
  );
}
