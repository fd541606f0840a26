import type {Pen} from "../../../draw/pen.js";
import type {Picture} from "../../../draw/picture.js";
import {counted} from "../../../draw/words.js";
import {speciesOf} from "../../../models/life/rules.js";
import {paintParticles, speciesPaints} from "../../../subjects/life/particles.js";
import type {SandboxFrame} from "./settings.js";
import type {Trails} from "./trails.js";

interface SandboxOverlays {
  trails?: Trails;
  /** The radius of the brush, to outline under the pointer. */
  brush?: number;
  note?: string;
}

export function sandboxPicture(
  frame: SandboxFrame & {step: number},
  {trails, brush, note = ""}: SandboxOverlays = {}
): Picture {
  const {bounds, settings, particles, bitmap, bitmapBounds, cells} = frame;
  const followed = settings.following ? frame.followed : undefined;
  const paintDots = (pen: Pen): void => {
    if (particles) paintParticles(pen, particles, bounds, speciesPaints(settings.colors));
    else if (bitmap) pen.bitmap(bitmap, bitmapBounds!);
  };
  return {
    title: "",
    bounds,
    focus: followed,
    summary: `A world of ${counted(frame.count, "particle")} of ${speciesOf(settings.rules)} species.`,
    describe: () => note,
    paint(pen, hover) {
      if (cells) pen.segments(cells, {stroke: "cell", width: 0.6, opacity: 0.5});
      if (trails) trails.paint(pen, frame, paintDots);
      else paintDots(pen);
      pen.rectangle(bounds, settings.edges === "bounce" ? {stroke: "ink", width: 3} : {stroke: "rule", dashed: true});
      if (followed) pen.dots(followed, {stroke: "ink", width: 2, radius: 11});
      if (hover && brush) pen.circle(hover.x, hover.y, brush, {stroke: "ink", dashed: true});
    }
  };
}
