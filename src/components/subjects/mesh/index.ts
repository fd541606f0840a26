export {buildMesh} from "../../models/mesh/mesh.js";
export {cellPicture, cellsOf} from "./cells.js";
export {chosenSites} from "./chosen-sites.js";
export {pointFile, pointJobs} from "./point-file.js";
export {SQUARE, closeUpOf, generateSites} from "./sites.js";
