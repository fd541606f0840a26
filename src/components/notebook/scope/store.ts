import {kibibytes, paintChunk} from "../../subjects/ecs/chunks.js";
import {speciesColor} from "../../draw/palette.js";
import type {Picture} from "../../draw/picture.js";
import {counted} from "../../draw/words.js";
import {Store} from "../../models/ecs/store.js";
import {InputError, quote} from "../../models/input.js";

/** In the picture's own units. */
const [WIDTH, LABEL, GAP] = [100, 5, 2];

/** Each archetype's chunks, under its name. */
export function storePicture(store: Store, {title = ""} = {}): Picture {
  if (!(store instanceof Store)) throw new InputError(`store is ${quote(store)}; use a Store`);
  const {archetypes, chunks: total, wastedBytes} = store.usage();
  const across = Math.max(3, Math.ceil(Math.sqrt(total)));
  const [width, height] = [(WIDTH - GAP) / across, (0.5 * WIDTH) / across];
  let bottom = 0;
  const tops = archetypes.map(({chunks}) => {
    const top = bottom;
    bottom -= LABEL + height * Math.ceil(chunks.length / across);
    return top;
  });
  const note = `${counted(total, "chunk")}, with ${kibibytes(wastedBytes)} unused`;
  return {
    title,
    summary: `A store of ${counted(archetypes.length, "archetype")}: ${note}.`,
    bounds: [0, Math.min(bottom, -LABEL), WIDTH, 0],
    describe: () => note,
    paint: (pen) =>
      archetypes.forEach(({components, chunks, capacity}, kind) => {
        pen.text(GAP, tops[kind] - LABEL / 2, components.map(({name}) => name).join(", "), {anchor: "start"});
        chunks.forEach((entities, chunk) => {
          const left = GAP + width * (chunk % across);
          const top = tops[kind] - LABEL - height * Math.floor(chunk / across);
          paintChunk(pen, [left, top - height + GAP, left + width - GAP, top], {entities, capacity}, () =>
            speciesColor(kind)
          );
        });
      })
  };
}
