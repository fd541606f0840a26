// The reader's outline, and sites within it.
import {type OutlineFile, readOutline} from "../../formats/outline.js";
import type {PointOptions} from "../../formats/points/read.js";
import {regionAlone, regionFor} from "../../formats/points/region.js";
import {type Source, bytesOf} from "../../kit/work/source.js";
import {Outline} from "../../models/mesh/outline.js";
import {scatterWithin} from "../../models/mesh/sampling/outline.js";
import {areaOf, padBounds} from "../../models/plane.js";
import type {ChosenSites} from "./jobs.js";

/** Reads an outline from any file that `readOutline` takes. */
export async function loadOutline(source: Source, options?: PointOptions): Promise<OutlineFile> {
  return readOutline(await bytesOf(source), source.name, options);
}

/**
 * Gives the sites with an `outline` on the same map, and with its `bounds`. Sites from a file stay where they are. In
 * place of generated ones, as many are scattered within the outline from `seed`.
 *
 * ```js
 * const inland = myFigure.work("inland", outlineJobs.inOutline(sites, ownOutline, {seed: 1}));
 * ```
 */
export async function inOutline(
  sites: ChosenSites,
  file: {rings: ArrayLike<number>[]; geographic: boolean; crs?: unknown},
  {seed = 1} = {}
): Promise<ChosenSites & {warnings: string[]}> {
  const shape = {...file, rings: file.rings.map((ring) => Float64Array.from(ring))};
  if (sites.source) {
    const region = await regionFor(sites, shape);
    // A few towns would be lost in the outline of a whole continent.
    const isLost = 100 * areaOf(sites.bounds) < areaOf(region.bounds) && sites.points.length > 4;
    return {...sites, ...region, home: isLost ? padBounds(sites.bounds, 0.5) : undefined};
  }
  const region = regionAlone(shape);
  const points = Float64Array.from(scatterWithin(Outline.from(region.outline), sites.points.length / 2, seed));
  return {points, ...region, crs: file.crs, warnings: []};
}
