import {CanvasPen} from "../../../draw/canvas-pen.js";
import {isNight} from "../../../draw/palette.js";
import type {Pen} from "../../../draw/pen.js";
import type {Bounds, Point} from "../../../models/plane.js";

/** The share of a trail that is left after each step. */
const FADE = 0.94;

/** A layer that keeps what was painted at earlier steps, fading. It moves with the camera. */
export class Trails {
  /** The layer, and a spare to paint the next one on. */
  private layers = [new OffscreenCanvas(1, 1), new OffscreenCanvas(1, 1)];
  private last?: {step: number; bounds: Bounds; frame: {count: number}; paper: string};

  constructor(private readonly ratio: number) {}

  /**
   * Only a new `frame` object adds to the trails, so painting the same one again, as for a hover or a download, does
   * not. `period` is the size of a world that wraps.
   */
  paint(
    pen: Pen,
    frame: {step: number; count: number; playing?: boolean},
    paintNow: (pen: Pen) => void,
    period?: Point
  ): void {
    const {viewport, palette} = pen;
    const last = this.last?.paper === palette.paper ? this.last : undefined;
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
      const layerPen = new CanvasPen(context, viewport, palette);
      const paintEarlier = (blend: GlobalCompositeOperation): void => {
        if (!last || frame.step < last.step || outdated) return;
        context.globalAlpha = FADE ** Math.max(1, frame.step - last.step);
        context.globalCompositeOperation = blend;
        layerPen.bitmap(before, nearestCopy(last.bounds, viewport.visible(), period));
        context.globalAlpha = 1;
      };
      if (isNight(palette)) {
        // Halos that were laid over each other would build up to solid discs, so each pixel keeps the brighter instead.
        layerPen.rectangle(viewport.visible(1), {fill: "paper"});
        paintNow(layerPen);
        paintEarlier("lighten");
      } else {
        paintEarlier("source-over");
        paintNow(layerPen);
      }
      this.layers = [next, before];
      this.last = {step: frame.step, bounds: viewport.visible(), frame, paper: palette.paper};
    }
    pen.bitmap(this.layers[0], this.last!.bounds);
  }
}

/** The camera jumps by a whole world when the particle that it follows wraps round. The trails must not. */
function nearestCopy(bounds: Bounds, view: Bounds, period?: Point): Bounds {
  if (!period) return bounds;
  const [dx, dy] = period.map((size, axis) => size * Math.round((view[axis] - bounds[axis]) / size));
  return [bounds[0] + dx, bounds[1] + dy, bounds[2] + dx, bounds[3] + dy];
}
