// The operations that the systems share. Each has a naive form and an optimised one, and `advice` chooses between them.
import type {Bounds} from "../../plane.js";
import type {Archetype} from "../archetype.js";
import {Commands} from "../commands.js";
import type {Component, Data, Entity, Query} from "../components.js";
import {Store, type Target} from "../store.js";
import {
  type Advice,
  Diagrams,
  Edges,
  NeedsEdges,
  Origin,
  Position,
  Relaxation,
  type Schema,
  schemaFor
} from "./schema.js";
import {type Polygons, centroidsOf} from "./centroids.js";

/** Runs `centroidsOf` in a worker. */
export type Dispatch = (polygons: Polygons) => Promise<Float64Array>;

/** The seed points of one map, in the order in which they were generated. */
interface SeedMap {
  map: number;
  remaining: number;
  entities: Entity[];
  points: number[];
}

export class GeneratorContext {
  readonly store = new Store();
  readonly commands = new Commands(this.store);
  readonly schema: Schema;
  /** The output, kept outside the store: for each map, the outline of each cell. */
  readonly views = new Map<number, {site: number; outline: ArrayLike<number>}[]>();
  /** The bytes sent to the worker and back. */
  bytesSent = 0;
  private readonly scratches = new Map<Data, Float64Array>();
  private siteArchetype?: Archetype;

  constructor(
    readonly bounds: Bounds,
    readonly advice: Advice,
    private readonly dispatch?: Dispatch
  ) {
    this.schema = schemaFor(advice);
  }

  /** Whether the entities that have edges still need relaxing. */
  get mayRelax(): boolean {
    return !this.advice.singleton || this.store.getSingleton(Diagrams).left > 0;
  }

  /** Whether the entities that have edges are finished, and may be shown. */
  get mayShow(): boolean {
    return !this.advice.singleton || this.store.getSingleton(Diagrams).left === 0;
  }

  createSeeds(map: number, points: ArrayLike<number>, remaining: number): void {
    const {store, schema} = this;
    if (this.advice.singleton) store.setSingleton(Diagrams, {left: remaining + 1});
    const archetype = store.archetype(...schema.seed);
    for (let site = 0; 2 * site < points.length; site++) this.createPoint(archetype, {map, remaining, points}, site);
  }

  gatherSeeds(): SeedMap[] {
    const {store, schema, advice} = this;
    const entities = store.entities(schema.seeds);
    if (entities.length === 0) return [];
    const [positions, origins] = [Position, Origin].map((component) => this.gather(schema.seeds, entities, component));
    const counts = advice.singleton ? undefined : this.gather(schema.seeds, entities, Relaxation);
    if (advice.singleton) store.setSingleton(Diagrams, {left: store.getSingleton(Diagrams).left - 1});
    const maps = new Map<number, SeedMap>();
    entities.forEach((entity, i) => {
      const [map, site] = [origins[2 * i], origins[2 * i + 1]];
      if (!maps.has(map))
        maps.set(map, {map, remaining: counts?.[i] ?? store.getSingleton(Diagrams).left, entities: [], points: []});
      const seeds = maps.get(map)!;
      seeds.entities[site] = entity;
      seeds.points[2 * site] = positions[2 * i];
      seeds.points[2 * site + 1] = positions[2 * i + 1];
    });
    return [...maps.values()];
  }

  /** With tags, the seed entities become the sites. Otherwise each site is a new entity. */
  sitesFor(seeds: SeedMap): Entity[] {
    const {store, schema, advice} = this;
    if (advice.tags) return seeds.entities;
    if (!advice.cached || !this.siteArchetype) this.siteArchetype = store.archetype(...schema.seed, Edges);
    return seeds.entities.map((_, site) => this.createPoint(this.siteArchetype!, seeds, site));
  }

  removeSeeds(): void {
    const {store, schema} = this;
    if (this.advice.tags) for (const target of this.targets(schema.seeds)) store.remove(target, NeedsEdges);
    else for (const target of this.targets(schema.seeds)) this.commands.destroy(target);
  }

  finish(sites: Entity[]): void {
    for (const component of this.schema.unfinished) {
      for (const target of this.targets(this.schema.sites, sites)) this.store.remove(target, component);
    }
  }

  async centroids(polygons: Polygons): Promise<Float64Array> {
    if (this.advice.inline || !this.dispatch) return centroidsOf(polygons);
    const centroids = await this.dispatch(polygons);
    this.bytesSent += [...Object.values(polygons), centroids].reduce((sum, {byteLength}) => sum + byteLength, 0);
    return centroids;
  }

  countDown(sites: Entity[]): void {
    if (this.advice.singleton) return;
    const counts = this.gather(this.schema.sites, sites, Relaxation);
    for (let i = 0; i < counts.length; i++) counts[i]--;
    this.scatter(this.schema.sites, sites, Relaxation, counts);
  }

  dropEdges(): void {
    for (const target of this.targets(this.schema.sites)) {
      if (this.advice.tags) this.commands.add(target, NeedsEdges);
      else this.commands.remove(target, Edges);
    }
  }

  /**
   * Returns the query in place of the chosen entities, if that advice is taken and they are all of its matches. With
   * several maps in progress, they may be only some.
   */
  targets(query: Query, chosen = this.store.entities(query)): Target[] {
    return this.advice.queries && chosen.length > 0 && chosen.length === this.store.count(query) ? [query] : chosen;
  }

  /** `entities` are the query's matches, in order. */
  gather(query: Query, entities: Entity[], component: Data): Float64Array {
    const {store, scratches} = this;
    const {fields} = component;
    const length = entities.length * fields.length;
    if (!this.advice.scratch || (scratches.get(component)?.length ?? 0) < length)
      scratches.set(component, store.scratch(length));
    const into = scratches.get(component)!;
    if (this.advice.bulk) return store.copyOut(query, component, into);
    entities.forEach((entity, i) => {
      const values = store.get(entity, component);
      for (let field = 0; field < fields.length; field++) into[i * fields.length + field] = values[fields[field]];
    });
    return into.subarray(0, length);
  }

  scatter(query: Query, entities: Entity[], component: Data, numbers: Float64Array): void {
    if (this.advice.bulk) return this.store.copyBack(query, component, numbers);
    const {fields} = component;
    const values: Record<string, number> = {};
    entities.forEach((entity, i) => {
      for (let field = 0; field < fields.length; field++) values[fields[field]] = numbers[i * fields.length + field];
      this.store.set(entity, component, values);
    });
  }

  private createPoint(
    archetype: Archetype,
    {map, remaining, points}: {map: number; remaining: number; points: ArrayLike<number>},
    site: number
  ): Entity {
    const {store, advice} = this;
    const entity = advice.final ? store.create(archetype) : this.assemble(archetype.components);
    store.set(entity, Position, {x: points[2 * site], y: points[2 * site + 1]});
    store.set(entity, Origin, {map, site});
    if (!advice.singleton) store.set(entity, Relaxation, {remaining});
    return entity;
  }

  private assemble(components: readonly Component[]): Entity {
    const entity = this.store.create();
    for (const component of components) this.store.add(entity, component);
    return entity;
  }
}
