import {speciesColor, speciesName} from "../../draw/palette.js";
import type {Picture} from "../../draw/picture.js";
import {counted} from "../../draw/numbers.js";
import {areaOf} from "../../models/plane.js";
import {meshOf} from "../../subjects/mesh/cells.js";
import type {Tissue} from "./jobs.js";

/**
 * Returns a picture of one frame, with each cell coloured by its particle's species.
 *
 * ```js
 * const frame = myFigure.play(jobs.tissue({count: 520, seed: 1}));
 * myFigure.draw(tissuePicture(frame));
 * ```
 */
export function tissuePicture({cells, kinds}: Tissue): Picture {
  const mesh = meshOf(cells);
  return {
    title: "",
    bounds: mesh.bounds,
    summary: `${counted(kinds.length, "cell")} of four colours, each around a particle, creeping past one another.`,
    pick: (x, y) => mesh.find(x, y),
    describe: (hover) =>
      hover && hover.item in kinds
        ? `Species ${speciesName(kinds[hover.item])}, with ${counted(mesh.neighbors(hover.item).length, "neighbour")}`
        : "",
    paint(pen, hover) {
      const bySpecies: Float64Array[][] = [];
      kinds.forEach((kind, site) => (bySpecies[kind] ??= []).push(mesh.polygon(site)));
      bySpecies.forEach((polygons, kind) => pen.polygons(polygons, {fill: speciesColor(kind), opacity: 0.6}));
      const spacing = Math.sqrt(areaOf(mesh.bounds) / kinds.length) * pen.viewport.scale;
      pen.segments(cells.edges, {stroke: "paper", width: Math.min(3, spacing / 18)});
      pen.dots(mesh.points, {fill: "ink", radius: Math.min(4, spacing / 16), opacity: 0.8});
      if (hover && hover.item in kinds) pen.polygon(mesh.polygon(hover.item), {stroke: "ink", width: 2.5});
    }
  };
}
