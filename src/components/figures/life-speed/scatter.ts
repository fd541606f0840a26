// Still particles in a unit square of cells, one reach wide, and the search that one of them makes.
import type {Pen} from "../../draw/pen.js";
import type {Hover, Picture} from "../../draw/picture.js";
import {uniformPoints} from "../../models/mesh/sampling/uniform.js";
import {type Bounds, pointAt, selectPoints} from "../../models/plane.js";
import {closest} from "../../subjects/mesh/shapes.js";

export const SQUARE: Bounds = [0, 0, 1, 1];

export class Scatter {
  readonly points: Float64Array;
  readonly particles: number[];
  readonly cellOf: number[];
  readonly reach: number;

  constructor(
    count: number,
    readonly across: number,
    seed = 1
  ) {
    const points = (this.points = uniformPoints(count, {bounds: SQUARE, seed}));
    this.particles = [...Array(count).keys()];
    this.cellOf = this.particles.map(
      (i) => Math.floor(points[2 * i + 1] * across) * across + Math.floor(points[2 * i] * across)
    );
    this.reach = 1 / across;
  }

  nearest(x: number, y: number): number {
    return closest(this.particles, (i) => Math.hypot(this.points[2 * i] - x, this.points[2 * i + 1] - y));
  }

  /** The particle that is pointed at, or else one near the middle. */
  seeker(hover: Hover | null): number {
    return hover && hover.item >= 0 && hover.item < this.particles.length ? hover.item : this.nearest(0.47, 0.53);
  }

  /** Its own cell and those around it. */
  cellsAround(particle: number): number[] {
    const {across} = this;
    const [column, row] = [this.cellOf[particle] % across, Math.floor(this.cellOf[particle] / across)];
    const around = (index: number): number[] =>
      [index - 1, index, index + 1].filter((each) => each >= 0 && each < across);
    return around(row).flatMap((y) => around(column).map((x) => y * across + x));
  }

  othersIn(cells: readonly number[], seeker: number): number[] {
    return this.particles.filter((i) => i !== seeker && cells.includes(this.cellOf[i]));
  }

  inReach(seeker: number): number[] {
    const [x, y] = pointAt(this.points, seeker);
    return this.particles.filter(
      (i) => i !== seeker && Math.hypot(this.points[2 * i] - x, this.points[2 * i + 1] - y) < this.reach
    );
  }

  paintCells(pen: Pen, cells: readonly number[], fill: "highlight" | "fault"): void {
    const {across, reach} = this;
    for (const cell of cells) {
      const [x, y] = [(cell % across) * reach, Math.floor(cell / across) * reach];
      pen.rectangle([x, y, x + reach, y + reach], {fill, opacity: fill === "fault" ? 0.3 : 0.4});
    }
  }

  paintGrid(pen: Pen): void {
    const lines = Array.from({length: this.across + 1}, (_, i) => i / this.across);
    pen.segments(
      lines.flatMap((at) => [at, 0, at, 1, 0, at, 1, at]),
      {stroke: "rule"}
    );
  }

  /** Those that were looked at are dark, and those of them that are in reach are large and blue. */
  paintSearch(pen: Pen, seeker: number, seen: readonly number[]): void {
    const {points} = this;
    const radius = Math.min(3, Math.max(1.3, pen.viewport.scale / Math.sqrt(this.particles.length) / 9));
    pen.dots(points, {fill: "muted", radius, opacity: 0.4});
    pen.dots(selectPoints(points, seen), {fill: "ink", radius});
    pen.dots(selectPoints(points, this.inReach(seeker)), {fill: "species1", radius: radius + 1.2});
    pen.circle(...pointAt(points, seeker), this.reach, {stroke: "species0", width: 1.5});
    pen.dots(pointAt(points, seeker), {fill: "species0", stroke: "paper", radius: radius + 3});
  }

  /** A picture of this scatter, in which pointing picks the seeker. */
  picture(
    title: string,
    bounds: Bounds,
    note: (seeker: number) => string,
    paint: (pen: Pen, seeker: number) => void
  ): Picture {
    return {
      title,
      bounds,
      summary: `${title}. For a particle in the middle: ${note(this.seeker(null))}.`,
      pick: (x, y) => this.nearest(x, y),
      describe: (hover) => note(this.seeker(hover)),
      paint: (pen, hover) => paint(pen, this.seeker(hover))
    };
  }
}
