import {jobsOf} from "../../kit/work/jobs.js";

export const jobs = jobsOf(() => import("./jobs.js"));
