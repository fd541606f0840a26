// A map is a list of marks. They are plain data, so a worker does the geometry and the page only paints.
import {MAP_BOUNDS} from "../../models/map/lattice.js";
import {clamp} from "../../models/plane.js";
import type {Coordinates, DotStyle, Pen, Raster, Style} from "../../draw/pen.js";

/** `metres` is a width in the world, which grows with the zoom. `width` is then the least, in pixels. */
export interface LineStyle extends Style {
  metres?: number;
}

export type MapMark =
  | {kind: "shape" | "lines"; paths: Coordinates[]; style: LineStyle}
  | {kind: "segments"; ends: Coordinates; style: LineStyle}
  | {kind: "dots"; points: Coordinates; style: DotStyle & {metres?: number}}
  | {kind: "image"; raster: Raster}
  | {kind: "label"; x: number; y: number; text: string};

/** In pixels. */
const [WIDEST_LINE, LARGEST_DOT, LABEL_MARGIN] = [14, 4, 45];

export function paintMap(pen: Pen, marks: readonly MapMark[]): void {
  const {scale, width: paneWidth} = pen.viewport;
  const scaled = ({metres, width = 1, ...style}: LineStyle): Style => ({
    ...style,
    width: metres ? clamp(metres * scale, width, WIDEST_LINE) : width
  });
  for (const mark of marks) {
    if (mark.kind === "shape") pen.shape(mark.paths, scaled(mark.style));
    if (mark.kind === "lines") for (const path of mark.paths) pen.line(path, scaled(mark.style));
    if (mark.kind === "segments") pen.segments(mark.ends, scaled(mark.style));
    if (mark.kind === "image") pen.image(mark.raster, MAP_BOUNDS);
    if (mark.kind === "dots") {
      const {metres, radius} = mark.style;
      pen.dots(mark.points, {...mark.style, radius: metres ? clamp(metres * scale, radius, LARGEST_DOT) : radius});
    }
    if (mark.kind === "label") {
      const left = pen.viewport.screenX(mark.x);
      const anchor = left < LABEL_MARGIN ? "start" : left > paneWidth - LABEL_MARGIN ? "end" : "middle";
      pen.text(mark.x, mark.y, mark.text, {dy: -13, anchor});
    }
  }
}
