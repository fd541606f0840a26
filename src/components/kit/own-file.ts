import {html} from "npm:htl";
import type {Figure} from "./figure.js";
import type {Control} from "./parameters/control.js";
import type {Task} from "./work/jobs.js";
import {Queue} from "./work/queue.js";
import {fileInput} from "./file-input.js";
import type {Source} from "./work/source.js";

export interface FileOptions<Loaded> {
  /** Ends the sentence "Choose a file… or drop". */
  kinds: string;
  /** Whether it is text, which can be pasted. */
  text?: boolean;
  read(source: Source & {content: Blob}): Task<Loaded>;
  onRead?(loaded: Loaded): void;
}

/** `load` runs another reading, for when the way to read the file has changed. */
export type FileControl<Loaded> = Control<Loaded | null> & {load(task: Task<Loaded>): void};

/** A file of the reader's own. Its value is the last one that could be read, and that file's warnings are shown. */
export function ownFile<Loaded extends object & {warnings?: string[]}>(
  figure: Figure,
  options: FileOptions<Loaded>
): FileControl<Loaded> {
  const show = (loaded: Loaded): void => {
    figure.status.notify("file", loaded.warnings ?? []);
    control.value = loaded;
    control.dispatchEvent(new Event("input"));
    options.onRead?.(loaded);
  };
  const queue = new Queue<Loaded>("file", figure.status, show, figure.signal);
  const load = (task: Task<Loaded>): void => queue.request(task);
  const take = (content: Blob, name: string): void => load(options.read({content, name}));
  const input = fileInput(figure, `or drop ${options.kinds} here. It stays on your device.`, take, {
    text: options.text ?? false
  });
  input.addEventListener("input", (event) => event.stopPropagation());
  const control = Object.assign(html`<div class="control file">${input}</div>`, {value: null as Loaded | null, load});
  return control;
}

/** Says so when a link asks for the reader's own file before there is one. */
export function noteMissingFile(figure: Figure, missing: boolean): void {
  const notice = "Choose or drop a file. Files do not travel in links, so a sample is shown until then.";
  figure.status.notify("source", missing ? [notice] : []);
}
