import {geoDistance, geoRotation} from "d3-geo";
import fc from "fast-check";
import {spherePoints} from "../../../src/components/models/mesh/index.js";
import {pairs, range} from "../../support.js";

export const PLACES = pairs(spherePoints(60, {seed: 99}));
export const grid = (west, east, south, north, step) =>
  range(1 + Math.round((east - west) / step)).flatMap((i) =>
    range(1 + Math.round((north - south) / step)).map((j) => [west + i * step, south + j * step])
  );

/** How much farther a place is from one site than from its nearest, in radians. */
export const detour = (sites, site, place) =>
  geoDistance(sites[site], place) - Math.min(...sites.map((each) => geoDistance(each, place)));

const whole = (min, max) => fc.integer({min, max});
const list = (item) => fc.array(item, {minLength: 1, maxLength: 30, size: "max"});
const turned = (sites) =>
  fc.tuple(sites, whole(0, 359), whole(-90, 90)).map(([all, ...angles]) => all.map(geoRotation(angles)));
const steps = list(fc.tuple(whole(-9, 9), whole(-9, 9)));

/** Sites of the kinds that break meshes on the sphere, and random ones. */
export const sphereSites = fc.oneof(
  fc.tuple(whole(1, 40), whole(0, 1e9)).map(([count, seed]) => pairs(spherePoints(count, {seed}))),
  list(fc.tuple(whole(-8, 8), whole(-2, 2)).map((place) => place.map((value) => 45 * value))),
  fc
    .tuple(list(whole(0, 35)), fc.constantFrom(0, 35, -89.999))
    .map(([all, latitude]) => all.map((step) => [10 * step, latitude])),
  turned(list(whole(0, 35).map((step) => [10 * step, 0]))),
  list(whole(-9, 9).map((step) => [20, 47 + 1e-5 * step])),
  turned(
    fc.tuple(steps, whole(0, 7)).map(([all, power]) => all.map((place) => place.map((value) => value * 10 ** -power)))
  ),
  list(
    fc
      .tuple(whole(0, 2), whole(0, 1), whole(-2, 2), whole(-2, 2))
      .map(([x, y, dx, dy]) => [100 * x + 1e-9 * dx, 50 * y + 1e-9 * dy])
  )
);
