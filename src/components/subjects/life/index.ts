export {paintParticles} from "./particles.js";
