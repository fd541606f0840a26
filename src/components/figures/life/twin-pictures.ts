import type {Picture} from "../../draw/picture.js";
import {counted, rounded} from "../../draw/words.js";
import type {Bounds} from "../../models/plane.js";
import {paintParticles} from "../../subjects/life/particles.js";
import {TWIN_SIZE, type TwinFrame} from "./twins.js";

const BOUNDS: Bounds = [0, 0, TWIN_SIZE, TWIN_SIZE];

export function twinPictures({twins, history}: TwinFrame): Picture[] {
  const {energy, clustering} = history.at(-1)!;
  return twins.map((twin, side) => {
    const note = `Kinetic energy ${rounded(energy[side])}; clustering ${clustering[side].toFixed(1)}`;
    return {
      title: twin.title,
      bounds: BOUNDS,
      summary: `${twin.title}: ${counted(twin.kinds.length, "particle")} of ${new Set(twin.kinds).size} species. ${note}.`,
      describe: () => note,
      paint(pen) {
        if (twin.cells) pen.segments(twin.cells, {stroke: "cell", width: 0.6, opacity: 0.5});
        if (twin.walled) pen.rectangle(BOUNDS, {stroke: "ink", width: 4});
        paintParticles(pen, twin, BOUNDS);
      }
    };
  });
}
