// Linear theory has no wake, so one is added by hand: the wind is slowed wherever the land upwind casts a shadow.
import {type Point, clamp} from "../../plane.js";
import {REFERENCE_HEIGHT} from "../field.js";
import {type Layout, bilinear, cellSizeOf} from "../layout.js";
import {type Terrain, heightAt, heightRange} from "../terrain.js";

/** The book's only two fitted constants. Both were chosen on run TU03-A at Askervein. */
export const SHELTER = {
  /** The angle at which a shadow's edge descends, in degrees. */
  angle: 8,
  /** The depth of shadow that halves the wind, in metres. */
  depth: 20
};

/** The fraction of the wind that is left at a height above the ground, where the shadow is `shadow` metres deep. */
export function shelterFactor(shadow: number, aboveGround: number): number {
  if (shadow <= 0) return 1;
  const fading = Math.exp(-((Math.max(0, aboveGround - REFERENCE_HEIGHT) / shadow) ** 2));
  return 1 / (1 + (fading * shadow) / SHELTER.depth);
}

/** Land beyond the bounds shelters too, but is followed for no more than this many times their length. */
const FARTHEST = 2;
const STEPS_PER_CELL = 1.5;

/** How deep in shadow the ground is at any place. It is found along lines that run with the wind, one pass each. */
export function shadowsOf(terrain: Terrain, layout: Layout, [east, north]: Point): (x: number, y: number) => number {
  const [x0, y0, x1, y1] = layout.bounds;
  const fall = Math.tan((SHELTER.angle * Math.PI) / 180);
  const step = Math.max(...cellSizeOf(layout)) / STEPS_PER_CELL;
  const length = Math.abs(east) * (x1 - x0) + Math.abs(north) * (y1 - y0);
  const breadth = Math.abs(north) * (x1 - x0) + Math.abs(east) * (y1 - y0);
  const [lowest, highest] = heightRange(terrain);
  const lead = Math.ceil(Math.min((highest - lowest) / fall, FARTHEST * length) / step);
  const [stations, lines] = [length, breadth].map((size) => 2 * Math.ceil(size / step / 2) + 1);
  const [middleX, middleY] = [(x0 + x1) / 2, (y0 + y1) / 2];

  const shadows = new Float32Array(stations * lines);
  for (let line = 0; line < lines; line++) {
    const aside = (line - (lines - 1) / 2) * step;
    let edge = -Infinity;
    for (let station = -lead; station < stations; station++) {
      const ahead = (station - (stations - 1) / 2) * step;
      const ground = heightAt(terrain, middleX + ahead * east - aside * north, middleY + ahead * north + aside * east);
      edge = Math.max(ground, edge - fall * step);
      if (station >= 0) shadows[line * stations + station] = edge - ground;
    }
  }

  return (x, y) => {
    const right = (clamp(x, x0, x1) - middleX) / step;
    const up = (clamp(y, y0, y1) - middleY) / step;
    const station = right * east + up * north + (stations - 1) / 2;
    return bilinear(shadows, stations, lines, station, up * east - right * north + (lines - 1) / 2);
  };
}
