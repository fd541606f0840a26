import {meshOf} from "../../subjects/mesh/cells.js";
import {dualPicture} from "../../subjects/mesh/pictures.js";
import type {Picture} from "../../draw/picture.js";
import type {Row} from "../../draw/table.js";
import {pointAt} from "../../models/plane.js";
import type {Tuned} from "./tuned.js";

/** The cells before packing, with an arrow to where each site must go, beside the circles in their cells. */
export function packingPictures([before, after]: Tuned[], {triangles}: {triangles: boolean}): Picture[] {
  const [from, to] = [before, after].map(({cells}) => meshOf(cells));
  const weights = to.parts.triangulation.weights!;
  const packed = dualPicture(after, {triangles});
  return [
    dualPicture(before, {
      triangles,
      over(pen, spacing) {
        for (const site of spacing > 12 ? from.tour : [])
          pen.arrow(...pointAt(from.points, site), ...pointAt(to.points, site), {stroke: "site"});
      }
    }),
    {
      ...packed,
      paint(pen, hover) {
        for (const site of to.tour)
          pen.circle(...pointAt(to.points, site), Math.sqrt(weights[site]), {fill: "site", opacity: 0.16});
        packed.paint(pen, hover);
      }
    }
  ];
}

/** The rows of a scorecard that say what each dual costs. */
export function costRows(duals: Tuned[]): Row[] {
  return [
    {name: "Sites moved (spacings)", cells: duals.map(({moved}) => moved.toFixed(2))},
    {
      name: "Time on this device",
      cells: duals.map(({milliseconds}) => `${milliseconds.toFixed(milliseconds < 10 ? 1 : 0)} ms`)
    }
  ];
}
