import {jobsOf} from "../../kit/work/jobs.js";

export const jobs = jobsOf(() => import("./jobs.js"));
/** Apart from the rest, so that the first figure need not wait for their code. */
export const runs = jobsOf(() => import("./runs.js"));
