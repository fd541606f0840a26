// An authoring describes a thing in a designer's terms. Converting it creates the entity.
import {type Part, createWith} from "../ecs/commands.js";
import type {Entity} from "../ecs/components.js";
import type {Point} from "../plane.js";
import {Enemy, EnemyBounds, Journey, Mount, Position, Replies, Rider, Senses, type World} from "./world.js";

/** Any object that needs to know an entity. */
export interface EntityOwner {
  entity: Entity;
}

export interface Authoring {
  kind: keyof typeof PARTS;
  /** The entity is put on the cell of land that is nearest to this place. */
  near: Point;
}

const PARTS = {
  rider: [[Journey], [Rider], [Senses], [Replies], [EnemyBounds]],
  mount: [[Mount]],
  enemy: [[Journey], [Enemy]]
} satisfies Record<string, Part[]>;

/** Creates the entity, and gives its handle to each of the owners. */
export function convert({store, field}: World, {kind, near}: Authoring, owners: EntityOwner[] = []): Entity {
  const cell = field.landNear(near);
  const [x, y] = field.siteOf(cell);
  const entity = createWith(store, [Position, {x, y}], ...PARTS[kind]);
  if (store.has(entity, Journey)) store.set(entity, Journey, {goal: cell, next: -1});
  for (const owner of owners) owner.entity = entity;
  return entity;
}
