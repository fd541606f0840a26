// A control for the reader's file, with a form in which every guess about it can be overridden.
import {html} from "htl";
import {uniqueId} from "../kit/buttons.js";
import type {Figure} from "../kit/figure.js";
import {numberInput, typedNumber} from "../kit/number-input.js";
import {type FileControl, type FileOptions, ownFile} from "../kit/own-file.js";
import {labelledSelect} from "../kit/parameters/choices.js";
import type {Task} from "../kit/work/jobs.js";
import type {Source} from "../kit/work/source.js";

export const AUTOMATIC = "Work it out";

/** One option of a file's reader: a menu of values with their labels, or a box for a number or for text. */
export type Field = {label: string} & ({choices: [value: unknown, label: string][]} | {type: "number" | "text"});

/** The options for any table. */
export const TABLE_FIELDS = {
  delimiter: {
    label: "Between cells",
    choices: [
      [",", "Comma"],
      [";", "Semicolon"],
      ["\t", "Tab"],
      ["|", "Bar"],
      [" ", "Spaces"]
    ]
  },
  header: {label: "Header's line, or 0", type: "number"},
  comments: {
    label: "Lines with #",
    choices: [
      [true, "Are comments"],
      [false, "Are data"]
    ]
  }
} satisfies Record<string, Field>;
export const CRS_FIELD: Field = {label: "EPSG code", type: "text"};
export const LAYER_FIELD: Field = {label: "Sheet or layer", type: "text"};

interface FormOptions<Loaded, Options> extends Omit<FileOptions<Loaded>, "read"> {
  fields: Partial<Record<keyof Options, Field>>;
  read(source: Source, options: Options): Task<Loaded>;
  /** Gives what was worked out for some of the fields, to show in them. */
  guessesOf?(loaded: Loaded): Partial<Record<keyof Options, unknown>>;
  /** Gives menus that depend on what was read. They stand above the form, and call `change` with new options. */
  menusOf?(loaded: Loaded, change: (options: Options) => void): HTMLElement[];
  /** The options to reset when the delimiter, the header or the layer changes, since the columns may then differ. */
  stale?: Options;
  /** Whether the form opens by itself after a warning, for files that seldom say all that is needed. */
  opensOnWarning?: boolean;
}

/** Returns the kit's `ownFile` control with a form under it. Any change in the form reads the file again. */
export function fileWithForm<Loaded extends object & {warnings?: string[]}, Options extends object>(
  figure: Figure,
  {fields, read, guessesOf, menusOf, stale, opensOnWarning, ...rest}: FormOptions<Loaded, Options>
): FileControl<Loaded> {
  let current: Source | undefined;
  let options = {} as Options;
  const change = (changes: object): void => {
    options = {...options, ...changes};
    if (current) control.load(read(current, options));
  };

  const inputs = (Object.entries(fields) as [string, Field][]).map(([name, field]) => {
    const isLayout = ["delimiter", "header", "layer"].includes(name);
    return {name, ...inputFor(field, (value) => change({...(isLayout ? stale : {}), [name]: value}))};
  });
  const form = html`<form class="file-options">${inputs.map(({element}) => element)}</form>` as HTMLFormElement;
  const details = html`<details class="reading">
    <summary>How to read this file</summary>
    ${form}
  </details>` as HTMLDetailsElement;
  const menus = html`<div class="file-options"></div>`;
  const all = html`<div hidden>${menus}${details}</div>`;
  all.addEventListener("input", (event) => event.stopPropagation());

  const control = ownFile<Loaded>(figure, {
    ...rest,
    text: true,
    several: true,
    read(source) {
      // The options that were chosen for one file do not apply to the next.
      [current, options] = [source, {} as Options];
      form.reset();
      for (const {showGuess} of inputs) showGuess(undefined);
      menus.replaceChildren();
      all.hidden = false;
      return read(source, options);
    },
    onRead(loaded) {
      const focused = [...menus.querySelectorAll("select")].findIndex((select) => select === document.activeElement);
      menus.replaceChildren(...(menusOf?.(loaded, change) ?? []));
      menus.querySelectorAll("select")[focused]?.focus();
      const guesses: Record<string, unknown> = guessesOf?.(loaded) ?? {};
      for (const {name, showGuess} of inputs)
        showGuess(options[name as keyof Options] === undefined ? guesses[name] : undefined);
      if (opensOnWarning && loaded.warnings?.length) details.open = true;
      rest.onRead?.(loaded);
    },
    onChosen: (isChosen) => (all.hidden = !isChosen || !current)
  });
  control.append(all);
  return control;
}

/** `change` gets undefined when the reader leaves the option to be worked out. */
function inputFor(
  field: Field,
  change: (value: unknown) => void
): {element: HTMLElement; showGuess(guess: unknown): void} {
  const automatic = (guess: unknown): string => (guess === undefined ? AUTOMATIC : `${AUTOMATIC}: ${guess}`);
  if ("choices" in field) {
    const labels = field.choices.map(([value, label]): [string, string] => [String(value), label]);
    const {element, select} = labelledSelect(field.label, [["", AUTOMATIC], ...labels], () =>
      change(field.choices[select.selectedIndex - 1]?.[0])
    );
    return {
      element,
      showGuess: (guess) =>
        (select.options[0].text = automatic(field.choices.find(([value]) => value === guess)?.[1].toLowerCase()))
    };
  }
  const id = uniqueId();
  const attributes = {id, placeholder: AUTOMATIC};
  const box =
    field.type === "number"
      ? numberInput({...attributes, step: "any"})
      : html<HTMLInputElement>`<input type="text" ${attributes} />`;
  box.onchange = () =>
    change(box.value === "" ? undefined : field.type === "number" ? Number(typedNumber(box)) : box.value.trim());
  return {
    element: html`<div class="control"><label for=${id}>${field.label}</label>${box}</div>`,
    showGuess: (guess) => (box.placeholder = automatic(guess))
  };
}
