// Triangle t owns the half-edges 3t, 3t + 1 and 3t + 2, which run counter-clockwise around it. `triangles[edge]` is
// the site at which a half-edge starts, and `halfedges[edge]` is its twin in the triangle next door.

// These two avoid branches, which would often be mispredicted.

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
