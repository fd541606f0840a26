// Keeps a place under the title for the page's actions, so that nothing moves when a script fills it.
import {existsSync} from "node:fs";
import {join} from "node:path";
import type MarkdownIt from "markdown-it";
import {home} from "../home.js";
import {hasPage} from "../site/contents.js";
import {escapeHtml} from "../site/html.js";

const STARTERS = join(home, "src/components/notebook/starters");

export function pageBar(markdown: MarkdownIt): void {
  markdown.renderer.rules.heading_close = (tokens, index, options, {path = ""}, renderer) => {
    const isTitle = index === tokens.findIndex(({type, tag}) => type === "heading_close" && tag === "h1");
    const hasStarter = hasPage("notebook") && existsSync(`${STARTERS}${path}.ts`);
    const starter = hasStarter ? ` data-starter="${escapeHtml(path.slice(1))}"` : "";
    const bar = isTitle ? `<div class="page-bar" role="group" aria-label="This page"${starter}></div>\n` : "";
    return renderer.renderToken(tokens, index, options) + bar;
  };
}
