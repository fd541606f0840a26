// A site's saved copy, as a page sees it. The service worker that keeps it is tools/offline/worker.ts.
import {type Report, TAKE_OVER, copyName} from "./offline-protocol.js";

type Failure = "network" | "space" | "blocked";

export interface CopyState {
  /** "outdated" means that a newer version is saved, and ready to take this page's place. */
  stage: "absent" | "saving" | "saved" | "outdated";
  /** From 0 to 1. */
  progress: number;
  failure?: Failure;
}

export class OfflineCopy {
  private readonly scope: string;
  private registration?: ServiceWorkerRegistration;
  private reports?: BroadcastChannel;
  /** The worker that this page's version belongs to. */
  private worker?: ServiceWorker | null;
  /** A removed worker that has no files. If any tab still uses it, Chrome brings it back at the next save. */
  private emptied?: ServiceWorker | null;
  private progress = 0;
  private failure?: Failure;

  constructor(
    private readonly script: URL,
    private readonly show: (state: CopyState) => void
  ) {
    this.scope = new URL(".", script).href;
  }

  /** Looks for a copy that was saved before, or in another tab. It fetches and registers nothing. */
  async find(): Promise<void> {
    try {
      const found = await navigator.serviceWorker.getRegistration(this.scope);
      // The nearest may belong to a site further up the same host.
      const isOurs = (found?.active ?? found?.installing)?.scriptURL.split("?")[0] === this.script.href;
      // Any other site on the host can clear the caches, and some do.
      const isLost = isOurs && !found?.installing && !(await caches.has(copyName(this.scope)));
      if (isLost) await found?.unregister();
      this.follow(isOurs && !isLost ? found : undefined);
    } catch {
      // Where storage is blocked there is no copy to find.
    }
  }

  async save(): Promise<void> {
    this.progress = 0;
    this.failure = undefined;
    await this.find();
    if (this.registration) return;
    this.show({stage: "saving", progress: 0});
    try {
      // A new address makes sure of a new worker, which fetches the files.
      const registration = await navigator.serviceWorker.register(`${this.script}?${Date.now()}`);
      this.emptied = registration.active;
      this.follow(registration);
      // Otherwise the browser may drop the copy when it wants the room.
      void navigator.storage?.persist();
    } catch (error) {
      this.failure = error instanceof DOMException || !navigator.cookieEnabled ? "blocked" : "network";
      this.refresh();
    }
  }

  async remove(): Promise<void> {
    await this.registration?.unregister();
    await caches.delete(copyName(this.scope));
    this.follow(undefined);
  }

  /** Reloads the page as the newest version. Its address keeps the state of its figures. */
  update(): void {
    const waiting = this.registration?.waiting;
    if (!waiting) return location.reload();
    waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
    waiting.postMessage(TAKE_OVER);
  }

  private follow(registration: ServiceWorkerRegistration | undefined): void {
    if (registration !== this.registration) this.worker = undefined;
    this.registration = registration;
    if (registration) {
      this.reports ??= new BroadcastChannel(copyName(this.scope));
      this.reports.onmessage = ({data}) => this.onReport(data);
      registration.onupdatefound = () => this.refresh();
    }
    this.refresh();
  }

  private onReport(report: Report): void {
    if ("failure" in report) this.failure = report.failure;
    else this.progress = report.saved / report.total;
    this.refresh();
  }

  private refresh(): void {
    const {installing, waiting} = this.registration ?? {};
    const active = this.registration?.active === this.emptied ? null : this.registration?.active;
    this.worker ??= active;
    const coming = installing ?? waiting;
    if (coming) {
      coming.onstatechange = () => {
        // The browser may end a worker before it can say why.
        if (coming.state === "redundant") this.failure ??= "network";
        this.refresh();
      };
    }
    const {progress, failure} = this;
    // A failed update is not reported, because the saved version still works, and the browser will try again.
    if (active) {
      this.failure = undefined;
      this.show({stage: waiting || active !== this.worker ? "outdated" : "saved", progress});
    } else if (coming && coming.state !== "redundant") this.show({stage: "saving", progress});
    else this.show({stage: "absent", progress, failure});
  }
}
