// The service worker. It saves the whole site or none of it, and serves that version until a newer one takes over.
import {PrecacheController, PrecacheRoute} from "workbox-precaching";
import {registerRoute} from "workbox-routing";
import {type Report, TAKE_OVER, copyName} from "../../src/components/site/offline-protocol.js";

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. */
declare const FILES: {url: string; revision: string; size: number}[];

/** Workbox fetches one file at a time. The site has many small ones, so several controllers share them. */
const LANES = 6;

const cacheName = copyName(self.registration.scope);
const channel = new BroadcastChannel(cacheName);
const report = (message: Report): void => channel.postMessage(message);

async function save(event: ExtendableEvent): Promise<void> {
  const isFirstCopy = !self.registration.active || !(await caches.has(cacheName));
  const sizes = new Map(FILES.map(({url, size}) => [new URL(url, self.location.href).href, size]));
  const total = FILES.reduce((sum, {size}) => sum + size, 0);
  let saved = 0;
  const progress = {
    async handlerDidComplete({request}: {request: Request}): Promise<void> {
      saved += sizes.get(request.url) ?? 0;
      report({saved, total});
    }
  };
  const lanes = Array.from({length: LANES}, (_, lane) => {
    const share = new PrecacheController({cacheName, plugins: [progress]});
    share.addToCacheList(FILES.filter((_, index) => index % LANES === lane));
    return share.install(event);
  });
  const failed = (await Promise.allSettled(lanes)).find((lane) => lane.status === "rejected");
  if (!failed) return isFirstCopy ? self.skipWaiting() : undefined;
  // Half a first copy is of no use. Half an update lies beside a whole version, and the next try goes on from it.
  if (isFirstCopy) await caches.delete(cacheName);
  report({failure: failed.reason?.name === "QuotaExceededError" ? "space" : "network"});
}

const copy = new PrecacheController({cacheName});
copy.addToCacheList(FILES);
// An embed or a presentation is the same page with a query.
registerRoute(new PrecacheRoute(copy, {ignoreURLParametersMatching: [/.*/]}));

self.addEventListener("install", (event) => event.waitUntil(save(event)));
self.addEventListener("activate", (event) => event.waitUntil(copy.activate(event).then(() => self.clients.claim())));
self.addEventListener("message", ({data}) => data === TAKE_OVER && self.skipWaiting());
