export {biomeKey} from "./pictures.js";
