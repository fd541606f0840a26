// Jobs that run games of riders.
import type {Launch} from "../../kit/work/simulation.js";
import type {CourierName} from "../../models/agents/couriers.js";
import {Harness} from "../../models/agents/harness.js";
import {RIDING} from "../../models/agents/linkers.js";
import {type Verdicts, lostMount, twoRiders} from "../../models/agents/trials.js";
import {Mounted} from "../../models/agents/world.js";
import {type GameFrame, type GameOptions, createGame, frameOf} from "../../subjects/agents/game.js";

/**
 * Simulates riders on a field, one frame in each step. Its setting `tree` is the text of their behaviour tree, which
 * defaults to the book's and can change as it runs.
 *
 * ```js
 * const frame = riders.play(jobs.riding({seed: 1, riders: 10, mounts: 6}));
 * ```
 */
export function riding(options: Pick<GameOptions, "seed" | "riders" | "mounts">): Launch<GameFrame, {tree?: string}> {
  return ({tree: first = RIDING.tree}) => {
    let current = first;
    const game = createGame({...options, tree: first});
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

const TRIALS = {twoRiders, lostMount};

/**
 * Runs one of the chapter's tests to its end. It gives every frame, and each tree's outcome beside the expected one.
 */
export function recordTrial(
  name: keyof typeof TRIALS,
  courier: CourierName
): {scenes: GameFrame[]; verdicts: Verdicts} {
  const harness = new Harness({courier});
  const scenes: GameFrame[] = [];
  harness.onFrame = () =>
    scenes.push(frameOf(harness.game, ({entity}) => `“${[...harness.names].find(([, each]) => each === entity)![0]}”`));
  return {scenes, verdicts: TRIALS[name](harness)};
}

const AUDIT_FRAMES = 900;

/**
 * Runs six riders under a tree for 900 frames. It counts how often they mount and dismount, and how many are still
 * riding about at the end.
 */
export function auditRiders(tree: string): {mountings: number; dismountings: number; riding: number} {
  const game = createGame({seed: 2, riders: 6, mounts: 6, tree});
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
