import {html} from "htl";
import {textButton} from "../kit/buttons.js";
import {type Control, bindControl} from "../kit/parameters/control.js";
import type {Parameter} from "../kit/parameters/parameters.js";

/**
 * Makes the control of a parameter that the reader changes in the picture. It is a row of buttons, such as "Wipe", one
 * for each of the `actions`. `show` is called now and after each change.
 */
export function buttonControl<Value>(
  parameter: Parameter<Value>,
  actions: Record<string, () => void>,
  show?: () => void
): Control<Value> {
  const buttons = Object.entries(actions).map(([label, action]) => textButton(label, action));
  return bindControl(html`<div class="control actions">${buttons}</div>`, parameter, () => show?.());
}
