// Framework's page template has three faults of accessibility, and no option for any of them.
import {readFileSync, writeFileSync} from "node:fs";
import {join} from "node:path";
import {filesIn} from "./files.js";
import {escapeHtml} from "./html.js";

export function mendPages(site: string, language = "en"): void {
  for (const path of filesIn(site).filter((path) => path.endsWith(".html") && !path.startsWith("_"))) {
    writeFileSync(join(site, path), mendPage(readFileSync(join(site, path), "utf8"), language));
  }
}

export function mendPage(html: string, language: string): string {
  const mend = (pattern: RegExp, replacement: (found: string) => string): void => {
    if (!pattern.test(html)) throw new Error(`Framework's page template no longer matches ${pattern}.`);
    html = html.replace(pattern, replacement);
  };
  mend(/<html>/, () => `<html lang="${escapeHtml(language)}">`);
  // This setting forbids zooming.
  mend(/, maximum-scale=1/, () => "");
  // A list may hold only items. A page can turn its sidebar off.
  if (/<nav[ >][^]*<main/.test(html))
    mend(
      /<label id="observablehq-sidebar-close".*?<\/label>/,
      (label) => `<li style="display: contents">${label}</li>`
    );
  return html;
}
