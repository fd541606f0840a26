// Two runs that show why relaxation is fast: a step changes few edges, so the triangulation is repaired in place.
import type {Simulation} from "../../kit/work/simulation.js";
import {circumcenter} from "../../models/mesh/centers.js";
import {placeCorners} from "../../models/mesh/corners.js";
import {endsOf} from "../../models/mesh/graphs.js";
import {triangleOfEdge} from "../../models/mesh/halfedges.js";
import {buildMesh} from "../../models/mesh/mesh.js";
import {uniformPoints} from "../../models/mesh/sampling/uniform.js";
import type {Bounds} from "../../models/plane.js";
import {Relaxer} from "../../models/relax/relaxation.js";
import {segmentsOf} from "../../subjects/geometry.js";
import {cellCentroids} from "../../subjects/mesh/cells.js";

/** One frame of the job `mending`. */
export interface MendingFrame {
  /** The box that the cells fill. */
  bounds: Bounds;
  /** The sites, as flat points. */
  sites: Float64Array;
  /** All the edges of the triangles, as flat segments. */
  edges: Float64Array;
  /** The edges that the last step made. */
  newEdges: Float64Array;
  /** The fraction of the edges that were new, at each step from 1. */
  shares: number[];
}

/** Simulates Lloyd's method, and records which edges of the triangulation each step changes. */
export function mending(points: ArrayLike<number>, {bounds}: {bounds: Bounds}): Simulation<MendingFrame> {
  const run = new Relaxer(points, {bounds});
  const {fans, sites, siteCount} = run.diagram;
  const edgesNow = (): Map<string, number> =>
    new Map(
      [...fans.triangles.keys()]
        .filter((edge) => endsOf(fans, edge)[0] < endsOf(fans, edge)[1] && endsOf(fans, edge)[1] < siteCount)
        .map((edge) => [String(endsOf(fans, edge)), edge])
    );
  const segments = (edges: Iterable<number>): Float64Array => Float64Array.from(segmentsOf(fans, edges));
  let edges = edgesNow();
  let newEdges = [...edges.values()];
  const shares: number[] = [];
  return {
    step() {
      const before = edges;
      run.step();
      edges = edgesNow();
      newEdges = [...edges].filter(([ends]) => !before.has(ends)).map(([, edge]) => edge);
      shares.push(newEdges.length / edges.size);
    },
    read: () => ({bounds, sites: sites.slice(), edges: segments(edges.values()), newEdges: segments(newEdges), shares})
  };
}

/** One frame of the job `crowd`. It is in single precision, so that it is quick to send. */
export interface CrowdFrame {
  /** The box that the cells fill. */
  bounds: Bounds;
  /** The sites, as flat points. */
  sites: Float32Array;
  /** The edges between cells, as flat segments. */
  edges: Float32Array;
  /** The median time of the last nine steps in milliseconds, or null before the first. */
  stepTime: number | null;
  /** The time in milliseconds of one step that builds its mesh from scratch. */
  rebuildTime: number;
}

/**
 * Simulates Lloyd's method on `count` random sites within `bounds`, and times its steps. It suits very large counts.
 */
export function crowd({count, seed, bounds}: {count: number; seed: number; bounds: Bounds}): Simulation<CrowdFrame> {
  const points = uniformPoints(count, {bounds, seed});
  const timed = (action: () => unknown): number => {
    const began = performance.now();
    action();
    return performance.now() - began;
  };
  const rebuildTime = Math.min(...[0, 1].map(() => timed(() => cellCentroids(buildMesh(points, {bounds})))));
  const run = new Relaxer(points, {bounds});
  const {fans, sites} = run.diagram;
  const times: number[] = [];
  return {
    step: () => void times.push(timed(() => run.step())),
    read() {
      const {halfedges} = fans;
      const corners = placeCorners({...fans, weights: null, innerCount: 0}, circumcenter);
      const edges = new Float32Array(2 * halfedges.length);
      let end = 0;
      for (let edge = 0; edge < halfedges.length; edge++) {
        if (halfedges[edge] <= edge) continue;
        edges[end++] = corners[2 * triangleOfEdge(edge)];
        edges[end++] = corners[2 * triangleOfEdge(edge) + 1];
        edges[end++] = corners[2 * triangleOfEdge(halfedges[edge])];
        edges[end++] = corners[2 * triangleOfEdge(halfedges[edge]) + 1];
      }
      const recent = times.slice(-9).sort((a, b) => a - b);
      return {
        bounds,
        sites: Float32Array.from(sites),
        edges: edges.subarray(0, end),
        stepTime: recent[recent.length >> 1] ?? null,
        rebuildTime
      };
    }
  };
}
