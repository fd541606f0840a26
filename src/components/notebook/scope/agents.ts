import {fieldPicture, treePicture} from "../../subjects/agents/pictures.js";
import {sceneOf} from "../../subjects/agents/scene.js";
import type {Picture} from "../../draw/picture.js";
import {Game, populate} from "../../models/agents/game.js";
import {type Linker, RIDING, aggregate} from "../../models/agents/linkers.js";
import {InputError, checkNumber, checkObject, quote} from "../../models/input.js";

const ACTORS = {min: 0, max: 1000, whole: true};

export interface RidersOptions extends Partial<Linker> {
  seed?: number;
  riders?: number;
  mounts?: number;
  enemies?: number;
}

/** Riders on a field. Their tree may use the book's conditions and actions, and any that are given here. */
export function createGame(options: RidersOptions = {}): Game {
  const {seed = 1, riders = 10, mounts = 6, enemies = 14} = checkObject("options", options, "{riders: 10}");
  const {tree = RIDING.tree, conditions, actions} = options;
  const game = new Game({seed});
  populate(
    game,
    {...aggregate(RIDING, {tree, conditions, actions}), tree},
    {
      rider: checkNumber("riders", riders, {...ACTORS, min: 1}),
      mount: checkNumber("mounts", mounts, ACTORS),
      enemy: checkNumber("enemies", enemies, ACTORS)
    }
  );
  return game;
}

/** The field, and one rider's tree. Riders count from 1, as their names do. */
export function gamePictures(game: Game, {rider = 1} = {}): Picture[] {
  if (!(game instanceof Game)) throw new InputError(`game is ${quote(game)}; use what createGame returns`);
  checkNumber("rider", rider, {min: 1, max: game.agents.length, whole: true});
  const scene = sceneOf(game);
  return [treePicture(scene, rider - 1), fieldPicture(scene, rider - 1)];
}
