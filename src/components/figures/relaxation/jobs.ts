export {grains} from "./grains.js";
export {race} from "./race.js";
export {relaxInRegion, relaxedCsv, relaxedGeoJson} from "./regions.js";
export {crowd, mending} from "./speed.js";
export {readImage, stipple} from "./stipple.js";
