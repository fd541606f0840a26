import type {Launch} from "../../kit/work/simulation.js";
import {Game, populate} from "../../models/agents/game.js";
import {RIDING} from "../../models/agents/linkers.js";
import {type GameFrame, frameOf} from "../../subjects/agents/game.js";

const ENEMIES = 14;

export function riding({
  seed,
  riders,
  mounts
}: {
  seed: number;
  riders: number;
  mounts: number;
}): Launch<GameFrame, {tree?: string}> {
  return ({tree: first = RIDING.tree}) => {
    let current = first;
    const game = new Game({seed});
    populate(game, {...RIDING, tree: current}, {rider: riders, mount: mounts, enemy: ENEMIES});
    return {
      set({tree = RIDING.tree}) {
        if (tree !== current) game.retrain({...RIDING, tree});
        current = tree;
      },
      step: () => game.runFrame(),
      read: () => frameOf(game)
    };
  };
}
