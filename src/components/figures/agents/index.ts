import {jobsOf} from "../../kit/work/jobs.js";

export {fieldPicture, treePicture} from "../../subjects/agents/pictures.js";
export {CHATTER, TYPE_COUNTS} from "./chatter.js";
export {chunksPicture, costDownload, costTable, wasteChart} from "./cost-pictures.js";
export {COURIER_NAMES, LOG_ASPECT, followMessage, logPicture} from "./message.js";
export {chooseRider, treeControl} from "./tree-control.js";

export const jobs = jobsOf(() => import("./jobs.js"));
