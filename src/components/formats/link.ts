// A link holds every figure's state: page.html#anchor?v=1&figure.parameter=value. It is all in the fragment, which
// is never sent to a server, so no server can find it too long.

export const LINK_VERSION = 1;

interface Fragment {
  anchor: string;
  /** Null if the fragment is a plain anchor. */
  values: Map<string, string> | null;
  version: string;
}

export function parseFragment(hash: string): Fragment {
  const [, anchor, query] = /^#?([^?]*)(?:\?(.*))?$/s.exec(hash)!;
  const values = query === undefined ? null : new Map(new URLSearchParams(query));
  const version = values?.get("v") ?? String(LINK_VERSION);
  values?.delete("v");
  return {anchor, values, version};
}

export function formatFragment(anchor: string, values: ReadonlyMap<string, string>): string {
  const query = new URLSearchParams([["v", String(LINK_VERSION)], ...values]).toString();
  // These are legal in a fragment, and lists are much easier to read with them.
  return `#${anchor}?${query.replace(/%(2C|3A|3B)/g, decodeURIComponent)}`;
}

/** The fragment with which the notebook opens a page's figure, with these values. */
export function notebookFragment(page: string, id: string, values: Iterable<[string, string]>): string {
  return formatFragment("", new Map([["figure", `${page}/${id}`], ...values]));
}
