import {InputError, checkNumber, checkObject, formatCount, quote} from "../input.js";
import {Archetype, type Chunk} from "./archetype.js";
import {
  ARRAYS,
  type Column,
  type Component,
  type Data,
  type Entity,
  type ListBuffer,
  type Query,
  type Singleton,
  type Values,
  checkItems,
  checkKind,
  checkValues
} from "./components.js";
import {type Counters, newCounters} from "./counters.js";
import {Rows, describeEntity} from "./rows.js";
import {type Usage, usageOf} from "./usage.js";

/** One entity, or all that match a query. */
export type Target = Entity | Query;

export const ENTITY_KINDS = ["data", "tag", "buffer"];
/** Four gibibytes, which is as much as engines allow an array. */
const MAX_SCRATCH = 2 ** 29;

/**
 * An entity component store. Entities with the same components share an archetype, whose data lies in columns in chunks
 * of 16 KiB. The store counts the work that it does, so that designs can be compared.
 *
 * ```js
 * const Position = component("Position", ["x", "y"]);
 * const store = new Store();
 * store.add(store.create(), Position, {x: 1, y: 2});
 * store.each({all: [Position]}, (entity) => store.set(entity, Position, {x: store.get(entity, Position).x + 1}));
 * ```
 */
export class Store {
  /** Counts of what the store has done so far. */
  readonly counters: Counters = newCounters();
  private readonly rows = new Rows(this.counters);
  private readonly archetypes = new Map<string, Archetype>();
  private readonly allArchetypes = new Set<Archetype>();
  /** Components are numbered in order of first use, so that each set of them has one key. */
  private readonly ids = new Map<Component, number>();
  private readonly singletons = new Map<Singleton, Column>();
  private readonly overflows = new Map<Component, Map<Entity, Column>>();
  private iterations = 0;

  /** Returns the archetype with exactly these components. Keep it, since each call sorts them and searches for it. */
  archetype(...components: Component[]): Archetype {
    this.counters.searches++;
    return this.find(components);
  }

  /**
   * Creates an entity in an archetype, by default the one with no components. Data starts at zero, and buffers empty.
   */
  create(archetype = this.find([])): Entity {
    this.checkSettled("create an entity");
    if (!this.allArchetypes.has(archetype))
      throw new InputError(`archetype is ${quote(archetype)}; use one from this store's archetype()`);
    return this.rows.create(archetype);
  }

  /** Destroys an entity, or every match of a query. */
  destroy(target: Target): void {
    this.checkSettled("destroy an entity");
    this.freeOverflows(target, this.overflows.keys());
    if (typeof target === "object") for (const archetype of this.matching(target)) this.rows.destroyAll(archetype);
    else this.rows.destroy(target);
  }

  /** Adds a component to an entity, or to every match of a query, and sets any values. It may be there already. */
  add<Field extends string>(
    target: Target,
    component: Data<Field> | Component,
    values: Partial<Values<Field>> = {}
  ): void {
    checkKind(component, ...ENTITY_KINDS);
    checkValues(component, values);
    const written =
      Object.keys(values).length === 0 ? [] : typeof target === "object" ? this.entities(target) : [target];
    this.changeArchetype(target, component, true);
    for (const entity of written) this.set(entity, component as Data<Field>, values);
  }

  /** Removes a component from an entity, or from every match of a query. It need not be there. */
  remove(target: Target, component: Component): void {
    checkKind(component, ...ENTITY_KINDS);
    this.checkSettled(`remove ${component.name}`);
    this.freeOverflows(target, [component]);
    this.changeArchetype(target, component, false);
  }

  /** Returns whether a handle refers to an entity that has not been destroyed. */
  alive(entity: Entity): boolean {
    return this.rows.alive(entity);
  }

  /** Returns whether an entity has a component. It is false for an entity that has been destroyed. */
  has(entity: Entity, component: Component): boolean {
    return this.alive(entity) && this.rows.chunkOf(entity).archetype.components.includes(component);
  }

  /** Returns a copy of the values of an entity's component. It throws if the entity lacks the component. */
  get<Field extends string>(entity: Entity, component: Data<Field>): Values<Field> {
    return readValues(component, this.columnOf(entity, component, "data"), this.rows.rowOf(entity));
  }

  /** Sets some fields of an entity's component. It throws if the entity lacks the component. */
  set<Field extends string>(entity: Entity, component: Data<Field>, values: Partial<Values<Field>>): void {
    writeValues(component, this.columnOf(entity, component, "data"), this.rows.rowOf(entity), values);
  }

  /** Returns a copy of the items in an entity's buffer, as a flat list of numbers. */
  getBuffer(entity: Entity, buffer: ListBuffer): Column {
    const column = this.columnOf(entity, buffer, "buffer");
    const at = this.rows.rowOf(entity) * buffer.stride;
    if (column[at] > buffer.capacity) return this.overflows.get(buffer)!.get(entity)!.slice();
    return column.slice(at + 1, at + 1 + column[at] * buffer.fields.length);
  }

  /** Replaces the items in an entity's buffer, given as a flat list of numbers. */
  setBuffer(entity: Entity, buffer: ListBuffer, items: ArrayLike<number>): void {
    const column = this.columnOf(entity, buffer, "buffer");
    checkItems(buffer, items);
    const at = this.rows.rowOf(entity) * buffer.stride;
    column[at] = items.length / buffer.fields.length;
    if (column[at] <= buffer.capacity) {
      this.overflows.get(buffer)?.delete(entity);
      return column.set(items, at + 1);
    }
    const heap = ARRAYS[buffer.type].from(items);
    this.overflows.set(buffer, (this.overflows.get(buffer) ?? new Map()).set(entity, heap));
    this.counters.bytesAllocated += heap.byteLength;
  }

  /** Returns a copy of a singleton's values, which start at zero. */
  getSingleton<Field extends string>(singleton: Singleton<Field>): Values<Field> {
    return readValues(singleton, this.singletonColumn(singleton), 0);
  }

  /** Sets some fields of a singleton. */
  setSingleton<Field extends string>(singleton: Singleton<Field>, values: Partial<Values<Field>>): void {
    writeValues(singleton, this.singletonColumn(singleton), 0, values);
  }

  /** Returns how many entities match a query. */
  count(query: Query): number {
    return this.chunksOf(query).reduce((sum, {count}) => sum + count, 0);
  }

  /** Returns the matches of a query as a new array, so the store may be changed while looping over it. */
  entities(query: Query): Entity[] {
    const found: Entity[] = [];
    this.each(query, (entity) => found.push(entity));
    return found;
  }

  /**
   * Calls `visit` for each match of a query. The visitor may read and write data. To create, destroy, add or remove, it
   * must record a command.
   */
  each(query: Query, visit: (entity: Entity) => void): void {
    this.iterations++;
    try {
      for (const {entities, count} of this.chunksOf(query)) for (let row = 0; row < count; row++) visit(entities[row]);
    } finally {
      this.iterations--;
    }
  }

  /** Returns a new array for the caller's own use, and counts its bytes as allocated. */
  scratch(length: number): Float64Array {
    checkNumber("length", length, {min: 0, max: MAX_SCRATCH, whole: true});
    this.counters.bytesAllocated += Float64Array.BYTES_PER_ELEMENT * length;
    return new Float64Array(length);
  }

  /**
   * Returns one component of all the matches as a flat list, in the order of `each`, copied a chunk at a time. The
   * query's `all` must include the component. The list is a view of `into`, which by default is a new scratch array.
   */
  copyOut(query: Query, component: Data, into?: Float64Array): Float64Array {
    checkKind(component, "data");
    into ??= this.scratch(this.count(query) * component.stride);
    if (!ArrayBuffer.isView(into)) throw new InputError(`into is ${quote(into)}; use a Float64Array`);
    return into.subarray(
      0,
      this.copyRuns(query, component, into.length, (run, at) => into.set(run, at))
    );
  }

  /** Writes a flat list back to the matches. It must have exactly as many values as `copyOut` would give. */
  copyBack(query: Query, component: Data, values: Float64Array): void {
    checkKind(component, "data");
    checkItems(component, values);
    const needed = this.count(query) * component.stride;
    if (values.length !== needed) {
      throw new InputError(`values has ${formatCount(values.length)} numbers; the matches need ${formatCount(needed)}`);
    }
    this.copyRuns(query, component, needed, (run, at) => run.set(values.slice(at, at + run.length)));
  }

  /** Returns a number that changes whenever an entity starts or stops matching the query, or moves while it matches. */
  versionOf(query: Query): number {
    return this.matching(query).reduce((sum, {version}) => sum + version, 0);
  }

  /** Returns a description of what the store's memory holds now. */
  usage(): Usage {
    return usageOf(
      [...this.allArchetypes],
      [...this.overflows.values()].flatMap((lists) => [...lists.values()])
    );
  }

  private copyRuns(query: Query, component: Data, room: number, copy: (run: Column, at: number) => void): number {
    if (!query?.all?.includes(component)) throw new InputError(`the query's all must include ${component.name}`);
    const length = this.count(query) * component.stride;
    if (room < length)
      throw new InputError(`into has room for ${formatCount(room)} numbers; it needs ${formatCount(length)}`);
    let at = 0;
    for (const chunk of this.chunksOf(query)) {
      const run = chunk.column(component)!.subarray(0, chunk.count * component.stride);
      copy(run, at);
      at += run.length;
      this.counters.bytesCopied += run.byteLength;
    }
    return length;
  }

  private changeArchetype(target: Target, component: Component, adding: boolean): void {
    this.checkSettled(`add ${component.name}`);
    const sources = typeof target === "object" ? this.matching(target) : [this.rows.chunkOf(target).archetype];
    // Find all the destinations before moving anything, since finding one can throw.
    const moves = sources
      .filter(({components, chunks}) => chunks.size > 0 && components.includes(component) !== adding)
      .map((from) => [from, this.neighborOf(from, component)]);
    for (const [from, to] of moves) {
      if (typeof target === "object") this.rows.moveAll(from, to);
      else this.rows.move(target, to);
    }
  }

  private neighborOf({components, neighbors}: Archetype, component: Component): Archetype {
    if (!neighbors.has(component)) {
      const others = components.filter((other) => other !== component);
      neighbors.set(component, this.find(others.length < components.length ? others : [...others, component]));
    }
    return neighbors.get(component)!;
  }

  private find(components: Component[]): Archetype {
    const {ids, archetypes} = this;
    for (const component of components) {
      checkKind(component, ...ENTITY_KINDS);
      if (!ids.has(component)) ids.set(component, ids.size);
    }
    const sorted = [...new Set(components)].sort((a, b) => ids.get(a)! - ids.get(b)!);
    const key = sorted.map((component) => ids.get(component)).join();
    if (!archetypes.has(key)) {
      const archetype = new Archetype(sorted);
      archetypes.set(key, archetype);
      this.allArchetypes.add(archetype);
    }
    return archetypes.get(key)!;
  }

  private matching(query: Query): Archetype[] {
    // An empty list or set has no keys, and a misspelt key has no effect, so either would match every entity.
    if (typeof query === "object" && query !== null && Object.prototype.toString.call(query) !== "[object Object]")
      throw new InputError(`query is ${quote(query)}; use one entity at a time, or a query such as {all: [Position]}`);
    for (const [key, components = []] of Object.entries(checkObject("query", query, "{all: [Position]}"))) {
      if (!["all", "none"].includes(key) || !Array.isArray(components)) {
        throw new InputError(
          `the query's ${key} is ${quote(components)}; use only all and none, each a list of components`
        );
      }
      for (const component of components) checkKind(component, ...ENTITY_KINDS);
    }
    return [...this.allArchetypes].filter((archetype) => archetype.matches(query));
  }

  private chunksOf(query: Query): Chunk[] {
    return this.matching(query).flatMap(({chunks}) => [...chunks]);
  }

  private columnOf(entity: Entity, component: Component, kind: string): Column {
    if (component?.kind !== kind) checkKind(component, kind);
    const column = this.rows.chunkOf(entity).column(component);
    if (!column) throw new InputError(`entity ${describeEntity(entity)} has no ${component.name}`);
    this.counters.lookups++;
    return column;
  }

  private singletonColumn(singleton: Singleton): Column {
    checkKind(singleton, "singleton");
    if (!this.singletons.has(singleton)) this.singletons.set(singleton, new ARRAYS[singleton.type](singleton.stride));
    return this.singletons.get(singleton)!;
  }

  private freeOverflows(target: Target, components: Iterable<Component>): void {
    for (const component of components) {
      const lists = this.overflows.get(component);
      if (lists?.size)
        for (const entity of typeof target === "object" ? this.entities(target) : [target]) lists.delete(entity);
    }
  }

  /** Throws if `each` is running, since moving rows then would skip some entities. `action` is for the message. */
  checkSettled(action: string): void {
    if (this.iterations > 0) throw new InputError(`cannot ${action} during an iteration; record a command instead`);
  }
}

function readValues<Field extends string>(
  {fields}: Data<Field> | Singleton<Field>,
  column: Column,
  row: number
): Values<Field> {
  const values = {} as Values<Field>;
  for (let i = 0; i < fields.length; i++) values[fields[i]] = column[row * fields.length + i];
  return values;
}

function writeValues<Field extends string>(
  declared: Data<Field> | Singleton<Field>,
  column: Column,
  row: number,
  values: Partial<Values<Field>>
): void {
  checkValues(declared, values);
  const {fields} = declared;
  for (const field in values) column[row * fields.length + fields.indexOf(field)] = values[field]!;
}
