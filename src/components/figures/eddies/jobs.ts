export {block} from "./block.js";
export {coast, developingRidge, ridge} from "./sides.js";
