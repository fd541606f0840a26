// Structural changes: four ways to give every entity one more component, and two mistakes.
import {speciesColor} from "../../draw/palette.js";
import type {Picture} from "../../draw/picture.js";
import {counted} from "../../draw/numbers.js";
import type {Counters} from "../../models/ecs/counters.js";
import {Store} from "../../models/ecs/store.js";
import type {Usage} from "../../models/ecs/usage.js";
import {Edges, Position, Relaxation, Viewed} from "../../models/ecs/voronoi/schema.js";
import type {Bounds} from "../../models/plane.js";
import {kibibytes, paintChunk} from "../../subjects/ecs/chunks.js";

/** Each half of a case's picture has room for three chunks. */
const BOUNDS: Bounds = [-3, -128, 83, 0];
const CHUNK_PITCH = 18;

/** A store after one way of adding a component. */
interface Case {
  title: string;
  usage: Usage;
  counters: Counters;
  /** The chunk that each entity began in. */
  firstChunks: Map<number, number>;
}

/**
 * Adds a component to `count` entities in four ways: data or a tag, and one by one or to a whole query. It stops after
 * `calls` calls of `add`. A whole query needs only one.
 */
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
        firstChunks: new Map(entities.map((entity, i) => [entity, Math.floor(i / archetype.capacity)]))
      };
    })
  );
}

/** Shows the chunks of one case, without the component and with it. An entity's colour is that of its first chunk. */
export function casePicture({title, usage, counters, firstChunks}: Case): Picture {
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
          paintChunk(pen, box, {entities, capacity: archetype.capacity}, (entity) =>
            speciesColor(firstChunks.get(entity)!)
          );
        });
      });
    }
  };
}

function errorOf(mistake: (store: Store, entity: number) => void): string {
  const store = new Store();
  try {
    mistake(store, store.create(store.archetype(Position)));
  } catch (error) {
    return (error as Error).message;
  }
  return "nothing";
}

/** The messages with which a store refuses two mistakes, for a page to quote. */
export const STORE_ERRORS = {
  /** The message for adding a component while iterating over the entities. */
  get duringIteration(): string {
    return errorOf((store) => store.each({all: [Position]}, (entity) => store.add(entity, Viewed)));
  },
  /** The message for using the handle of an entity that has been destroyed. */
  get staleHandle(): string {
    return errorOf((store, entity) => {
      store.destroy(entity);
      store.create(store.archetype(Position));
      store.get(entity, Position);
    });
  }
};
