// The state of the figures and inputs. The page keeps it, in a link or with the notebook, and this is the sandbox's copy.
import {LARGE} from "../../kit/code-host.js";
import type {StateStore} from "../../kit/parameters/store.js";
import type {Send} from "../sandbox/messages.js";

type Input = Element & {value?: unknown};
type Field = HTMLInputElement | HTMLSelectElement;

export class Values {
  all = new Map<string, string>();
  private readonly events = new EventTarget();

  constructor(private readonly send: Send) {}

  replace(values: Map<string, string>): void {
    this.all = values;
    this.events.dispatchEvent(new Event("replace"));
  }

  storeOf(id: string): StateStore {
    const part = (prefix: string): StateStore => ({
      get: (name) => this.all.get(prefix + name),
      set: (name, text) => this.set(prefix + name, text)
    });
    return {
      ...part(`${id}.`),
      large: part(`${id}.${LARGE}`),
      onReplace: (listener, signal) => this.events.addEventListener("replace", listener, {signal})
    };
  }

  /** Gives an input the value that it had before, unless its cell now starts it at another. */
  remember(key: string, input: Input): Input {
    // The kit's controls keep their values in their figure's store.
    if (!(input instanceof Element) || input.matches(".control")) return input;
    const initial = stateOf(input);
    try {
      const [before, kept] = JSON.parse(this.all.get(key) ?? "[]");
      if (JSON.stringify(before) === initial) restore(input, kept);
    } catch {
      // A value that this input refuses leaves it as its cell made it.
    }
    input.addEventListener("input", () => {
      const state = stateOf(input);
      this.set(key, state === initial ? undefined : `[${initial},${state}]`);
    });
    return input;
  }

  private set(key: string, text: string | undefined): void {
    if (this.all.get(key) === text) return;
    if (text === undefined) this.all.delete(key);
    else this.all.set(key, text);
    this.send({kind: "value", key, text});
  }
}

/** A plain value is kept as it is. Any other, such as a choice among objects, is kept as the state of its fields. */
function stateOf(input: Input): string {
  if (["number", "string", "boolean"].includes(typeof input.value)) return JSON.stringify(input.value);
  const fields = fieldsOf(input).map((field) => {
    if (field instanceof HTMLSelectElement) return Array.from(field.selectedOptions, ({index}) => index);
    return isBox(field) ? field.checked : field.value;
  });
  return JSON.stringify(fields);
}

function restore(input: Input, state: unknown): void {
  if (!Array.isArray(state)) return void (input.value = state);
  // The fields are set last to first. A slider comes after its number box, and would round the number in it.
  for (const [index, field] of [...fieldsOf(input).entries()].reverse()) {
    if (field instanceof HTMLSelectElement)
      for (const option of field.options) option.selected = state[index].includes(option.index);
    else if (isBox(field)) field.checked = state[index];
    else field.value = state[index];
    field.dispatchEvent(new Event("input", {bubbles: true}));
  }
}

const isBox = ({type}: Field): boolean => type === "checkbox" || type === "radio";

function fieldsOf(input: Element): Field[] {
  const selector = "input:not([type=file], [type=password]), select, textarea";
  return input.matches(selector) ? [input as Field] : [...input.querySelectorAll<Field>(selector)];
}
