import type {CourierName} from "../../models/agents/couriers.js";
import {Harness} from "../../models/agents/harness.js";
import {type Verdicts, lostMount, twoRiders} from "../../models/agents/trials.js";
import {type GameFrame, frameOf} from "../../subjects/agents/game.js";

const TRIALS = {twoRiders, lostMount};

/** Runs a test to its end, and keeps every frame. */
export function recordTrial(name: keyof typeof TRIALS, courier: CourierName): {scenes: GameFrame[]; verdicts: Verdicts} {
  const test = new Harness({courier});
  const scenes: GameFrame[] = [];
  test.onFrame = () =>
    scenes.push(frameOf(test.game, ({entity}) => `“${[...test.names].find(([, each]) => each === entity)![0]}”`));
  return {scenes, verdicts: TRIALS[name](test)};
}
