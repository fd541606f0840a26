// A box to type a number in. A browser's own follows the device's language and not the page's, and Chromium's drops a
// comma that it does not expect, so that 0,5 becomes 5. A course whose language has a decimal comma gets a text box.
import {html} from "htl";
import {DECIMAL_MARK, GROUP_MARK, withDecimalMark} from "../draw/numbers.js";
import {clamp} from "../models/plane.js";

/** `isSmall` says that the number is under 1,000, so that a comma in it can only be a decimal mark. */
export function numberInput(attributes: object = {}, {isSmall = false} = {}): HTMLInputElement {
  const box = html<HTMLInputElement>`<input type="number" class="number" ${attributes} />`;
  if (DECIMAL_MARK !== ".") {
    // A phone's keypad for decimals has no minus sign.
    Object.assign(box, {type: "text", autocomplete: "off", inputMode: parseFloat(box.min) >= 0 ? "decimal" : "text"});
    box.addEventListener("keydown", (event) => stepByArrow(box, event));
  } else if (isSmall) {
    // Both events are needed: Firefox lets a script type only during keydown, and a phone does not say which key it is.
    box.addEventListener("keydown", (event) => event.ctrlKey || event.metaKey || typePoint(event, event.key));
    box.addEventListener("beforeinput", (event) => typePoint(event, event.data));
  }
  return box;
}

/** A number's box lets no script see or set its caret, so only this command can type into it. */
function typePoint(event: Event, text: string | null): void {
  if (text?.includes(",") && document.execCommand("insertText", false, text.replace(",", "."))) event.preventDefault();
}

export function showNumber(box: HTMLInputElement, value: number): void {
  box.value = withDecimalMark(String(value));
}

/** What is in the box, as JavaScript would write it. Text that is no number is given as it is. */
export function typedNumber({value}: Pick<HTMLInputElement, "value">): string {
  if (DECIMAL_MARK === ".") return value;
  // A point is read as a decimal mark too, unless the language uses it between thousands, as in 1.234.567.
  const isGrouped = GROUP_MARK === "." && /^-?[1-9]\d{0,2}(\.\d{3})+(,\d*)?$/.test(value.trim());
  const text = value
    .replace(isGrouped ? /[\s.]/g : /\s/g, "")
    .replace(DECIMAL_MARK, ".")
    .replace("−", "-");
  return Number.isNaN(Number(text)) ? value : text;
}

function stepByArrow(box: HTMLInputElement, event: KeyboardEvent): void {
  const sign = {ArrowUp: 1, ArrowDown: -1}[event.key];
  const value = Number(typedNumber(box));
  if (!sign || Number.isNaN(value)) return;
  event.preventDefault();
  const next = Number((value + sign * (Number(box.step) || 1)).toPrecision(12));
  showNumber(box, clamp(next, Number(box.min || -Infinity), Number(box.max || Infinity)));
  box.dispatchEvent(new Event("change", {bubbles: true}));
}
