// What a spectrum measures: first one wave, then all of them.
import type {Raster} from "../../draw/pen.js";
import type {Picture} from "../../draw/picture.js";
import {SQUARE, samplingNames} from "../../subjects/mesh/sites.js";
import {counted} from "../../draw/words.js";
import {type Point, clamp, contains} from "../../models/plane.js";
import {keepLeft, rectangle, toPairs} from "../../models/polygon.js";
import type {AverageSpectrum} from "./jobs.js";

const SIDE = SQUARE[2];

export interface Wave {
  across: number;
  up: number;
}

export function arrowsOf(points: Float64Array, {across, up}: Wave): Point[] {
  const phases = toPairs(points).map(([x, y]) => (2 * Math.PI * (across * x + up * y)) / SIDE);
  return phases.map((phase) => [Math.cos(phase), Math.sin(phase)]);
}

export function powerOf(arrows: Point[]): number {
  const [x, y] = arrows.reduce(([sumX, sumY], [dx, dy]) => [sumX + dx, sumY + dy]);
  return (x * x + y * y) / arrows.length;
}

/** The points under a wave, each with an arrow that shows where in the wave it lies; and those arrows, tip to tail. */
export function wavePictures(points: Float64Array, {across, up}: Wave): {pictures: Picture[]; power: number} {
  const sites = toPairs(points);
  const arrows = arrowsOf(points, {across, up});
  const typical = Math.sqrt(sites.length);
  const steps = [0, 0];
  for (const [dx, dy] of arrows) steps.push(steps.at(-2)! + dx, steps.at(-1)! + dy);
  const stride = SIDE / Math.max(3.6 * typical, 2.1 * Math.max(...steps.map(Math.abs)));
  const walk = steps.map((offset) => SIDE / 2 + stride * offset);
  const end = walk.slice(-2) as Point;
  const power = powerOf(arrows);
  const length = Math.sqrt(power * sites.length);

  const atPhase = (turns: number): Point =>
    [across, up].map((waves) => (SIDE * turns * waves) / (across ** 2 + up ** 2)) as Point;
  const crests = Array.from({length: across + up + 1}, (_, crest) =>
    keepLeft(keepLeft(rectangle(SQUARE), atPhase(crest - 0.25), [up, -across]), atPhase(crest + 0.25), [-up, across])
  );
  const note = `The sum is ${length.toFixed(1)} long, so the power is ${power.toFixed(2)}`;
  const pictures: Picture[] = [
    {
      title: "An arrow for each point",
      bounds: SQUARE,
      summary: `${counted(sites.length, "point")} under stripes, ${across} across and ${up} up.`,
      describe: () => "Arrows point right on a crest, and left in a trough",
      paint(pen) {
        pen.polygons(crests, {fill: "rule", opacity: 0.7});
        const size = (0.45 * SIDE) / typical;
        sites.forEach(([x, y], i) =>
          pen.arrow(x, y, x + size * arrows[i][0], y + size * arrows[i][1], {stroke: "cell"})
        );
        pen.dots(points, {fill: "site", radius: 3});
      }
    },
    {
      title: "The arrows, tip to tail",
      bounds: SQUARE,
      fixed: true,
      summary: `${note}.`,
      describe: () => note,
      paint(pen) {
        pen.circle(SIDE / 2, SIDE / 2, typical * stride, {stroke: "muted", dashed: true});
        pen.text(SIDE / 2, SIDE / 2 + typical * stride, "Power 1", {dy: -10, fill: "muted"});
        pen.line(walk, {stroke: "cell", opacity: 0.6});
        pen.arrow(SIDE / 2, SIDE / 2, ...end, {stroke: "fault", width: 3});
        pen.dots([SIDE / 2, SIDE / 2], {fill: "fault", radius: 4});
      }
    }
  ];
  return {pictures, power};
}

/** Power 0 is black, 1 is mid grey, and this much is white. */
const BRIGHTEST = 2.2;

export function spectrumPicture({method, reach, power, longWaves}: AverageSpectrum): Picture {
  const side = 2 * reach + 1;
  const raster: Raster = {width: side, height: side, data: new Uint8ClampedArray(4 * power.length).fill(255)};
  power.forEach((value, at) => {
    const pixel = 4 * ((side - 1 - Math.floor(at / side)) * side + (at % side));
    raster.data.fill((255 * value) / BRIGHTEST, pixel, pixel + 3);
  });
  const note = `Long waves have a power of ${longWaves.toFixed(2)}`;
  return {
    title: samplingNames[method],
    bounds: SQUARE,
    summary: `The power spectrum of ${samplingNames[method].toLowerCase()} points. ${note}.`,
    describe(hover) {
      if (!hover || !contains(SQUARE, hover.x, hover.y)) return note;
      const [column, row] = [hover.x, hover.y].map((value) => clamp(Math.floor((value / SIDE) * side), 0, side - 1));
      return `${column - reach} waves across and ${row - reach} up: power ${power[row * side + column].toFixed(2)}`;
    },
    paint(pen, hover) {
      pen.image(raster, SQUARE);
      if (hover) pen.dots([hover.x, hover.y], {stroke: "highlight", width: 2, radius: 6});
    }
  };
}
