// Triangle t owns the half-edges 3t, 3t + 1 and 3t + 2, which run counter-clockwise around it. `triangles[edge]` is
// the site at which a half-edge starts, and `halfedges[edge]` is its twin in the neighbouring triangle.

// `nextEdge` and `previousEdge` avoid branches, which would often be mispredicted.

export function nextEdge(edge: number): number {
  const isLast = ((edge >>> 0) % 3) >> 1;
  return edge + 1 - 3 * isLast;
}

export function previousEdge(edge: number): number {
  const isFirst = (((edge >>> 0) % 3) - 1) >>> 31;
  return edge - 1 + 3 * isFirst;
}

export function triangleOfEdge(edge: number): number {
  return (edge / 3) | 0;
}

/** One half of each edge that has a triangle on both sides. */
export function innerEdges(halfedges: Int32Array): number[] {
  return [...halfedges.keys()].filter((edge) => halfedges[edge] > edge);
}

/** Makes two half-edges each other's twin. The second may be -1, for none. */
export function link(halfedges: Int32Array, edge: number, twin: number): void {
  halfedges[edge] = twin;
  if (twin !== -1) halfedges[twin] = edge;
}

/**
 * Copies the triangles for whose first half-edge `keep` is true. A twin that is left behind becomes -1. `kept` gives the
 * old number of each half-edge.
 */
export function keepTriangles(
  mesh: {triangles: Int32Array; halfedges: Int32Array},
  keep: (first: number) => boolean
): {triangles: Int32Array; halfedges: Int32Array; kept: Int32Array} {
  const moved = new Int32Array(mesh.triangles.length).fill(-1);
  let count = 0;
  for (let first = 0; first < moved.length; first += 3) {
    if (keep(first)) for (let edge = first; edge < first + 3; edge++) moved[edge] = count++;
  }
  const [triangles, halfedges, kept] = [0, 1, 2].map(() => new Int32Array(count));
  for (let edge = 0; edge < moved.length; edge++) {
    if (moved[edge] === -1) continue;
    const twin = mesh.halfedges[edge];
    triangles[moved[edge]] = mesh.triangles[edge];
    halfedges[moved[edge]] = twin === -1 ? -1 : moved[twin];
    kept[moved[edge]] = edge;
  }
  return {triangles, halfedges, kept};
}

/** For each site, a half-edge that starts there; -1 if none does. */
export function edgesOfSites(triangles: Int32Array, siteCount: number): Int32Array {
  const edgeOfSite = new Int32Array(siteCount).fill(-1);
  for (let edge = 0; edge < triangles.length; edge++)
    if (triangles[edge] < siteCount) edgeOfSite[triangles[edge]] = edge;
  return edgeOfSite;
}
