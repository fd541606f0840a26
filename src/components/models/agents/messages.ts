// What the ECS side can be asked to do. A message's meaning is in its name, and its handler may refuse it.
import {polygonHull} from "d3-polygon";
import {type Data, type Entity, component} from "../ecs/components.js";
import {EnemyBounds, Mount, Mounted, Replies, Rider, type World} from "./world.js";
import {distance} from "./field.js";
import {enemiesSeenBy, setOut} from "./systems.js";

/** `user` is the entity that it is about, and `target` a cell or another entity, where one is needed. */
export type Envelope = Record<"user" | "serial" | "target", number>;

export interface MessageType {
  component: Data<keyof Envelope>;
  /** Where in the user's Replies the answer goes, if it gets one. */
  reply?: (typeof Replies.fields)[number];
  /** Carries out the request, or returns false to refuse it. */
  handle(world: World, user: Entity, target: number): boolean;
}

/** A rider must be this close to mount. */
const MOUNT_DISTANCE = 8;

export function messageType(name: string, handle: MessageType["handle"], reply?: MessageType["reply"]): MessageType {
  return {component: component(name, ["user", "serial", "target"]), handle, reply};
}

function go(world: World, user: Entity, cell: number): boolean {
  if (!world.field.land.includes(cell)) return false;
  setOut(world, user, cell);
  return true;
}

function approach(world: World, user: Entity, other: Entity): boolean {
  return world.store.alive(other) && go(world, user, world.field.landNear(world.placeOf(other)));
}

/**
 * The data is written at once, so a second rider in this frame finds the mount taken. The tag waits for the sync point.
 */
function mount(world: World, rider: Entity, mount: Entity): boolean {
  const {store, commands} = world;
  if (!store.has(mount, Mount) || store.get(mount, Mount).rider !== 0) return false;
  if (store.get(rider, Rider).mount !== 0) return false;
  if (distance(world.placeOf(rider), world.placeOf(mount)) > MOUNT_DISTANCE) return false;
  world.report(mount, Mount, {rider});
  world.report(rider, Rider, {mount});
  commands.add(rider, Mounted);
  return true;
}

function dismount(world: World, rider: Entity): boolean {
  const {mount} = world.store.get(rider, Rider);
  if (mount === 0) return false;
  if (world.store.alive(mount)) world.report(mount, Mount, {rider: 0});
  world.report(rider, Rider, {mount: 0});
  world.commands.remove(rider, Mounted);
  return true;
}

/** Stores the convex hull of the enemies in sight. With only one or two, it stores their positions. */
function enclose(world: World, rider: Entity): boolean {
  const places = enemiesSeenBy(world, rider).map((enemy) => world.placeOf(enemy));
  world.store.setBuffer(rider, EnemyBounds, (polygonHull(places) ?? places).flat());
  return places.length > 0;
}

export const MESSAGES = {
  go: messageType("GoMessage", go, "go"),
  approach: messageType("ApproachMessage", approach, "approach"),
  mount: messageType("MountMessage", mount, "mount"),
  dismount: messageType("DismountMessage", dismount, "dismount"),
  enclose: messageType("EncloseMessage", enclose, "enclose")
};

/** Runs a message's handler and writes the reply. Returns false if the user has been destroyed. */
export function deliver(world: World, {handle, reply}: MessageType, {user, serial, target}: Envelope): boolean {
  if (!world.store.alive(user)) return false;
  const done = handle(world, user, target);
  if (reply) world.report(user, Replies, {[reply]: done ? serial : -serial});
  return true;
}
