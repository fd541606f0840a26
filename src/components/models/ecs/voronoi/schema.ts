// What the generator's entities are made of, and how each system knows its own.
import {type Component, type Query, buffer, component, singleton, tag} from "../components.js";

/** The optimisations that a code review suggested. Each is off in the first version. */
export const ADVICE = {
  scratch: "Reuse scratch arrays",
  cached: "Cache the archetype",
  final: "Create in the final archetype",
  bulk: "Copy in bulk",
  singleton: "Count in a singleton",
  tags: "One layout, with tags",
  queries: "Whole-query commands",
  later: "Play back in the next frame",
  inline: "Run the small job inline"
};

export type Advice = Partial<Record<keyof typeof ADVICE, boolean>>;

export const Position = component("Position", ["x", "y"]);
/** Which map a point belongs to, and its place among that map's points. */
export const Origin = component("Origin", ["map", "site"], "i32");
export const Relaxation = component("Relaxation", ["remaining"], "i32");
export const Edges = buffer("Edges", ["x", "y"]);
export const Viewed = tag("Viewed");

/** The diagrams still to be drawn for the one map, in place of every entity's Relaxation. */
export const Diagrams = singleton("Diagrams", ["left"], "i32");
export const NeedsEdges = tag("NeedsEdges");
const Relaxing = tag("Relaxing");

export interface Schema {
  /** What a new seed point has. */
  seed: Component[];
  /** An entity loses these when its relaxation is done. With a singleton, the list is empty. */
  unfinished: Component[];
  seeds: Query;
  sites: Query;
  /** Finished, and not yet shown. */
  cells: Query;
}

export function schemaFor({singleton, tags}: Advice): Schema {
  const data = [Position, Origin, ...(singleton ? [] : [Relaxation])];
  const unfinished = singleton ? [] : [tags ? Relaxing : Relaxation];
  const edgeless = tags ? [NeedsEdges] : [];
  return {
    seed: tags ? [...data, Edges, NeedsEdges, ...unfinished] : data,
    unfinished,
    seeds: tags ? {all: [...data, NeedsEdges]} : {all: data, none: [Edges]},
    sites: {all: [...data, Edges, ...unfinished], none: [...edgeless, Viewed]},
    cells: {all: [Position, Origin, Edges], none: [...edgeless, ...unfinished, Viewed]}
  };
}
