import {html} from "htl";
import {say} from "../draw/language/say.js";
import {checkFileSize} from "../formats/file.js";
import {textButton} from "./buttons.js";
import type {Figure} from "./figure.js";

const PASTED = say("pastedText");

/** Takes a file in any of the usual ways: chosen, dropped on the figure, or pasted. It never leaves the browser. */
export function fileInput(
  figure: Figure,
  hint: string,
  take: (content: Blob, name: string) => void,
  {text: takesText = false, several = false, button = say("chooseFile")} = {}
): HTMLElement {
  const takeFiles = (files: File[]): void => {
    const hasTooMany = files.length > 1 && !several;
    figure.status.notify("files", hasTooMany ? [say("onlyFirstFile", {count: files.length})] : []);
    if (files.length > 1 && several)
      zipTogether(files).then(
        ([content, name]) => take(content, name),
        (error) => figure.status.notify("files", [String(error.message)])
      );
    else if (files.length > 0) take(files[0], files[0].name);
  };

  const picker = filePicker(takeFiles, {several});

  const text = html`<textarea
    rows="5"
    aria-label=${say("textToRead")}
    spellcheck="false"
  ></textarea>` as HTMLTextAreaElement;
  const pasteBox = html`<div hidden>
    ${text}${textButton(say("readText"), () => take(new Blob([text.value]), PASTED))}
  </div>`;
  const paste = textButton(say("paste"), () => {
    pasteBox.hidden = !pasteBox.hidden;
    paste.ariaExpanded = String(!pasteBox.hidden);
    text.focus();
  });
  paste.ariaExpanded = "false";

  const {signal} = figure;
  const within = (node: unknown): node is Element => node instanceof Element && figure.element.contains(node);
  // A figure may have two file controls. A file that is dropped or pasted on neither goes to the first.
  const isForThis = (node: unknown): boolean =>
    within(node) &&
    (node.closest(".control.file") ?? figure.element.querySelector(".control.file") ?? element).contains(element);
  watchFileDrops(
    {
      onHover: (target) => figure.element.classList.toggle("dropping", within(target)),
      onDrop: (files, target) => isForThis(target) && takeFiles(files)
    },
    signal
  );
  const onPaste = ({clipboardData}: ClipboardEvent): void => {
    const focused = document.activeElement;
    if (!clipboardData || !isForThis(focused) || focused!.matches("textarea, input:is([type=number], [type=text])"))
      return;
    const pasted = clipboardData.getData("text/plain");
    if (pasted && (takesText || clipboardData.files.length === 0)) take(new Blob([pasted]), PASTED);
    else takeFiles([...clipboardData.files]);
  };
  document.addEventListener("paste", onPaste, {signal});

  const element = html`<div>
    <div class="file-row">
      ${textButton(button, () => picker.click())}${takesText ? paste : null}${picker}<span>${hint}</span>
    </div>
    ${takesText ? pasteBox : null}
  </div>`;
  return element;
}

export interface PickerOptions {
  several?: boolean;
  /** The endings of the files to offer, such as ".html,.htm". By default all files are offered. */
  accept?: string;
}

/** Makes a hidden input whose `click` opens the browser's dialog for choosing files. */
export function filePicker(take: (files: File[]) => void, {several = false, accept}: PickerOptions): HTMLInputElement {
  const picker = html<HTMLInputElement>`<input type="file" multiple=${several} accept=${accept} hidden />`;
  picker.onchange = () => {
    take([...picker.files!]);
    // Otherwise choosing the same file again, after mending it, would do nothing.
    picker.value = "";
  };
  return picker;
}

interface DropListeners {
  /** Gets the element that files are held over, or null when they leave it or are dropped. */
  onHover(target: EventTarget | null): void;
  onDrop(files: File[], target: EventTarget | null): void;
}

/** Listens to the whole page, because a file that missed its target would replace the page and the reader's work. */
export function watchFileDrops({onHover, onDrop}: DropListeners, signal?: AbortSignal): void {
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    onHover(event.type === "dragover" ? event.target : null);
    if (event.type === "drop") onDrop([...event.dataTransfer.files], event.target);
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) document.addEventListener(type, onDrag, {signal});
}

/** Files that belong together, such as the parts of a shapefile, are passed on as one ZIP archive. */
async function zipTogether(files: File[]): Promise<[content: Blob, name: string]> {
  const largest = files.reduce((most, file) => (file.size > most.size ? file : most));
  const main = files.find(({name}) => /\.shp$/i.test(name)) ?? largest;
  const name = say("withMoreFiles", {name: main.name, count: files.length - 1});
  checkFileSize(
    files.reduce((size, file) => size + file.size, 0),
    name
  );
  const {zipSync} = await import("fflate");
  const entries = await Promise.all(files.map(async (file) => [file.name, new Uint8Array(await file.arrayBuffer())]));
  return [new Blob([zipSync(Object.fromEntries(entries), {level: 0}) as Uint8Array<ArrayBuffer>]), name];
}
