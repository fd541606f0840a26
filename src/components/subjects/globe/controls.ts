import type {Figure} from "../../kit/figure.js";
import {listCodec} from "../../kit/parameters/codecs.js";
import type {Control} from "../../kit/parameters/control.js";
import {clamp, wrap} from "../../models/plane.js";
import {buttonControl} from "../button-control.js";
import {type GlobeView, placeAt, pointsOn, projectionOf} from "./view.js";

/** A drag across the globe's radius turns it by this many degrees. */
const DEGREES_PER_UNIT = 70;

/**
 * Lets the reader turn the globe by dragging it. The figure must have ranges named "longitude", from -180 to 180, and
 * "latitude", from -90 to 90.
 *
 * ```js
 * turnByDragging(myFigure);
 * ```
 */
export function turnByDragging(figure: Figure): void {
  figure.onPan(() => {
    const [longitude, latitude] = ["longitude", "latitude"].map((name) => figure.parameters.getNumber(name).value);
    return ([right, up]) => {
      figure.set("longitude", Math.round(wrap(longitude - DEGREES_PER_UNIT * right, -180, 360)));
      figure.set("latitude", Math.round(clamp(latitude - DEGREES_PER_UNIT * up, -90, 90)));
    };
  });
}

const movesCodec = listCodec(
  {min: -180},
  (values) =>
    values.length % 3 === 0 &&
    values.every((value, i) => [Number.isInteger(value) && value >= 0, value <= 180, Math.abs(value) <= 90][i % 3]),
  "an index, a longitude and a latitude for each site"
);

/**
 * Declares the parameter "places", and gives a button that clears it. Its value lists the sites that the reader has
 * dragged, for {@link dragOnGlobe}.
 */
export function globeMoves(figure: Figure): Control<number[]> {
  const moves = figure.parameters.declare("places", [], movesCodec);
  return buttonControl(moves, {"Clear moves": () => moves.set([])});
}

/**
 * Lets the reader drag sites (longitude0, latitude0, …) that are shown in a view, and returns them with the moves so far.
 *
 * ```js
 * const moves = view(globeMoves(myFigure));
 * // In another cell:
 * const sites = dragOnGlobe(myFigure, spherePoints(20), moves, {longitude, latitude});
 * ```
 */
export function dragOnGlobe(figure: Figure, lonLat: ArrayLike<number>, moves: number[], view: GlobeView): Float64Array {
  const sites = Float64Array.from(lonLat);
  const moved = new Map<number, number[]>();
  for (let i = 0; i < moves.length; i += 3) moved.set(moves[i], moves.slice(i + 1, i + 3));
  for (const [site, place] of moved) if (2 * site < sites.length) sites.set(place, 2 * site);

  const map = projectionOf(view);
  figure.onDrag(pointsOn(map, sites), (site, [x, y]) => {
    const place = placeAt(map, x, y)?.map((angle) => Number(angle.toFixed(2)));
    if (place) figure.set("places", [...moved.set(site, place)].flat(2));
  });
  return sites;
}
