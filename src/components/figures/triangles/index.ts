import {jobsOf} from "../../kit/work/jobs.js";

export {canFlip, flip, needsFlip} from "../../models/mesh/flips.js";
export {innerEdges} from "../../models/mesh/halfedges.js";
export {turn} from "../../models/mesh/predicates.js";
export {sweepTo} from "../../models/mesh/sweep.js";
export {bisectorPictures, countNeighbors} from "./bisectors.js";
export {diagonalPictures, diagonalRatio, emptyCirclePictures} from "./circles.js";
export {Insertion, insertionFrames, insertionPicture} from "./insertion.js";
export {badEdges, edgeBetween, flipControl, puzzle, puzzlePicture} from "./puzzle.js";
export {RACE_STEPS} from "./race-inputs.js";
export {raceDownload, racePicture, raceTable} from "./race.js";
export {roundingPictures, sidePictures} from "./rounding.js";
export {SweepHull, sweepHullPicture} from "./sweep-hull.js";
export {beachPicture, sweepLineAt, sweepPicture} from "./sweep.js";

/** The chapter's one job, `race`, to pass to a figure's `play`. */
export const jobs = jobsOf(() => import("./jobs.js"));
