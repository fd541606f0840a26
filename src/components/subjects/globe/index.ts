export {dragOnGlobe, globeMoves, turnByDragging} from "./controls.js";
export {type SpherePictureOptions, spherePicture} from "./picture.js";
export {type GlobeView, projectionNames} from "./view.js";
