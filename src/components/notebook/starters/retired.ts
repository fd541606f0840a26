/**
 * Links may name these starters, which no longer exist. Each opens the figure with this id in the chapter of that name.
 */
export const RETIRED_STARTERS: Record<string, string> = {points: "samplers", triangles: "insertion", ecs: "chunks"};
