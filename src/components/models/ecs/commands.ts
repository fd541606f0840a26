import {InputError, checkObject, inFunction, quote} from "../input.js";
import {type Component, type Data, type Entity, type Values, checkKind, checkValues} from "./components.js";
import {ENTITY_KINDS, type Store, type Target} from "./store.js";

/**
 * A component and the values that it starts with, as in `[Position, {x: 1}]`. Fields that are left out start at zero.
 */
export type Part = readonly [component: Component, values?: Partial<Values<string>>];

/** A command that has been recorded, and not yet played back. */
export interface Pending {
  /** What it does. */
  verb: "create" | "destroy" | "add" | "remove";
  /** The components that it creates an entity with, adds or removes. */
  components: readonly Component[];
  /** The entities that it will act on. */
  entities: readonly Entity[];
  /** Whether it was recorded for a query, rather than for one entity. */
  wholeQuery: boolean;
}

/**
 * Creates an entity with the given components and values, straight in its final archetype. Returns its handle.
 *
 * ```js
 * const Position = component("Position", ["x", "y"]);
 * const Enemy = tag("Enemy");
 * const entity = createWith(new Store(), [Position, {x: 3, y: 4}], [Enemy]);
 * ```
 */
export function createWith(store: Store, ...parts: Part[]): Entity {
  return inFunction("createWith", () => {
    checkObject("store", store, "new Store()");
    for (const part of parts) checkPart(part);
    return createFromParts(store, parts);
  });
}

function createFromParts(store: Store, parts: Part[]): Entity {
  const entity = store.create(store.archetype(...parts.map(([component]) => component)));
  for (const [component, values] of parts)
    if (component.kind === "data" && values) store.set(entity, component, values);
  return entity;
}

function checkPart(part: Part): void {
  if (!Array.isArray(part))
    throw new InputError(`a part is ${quote(part)}; use a list, such as [Enemy] or [Position, {x: 1}]`);
  const [component, values = {}] = part;
  checkKind(component, ...ENTITY_KINDS);
  checkValues(component, values);
}

/**
 * A command buffer: it records structural changes to a store, and makes them in order when `playBack` is called. Use it
 * to create, destroy, add or remove during `store.each`. A query stands for the entities that match it when the command
 * is recorded. A command for an entity that has been destroyed meanwhile is skipped.
 *
 * ```js
 * const Health = component("Health", ["points"], "i32");
 * const store = new Store();
 * const commands = new Commands(store);
 * createWith(store, [Health, {points: 0}]);
 * store.each({all: [Health]}, (entity) => {
 *   if (store.get(entity, Health).points <= 0) commands.destroy(entity);
 * });
 * commands.playBack();
 * ```
 */
export class Commands {
  private queue: (Pending & {play(): void})[] = [];

  /** Starts an empty buffer of changes to this store. */
  constructor(private readonly store: Store) {
    inFunction("Commands", () => checkObject("store", store, "new Store()"));
  }

  /** The commands that are waiting to be played back, in order. */
  get pending(): readonly Pending[] {
    return this.queue;
  }

  /** Records the creation of an entity with the given components and values. */
  create(...parts: Part[]): void {
    for (const part of parts) checkPart(part);
    const copies = parts.map(([component, values]): Part => [component, {...values}]);
    const components = parts.map(([component]) => component);
    this.queue.push({
      verb: "create",
      components,
      entities: [],
      wholeQuery: false,
      play: () => createFromParts(this.store, copies)
    });
  }

  /** Records the destruction of an entity, or of every match of a query. */
  destroy(target: Target): void {
    this.record("destroy", [], target, (it) => this.store.destroy(it));
  }

  /** Records adding a component, with any values, to an entity or to every match of a query. */
  add<Field extends string>(
    target: Target,
    component: Data<Field> | Component,
    values: Partial<Values<Field>> = {}
  ): void {
    checkPart([component, values]);
    const copy = {...values};
    this.record("add", [component], target, (it) => this.store.add(it, component, copy));
  }

  /** Records removing a component from an entity, or from every match of a query. */
  remove(target: Target, component: Component): void {
    checkPart([component]);
    this.record("remove", [component], target, (it) => this.store.remove(it, component));
  }

  /** Makes the recorded changes, in order: this is the sync point. If a command throws, those after it stay pending. */
  playBack(): void {
    this.store.checkSettled("play back commands");
    let played = 0;
    try {
      while (played < this.queue.length) this.queue[played++].play();
    } finally {
      this.store.counters.commands += played;
      this.queue = this.queue.slice(played);
    }
  }

  private record(verb: Pending["verb"], components: Component[], target: Target, act: (target: Target) => void): void {
    const {store} = this;
    const query = typeof target === "object" ? target : undefined;
    const [entities, version] = query ? [store.entities(query), store.versionOf(query)] : [[target as Entity]];
    const play = (): void => {
      // Acting on the query moves whole chunks at once. That is right only if the same entities still match it.
      if (query && store.versionOf(query) === version) return act(query);
      for (const entity of entities) {
        if (store.alive(entity)) act(entity);
        else store.counters.skipped++;
      }
    };
    this.queue.push({verb, components, entities, wholeQuery: query !== undefined, play});
  }
}
