import {rasterCanvas} from "../draw/canvas-pen.js";
import {type Framing, exportCanvas, exportSvg} from "../draw/export.js";
import {InputError} from "../models/input.js";
import {icon} from "./buttons.js";
import {menuButton, menuEntry} from "./menu.js";
import {currentPalette} from "./screen.js";
import type {Stage} from "./stage/stage.js";
import type {Job} from "./work/jobs.js";
import type {WorkContext} from "./work/queue.js";
import {Thread} from "./work/thread.js";

type Content = Blob | string;

/** A file that a figure offers in its Download menu. */
export interface Download {
  /** Its entry in the menu, such as "Cells (CSV)". */
  label: string;
  /** The end of the file's name. In the figure "sandbox", "cells.csv" is saved as "sandbox-cells.csv". */
  file: string;
  /** Makes the file when the reader asks for it. It may return a job, to make a large file in a worker. */
  make(framing: Framing): Content | Job<Content> | Promise<Content | Job<Content>>;
}

/** Pixels in a saved PNG for each one on the screen. This is enough for a slide. */
const PNG_RATIO = 3;

/** Has the browser save a file. */
export function saveFile(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), {href, download: name}).click();
  // The browser may not have started to read it yet.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The menu of files that a figure can save. Every figure has its picture, and its cells may offer more. */
export class Downloads {
  readonly element = menuButton(icon("save"), "Download", () =>
    [...this.all().values()].map(({label, file}) => menuEntry(label, () => void this.save(file)))
  );
  offered: readonly Download[] = [];

  constructor(
    private readonly id: string,
    private readonly stage: Stage,
    private readonly context: WorkContext & {settled(): Promise<void>; link?(): string}
  ) {}

  /** They are kept by file name, so that a page can replace one of the standard two. */
  private all(): Map<string, Download> {
    const {stage} = this;
    const png = (framing: Framing): Promise<Blob> =>
      new Promise((resolve, reject) => {
        exportCanvas(stage.pictures, framing, PNG_RATIO).toBlob((blob) =>
          blob ? resolve(blob) : reject(new Error("the browser could not make a PNG"))
        );
      });
    const svg = (framing: Framing): Blob =>
      new Blob([...exportSvg(stage.pictures, framing, {encodeRaster: (raster) => rasterCanvas(raster).toDataURL()})]);
    const downloads = [
      {label: "Picture (PNG)", file: "picture.png", make: png},
      {label: "Picture (SVG)", file: "picture.svg", make: svg},
      ...this.offered
    ];
    return new Map(downloads.map((download) => [download.file, download]));
  }

  private async save(file: string): Promise<void> {
    const {status, startWorker} = this.context;
    const thread = new Thread({startWorker, onProgress: (share) => status.startWork(file, share)});
    status.startWork(file);
    try {
      const viewport = this.stage.viewport();
      if (!viewport) throw new InputError("there is nothing to save until the figure has been drawn");
      const made = await this.all().get(file)!.make({viewport, palette: currentPalette()});
      saveFile(`${this.id}-${file}`, typeof made === "string" || made instanceof Blob ? made : await thread.run(made));
      status.succeed("download");
    } catch (error) {
      status.fail("download", error);
    } finally {
      thread.stop();
      status.endWork(file);
    }
  }
}
