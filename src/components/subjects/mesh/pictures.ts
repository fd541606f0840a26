import {type Sites, labelOf} from "../../formats/points/sites.js";
import type {Fault, Quality} from "../../models/mesh/quality.js";
import {type CellOptions, cellPicture, meshOf} from "./cells.js";
import type {Picture} from "../../draw/picture.js";
import {formatCount} from "../../draw/words.js";
import {faultMarks, faultNames} from "./faults.js";
import type {Dual} from "./survey.js";

export interface Layers extends Pick<CellOptions, "separate" | "over"> {
  triangles?: boolean;
  mark?: Fault | "none";
  /** Names the cells and frames the view. */
  sites?: Pick<Sites, "home" | "labels" | "projection">;
}

function headline({cornersOutside: {found, of}}: Quality): string {
  return of === 0 ? "" : `${formatCount(found.length)} of ${formatCount(of)} corners are outside their triangle`;
}

export function dualPicture(dual: Dual, {triangles, mark = "none", sites = {}, separate, over}: Layers = {}): Picture {
  const {title, cells, quality} = dual;
  const tally = mark === "none" ? null : quality[mark];
  return cellPicture(cells, {
    title,
    home: sites.home,
    triangles: triangles ? dual.triangles : null,
    corners: true,
    separate,
    over,
    under: tally ? faultMarks(meshOf(cells), mark as Fault, tally.found) : undefined,
    labelOf: (site) => labelOf(sites, site),
    // Away from the map's centre a square kilometre of it is less on the ground; downloads give true areas.
    areaUnit: sites.projection ? "km² on the map" : "",
    note: tally
      ? `${faultNames[mark as Fault]}: ${formatCount(tally.found.length)} of ${formatCount(tally.of)}`
      : headline(quality)
  });
}

export function dualPictures(duals: Dual[], layers?: Layers): Picture[] {
  return duals.map((dual) => dualPicture(dual, layers));
}
