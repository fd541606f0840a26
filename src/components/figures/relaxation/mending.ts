// Why it is fast: how little of the triangulation a step changes.
import {edgeWidth, siteRadius, spacingOf} from "../../subjects/mesh/cells.js";
import type {Picture} from "../../draw/picture.js";
import {segmentOf} from "../../subjects/mesh/shapes.js";
import {counted, percent} from "../../draw/words.js";
import type {Simulation} from "../../kit/work/simulation.js";
import {endsOf} from "../../models/mesh/graphs.js";
import type {Bounds} from "../../models/plane.js";
import {Relaxer} from "../../models/relax/relaxation.js";

export interface MendingFrame {
  bounds: Bounds;
  sites: Float64Array;
  /** The triangles' edges as segments: all of them, and those that the last step made. */
  edges: Float64Array;
  fresh: Float64Array;
  /** The share of the edges that were new, at each step from the first. */
  shares: number[];
}

export function mending(points: ArrayLike<number>, {bounds}: {bounds: Bounds}): Simulation<MendingFrame> {
  const run = new Relaxer(points, {bounds});
  const {fans, sites, siteCount} = run.diagram;
  const edgesNow = (): Map<string, number> =>
    new Map(
      [...fans.triangles.keys()]
        .filter((edge) => endsOf(fans, edge)[0] < endsOf(fans, edge)[1] && endsOf(fans, edge)[1] < siteCount)
        .map((edge) => [String(endsOf(fans, edge)), edge])
    );
  const segments = (edges: Iterable<number>): Float64Array =>
    Float64Array.from([...edges].flatMap((edge) => segmentOf(fans, edge)));
  let edges = edgesNow();
  let fresh = [...edges.values()];
  const shares: number[] = [];
  return {
    step() {
      const before = edges;
      run.step();
      edges = edgesNow();
      fresh = [...edges].filter(([ends]) => !before.has(ends)).map(([, edge]) => edge);
      shares.push(fresh.length / edges.size);
    },
    read: () => ({bounds, sites: sites.slice(), edges: segments(edges.values()), fresh: segments(fresh), shares})
  };
}

export function mendingPictures({bounds, sites, edges, fresh}: MendingFrame): Picture[] {
  return Object.entries({Rebuilding: edges, Mending: fresh}).map(([title, made]) => {
    const note = `Makes ${counted(made.length / 4, "edge")}, ${percent(made.length / edges.length)} of them all`;
    return {
      title,
      bounds,
      summary: `${title} the triangles after a step. ${note}.`,
      describe: () => note,
      paint(pen) {
        const spacing = spacingOf(pen, sites);
        pen.segments(edges, {stroke: "triangle", width: edgeWidth(spacing)});
        pen.segments(made, {stroke: "fault", width: (made === edges ? 1.5 : 4) * edgeWidth(spacing)});
        pen.dots(sites, {fill: "site", radius: siteRadius(spacing)});
      }
    };
  });
}
