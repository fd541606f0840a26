// The winds and the land that the figures are set up with, for both the jobs and the pictures.

/** The wind in every figure, in m/s at 10 m over flat ground. */
export const SPEED = 10;
/** The ridge's width from foot to foot, in metres. */
const RIDGE_WIDTH = 800;

/** A narrow pane stretches the ridge's heights by this much. */
export const EXAGGERATION = 2;

export function ridgeHeight(summit: number, x: number): number {
  return Math.abs(x) < RIDGE_WIDTH / 2 ? summit * Math.cos((Math.PI * x) / RIDGE_WIDTH) ** 2 : 0;
}

/** The steepest slope of the chapter's ridge, as its rise over its run. */
export function ridgeSlope(summit: number): number {
  return (Math.PI * summit) / RIDGE_WIDTH;
}

/** The roughness length of each kind of ground, in metres. */
export const COVERS = {sea: 0.0002, grass: 0.03, hedges: 0.25, forest: 1};
export type Cover = keyof typeof COVERS;

/** The kinds of ground, as the options of a `choice`. */
export const coverNames: Record<Cover, string> = {sea: "Sea", grass: "Grass", hedges: "Hedges", forest: "Forest"};
