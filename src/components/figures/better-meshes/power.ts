// Weights to drag. Each site has a knob on its circle, and its weight is that circle's radius squared.
import {cellPicture, cellsOf} from "../../subjects/mesh/cells.js";
import type {Pen} from "../../draw/pen.js";
import type {Picture} from "../../draw/picture.js";
import {counted} from "../../draw/words.js";
import {squaredDistance} from "../../models/mesh/comparisons.js";
import {type DualMesh, buildMesh} from "../../models/mesh/mesh.js";
import {type Bounds, pointAt} from "../../models/plane.js";

/** The sites and then their knobs, from an x, a y and a radius for each; and which knob each site carries. */
export function withKnobs(circles: number[][]): {points: number[]; carries(index: number): number[]} {
  return {
    points: [...circles.flatMap(([x, y]) => [x, y]), ...circles.flatMap(([x, y, radius]) => [x + radius, y])],
    carries: (index) => (index < circles.length ? [index + circles.length] : [])
  };
}

interface Weighted {
  sites: Float64Array;
  knobs: Float64Array;
  weights: number[];
  mesh: DualMesh;
  /** How many sites have no cell, and how many are outside the one that they have. */
  lost: number;
  strays: number;
}

export function weigh(handles: Float64Array, bounds: Bounds): Weighted {
  const count = handles.length / 4;
  const [sites, knobs] = [handles.subarray(0, 2 * count), handles.subarray(2 * count)];
  const weights = Array.from({length: count}, (_, site) => squaredDistance(handles, site, site + count));
  const mesh = buildMesh(sites, {bounds, weights});
  const lost = weights.filter((_, site) => mesh.area(site) === 0).length;
  const strays = weights.filter((_, site) => mesh.area(site) > 0 && mesh.find(...pointAt(sites, site)) !== site).length;
  return {sites, knobs, weights, mesh, lost, strays};
}

export function powerPictures({sites, knobs, weights, mesh, lost, strays}: Weighted): Picture[] {
  const {bounds} = mesh;
  const circles = (pen: Pen): void =>
    weights.forEach((weight, site) => {
      pen.circle(...pointAt(sites, site), Math.sqrt(weight), {fill: "site", opacity: 0.08});
      pen.circle(...pointAt(sites, site), Math.sqrt(weight), {stroke: "site", opacity: 0.6});
    });
  const over = (pen: Pen): void => pen.dots(knobs, {fill: "paper", stroke: "site", width: 2, radius: 5});
  const note = `${counted(strays, "site")} outside their own cell, and ${lost} with no cell`;
  return [
    cellPicture(cellsOf(buildMesh(sites, {bounds})), {
      title: "Voronoi",
      corners: true,
      under: circles,
      over,
      note: "The circles make no difference"
    }),
    cellPicture(cellsOf(mesh), {title: "Power diagram", corners: true, under: circles, over, note})
  ];
}
