// The page's address, as the place where its figures keep their state.
import {formatFragment, parseFragment} from "../formats/link.js";
import {EDITED_CODE, pagePath, prefixInTab} from "../kit/code-host.js";
import type {StateStore} from "../kit/parameters/store.js";

/** Browsers refuse more than a few changes of address a second. */
export const WRITE_DELAY = 250;

/**
 * What is kept with each entry of the browser's history: for each figure, the last link within the page that named it.
 * Going from one entry to another changes only the figures for which these differ.
 */
type LinksFollowed = Record<string, number>;

const figureOf = (key: string): string => key.slice(0, key.lastIndexOf("."));

/**
 * Its events are "move" for a new anchor, "change ID" when that figure changes its state, and "replace ID" when
 * something else does.
 */
class PageLink extends EventTarget {
  version: string;
  anchor: string;
  private readonly values: Map<string, string>;
  private followed: LinksFollowed = history.state?.followed ?? {};
  private timer?: ReturnType<typeof setTimeout>;
  private revealing = new AbortController();

  constructor() {
    super();
    const {anchor, values, version} = parseFragment(location.hash);
    [this.anchor, this.values, this.version] = [anchor, values ?? new Map(), version];
    // After a reload, or Back from another page, the browser returns to where the reader was.
    if (values && !history.state?.followed) this.reveal();
    history.replaceState({followed: this.followed}, "");
    addEventListener("popstate", () => this.navigate());
    // A reload or a link should not lose a change that was still waiting to be written.
    const flush = (): void => this.timer && this.write();
    addEventListener("beforeunload", flush);
    addEventListener("click", ({target}) => (target as Element).closest?.("a[href]") && flush(), {capture: true});
  }

  get(key: string): string | undefined {
    return this.values.get(key);
  }

  set(key: string, text: string | undefined): void {
    if (this.values.get(key) === text) return;
    this.values.delete(key);
    if (text !== undefined) this.values.set(key, text);
    this.writeSoon();
    this.dispatchEvent(new Event(`change ${figureOf(key)}`));
  }

  /** Gives one figure these values, and its defaults for all the rest. Its edited code stays. */
  replace(id: string, values: [name: string, text: string][] = []): void {
    for (const [key] of this.valuesOf(id)) if (key !== `${id}.${EDITED_CODE}`) this.set(key, undefined);
    for (const [name, text] of values) this.set(`${id}.${name}`, text);
    this.dispatchEvent(new Event(`replace ${id}`));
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
    const address = this.values.size > 0 ? formatFragment(this.anchor, this.values) : plain;
    history.replaceState({followed: this.followed}, "", address);
  }

  /** Follows a link within the page, or goes Back or Forward. All figures that this does not concern keep their state. */
  private navigate(): void {
    const {anchor, values, version} = parseFragment(location.hash);
    const [before, visited] = [this.followed, history.state?.followed as LinksFollowed | undefined];
    const named = values ? [anchor, ...[...values.keys()].map(figureOf)] : [];
    const stamp = Math.max(0, ...Object.values(before)) + 1;
    this.followed = visited ?? {...before, ...Object.fromEntries(named.map((id) => [id, stamp]))};
    const replaced = Object.keys({...before, ...this.followed}).filter((id) => before[id] !== this.followed[id]);

    for (const key of this.values.keys()) if (replaced.includes(figureOf(key))) this.values.delete(key);
    for (const [key, text] of values ?? []) if (replaced.includes(figureOf(key))) this.values.set(key, text);
    [this.anchor, this.version] = [anchor, version];
    // The browser has yet to jump to a plain anchor, which it finds in the address.
    history.replaceState({followed: this.followed}, "");
    this.writeSoon();
    this.dispatchEvent(new Event("move"));
    for (const id of replaced) this.dispatchEvent(new Event(`replace ${id}`));
    this.revealing.abort();
    if (values && !visited) this.reveal();
  }

  /** The browser does not scroll to an anchor that has a query behind it. This does, again as figures above it grow. */
  private reveal(): void {
    const target = document.getElementById(this.anchor);
    if (!target || document.documentElement.classList.contains("embedded")) return;
    const revealing = (this.revealing = new AbortController());
    const {signal} = revealing;
    const observer = new ResizeObserver(() => scrollToTopOf(target));
    observer.observe(document.body);
    signal.addEventListener("abort", () => observer.disconnect());
    for (const type of ["wheel", "pointerdown", "keydown"])
      addEventListener(type, () => revealing.abort(), {signal, passive: true});
    setTimeout(() => revealing.abort(), 3000);
  }
}

/** Unlike `scrollIntoView`, this never scrolls a page that holds this one in a frame. */
export function scrollToTopOf(element: Element): void {
  const padding = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
  scrollBy(0, element.getBoundingClientRect().top - padding);
}

let link: PageLink | undefined;

export function pageLink(): PageLink {
  return (link ??= new PageLink());
}

/** One figure's share of the link. A value that is too large for a link is kept in the browser's tab. */
export function linkStore(id: string): Required<StateStore> {
  const keyInTab = (name: string): string => prefixInTab(pagePath(), id) + name;
  return {
    get: (name) => pageLink().get(`${id}.${name}`),
    set: (name, text) => pageLink().set(`${id}.${name}`, text),
    onReplace(listener, signal) {
      pageLink().addEventListener(`replace ${id}`, listener, {signal});
    },
    large: {
      get: (name) => sessionStorage.getItem(keyInTab(name)) ?? undefined,
      set: (name, text) => sessionStorage.setItem(keyInTab(name), text)
    }
  };
}
