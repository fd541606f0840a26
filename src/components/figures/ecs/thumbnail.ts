import {speciesColor} from "../../draw/palette.js";
import type {Picture} from "../../draw/picture.js";
import {paintChunk} from "../../subjects/ecs/chunks.js";
import {fourCases} from "./cases.js";

/** Entities half-way through a move from one archetype to another. */
export function thumbnail(): Picture {
  const [{usage, firstChunks}] = fourCases(250, 110);
  return {
    title: "",
    summary: "",
    bounds: [0, 0, 160, 100],
    paint: (pen) =>
      usage.archetypes.forEach(({chunks, capacity}, side) =>
        chunks.forEach((entities, chunk) => {
          const [left, top] = [7 + 76 * side, 93 - 30 * chunk];
          paintChunk(pen, [left, top - 26, left + 70, top], {entities, capacity}, (entity) =>
            speciesColor(firstChunks.get(entity)!)
          );
        })
      )
  };
}
