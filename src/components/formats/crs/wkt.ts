// A .prj file holds well-known text, which proj4 reads but does not write.
import type {Crs} from "../../models/wind/georeference.js";

/** PROJ's names for projections and their parameters, and what well-known text calls them. */
const PROJECTIONS: Record<string, string> = {
  tmerc: "Transverse_Mercator",
  lcc: "Lambert_Conformal_Conic_2SP",
  aea: "Albers_Conic_Equal_Area",
  laea: "Lambert_Azimuthal_Equal_Area",
  merc: "Mercator_1SP",
  stere: "Polar_Stereographic",
  sterea: "Oblique_Stereographic",
  omerc: "Hotine_Oblique_Mercator_Azimuth_Center",
  cass: "Cassini_Soldner",
  nzmg: "New_Zealand_Map_Grid",
  eqc: "Equirectangular",
  sinu: "Sinusoidal"
};
const PARAMETERS: Record<string, string> = {
  lat_0: "latitude_of_origin",
  lon_0: "central_meridian",
  lonc: "longitude_of_center",
  lat_1: "standard_parallel_1",
  lat_2: "standard_parallel_2",
  alpha: "azimuth",
  gamma: "rectified_grid_angle",
  k_0: "scale_factor",
  x_0: "false_easting",
  y_0: "false_northing"
};

/** The meridian of Paris. Well-known text gives it in either unit, and every other meridian in degrees. */
const PARIS = {degrees: 2.337_229_17, grads: 2.596_921_3};

/** The meridian from which a system counts its longitudes, in degrees east of Greenwich. */
export function meridianOf({definition = ""}: Pick<Crs, "definition">): number {
  const meridian = Number(/(?:\+pm=|PRIMEM\["[^"]*",\s*)(-?\d+\.?\d*)/.exec(definition)?.[1] ?? 0);
  return Math.abs(meridian - PARIS.grads) < 1e-6 ? PARIS.degrees : meridian;
}

/** Well-known text, version 1. It is undefined for a system that is not a known one. */
export function toWkt({name, definition, geographic, unit = 1, geoKeys}: Crs): string | undefined {
  if (!definition?.startsWith("+")) return definition;
  const given = Object.fromEntries(
    Array.from(definition.matchAll(/\+(\w+)=?(\S*)/g), ([, key, value]) => [key, value])
  );
  const code = /^EPSG:(\d+)$/.exec(name)?.[1];
  const authority = code ? `,AUTHORITY["EPSG","${code}"]` : "";
  const title = String(geoKeys.GTCitationGeoKey ?? name).replace(/ \+ .*|"/g, "");

  const [major, minor] = [Number(given.a), Number(given.b ?? given.a)];
  const spheroid = `SPHEROID["${given.ellps ?? "unknown"}",${major},${major === minor ? 0 : Number((major / (major - minor)).toPrecision(12))}]`;
  const shift = given.towgs84 && !code ? `,TOWGS84[${given.towgs84}]` : "";
  // A system is named for its datum, as in "OSGB36 / British National Grid". GIS programs look that name up.
  const citation = String(geoKeys.GeogCitationGeoKey ?? (title.includes(" / ") ? title : "unknown"));
  const datumName = code === "4326" ? "WGS 84" : /[|=]/.test(citation) ? "unknown" : citation.replace(/ \/ .*|"/g, "");
  const meridian = Number(given.pm ?? 0) / (geographic ? unit : 1);
  const datum = `DATUM["${datumName}",${spheroid}${shift}],PRIMEM["${meridian ? "unknown" : "Greenwich"}",${meridian}]`;
  if (geographic)
    return `GEOGCS["${title}",${datum},UNIT["${unit === 1 ? "degree" : "unit"}",${(unit * Math.PI) / 180}]${authority}]`;

  let method = PROJECTIONS[given.proj] ?? "custom_proj4";
  if (given.proj === "lcc" && !given.lat_2) [method, given.lat_1] = ["Lambert_Conformal_Conic_1SP", ""];
  if (given.proj === "omerc" && "no_uoff" in given) method = "Hotine_Oblique_Mercator";
  if (given.proj === "merc" && Number(given.lat_ts)) [method, given.lat_1] = ["Mercator_2SP", given.lat_ts];
  if (given.proj === "stere" && Math.abs(Number(given.lat_0)) !== 90) method = "Stereographic";
  if (method === "Polar_Stereographic" && given.lat_ts) given.lat_0 = given.lat_ts;
  const parameters = Object.entries(PARAMETERS).flatMap(([key, word]) =>
    // PROJ gives the false origin in metres, and well-known text in the system's own unit.
    given[key]
      ? `,PARAMETER["${word}",${Number((Number(given[key]) / (/^[xy]/.test(key) ? unit : 1)).toPrecision(15))}]`
      : []
  );
  // GDAL reads a PROJ string here, for a system that the names above cannot describe.
  const extension =
    method === "custom_proj4" || given.axis === "ws"
      ? `,EXTENSION["PROJ4","${definition.replace(/ \+axis=(\w\w)\b/, " +axis=$1u")}"]`
      : "";
  const base = `GEOGCS["${datumName}",${datum},UNIT["degree",${Math.PI / 180}]]`;
  return `PROJCS["${title}",${base},PROJECTION["${method}"]${parameters.join("")},UNIT["${unit === 1 ? "metre" : "unit"}",${unit}]${extension}${authority}]`;
}
