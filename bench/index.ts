// Usage: npm run bench [-- suite ...]. Where there is a peer to compare with, both run in the same process.
import {cpus} from "node:os";
import * as island from "./island.js";
import * as life from "./life.js";
import * as marking from "./marking.js";
import * as mesh from "./mesh.js";
import * as page from "./page.js";
import * as relax from "./relax.js";
import * as sphere from "./sphere.js";
import * as surfaces from "./surfaces.js";
import * as wind from "./wind.js";

const suites: Record<string, {run(): Promise<void>}> = {
  mesh,
  sphere,
  surfaces,
  relax,
  wind,
  life,
  island,
  page,
  marking
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(suites);
const unknown = names.find((name) => !Object.hasOwn(suites, name));
if (unknown) {
  console.error(`There is no benchmark named "${unknown}"; use any of ${Object.keys(suites).join(", ")}`);
  process.exit(1);
}

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of names) await suites[name].run();
