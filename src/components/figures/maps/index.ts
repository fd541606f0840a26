export {faultDownload, mapDownloads} from "./downloads.js";
export {layerNames} from "../../subjects/map/layers.js";
export {networkPicture} from "./network.js";
export {FAULT_HEADINGS, faultRows, mapPictures, raindropPictures} from "./pictures.js";
export {jobs} from "./remote.js";
export {dualNames} from "./sheets.js";
