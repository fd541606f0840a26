// Four ways to give every entity one more component.
import type {Picture} from "../../draw/picture.js";
import {counted} from "../../draw/words.js";
import type {Counters} from "../../models/ecs/counters.js";
import {Store} from "../../models/ecs/store.js";
import type {Usage} from "../../models/ecs/usage.js";
import {Edges, Position, Relaxation, Viewed} from "../../models/ecs/voronoi/schema.js";
import type {Bounds} from "../../models/plane.js";
import {kibibytes, paintChunk} from "../../subjects/ecs/chunks.js";

/** Each half has room for three chunks. */
const BOUNDS: Bounds = [-3, -128, 83, 0];
const CHUNK_PITCH = 18;

export interface Case {
  title: string;
  usage: Usage;
  counters: Counters;
  /** The chunk that each entity began in. */
  homes: Map<number, number>;
}

/** After so many calls of `add`. A whole query needs only the first. */
export function fourCases(count: number, calls: number): Case[] {
  return [Relaxation, Viewed].flatMap((added) =>
    [false, true].map((atOnce) => {
      const store = new Store();
      const archetype = store.archetype(Position, Edges);
      const entities = Array.from({length: count}, () => store.create(archetype));
      if (!atOnce) for (const entity of entities.slice(0, calls)) store.add(entity, added);
      else if (calls > 0) store.add({all: [Position]}, added);
      return {
        title: `${added === Viewed ? "Tag" : "Data"}, ${atOnce ? "whole query" : "one by one"}`,
        usage: store.usage(),
        counters: store.counters,
        homes: new Map(entities.map((entity, i) => [entity, Math.floor(i / archetype.capacity)]))
      };
    })
  );
}

export function casePicture({title, usage, counters, homes}: Case): Picture {
  const note = `${counted(counters.moves, "move")}, ${kibibytes(counters.bytesCopied)} copied`;
  return {
    title,
    bounds: BOUNDS,
    summary: `${title}: ${note}.`,
    describe: () => note,
    paint(pen) {
      ["Without it", "With it"].forEach((label, half) => {
        const top = -9 - 63 * half;
        pen.text(0, top, label, {anchor: "start", dy: -10, fill: "muted"});
        const archetype = usage.archetypes.find(({components}) => components.length === 2 + half);
        archetype?.chunks.forEach((entities, chunk) => {
          const box: Bounds = [0, top - chunk * CHUNK_PITCH - 16, 80, top - chunk * CHUNK_PITCH];
          paintChunk(
            pen,
            box,
            {entities, capacity: archetype.capacity},
            (entity) => (["species0", "species1", "species2"] as const)[homes.get(entity)!]
          );
        });
      });
    }
  };
}
