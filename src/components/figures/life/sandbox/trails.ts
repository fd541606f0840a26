import {CanvasPen} from "../../../draw/canvas-pen.js";
import type {Pen} from "../../../draw/pen.js";
import type {Bounds} from "../../../models/plane.js";

/** The share of a trail that is left after each step. */
const FADE = 0.94;

/** A layer that keeps what was painted at earlier steps, fading. It moves with the camera. */
export class Trails {
  /** The layer, and a spare to paint the next one on. */
  private layers = [new OffscreenCanvas(1, 1), new OffscreenCanvas(1, 1)];
  private last?: {step: number; bounds: Bounds; frame: {count: number}};

  constructor(private readonly ratio: number) {}

  /** The identity of `frame` tells the next frame from a repaint of the same one, as for a hover or a download. */
  paint(pen: Pen, frame: {step: number; count: number; playing?: boolean}, paintNow: (pen: Pen) => void): void {
    const {viewport} = pen;
    const {last} = this;
    // Trails do not fade while the run is paused, so they are cleared if the view or the particles change.
    const outdated =
      !frame.playing &&
      last?.step === frame.step &&
      (last.frame.count !== frame.count || String(last.bounds) !== String(viewport.visible()));
    if (last?.frame !== frame || outdated) {
      const [before, next] = this.layers;
      // Setting the size clears it too.
      Object.assign(next, {
        width: Math.round(viewport.width * this.ratio),
        height: Math.round(viewport.height * this.ratio)
      });
      const context = next.getContext("2d")!;
      context.scale(next.width / viewport.width, next.height / viewport.height);
      const layerPen = new CanvasPen(context, viewport, pen.palette);
      if (last && frame.step >= last.step && !outdated) {
        context.globalAlpha = FADE ** Math.max(1, frame.step - last.step);
        layerPen.bitmap(before, last.bounds);
        context.globalAlpha = 1;
      }
      paintNow(layerPen);
      this.layers = [next, before];
      this.last = {step: frame.step, bounds: viewport.visible(), frame};
    }
    pen.bitmap(this.layers[0], this.last!.bounds);
  }
}
