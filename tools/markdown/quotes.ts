// Framework marks where the value of each `${…}` ends. The editor has to find its start too, to show an edited figure's.
import type MarkdownIt from "markdown-it";

export function quoteMarks(markdown: MarkdownIt): void {
  const {rules} = markdown.renderer;
  const {placeholder} = rules;
  rules.placeholder = (...args) => `<!--quote-->${placeholder!(...args)}`;
}
