import {checkObject} from "../../models/input.js";

const memories = new WeakMap<object, Map<string, unknown>>();

/** An animation asks for the same picture at every step, so the slow parts are kept for as long as their map is. */
export function remembered<Value>(map: object, name: string, make: () => Value): Value {
  if (!memories.has(checkObject("map", map, "what windMap or generateMap returns"))) memories.set(map, new Map());
  const memory = memories.get(map)!;
  if (!memory.has(name)) memory.set(name, make());
  return memory.get(name) as Value;
}
