// The object side. An agent holds one handle, reads components through it, and asks for changes by message.
import type {Data, Entity, Values} from "../ecs/components.js";
import type {Random} from "../random.js";
import type {EntityOwner} from "./authoring.js";
import {Journey, Replies} from "./world.js";
import type {Courier} from "./couriers.js";
import {type Field, distance} from "./field.js";
import type {MessageType} from "./messages.js";
import {BehaviourTree, type NodeDetails, State} from "./trees.js";

/** An action under way. It yields to wait for the next frame, and returns whether it succeeded. */
export type RunningAction = Generator<void, boolean, void>;
export type Outcome = "ready" | "running" | "succeeded" | "failed";

/** A behaviour tree as text, with the conditions and actions that it names. */
export interface Behaviour {
  tree: string;
  conditions: Record<string, (agent: Agent) => boolean>;
  actions: Record<string, (agent: Agent) => RunningAction>;
}

export interface TreeLine {
  text: string;
  depth: number;
  state: Outcome;
}

/** The parts of the game that all agents use. */
export interface AgentContext {
  readonly courier: Courier;
  readonly field: Field;
  readonly frame: number;
  nextSerial(): number;
  /** Records how many frames a request waited for its answer. */
  answered(frames: number): void;
}

const FRAMES_PER_SECOND = 30;

export class Agent implements EntityOwner {
  entity: Entity = 0;
  private tree!: BehaviourTree;

  constructor(
    private readonly context: AgentContext,
    private readonly random: Random
  ) {}

  get outcome(): Outcome {
    return outcomeOf(this.tree.getState());
  }

  /** Starts a behaviour that has passed `checkTree`. */
  adopt({tree, conditions, actions}: Behaviour): void {
    const tasks = [
      ...Object.entries(conditions).map(([name, test]) => [name, () => test(this)]),
      ...Object.entries(actions).map(([name, start]) => [name, this.resumable(start)])
    ];
    this.tree = new BehaviourTree(tree, Object.fromEntries(tasks), {
      random: this.random,
      getDeltaTime: () => 1 / FRAMES_PER_SECOND
    });
  }

  /** Ticks the tree once. A tree that has ended starts again. */
  think(): void {
    this.tree.step();
  }

  lines(): TreeLine[] {
    const linesOf = ({type, name, state, children = []}: NodeDetails, depth: number): TreeLine[] => [
      {
        text: type === "action" ? name : type === "condition" ? `${name}?` : name.toLowerCase(),
        depth,
        state: outcomeOf(state)
      },
      ...children.flatMap((child) => linesOf(child, depth + 1))
    ];
    return linesOf(this.tree.getTreeNodeDetails(), 0);
  }

  read<Name extends string>(component: Data<Name>): Values<Name> {
    return this.context.courier.read(this.entity, component);
  }

  /** Sends a message that needs no answer. Returns its serial number. */
  tell(type: MessageType, target = 0): number {
    const serial = this.context.nextSerial();
    this.context.courier.send(type, {user: this.entity, serial, target});
    return serial;
  }

  /** Sends a message, and looks for its answer in every frame until it comes. */
  *ask(type: MessageType, target = 0): RunningAction {
    const [sentAt, serial] = [this.context.frame, this.tell(type, target)];
    for (;;) {
      const reply = this.read(Replies)[type.reply!];
      if (Math.abs(reply) >= serial) {
        this.context.answered(this.context.frame - sentAt);
        return reply === serial;
      }
      yield;
    }
  }

  /**
   * Picks a random cell of land within a range of distances from the last goal, or any cell of land if there is none.
   */
  pickCell({from, to}: {from: number; to: number}): number {
    const {field} = this.context;
    const {goal} = this.read(Journey);
    const away = (cell: number): number => distance(field.siteOf(goal), field.siteOf(cell));
    const suitable = field.land.filter((cell) => away(cell) > from && away(cell) < to);
    const cells = suitable.length > 0 ? suitable : field.land;
    return cells[Math.floor(this.random() * cells.length)];
  }

  /**
   * mistreevous calls an action once a frame while it runs. One that missed a frame was abandoned, and starts afresh.
   */
  private resumable(start: (agent: Agent) => RunningAction): () => State {
    let running: RunningAction | undefined;
    let lastFrame = 0;
    return () => {
      if (!running || this.context.frame > lastFrame + 1) running = start(this);
      lastFrame = this.context.frame;
      const {done, value} = running.next();
      if (!done) return State.RUNNING;
      running = undefined;
      return value ? State.SUCCEEDED : State.FAILED;
    };
  }
}

function outcomeOf(state: State): Outcome {
  return state.replace("mistreevous.", "") as Outcome;
}
