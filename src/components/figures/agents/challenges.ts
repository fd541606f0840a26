import {Game, populate} from "../../models/agents/game.js";
import {RIDING} from "../../models/agents/linkers.js";
import {Mounted} from "../../models/agents/world.js";

const AUDIT_FRAMES = 900;

/** How often the riders of a fresh field get on and off under a tree, and how many still ride about at the end. */
export function auditRiders(tree: string): {mountings: number; dismountings: number; riding: number} {
  const game = new Game({seed: 2});
  populate(game, {...RIDING, tree}, {rider: 6, mount: 6, enemy: 14});
  const {world, agents} = game;
  const audit = {mountings: 0, dismountings: 0, riding: 0};
  const movedLately = new Set<number>();
  for (let frame = 0; frame < AUDIT_FRAMES; frame++) {
    const before = agents.map(({entity}) => ({
      entity,
      on: world.store.has(entity, Mounted),
      place: String(world.placeOf(entity))
    }));
    game.runFrame();
    for (const {entity, on, place} of before) {
      if (on !== world.store.has(entity, Mounted)) audit[on ? "dismountings" : "mountings"]++;
      if (on && frame > 0.9 * AUDIT_FRAMES && place !== String(world.placeOf(entity))) movedLately.add(entity);
    }
  }
  return {...audit, riding: movedLately.size};
}
