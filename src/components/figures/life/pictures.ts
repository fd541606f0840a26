// Pictures of the pair, the two drops and the twin worlds.
import {type Look, speciesColor, speciesName} from "../../draw/palette.js";
import type {Picture} from "../../draw/picture.js";
import {counted, formatFixed, rounded} from "../../draw/numbers.js";
import {pull} from "../../models/life/law.js";
import {kineticEnergy} from "../../models/life/measures.js";
import type {Params} from "../../models/life/scene.js";
import type {Bounds} from "../../models/plane.js";
import {paintCells, paintParticles, speciesPaints} from "../../subjects/life/particles.js";
import type {PairFrame} from "./pair.js";
import {DROP_SIZE, PAIR_REACH, PAIR_WIDTH, PAIR_Y, TWIN_SIZE} from "./worlds.js";
import type {DropFrame} from "./stability.js";
import type {TwinFrame} from "./twins.js";

/** The pull on one of the two, at a distance. */
function pullOn(particle: number, {attraction, rMin, rMax}: Params, distance: number): number {
  const pair = 1 + particle;
  return pull(distance, attraction[pair], rMin[pair], rMax[pair]);
}

/** Shows the pair, with each one's reach and the force on it. */
export function pairPicture({params, positions, velocity, gap}: PairFrame): Picture {
  const speed = Math.abs(velocity);
  const note = speed < 1 ? "The pair as a whole is at rest" : `The pair travels at ${speed.toFixed(0)} units a second`;
  return {
    title: "",
    bounds: [0, 12.5, PAIR_WIDTH, 2 * PAIR_Y - 12.5],
    summary: `Two particles, A and B, ${Math.abs(gap).toFixed(0)} apart. ${note}.`,
    describe: () => note,
    paint(pen) {
      const radius = Math.max(5, 9 * pen.viewport.scale);
      for (const particle of [0, 1]) {
        const color = speciesColor(particle);
        const force = 100 * pullOn(particle, params, Math.abs(gap)) * Math.sign(particle === 0 ? gap : -gap);
        // The world wraps, so what leaves by one side shows at the other.
        for (const x of [-PAIR_WIDTH, 0, PAIR_WIDTH].map((shift) => positions[2 * particle] + shift)) {
          pen.circle(x, PAIR_Y, PAIR_REACH, {stroke: color, dashed: true, opacity: 0.6});
          pen.dots([x, PAIR_Y], {fill: color, radius});
          pen.text(x, PAIR_Y, speciesName(particle), {dy: -radius - 10});
          pen.arrow(x, PAIR_Y - 25 - 15 * particle, x + force, PAIR_Y - 25 - 15 * particle, {
            stroke: color,
            width: 2.5
          });
        }
      }
    }
  };
}

/** Shows the two drops side by side. */
export function dropPictures({titles, drops}: DropFrame): Picture[] {
  const bounds: Bounds = [0, 0, DROP_SIZE, DROP_SIZE];
  return drops.map((drop, side) => {
    const note = `Kinetic energy ${rounded(kineticEnergy(drop))}`;
    return {
      title: titles[side],
      bounds,
      summary: `${drop.kinds.length} particles that cling together, in a box. ${titles[side]}. ${note}.`,
      describe: () => note,
      paint: (pen) => paintParticles(pen, drop, bounds, [speciesColor(side)])
    };
  });
}

/** Shows the twin worlds side by side. `look` defaults to "flat". */
export function twinPictures({twins, history}: TwinFrame, {look}: {look?: Look} = {}): Picture[] {
  const wraps = twins.every(({walled}) => !walled);
  const bounds: Bounds = [0, 0, TWIN_SIZE, TWIN_SIZE];
  const {energy, clustering} = history.at(-1)!;
  return twins.map((twin, side) => {
    const note = `Kinetic energy ${rounded(energy[side])}; clustering ${formatFixed(clustering[side], 1)}`;
    return {
      title: twin.title,
      bounds,
      wraps,
      look,
      summary: `${twin.title}: ${counted(twin.kinds.length, "particle")} of ${new Set(twin.kinds).size} species. ${note}.`,
      describe: () => note,
      paint(pen) {
        if (twin.cells) paintCells(pen, twin.cells, bounds, wraps);
        if (twin.walled) pen.rectangle(bounds, {stroke: "ink", width: 4});
        paintParticles(pen, twin, bounds, speciesPaints(), {wraps});
      }
    };
  });
}
