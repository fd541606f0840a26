export {withCoast} from "./coast-picture.js";
export {
  type SiteChoice,
  chosenSites,
  outlineFile,
  outlineJobs,
  pointFile,
  pointJobs,
  sitesInOutline
} from "./controls.js";
export {type Dual, centerNames} from "./duals.js";
export {faultNames} from "./faults.js";
export type {ChosenSites, LoadedSites} from "./jobs.js";
export type {DualPictureOptions, MeshPictureOptions, PointPictureOptions} from "./pictures.js";
export {dualPicture, dualPictures, meshPicture, pointPicture} from "./pictures.js";
export {type ScorecardOptions, formatTally, scorecard, scorecardDownload} from "./scorecard.js";
export {SQUARE, closeUpOf, generateSites, samplingNames} from "./sites.js";
