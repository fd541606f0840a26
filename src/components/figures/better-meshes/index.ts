import {toCsv} from "../../formats/csv.js";
import type {Download} from "../../kit/downloads.js";
import {jobsOf} from "../../kit/work/jobs.js";
import {toPairs} from "../../models/polygon.js";
import type {Convergence} from "./heating.js";
import type {RefinementStory} from "./refining.js";

export {countryPictures, tilePictures} from "./borders.js";
export {faultNames} from "../../subjects/mesh/faults.js";
export {dualPictures} from "../../subjects/mesh/pictures.js";
export {scorecard, scorecardFile, shareOf} from "../../subjects/mesh/scorecard.js";
export {SQUARE, samplingNames} from "../../subjects/mesh/sites.js";
export {angleChart, convergenceChart} from "./charts.js";
export {allGraphs, graphNames, graphPicture, graphTable} from "./graphs.js";
export {FULL_ERROR, errorPicture, spotPictures} from "./heat-maps.js";
export {costRows, packingPictures} from "./packing.js";
export {countMisses, pittewayPicture} from "./pitteway.js";
export {powerPictures, weigh, withKnobs} from "./power.js";
export {refinementPictures} from "./refining.js";
export {tunedNames} from "./tuned.js";

export const jobs = jobsOf(() => import("./jobs.js"));

export function refinedDownload({points}: RefinementStory): Download {
  return {
    label: "Refined sites (CSV)",
    file: "sites.csv",
    make: () => toCsv({columns: ["x", "y"], rows: toPairs(points)})
  };
}

export function convergenceDownload({counts, schemes}: Convergence): Download {
  const rows = schemes.flatMap(({title, errors}) => errors.map((error, i) => [title, counts[i], error]));
  return {label: "Errors (CSV)", file: "errors.csv", make: () => toCsv({columns: ["scheme", "sites", "error"], rows})};
}
