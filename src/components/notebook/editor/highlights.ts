import {HighlightStyle, syntaxHighlighting} from "@codemirror/language";
import {tags} from "@lezer/highlight";

/** These are classes, so that the stylesheet can colour them for light and dark. */
export const HIGHLIGHTS = HighlightStyle.define([
  {tag: [tags.keyword, tags.processingInstruction], class: "code-keyword"},
  {tag: [tags.literal, tags.link], class: "code-literal"},
  {tag: [tags.string, tags.monospace], class: "code-string"},
  {tag: tags.comment, class: "code-comment"},
  {tag: [tags.definition(tags.variableName), tags.heading, tags.strong], class: "code-name"}
]);

export const highlights = syntaxHighlighting(HIGHLIGHTS);
