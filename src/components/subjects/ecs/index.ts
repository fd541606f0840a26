export {storePicture} from "./chunks.js";
