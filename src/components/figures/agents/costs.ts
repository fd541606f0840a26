// The same riders under each courier, with more and more kinds of message.
import type {CourierName} from "../../models/agents/couriers.js";
import {Game, populate} from "../../models/agents/game.js";
import {RIDING} from "../../models/agents/linkers.js";
import {messageType} from "../../models/agents/messages.js";
import {CHUNK_BYTES} from "../../models/ecs/archetype.js";
import type {Progress} from "../../models/progress.js";
import {seededRandom} from "../../models/random.js";
import {TYPE_COUNTS, WORKLOAD} from "./comparison.js";

/** What one way of carrying messages costs, with `types` extra kinds of message. */
export interface Costs {
  courier: CourierName;
  types: number;
  /** The mean number of frames from a request to its answer. */
  delay: number;
  /** This and the next three are means over the frames, taken just after the trees have run. */
  polls: number;
  moves: number;
  chunks: number;
  wastedBytes: number;
  /** In the last frame: how full each chunk was, and whether it held a message. */
  lastChunks: {share: number; hasMessage: boolean}[];
}

export function measureCosts(courier: CourierName, types: number): Costs {
  const {riders, frames, perFrame} = WORKLOAD;
  const signals = Array.from({length: types}, (_, i) => messageType(`Signal${i + 1}Message`, () => true));
  const game = new Game({courier, moreMessages: signals});
  populate(game, RIDING, {rider: riders, mount: 8, enemy: 10});
  const {store} = game.world;
  const random = seededRandom(1);
  const totals = {chunks: 0, wastedBytes: 0};
  let usage = store.usage();
  for (let frame = 0; frame < frames; frame++) {
    for (const agent of game.agents) for (const signal of signals) if (random() < perFrame) agent.tell(signal);
    game.runStage();
    usage = store.usage();
    totals.chunks += usage.chunks;
    totals.wastedBytes += usage.wastedBytes;
    game.runFrame();
  }
  return {
    courier,
    types,
    delay: game.waits.frames / game.waits.answers,
    polls: game.courier.polls / frames,
    moves: store.counters.moves / frames,
    chunks: totals.chunks / frames,
    wastedBytes: totals.wastedBytes / frames,
    lastChunks: usage.archetypes.flatMap(({chunks, rowBytes, components}) =>
      chunks.map(({length}) => ({
        share: (length * rowBytes) / CHUNK_BYTES,
        hasMessage: components.some(({name}) => name.endsWith("Message"))
      }))
    )
  };
}

/** Measures the `WORKLOAD`. The result has a row for each of `TYPE_COUNTS`, with an entry for each courier. */
export function* allCosts(couriers: CourierName[]): Progress<Costs[][]> {
  const costs: Costs[][] = [];
  for (const types of TYPE_COUNTS) {
    costs.push(couriers.map((courier) => measureCosts(courier, types)));
    yield costs.length / TYPE_COUNTS.length;
  }
  return costs;
}
