// The ECS side's data. Nothing here, in systems.ts or in messages.ts knows that there are trees.
import {Commands} from "../ecs/commands.js";
import {type Data, type Entity, type Values, buffer, component, tag} from "../ecs/components.js";
import {Store} from "../ecs/store.js";
import type {Point} from "../plane.js";
import {type Random, seededRandom} from "../random.js";
import type {Field} from "./field.js";

export const Position = component("Position", ["x", "y"]);
/** `goal` is the cell that the entity is heading for. `next` is the next cell on the way, or -1 once it has arrived. */
export const Journey = component("Journey", ["goal", "next"], "i32");
/** `mount` and `rider` are handles, or 0 for none. */
export const Rider = component("Rider", ["mount"]);
export const Mount = component("Mount", ["rider"]);
export const Mounted = tag("Mounted");
export const Enemy = tag("Enemy");

/** What a rider perceives: the nearest free mount, and how many enemies. */
export const Senses = component("Senses", ["mount", "enemies"]);
/** The polygon around the enemies that it perceived when it last asked. */
export const EnemyBounds = buffer("EnemyBounds", ["x", "y"]);
/** For each kind of request, the serial number of the last that was dealt with; negative if it was refused. */
export const Replies = component("Replies", ["go", "approach", "mount", "dismount", "enclose"], "i32");

/** A node of a dataflow graph. It runs only when a value arrives, and sends its results along its wires at once. */
export class FlowNode<In, Out = In> {
  private readonly wires: ((value: Out) => void)[] = [];

  constructor(private readonly react: (value: In, emit: (result: Out) => void) => void) {}

  send(value: In): void {
    this.react(value, (result) => this.wires.forEach((wire) => wire(result)));
  }

  /** Returns the next node, so that a chain reads in order. */
  to<Next>(next: FlowNode<Out, Next>): FlowNode<Out, Next> {
    this.wires.push((value) => next.send(value));
    return next;
  }
}

export interface Change {
  entity: Entity;
  component: Data;
  values: Values<string>;
}

/** Everything that a system can read or change. */
export class World {
  readonly store = new Store();
  readonly commands = new Commands(this.store);
  readonly random: Random;
  /** Emits each change that `report` makes. */
  readonly changes = new FlowNode<Change>((change, emit) => emit(change));

  constructor(
    readonly field: Field,
    seed: number
  ) {
    this.random = seededRandom(seed);
  }

  placeOf(entity: Entity): Point {
    const {x, y} = this.store.get(entity, Position);
    return [x, y];
  }

  /** Sets some fields, and sends the change to `changes` if any value differs. */
  report<Name extends string>(entity: Entity, component: Data<Name>, changes: Partial<Values<Name>>): void {
    const before = this.store.get(entity, component);
    if (Object.entries(changes).every(([field, value]) => before[field as Name] === value)) return;
    this.store.set(entity, component, changes);
    this.changes.send({entity, component, values: {...before, ...changes}});
  }
}
