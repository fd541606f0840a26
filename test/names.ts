// The names that links and programs depend on, as they are now.
import {readFileSync, readdirSync} from "node:fs";
import {NAMES} from "../src/components/notebook/scope/names.js";

const CONTROLS = {"\\.seed\\(": "seed", "compass\\(": "from", "Brush\\(": "dabs", "rulesControls\\(": "rules"};

export function parametersIn(figure) {
  const declared = [...figure.matchAll(/\.(?:range|choice|toggle)\("(\w+)"/g)].map(([, name]) => name);
  return [...declared, ...Object.entries(CONTROLS).flatMap(([call, name]) => (RegExp(call).test(figure) ? name : []))];
}

export function figuresIn(page) {
  const text = readFileSync(`src/${page}.md`, "utf8");
  return [...text.matchAll(/^<figure id="([\w-]+)"[^]*?<\/figure>/gm)].map(([figure, id]) => [
    id,
    parametersIn(figure)
  ]);
}

export async function publicNames() {
  const names = {notebook: NAMES.map(({name}) => name)};
  for (const page of readdirSync("src").flatMap((file) => /(.*)\.md$/.exec(file)?.[1] ?? [])) {
    const challenges = readFileSync(`src/${page}.md`, "utf8").match(/(?<=^::: challenge ).+/gm) ?? [];
    names[`${page}.html`] = [...new Set(challenges)];
    for (const [id, parameters] of figuresIn(page)) names[`${page}.html#${id}`] = parameters;
  }
  for (const [entry, {default: path}] of Object.entries(JSON.parse(readFileSync("package.json", "utf8")).exports)) {
    if (!path || entry.includes("*")) continue;
    names[`cellwork${entry.slice(1)}`] = Object.keys(await import(path.replace("./lib", "../src/components")));
  }
  return names;
}
