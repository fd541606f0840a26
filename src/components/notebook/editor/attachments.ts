import {html} from "htl";
import {checkFileSize} from "../../formats/file.js";
import {textButton} from "../../kit/buttons.js";
import {saveFile} from "../../kit/downloads.js";
import {messageOf} from "../../kit/errors.js";
import {menuButton, menuEntry} from "../../kit/menu.js";
import type {Status} from "../../kit/status.js";
import {quote} from "../../models/input.js";
import type {NamedBlob} from "../sandbox/messages.js";
import type {FileStore} from "../storage/files.js";
import {type Attachment, randomKey} from "../storage/notebooks.js";

/** The method of FileAttachment that suits each file extension. */
const READERS: [RegExp, string][] = [
  [/\.csv$/i, "csv({typed: true})"],
  [/\.tsv$/i, "tsv({typed: true})"],
  [/\.(geo)?json$/i, "json()"],
  [/\.(png|jpe?g|gif|webp|svg)$/i, "image()"],
  [/\.(txt|md)$/i, "text()"],
  [/$/, "arrayBuffer()"]
];

interface AttachmentEvents {
  onEdit(): void;
  /** The files that cells can read have changed. */
  onContents(): void;
  addCell(code: string): void;
}

/** The files that the reader has attached, in a row. */
export class Attachments {
  readonly element = html`<div class="control attachments" role="group" aria-label="Attached files"></div>`;
  private readonly contents = new Map<string, Blob>();

  constructor(
    public files: Attachment[],
    private readonly store: FileStore,
    private readonly status: Status,
    private readonly events: AttachmentEvents
  ) {}

  /** Gives the files whose contents have been loaded. */
  loaded(): NamedBlob[] {
    return this.files.flatMap(({name, key}) =>
      this.contents.has(key) ? {name, content: this.contents.get(key)!} : []
    );
  }

  async restore(): Promise<void> {
    for (const {name, key} of this.files) {
      const content = await this.store.get(key).catch(() => null);
      if (content) this.contents.set(key, content);
      else this.status.fail(`file ${name}`, `This browser no longer has ${quote(name)}. Attach it again.`);
    }
    this.show(this.files);
  }

  /** A file replaces any of the same name. */
  async attach(file: File): Promise<void> {
    const {name} = file;
    const key = randomKey();
    try {
      checkFileSize(file.size, name);
      // The bytes are copied, because a File cannot be read once it has changed on the disk.
      this.contents.set(key, new Blob([await file.arrayBuffer()], {type: file.type}));
    } catch (error) {
      return this.status.fail(`file ${name}`, messageOf(error));
    }
    this.status.succeed(`file ${name}`);
    this.replace(name, {name, key});
    await this.store.put(key, this.contents.get(key)!).catch(() => {
      const text = `This browser could not keep ${quote(name)}, as its storage is full or blocked. Attach it again after a reload.`;
      const download = textButton("Download it", () => saveFile(name, this.contents.get(key)!));
      this.status.fail(`file ${name}`, text, download);
    });
  }

  private replace(name: string, ...added: Attachment[]): void {
    this.show([...this.files.filter((file) => file.name !== name), ...added]);
    this.events.onEdit();
  }

  private show(files: Attachment[]): void {
    this.files = files;
    this.element.replaceChildren(...files.map((file) => menuButton(file.name, null, () => this.entriesFor(file))));
    this.events.onContents();
  }

  private entriesFor({name, key}: Attachment): Node[] {
    const [, reader] = READERS.find(([ending]) => ending.test(name))!;
    const content = this.contents.get(key);
    const remove = (): void => {
      this.replace(name);
      const undo = textButton("Undo", () => {
        this.status.notify("removed", []);
        this.replace(name, {name, key});
      });
      // An earlier notice with the same words would stay, and its button would bring back the earlier file.
      this.status.notify("removed", []);
      this.status.notify("removed", [`${quote(name)} is no longer attached.`, undo]);
      undo.focus();
    };
    return [
      menuEntry("Read it in a new cell", () =>
        this.events.addCell(`FileAttachment(${JSON.stringify(name)}).${reader}`)
      ),
      menuEntry("Download", () => saveFile(name, content!), content !== undefined),
      menuEntry("Remove", remove)
    ];
  }
}
