export {bisectorPictures, countNeighbors} from "./bisectors.js";
export {diagonalPictures, diagonalRatio, emptyCirclePictures} from "./circles.js";
export {insertionFrames, insertionPicture} from "./insertion.js";
export {badEdges, flipControl, puzzle, puzzlePicture} from "./puzzle.js";
export {roundingPictures} from "./rounding.js";
export {sweepPicture} from "./sweep.js";
