import {type Shading, paintField, paintLegend} from "../../draw/field.js";
import {formatFixed} from "../../draw/numbers.js";
import type {Pen} from "../../draw/pen.js";
import type {Picture} from "../../draw/picture.js";
import {nearestCell} from "../../models/wind/wind-map.js";
import {paintStreamlines, speedShading} from "./paint.js";
import {type Section, heightIn} from "./section.js";

/** What the colours of a side view show. */
export interface Layer {
  name: string;
  values: Float32Array;
  shading: Shading;
  unit: string;
  /** Says in words what one cell holds. */
  describe(cell: number): string;
}

interface SectionOptions {
  /** By default the colours show the speed, divided by that above flat ground. */
  layer?: Layer;
  /** Adds marks in the air, under the streamlines. */
  paintUnder?(pen: Pen): void;
  /** Adds marks above the ground and below the legend. */
  paintOver?(pen: Pen): void;
}

/** Shows a wind from the side. `overall` is the line under the pane while the reader points at nothing. */
export function sectionPicture(
  title: string,
  section: Section,
  overall: string,
  options: SectionOptions = {}
): Picture {
  const {layout, ground, streamlines} = section;
  const {layer = speedLayer(section), paintUnder, paintOver} = options;
  const [x0, z0, x1] = layout.bounds;
  return {
    title,
    bounds: layout.bounds,
    summary: `${title}: a side view of streamlines over the ground, coloured by ${layer.name}. ${overall}.`,
    describe(hover) {
      const height = hover ? heightIn(section, hover.x, hover.y) : NaN;
      if (!hover || !(height >= 0)) return overall;
      return `${height.toFixed(0)} m up: ${layer.describe(nearestCell(layout, hover.x, hover.y))}`;
    },
    paint(pen, hover) {
      paintField(pen, layer.values, layout, layer.shading);
      paintUnder?.(pen);
      paintStreamlines(pen, streamlines);
      pen.polygon([x0, z0, ...ground, x1, z0], {fill: "triangle"});
      pen.line(ground, {stroke: "ink", width: 1.5});
      paintOver?.(pen);
      if (hover) pen.dots([hover.x, hover.y], {fill: "ink", stroke: "paper", radius: 4});
      paintLegend(pen, layer.shading, layer.unit);
    }
  };
}

function speedLayer({ratios, map}: Section): Layer {
  return {
    name: "speed",
    values: ratios,
    shading: speedShading(1),
    unit: "×",
    describe: (cell) => `${formatFixed(ratios[cell], 2)} times as fast${map.east[cell] < 0 ? ", and backward" : ""}`
  };
}
