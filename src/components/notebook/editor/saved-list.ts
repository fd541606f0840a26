import {html} from "htl";
import {messageOf} from "../../kit/errors.js";
import {counted} from "../../draw/words.js";
import {addressOf} from "../address.js";
import type {FileStore} from "../keeping/file-store.js";
import type {Shelf} from "../keeping/shelf.js";
import {saveFile} from "../save.js";
import {entry} from "./menu.js";
import type {Notices} from "./notices.js";

export interface SavedListOptions {
  shelf: Shelf;
  store: FileStore;
  notices: Notices;
  /** The notebook that is open. */
  current: string | null;
  onRemove(id: string): void;
}

/** The entries of the Open menu for the notebooks that this browser has. */
export function savedEntries({shelf, store, notices, current, onRemove}: SavedListOptions): Node[] {
  const remover = (id: string, title: string): HTMLElement => {
    const remove = (): void => {
      if (!confirm(`Delete “${title}” from this browser? This cannot be undone.`)) return;
      shelf.remove(id);
      store
        .tidy()
        .catch((error) => notices.warn("storage", `Its attached files could not be deleted: ${messageOf(error)}`));
      onRemove(id);
    };
    return Object.assign(entry("Delete", remove), {ariaLabel: `Delete ${title}`});
  };
  try {
    const {saved, unreadable} = shelf.list();
    const rows = saved.map(({id, time, notebook: {title, cells}}) => {
      const when = new Date(time).toLocaleString(undefined, {dateStyle: "medium", timeStyle: "short"});
      return html`<div class="saved">
        <a href=${addressOf({saved: id})} aria-current=${id === current ? "true" : null}
          >${title || "Untitled"}<small>${when}, ${counted(cells.length, "cell")}</small></a
        >
        ${remover(id, title || "Untitled")}
      </div>`;
    });
    const others = unreadable.map(({id, error}) => {
      const download = entry("Download", () => saveFile(`notebook-${id}.json`, shelf.textOf(id) ?? ""));
      return html`<div class="saved">
        <small>${messageOf(error)}</small>${download}${remover(id, "this notebook")}
      </div>`;
    });
    return rows.length + others.length > 0
      ? [...rows, ...others]
      : [html`<small>Nothing is saved in this browser yet.</small>`];
  } catch {
    return [html`<small>This browser's storage is blocked.</small>`];
  }
}
