import type {Pen} from "../../draw/pen.js";
import type {Picture} from "../../draw/picture.js";
import {clamp} from "../../models/plane.js";
import type {Coast} from "./coast.js";

/**
 * Draws what the job `coastAround` gave behind a picture, and a small globe in its corner that shows where it lies.
 * With no coast, it returns the picture as it is.
 *
 * ```js
 * myFigure.draw(withCoast(pointPicture(sites.points), coast));
 * ```
 */
export function withCoast(picture: Picture, coast?: Coast | null): Picture {
  if (!coast) return picture;
  return {
    ...picture,
    summary: coast.globe ? `${picture.summary} The map lies around ${coast.place}.` : picture.summary,
    paint(pen, hover) {
      for (const line of coast.lines) pen.line(line, {stroke: "link", width: 1.5, opacity: 0.5});
      picture.paint(pen, hover);
      if (coast.globe) paintGlobe(pen, coast.globe, coast.place);
    }
  };
}

/** Paints a small globe that shows where the map lies. Far inland, there may be no coast in view to tell by. */
function paintGlobe(pen: Pen, lines: Float32Array[], place: string): void {
  const {viewport} = pen;
  const radius = clamp(viewport.height / 9, 22, 38);
  const [x, y] = viewport.toWorld(48, viewport.height - radius - 24);
  pen.dots([x, y], {fill: "paper", stroke: "muted", radius});
  for (const line of lines)
    pen.line(
      Float64Array.from(line, (value, i) => (i % 2 ? y : x) + (value * radius) / viewport.scale),
      {stroke: "link", width: 0.7}
    );
  pen.dots([x, y], {fill: "site", stroke: "paper", radius: 3.5});
  pen.text(x, y, place, {dy: radius + 11});
}
