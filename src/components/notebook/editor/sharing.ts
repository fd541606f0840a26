import {html} from "htl";
import {quote} from "../../models/input.js";
import {addressOf} from "../address.js";
import {writeNotebookFile} from "../exchange/file.js";
import {packNotebook} from "../exchange/link.js";
import {type Notebook, slugOf} from "../exchange/notebook.js";
import {writePage} from "../exchange/page.js";
import {saveFile} from "../save.js";
import type {Notices} from "./notices.js";

type Files = {name: string; content: Blob}[];

function leftOut(files: Files): string {
  return files.length > 0
    ? ` Attached files are not in it, so send ${files.map(({name}) => quote(name)).join(", ")} too.`
    : "";
}

export function downloadNotebook(notebook: Notebook, files: Files, notices: Notices): void {
  saveFile(`${slugOf(notebook.title)}.html`, writeNotebookFile(notebook));
  if (files.length > 0) notices.tell("share", `The notebook is downloaded.${leftOut(files)}`);
}

/** The name starts with "notebook-", so that it replaces no chapter. With attached files, it is a ZIP of them all. */
export async function downloadPage(notebook: Notebook, files: Files): Promise<void> {
  const [name, page] = [`notebook-${slugOf(notebook.title)}`, writePage(notebook)];
  if (files.length === 0) return saveFile(`${name}.md`, page);
  const {zipSync} = await import("fflate");
  const all = [...files, {name: `${name}.md`, content: new Blob([page])}];
  const entries = await Promise.all(
    all.map(async (file) => [file.name, new Uint8Array(await file.content.arrayBuffer())])
  );
  saveFile(`${name}.zip`, zipSync(Object.fromEntries(entries), {level: 0}));
}

export async function copyLink(notebook: Notebook, files: Files, notices: Notices): Promise<void> {
  const address = new URL(addressOf({notebook: await packNotebook(notebook)}), location.href).href;
  // The clipboard is closed to pages served without HTTPS.
  const copied = await navigator.clipboard?.writeText(address).then(
    () => true,
    () => false
  );
  const box = html<HTMLInputElement>`<input
    readonly
    aria-label="Link"
    value=${address}
    onfocus=${() => box.select()}
  />`;
  notices.clear("share");
  notices.tell(
    "share",
    `${copied ? "The link is copied." : "Copy this link."} It holds the notebook as it is now.${leftOut(files)}`,
    box
  );
}
