// Fortune's sweep (1987), written to be watched. The beach line is a plain list, where a fast version has a tree.
import {orient2d} from "robust-predicates";
import {type Point, pointAt} from "../plane.js";
import {circumcenter} from "./centers.js";

/** Where two arcs meet. As the line moves, it traces the Voronoi edge between their sites. */
interface Breakpoint {
  left: number;
  right: number;
  from: Point;
}

/** A circle through the sites of three arcs in a row. When the line reaches its bottom, the middle arc vanishes. */
interface CircleEvent {
  center: Point;
  radius: number;
  sites: [number, number, number];
  /** The first of the two breakpoints that will meet. */
  index: number;
}

export interface Sweep {
  /** From left to right. */
  arcs: {site: number; from: number; to: number}[];
  breakpoints: Point[];
  /** The Voronoi edges so far, as flat segments. */
  edges: number[];
  /** The circle events that have happened: one for each corner, and so for each Delaunay triangle. */
  closed: CircleEvent[];
  pending: CircleEvent[];
}

/** The height of the arc of places that are as far from a site as from the line below it. */
export function arcHeight([siteX, siteY]: Point, line: number, x: number): number {
  return (x - siteX) ** 2 / (2 * (siteY - line)) + (siteY + line) / 2;
}

/** The state when a line that started above all the sites has come down to this height. `top` is where edges end. */
export function sweepTo(points: ArrayLike<number>, line: number, top: number): Sweep {
  const at = (site: number): Point => pointAt(points, site);
  const waiting = Array.from({length: points.length / 2}, (_, site) => site)
    .filter((site) => at(site)[1] > line)
    .sort((a, b) => at(b)[1] - at(a)[1] || at(a)[0] - at(b)[0])
    .filter((site, i, all) => i === 0 || String(at(site)) !== String(at(all[i - 1])));
  const first = waiting.shift();
  const beach: Breakpoint[] = [];
  const edges: number[] = [];
  const closed: CircleEvent[] = [];
  const arcAfter = (index: number): number => beach[index]?.right ?? first!;
  const place = ({left, right}: Breakpoint, height: number): Point => breakpointBetween(at(left), at(right), height);
  const circles = (): CircleEvent[] => beach.slice(1).flatMap((_, index) => circleEvent(points, beach, index) ?? []);
  const bottomOf = ({center, radius}: CircleEvent): number => center[1] - radius;

  const addArc = (site: number): void => {
    const [x, y] = at(site);
    // Until the line leaves the highest sites, there is no arc above a new one: they stand side by side.
    if (y === at(first!)[1]) {
      const left = arcAfter(beach.length - 1);
      return void beach.push({left, right: site, from: [(at(left)[0] + x) / 2, top]});
    }
    let index = 0;
    while (index < beach.length && place(beach[index], y)[0] < x) index++;
    const above = beach[index]?.left ?? arcAfter(index - 1);
    const from: Point = [x, arcHeight(at(above), y, x)];
    beach.splice(index, 0, {left: above, right: site, from}, {left: site, right: above, from});
  };

  const removeArc = (event: CircleEvent): void => {
    const {center, sites, index} = event;
    for (const {from} of beach.splice(index, 2, {left: sites[0], right: sites[2], from: center}))
      edges.push(...from, ...center);
    closed.push(event);
  };

  for (;;) {
    const [circle] = circles().sort((a, b) => bottomOf(b) - bottomOf(a));
    const nextSite = waiting.length > 0 ? at(waiting[0])[1] : line;
    if (circle && bottomOf(circle) >= nextSite) removeArc(circle);
    else if (waiting.length > 0) addArc(waiting.shift()!);
    else break;
  }

  const breakpoints = beach.map((breakpoint) => place(breakpoint, line));
  beach.forEach(({from}, index) => edges.push(...from, ...breakpoints[index]));
  const arcs = (first === undefined ? [] : [beach[0]?.left ?? first, ...beach.map(({right}) => right)]).map(
    (site, index) => ({site, from: breakpoints[index - 1]?.[0] ?? -Infinity, to: breakpoints[index]?.[0] ?? Infinity})
  );
  return {arcs, breakpoints, edges, closed, pending: circles()};
}

/** Two breakpoints close in on each other only if their three sites turn clockwise. */
function circleEvent(points: ArrayLike<number>, beach: Breakpoint[], index: number): CircleEvent | null {
  const sites: CircleEvent["sites"] = [beach[index].left, beach[index].right, beach[index + 1].right];
  const [a, b, c] = sites.map((site) => pointAt(points, site));
  if (orient2d(...a, ...b, ...c) <= 0) return null;
  const center = circumcenter(...b, ...c, ...a);
  return {center, radius: Math.hypot(center[0] - b[0], center[1] - b[1]), sites, index};
}

/** Where the arc of `left` gives way to that of `right`. */
function breakpointBetween(left: Point, right: Point, line: number): Point {
  const [leftHeight, rightHeight] = [left[1] - line, right[1] - line];
  const [dx, dy] = [right[0] - left[0], right[1] - left[1]];
  const root = Math.sqrt(leftHeight * rightHeight) * Math.hypot(dx, dy);
  // These are two formulas for the same root of a quadratic. Each is accurate where the other loses precision.
  const offset =
    dx > 0 ? (leftHeight * (dx * dx + rightHeight * dy)) / (leftHeight * dx + root) : (root - leftHeight * dx) / dy;
  const x = left[0] + (leftHeight === 0 ? 0 : offset);
  return [x, arcHeight(leftHeight > rightHeight ? left : right, line, x)];
}
