// A week of the world's earthquakes, from the vega-datasets package.
import {readFileSync} from "node:fs";
import {csvFormat} from "d3-dsv";
import type {FeatureCollection, Point} from "geojson";

const {features} = JSON.parse(
  readFileSync("node_modules/vega-datasets/data/earthquakes.json", "utf8")
) as FeatureCollection<Point>;
const rows = features.map(({properties, geometry}) => {
  const [longitude, latitude, depth] = geometry.coordinates.map((value) => Number(value.toFixed(3)));
  return {
    place: properties!.place.replace(/^\d+km \w+ of /, ""),
    magnitude: properties!.mag,
    depth,
    longitude,
    latitude
  };
});
process.stdout.write(csvFormat(rows));
