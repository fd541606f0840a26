// The names that the runtime gives to cells: Cellwork's own, and those of a Framework page.
import * as Inputs from "@observablehq/inputs";
import {FileAttachment, registerFile, library as standard} from "@observablehq/notebook-kit/runtime";
import katex from "katex";
import * as Plot from "@observablehq/plot";
import * as d3 from "d3";
import * as htl from "htl";
import {D3_LOCALE} from "../../draw/numbers.js";
import {InputError, isList, quote} from "../../models/input.js";
import type {NamedBlob} from "../sandbox/messages.js";
import {type Module, load} from "./modules.js";

type Template<Result> = (strings: TemplateStringsArray, ...values: unknown[]) => Result;

/** Formulas are written as MathML, which needs no fonts or stylesheet. */
function typeset(formula: string, displayMode: boolean): HTMLElement {
  const element = document.createElement(displayMode ? "div" : "span");
  katex.render(formula, element, {displayMode, output: "mathml"});
  return element;
}

const formula =
  (displayMode: boolean): Template<HTMLElement> =>
  (...template) =>
    typeset(String.raw(...template), displayMode);

/** As on a Framework page, a value in prose is text unless it is an element. notebook-kit would take it as markup. */
async function markdown(): Promise<Template<Node>> {
  const md = await standard.md();
  const nodesOf = (value: unknown): Node[] =>
    value instanceof Node ? [value] : isList(value) ? Array.from(value).flatMap(nodesOf) : [new Text(String(value))];
  return (strings, ...values) => withMaths(md(strings, ...values.map(nodesOf)));
}

/** Sets formulas as the book does: a `math` fence, or `$…$` in backticks. */
function withMaths(rendered: Node): Node {
  const whole = htl.html`<div>${rendered}</div>`;
  for (const code of whole.querySelectorAll("code")) {
    const inline = /^\$(.+)\$$/s.exec(code.textContent)?.[1];
    if (code.matches(".language-math")) code.parentElement!.replaceWith(typeset(code.textContent, true));
    else if (inline && !code.closest("pre")) code.replaceWith(typeset(inline, false));
  }
  return whole.removeChild(whole.firstChild!);
}

/** Gives an element that renders again whenever its width changes, as Framework's `resize` does. */
function resize(render: (width: number, height: number) => Node | Promise<Node>): HTMLElement {
  const element = document.createElement("div");
  let lastWidth = 0;
  new ResizeObserver(async ([{contentRect}]) => {
    if (contentRect.width === lastWidth) return;
    element.replaceChildren((await render((lastWidth = contentRect.width), contentRect.height)) ?? "");
  }).observe(element);
  return element;
}

d3.formatDefaultLocale(D3_LOCALE);

const namespaces = {Plot, d3, Inputs, htl, Generators: standard.Generators()};

export const members = Object.fromEntries(Object.entries(namespaces).map(([name, all]) => [name, Object.keys(all)]));

/** Gives the runtime's library, with some more values. */
export async function libraryWith(more: object): Promise<Record<string, () => unknown>> {
  const values = {
    ...((await load("cellwork/cells")) as Module),
    ...namespaces,
    // Loading it by name lets a sweep tell its workers to do the same.
    d3: await load("d3"),
    html: htl.html,
    svg: htl.svg,
    tex: Object.assign(formula(false), {block: formula(true)}),
    resize,
    ...more
  };
  const {width, dark, now, Mutable} = standard;
  const constants = Object.entries(values).map(([name, value]) => [name, () => value]);
  return {...Object.fromEntries(constants), md: markdown, width, dark, now, Mutable};
}

const attached = new Map<string, FileAttachment>();

/** Replaces the files that `FileAttachment` knows. */
export function attachFiles(files: NamedBlob[]): void {
  for (const {href} of attached.values()) URL.revokeObjectURL(href);
  attached.clear();
  for (const {name, content} of files) {
    const {type, size} = content;
    registerFile(`./${name}`, {path: URL.createObjectURL(content), mimeType: type || undefined, size});
    attached.set(name, FileAttachment(`./${name}`));
  }
}

/** What a course's own modules get when they import Framework's library. */
export const stdlib = {
  Generators: namespaces.Generators,
  Mutable: standard.Mutable(),
  resize,
  FileAttachment(name: string): FileAttachment {
    const file = attached.get(String(name).replace(/^\.?\//, ""));
    if (file) return file;
    const others = attached.size > 0 ? `, or use one of ${[...attached.keys()].map(quote).join(", ")}` : "";
    throw new InputError(`no file named ${quote(name)} is attached; attach it${others}`);
  }
};
