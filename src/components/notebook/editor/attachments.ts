import {html} from "htl";
import {checkFileSize} from "../../formats/file.js";
import {textButton} from "../../kit/buttons.js";
import {quote} from "../../models/input.js";
import type {FileStore} from "../keeping/file-store.js";
import {type Attachment, randomKey} from "../keeping/shelf.js";
import {saveFile} from "../save.js";
import {entry, menu} from "./menu.js";
import type {Notices} from "./notices.js";

/** The methods that suit the endings of files' names. */
const READERS: [RegExp, string][] = [
  [/\.csv$/i, "csv({typed: true})"],
  [/\.tsv$/i, "tsv({typed: true})"],
  [/\.(geo)?json$/i, "json()"],
  [/\.(png|jpe?g|gif|webp|svg)$/i, "image()"],
  [/\.(txt|md)$/i, "text()"],
  [/$/, "arrayBuffer()"]
];

export interface AttachmentEvents {
  onEdit(): void;
  /** The files that cells can read have changed. */
  onContents(): void;
  addCell(code: string): void;
}

/** The files that the reader has attached, in a row. */
export class Attachments {
  readonly element = html`<div class="attachments" role="group" aria-label="Attached files"></div>`;
  private readonly contents = new Map<string, Blob>();

  constructor(
    public files: Attachment[],
    private readonly store: FileStore,
    private readonly notices: Notices,
    private readonly events: AttachmentEvents
  ) {}

  /** Those whose contents are at hand. */
  loaded(): {name: string; content: Blob}[] {
    return this.files.flatMap(({name, key}) =>
      this.contents.has(key) ? {name, content: this.contents.get(key)!} : []
    );
  }

  async restore(): Promise<void> {
    for (const {name, key} of this.files) {
      const content = await this.store.get(key).catch(() => null);
      if (content) this.contents.set(key, content);
      else this.notices.warn(`file ${name}`, `This browser no longer has ${quote(name)}. Attach it again.`);
    }
    this.show(this.files);
  }

  /** A file replaces any of the same name. */
  async attach(file: File): Promise<void> {
    const {name} = file;
    const key = randomKey();
    try {
      checkFileSize(file.size, name);
      // A File goes bad if it changes on the disk.
      this.contents.set(key, new Blob([await file.arrayBuffer()], {type: file.type}));
    } catch (error) {
      return this.notices.warn(`file ${name}`, error);
    }
    this.notices.clear(`file ${name}`);
    this.replace(name, {name, key});
    await this.store.put(key, this.contents.get(key)!).catch(() => {
      const text = `This browser could not keep ${quote(name)}, as its storage is full or blocked. Attach it again after a reload.`;
      this.notices.warn(
        `file ${name}`,
        text,
        textButton("Download it", () => saveFile(name, this.contents.get(key)!))
      );
    });
  }

  private replace(name: string, ...added: Attachment[]): void {
    this.show([...this.files.filter((file) => file.name !== name), ...added]);
    this.events.onEdit();
  }

  private show(files: Attachment[]): void {
    this.files = files;
    this.element.replaceChildren(...files.map((file) => menu(file.name, null, () => this.entriesFor(file))));
    this.events.onContents();
  }

  private entriesFor({name, key}: Attachment): Node[] {
    const [, reader] = READERS.find(([ending]) => ending.test(name))!;
    const content = this.contents.get(key);
    const remove = (): void => {
      this.replace(name);
      const undo = textButton("Undo", () => {
        this.notices.clear("removed");
        this.replace(name, {name, key});
      });
      this.notices.tell("removed", `${quote(name)} is no longer attached.`, undo);
      undo.focus();
    };
    return [
      entry("Read it in a new cell", () => this.events.addCell(`FileAttachment(${JSON.stringify(name)}).${reader}`)),
      entry("Download", () => saveFile(name, content!), content !== undefined),
      entry("Remove", remove)
    ];
  }
}
