// The systems that run in every frame.
import type {Entity} from "../ecs/components.js";
import {Enemy, EnemyBounds, Journey, Mount, Mounted, Position, Rider, Senses, type World} from "./world.js";
import {distance} from "./field.js";

export const SIGHT = 28;
/** In units per frame. */
const SPEEDS = {enemy: 0.12, walking: 0.3, riding: 0.9};
const CHANCE_TO_ROAM = 0.01;

export function enemiesSeenBy(world: World, rider: Entity): Entity[] {
  const here = world.placeOf(rider);
  return world.store.entities({all: [Enemy]}).filter((enemy) => distance(here, world.placeOf(enemy)) <= SIGHT);
}

export function setOut(world: World, traveller: Entity, goal: number): void {
  world.report(traveller, Journey, {goal, next: world.field.landNear(world.placeOf(traveller))});
}

function perceive(world: World): void {
  const {store} = world;
  const free = store.entities({all: [Mount]}).filter((mount) => store.get(mount, Mount).rider === 0);
  store.each({all: [Senses]}, (rider) => {
    const here = world.placeOf(rider);
    let [mount, nearest] = [0, SIGHT];
    for (const candidate of free) {
      const away = distance(here, world.placeOf(candidate));
      if (away <= nearest) [mount, nearest] = [candidate, away];
    }
    const enemies = enemiesSeenBy(world, rider).length;
    world.report(rider, Senses, {mount, enemies});
    if (enemies === 0) store.setBuffer(rider, EnemyBounds, []);
  });
}

function roam(world: World): void {
  const {store, field, random} = world;
  store.each({all: [Enemy, Journey]}, (enemy) => {
    if (store.get(enemy, Journey).next !== -1 || random() > CHANCE_TO_ROAM) return;
    setOut(world, enemy, field.land[Math.floor(random() * field.land.length)]);
  });
}

/** Moves travellers from site to site. The line between neighbouring dry sites stays on land, or very nearly. */
function travel(world: World): void {
  const {store, field} = world;
  store.each({all: [Position, Journey]}, (entity) => {
    const {goal, next} = store.get(entity, Journey);
    if (next === -1) return;
    const speed = SPEEDS[store.has(entity, Mounted) ? "riding" : store.has(entity, Enemy) ? "enemy" : "walking"];
    const [from, to] = [world.placeOf(entity), field.siteOf(next)];
    const fraction = Math.min(1, speed / distance(from, to));
    store.set(entity, Position, {x: from[0] + fraction * (to[0] - from[0]), y: from[1] + fraction * (to[1] - from[1])});
    if (fraction === 1) world.report(entity, Journey, {next: next === goal ? -1 : field.routesTo(goal).get(next)!});
  });
}

/** Keeps each mount under its rider. If either has been destroyed, the other is set free. */
function carry(world: World): void {
  const {store, commands} = world;
  store.each({all: [Mount]}, (mount) => {
    const {rider} = store.get(mount, Mount);
    if (store.alive(rider)) store.set(mount, Position, store.get(rider, Position));
    else world.report(mount, Mount, {rider: 0});
  });
  store.each({all: [Mounted]}, (rider) => {
    const {mount} = store.get(rider, Rider);
    if (mount === 0 || store.alive(mount)) return;
    world.report(rider, Rider, {mount: 0});
    commands.remove(rider, Mounted);
  });
}

export const SYSTEMS = {roam, travel, carry, perceive};
export type SystemName = keyof typeof SYSTEMS;
