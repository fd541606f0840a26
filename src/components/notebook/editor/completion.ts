import type {Completion, CompletionContext, CompletionResult} from "@codemirror/autocomplete";
import {completionPath} from "@codemirror/lang-javascript";
import {namesOf} from "../compile.js";
import type {Cell} from "../document.js";
import {NAMES} from "../scope/names.js";

const PEN_MEMBERS =
  "dots coloredDots segments line polygon polygons shape rectangle circle arrow text image viewport palette";

const KNOWN: Completion[] = NAMES.map(({name, usage, summary}) => ({
  label: name,
  detail: usage.slice(name.length),
  info: summary,
  boost: 1
}));

/** Offers Cellwork's names, those that the notebook's cells declare, and the members of Plot, d3 and the like. */
export class Completer {
  members: Record<string, string[]> = {};

  constructor(readonly cells: () => Cell[]) {}

  readonly source = (context: CompletionContext): CompletionResult | null => {
    const typed = completionPath(context);
    if (!typed || (typed.name === "" && typed.path.length === 0 && !context.explicit)) return null;
    const owner = typed.path.join(".");
    const members = new Map(
      Object.entries({...this.members, pen: PEN_MEMBERS.split(" "), Math: Object.getOwnPropertyNames(Math)})
    );
    const labels = owner === "" ? this.cells().flatMap((cell) => namesOf(cell).outputs) : (members.get(owner) ?? []);
    const options = [...labels.map((label) => ({label})), ...(owner === "" ? KNOWN : [])];
    return {from: context.pos - typed.name.length, options, validFor: /^[\w$]*$/};
  };
}
