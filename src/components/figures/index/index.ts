import {jobsOf} from "../../kit/work/jobs.js";

export {tissuePicture} from "./picture.js";

/** The front page's job, `tissue`, to pass to a figure's `play`. */
export const jobs = jobsOf(() => import("./jobs.js"));
