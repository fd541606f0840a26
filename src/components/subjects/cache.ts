import {checkObject} from "../models/input.js";

const caches = new WeakMap<object, Map<string, unknown>>();

/**
 * Calls `make` once for each map and key, and keeps the result for as long as the map exists. An animation asks for the
 * same picture at every step, so pictures cache their slow parts here.
 */
export function cached<Value>(map: object, key: string, make: () => Value): Value {
  if (!caches.has(checkObject("map", map, "what windMap or generateMap returns"))) caches.set(map, new Map());
  const cache = caches.get(map)!;
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key) as Value;
}
