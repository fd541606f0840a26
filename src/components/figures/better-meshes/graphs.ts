// Subgraphs of the Delaunay triangulation, with the reason why each edge is kept or dropped.
import type {Pen} from "../../draw/pen.js";
import type {Hover, Picture} from "../../draw/picture.js";
import {table} from "../../draw/table.js";
import {counted, formatCount, formatFixed} from "../../draw/numbers.js";
import {squaredDistance} from "../../models/mesh/comparisons.js";
import {GRAPHS, type Graph, endsOf, keptEdges, triangulateAll, witnessAgainst} from "../../models/mesh/graphs.js";
import {triangleOfEdge} from "../../models/mesh/halfedges.js";
import type {Triangulation} from "../../models/mesh/triangulation.js";
import {type Bounds, distanceToSegment, pointAt, selectPoints} from "../../models/plane.js";
import {toPairs} from "../../models/polygon.js";
import {edgeWidth, paintCircumcircle, pixelSpacing, siteRadius} from "../../subjects/mesh/pictures.js";
import {arc, closest, distanceBetween, segmentOf, segmentsOf, verticesOf} from "../../subjects/geometry.js";

/** A label for each graph that `proximityGraph` can build. Use it as the options of a choice. */
export const graphNames: Record<Graph, string> = {
  delaunay: "Delaunay",
  gabriel: "Gabriel",
  urquhart: "Urquhart",
  relative: "Relative neighbourhood",
  spanningTree: "Minimum spanning tree"
};

const REASONS: Record<Graph, [kept: string, dropped: string]> = {
  delaunay: ["an empty circle passes through its ends", ""],
  gabriel: ["the disc on it is empty", "a site lies in the disc on it"],
  urquhart: ["it is not the longest side of any triangle", "it is the longest side of a triangle"],
  relative: ["no site is nearer to both its ends", "a site is nearer to both its ends"],
  spanningTree: ["no path of shorter edges joins its ends", "a path of shorter edges joins its ends"]
};

/** The proximity graphs of one set of sites. */
interface Graphs {
  /** The Delaunay triangulation of the sites. */
  mesh: Triangulation;
  /** For each graph, a half-edge of the triangulation for each edge that it keeps. */
  edges: Record<Graph, number[]>;
}

/**
 * Triangulates flat points, and finds the edges that each proximity graph keeps.
 *
 * ```js
 * myFigure.draw(graphPicture(allGraphs(points), "gabriel", bounds));
 * ```
 */
export function allGraphs(points: ArrayLike<number>): Graphs {
  const mesh = triangulateAll(points);
  return {mesh, edges: Object.fromEntries(GRAPHS.map((graph) => [graph, keptEdges(mesh, graph)])) as Graphs["edges"]};
}

/**
 * Gives the same result as {@link allGraphs}, from the `pairs` of sites that `proximityGraph` returns for each graph.
 * A pair that is not a Delaunay edge is left out.
 */
export function onTriangles(points: ArrayLike<number>, pairs: Record<Graph, ArrayLike<number>>): Graphs {
  const mesh = triangulateAll(points);
  const edgeOf = new Map(keptEdges(mesh, "delaunay").map((edge) => [String(endsOf(mesh, edge).sort()), edge]));
  const edgesOf = (graph: Graph): number[] =>
    toPairs(pairs[graph]).flatMap((ends) => edgeOf.get(String(ends.sort())) ?? []);
  return {mesh, edges: Object.fromEntries(GRAPHS.map((graph) => [graph, edgesOf(graph)])) as Graphs["edges"]};
}

/** Returns a picture of one graph over the Delaunay triangles. Pointing at an edge shows why it is kept or dropped. */
export function graphPicture(graphs: Graphs, graph: Graph, bounds: Bounds): Picture {
  const {mesh, edges} = graphs;
  const sites = mesh.points.subarray(0, 2 * mesh.siteCount);
  const [all, kept] = [edges.delaunay, edges[graph]].map((list) => segmentsOf(mesh, list));
  const note = `${formatCount(edges[graph].length)} of ${counted(edges.delaunay.length, "Delaunay edge")}`;
  const edgeAt = (hover: Hover | null): number =>
    hover ? closest(edges.delaunay, (edge) => distanceToSegment(segmentOf(mesh, edge), hover.x, hover.y)) : -1;
  return {
    title: graphNames[graph],
    bounds,
    summary: `${graphNames[graph]}: ${note}.`,
    describe(hover) {
      const edge = edgeAt(hover);
      if (edge === -1) return note;
      return edges[graph].includes(edge) ? `Kept: ${REASONS[graph][0]}` : `Dropped: ${REASONS[graph][1]}`;
    },
    paint(pen, hover) {
      const [edge, spacing] = [edgeAt(hover), pixelSpacing(pen, sites)];
      if (edge !== -1) paintReason(pen, graphs, graph, edge);
      pen.segments(all, {stroke: "triangle", width: 0.5 * edgeWidth(spacing), opacity: 0.7});
      pen.segments(kept, {stroke: "cell", width: 1.4 * edgeWidth(spacing)});
      if (edge !== -1) {
        const isKept = edges[graph].includes(edge);
        pen.segments(segmentOf(mesh, edge), {
          stroke: isKept ? "ink" : "fault",
          width: isKept ? 4 : 2.5,
          dashed: !isKept
        });
      }
      pen.dots(sites, {fill: "site", radius: siteRadius(spacing)});
    }
  };
}

/** Paints the region that must be empty and any site in it, or the path of the tree that joins the edge's ends. */
function paintReason(pen: Pen, {mesh, edges}: Graphs, graph: Graph, edge: number): void {
  const [a, b] = endsOf(mesh, edge).map((site) => pointAt(mesh.points, site));
  const [length, bearing] = [distanceBetween(a, b), Math.atan2(b[1] - a[1], b[0] - a[0])];
  const highlight = {fill: "highlight", opacity: 0.5} as const;
  const triangles = [edge, mesh.halfedges[edge]].map(triangleOfEdge).filter((triangle) => triangle < mesh.innerCount);
  if (graph === "spanningTree") {
    const path = pathThrough(mesh, edges.spanningTree, ...endsOf(mesh, edge));
    return pen.line(selectPoints(mesh.points, path), {stroke: "highlight", width: 10});
  }
  if (graph === "delaunay" && triangles.length > 0) paintCircumcircle(pen, verticesOf(mesh, triangles[0]), highlight);
  if (graph === "gabriel") pen.circle((a[0] + b[0]) / 2, (a[1] + b[1]) / 2, length / 2, highlight);
  if (graph === "urquhart")
    pen.polygons(
      triangles.map((triangle) => verticesOf(mesh, triangle)),
      highlight
    );
  if (graph === "relative") {
    const third = Math.PI / 3;
    pen.polygon(
      [
        ...arc(a, length, bearing - third, bearing + third),
        ...arc(b, length, bearing + 2 * third, bearing + 4 * third)
      ],
      highlight
    );
  }
  const witness = witnessAgainst(mesh, edge, graph);
  if (witness !== -1) pen.dots(pointAt(mesh.points, witness), {stroke: "fault", width: 2, radius: 10});
}

/** Returns the sites along the path between two sites of a tree, by a breadth-first search. */
function pathThrough(mesh: Triangulation, tree: number[], from: number, to: number): number[] {
  const links = tree.map((edge) => endsOf(mesh, edge));
  const paths = new Map([[from, [from]]]);
  for (const [site, path] of paths) {
    for (const [a, b] of links) {
      const next = a === site ? b : b === site ? a : site;
      if (!paths.has(next)) paths.set(next, [...path, next]);
    }
  }
  return paths.get(to) ?? [];
}

/** Returns a table of each graph's edges and total length. The rows of the graphs in `shown` are highlighted. */
export function graphTable({mesh, edges}: Graphs, shown: Graph[]): HTMLElement {
  const lengthOf = (graph: Graph): number =>
    edges[graph].reduce((sum, edge) => sum + Math.sqrt(squaredDistance(mesh.points, ...endsOf(mesh, edge))), 0);
  return table(
    ["Graph", "Edges", "Edges at a site", "Total length (the tree is 1)"],
    GRAPHS.map((graph) => ({
      name: graphNames[graph],
      marked: shown.includes(graph),
      cells: [
        formatCount(edges[graph].length),
        formatFixed((2 * edges[graph].length) / mesh.siteCount, 1),
        formatFixed(lengthOf(graph) / (lengthOf("spanningTree") || 1), 2)
      ]
    }))
  );
}
