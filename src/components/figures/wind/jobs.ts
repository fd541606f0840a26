export {coarseMap, gameHill, gameSlice, texturedWind, turningWind} from "./game.js";
export {hemisphere} from "./hemisphere.js";
export {race} from "./race.js";
export {mapErrors, mapFit, openSave, sampleSave} from "./resolution.js";
export {ripples, wake} from "./ridges.js";
export {study} from "./study.js";
export {loadForecast, weather} from "./weather.js";
