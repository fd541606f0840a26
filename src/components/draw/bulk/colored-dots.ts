// Small dots of many colours, blended straight into pixels in one pass.
import {rgb} from "d3-color";
import type {Coordinates} from "../pen.js";
import type {Viewport} from "../viewport.js";
import type {Canvas2d} from "./pixels.js";

interface ColoredDots {
  points: Coordinates;
  kinds: ArrayLike<number>;
  colors: readonly string[];
  /** In CSS pixels. */
  radius: number;
}

/** A dot's centre is rounded to this fraction of a pixel, so that its shape can be looked up. */
const PHASES = 4;

/** It is reused between frames, because making one costs more than drawing the dots does. */
let scratch: {canvas: OffscreenCanvas; image: ImageData} | undefined;

/** For each phase, how much of each pixel in a square of `side` the dot covers, from 0 to 256. */
function spritesOf(radius: number, side: number): Uint16Array {
  const margin = side / 2 - 1;
  return new Uint16Array((PHASES * side) ** 2).map((_, i) => {
    const phase = Math.floor(i / (side * side));
    const dx = (i % side) - margin - ((phase % PHASES) + 0.5) / PHASES;
    const dy = (Math.floor(i / side) % side) - margin - (Math.floor(phase / PHASES) + 0.5) / PHASES;
    return 256 * Math.max(0, Math.min(1, radius + 0.5 - Math.hypot(dx, dy)));
  });
}

export function paintColoredDots(target: Canvas2d, viewport: Viewport, dots: ColoredDots): void {
  const {points, kinds} = dots;
  const ratio = target.getTransform().a;
  const margin = Math.ceil(dots.radius * ratio - 0.5);
  const side = 2 * margin + 2;
  // A border as wide as a sprite spares a check at every pixel.
  const [width, height] = [viewport.width, viewport.height].map((size) => Math.round(size * ratio) + 2 * side);
  if (scratch?.image.width !== width || scratch.image.height !== height) {
    scratch = {canvas: new OffscreenCanvas(width, height), image: new ImageData(width, height)};
  }
  const pixels = new Int32Array(scratch.image.data.buffer).fill(0);
  const sprites = spritesOf(dots.radius * ratio, side);
  const colors = Int32Array.from(
    dots.colors.map((color) => rgb(color)),
    ({r, g, b}) => r | (g << 8) | (b << 16)
  );
  const [[left, top], scale] = [viewport.toWorld(0, 0), viewport.scale * ratio];
  const offset = side - margin - 0.5;

  for (let dot = 0; dot < kinds.length; dot++) {
    const x = (points[2 * dot] - left) * scale + offset;
    const y = (top - points[2 * dot + 1]) * scale + offset;
    if (!(x >= 0 && x < width - side && y >= 0 && y < height - side)) continue;
    const color = colors[kinds[dot]];
    let from = ((((y * PHASES) | 0) % PHASES) * PHASES + (((x * PHASES) | 0) % PHASES)) * side * side;
    for (let row = 0, at = (y | 0) * width + (x | 0); row < side; row++, at += width - side) {
      for (let column = 0; column < side; column++, at++) {
        const cover = sprites[from++];
        if (cover > 0) pixels[at] = over(color, cover, pixels[at]);
      }
    }
  }
  scratch.canvas.getContext("2d")!.putImageData(scratch.image, 0, 0);
  const [inner, tall] = [width - 2 * side, height - 2 * side];
  target.drawImage(scratch.canvas, side, side, inner, tall, 0, 0, viewport.width, viewport.height);
}

/** Lays a colour over a pixel whose alpha is not premultiplied. Red and blue are mixed in one multiplication. */
function over(color: number, cover: number, pixel: number): number {
  const alpha = cover + (((pixel >>> 24) * (256 - cover)) >> 8);
  const share = ((cover << 8) / alpha) | 0;
  const redAndBlue = (Math.imul(color & 0xff00ff, share) + Math.imul(pixel & 0xff00ff, 256 - share)) >>> 8;
  const green = ((color & 0xff00) * share + (pixel & 0xff00) * (256 - share)) >>> 8;
  return (redAndBlue & 0xff00ff) | (green & 0xff00) | (Math.min(alpha, 255) << 24);
}
