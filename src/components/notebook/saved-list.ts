import {html} from "htl";
import {counted} from "../draw/words.js";
import {saveFile} from "../kit/downloads.js";
import {messageOf} from "../kit/errors.js";
import {menuEntry} from "../kit/menu.js";
import {addressOf} from "./address.js";
import type {Session} from "./session.js";

/** Gives the entries of the Open menu for the notebooks that this browser has. */
export function savedEntries({resources: {storage, fileStore, trialStore}, status, autosave}: Session): Node[] {
  const deleteButton = (id: string, title: string): HTMLElement => {
    const remove = (): void => {
      if (!confirm(`Delete “${title}” from this browser? This cannot be undone.`)) return;
      storage.remove(id);
      trialStore.delete(id);
      fileStore
        .deleteUnused()
        .catch((error) => status.fail("storage", `Its attached files could not be deleted: ${messageOf(error)}`));
      if (id === autosave.id) location.replace(addressOf({}));
    };
    return Object.assign(menuEntry("Delete", remove), {ariaLabel: `Delete ${title}`});
  };
  try {
    const {saved, unreadable} = storage.list();
    const rows = saved.map(({id, time, notebook: {title, cells}}) => {
      const when = new Date(time).toLocaleString(undefined, {dateStyle: "medium", timeStyle: "short"});
      return html`<div class="saved">
        <a href=${addressOf({saved: id})} aria-current=${id === autosave.id ? "true" : null}
          >${title || "Untitled"}<small>${when}, ${counted(cells.length, "cell")}</small></a
        >
        ${deleteButton(id, title || "Untitled")}
      </div>`;
    });
    const others = unreadable.map(({id, error}) => {
      const download = menuEntry("Download", () => saveFile(`notebook-${id}.json`, storage.textOf(id) ?? ""));
      return html`<div class="saved">
        <small>${messageOf(error)}</small>${download}${deleteButton(id, "this notebook")}
      </div>`;
    });
    return rows.length + others.length > 0
      ? [...rows, ...others]
      : [html`<small>Nothing is saved in this browser yet.</small>`];
  } catch {
    return [html`<small>This browser's storage is blocked.</small>`];
  }
}
