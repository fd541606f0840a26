// The site's search finds whole pages. These entries make it find each term of the glossary and each name of the library.
import {existsSync, readFileSync} from "node:fs";
import {referenceEntries} from "../markdown/reference.js";
import {GLOSSARY, REFERENCE} from "./contents.js";
import {siteTerms} from "./glossary.js";

export function searchEntries(): {path: string; title: string; text: string}[] {
  const terms = (siteTerms() ?? []).map(({id, name}) => ({path: `/${GLOSSARY}.html#${id}`, title: name, text: ""}));
  const page = `src/${REFERENCE}.md`;
  const names = existsSync(page) ? referenceEntries(readFileSync(page, "utf8")) : [];
  return [...terms, ...names.map(({id, title}) => ({path: `/${REFERENCE}.html#${id}`, title, text: ""}))];
}
