// Framework would serve each imported module by itself, which is hundreds of requests for a chapter. So all that a
// page imports goes into one bundle, and its cells import from that.
import {dirname, isAbsolute, join, relative, resolve, sep} from "node:path";
import type MarkdownIt from "markdown-it";
import ts from "typescript";
import {home} from "../home.js";
import {type Page, languageOf} from "./cells.js";
import {type Edit, applyEdits, isReplaced, jobModulesIn, lineOf, nodesIn, parse, pathIn, replacing} from "./syntax.js";

/** A script to bundle. Each of its lines has the number of the line in `file` that it stands for. */
export interface Entry {
  /** The bundle's path in the site's source, such as "/bundles/pages/duals.js". */
  path: string;
  file: string;
  contents: string;
}

export interface WorkerEntry extends Entry {
  /** The module of jobs, as `file` imports it. */
  specifier: string;
}

export const pageBundle = (page: string): string => `/bundles/pages/${page}.js`;

/** Points each `jobsOf` in a script at the bundle of its worker. `line` is that of the script's start in its file. */
export function workersIn(script: ts.SourceFile, file: string, line = 1): {edits: Edit[]; workers: WorkerEntry[]} {
  const found = jobModulesIn(script).map(({node, specifier}) => {
    const path = `/bundles/workers/${workerName(specifier, file)}.js`;
    const serve = `import * as jobs from ${JSON.stringify(specifier)}; import {serveJobs} from "cellwork/worker"; serveJobs(jobs);`;
    return {
      // Marked as pure, a call whose jobs are not used is dropped, and its worker is not made.
      edit: replacing(
        node.parent,
        `/* @__PURE__ */ ${(node.parent as ts.CallExpression).expression.getText()}(/* @__PURE__ */ import.meta.resolve("${path}"))`
      ),
      worker: {path, file, specifier, contents: "\n".repeat(line - 1 + lineOf(node)) + serve}
    };
  });
  return {edits: found.map(({edit}) => edit), workers: found.map(({worker}) => worker)};
}

/** A module has one name, whichever file asks for it. */
function workerName(specifier: string, importer: string): string {
  const module = specifier.startsWith("/") ? resolve(join("src", specifier)) : resolve(dirname(importer), specifier);
  const inCellwork = relative(join(home, "src/components"), module);
  const isCellworks = !inCellwork.startsWith("..") && !isAbsolute(inCellwork);
  const name = !/^[./]/.test(specifier)
    ? `npm/${specifier}`
    : isCellworks
      ? `cellwork/${inCellwork}`
      : relative(".", module);
  return name
    .replaceAll(sep, "/")
    .replace(/\.[jt]s$/, "")
    .replace(/[^\w/-]/g, (sign) => `_${sign.charCodeAt(0)}`);
}

interface Rewritten {
  code: string;
  /** What the page's bundle must export for this cell, each with its line in the cell. */
  exports: {line: number; text: string}[];
  workers: WorkerEntry[];
}

/** Each name is exported as the cell calls it. The cells of a page share their names, so no two can clash. */
function rewrite(code: string, language: string, page: Pick<Page, "path" | "file">, line?: number): Rewritten {
  const script = parse(code, `cell.${language}`);
  const {edits, workers} = workersIn(script, page.file, line);
  const bundle = JSON.stringify(pageBundle(page.path));
  const exports: Rewritten["exports"] = [];
  for (const node of nodesIn(script)) {
    if (isReplaced(node, edits)) continue;
    const lazy = pathIn(node, "import");
    if (lazy !== undefined) {
      const name = `load_${Buffer.from(lazy).toString("hex")}`;
      exports.push({line: lineOf(node), text: `export var ${name} = () => import(${JSON.stringify(lazy)});`});
      edits.push(replacing(node, `import(${bundle}).then((bundle) => bundle.${name}())`));
    } else if (ts.isImportDeclaration(node) && !node.importClause?.isTypeOnly) {
      const from = node.moduleSpecifier.getText();
      const bindings = bindingsOf(node);
      for (const {at, clause} of bindings) exports.push({line: lineOf(at), text: `export ${clause} from ${from};`});
      if (!node.importClause) exports.push({line: lineOf(node), text: `import ${from};`});
      edits.push(replacing(node, `import {${bindings.map(({at}) => at.text).join(", ")}} from ${bundle};`));
    }
  }
  return {code: applyEdits(code, edits), exports, workers};
}

function bindingsOf({importClause}: ts.ImportDeclaration): {at: ts.Identifier; clause: string}[] {
  const {name, namedBindings} = importClause ?? {};
  const bindings = name ? [{at: name, clause: `{default as ${name.text}}`}] : [];
  if (!namedBindings) return bindings;
  if (ts.isNamespaceImport(namedBindings))
    return [...bindings, {at: namedBindings.name, clause: namedBindings.getText()}];
  const values = namedBindings.elements.filter(({isTypeOnly}) => !isTypeOnly);
  return [...bindings, ...values.map((element) => ({at: element.name, clause: `{${element.getText()}}`}))];
}

/** The page's bundle also holds the site's shell, because both must see one copy of the kit. */
export function entriesOf(page: Page): {page: Entry; workers: WorkerEntry[]} {
  const shell = JSON.stringify(join(home, "src/components/site/index.ts"));
  const lines = [`import {startPage as startShell} from ${shell}; startShell();`];
  const seen = new Set<string>();
  const workers = page.cells.flatMap(({code, language, line}) => {
    const rewritten = rewrite(code, language, page, line);
    for (const {line: offset, text} of rewritten.exports) {
      if (!seen.has(text)) lines[line - 1 + offset] = (lines[line - 1 + offset] ?? "") + text;
      seen.add(text);
    }
    return rewritten.workers;
  });
  return {page: {path: pageBundle(page.path), file: page.file, contents: lines.join("\n")}, workers};
}

/** The Markdown plugin that points a page's cells at its bundle. */
export function bundledImports(markdown: MarkdownIt): void {
  markdown.core.ruler.push("bundled imports", (state) => {
    const path = String(state.env.path).replace(/^\//, "");
    const page = {path, file: `src/${path}.md`};
    state.tokens = state.tokens.flatMap((token) => {
      for (const child of token.children?.filter(languageOf) ?? [])
        child.content = rewrite(child.content, "js", page).code;
      const language = languageOf(token);
      const content = language && rewrite(token.content, language, page).code;
      if (!content || content === token.content) return token;
      const running = Object.assign(new state.Token("fence", "code", 0), {content, info: language});
      // A cell that shows its code shows it as it was written.
      const isShown = /\secho(?!=["']?false)/i.test(token.info);
      return isShown ? [running, Object.assign(token, {info: `${language} run=false`})] : running;
    });
  });
}
