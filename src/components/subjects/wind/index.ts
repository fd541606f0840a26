export {compass} from "./compass.js";
export type {LoadedTerrain} from "./load-terrain.js";
export {markNames, modelNames} from "./marks.js";
export {paintArrows, paintRelief} from "./paint.js";
export {type WindPictureOptions, windPicture} from "./picture.js";
export {type Relief, reliefOf} from "./relief.js";
export {type BrushOptions, type Painting, dabBrush, terrainBrush} from "./terrain-brush.js";
export {terrainFile} from "./terrain-file.js";
