export {allCosts} from "./costs.js";
export {auditRiders, recordTrial, riding} from "./games.js";
