import {InputError} from "../../models/input.js";
import {Overlay} from "../../models/mesh/overlay.js";
import {extentOf, pointAt} from "../../models/plane.js";
import {polygonArea, windingOf} from "../../models/polygon.js";
import type {OpenFile} from "../open.js";
import type {Table} from "../points/table.js";

/**
 * The region of a .poly file. Its segments cut the plane into faces. Triangle keeps every face that they enclose,
 * unless a hole's point lies in it.
 */
export function enclosed(points: Float64Array, {segments = [], holes = []}: Table, {name}: OpenFile): Float64Array[] {
  const bearing = (from: number, to: number): number =>
    Math.atan2(points[2 * to + 1] - points[2 * from + 1], points[2 * to] - points[2 * from]);
  const around = Array.from({length: points.length / 2}, () => new Set<number>());
  for (const [a, b] of segments)
    if (a !== b) {
      around[a].add(b);
      around[b].add(a);
    }
  const neighbors = around.map((others, vertex) => [...others].sort((a, b) => bearing(vertex, a) - bearing(vertex, b)));

  // Always taking the sharpest left turn walks counter-clockwise around a face, and clockwise around the outside.
  const walks: number[][] = [];
  around.forEach((unwalked, start) => {
    for (const second of unwalked) {
      const walk: number[] = [];
      for (let [from, to] = [start, second]; around[from].delete(to);) {
        walk.push(...pointAt(points, from));
        [from, to] = [to, neighbors[to].at(neighbors[to].indexOf(from) - 1)!];
      }
      walks.push(walk);
    }
  });
  const faces = walks.filter((walk) => polygonArea(walk) > 0).sort((a, b) => polygonArea(a) - polygonArea(b));
  if (faces.length === 0) throw new InputError(`${name} holds no outline: its segments do not close`);
  const faceAt = ([x, y]: number[], least = 0): number[] | undefined =>
    faces.find((face) => polygonArea(face) > least && windingOf(face, x, y) > 0);
  const emptied = new Set(holes.map((hole) => faceAt(hole)));
  // The outside of a group of segments is cut from the face around it, so that an island in a hole stays.
  const islands = walks
    .filter((walk) => polygonArea(walk) < 0)
    .filter((walk) => {
      const host = faceAt(walk, -1.000001 * polygonArea(walk));
      return host && !emptied.has(host);
    });
  return new Overlay(extentOf(points)).union([...faces.filter((face) => !emptied.has(face)), ...islands]);
}
