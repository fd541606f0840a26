// Linear theory has no wake, so one is added by hand: the wind is slowed wherever the land upwind casts a shadow.
import {type Point, clamp} from "../../plane.js";
import {REFERENCE_HEIGHT} from "../field.js";
import {type Layout, bilinear, cellSizeOf} from "../layout.js";
import {type Terrain, heightAt, heightRange} from "../terrain.js";

/**
 * These are all fitted: the first two to run TU03-A at Askervein, and the third to that, Bolund and Big Southern Butte.
 */
export const SHELTER = {
  /** The angle at which a shadow's edge descends, in degrees. */
  angle: 8,
  /** The depth of shadow that halves the wind, in metres. */
  depth: 20,
  /** Further than this from the crest, in metres, faster air mixes down and the shelter weakens. */
  recovery: 300
};

/** How deep in shadow the ground is, in metres, and the shadow's strength, which falls from 1 far behind the crest. */
export type Shadow = [depth: number, strength: number];

/** The fraction of the wind that is left at a height above the ground, where the shadow is `depth` metres deep. */
export function shelterFactor(depth: number, aboveGround: number, strength = 1): number {
  if (depth <= 0) return 1;
  const fading = Math.exp(-((Math.max(0, aboveGround - REFERENCE_HEIGHT) / depth) ** 2));
  return 1 / (1 + (strength * fading * depth) / SHELTER.depth);
}

/** Land beyond the bounds shelters too, but is followed for no more than this many times their length. */
const FARTHEST = 2;
const STEPS_PER_CELL = 1.5;

/** The shadow at any place. It is found along lines that run with the wind, one pass each. */
export function shadowsOf(terrain: Terrain, layout: Layout, [east, north]: Point): (x: number, y: number) => Shadow {
  const [x0, y0, x1, y1] = layout.bounds;
  const fall = Math.tan((SHELTER.angle * Math.PI) / 180);
  const step = Math.max(...cellSizeOf(layout)) / STEPS_PER_CELL;
  const length = Math.abs(east) * (x1 - x0) + Math.abs(north) * (y1 - y0);
  const breadth = Math.abs(north) * (x1 - x0) + Math.abs(east) * (y1 - y0);
  const [lowest, highest] = heightRange(terrain);
  const lead = Math.ceil(Math.min((highest - lowest) / fall, FARTHEST * length) / step);
  const [stations, lines] = [length, breadth].map((size) => 2 * Math.ceil(size / step / 2) + 1);
  const [middleX, middleY] = [(x0 + x1) / 2, (y0 + y1) / 2];

  const [depths, strengths] = [new Float32Array(stations * lines), new Float32Array(stations * lines)];
  for (let line = 0; line < lines; line++) {
    const aside = (line - (lines - 1) / 2) * step;
    let [edge, fromCrest] = [-Infinity, 0];
    for (let station = -lead; station < stations; station++) {
      const ahead = (station - (stations - 1) / 2) * step;
      const ground = heightAt(terrain, middleX + ahead * east - aside * north, middleY + ahead * north + aside * east);
      edge = Math.max(ground, edge - fall * step);
      fromCrest = edge > ground ? fromCrest + step : 0;
      if (station < 0) continue;
      depths[line * stations + station] = edge - ground;
      strengths[line * stations + station] = Math.min(1, (SHELTER.recovery / fromCrest) ** 2);
    }
  }

  return (x, y) => {
    const right = (clamp(x, x0, x1) - middleX) / step;
    const up = (clamp(y, y0, y1) - middleY) / step;
    const station = right * east + up * north + (stations - 1) / 2;
    const line = up * east - right * north + (lines - 1) / 2;
    return [bilinear(depths, stations, lines, station, line), bilinear(strengths, stations, lines, station, line)];
  };
}
