// Coordinate systems, from proj4 and the EPSG tables. Both are large, so import this file only when it is needed.
import {toProj4} from "geotiff-geokeys-to-proj4";
import proj4 from "proj4";
import type {Point} from "../../models/plane.js";
import type {Crs} from "../../models/wind/georeference.js";
import {meridianOf} from "./wkt.js";

type GeoKeys = Crs["geoKeys"];

/** The values of GeoTIFF's key for the type of model. */
const [PROJECTED, GEOGRAPHIC, USER_DEFINED] = [1, 2, 32_767];
/** How ESRI's programs and GDAL put well-known text in a GeoTIFF. */
const ESRI_PREFIX = "ESRI PE String = ";
/** Web Mercator had these codes before EPSG gave it 3857. */
const OLD_WEB_MERCATOR = /^(3785|102100|102113|900913)$/;

/** Reads well-known text, or any of the ways to write an EPSG code. If it is neither, the result has no definition. */
export function crsNamed(text: string): Crs {
  if (/^\s*[A-Z_]+\[/.test(text)) return fromWkt(text.trim());
  const name = text.replace(/.*CRS:?84.*/i, "EPSG:4326");
  const codes = [...name.matchAll(/(?:(?:EPSG|ESRI)(?:[:/][\d.]*(?=[:/]))?\W+|\+)(\d+)/gi)];
  const [code, vertical] = codes.map(([, digits]) => Number(OLD_WEB_MERCATOR.test(digits) ? 3857 : digits));
  const {isGCS, errors} = toProj4({ProjectedCSTypeGeoKey: code} as never);
  if (!code || errors.CRSNotSupported) return {name: text, geographic: false, geoKeys: {}};
  return crsOfGeoKeys({
    GTModelTypeGeoKey: isGCS ? GEOGRAPHIC : PROJECTED,
    [isGCS ? "GeographicTypeGeoKey" : "ProjectedCSTypeGeoKey"]: code,
    ...(vertical ? {VerticalCSTypeGeoKey: vertical} : {})
  });
}

export function crsOfGeoKeys(geoKeys: GeoKeys): Crs {
  const {GTModelTypeGeoKey: model, GTCitationGeoKey, GeogCitationGeoKey, PCSCitationGeoKey} = geoKeys;
  const code = model === GEOGRAPHIC ? geoKeys.GeographicTypeGeoKey : geoKeys.ProjectedCSTypeGeoKey;
  const hasCode = typeof code === "number" && code !== USER_DEFINED;
  const known = hasCode && OLD_WEB_MERCATOR.test(String(code)) ? {ProjectedCSTypeGeoKey: 3857} : {};
  const {proj4: definition, isGCS, conversionParameters, errors} = toProj4({...geoKeys, ...known} as never);
  const hasHeights =
    "VerticalUnitsGeoKey" in geoKeys || ("VerticalCSTypeGeoKey" in geoKeys && !errors.verticalCsNotSupported);
  const heightUnit = hasHeights ? conversionParameters.z : undefined;

  const wkt = [PCSCitationGeoKey, GTCitationGeoKey].map(String).find((text) => text.startsWith(ESRI_PREFIX));
  if (wkt && (!hasCode || errors.CRSNotSupported))
    return {heightUnit, ...fromWkt(wkt.slice(ESRI_PREFIX.length)), geoKeys};

  const name = hasCode
    ? `EPSG:${code}`
    : String(GTCitationGeoKey ?? PCSCitationGeoKey ?? GeogCitationGeoKey ?? "unnamed");
  if (model === GEOGRAPHIC || (isGCS && model === undefined && "GeographicTypeGeoKey" in geoKeys))
    return {
      name,
      definition: isGCS ? definition : "WGS84",
      geographic: true,
      unit: conversionParameters.x,
      heightUnit,
      geoKeys
    };
  // The tables fall back on degrees for a projection that they do not know. Its unit may be known all the same.
  if (isGCS || !parsed(definition)) {
    const {ProjLinearUnitsGeoKey} = geoKeys;
    const unit =
      ProjLinearUnitsGeoKey && toProj4({VerticalUnitsGeoKey: ProjLinearUnitsGeoKey} as never).conversionParameters.z;
    return {name, geographic: false, unit: unit ? Number(unit) : undefined, heightUnit, geoKeys};
  }
  // If a key names the unit, the tables give it as a factor. If only the code implies it, it is in the definition.
  const unit = "ProjLinearUnitsGeoKey" in geoKeys ? conversionParameters.x : (parsed(definition)!.to_meter ?? 1);
  // The tables do not tell the two kinds of oblique Mercator apart. The kind that needs +no_uoff has its origin near
  // the equator, so its false northing is zero or negative.
  const variant = /=omerc .*\+y_0=(-|0 )/.test(definition) && !definition.includes("+no_uoff") ? " +no_uoff" : "";
  return {
    name,
    definition: `${definition.replace(/ \+to_meter=\S+/, "")} +to_meter=${unit}${variant}`,
    geographic: false,
    unit,
    heightUnit,
    geoKeys
  };
}

function fromWkt(text: string): Crs {
  // proj4 takes only the horizontal part of a compound system.
  const [whole, vertical] = text.split(/,\s*(?=VERT(?:_CS|CS|CRS)\[)/);
  const definition = whole.replace(/^(COMPD_CS|COMPOUNDCRS)\["[^"]*",\s*/, "");
  const name = /"([^"]*)"/.exec(definition)?.[1] ?? "unnamed";
  const projection = parsed(definition);
  const geographic = /^GEO[GD]/.test(definition);
  const unitIn = (part: string): number | undefined =>
    Number([...part.matchAll(/(?<!LIN)UNIT\["[^"]*",\s*([^,\]]+)/g)].at(-1)?.[1]) || undefined;
  const code = /(?:AUTHORITY|ID)\["EPSG",\s*"?(\d+)"?\]\s*\]\s*$/.exec(definition)?.[1];
  const byCode = code ? crsNamed(`EPSG:${code}`) : undefined;
  return {
    name,
    definition: projection && definition,
    geographic,
    unit: geographic
      ? Number((((unitIn(definition) ?? Math.PI / 180) * 180) / Math.PI).toPrecision(8))
      : unitIn(definition),
    ...(vertical
      ? {heightUnit: (/"Direction",\s*-1|,\s*DOWN\]/i.test(vertical) ? -1 : 1) * (unitIn(vertical) ?? 1)}
      : {}),
    geoKeys: byCode?.definition
      ? byCode.geoKeys
      : {GTModelTypeGeoKey: USER_DEFINED, GTCitationGeoKey: name, PCSCitationGeoKey: ESRI_PREFIX + definition}
  };
}

function parsed(definition: string): {to_meter?: number} | undefined {
  try {
    return new proj4.Proj(definition) as {to_meter?: number};
  } catch {
    return undefined;
  }
}

/** Converts between a known system and longitude and latitude. A place that it cannot convert comes out as NaN. */
export function converterOf({
  definition = "",
  geographic,
  unit = 1
}: Crs): Record<"toDegrees" | "fromDegrees", (position: Point) => Point> {
  // GIS files put east first whatever the system says. But in South Africa x grows west, and y south.
  const runsBack = /\+axis=ws|South_Orientated/.test(definition);
  // proj4 misreads ESRI's name for the Arctic's projection, and reads the usual one rightly.
  const usual = definition.includes("Stereographic_North_Pole")
    ? definition
        .replace("Stereographic_North_Pole", "Polar_Stereographic")
        .replace(/standard_parallel_1/i, "latitude_of_origin")
    : definition;
  // In the first version of well-known text, proj4 takes the meridian for degrees even if it is in grads.
  const inDegrees = usual.replace(
    /^(GEOGCS.*?PRIMEM\["[^"]*",\s*)[-\d.]+(?=\s*[,\]])/s,
    (_, start) => start + meridianOf({definition})
  );
  const converter = proj4(inDegrees.replace(/ \+axis=\w+/, ""), "WGS84");
  const factor = (runsBack ? -1 : 1) * (geographic ? unit : 1);
  const attempt = (convert: () => number[]): Point => {
    try {
      return convert().slice(0, 2) as Point;
    } catch {
      return [NaN, NaN];
    }
  };
  return {
    toDegrees: ([x, y]) => attempt(() => converter.forward([x * factor, y * factor])),
    fromDegrees: (position) => attempt(() => converter.inverse([...position]).map((value) => value / factor))
  };
}
