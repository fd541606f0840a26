// Every 23rd of the heights of Maunga Whau, from the vega-datasets package, as a surveyor's table might list them.
import {readFileSync} from "node:fs";

const {width, height, values} = JSON.parse(readFileSync("node_modules/vega-datasets/data/volcano.json", "utf8"));
const rows = (values as number[]).flatMap((value, cell) =>
  cell % 23 === 0 ? [[5 + 10 * (cell % width), 10 * (height - Math.floor(cell / width)) - 5, value]] : []
);
process.stdout.write(["x (m),y (m),height (m)", ...rows].join("\n"));
