// Coordinate systems by name. The tables are loaded only for a system that is not plain longitude and latitude.
import {InputError, quote} from "../../models/input.js";
import type {Crs} from "../../models/wind/georeference.js";
import {isFields} from "../json.js";
import {meridianOf} from "./wkt.js";

export const WGS84: Crs = {
  name: "EPSG:4326",
  definition: "+proj=longlat +a=6378137 +b=6356752.314245179",
  geographic: true,
  unit: 1,
  geoKeys: {GTModelTypeGeoKey: 2, GeographicTypeGeoKey: 4326}
};

/** Looks up an EPSG code or well-known text. The result has no definition if the system is not a known one. */
export async function lookUpCrs(name: string): Promise<Crs> {
  if (/CRS:?84$|^(urn:ogc:def:crs:)?EPSG:+4326$|^GEOGCS\["(GCS_WGS_1984|WGS 84)"/i.test(name.trim())) return WGS84;
  return (await import("./lookup.js")).crsNamed(name);
}

/** As `lookUpCrs`, for the option `crs`, which must name a known system. */
export async function checkCrs(name: unknown): Promise<Crs> {
  const crs = await lookUpCrs(String(name).replace(/^\s*(?=\d+\s*$)/, "EPSG:"));
  if (crs.definition) return crs;
  throw new InputError(
    `crs is ${quote(name)}, which is not known here; use an EPSG code such as "EPSG:27700", or the text of a .prj file`
  );
}

/** GeoJSON's old `crs` member. GDAL takes well-known text as its name too. */
export function crsMember(name: string): unknown {
  return {type: "name", properties: {name: name.replace(/^EPSG:(?=\d+$)/i, "urn:ogc:def:crs:EPSG::")}};
}

/** The system of positions that were read as degrees. WGS 84 is near enough, unless they count from another meridian. */
export async function crsOfDegrees(member: unknown): Promise<Crs> {
  const crs = member ? await crsOfMember(member) : WGS84;
  return crs.geographic && meridianOf(crs) !== 0 ? crs : WGS84;
}

export function crsOfMember(member: unknown): Promise<Crs> {
  const {name, code, href} =
    isFields(member) && isFields(member.properties)
      ? member.properties
      : {name: member, code: undefined, href: undefined};
  if (typeof code === "number") return lookUpCrs(`EPSG:${code}`);
  const text = name ?? href;
  return lookUpCrs(typeof text === "string" ? text : JSON.stringify(member));
}
