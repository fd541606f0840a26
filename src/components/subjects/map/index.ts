export {biomeKey} from "./key.js";
