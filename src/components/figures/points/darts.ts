// Poisson disc sampling, one step at a time.
import type {Picture} from "../../draw/picture.js";
import {counted} from "../../draw/words.js";
import {type DiscOptions, PoissonDisc, type Turn} from "../../models/mesh/sampling/poisson.js";
import {selectPoints} from "../../models/plane.js";
import {toPairs} from "../../models/polygon.js";
import {arc} from "../../subjects/geometry.js";

function replay(options: DiscOptions, steps: number): {disc: PoissonDisc; turn?: Turn; taken: number} {
  const disc = new PoissonDisc(options);
  let turn: Turn | undefined;
  let taken = 0;
  for (; taken < steps && disc.active.length > 0; taken++) turn = disc.step();
  return {disc, turn, taken};
}

/** Counts the steps that Poisson disc sampling takes until no point is active. */
export function countSteps(options: DiscOptions): number {
  return replay(options, Infinity).taken;
}

function describeStep(turn: Turn | undefined, disc: PoissonDisc): string {
  if (!turn) return "One point starts it off";
  if (disc.active.length === 0) return `No point is active, so the ${disc.points.length / 2} points are complete`;
  const misses = turn.misses.length / 2;
  if (!turn.hit) return `${counted(misses, "dart")} missed, so this point retires`;
  return misses === 0
    ? "The first dart has room, and stays"
    : `${counted(misses, "dart")} missed; the next has room, and stays`;
}

/**
 * Returns a picture of Poisson disc sampling after a number of steps, with the darts that the last step threw.
 *
 * ```js
 * myFigure.draw(dartPicture({bounds: [0, 0, 1200, 600], radius: 80, seed: 1}, 72));
 * ```
 */
export function dartPicture(options: DiscOptions, step: number): Picture {
  const {bounds, radius} = options;
  const {disc, turn} = replay(options, step);
  const note = describeStep(turn, disc);
  // The newest point is drawn without its disc, so that the gap in which it landed can be seen.
  const earlier = toPairs(turn?.hit ? disc.points.slice(0, -2) : disc.points);
  return {
    title: "",
    bounds,
    summary: `${counted(disc.points.length / 2, "point")}, of which ${disc.active.length} are active. ${note}.`,
    describe: () => note,
    paint(pen) {
      for (const point of earlier) pen.circle(...point, radius, {fill: "rule"});
      if (turn && disc.active.length > 0) {
        const ring = [...arc(turn.from, 2 * radius, 0, 2 * Math.PI), ...arc(turn.from, radius, 2 * Math.PI, 0)];
        pen.polygon(ring, {fill: "highlight", opacity: 0.5});
        const arm = 3 / pen.viewport.scale;
        const crosses = toPairs(turn.misses).flatMap(([x, y]) =>
          [arm, -arm].flatMap((rise) => [x - arm, y - rise, x + arm, y + rise])
        );
        pen.segments(crosses, {stroke: "ink", width: 1.2});
        if (turn.hit) pen.arrow(...turn.from, ...turn.hit, {stroke: "ink", width: 1.5});
      }
      const size = Math.min(5, (radius * pen.viewport.scale) / 7);
      pen.dots(disc.points, {fill: "site", radius: size});
      pen.dots(selectPoints(disc.points, disc.active), {stroke: "site", width: 1.2, radius: size + 3});
    }
  };
}
