// A `names` fence lists what a notebook's cells can use. It is set at build time, so that the site's search finds each.
import type MarkdownIt from "markdown-it";
import {namesHtml} from "../../src/components/notebook/scope/names.js";

export function names(markdown: MarkdownIt): void {
  const {rules} = markdown.renderer;
  const {fence} = rules;
  rules.fence = (tokens, index, ...rest) =>
    tokens[index].info.trim() === "names" ? namesHtml() : fence!(tokens, index, ...rest);
}
