// Particles at rest in a grid whose cells are one reach wide, and the search that one of them makes.
import type {Pen} from "../../draw/pen.js";
import type {Hover, Picture} from "../../draw/picture.js";
import {uniformPoints} from "../../models/mesh/sampling/uniform.js";
import {type Bounds, clamp, pointAt, selectPoints} from "../../models/plane.js";
import {UNIT_SQUARE, nearestPoint} from "../../subjects/geometry.js";

/**
 * Particles at random places in the unit square, which is cut into cells one reach wide. Its pictures show the search
 * of whichever particle the reader points at.
 *
 * ```js
 * nine.draw(searchPictures(new ParticleGrid(600, 8)));
 * ```
 */
export class ParticleGrid {
  /** The particles' places, as `[x0, y0, x1, y1, …]`. */
  readonly points: Float64Array;
  /** The particles' indices. */
  readonly particles: number[];
  /** The cell of each particle. Cells are numbered row by row from the bottom left. */
  readonly cellOf: number[];
  /** The distance within which particles feel each other, which is the side of a cell. */
  readonly reach: number;

  /** Scatters `count` particles over a grid of `across` by `across` cells. `seed` defaults to 1. */
  constructor(
    count: number,
    readonly across: number,
    seed = 1
  ) {
    const points = (this.points = uniformPoints(count, {bounds: UNIT_SQUARE, seed}));
    this.particles = [...Array(count).keys()];
    this.cellOf = this.particles.map(
      (i) => Math.floor(points[2 * i + 1] * across) * across + Math.floor(points[2 * i] * across)
    );
    this.reach = 1 / across;
  }

  /** The particle that is pointed at, or else one near the middle. */
  chosen(hover: Hover | null): number {
    return hover && hover.item >= 0 && hover.item < this.particles.length
      ? hover.item
      : nearestPoint(this.points, 0.47, 0.53);
  }

  /** A particle's own cell and the cells around that. */
  cellsAround(particle: number): number[] {
    const {across} = this;
    const [column, row] = [this.cellOf[particle] % across, Math.floor(this.cellOf[particle] / across)];
    const around = (index: number): number[] =>
      [index - 1, index, index + 1].filter((each) => each >= 0 && each < across);
    return around(row).flatMap((y) => around(column).map((x) => y * across + x));
  }

  /** The particles in these cells, apart from the chosen one. */
  othersIn(cells: readonly number[], chosen: number): number[] {
    return this.particles.filter((i) => i !== chosen && cells.includes(this.cellOf[i]));
  }

  /** The other particles within reach of the chosen one. */
  inReach(chosen: number): number[] {
    const [x, y] = pointAt(this.points, chosen);
    return this.particles.filter(
      (i) => i !== chosen && Math.hypot(this.points[2 * i] - x, this.points[2 * i + 1] - y) < this.reach
    );
  }

  /** Shades these cells. */
  paintCells(pen: Pen, cells: readonly number[], fill: "highlight" | "fault"): void {
    const {across, reach} = this;
    for (const cell of cells) {
      const [x, y] = [(cell % across) * reach, Math.floor(cell / across) * reach];
      pen.rectangle([x, y, x + reach, y + reach], {fill, opacity: fill === "fault" ? 0.3 : 0.4});
    }
  }

  /** Paints the lines between the cells. */
  paintGrid(pen: Pen): void {
    const lines = Array.from({length: this.across + 1}, (_, i) => i / this.across);
    pen.segments(
      lines.flatMap((at) => [at, 0, at, 1, 0, at, 1, at]),
      {stroke: "rule"}
    );
  }

  /** Paints the particles. Those in `seen` are dark, and those in reach are large and blue. */
  paintSearch(pen: Pen, chosen: number, seen: readonly number[]): void {
    const {points} = this;
    const radius = clamp(pen.viewport.scale / Math.sqrt(this.particles.length) / 9, 1.3, 3);
    pen.dots(points, {fill: "muted", radius, opacity: 0.4});
    pen.dots(selectPoints(points, seen), {fill: "ink", radius});
    pen.dots(selectPoints(points, this.inReach(chosen)), {fill: "species1", radius: radius + 1.2});
    pen.circle(...pointAt(points, chosen), this.reach, {stroke: "species0", width: 1.5});
    pen.dots(pointAt(points, chosen), {fill: "species0", stroke: "paper", radius: radius + 3});
  }

  /** Makes a picture of the grid in which pointing chooses a particle. `note` gives the line under it. */
  picture(
    title: string,
    bounds: Bounds,
    note: (chosen: number) => string,
    paint: (pen: Pen, chosen: number) => void
  ): Picture {
    return {
      title,
      bounds,
      summary: `${title}. For a particle in the middle: ${note(this.chosen(null))}.`,
      pick: (x, y) => nearestPoint(this.points, x, y),
      describe: (hover) => note(this.chosen(hover)),
      paint: (pen, hover) => paint(pen, this.chosen(hover))
    };
  }
}
