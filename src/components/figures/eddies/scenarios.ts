// The winds and the land that the figures are set up with, for both the jobs and the pictures.

/** The wind in every figure, in m/s at 10 m over flat ground. */
export const SPEED = 10;
/** The ridge's width from foot to foot, in metres. */
const RIDGE_WIDTH = 800;

/** The job `ridge` stretches heights by this factor, because its panes are narrow. */
export const EXAGGERATION = 2;
/** The tracers on each path lead those on the last by this share of their spacing, so that they never line up. */
export const STAGGER = 0.618;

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
