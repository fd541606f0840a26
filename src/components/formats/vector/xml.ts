// KML and GPX.
import {InputError, formatCount} from "../../models/input.js";
import {MEGABYTE, decodeText, withDecodeErrors} from "../file.js";
import {isFields} from "../json.js";
import type {OpenFile} from "../open.js";
import type {Features} from "../points/table.js";

/** The parser builds a tree of the whole file, which takes about half a kilobyte for each tag. */
const MAX_TAGS = 2_000_000;
const MAX_BYTES = 100 * MEGABYTE;
/** Programs often use these prefixes without declaring them. */
const PREFIXES = {gx: "gx", xsi: "xsi", atom: "atom", kml: "kml"};

async function parse({bytes, name, warn}: OpenFile, format: string): Promise<Document> {
  if (bytes.length > MAX_BYTES || bytes.reduce((tags, byte) => tags + Number(byte === 0x3c), 0) > MAX_TAGS) {
    const limit = `${MAX_BYTES / MEGABYTE} MB and ${formatCount(MAX_TAGS)} tags`;
    throw new InputError(
      `${name} is past the limit for ${format}, which is ${limit}; convert it to GeoJSON with ogr2ogr`
    );
  }
  const text = decodeText(bytes, name).trim();
  const {DOMParser} = await import("@xmldom/xmldom");
  const faults: string[] = [];
  const parser = new DOMParser({xmlns: PREFIXES, onError: (level, fault) => level === "error" && faults.push(fault)});
  const tree = await withDecodeErrors(name, `a ${format} file`, () => parser.parseFromString(text, "text/xml"));
  if (faults.length > 0) warn(`its XML has a fault, which was passed over (${faults[0].slice(0, 100)})`);
  return tree as unknown as Document;
}

export async function readKml(file: OpenFile): Promise<Features> {
  const [tree, {kml}] = await Promise.all([parse(file, "KML"), import("@tmcw/togeojson")]);
  const {features} = await withDecodeErrors(file.name, "a KML file", () => kml(tree));
  if (tree.getElementsByTagName("NetworkLink").length > 0) {
    const note = "links to other files, which are not fetched; save the places themselves from Google Earth or My Maps";
    if (tree.getElementsByTagName("Placemark").length === 0) throw new InputError(`${file.name} only ${note}`);
    file.warn(`it also ${note}`);
  }
  for (const {properties} of features)
    if (isFields(properties?.description)) properties.description = properties.description.value;
  // This marks the box around a picture or a link, which is no part of the data.
  return {features: features.filter(({properties}) => !properties?.["@geometry-type"])};
}

export async function readGpx(file: OpenFile): Promise<Features> {
  const [tree, {gpx}] = await Promise.all([parse(file, "GPX"), import("@tmcw/togeojson")]);
  const {features} = await withDecodeErrors(file.name, "a GPX file", () => gpx(tree));
  const waypoints = features.filter(({geometry}) => geometry.type === "Point");
  const lost = tree.getElementsByTagName("wpt").length - waypoints.length;
  if (lost > 0) file.warn(`waypoints with no position were left out: ${formatCount(lost)} of them`);
  for (const {properties} of features) delete properties?.coordinateProperties;
  return {features, hasTracks: true};
}
