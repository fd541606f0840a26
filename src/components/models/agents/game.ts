// Both sides together, and the order of a frame.
import type {Entity} from "../ecs/components.js";
import {checkChoice} from "../input.js";
import {seededRandom} from "../random.js";
import {Agent, type Behaviour, type AgentContext} from "./agent.js";
import {type Authoring, convert} from "./authoring.js";
import {COURIERS, type Courier, type CourierName} from "./couriers.js";
import {Field} from "./field.js";
import {MESSAGES, type MessageType} from "./messages.js";
import {SYSTEMS, type SystemName} from "./systems.js";
import {checkTree} from "./trees.js";
import {World} from "./world.js";

export const STAGES = ["trees", "messages", "systems", "sync"] as const;
type Stage = (typeof STAGES)[number];

export interface GameOptions {
  seed?: number;
  courier?: CourierName;
  /** The systems that run in every frame; by default, all. */
  systems?: readonly SystemName[];
  /** Types of message to handle besides those that the riders need. */
  moreMessages?: readonly MessageType[];
}

export class Game implements AgentContext {
  readonly field: Field;
  readonly world: World;
  readonly courier: Courier;
  readonly agents: Agent[] = [];
  /** How many requests have been answered, and the frames that they waited in all. */
  readonly waits = {answers: 0, frames: 0};
  private readonly seed: number;
  private readonly systems: readonly SystemName[];
  private stagesRun = 0;
  private serial = 0;

  constructor({
    seed = 1,
    courier = "entities",
    systems = Object.keys(SYSTEMS) as SystemName[],
    moreMessages = []
  }: GameOptions = {}) {
    this.seed = seed;
    this.systems = systems.map((name) => checkChoice("a system", name, Object.keys(SYSTEMS) as SystemName[]));
    this.field = new Field(seed);
    this.world = new World(this.field, seed);
    checkChoice("courier", courier, Object.keys(COURIERS));
    this.courier = new COURIERS[courier](this.world, [...Object.values(MESSAGES), ...moreMessages]);
  }

  get frame(): number {
    return Math.floor(this.stagesRun / STAGES.length);
  }

  nextSerial(): number {
    return ++this.serial;
  }

  answered(frames: number): void {
    this.waits.answers++;
    this.waits.frames += frames;
  }

  /** Creates an entity. If a behaviour is given, the entity also gets an agent that runs it. */
  add(authoring: Authoring, behaviour?: Behaviour): Entity {
    if (!behaviour) return convert(this.world, authoring);
    checkTree(behaviour);
    const agent = new Agent(this, seededRandom(1000 * this.seed + this.agents.length));
    agent.adopt(behaviour);
    this.agents.push(agent);
    return convert(this.world, authoring, [agent]);
  }

  /** Gives every agent this behaviour. If its tree is invalid, this throws and the agents keep their trees. */
  retrain(behaviour: Behaviour): void {
    checkTree(behaviour);
    for (const agent of this.agents) agent.adopt(behaviour);
  }

  /** Runs the next stage, and returns its name. Agents whose entities were destroyed are skipped. */
  runStage(thinks: (agent: Agent) => boolean = () => true): Stage {
    const {world} = this;
    const stage = STAGES[this.stagesRun % STAGES.length];
    if (stage === "trees")
      for (const agent of this.agents) if (world.store.alive(agent.entity) && thinks(agent)) agent.think();
    if (stage === "messages") this.courier.handleMessages();
    if (stage === "systems") for (const name of this.systems) SYSTEMS[name](world);
    if (stage === "sync") world.commands.playBack();
    this.stagesRun++;
    return stage;
  }

  runFrame(thinks?: (agent: Agent) => boolean): void {
    while (this.runStage(thinks) !== "sync");
  }
}

/** Scatters riders, mounts and enemies over the field. */
export function populate(game: Game, behaviour: Behaviour, counts: Record<Authoring["kind"], number>): void {
  const {random} = game.world;
  for (const kind of ["enemy", "mount", "rider"] as const) {
    for (let i = 0; i < counts[kind]; i++)
      game.add({kind, near: [100 * random(), 100 * random()]}, kind === "rider" ? behaviour : undefined);
  }
}
