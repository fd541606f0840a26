// Side views of the wind over the ridge and the coast.
import type {Color} from "../../draw/palette.js";
import type {Pen} from "../../draw/pen.js";
import type {Picture} from "../../draw/picture.js";
import {formatCount, formatFixed} from "../../draw/numbers.js";
import type {Figure} from "../../kit/figure.js";
import {clamp} from "../../models/plane.js";
import {minAndMax} from "../../models/statistics.js";
import {gustShading} from "../../subjects/wind/paint.js";
import {type Layer, sectionPicture} from "../../subjects/wind/section-picture.js";
import {groundIn} from "../../subjects/wind/section.js";
import {type Cover, EXAGGERATION, SPEED, STAGGER, coverNames} from "./scenarios.js";
import type {SideView} from "./sides.js";

/** Tracers move this many times as fast as the real wind. */
const SPEED_UP = 15;
/** The time from one tracer to the next on a streamline, in seconds of the real wind. */
const RELEASE_INTERVAL = 18;
const STEPS_PER_SECOND = 60;
const COVER_COLORS: Record<Cover, Color> = {sea: "lake", grass: "grassland", hedges: "woodland", forest: "rainforest"};

/** Dots that ride along the streamlines. They are released at even times, so they crowd where the air is slow. */
function paintTracers(pen: Pen, {section, times}: SideView, step: number): void {
  const dots: number[] = [];
  for (const [index, line] of section.streamlines.entries()) {
    const now = (SPEED_UP * step) / STEPS_PER_SECOND + STAGGER * index * RELEASE_INTERVAL;
    for (let point = 1, at = 2; at < line.length; point++, at += 2) {
      const [start, end] = [times[index][point - 1], times[index][point]];
      // This is how far along the piece the first tracer past its start is. From 1 up, the piece has no tracer.
      const share = (now + RELEASE_INTERVAL * Math.ceil((start - now) / RELEASE_INTERVAL) - start) / (end - start);
      if (!(share < 1)) continue;
      dots.push(line[at - 2] + share * (line[at] - line[at - 2]), line[at - 1] + share * (line[at + 1] - line[at - 1]));
    }
  }
  pen.dots(dots, {fill: "ink", radius: 1.8});
}

function paintBackflow(pen: Pen, {backflow}: SideView): void {
  pen.polygons(backflow, {fill: "highlight"});
}

function describeEddy({eddyLength, crest}: SideView): string {
  const eddy = eddyLength > 0 ? `backward for ${formatCount(10 * Math.ceil(eddyLength / 10))} m behind` : "no eddy";
  return `${formatFixed(crest, 2)}× on top; ${eddy}`;
}

/** How to draw a ridge. */
interface RidgeOptions {
  /** The time at which to draw the tracers, in sixtieths of a second. Without it there are none. */
  step?: number;
  /** The ridge's height in metres, if it should have a handle to drag. It is for a wind from the job `ridge`. */
  summit?: number;
}

/** Shows the wind over a ridge, with the air that runs backward in yellow. */
export function ridgePicture(title: string, side: SideView, {step, summit}: RidgeOptions = {}): Picture {
  return sectionPicture(title, side.section, describeEddy(side), {
    paintUnder: (pen) => paintBackflow(pen, side),
    paintOver(pen) {
      if (step !== undefined) paintTracers(pen, side, step);
      if (summit === undefined) return;
      pen.dots([0, summit * EXAGGERATION], {fill: "paper", stroke: "ink", width: 2, radius: 7});
    }
  });
}

/** Lets the reader drag the top of a ridge from the job `ridge`, to set the range "summit" within its limits. */
export function allowSummitDrag(figure: Figure, summit: number, {min, max, step}: Record<string, number>): void {
  figure.onDrag(Float64Array.of(0, summit * EXAGGERATION), (_, [, y]) =>
    figure.set("summit", clamp(step * Math.round(y / EXAGGERATION / step), min, max))
  );
}

function gustLayer({gusts}: SideView): Layer {
  return {
    name: "the size of the gusts",
    values: gusts,
    shading: gustShading(SPEED),
    unit: "m/s",
    describe: (cell) => `the wind strays by ${formatFixed(gusts[cell], 1)} m/s`
  };
}

/** Shows the mean wind over a ridge beside its turbulence, with a mast that stands `mast` metres behind the crest. */
export function gustPictures(side: SideView, mast: number): Picture[] {
  const {section, gusts} = side;
  const [foot, top] = [groundIn(section, mast), section.layout.bounds[3]];
  const paintOver = (pen: Pen): void => pen.line([mast, foot, mast, top], {stroke: "ink", width: 2.5, dashed: true});
  const strongest = `The wind strays from its mean by up to ${formatFixed(minAndMax(gusts)[1], 1)} m/s`;
  return [
    sectionPicture("Mean wind", section, describeEddy(side), {
      paintOver,
      paintUnder: (pen) => paintBackflow(pen, side)
    }),
    sectionPicture("Turbulence", section, strongest, {paintOver, layer: gustLayer(side)})
  ];
}

/** Shows the wind crossing from one kind of ground to another. `layer` is "speed" or "gusts". */
export function coastPicture(
  side: SideView,
  {upwind, downwind, layer}: {upwind: Cover; downwind: Cover; layer: string}
): Picture {
  const {section} = side;
  const [x0, z0, x1] = section.layout.bounds;
  const title = `${coverNames[upwind]}, then ${coverNames[downwind].toLowerCase()}`;
  return sectionPicture(title, section, "The ground changes at the line", {
    layer: layer === "gusts" ? gustLayer(side) : undefined,
    paintOver(pen) {
      pen.rectangle([x0, z0, 0, 0], {fill: COVER_COLORS[upwind]});
      pen.rectangle([0, z0, x1, 0], {fill: COVER_COLORS[downwind]});
      pen.line([0, z0, 0, 0], {stroke: "ink", width: 1.5});
    }
  });
}
