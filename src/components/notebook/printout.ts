// The notebook on paper. The sandbox is one tall frame behind the cells, which cannot follow them from page to page. So
// results are printed from images, in which a cell's markup can run nothing and fetch nothing.
import purify from "dompurify";
import {html} from "htl";
import {say} from "../draw/language/say.js";
import {palettes} from "../draw/palette.js";
import type {Notebook} from "./document.js";
import {type Results, UNFINISHED, headingOf, sanitized, sectionsOf, stylesOf} from "./report.js";
import type {Snapshot} from "./sandbox/messages.js";

/**
 * The browser's Print command does not wait, so the images are made ahead, this many milliseconds after the last
 * change.
 */
const DEBOUNCE_DELAY = 800;
/** If the notebook keeps changing, the images are still made after this many milliseconds. */
const LONGEST_WAIT = 15_000;

const PROSE = {
  FORBID_TAGS: ["style", "img", "svg", "video", "audio", "annotation"],
  ALLOWED_ATTR: ["display", "mathvariant", "stretchy", "start", "align"]
};

export class Printout {
  readonly element = html`<div class="printout report"></div>`;
  private addresses: string[] = [];
  private timer?: ReturnType<typeof setTimeout>;
  private staleSince?: number;
  private refreshes = 0;

  constructor(
    private readonly notebook: () => Notebook,
    private readonly results: () => Promise<Results | null>
  ) {
    for (const [name, color] of Object.entries(palettes.light)) this.element.style.setProperty(`--${name}`, color);
  }

  refreshSoon(): void {
    if (performance.now() - (this.staleSince ??= performance.now()) > LONGEST_WAIT) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.refresh(), DEBOUNCE_DELAY);
  }

  async refresh(): Promise<void> {
    const refresh = ++this.refreshes;
    clearTimeout(this.timer);
    this.staleSince = undefined;
    this.element.ariaBusy = "true";
    const [notebook, results] = [this.notebook(), await this.results()];
    if (refresh !== this.refreshes) return;
    const styles = new Blob([results ? stylesOf(results).replace(/[<&>]/g, (sign) => `&#${sign.charCodeAt(0)};`) : ""]);
    const sections = sectionsOf(notebook, results).map(({code, shown}) => [
      code,
      shown && (proseOf(shown) ?? imageOf(shown, styles)),
      shown?.isUnfinished ? html`<p><i>${UNFINISHED}</i></p>` : null
    ]);
    const images = sections.flat().filter((part) => part instanceof HTMLImageElement);
    const outdated = this.addresses;
    this.addresses = images.map(({src}) => src);
    await Promise.allSettled(images.map((image) => image.decode()));
    outdated.forEach(URL.revokeObjectURL);
    if (refresh !== this.refreshes) return;
    this.element.replaceChildren(headingOf(notebook), ...sections.map((parts) => html`<section>${parts}</section>`));
    this.element.ariaBusy = "false";
  }

  close(): void {
    this.refreshes++;
    clearTimeout(this.timer);
    this.addresses.forEach(URL.revokeObjectURL);
  }
}

/** Plain prose is printed as text, which can break across pages. It keeps no attribute that could fetch anything. */
function proseOf({markup}: Snapshot): Node | undefined {
  const output = sanitized(markup).querySelector("[data-mode=md]");
  if (!output || output.querySelector("img, svg, style, form, input, figure, [style]")) return undefined;
  const text = purify.sanitize(output.innerHTML, {...PROSE, RETURN_DOM_FRAGMENT: true});
  return html`<div class="output" data-mode="md">${text}</div>`;
}

function imageOf({markup, width, height}: Snapshot, styles: Blob): HTMLImageElement {
  const body = Object.assign(sanitized(markup), {className: "sandbox"});
  const parts = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${Number(width)}" height="${Number(height)}"><style>`,
    styles,
    `</style><foreignObject width="100%" height="100%">${new XMLSerializer().serializeToString(body)}</foreignObject></svg>`
  ];
  return Object.assign(new Image(), {
    alt: say("cellResult"),
    src: URL.createObjectURL(new Blob(parts, {type: "image/svg+xml"}))
  });
}
