import {jobsOf} from "../../kit/work/jobs.js";

export {tunedNames} from "../../subjects/mesh/duals.js";
export {countryPictures, tilePicture, tilePictures} from "./borders.js";
export {allGraphs, graphNames, graphPicture, graphTable, onTriangles} from "./graphs.js";
export {FULL_COLOR_ERROR, convergenceChart, convergenceDownload, errorPicture, hotSpotPictures} from "./heat.js";
export {costRows, packingPictures} from "./packing.js";
export {countMissedEdges, pittewayPicture} from "./pitteway.js";
export {circleHandles, powerDiagram, powerPictures} from "./power.js";
export {angleChart, refinementDownload, refinementPictures} from "./refinement.js";

/**
 * The chapter's jobs. Pass `spreading` to a figure's `play`, and return `cutGeoJson` from a download. Pass the rest to
 * `work`: `fencedSites`, `tunedDuals`, `refinementStory`, `steadyMaps`, `convergence` and `cutCells`.
 */
export const jobs = jobsOf(() => import("./jobs.js"));
