import {edgeWidth, meshOf, spacingOf} from "../../subjects/mesh/cells.js";
import type {Picture} from "../../draw/picture.js";
import {percent, rounded} from "../../draw/words.js";
import {HEAD_START, type HeatMap} from "./heating.js";

const LEVELS = 16;

/** Each cell shaded by a value: orange at `full`, and blue at minus that. */
function shaded(map: HeatMap, values: Float64Array, full: number): Picture {
  const {title, cells, found, exact, error} = map;
  const mesh = meshOf(cells);
  const byLevel = new Map<number, Float64Array[]>();
  values.forEach((value, site) => {
    const level = Math.round(LEVELS * Math.max(-1, Math.min(1, value / full)));
    if (level !== 0)
      byLevel
        .set(level, byLevel.get(level) ?? [])
        .get(level)!
        .push(mesh.polygon(site));
  });
  const note = `Error ${percent(error, 2)}`;
  return {
    title,
    bounds: mesh.bounds,
    summary: `${title}: heat in ${mesh.siteCount} cells. ${note}.`,
    pick: (x, y) => mesh.find(x, y),
    describe: (hover) =>
      hover && hover.item in found
        ? `Here ${rounded(found[hover.item])}; exactly, ${rounded(exact[hover.item])}`
        : note,
    paint(pen, hover) {
      for (const [level, polygons] of byLevel)
        pen.polygons(polygons, {fill: level > 0 ? "fast" : "slow", opacity: Math.abs(level) / LEVELS});
      pen.segments(cells.edges, {stroke: "cell", width: 0.6 * edgeWidth(spacingOf(pen, mesh.points)), opacity: 0.4});
      if (hover && hover.item in found) pen.polygon(mesh.polygon(hover.item), {stroke: "ink", width: 2});
    }
  };
}

/** Full colour is an error of this share of the highest temperature. */
export const FULL_ERROR = 0.05;

export function errorPicture(map: HeatMap, peak = 1): Picture {
  return shaded(
    map,
    map.found.map((value, site) => value - map.exact[site]),
    FULL_ERROR * peak
  );
}

/** The temperatures or their errors, under the circles on which the exact spot is ¾, ½ and ¼ of its peak. */
export function spotPictures({maps, age}: {maps: HeatMap[]; age: number}, show: "temperature" | "error"): Picture[] {
  const peak = HEAD_START / age;
  return maps.map((map) => {
    const picture = show === "error" ? errorPicture(map, peak) : shaded(map, map.found, peak);
    return {
      ...picture,
      home: [0.12, 0.12, 0.88, 0.88],
      paint(pen, hover) {
        picture.paint(pen, hover);
        for (const share of [0.75, 0.5, 0.25])
          pen.circle(0.5, 0.5, Math.sqrt(-4 * age * Math.log(share)), {stroke: "ink", dashed: true});
      }
    };
  });
}
