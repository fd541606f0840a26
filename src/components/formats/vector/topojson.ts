import type {GeometryObject, Objects, Topology} from "topojson-specification";
import {InputError, formatCount} from "../../models/input.js";
import {withDecodeErrors} from "../file.js";
import type {OpenFile} from "../open.js";
import type {Features} from "../points/table.js";

const MAX_POSITIONS = 4_000_000;

/** `shape` is "Point" or "Polygon". Of several objects, the first that has such a shape is the usual one. */
export async function readTopology(topology: Topology, file: OpenFile, shape: string): Promise<Features> {
  const {feature} = await import("topojson-client");
  return withDecodeErrors(file.name, "a TopoJSON file", () => {
    const {objects, arcs = []} = topology as Topology<Objects<object>>;
    const membersOf = (object: GeometryObject): GeometryObject[] =>
      object.type === "GeometryCollection" ? object.geometries.flatMap(membersOf) : [object];
    const names = Object.keys(objects);
    const usual = names.find((name) => membersOf(objects[name]).some(({type}) => type?.endsWith(shape)));
    const object = objects[file.chooseLayer(names, usual)];

    // An arc can be used any number of times, so a small file can stand for a vast one.
    const used = membersOf(object).flatMap((member) => ("arcs" in member ? (member.arcs as number[][][]).flat(2) : []));
    if (used.reduce((sum, arc) => sum + arcs[arc < 0 ? ~arc : arc].length, 0) > MAX_POSITIONS)
      throw new InputError(`${file.name} has more than ${formatCount(MAX_POSITIONS)} vertices, which is the limit`);
    const converted = feature(topology, object);
    // TopoJSON is often projected already, and does not say so.
    return {
      features: "features" in converted ? converted.features : [converted],
      crs: (topology as {crs?: unknown}).crs ?? null
    };
  });
}
