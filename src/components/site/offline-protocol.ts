// What a page and the service worker agree on. A saved page talks to newer workers, so change none of it.

/** Names a site's cache, and the channel on which its worker reports. Sites that share an origin differ in scope. */
export const copyName = (scope: string): string => `cellwork ${scope}`;

/** Bytes saved so far, or why saving stopped. */
export type Report = {saved: number; total: number} | {failure: "space" | "network"};

/** Tells a waiting worker to take over from the old one. */
export const TAKE_OVER = "take over";
