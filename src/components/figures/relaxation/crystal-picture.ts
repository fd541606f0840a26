import {edgeWidth, spacingOf} from "../../subjects/mesh/cells.js";
import type {Picture} from "../../draw/picture.js";
import {counted, percent} from "../../draw/words.js";
import {wrap} from "../../models/plane.js";
import {toPairs, windingOf} from "../../models/polygon.js";
import type {Crystal} from "./grains.js";
import {hexagonShare, sideTints} from "./snapshot.js";

export function crystalPicture(crystal: Crystal): Picture {
  const {title, bounds, points, polygons, sides, energies} = crystal;
  const tint = sideTints(sides, (site) => polygons[site]);
  const note = `${percent(hexagonShare(crystal), 0)} hexagons; energy ${energies.at(-1)!.toFixed(4)}`;
  const siteAt = (hover: {x: number; y: number} | null): number => {
    if (!hover) return -1;
    const [x, y] = [wrap(hover.x, bounds[0], bounds[2] - bounds[0]), wrap(hover.y, bounds[1], bounds[3] - bounds[1])];
    return polygons.findIndex((copies) => copies.some((cell) => windingOf(cell, x, y) !== 0));
  };
  return {
    title,
    bounds,
    summary: `${title}: ${counted(sides.length, "cell")}. ${note}.`,
    describe: (hover) =>
      siteAt(hover) === -1
        ? note
        : sides[siteAt(hover)]
          ? `A cell with ${sides[siteAt(hover)]} sides`
          : "A cell at the border",
    paint(pen, hover) {
      const spacing = spacingOf(pen, points);
      tint(pen);
      pen.polygons(polygons.flat(), {stroke: "cell", width: 0.7 * edgeWidth(spacing)});
      if (siteAt(hover) !== -1) pen.polygons(polygons[siteAt(hover)], {stroke: "ink", width: 2.5});
      // Where there is room, the number says what the colour does.
      if (spacing > 17)
        toPairs(points).forEach((site, i) => sides[i] > 0 && sides[i] !== 6 && pen.text(...site, String(sides[i])));
    }
  };
}
