import {DIFFERENCES} from "./twins.js";

export {CHASERS, PRESETS, PRESET_NAMES} from "../../models/life/presets.js";
export {dropChart, twinCharts} from "./charts.js";
export {allowCurveDrags, curvePicture, pairUnderCurve} from "./curve.js";
export {dropDownload, sandboxDownloads, twinDownloads} from "./downloads.js";
export {attractionControl} from "./editor/attraction.js";
export {rulesControls} from "./editor/rules.js";
export {pairOfParticles, pairPicture} from "./pair.js";
export {jobs} from "./remote.js";
export {SIZE_RANGE, growWithCount} from "./sandbox/crowding.js";
export {sceneControl} from "./sandbox/scene-control.js";
export {Viewer} from "./sandbox/viewer.js";
export {dropPictures} from "./stability.js";
export {twinPictures} from "./twin-pictures.js";

export const DIFFERENCE_NAMES = Object.fromEntries(Object.entries(DIFFERENCES).map(([key, {label}]) => [key, label]));
