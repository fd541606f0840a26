import {jobsOf} from "../../kit/work/jobs.js";

export {PoissonDisc} from "../../models/mesh/sampling/poisson.js";
export {nearestChart, pointDownloads, radialChart, samplerTable, spectrumDownload} from "./charts.js";
export {countSteps, dartPicture, discPicture} from "./darts.js";
export {phasorPictures, samplePicture, spectrumPicture, wavePictures} from "./pictures.js";

/** The chapter's jobs, to pass to a figure's `work`: `samples`, `allSamples`, `meanPower` and `spectra`. */
export const jobs = jobsOf(() => import("./jobs.js"));
