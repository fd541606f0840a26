export {type GameOptions, createGame} from "./game.js";
export {gamePictures} from "./pictures.js";
