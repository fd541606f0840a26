// Small dots of many colours, and their tails, blended straight into pixels.
import {rgb} from "d3-color";
import {type ColoredDots, type Glow, type MovingDots, magnifiedGlow, tailFactor} from "../glow.js";
import type {Viewport} from "../viewport.js";
import type {Canvas2d} from "./pixels.js";

/** A dot's centre is rounded to this fraction of a pixel, so that its shape can be looked up. */
const PHASES = 4;
/** Only this many tails are drawn. They are slower to draw than dots, and in a larger crowd most would be hidden. */
const MOST_TAILS = 8000;
/** The mask for red and blue. A free byte lies between them, so one multiplication scales both. */
const RED_AND_BLUE = 0xff00ff;
/** A table is quicker than a division. */
const RECIPROCALS = Int32Array.from({length: 257}, (_, alpha) => Math.ceil(65_536 / alpha));

/** It is reused between frames, because making one costs more than drawing the dots does. */
let scratch: {canvas: OffscreenCanvas; image: ImageData} | undefined;

/** For each phase, how much of each pixel in a square of `side` the dot covers, from 0 to 256. */
function spritesOf(radius: number, opacity: number, side: number): Uint16Array {
  const margin = side / 2 - 1;
  return new Uint16Array((PHASES * side) ** 2).map((_, i) => {
    const phase = Math.floor(i / (side * side));
    const dx = (i % side) - margin - ((phase % PHASES) + 0.5) / PHASES;
    const dy = (Math.floor(i / side) % side) - margin - (Math.floor(phase / PHASES) + 0.5) / PHASES;
    return 256 * opacity * Math.max(0, Math.min(1, radius + 0.5 - Math.hypot(dx, dy)));
  });
}

/** A transparent layer the size of a pane, in the canvas's own pixels. Paint on it, and then call `finish`. */
export class DotLayer {
  private readonly ratio: number;
  /** The side of a dot's sprite. The layer has a border of this width, so that pixels need no bounds check. */
  private readonly side: number;
  private readonly width: number;
  private readonly height: number;
  private readonly pixels: Int32Array;
  private readonly colors: Int32Array;

  /** The radius is in CSS pixels. */
  constructor(
    private readonly target: Canvas2d,
    private readonly viewport: Viewport,
    colors: readonly string[],
    private readonly radius: number
  ) {
    const ratio = (this.ratio = target.getTransform().a);
    this.side = 2 * Math.ceil(radius * ratio - 0.5) + 2;
    const [width, height] = [viewport.width, viewport.height].map((size) => Math.round(size * ratio) + 2 * this.side);
    if (scratch?.image.width !== width || scratch.image.height !== height) {
      scratch = {canvas: new OffscreenCanvas(width, height), image: new ImageData(width, height)};
    }
    [this.width, this.height] = [width, height];
    this.pixels = new Int32Array(scratch.image.data.buffer).fill(0);
    this.colors = Int32Array.from(
      colors.map((color) => rgb(color)),
      ({r, g, b}) => r | (g << 8) | (b << 16)
    );
  }

  dots({points, kinds}: ColoredDots, opacity = 1): void {
    const {pixels, colors, width, height, side, ratio, viewport} = this;
    const sprites = spritesOf(this.radius * ratio, opacity, side);
    const [[left, top], scale] = [viewport.toWorld(0, 0), viewport.scale * ratio];
    const offset = side / 2 + 0.5;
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
  }

  /** Each tail is walked a pixel at a time along its longer axis, and filled across the other, as in Wu's lines. */
  tails({points, kinds, velocities}: MovingDots, given: Glow): void {
    const {pixels, colors, width, height, side, ratio, viewport} = this;
    const glow = magnifiedGlow(given, ratio);
    const [[left, top], scale] = [viewport.toWorld(0, 0), viewport.scale * ratio];
    for (let dot = 0, inView = 0; dot < kinds.length && inView < MOST_TAILS; dot++) {
      const x = (points[2 * dot] - left) * scale + side;
      const y = (top - points[2 * dot + 1]) * scale + side;
      if (!(x >= 0 && x < width && y >= 0 && y < height)) continue;
      inView++;
      const factor = tailFactor(velocities[2 * dot], velocities[2 * dot + 1], scale, glow);
      const dx = factor * velocities[2 * dot];
      const dy = -factor * velocities[2 * dot + 1];
      const isWide = Math.abs(dx) > Math.abs(dy);
      const length = isWide ? dx : dy;
      // A tail this short would be hidden by its own dot.
      if (!(Math.abs(length) > glow.radius + 1)) continue;

      const slope = (isWide ? dy : dx) / length;
      const halfWidth = glow.radius * Math.sqrt(1 + slope * slope);
      const startAlong = isWide ? x : y;
      const startAcross = isWide ? y : x;
      const strideAlong = isWide ? 1 : width;
      const strideAcross = isWide ? width : 1;
      const lastAcross = (isWide ? height : width) - 1;
      const end = Math.min(Math.max(startAlong, startAlong + length), isWide ? width : height) - 0.5;
      const color = colors[kinds[dot]];
      for (let along = Math.max(0, Math.round(Math.min(startAlong, startAlong + length))); along < end; along++) {
        const offset = along + 0.5 - startAlong;
        const fade = 1 - offset / length;
        const middle = startAcross + offset * slope - 0.5;
        const reach = halfWidth * fade + 0.5;
        const last = Math.min(middle + reach, lastAcross);
        for (let across = Math.max(0, Math.ceil(middle - reach)); across <= last; across++) {
          const cover = (256 * glow.tailStrength * fade * Math.min(1, reach - Math.abs(across - middle))) | 0;
          const at = along * strideAlong + across * strideAcross;
          if (cover > 0) pixels[at] = over(brightened(color, pixels[at]), cover, pixels[at]);
        }
      }
    }
  }

  finish(): void {
    const {target, viewport, width, height, side} = this;
    const {canvas, image} = scratch!;
    canvas.getContext("2d")!.putImageData(image, 0, 0);
    target.drawImage(canvas, side, side, width - 2 * side, height - 2 * side, 0, 0, viewport.width, viewport.height);
  }
}

/** Lays a colour over a pixel whose alpha is not premultiplied. */
function over(color: number, cover: number, pixel: number): number {
  const alpha = cover + (((pixel >>> 24) * (256 - cover)) >> 8);
  const share = (cover * RECIPROCALS[alpha]) >> 8;
  const redAndBlue = (Math.imul(color & RED_AND_BLUE, share) + Math.imul(pixel & RED_AND_BLUE, 256 - share)) >>> 8;
  const green = ((color & 0xff00) * share + (pixel & 0xff00) * (256 - share)) >>> 8;
  return (redAndBlue & RED_AND_BLUE) | (green & 0xff00) | (Math.min(alpha, 255) << 24);
}

/** Adds half of the light that a pixel already has to a colour, so that tails which cross grow brighter. */
function brightened(color: number, pixel: number): number {
  const share = pixel >>> 25;
  const redAndBlue = (color & RED_AND_BLUE) + ((Math.imul(pixel & RED_AND_BLUE, share) >> 8) & RED_AND_BLUE);
  const green = (color & 0xff00) + (((pixel & 0xff00) * share) >> 8);
  // A channel that has overflowed is filled with ones.
  const overflow = redAndBlue & ~RED_AND_BLUE;
  return ((redAndBlue | (overflow - (overflow >> 8))) & RED_AND_BLUE) | (Math.min(green, 0xff00) & 0xff00);
}
