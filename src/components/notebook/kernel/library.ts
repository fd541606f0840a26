// The names that the runtime gives to cells: Cellwork's own, and those of a Framework page.
import * as Inputs from "@observablehq/inputs";
import {FileAttachment, registerFile, library as standard} from "@observablehq/notebook-kit/runtime";
import katex from "katex";
import * as Plot from "@observablehq/plot";
import * as d3 from "d3";
import * as htl from "htl";
import {InputError, isList, quote} from "../../models/input.js";
import type {NamedBlob} from "../sandbox/messages.js";
import * as cellwork from "../scope/index.js";

type Template<Result> = (strings: TemplateStringsArray, ...values: unknown[]) => Result;

/** Formulas are written as MathML, which needs no fonts or stylesheet. */
function formula(displayMode: boolean): Template<HTMLElement> {
  return (...template) => {
    const element = document.createElement(displayMode ? "div" : "span");
    katex.render(String.raw(...template), element, {displayMode, output: "mathml"});
    return element;
  };
}

/** As on a Framework page, a value in prose is text unless it is an element. notebook-kit would take it as markup. */
async function markdown(): Promise<Template<Node>> {
  const md = await standard.md();
  const nodesOf = (value: unknown): Node[] =>
    value instanceof Node ? [value] : isList(value) ? Array.from(value).flatMap(nodesOf) : [new Text(String(value))];
  return (strings, ...values) => md(strings, ...values.map(nodesOf));
}

const namespaces = {Plot, d3, Inputs, htl, Generators: standard.Generators()};
const values = {
  ...cellwork,
  ...namespaces,
  html: htl.html,
  svg: htl.svg,
  tex: Object.assign(formula(false), {block: formula(true)})
};

export const members = Object.fromEntries(Object.entries(namespaces).map(([name, all]) => [name, Object.keys(all)]));

export const library: Record<string, () => unknown> = {
  ...Object.fromEntries(Object.entries(values).map(([name, value]) => [name, () => value])),
  md: markdown,
  width: standard.width,
  dark: standard.dark,
  now: standard.now,
  Mutable: standard.Mutable
};

let addresses: string[] = [];

/** Gives a `FileAttachment` function that knows these files and no others. */
export function fileAttachmentOf(files: NamedBlob[]): (name: string) => FileAttachment {
  for (const address of addresses) URL.revokeObjectURL(address);
  addresses = files.map(({content}) => URL.createObjectURL(content));
  const known = new Map(
    files.map(({name, content: {type, size}}, index) => {
      registerFile(`./${name}`, {path: addresses[index], mimeType: type || undefined, size});
      return [name, FileAttachment(`./${name}`)];
    })
  );
  return (name) => {
    const file = known.get(String(name).replace(/^\.\//, ""));
    if (file) return file;
    const others = files.length > 0 ? `, or use one of ${files.map(({name}) => quote(name)).join(", ")}` : "";
    throw new InputError(`no file named ${quote(name)} is attached; attach it${others}`);
  };
}
