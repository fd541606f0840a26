import {html} from "htl";
import type {Chart} from "../draw/charts.js";
import {say} from "../draw/language/say.js";
import {type Pictures, checkPictures} from "../draw/picture.js";
import {InputError, checkObject, inFunction, quote} from "../models/input.js";
import {type Bounds, type Point, checkBounds, checkPoints} from "../models/plane.js";
import {fullScreenButton} from "./buttons.js";
import {ChartSlots} from "./chart-slot.js";
import {type Download, Downloads} from "./downloads.js";
import {Feed, type Updates} from "./feed.js";
import {fillWindowButton} from "./fill-window.js";
import {Declarations} from "./parameters/declarations.js";
import {Parameters} from "./parameters/parameters.js";
import {playerControls} from "./player/controls.js";
import {type PlayOptions, type PlayState, Player} from "./player/player.js";
import {type DragOptions, DraggablePoints} from "./stage/draggable.js";
import {Handles} from "./stage/handles.js";
import {Stage, type StageOptions} from "./stage/stage.js";
import {Status} from "./status.js";
import type {Premises, Surroundings} from "./surroundings.js";
import {undoControls} from "./undo-controls.js";
import {type Task, checkTask} from "./work/jobs.js";
import {Queue, type WorkContext} from "./work/queue.js";
import type {KeptFile} from "./work/source.js";
import type {Launch, Settings, Simulation} from "./work/simulation.js";

/** Options for {@link figure}. */
export interface FigureOptions extends StageOptions {
  /** If true, a button fills the screen with the figure. */
  fullScreen?: boolean;
  /** If true, a button fills the window with the figure, and puts its controls beside its panes. */
  fillWindow?: boolean;
}

/** One job's result starts the next job a frame or two later, so a figure has settled only after several idle frames. */
const IDLE_FRAMES = 8;

/** A simulation with no state, for a figure that needs only the number of the step. */
const STEP_COUNTER = (): Simulation<object> => ({step() {}, read: () => ({})});

let figureWithId = (id: string, options: FigureOptions): Figure => new Figure({element: findFigure(id)}, options);

/**
 * Makes a figure: panes that can be zoomed, a toolbar, and a place for messages. On a page of the book or of a course,
 * give the id of a `<figure>`, and the page supplies the rest.
 *
 * ```js
 * const spiral = figure("spiral", {aspect: 1});
 * ```
 *
 * Anywhere else, give the figure its {@link Surroundings}.
 *
 * ```js
 * const spiral = figure({element: document.querySelector("figure")});
 * ```
 */
export function figure(place: string | Surroundings, options: FigureOptions = {}): Figure {
  return inFunction("figure", () => {
    if (typeof place === "string") return figureWithId(place, options);
    const {element} = checkObject("the first argument", place, "{element}");
    if (!(element instanceof HTMLElement)) throw new InputError(`element is ${quote(element)}; use an HTML element`);
    return new Figure(place, options);
  });
}

/** Lets a page supply the surroundings of the figures that its cells ask for by id. */
export function provideFigures(make: typeof figureWithId): void {
  figureWithId = make;
}

export function findFigure(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (element?.tagName === "FIGURE") return element;
  const advice = element
    ? `an <${element.localName}> has that id, so rename one of the two`
    : "use the id of a <figure> on this page";
  throw new InputError(`id is ${quote(id)}; ${advice}`);
}

/**
 * One figure, as {@link figure} makes it. Its methods are safe to call again, which cells do whenever a value changes.
 * Its element's `data-state` is "loading", "ready" or "error".
 */
export class Figure extends Declarations {
  /** The element that the figure fills. */
  element: HTMLElement;
  /** The figure's messages and progress bar. */
  readonly status = new Status(() => this.showState());
  readonly parameters: Parameters;
  /** Aborts when the figure ends. Pass it to any listener that you add outside the figure. */
  readonly signal: AbortSignal;
  /** @internal All that the kit adds to the element. */
  readonly root: HTMLElement;
  /** @internal */
  player?: Player;
  /** @internal Sentences on what a link to the figure leaves out, each under a name for its source. */
  readonly omissions = new Map<string, string>();
  /** @internal The reader's files that are open, each under the `kinds` of its control. */
  readonly files: Map<string, KeptFile>;
  /** @internal For each file control, a function that opens a file which another copy of the figure was given. */
  readonly fileOpeners = new Map<string, (file: KeptFile) => void>();
  private readonly context: WorkContext;
  private readonly tools = html`<div class="tools"></div>`;
  private readonly stage: Stage;
  private readonly downloads: Downloads;
  private readonly queues = new Map<string, {queue: Queue<unknown>; feed: Feed<unknown>}>();
  private readonly chartSlots: ChartSlots;
  private draggablePoints?: DraggablePoints;
  private standIn?: Pick<Status, "state" | "isBusy">;

  /** @internal */
  constructor(
    private readonly surroundings: Surroundings,
    options: FigureOptions
  ) {
    super();
    const {element, store = new Map(), signal = new AbortController().signal, startWorker, takeTurn} = surroundings;
    const {status} = this;
    const id = surroundings.name ?? (element.id || "figure");
    this.element = element;
    this.signal = signal;
    this.files = surroundings.files ?? new Map();
    this.context = {status, signal, startWorker, takeTurn};
    this.parameters = new Parameters(id, store, status, signal);
    this.stage = new Stage(this.parameters, status, options, signal);
    this.chartSlots = new ChartSlots(status, surroundings.idle);
    this.downloads = new Downloads(id, this.stage, {
      ...this.context,
      settled: () => this.settled(),
      hold: () => this.hold(),
      link: surroundings.link,
      charts: () => this.chartSlots.downloads()
    });
    this.tools.append(this.addUndo());
    const onRefused = (): void => status.notify("screen", [say("screenRefused")]);
    const enlarge = options.fullScreen ? fullScreenButton(() => this.element, onRefused) : null;
    const fill = options.fillWindow ? fillWindowButton(() => this.element, signal) : null;
    this.root = html`<div class="figure-main">
      ${status.progress}${this.stage.element}
      <div class="toolbar">
        ${this.tools}
        <div class="view-tools">${this.stage.zoomButtons}${fill}${enlarge}${this.downloads.element}</div>
      </div>
      ${status.messages}
    </div>`;
    this.mount(element);
    signal.addEventListener("abort", () => this.root.remove());
  }

  /**
   * Shows one pane for each picture, side by side. The panes share their zoom and what is pointed at.
   *
   * ```js
   * spiral.draw(meshPicture(voronoi, {title: "Voronoi"}), meshPicture(centroids, {title: "Centroid"}));
   * ```
   */
  draw(...pictures: Pictures[]): void {
    this.status.guard("draw", () => this.stage.show(checkPictures(pictures)));
  }

  /**
   * Runs a task, and gives its result. Of the requests with one name, the latest wins. If one fails, the figure shows
   * why and keeps the last result. Set `keepsWorker` for jobs that remember things between calls.
   *
   * ```js
   * const cells = spiral.work("cells", jobs.relax(points, steps));
   * ```
   */
  work<Result>(name: string, task: Task<Result>, {keepsWorker = false} = {}): Updates<Result> {
    inFunction("work", () => checkTask(task));
    if (!this.queues.has(name)) {
      const feed = new Feed<unknown>();
      this.queues.set(name, {feed, queue: new Queue(name, this.context, (result) => feed.push(result))});
    }
    const {queue, feed} = this.queues.get(name)!;
    queue.keepsWorker = keepsWorker;
    queue.request(task);
    return feed.updates() as Updates<Result>;
  }

  /**
   * Plays a {@link Simulation}, with buttons to pause, step and reset it, and gives its frames. Each frame also has its
   * `step` and `playing`. Another task starts the run over, so make the task in a cell of its own. Other settings reach
   * the run as it goes.
   *
   * ```js
   * const frame = birds.play(flock, {speed}, {lastStep: 600});
   * ```
   */
  play<Frame, Live extends object = Settings>(
    task: Task<Launch<Frame, Live> | Simulation<Frame, Live>>,
    settings = {} as NoInfer<Live>,
    options: PlayOptions = {}
  ): Updates<Frame & PlayState> {
    inFunction("play", () => checkTask(task));
    return (this.player ??= this.addPlayer()).play(task, settings as Settings, options) as Updates<Frame & PlayState>;
  }

  /** Gives the step of a player with a timeline, for a figure that can draw any step from its number. It opens paused. */
  steps(lastStep: number, options: Pick<PlayOptions, "stepsPerSecond" | "openAt"> = {}): Updates<PlayState> {
    return this.play(STEP_COUNTER, {}, {openAt: 0, ...options, lastStep, timeline: true});
  }

  /** Pauses the run, as its button does. */
  pause(): void {
    this.player?.pause();
  }

  /** Passes some numbers to the simulation's `act`, as one list. A link to the run does so again at the same step. */
  act(...values: number[]): void {
    this.player?.act(values);
  }

  /** Gives whatever the simulation's `save` returns, as for a download. */
  async saveRun(): Promise<unknown> {
    if (!this.player) throw new InputError("this figure has no run to save");
    return this.player.save();
  }

  /**
   * Lets the reader drag flat points within the bounds, and gives them again after each move. The moves go in the link.
   *
   * ```js
   * const vertices = triangle.draggable([90, 85, 325, 95, 120, 245], [0, 0, 400, 300]);
   * ```
   */
  draggable(points: ArrayLike<number>, bounds: Bounds, options: DragOptions = {}): Updates<Float64Array> {
    inFunction("draggable", () => [checkPoints("points", points), checkBounds(bounds)]);
    if (!this.draggablePoints) {
      this.stage.handles = this.draggablePoints = new DraggablePoints(this.parameters);
      this.tools.append(this.draggablePoints.clear);
    }
    return this.draggablePoints.track(points, bounds, options);
  }

  /** Lets the reader drag points that something else moves too, such as a simulation. The caller keeps the moves. */
  onDrag(points: Float64Array, move: (index: number, to: Point) => void): void {
    this.stage.handles = new Handles(points, (index, to, viewport) => move(index, viewport.rounded(to)));
  }

  /**
   * Says what a click, a tap or the space bar does in the panes. `help` ends the sentence "Space …".
   *
   * ```js
   * birds.onTap("scares the birds", ([x, y]) => birds.act(x, y));
   * ```
   */
  onTap(help: string, act: (position: Point) => void): void {
    inFunction("onTap", () => {
      if (typeof act !== "function")
        throw new InputError(`act is ${quote(act)}; give words of help, and then a function`);
    });
    this.stage.tool = {help, act};
  }

  /**
   * Like {@link onTap}, but it also acts at even distances all along a drag. `spacing` gives that distance in the world's
   * units; by default it is a few pixels. With null for `act`, a drag pans again.
   */
  onBrush(help: string, act: ((position: Point) => void) | null, {spacing}: {spacing?(): number} = {}): void {
    this.stage.tool = act ? {help, act, spacing, brush: true} : undefined;
  }

  /**
   * Says what a drag does while the whole world is in view and there is nowhere to pan, such as turning a globe. `begin` is
   * called as each drag starts, and the function that it returns is told how far the drag has gone. A finger that sets
   * out upward or downward still scrolls the page. Give the same change a control too, for the keyboard.
   */
  onPan(begin: () => (offset: Point) => void): void {
    this.stage.pan = begin;
  }

  /**
   * Gives the element that shows a chart, and follows the page's width. A figure with several tells them apart by name.
   *
   * ```js
   * display(spiral.chart((width, Plot) => Plot.lineY(energies).plot({width, height: 210})));
   * ```
   */
  chart(chart: Chart, name = "chart"): HTMLElement {
    return this.chartSlots.show(chart, name);
  }

  /** Gives the element that shows several charts in a row. */
  charts(...charts: Chart[]): HTMLElement {
    return this.chartSlots.showInRow(charts);
  }

  /** Of the figure's `<div data-listing="…">` elements, shows the one with this name. The others keep their room. */
  showListing(name: string): void {
    for (const listing of this.element.querySelectorAll<HTMLElement>("[data-listing]")) {
      listing.classList.toggle("shown", listing.dataset.listing === name);
    }
  }

  /**
   * Sets the files that the Download menu offers, beside the picture as PNG and SVG.
   *
   * ```js
   * spiral.offer({label: "Seeds (CSV)", file: "seeds.csv", make: () => d3.csvFormat(rows)});
   * ```
   */
  offer(...downloads: Download[]): void {
    this.downloads.offered = downloads;
  }

  /**
   * Says whether the figure, as it is now, solves the page's challenge of this name. `progress` says how near it is.
   * The {@link Premises} are held fixed during an attempt.
   *
   * ```js
   * spiral.check("five-spokes", angle === 144, `The turn is ${angle}°.`, {given: {count: 300}});
   * ```
   */
  check(name: string, solved: boolean, progress = "", premises: Premises = {}): void {
    inFunction("check", () => this.surroundings.onCheck?.(name, {solved, progress}, premises));
  }

  /** @internal Waits until the figure shows the result of its present settings. It rejects if they have none. */
  async settled(): Promise<void> {
    for (let idleFrames = 0; idleFrames < IDLE_FRAMES && !this.signal.aborted; idleFrames++) {
      await new Promise(requestAnimationFrame);
      if (this.status.isBusy || this.player?.isCatchingUp) idleFrames = 0;
    }
    if ([...this.queues.keys()].some((name) => this.status.hasFailed(name))) throw new InputError(say("noResult"));
  }

  /** @internal Makes a queue for work that the reader has asked for, which does not wait for its turn. */
  queue<Result>(name: string, deliver: (result: Result) => void): Queue<Result> {
    this.status.markAsReply(name);
    return new Queue(name, {...this.context, takeTurn: undefined}, deliver);
  }

  /** @internal Adds a button of the surroundings' own to the toolbar. */
  addButton(button: HTMLElement): void {
    this.downloads.element.before(button);
  }

  /** @internal Moves the figure into an element that has replaced its own. */
  mount(element: HTMLElement): void {
    this.element = element;
    element.prepend(this.root);
    this.showState();
  }

  /** @internal While an edited copy is shown in place of this figure, the element shows the state of that copy. */
  showStateOf(standIn: Pick<Status, "state" | "isBusy"> | undefined): void {
    this.standIn = standIn;
    this.showState();
  }

  /** @internal Pauses a run that is playing, and gives a function that lets it go on. */
  hold(): () => void {
    return this.player?.hold() ?? (() => {});
  }

  private showState(): void {
    const {state, isBusy} = this.standIn ?? this.status;
    this.element.dataset.state = state;
    this.element.ariaBusy = String(isBusy);
  }

  private addUndo(): HTMLElement {
    const {parameters, stage, status, signal} = this;
    const {history} = parameters;
    const buttons = undoControls(history, {element: () => this.element, isDragging: () => stage.isDragging, signal});
    // A figure that can only be looked at has no use for the buttons.
    const show = (): void => void (buttons.hidden = parameters.all().every(({role}) => role !== "setting"));
    show();
    history.addEventListener("change", show);
    history.addEventListener("step", () => status.clearReplies());
    return buttons;
  }

  private addPlayer(): Player {
    const player = new Player(this.parameters, this.context, () => this.stage.view());
    const {buttons, timeline} = playerControls(player);
    this.stage.onReframe = () => player.reframe();
    this.tools.prepend(buttons);
    this.stage.element.after(timeline);
    const visibility = new IntersectionObserver((entries) => player.setVisible(entries.at(-1)!.isIntersecting));
    visibility.observe(this.root);
    this.signal.addEventListener("abort", () => visibility.disconnect());
    return player;
  }
}
