// A test harness. A unit test runs a few systems and sends messages itself. An integration test runs all the systems
// and waits for a tree to end.
import type {Entity} from "../ecs/components.js";
import {InputError, checkChoice, quote} from "../input.js";
import type {Agent, Outcome} from "./agent.js";
import type {Authoring} from "./authoring.js";
import {Game, type GameOptions} from "./game.js";
import {RIDING} from "./linkers.js";
import type {MessageType} from "./messages.js";

/** A small game for a test, whose entities have names and whose trees end instead of repeating. */
export class Harness {
  readonly game: Game;
  readonly names = new Map<string, Entity>();
  /** Called after every frame, for a figure that wants to show the run. */
  onFrame?: () => void;

  constructor(options: GameOptions = {}) {
    this.game = new Game(options);
  }

  /** Adds a named entity. Its tree, if it has one, uses the real tasks, and ends instead of repeating. */
  add(name: string, authoring: Authoring, tree?: string): void {
    if (this.names.has(name)) throw new InputError(`there is already a test entity named ${quote(name)}`);
    this.names.set(name, this.game.add(authoring, tree === undefined ? undefined : {...RIDING, tree}));
  }

  entity(name: string): Entity {
    return this.names.get(checkChoice("the test entity", name, [...this.names.keys()]))!;
  }

  destroy(name: string): void {
    this.game.world.store.destroy(this.entity(name));
  }

  send(name: string, type: MessageType, target = 0): void {
    this.game.courier.send(type, {user: this.entity(name), serial: this.game.nextSerial(), target});
  }

  /** Runs some frames. A tree that has ended is not restarted. */
  run(frames: number): void {
    for (let frame = 0; frame < frames; frame++) {
      this.game.runFrame((agent) => !hasEnded(agent.outcome));
      this.onFrame?.();
    }
  }

  /** Returns the state of an entity's tree, or "failed" if the entity was destroyed. */
  outcomeOf(name: string): Outcome {
    const {entity, outcome} = this.agentOf(name);
    return this.game.world.store.alive(entity) ? outcome : "failed";
  }

  waitForTree(name: string, {frames = 3000} = {}): Outcome {
    for (let waited = 0; !hasEnded(this.outcomeOf(name)); waited++) {
      if (waited === frames) throw new Error(`the tree of ${name} was still running after ${frames} frames`);
      this.run(1);
    }
    return this.outcomeOf(name);
  }

  agentOf(name: string): Agent {
    const agent = this.game.agents.find(({entity}) => entity === this.entity(name));
    if (!agent) throw new InputError(`the test entity ${quote(name)} has no tree`);
    return agent;
  }
}

function hasEnded(outcome: Outcome): boolean {
  return outcome === "succeeded" || outcome === "failed";
}
