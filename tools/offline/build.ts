// Writes the service worker. It holds a hash of each file, so any change to the site changes it, and browsers notice.
import {createHash} from "node:crypto";
import {readFileSync} from "node:fs";
import {join} from "node:path";
import type {BuildOptions} from "esbuild";
import {bundleToDisk} from "../bundle.js";
import {home} from "../home.js";
import {filesIn} from "../site/files.js";

/** It must lie at the site's root and keep its name, which is why Framework does not build it. */
export const SERVICE_WORKER = "service-worker.js";

/** Hosts read these, and may refuse to serve them. */
const FOR_THE_HOST = ["_headers", ".nojekyll"];

export function workerOptions(files: object[] = []): BuildOptions {
  return {
    entryPoints: [join(home, "tools/offline/worker.ts")],
    format: "iife",
    define: {FILES: JSON.stringify(files), "process.env.NODE_ENV": '"production"'}
  };
}

export async function writeServiceWorker(site: string): Promise<void> {
  const files = filesIn(site)
    .filter((path) => path !== SERVICE_WORKER && !FOR_THE_HOST.includes(path))
    .map((path) => {
      const bytes = readFileSync(join(site, path));
      const revision = createHash("sha256").update(bytes).digest("hex").slice(0, 12);
      return {url: `./${encodeURI(path).replace(/[?#]/g, encodeURIComponent)}`, revision, size: bytes.length};
    });
  await bundleToDisk({...workerOptions(files), outfile: join(site, SERVICE_WORKER)});
}
