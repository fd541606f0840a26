/** Polygons end to end, as arrays that can be sent to a worker. */
export interface Polygons {
  /** A point near each polygon, which is used as the centroid if the polygon is empty. */
  sites: Float64Array;
  corners: Float64Array;
  /** For each polygon, the index in `corners` at which it ends. */
  ends: Int32Array;
}

export function packPolygons(sites: Float64Array, outlines: ArrayLike<number>[]): Polygons {
  let total = 0;
  const ends = Int32Array.from(outlines, ({length}) => (total += length));
  const corners = new Float64Array(total);
  outlines.forEach((outline, i) => corners.set(outline, ends[i] - outline.length));
  return {sites, corners, ends};
}

/** Finds each polygon's centroid by splitting it into a fan of triangles about its site. */
export function centroidsOf({sites, corners, ends}: Polygons): Float64Array {
  const centroids = sites.slice();
  for (let site = 0, start = 0; site < ends.length; start = ends[site++]) {
    let [area, momentX, momentY] = [0, 0, 0];
    for (let to = start, from = ends[site] - 2; to < ends[site]; from = to, to += 2) {
      const fromX = corners[from] - sites[2 * site];
      const fromY = corners[from + 1] - sites[2 * site + 1];
      const toX = corners[to] - sites[2 * site];
      const toY = corners[to + 1] - sites[2 * site + 1];
      const cross = fromX * toY - toX * fromY;
      area += cross;
      momentX += cross * (fromX + toX);
      momentY += cross * (fromY + toY);
    }
    if (area === 0) continue;
    centroids[2 * site] += momentX / (3 * area);
    centroids[2 * site + 1] += momentY / (3 * area);
  }
  return centroids;
}
