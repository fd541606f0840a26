import {html} from "htl";
import {textButton} from "./buttons.js";
import type {Figure} from "./figure.js";

const PASTED = "pasted text";

/** Takes a file in any of the usual ways: chosen, dropped on the figure, or pasted. It never leaves the browser. */
export function fileInput(
  figure: Figure,
  hint: string,
  take: (content: Blob, name: string) => void,
  {text: takesText = true} = {}
): HTMLElement {
  const takeFirst = (files: FileList): void => {
    figure.status.notify("files", files.length > 1 ? [`Of ${files.length} files, only the first was read.`] : []);
    if (files.length > 0) take(files[0], files[0].name);
  };

  const picker = html`<input type="file" hidden />` as HTMLInputElement;
  picker.onchange = () => {
    takeFirst(picker.files!);
    // Otherwise choosing the same file again, after mending it, would do nothing.
    picker.value = "";
  };

  const text = html`<textarea rows="5" aria-label="Text to read" spellcheck="false"></textarea>` as HTMLTextAreaElement;
  const pasteBox = html`<div hidden>
    ${text}${textButton("Read this text", () => take(new Blob([text.value]), PASTED))}
  </div>`;
  const paste = textButton("Paste…", () => {
    pasteBox.hidden = !pasteBox.hidden;
    paste.ariaExpanded = String(!pasteBox.hidden);
    text.focus();
  });
  paste.ariaExpanded = "false";

  const {signal} = figure;
  const within = (node: unknown): boolean => node instanceof Node && figure.element.contains(node);
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // A file that misses the figure would otherwise replace the page, and the reader's work with it.
    event.preventDefault();
    figure.element.classList.toggle("dropping", event.type === "dragover" && within(event.target));
    if (event.type === "drop" && within(event.target)) takeFirst(event.dataTransfer.files);
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) document.addEventListener(type, onDrag, {signal});
  const onPaste = ({clipboardData}: ClipboardEvent): void => {
    const focused = document.activeElement;
    if (!clipboardData || !within(focused) || focused!.matches("textarea, input[type=number]")) return;
    const pasted = clipboardData.getData("text/plain");
    if (pasted && (takesText || clipboardData.files.length === 0)) take(new Blob([pasted]), PASTED);
    else takeFirst(clipboardData.files);
  };
  document.addEventListener("paste", onPaste, {signal});

  return html`<div>
    <div class="file-row">
      ${textButton("Choose a file…", () => picker.click())}${takesText ? paste : null}${picker}<span>${hint}</span>
    </div>
    ${takesText ? pasteBox : null}
  </div>`;
}
