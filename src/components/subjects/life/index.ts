export {paintParticles, particlePicture} from "./particles.js";
