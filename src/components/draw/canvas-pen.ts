import type {Bounds} from "../models/plane.js";
import {paintBloom} from "./bulk/bloom.js";
import {DotLayer} from "./bulk/colored-dots.js";
import {type Canvas2d, pixelPainter} from "./bulk/pixels.js";
import {gpuPainter} from "./bulk/webgl.js";
import {glowPainter} from "./bulk/webgl-glow.js";
import type {Glow} from "./glow.js";
import {type Paint, type Palette, hexOf} from "./palette.js";
import {
  type Bitmap,
  type Coordinates,
  DASH,
  type DotStyle,
  FONT_FAMILY,
  FONT_SIZE,
  type PathSink,
  Pen,
  type Raster,
  type Style,
  type TextStyle,
  mayCross
} from "./pen.js";
import type {Viewport} from "./viewport.js";

/** When more marks than this are in view, a bulk painter draws them. */
const MAX_LINES = 12_000;
const MAX_DOTS = 4000;
const MAX_COLORED_DOTS = 1000;
/** Coloured dots of a larger radius than this, in pixels, are always drawn as paths. */
const MAX_SPRITE_RADIUS = 4;
const ALIGNMENTS = {start: "left", middle: "center", end: "right"} as const;

const canvases = new WeakMap<Raster, HTMLCanvasElement>();

export function rasterCanvas(raster: Raster): HTMLCanvasElement {
  let canvas = canvases.get(raster);
  if (!canvas) {
    canvas = Object.assign(document.createElement("canvas"), {width: raster.width, height: raster.height});
    canvas.getContext("2d")!.putImageData(new ImageData(raster.data, raster.width), 0, 0);
    canvases.set(raster, canvas);
  }
  return canvas;
}

export class CanvasPen extends Pen {
  // The time to fill a path grows faster than its length.
  protected readonly batchSize = 64;

  /** The context should already be scaled from CSS pixels to its own. */
  constructor(
    private readonly context: Canvas2d,
    viewport: Viewport,
    palette: Palette
  ) {
    super(viewport, palette);
    context.lineJoin = "round";
    context.lineCap = "round";
  }

  protected path({fill, stroke, width = 1, opacity = 1, dashed}: Style, trace: (sink: PathSink) => void): void {
    const {context, palette} = this;
    context.beginPath();
    trace(context);
    context.globalAlpha = opacity;
    if (fill) {
      context.fillStyle = hexOf(fill, palette);
      context.fill();
    }
    if (stroke) {
      context.strokeStyle = hexOf(stroke, palette);
      context.lineWidth = width;
      context.setLineDash(dashed ? DASH : []);
      context.stroke();
    }
    context.globalAlpha = 1;
  }

  override segments(ends: Coordinates, style: Style): void {
    const view = this.viewport.visible();
    let count = 0;
    for (let at = 0; at < ends.length && count <= MAX_LINES; at += 4) if (mayCross(view, ends, at)) count++;
    if (count <= MAX_LINES) return super.segments(ends, style);
    const bulk = gpuPainter() ?? pixelPainter;
    const {stroke = "ink", width = 1, opacity = 1} = style;
    bulk.paint(this.context, this.viewport, ends, {
      shape: "lines",
      color: hexOf(stroke, this.palette),
      size: width,
      opacity
    });
  }

  override dots(points: Coordinates, style: DotStyle): void {
    const many = points.length > 2 * MAX_DOTS && this.viewport.countVisible(points) > MAX_DOTS;
    if (!many) return super.dots(points, style);
    const bulk = gpuPainter() ?? pixelPainter;
    const {fill = style.stroke ?? "ink", radius, opacity = 1} = style;
    bulk.paint(this.context, this.viewport, points, {
      shape: "dots",
      color: hexOf(fill, this.palette),
      size: 2 * radius,
      opacity
    });
  }

  override coloredDots(points: Coordinates, kinds: ArrayLike<number>, paints: readonly Paint[], radius: number): void {
    if (radius > MAX_SPRITE_RADIUS || kinds.length <= MAX_COLORED_DOTS)
      return super.coloredDots(points, kinds, paints, radius);
    const colors = paints.map((paint) => hexOf(paint, this.palette));
    const layer = new DotLayer(this.context, this.viewport, colors, radius);
    layer.dots({points, kinds, colors});
    layer.finish();
  }

  override glowingDots(
    points: Coordinates,
    velocities: Coordinates,
    kinds: ArrayLike<number>,
    paints: readonly Paint[],
    glow: Glow
  ): void {
    const {context, viewport} = this;
    const dots = {points, velocities, kinds, colors: paints.map((paint) => hexOf(paint, this.palette))};
    const painter = glowPainter();
    if (painter) return painter.paint(context, viewport, dots, glow);
    paintBloom(context, viewport, dots, glow);
    const layer = new DotLayer(context, viewport, dots.colors, glow.radius);
    layer.tails(dots, glow);
    layer.dots(dots, glow.opacity);
    layer.finish();
  }

  text(x: number, y: number, text: string, style: TextStyle = {}): void {
    const {fill = "ink", anchor = "middle", halo = true} = style;
    const {context, palette} = this;
    const [left, top] = this.placeText(x, y, text, style);
    context.font = `${FONT_SIZE}px ${FONT_FAMILY}`;
    context.textAlign = ALIGNMENTS[anchor];
    context.textBaseline = "middle";
    context.setLineDash([]);
    context.lineWidth = 3;
    context.strokeStyle = palette.paper;
    if (halo) context.strokeText(text, left, top);
    context.fillStyle = hexOf(fill, palette);
    context.fillText(text, left, top);
  }

  image(raster: Raster, bounds: Bounds): void {
    this.bitmap(rasterCanvas(raster), bounds);
  }

  override bitmap(source: Bitmap | HTMLCanvasElement, [x0, y0, x1, y1]: Bounds): void {
    const {context, viewport} = this;
    const {scale} = viewport;
    context.drawImage(source, viewport.screenX(x0), viewport.screenY(y1), (x1 - x0) * scale, (y1 - y0) * scale);
  }
}
