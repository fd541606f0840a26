import type {Snapshot} from "../sandbox/messages.js";

/** What only a live page can use. */
const LIVE_PARTS = `button, progress, .view-tools, .compare, .timeline, .key-help, .pointer-hint, .chart-menu,
  .control.file, .last-picture, [popover], [hidden]`;

/** A report has about this many rows of a longer table. */
const MAX_ROWS = 1000;

/** Gives a cell's output as markup that shows the same without any script. */
export function snapshotOf(id: number, box: HTMLElement): Snapshot {
  box.querySelectorAll<HTMLElement>("form:has(> table)").forEach(fillTable);
  const copy = box.cloneNode(true) as HTMLElement;
  const pairs = <Part extends Element>(selector: string): [Part, Part][] => {
    const copies = copy.querySelectorAll<Part>(selector);
    return [...box.querySelectorAll<Part>(selector)].map((part, index) => [part, copies[index]]);
  };
  for (const [input, clone] of pairs<HTMLInputElement>("input:not([type=file])")) {
    clone.setAttribute("value", input.value);
    clone.toggleAttribute("checked", input.checked);
  }
  for (const [option, clone] of pairs<HTMLOptionElement>("option")) clone.toggleAttribute("selected", option.selected);
  for (const [text, clone] of pairs<HTMLTextAreaElement>("textarea")) clone.textContent = text.value;
  for (const field of copy.querySelectorAll("input, select, textarea")) field.setAttribute("disabled", "");
  for (const [source, clone] of pairs<HTMLCanvasElement | HTMLImageElement>("canvas, img[src^='blob:']"))
    clone.replaceWith(imageOf(source));
  for (const part of copy.querySelectorAll(LIVE_PARTS)) part.remove();
  for (const part of [copy, ...copy.querySelectorAll("[tabindex]")]) part.removeAttribute("tabindex");
  const isUnfinished = box.querySelector("[aria-busy=true], figure[data-state=loading]") !== null;
  return {id, isUnfinished, markup: copy.outerHTML, width: box.offsetWidth, height: box.offsetHeight};
}

/** `Inputs.table` adds its rows only as it is scrolled. */
function fillTable(form: HTMLElement): void {
  const {scrollTop} = form;
  const {rows} = form.querySelector("table")!;
  for (let count = 0; count < rows.length && rows.length < MAX_ROWS;) {
    count = rows.length;
    form.scrollTop = form.scrollHeight;
    form.dispatchEvent(new Event("scroll"));
  }
  form.scrollTop = scrollTop;
}

function imageOf(source: HTMLCanvasElement | HTMLImageElement): HTMLElement {
  const {width, height} = source;
  const image = Object.assign(new Image(), {alt: source.ariaLabel ?? source.getAttribute("alt") ?? ""});
  if (width * height === 0) return image;
  const canvas = Object.assign(document.createElement("canvas"), {width, height});
  canvas.getContext("2d")!.drawImage(source, 0, 0, width, height);
  image.src = canvas.toDataURL();
  image.style.cssText = `width: ${source.offsetWidth}px; max-width: 100%`;
  return image;
}
