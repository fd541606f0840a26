// Three ways for the object side to talk to the ECS side.
import type {Data, Entity, Values} from "../ecs/components.js";
import {type Change, FlowNode, type World} from "./world.js";
import {type Envelope, type MessageType, deliver} from "./messages.js";

export abstract class Courier {
  /** How many times the object side has read the store. */
  polls = 0;
  /** How many messages were about an entity that had been destroyed. */
  undeliverable = 0;

  constructor(
    protected readonly world: World,
    protected readonly types: readonly MessageType[]
  ) {}

  abstract send(type: MessageType, envelope: Envelope): void;
  /** The message systems: one pass for each type. */
  abstract handleMessages(): void;

  read<Name extends string>(entity: Entity, component: Data<Name>): Values<Name> {
    this.polls++;
    return this.world.store.get(entity, component);
  }

  protected deliver(type: MessageType, envelope: Envelope): void {
    if (!deliver(this.world, type, envelope)) this.undeliverable++;
  }

  /** Delivers every message in the store, and then calls `clear` to remove it. */
  protected deliverStored(clear: (holder: Entity, type: MessageType) => void): void {
    const {store} = this.world;
    for (const type of this.types) {
      const found = store
        .entities({all: [type.component]})
        .map((holder) => ({holder, envelope: store.get(holder, type.component)}));
      // Rows are not kept in the order of sending, so sort by serial number.
      for (const {holder, envelope} of found.sort((a, b) => a.envelope.serial - b.envelope.serial)) {
        this.deliver(type, envelope);
        clear(holder, type);
      }
    }
  }
}

/** Each message is an entity of its own, created at the next sync point. */
class MessageEntities extends Courier {
  send({component}: MessageType, envelope: Envelope): void {
    this.world.commands.create([component, envelope]);
  }

  handleMessages(): void {
    this.deliverStored((message) => this.world.commands.destroy(message));
  }
}

/**
 * Each message is a component on its user, added at once. A second of the same type in one frame replaces the first.
 */
class AttachedMessages extends Courier {
  send({component}: MessageType, envelope: Envelope): void {
    if (this.world.store.alive(envelope.user)) this.world.store.add(envelope.user, component, envelope);
    else this.undeliverable++;
  }

  handleMessages(): void {
    this.deliverStored((user, {component}) => this.world.commands.remove(user, component));
  }
}

/** Each message flows straight to its handler, and each change flows back to a copy on the object side. */
class DataflowMessages extends Courier {
  private readonly inputs = new Map<MessageType, FlowNode<Envelope, void>>();
  private readonly copies = new Map<Data, Map<Entity, Values<string>>>();

  constructor(world: World, types: readonly MessageType[]) {
    super(world, types);
    const sync = new FlowNode<void>(() => world.commands.playBack());
    for (const type of types) {
      const handler = new FlowNode<Envelope, void>((envelope, emit) => emit(this.deliver(type, envelope)));
      handler.to(sync);
      this.inputs.set(type, handler);
    }
    world.changes.to(
      new FlowNode<Change>(({entity, component, values}) => this.copies.get(component)?.set(entity, values))
    );
  }

  send(type: MessageType, envelope: Envelope): void {
    this.inputs.get(type)!.send(envelope);
  }

  handleMessages(): void {}

  /** Only the first read goes to the store. */
  override read<Name extends string>(entity: Entity, component: Data<Name>): Values<Name> {
    if (!this.copies.has(component)) this.copies.set(component, new Map());
    const copies = this.copies.get(component)!;
    if (!copies.has(entity)) copies.set(entity, super.read(entity, component));
    return copies.get(entity)!;
  }
}

export const COURIERS = {entities: MessageEntities, attached: AttachedMessages, dataflow: DataflowMessages};
export type CourierName = keyof typeof COURIERS;
