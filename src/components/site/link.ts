// The page's address, as the place where its figures keep their state.
import {LINK_VERSION, formatFragment, parseFragment} from "../formats/link.js";
import type {StateStore} from "../kit/parameters/store.js";

/** Browsers refuse more than a few changes of address a second. */
export const WRITE_DELAY = 250;

/**
 * Its events are "navigate" when another link is opened, "move" for a new anchor, and "change ID" and "reset ID" for
 * the figure with that id.
 */
class PageLink extends EventTarget {
  version = String(LINK_VERSION);
  anchor = "";
  private values = new Map<string, string>();
  private timer?: ReturnType<typeof setTimeout>;

  constructor() {
    super();
    this.read();
    addEventListener("hashchange", () => this.read());
    // A reload should not lose a change that was still waiting to be written.
    addEventListener("beforeunload", () => this.timer && this.write());
  }

  get(key: string): string | undefined {
    return this.values.get(key);
  }

  set(key: string, text: string | undefined): void {
    if (this.values.get(key) === text) return;
    this.values.delete(key);
    if (text !== undefined) this.values.set(key, text);
    this.writeSoon();
    this.dispatchEvent(new Event(`change ${key.slice(0, key.lastIndexOf("."))}`));
  }

  /** Takes one figure back to its defaults. */
  reset(id: string): void {
    for (const [key] of this.valuesOf(id)) this.set(key, undefined);
    this.dispatchEvent(new Event(`reset ${id}`));
  }

  moveTo(anchor: string): void {
    this.anchor = anchor;
    this.writeSoon();
    this.dispatchEvent(new Event("move"));
  }

  /** The address of the page as it is now, opening at the given anchor. */
  addressOf(anchor: string, values: ReadonlyMap<string, string> = this.values): string {
    return location.origin + location.pathname + formatFragment(anchor, values);
  }

  /** The same, with the state of one figure only. */
  addressOfFigure(id: string): string {
    return this.addressOf(id, this.valuesOf(id));
  }

  /** In the order in which they were last changed. */
  allValues(): ReadonlyMap<string, string> {
    return this.values;
  }

  valuesOf(id: string): Map<string, string> {
    return new Map([...this.values].filter(([key]) => key.startsWith(`${id}.`)));
  }

  private writeSoon(): void {
    this.timer ??= setTimeout(() => this.write(), WRITE_DELAY);
  }

  private write(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const plain = this.anchor ? `#${this.anchor}` : location.pathname + location.search;
    history.replaceState(history.state, "", this.values.size > 0 ? formatFragment(this.anchor, this.values) : plain);
  }

  private read(): void {
    const {anchor, values, version} = parseFragment(location.hash);
    this.anchor = anchor;
    this.dispatchEvent(new Event("move"));
    if (!values) {
      // A jump to a heading keeps the state.
      if (this.values.size > 0) this.write();
      return;
    }
    this.values = values;
    this.version = version;
    this.dispatchEvent(new Event("navigate"));
    this.reveal();
  }

  /** The browser does not scroll to an anchor that has a query behind it. This does, again as figures above it grow. */
  private reveal(): void {
    const target = document.getElementById(this.anchor);
    if (!target) return;
    const observer = new ResizeObserver(() => target.scrollIntoView());
    observer.observe(document.body);
    const stop = (): void => observer.disconnect();
    for (const type of ["wheel", "pointerdown", "keydown"]) addEventListener(type, stop, {once: true, passive: true});
    setTimeout(stop, 3000);
  }
}

let link: PageLink | undefined;

export function pageLink(): PageLink {
  return (link ??= new PageLink());
}

/** One figure's share of the link. A value that is too large for a link is kept in the browser's tab. */
export function linkStore(id: string): StateStore {
  const keyInTab = (name: string): string => `cellwork ${location.pathname} ${id} ${name}`;
  return {
    get: (name) => pageLink().get(`${id}.${name}`),
    set: (name, text) => pageLink().set(`${id}.${name}`, text),
    onReplace(listener, signal) {
      for (const type of ["navigate", `reset ${id}`]) pageLink().addEventListener(type, listener, {signal});
    },
    large: {
      get: (name) => sessionStorage.getItem(keyInTab(name)) ?? undefined,
      set: (name, text) => sessionStorage.setItem(keyInTab(name), text)
    }
  };
}
