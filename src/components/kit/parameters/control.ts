import type {Parameter} from "./parameters.js";

/** An element with a `value`, which fires "input" when that changes. In a cell, pass it to `view()`. */
export type Control<Value> = HTMLElement & {value: Value};

/** Makes an element of your own the control of a parameter. `show` brings it up to date, now and after each change. */
export function bindControl<Value>(element: Element, parameter: Parameter<Value>, show: () => void): Control<Value> {
  // The inner inputs fire for text that may yet be refused; cells should hear only of real changes.
  for (const child of element.children) child.addEventListener("input", (event) => event.stopPropagation());
  Object.defineProperty(element, "value", {get: () => parameter.value, set: (value: Value) => parameter.set(value)});
  parameter.watch(() => {
    show();
    element.dispatchEvent(new Event("input"));
  });
  return element as Control<Value>;
}
