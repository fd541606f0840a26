import {html} from "htl";
import {say} from "../draw/language/say.js";
import type {Figure} from "./figure.js";
import type {Control} from "./parameters/control.js";
import type {Task} from "./work/jobs.js";
import {fileInput} from "./file-input.js";
import type {KeptFile, Source} from "./work/source.js";

/** How {@link ownFile} takes a file. */
export interface FileOptions<Loaded> {
  /** Ends the sentence "Choose a file… or drop", as "a CSV file" does. */
  kinds: string;
  /** If true, the file is text, and can be pasted too. It defaults to false. */
  text?: boolean;
  /** The words on its button; by default "Choose a file…". */
  button?: string;
  /** If true, files that are chosen together arrive as one ZIP archive. By default only the first is read. */
  several?: boolean;
  /** The name of the choice whose value "file" stands for this file. By default it is the last that has that value. */
  choice?: string;
  /** Gives the task that reads the file. If it throws an `InputError`, the reader is shown its message. */
  read(source: Source & {content: Blob}): Task<Loaded>;
  /** Called after each file that could be read. */
  onRead?(loaded: Loaded): void;
  /** Set this if `onRead` puts what the file holds in the figure's parameters. A link then does not leave it out. */
  setsParameters?: boolean;
  /** Gives the sentences to show while the file is in use. By default they are the `warnings` of what was read. */
  warningsOf?(loaded: Loaded): string[] | undefined;
  /** Called when the reader turns to another source, with false, and back to the file, with true. */
  onChosen?(isChosen: boolean): void;
}

/** A file's control. Its `load` reads again, for when the way to read the file has changed. */
export type FileControl<Loaded> = Control<Loaded | null> & {load(task: Task<Loaded>): void};

/**
 * A control with which the reader chooses, drops or pastes a file. Its value is null at first, and then the last file
 * that could be read. If that has `warnings`, the figure shows them. The file never leaves the browser. If the figure
 * has declared a choice with the value "file", the file counts as in use only while that is chosen.
 *
 * ```js
 * const table = view(ownFile(myFigure, {kinds: "a CSV file", text: true, read: jobs.readTable}));
 * ```
 */
export function ownFile<Loaded extends object & {warnings?: string[]}>(
  figure: Figure,
  options: FileOptions<Loaded>
): FileControl<Loaded> {
  const {warningsOf = (loaded) => loaded.warnings} = options;
  const choice = options.choice
    ? figure.parameters.get(options.choice)
    : figure.parameters.all().findLast(({codec}) => codec.choices?.includes("file"));
  const key = options.choice ? `${options.choice} file` : "file";
  const omission = options.choice ? say("namedFileLeftOut", {kind: options.choice}) : say("fileLeftOut");
  const describe = (): void => {
    const used = !choice || choice.value === "file" ? control.value : null;
    figure.status.notify(`reading ${key}`, (used && warningsOf(used)) ?? []);
    if (used && !options.setsParameters) figure.omissions.set(key, omission);
    else figure.omissions.delete(key);
  };
  let source: KeptFile | undefined;
  let isReopened = false;
  const show = (loaded: Loaded): void => {
    control.value = loaded;
    control.dispatchEvent(new Event("input"));
    figure.parameters.history.endStep();
    // The parameters already hold what a reopened file set, and the reader may have changed them since.
    if (isReopened) figure.parameters.preservingValues(() => options.onRead?.(loaded));
    else options.onRead?.(loaded);
    if (source) figure.files.set(options.kinds, {...source, loaded});
    isReopened = false;
    describe();
  };
  const queue = figure.queue(key, show);
  const load = (task: Task<Loaded>): void => queue.request(task);
  const open = ({content, name, loaded}: KeptFile, again: boolean): void => {
    [source, isReopened] = [{content, name}, again];
    const task = options.read({content, name});
    load(loaded ? () => loaded as Loaded : task);
  };
  const take = (content: Blob, name: string): void => open({content, name}, false);
  const input = fileInput(figure, say("dropFile", {kinds: options.kinds}), take, options);
  input.addEventListener("input", (event) => event.stopPropagation());
  const control = Object.assign(html`<div class="control file">${input}</div>`, {value: null as Loaded | null, load});
  choice?.watch(() => {
    describe();
    options.onChosen?.(choice.value === "file");
  });
  figure.fileOpeners.set(options.kinds, (file) => open(file, true));
  // This waits until the control has been returned, because the caller's `read` and `onRead` may use it.
  queueMicrotask(() => figure.files.has(options.kinds) && open(figure.files.get(options.kinds)!, true));
  return control;
}

/** While `missing` is true, tells the reader that a sample is shown because files do not travel in links. */
export function noteMissingFile(figure: Figure, missing: boolean): void {
  figure.status.notify("source", missing ? [say("fileMissing")] : []);
}
