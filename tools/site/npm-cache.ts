// Framework fetches every `npm:` import from a CDN, even for an empty page. Filling its cache from node_modules first
// makes builds work offline and follow the lockfile. If the cache's layout ever changes, Framework asks the network,
// and the build fails with a message.
import {cpSync, mkdirSync} from "node:fs";
import {join, posix} from "node:path";
import {bundleToDisk} from "../bundle.js";
import {manifestOf} from "../notices/licence.js";

/** Framework gives these to cells that do not import them. Any other package is bundled with the page that imports it. */
const BUNDLED = ["d3", "d3-dsv", "@observablehq/plot", "htl", "isoformat", "katex"];
/** Framework's client names these, but loads them only if a page uses them. */
const ONLY_NAMED = [
  "@observablehq/sample-datasets",
  "apache-arrow",
  "arquero",
  "echarts",
  "leaflet",
  "lodash",
  "mapbox-gl",
  "parquet-wasm",
  "react",
  "react-dom",
  "topojson-client"
];

const folderOf = (name: string): string => `${name}@${manifestOf(join("node_modules", name)).version}`;

export async function workOffline(root: string): Promise<void> {
  const cache = join(root, ".observablehq/cache/_npm");
  for (const name of ONLY_NAMED) mkdirSync(join(cache, `${name}@0.0.0`), {recursive: true});
  await Promise.all(BUNDLED.map((name) => bundle(name, cache)));
  for (const part of ["dist/fonts", "dist/katex.min.css"]) {
    cpSync(join("node_modules/katex", part), join(cache, folderOf("katex"), part), {recursive: true});
  }
  process.env.OBSERVABLE_TELEMETRY_DISABLE = "true";
  globalThis.fetch = async (request) => {
    throw new Error(
      `The build asked the network for ${String(request)}. To use a package, install it with npm, and import it by name.`
    );
  };
}

/** The packages import each other's bundles, so that d3 loads once. */
async function bundle(name: string, cache: string): Promise<void> {
  await bundleToDisk({
    entryPoints: [name],
    outfile: join(cache, folderOf(name), "_esm.js"),
    format: "esm",
    plugins: [
      {
        name: "sibling-bundles",
        setup(bundler) {
          bundler.onResolve({filter: new RegExp(`^(${BUNDLED.join("|")})$`)}, ({path}) =>
            path === name ? null : {path: posix.relative(folderOf(name), `${folderOf(path)}/_esm.js`), external: true}
          );
        }
      }
    ]
  });
}
