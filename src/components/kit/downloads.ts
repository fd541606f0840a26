import {rasterCanvas} from "../draw/canvas-pen.js";
import {type Framing, exportCanvas, exportSvg} from "../draw/export.js";
import {say} from "../draw/language/say.js";
import {InputError} from "../models/input.js";
import {icon} from "./buttons.js";
import {menuButton, menuEntry} from "./menu.js";
import {currentPalette} from "./screen.js";
import type {Stage} from "./stage/stage.js";
import {stamped} from "./stamp.js";
import type {Job} from "./work/jobs.js";
import type {WorkContext} from "./work/queue.js";
import {Thread} from "./work/thread.js";

/** What a file holds. */
type Content = Blob | string;

/** A file that a figure offers in its Download menu. */
export interface Download {
  /** Its entry in the menu, such as "Cells (CSV)". */
  label: string;
  /** The end of the file's name. In the figure "sandbox", "cells.csv" is saved as "sandbox-cells.csv". */
  file: string;
  /**
   * Makes the file when the reader has asked for it and the figure shows the result of its settings. It may return a job,
   * to make a large file in a worker. The figure's link is added to a PNG, SVG, GeoJSON, OBJ or ZIP file. Any other is
   * saved as it is, and may take the link from `framing`:
   *
   * ```js
   * spiral.offer({label: "Seeds (JSON)", file: "seeds.json", make: ({link}) => JSON.stringify({link, seeds})});
   * ```
   */
  make(framing: Framing): Content | Job<Content> | Promise<Content | Job<Content>>;
}

/** What downloads need of their figure. */
interface DownloadContext extends WorkContext {
  /** Waits until the figure shows the result of its present settings. */
  settled(): Promise<void>;
  /** Pauses a run that is playing, and gives a function that lets it go on. */
  hold(): () => void;
  link?(): string;
  /** Gives the files of the charts that are shown. */
  charts(): Download[];
}

/** Pixels in a saved PNG for each one on the screen. This is enough for a slide. */
export const PNG_RATIO = 3;

/** Has the browser save a file. */
export function saveFile(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), {href, download: name}).click();
  // The browser may not have started to read it yet.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The menu of files that a figure can save. Every figure has its picture, and its cells may offer more. */
export class Downloads {
  readonly element = menuButton(icon("save"), say("download"), () =>
    [...this.all().values()].map((download) => {
      const entry = menuEntry(download.label, () => void this.save(download));
      // A chart's two formats share a row, or four charts would not fit on a slide.
      const isChart = "isChart" in download;
      entry.classList.toggle("shares-row", isChart);
      if (isChart && download.file.endsWith(".svg"))
        Object.assign(entry, {textContent: "(SVG)", ariaLabel: download.label});
      return entry;
    })
  );
  offered: readonly Download[] = [];

  constructor(
    private readonly id: string,
    private readonly stage: Stage,
    private readonly context: DownloadContext
  ) {}

  /** Gives the downloads by file name, so that a page can replace one of the two standard ones. */
  private all(): Map<string, Download> {
    const {stage} = this;
    const png = (framing: Framing): Promise<Blob> =>
      new Promise((resolve, reject) => {
        exportCanvas(stage.pictures, framing, PNG_RATIO).toBlob((blob) =>
          blob ? resolve(blob) : reject(new Error(say("pngFailed")))
        );
      });
    const svg = (framing: Framing): Blob =>
      new Blob([...exportSvg(stage.pictures, framing, {encodeRaster: (raster) => rasterCanvas(raster).toDataURL()})]);
    const downloads = [
      {label: `${say("picture")} (PNG)`, file: "picture.png", make: png},
      {label: `${say("picture")} (SVG)`, file: "picture.svg", make: svg},
      ...this.offered,
      ...this.context.charts()
    ];
    return new Map(downloads.map((download) => [download.file, download]));
  }

  private async save(entry: Download): Promise<void> {
    const {file} = entry;
    const {status, signal, startWorker} = this.context;
    const thread = new Thread({startWorker, onProgress: (share) => status.startWork(file, share)});
    try {
      const {made, link} = await this.makeWhilePaused(entry);
      const content = new Blob([typeof made === "string" || made instanceof Blob ? made : await thread.run(made)]);
      if (!signal.aborted) saveFile(`${this.id}-${file}`, link ? await stamped(file, content, link) : content);
      status.succeed("download");
    } catch (error) {
      status.fail("download", error);
    } finally {
      thread.stop();
      status.endWork(file);
    }
  }

  /** A run is held still until its data has been taken, so that the file and the link are of the same step. */
  private async makeWhilePaused({label, file}: Download): Promise<{made: Content | Job<Content>; link?: string}> {
    const {stage, context} = this;
    const release = context.hold();
    try {
      await context.settled();
      context.status.startWork(file);
      const viewport = stage.viewport();
      if (!viewport) throw new InputError(say("nothingToSave"));
      // The entry may have been made for an earlier result, so it is looked up again.
      const download = this.all().get(file);
      if (!download) throw new InputError(say("notOffered", {label}));
      const link = context.link?.();
      return {link, made: await download.make({viewport, palette: currentPalette(), panes: stage.shownPanes(), link})};
    } finally {
      release();
    }
  }
}
