// The world's land from Natural Earth at 1:110 million, as one GeoJSON geometry.
import {readFileSync} from "node:fs";
import {merge} from "topojson-client";
import type {GeometryCollection, MultiPolygon, Topology} from "topojson-specification";

const atlas = JSON.parse(readFileSync("node_modules/world-atlas/land-110m.json", "utf8")) as Topology;
const land = merge(atlas, (atlas.objects.land as GeometryCollection).geometries as MultiPolygon[]);
process.stdout.write(
  JSON.stringify(land, (_, value) => (typeof value === "number" ? Number(value.toFixed(1)) : value))
);
