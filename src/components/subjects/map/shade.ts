import {DRY, type Land} from "../../models/map/land.js";
import type {Lattice} from "../../models/map/lattice.js";
import {rasterize, slopeOf} from "../../models/map/surface.js";
import {triangleOfEdge} from "../../models/mesh/halfedges.js";
import {type MapMark, sunlightOn} from "./marks.js";

/**
 * The fraction of a pixel's light that comes from its own triangle. The rest is blended from the triangles around it.
 */
const FLAT_SHADING = 0.45;
const [DEEPEST_SHADOW, BRIGHTEST_LIGHT] = [0.55, 0.4];
const [SHADOW, LIGHT] = [
  [24, 28, 62],
  [255, 250, 224]
];

/** Returns hill shading as a translucent image, `across` pixels wide, to lay over the map's colours. */
export function shadeMark({mesh}: Lattice, {heights, water}: Land, across: number): MapMark {
  const {triangles} = mesh;
  const heightAt = (edge: number): number => Math.max(0, heights[triangles[edge]]);
  const facets = new Float32Array(triangles.length / 3).map((_, triangle) =>
    sunlightOn(slopeOf(mesh, triangle, heightAt))
  );
  const [sums, counts] = [new Float32Array(heights.length), new Uint8Array(heights.length)];
  triangles.forEach((site, edge) => {
    sums[site] += facets[triangleOfEdge(edge)];
    counts[site]++;
  });
  const lights = rasterize(mesh, across, (edge) => {
    const site = triangles[edge];
    return water[site] === DRY
      ? FLAT_SHADING * facets[triangleOfEdge(edge)] + ((1 - FLAT_SHADING) * sums[site]) / counts[site]
      : 0;
  });
  const data = new Uint8ClampedArray(4 * lights.length);
  for (let pixel = 0; pixel < lights.length; pixel++) {
    const light = lights[pixel];
    if (light === 0) continue;
    const color = light > 0 ? LIGHT : SHADOW;
    data[4 * pixel] = color[0];
    data[4 * pixel + 1] = color[1];
    data[4 * pixel + 2] = color[2];
    data[4 * pixel + 3] = 255 * light * (light > 0 ? BRIGHTEST_LIGHT : -DEEPEST_SHADOW);
  }
  return {kind: "image", raster: {width: across, height: across, data}};
}
