import {namesOf} from "../compile.js";
import type {Cell} from "../document.js";
import {NAMES} from "../scope/names.js";

/** Gives the import that some cells need anywhere but in the notebook, or "" if they need none. */
export function implicitImports(cells: readonly Cell[]): string {
  const names = cells.map(namesOf);
  const [used, declared] = [names.flatMap(({inputs}) => inputs), names.flatMap(({outputs}) => outputs)];
  const needed = NAMES.filter(({name, own}) => own && used.includes(name) && !declared.includes(name));
  const list = needed.map(({name}) => name).sort();
  return list.length > 0 ? `import {${list.join(", ")}} from "cellwork/cells";` : "";
}
