// The buttons and keys for Undo and Redo, and the events that tell one gesture from the next.
import {html} from "htl";
import {say} from "../draw/language/say.js";
import {iconButton} from "./buttons.js";
import type {UndoHistory} from "./parameters/undo.js";
import {isOnScreen} from "./screen.js";

interface Owner {
  /** The figure's element, which may be replaced. */
  element(): HTMLElement;
  /** Whether a point or a brush is held, by a pointer or by the keyboard. */
  isDragging(): boolean;
  signal: AbortSignal;
}

const TEXT_FIELD = "textarea, input:is([type=text], [type=search], [type=number]), [contenteditable]";

/** While the focus is in no figure, as after a drag on a number in a sentence, the keys go to this one. */
let lastUsed: UndoHistory | undefined;

export function undoControls(history: UndoHistory, owner: Owner): HTMLElement {
  const undo = iconButton("undo", say("undo"), () => history.undo());
  const redo = iconButton("redo", say("redo"), () => history.redo());
  undo.ariaKeyShortcuts = "Control+Z Meta+Z";
  redo.ariaKeyShortcuts = "Control+Shift+Z Meta+Shift+Z Control+Y";
  const show = (): void => {
    // Setting `disabled` would drop the focus.
    undo.ariaDisabled = String(!history.canUndo);
    redo.ariaDisabled = String(!history.canRedo);
  };
  show();
  history.addEventListener("change", show);
  history.addEventListener("step", () => (lastUsed = history));
  separateGestures(history, owner);
  attachKeys(history, owner);
  return html`<div class="undo">${undo}${redo}</div>`;
}

/** It listens to the whole document, because a figure's numbers can also be dragged in the prose. */
function separateGestures(history: UndoHistory, {element, isDragging, signal}: Owner): void {
  const page = element().ownerDocument;
  let isKeyDown = false;
  const endStep = (): void => {
    if (!isKeyDown && !isDragging()) history.endStep();
  };
  const onInput = (event: Event): void => {
    // A key that is held down is one gesture, however often it repeats.
    if (event instanceof KeyboardEvent && event.repeat) return;
    isKeyDown = false;
    endStep();
    isKeyDown = event.type === "keydown";
  };
  for (const type of ["pointerdown", "keydown", "keyup", "drop"])
    page.addEventListener(type, onInput, {capture: true, signal});
  for (const type of ["pointerup", "click", "change"]) page.addEventListener(type, endStep, {signal});
}

function attachKeys(history: UndoHistory, {element, signal}: Owner): void {
  const page = element().ownerDocument;
  // In a box whose text has been typed but not yet applied, the keys are left to the browser's own undo.
  let draft: EventTarget | null = null;
  page.addEventListener("beforeinput", ({target}) => (draft = target), {capture: true, signal});
  history.addEventListener("step", () => (draft = null));

  const isMine = (target: Element): boolean =>
    element().contains(target)
      ? target !== draft
      : lastUsed === history && !target.closest(`figure, ${TEXT_FIELD}`) && isOnScreen(element());
  const onKey = (event: KeyboardEvent): void => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented) return;
    // A keyboard with no Latin letters has these shortcuts where a US one does.
    const letter = /^[ -~]$/.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
    if (!(letter === "Z" || (letter === "Y" && event.ctrlKey)) || !isMine(event.target as Element)) return;
    event.preventDefault();
    if (letter === "Y" || event.shiftKey) history.redo();
    else history.undo();
  };
  page.addEventListener("keydown", onKey, {signal});
}
