export {survey, surveySites} from "../../subjects/mesh/duals.js";
export {generateSites} from "../../subjects/mesh/sites.js";
