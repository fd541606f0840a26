import {say} from "../../draw/language/say.js";
import type {Viewport} from "../../draw/viewport.js";
import {type Bounds, type Point, clamp} from "../../models/plane.js";
import {scramble} from "../../models/random.js";
import {textButton} from "../buttons.js";
import {Feed, type Updates} from "../feed.js";
import {listCodec} from "../parameters/codecs.js";
import type {Parameter, Parameters} from "../parameters/parameters.js";
import {Handles} from "./handles.js";

/** A fingerprint of the points that were edited, then an index, an x and a y for each that moved. */
const movesCodec = listCodec(
  {},
  (values) =>
    values.length === 0 ||
    (values.length % 3 === 1 && values.every((value, i) => i % 3 !== 1 || (Number.isInteger(value) && value >= 0))),
  say("movesShape")
);

/** Options for a figure's `draggable`. */
export interface DragOptions {
  /** Gives the indices of the points that move along with one that is dragged. By default none does. */
  carries?(index: number): number[];
}

/**
 * Handles whose moves are kept in the figure's store. The moves apply only to the points that they were made on, or to
 * more or fewer of them.
 */
export class DraggablePoints extends Handles {
  readonly clear = textButton(say("clearMoves"), () => this.moves.set([]));
  private base: ArrayLike<number> = [];
  private bounds: Bounds = [0, 0, 0, 0];
  private options: DragOptions = {};
  private fingerprint = 0;
  private readonly moves: Parameter<number[]>;
  private readonly feed = new Feed<Float64Array>();

  constructor(private readonly parameters: Parameters) {
    super(new Float64Array(0), (index, to, viewport) => this.record(index, to, viewport));
    this.moves = parameters.declare("moved", [], movesCodec);
    this.moves.watch(() => this.publish());
  }

  /** Yields the points again after each move. */
  track(points: ArrayLike<number>, bounds: Bounds, options: DragOptions): Updates<Float64Array> {
    const [fingerprint, ...moves] = this.moves.value;
    const keepsMoves = fingerprint === this.fingerprint && this.isChangeOfCount(points, bounds);
    this.options = options;
    this.base = points;
    this.bounds = bounds;
    this.fingerprint = fingerprintOf(points, bounds);
    if (keepsMoves) this.moves.adjust([this.fingerprint, ...moves]);
    this.publish();
    return this.feed.updates();
  }

  /** Whether the reader has asked for more or fewer points in the same place, and not for others. */
  private isChangeOfCount(points: ArrayLike<number>, bounds: Bounds): boolean {
    const [edited] = this.parameters.history.lastEdited;
    return (
      !this.parameters.restoring &&
      typeof edited?.snapshot() === "number" &&
      points.length !== this.base.length &&
      String(bounds) === String(this.bounds)
    );
  }

  private record(index: number, to: Point, viewport: Viewport): void {
    const settle = (position: Point): Point =>
      viewport.rounded(position).map((value, axis) => clamp(value, this.bounds[axis], this.bounds[axis + 2])) as Point;
    const [[fromX, fromY], [x, y]] = [this.position(index), settle(to)];
    const moved = this.moved().set(index, [x, y]);
    for (const carried of this.options.carries?.(index) ?? []) {
      const [carriedX, carriedY] = this.position(carried);
      moved.set(carried, settle([carriedX + x - fromX, carriedY + y - fromY]));
    }
    this.moves.set([this.fingerprint, ...[...moved].flat(2)]);
  }

  private moved(): Map<number, Point> {
    const [fingerprint, ...values] = this.moves.value;
    const moved = new Map<number, Point>();
    if (fingerprint !== this.fingerprint) return moved;
    const [x0, y0, x1, y1] = this.bounds;
    for (let i = 0; i < values.length; i += 3)
      moved.set(values[i], [clamp(values[i + 1], x0, x1), clamp(values[i + 2], y0, y1)]);
    return moved;
  }

  private publish(): void {
    // The move of a point past the last is kept for when the count is raised again.
    const moved = [...this.moved()].filter(([index]) => 2 * index < this.base.length);
    this.points = Float64Array.from(this.base);
    for (const [index, position] of moved) this.points.set(position, 2 * index);
    this.clear.hidden = moved.length === 0;
    this.feed.push(this.points);
  }
}

/** The fingerprint is coarse, because projected points differ between browsers in their last digits. */
function fingerprintOf(points: ArrayLike<number>, bounds: Bounds): number {
  let hash = scramble(points.length);
  for (let i = 0; i < Math.min(points.length, 32); i++) {
    const [low, high] = [bounds[i % 2], bounds[(i % 2) + 2]];
    hash = scramble(hash + Math.round((997 * (points[i] - low)) / (high - low)));
  }
  return hash % 1_000_000;
}
