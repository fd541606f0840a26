// The notebooks that the New menu offers. Each is a Markdown file, whose title is its first line.
import {readFileSync} from "node:fs";
import {join} from "node:path";
import {NAMES} from "../../src/components/notebook/scope/names.js";
import type {SiteCode, SourceCell} from "../../src/components/notebook/site-code.js";
import {home} from "../home.js";
import {type Page, pageOf} from "../site/cells.js";
import {filesIn} from "../site/files.js";

const FOLDER = "tools/editor/starters";

function sources(): [name: string, text: string][] {
  const files = filesIn(join(home, FOLDER)).filter((file) => file.endsWith(".md"));
  return files.map((file) => [file.slice(0, -3), readFileSync(join(home, FOLDER, file), "utf8").replaceAll("\r", "")]);
}

export function starters(): SiteCode["starters"] {
  const entries = sources().map(([name, text]) => {
    const [, title, body] = /^# (.*)\n([^]*)$/.exec(text)!;
    // Splitting leaves the prose at the even places, and the code at the odd ones.
    const parts = body.split(/^```js\n([^]*?)^```$/m);
    const cells = parts.map((part, index): SourceCell => ({mode: index % 2 ? "js" : "md", value: part.trim()}));
    return [name, {title, cells: cells.filter(({mode, value}) => mode === "js" || value !== "")}];
  });
  return Object.fromEntries(entries);
}

/** For the type checker: each starter as a page that imports the names which a notebook has in scope. */
export function starterPages(): Page[] {
  return sources().map(([name, text]) => {
    const page = pageOf(`${name}.md`, text, `${FOLDER}/${name}.md`);
    const isDeclared = (own: string): boolean => RegExp(`^(const|function) ${own}\\b`, "m").test(text);
    const names = NAMES.filter(({name, own}) => own && !isDeclared(name)).map(({name}) => name);
    const imports = {code: `import {${names}} from "cellwork/cells";`, language: "js", line: 1, inline: false};
    return {...page, cells: [imports, ...page.cells]};
  });
}
