import {samplingNames} from "../../subjects/mesh/sites.js";
import {toCsv} from "../../formats/csv.js";
import type {Download} from "../../kit/downloads.js";
import {jobsOf} from "../../kit/work/jobs.js";
import {toPairs} from "../../models/polygon.js";
import type {AverageSpectrum, Sample} from "./jobs.js";

export {SQUARE, samplingNames} from "../../subjects/mesh/sites.js";
export {nearestChart, radialChart, samplerTable} from "./charts.js";
export {countTurns, dartPicture} from "./darts.js";
export {samplePicture} from "./samples.js";
export {spectrumPicture, wavePictures} from "./waves.js";

export const jobs = jobsOf(() => import("./jobs.js"));

export function pointDownloads(samples: Sample[]): Download[] {
  return samples.map(({method, cells}) => ({
    label: `${samplingNames[method]} points (CSV)`,
    file: `${method}.csv`,
    // The last four points are the triangulation's frame.
    make: () => toCsv({columns: ["x", "y"], rows: toPairs(cells.parts.triangulation.points.subarray(0, -8))})
  }));
}

export function spectrumDownload(spectra: AverageSpectrum[]): Download {
  const rows = spectra.flatMap(({method, radial}) => radial.map((ring) => [method, ...ring]));
  return {
    label: "Power by frequency (CSV)",
    file: "power.csv",
    make: () => toCsv({columns: ["method", "frequency", "power"], rows})
  };
}
