// Without a GPU, the quickest way to draw marks of a pixel or two is to add up how much they cover each pixel.
import {rgb} from "d3-color";
import type {Coordinates} from "../pen.js";
import type {Viewport} from "../viewport.js";

export type Canvas2d = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export interface Marks {
  shape: "lines" | "dots";
  color: string;
  /** A line's width or a dot's diameter, in CSS pixels. */
  size: number;
  opacity: number;
}

/** Draws lines and dots by the hundred thousand, which a 2D canvas is too slow for. */
export interface BulkPainter {
  /** The target should already be scaled from CSS pixels to its own. */
  paint(target: Canvas2d, viewport: Viewport, coordinates: Coordinates, marks: Marks): void;
}

/** How much of each pixel is covered. With a margin of one pixel, the edges need no bounds check. */
class CoverageBuffer {
  readonly coverage: Float32Array;
  private readonly stride: number;

  constructor(
    readonly width: number,
    readonly height: number
  ) {
    this.stride = width + 2;
    this.coverage = new Float32Array(this.stride * (height + 2));
  }

  /** Shares an amount of coverage among the four pixels around a place. */
  splat(x: number, y: number, amount: number): void {
    if (!(x >= 0 && x < this.width && y >= 0 && y < this.height)) return;
    const {coverage, stride} = this;
    const column = (x + 0.5) | 0;
    const row = (y + 0.5) | 0;
    const right = x + 0.5 - column;
    const lower = amount * (y + 0.5 - row);
    const upper = amount - lower;
    const at = row * stride + column;
    coverage[at] += upper * (1 - right);
    coverage[at + 1] += upper * right;
    coverage[at + stride] += lower * (1 - right);
    coverage[at + stride + 1] += lower * right;
  }

  line(x: number, y: number, dx: number, dy: number, thickness: number): void {
    const {width, height} = this;
    let from = 0;
    let to = 1;
    // A long line is clipped to the pane first, because at a high zoom it can be millions of pixels long.
    if (Math.abs(dx) + Math.abs(dy) > 16) {
      from = Math.max(0, Math.min(-x / dx, (width - x) / dx), Math.min(-y / dy, (height - y) / dy));
      to = Math.min(1, Math.max(-x / dx, (width - x) / dx), Math.max(-y / dy, (height - y) / dy));
    }
    const length = (to - from) * Math.sqrt(dx * dx + dy * dy);
    const count = Math.ceil(length);
    const step = (to - from) / count;
    for (let sample = 0, share = from + step / 2; sample < count; sample++, share += step) {
      this.splat(x + share * dx, y + share * dy, (thickness * length) / count);
    }
  }

  dot(x: number, y: number, radius: number): void {
    if (radius < 1) return this.splat(x, y, Math.PI * radius * radius);
    for (let row = Math.max(0, Math.floor(y - radius)); row < Math.min(this.height, y + radius); row++) {
      for (let column = Math.max(0, Math.floor(x - radius)); column < Math.min(this.width, x + radius); column++) {
        const cover = radius + 0.5 - Math.sqrt((column + 0.5 - x) ** 2 + (row + 0.5 - y) ** 2);
        if (cover > 0) this.coverage[(row + 1) * this.stride + column + 1] += Math.min(1, cover);
      }
    }
  }

  toImage({color, opacity}: Marks): ImageData {
    const {width, height, coverage, stride} = this;
    const image = new ImageData(width, height);
    const {r, g, b} = rgb(color);
    const {data} = image;
    new Uint32Array(data.buffer).fill(new Uint32Array(Uint8Array.of(r, g, b, 0).buffer)[0]);
    for (let row = 0, alpha = 3; row < height; row++) {
      for (let at = (row + 1) * stride + 1, end = at + width; at < end; at++, alpha += 4) {
        data[alpha] = (255 * Math.min(1, opacity * coverage[at])) | 0;
      }
    }
    return image;
  }
}

/** The last layer drawn from each list, so that a change of hover alone costs nothing. */
const layers = new WeakMap<Coordinates, {key: string; canvas: OffscreenCanvas}>();

function draw(viewport: Viewport, coordinates: Coordinates, marks: Marks, ratio: number): ImageData {
  const buffer = new CoverageBuffer(Math.round(viewport.width * ratio), Math.round(viewport.height * ratio));
  const [[left, top], scale, size] = [viewport.toWorld(0, 0), viewport.scale * ratio, marks.size * ratio];
  const isLines = marks.shape === "lines";
  for (let i = 0; i < coordinates.length; i += isLines ? 4 : 2) {
    const x = (coordinates[i] - left) * scale;
    const y = (top - coordinates[i + 1]) * scale;
    if (!isLines) buffer.dot(x, y, size / 2);
    else buffer.line(x, y, (coordinates[i + 2] - left) * scale - x, (top - coordinates[i + 3]) * scale - y, size);
  }
  return buffer.toImage(marks);
}

export const pixelPainter: BulkPainter = {
  paint(target, viewport, coordinates, marks) {
    const ratio = target.getTransform().a;
    const key = JSON.stringify([viewport, marks, ratio]);
    const layer = layers.get(coordinates) ?? {key: "", canvas: new OffscreenCanvas(1, 1)};
    if (layer.key !== key) {
      const image = draw(viewport, coordinates, marks, ratio);
      Object.assign(layer.canvas, {width: image.width, height: image.height})
        .getContext("2d")!
        .putImageData(image, 0, 0);
      layers.set(coordinates, {...layer, key});
    }
    target.drawImage(layer.canvas, 0, 0, viewport.width, viewport.height);
  }
};
