// Finds the parts of paths and images that are in view. A canvas clips the rest at no cost, but a file would keep it.
import {type Bounds, clamp} from "../models/plane.js";
import type {PathSink, Raster, Style} from "./pen.js";
import type {Viewport} from "./viewport.js";

/** An image's pixels that are kept beyond the view, because smoothing blends them with those inside. */
const SMOOTHING_REACH = 2;

/** Passes on what can be seen of a path that is traced in pixels. Call `flush` at its end. */
export class VisiblePath implements PathSink {
  /** The pane, widened by half the stroke. */
  private readonly view: Bounds;
  /** The subpath that is being traced. */
  private vertices: {x: number; y: number; outcode: number}[] = [];

  constructor(
    private readonly sink: PathSink,
    {width, height}: Viewport,
    private readonly style: Style
  ) {
    const margin = style.stroke ? (style.width ?? 1) / 2 : 0;
    this.view = [-margin, -margin, width + margin, height + margin];
  }

  moveTo(x: number, y: number): void {
    this.flush();
    this.lineTo(x, y);
  }

  lineTo(x: number, y: number): void {
    const {vertices, view} = this;
    // As in Cohen–Sutherland clipping, there is a bit for each side of the view that the vertex is beyond.
    const outcode = (x < view[0] ? 1 : 0) | (y < view[1] ? 2 : 0) | (x > view[2] ? 4 : 0) | (y > view[3] ? 8 : 0);
    // Of three vertices in a row beyond one side, the middle one changes nothing in view, except where dashes fall.
    const isDetour = vertices.length > 1 && (outcode & vertices.at(-1)!.outcode & vertices.at(-2)!.outcode) !== 0;
    if (isDetour && !this.style.dashed) vertices.pop();
    vertices.push({x, y, outcode});
  }

  closePath(): void {
    if (this.flush()) this.sink.closePath();
  }

  /** A pen's arcs are whole circles, each a subpath of its own. */
  arc(x: number, y: number, radius: number, start: number, end: number): void {
    const [left, top, right, bottom] = this.view;
    this.vertices = [];
    const nearest = Math.hypot(x - clamp(x, left, right), y - clamp(y, top, bottom));
    const farthest = Math.hypot(Math.max(x - left, right - x), Math.max(y - top, bottom - y));
    if (radius < nearest || (radius > farthest && !this.style.fill)) return;
    this.sink.moveTo(x + radius, y);
    this.sink.arc(x, y, radius, start, end);
  }

  /** Ends the subpath, and says whether it was passed on. It is not if all of it is beyond one side of the view. */
  flush(): boolean {
    const {vertices, sink} = this;
    this.vertices = [];
    if (vertices.reduce((shared, {outcode}) => shared & outcode, ~0) !== 0) return false;
    vertices.forEach(({x, y}, index) => (index === 0 ? sink.moveTo(x, y) : sink.lineTo(x, y)));
    return true;
  }
}

/** Crops an image that covers `bounds` to the view, along its own pixels. It gives null if none of it is in view. */
export function visibleRaster(raster: Raster, bounds: Bounds, view: Bounds): {raster: Raster; bounds: Bounds} | null {
  const [x0, y0, x1, y1] = bounds;
  if (x1 <= view[0] || y1 <= view[1] || x0 >= view[2] || y0 >= view[3]) return null;
  const [across, down] = [(x1 - x0) / raster.width, (y1 - y0) / raster.height];
  const left = Math.max(0, Math.floor((view[0] - x0) / across) - SMOOTHING_REACH);
  const right = Math.min(raster.width, Math.ceil((view[2] - x0) / across) + SMOOTHING_REACH);
  const top = Math.max(0, Math.floor((y1 - view[3]) / down) - SMOOTHING_REACH);
  const bottom = Math.min(raster.height, Math.ceil((y1 - view[1]) / down) + SMOOTHING_REACH);
  const [width, height] = [right - left, bottom - top];
  if (width === raster.width && height === raster.height) return {raster, bounds};
  const data = new Uint8ClampedArray(4 * width * height);
  for (let row = 0; row < height; row++) {
    const start = 4 * ((top + row) * raster.width + left);
    data.set(raster.data.subarray(start, start + 4 * width), 4 * row * width);
  }
  return {
    raster: {width, height, data},
    bounds: [x0 + left * across, y1 - bottom * down, x0 + right * across, y1 - top * down]
  };
}
