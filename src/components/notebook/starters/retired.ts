/** These starters only did again what a figure does. Their addresses still work, and open the figure with this id. */
export const RETIRED_STARTERS: Record<string, string> = {points: "samplers", triangles: "insertion", ecs: "chunks"};
