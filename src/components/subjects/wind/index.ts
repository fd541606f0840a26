export {compass} from "./compass.js";
export {markNames, modelNames} from "./marks.js";
export {dabBrush, terrainBrush} from "./terrain-brush.js";
export {terrainFile} from "./terrain-file.js";
