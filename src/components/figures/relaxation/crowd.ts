import {edgeWidth, siteRadius, spacingOf} from "../../subjects/mesh/cells.js";
import type {Picture} from "../../draw/picture.js";
import {closeUpOf} from "../../subjects/mesh/sites.js";
import {counted, formatCount} from "../../draw/words.js";
import type {Simulation} from "../../kit/work/simulation.js";
import {circumcenter} from "../../models/mesh/centers.js";
import {placeCorners} from "../../models/mesh/corners.js";
import {triangleOfEdge} from "../../models/mesh/halfedges.js";
import {buildMesh} from "../../models/mesh/mesh.js";
import {uniformPoints} from "../../models/mesh/sampling/uniform.js";
import type {Bounds} from "../../models/plane.js";
import {Relaxer} from "../../models/relax/relaxation.js";
import {cellCentroids} from "./runs.js";

export interface CrowdFrame {
  bounds: Bounds;
  sites: Float32Array;
  edges: Float32Array;
  /** In milliseconds: the last few steps, and one step made by building a mesh afresh. */
  stepTime: number | null;
  rebuildTime: number;
}

/** A large run. Its frames are only lines, in single precision, to keep them quick to send. */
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

export function crowdPicture({bounds, sites, edges, stepTime, rebuildTime}: CrowdFrame): Picture {
  const rebuild = `rebuilding takes ${formatCount(Math.round(rebuildTime))} ms`;
  const note =
    stepTime === null
      ? `On this device, ${rebuild}`
      : `On this device a step takes ${stepTime.toFixed(1)} ms; ${rebuild}`;
  return {
    title: "",
    bounds,
    home: closeUpOf(sites.length / 2, 12_000),
    summary: `${counted(sites.length / 2, "cell")}, relaxing.`,
    describe: () => note,
    paint(pen) {
      const spacing = spacingOf(pen, sites);
      pen.segments(edges, {stroke: "cell", width: 1.3 * edgeWidth(spacing)});
      if (spacing > 9) pen.dots(sites, {fill: "site", radius: siteRadius(spacing)});
    }
  };
}
