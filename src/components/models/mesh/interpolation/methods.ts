// The four ways to interpolate. Each method estimates the value at its locator's place, and leaves it in `result`.
import FlatQueue from "flatqueue";
import {clamp} from "../../plane.js";
import {isInner} from "../constrained.js";
import {nextEdge, previousEdge, triangleOfEdge} from "../halfedges.js";
import {inCircle, turn} from "../predicates.js";
import type {Locator} from "./locator.js";

/** A triangle that is thinner than this fraction of its length counts as a line. */
const FLAT = 1e-9;

export class Estimator {
  /** The estimate. Returning it would allocate. */
  readonly result = new Float64Array(1);
  /** Each estimate marks the triangles or sites that it visits with a new number, so the marks never need clearing. */
  private readonly marks: Float64Array;
  private mark = 0;
  private readonly cavity: Int32Array;
  private readonly queue = new FlatQueue<number>();
  /** Two corners of cells, measured from the place. */
  private readonly corners = new Float64Array(4);

  constructor(
    private readonly locator: Locator,
    private readonly values: Float64Array
  ) {
    const triangleCount = locator.mesh.triangles.length / 3;
    // If many sites are repeats, there are more sites than triangles.
    this.marks = new Float64Array(Math.max(triangleCount, locator.mesh.siteCount));
    this.cavity = new Int32Array(triangleCount);
  }

  nearest(): void {
    this.result[0] = this.values[this.locator.nearestSite()];
  }

  /** Each vertex of the place's triangle is weighted by the area of the part of the triangle opposite it. */
  linear(first = this.locator.triangle()): void {
    const {points, place, mesh} = this.locator;
    this.result[0] = NaN;
    if (first === -1 || this.onEdge(first) || !isInner(mesh, first)) return;
    let sum = 0;
    let total = 0;
    let size = 0;
    for (let edge = first; edge < first + 3; edge++) {
      const a = 2 * mesh.triangles[edge];
      const b = 2 * mesh.triangles[nextEdge(edge)];
      const ax = points[a] - points[2 * place];
      const ay = points[a + 1] - points[2 * place + 1];
      const area = Math.max(0, ax * (points[b + 1] - points[2 * place + 1]) - ay * (points[b] - points[2 * place]));
      sum += area * this.values[mesh.triangles[previousEdge(edge)]];
      total += area;
      size += ax * ax + ay * ay;
    }
    if (total > FLAT * size) this.result[0] = sum / total;
    else this.alongFlatTriangle(first);
  }

  /**
   * Sibson's method. If the place were a site, its cell would take some area from each of its neighbours' cells, and
   * those areas are the weights. They are summed by the shoelace formula, one cell edge at a time, with no cell built.
   */
  natural(): void {
    const {values, corners, cavity, marks} = this;
    const {points, place, mesh} = this.locator;
    const {triangles, halfedges} = mesh;
    const first = this.locator.triangle();
    if (first === -1 || !isInner(mesh, first)) return this.linear(first);

    const count = this.findCavity(first);
    let sum = 0;
    let total = 0;
    for (let i = 0; i < count; i++) {
      this.placeCorner(0, triangles[cavity[i]], triangles[cavity[i] + 1], triangles[cavity[i] + 2]);
      for (let edge = cavity[i]; edge < cavity[i] + 3; edge++) {
        const from = triangles[edge];
        const to = triangles[nextEdge(edge)];
        // The cell edge runs to the next triangle's corner if that triangle is in the cavity too. Otherwise it runs to
        // a corner of the new cell.
        const inCavity = marks[triangleOfEdge(halfedges[edge])] === this.mark;
        const hasCorner = this.placeCorner(2, inCavity ? triangles[previousEdge(halfedges[edge])] : place, to, from);
        // On a site or on the hull the new cell has no proper corners, and the method's limit is linear.
        if (!hasCorner) return this.linear(first);
        const swept = corners[2] * corners[1] - corners[3] * corners[0];
        let fromArea = swept;
        let toArea = 0;
        if (!inCavity) {
          // The new cell's edges pass half-way to each neighbour.
          fromArea +=
            ((points[2 * from] - points[2 * place]) * corners[3] -
              (points[2 * from + 1] - points[2 * place + 1]) * corners[2]) /
            2;
          toArea =
            ((points[2 * to + 1] - points[2 * place + 1]) * corners[2] -
              (points[2 * to] - points[2 * place]) * corners[3]) /
              2 -
            swept;
        }
        sum += fromArea * values[from] + toArea * values[to];
        total += fromArea + toArea;
      }
    }
    this.result[0] = sum / total;
  }

  /** Where Sibson's method falls back on the linear one, the count is three. */
  countNaturalNeighbors(): number {
    const first = this.locator.triangle();
    return first === -1 || !isInner(this.locator.mesh, first) ? 3 : this.findCavity(first) + 2;
  }

  /** Shepard's method over the `count` nearest sites, after leaving out the `skipped` nearest. */
  inverseDistance(count: number, power: number, skipped = 0): void {
    const {queue, marks, values} = this;
    const {points, place, mesh} = this.locator;
    const {triangles, halfedges, edgeOfSite, siteCount} = mesh;
    const mark = ++this.mark;
    const nearest = this.locator.nearestSite();
    queue.clear();
    queue.push(nearest, 0);
    marks[nearest] = mark;

    // The next nearest site is always a Delaunay neighbour of one that is nearer.
    let sum = 0;
    let total = 0;
    let least = 0;
    for (let rank = -skipped; rank < count && queue.length > 0; rank++) {
      const site = queue.pop()!;
      const squared = (points[2 * site] - points[2 * place]) ** 2 + (points[2 * site + 1] - points[2 * place + 1]) ** 2;
      if (rank === 0) least = squared;
      if (rank >= 0) {
        // Weights are taken relative to the nearest site's, so that they neither overflow nor divide by zero.
        const weight = rank === 0 ? 1 : power === 2 ? least / squared : (least / squared) ** (power / 2);
        sum += weight * values[site];
        total += weight;
      }
      let edge = edgeOfSite[site];
      do {
        const other = triangles[nextEdge(edge)];
        edge = halfedges[previousEdge(edge)];
        if (other >= siteCount || marks[other] === mark) continue;
        marks[other] = mark;
        queue.push(
          other,
          (points[2 * other] - points[2 * place]) ** 2 + (points[2 * other + 1] - points[2 * place + 1]) ** 2
        );
      } while (edge !== edgeOfSite[site]);
    }
    this.result[0] = sum / total;
  }

  /** Lists the triangles whose circles hold the place, by their first half-edges. Returns how many there are. */
  private findCavity(first: number): number {
    const {cavity, marks} = this;
    const {points, place, mesh} = this.locator;
    const {triangles, halfedges} = mesh;
    const mark = (marks[first / 3] = ++this.mark);
    let count = 1;
    cavity[0] = first;
    for (let i = 0; i < count; i++) {
      for (let edge = cavity[i]; edge < cavity[i] + 3; edge++) {
        const next = 3 * triangleOfEdge(halfedges[edge]);
        if (marks[next / 3] === mark || !isInner(mesh, next)) continue;
        if (inCircle(points, triangles[next], triangles[next + 1], triangles[next + 2], place) <= 0) continue;
        marks[next / 3] = mark;
        cavity[count++] = next;
      }
    }
    return count;
  }

  /** Writes the circumcenter of three points into `corners`. Returns false if they lie too nearly on a line. */
  private placeCorner(offset: number, a: number, b: number, c: number): boolean {
    const {points, place} = this.locator;
    const ux = points[2 * b] - points[2 * a];
    const uy = points[2 * b + 1] - points[2 * a + 1];
    const vx = points[2 * c] - points[2 * a];
    const vy = points[2 * c + 1] - points[2 * a + 1];
    const uSquared = ux * ux + uy * uy;
    const vSquared = vx * vx + vy * vy;
    const divisor = 2 * (ux * vy - uy * vx);
    this.corners[offset] = points[2 * a] - points[2 * place] + (vy * uSquared - uy * vSquared) / divisor;
    this.corners[offset + 1] = points[2 * a + 1] - points[2 * place + 1] + (ux * vSquared - vx * uSquared) / divisor;
    return Math.abs(divisor) > FLAT * (uSquared + vSquared);
  }

  /** If the place is on a site of the triangle, or on an edge between two, takes the value there. */
  private onEdge(first: number): boolean {
    const {points, place, mesh} = this.locator;
    for (let edge = first; edge < first + 3; edge++) {
      const from = mesh.triangles[edge];
      const to = mesh.triangles[nextEdge(edge)];
      if (points[2 * from] === points[2 * place] && points[2 * from + 1] === points[2 * place + 1]) {
        this.result[0] = this.values[from];
        return true;
      }
      if (Math.max(from, to) < mesh.siteCount && turn(points, from, to, place) === 0) return this.alongEdge(from, to);
    }
    return false;
  }

  /** A flat triangle's areas are only rounding error, so the place is taken to lie on one of the two shorter sides. */
  private alongFlatTriangle(first: number): void {
    const {points, mesh} = this.locator;
    const [a, b, c] = mesh.triangles.subarray(first, first + 3);
    const axis =
      Math.abs(points[2 * a] - points[2 * b]) + Math.abs(points[2 * a] - points[2 * c]) >
      Math.abs(points[2 * a + 1] - points[2 * b + 1]) + Math.abs(points[2 * a + 1] - points[2 * c + 1])
        ? 0
        : 1;
    const [low, middle, high] = [a, b, c].sort((p, q) => points[2 * p + axis] - points[2 * q + axis]);
    this.alongEdge(middle, points[2 * this.locator.place + axis] < points[2 * middle + axis] ? low : high);
  }

  private alongEdge(from: number, to: number): true {
    const {points, place} = this.locator;
    const dx = points[2 * to] - points[2 * from];
    const dy = points[2 * to + 1] - points[2 * from + 1];
    const along = (points[2 * place] - points[2 * from]) * dx + (points[2 * place + 1] - points[2 * from + 1]) * dy;
    const share = clamp(along / (dx * dx + dy * dy), 0, 1);
    this.result[0] = (1 - share) * this.values[from] + share * this.values[to];
    return true;
  }
}
