export {survey} from "../../subjects/mesh/survey.js";
export {generateSites} from "../../subjects/mesh/sites.js";
