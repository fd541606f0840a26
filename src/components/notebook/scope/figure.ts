// The book's stage, as an element that a cell can display.
import {html} from "htl";
import type {Picture} from "../../draw/picture.js";
import {Downloads} from "../../kit/downloads.js";
import {isPhone} from "../../kit/screen.js";
import {Stage} from "../../kit/stage/stage.js";
import {Status} from "../../kit/status.js";
import {InputError, quote} from "../../models/input.js";
import {checkBounds, clamp} from "../../models/plane.js";
import {lifetimeOf} from "./lifetime.js";
import {UnlinkedParameters} from "./unlinked.js";

export type Pictures = Picture | readonly Picture[];

export function checkPictures(given: unknown[]): Picture[] {
  const pictures = given.flat() as Picture[];
  if (pictures.length === 0) throw new InputError("there is no picture; give one, such as meshPicture(mesh)");
  return pictures.map((picture) => {
    if (typeof picture?.paint !== "function") {
      throw new InputError(
        `picture is ${quote(picture)}; use one such as meshPicture(mesh), or {bounds, paint(pen) {…}}`
      );
    }
    const {title = "", summary = title || "A picture"} = picture as Partial<Picture>;
    return {...picture, title, summary, bounds: checkBounds(picture.bounds)};
  });
}

export class CellFigure {
  readonly element = html`<figure class="figure-main cell-figure"></figure>`;
  readonly tools = html`<div class="tools"></div>`;
  readonly signal = lifetimeOf(this.element);
  readonly status = new Status(() => this.element);
  readonly parameters = new UnlinkedParameters("cell", this.status, this.signal);
  private readonly shape = {aspect: 2};
  private readonly stage = new Stage(this.parameters, this.shape, this.signal);

  constructor() {
    const {stage, status} = this;
    const downloads = new Downloads("notebook", stage, status);
    const toolbar = html`<div class="toolbar">${this.tools}${stage.zoomButtons}${downloads.element}</div>`;
    this.element.append(stage.element, toolbar, status.messages);
    status.reflect();
  }

  show(pictures: Picture[]): void {
    const [x0, y0, x1, y1] = pictures[0].home ?? pictures[0].bounds;
    const isFirst = this.stage.pictures.length === 0;
    this.shape.aspect = clamp((x1 - x0) / (y1 - y0), 0.75, isPhone() ? 2 : 4);
    this.stage.show(pictures);
    // Left to the next frame, the panes would be missing for one, and a figure would flicker as a slider moves.
    if (isFirst) this.stage["arrange"]();
  }
}

/** A pane for each picture. They share a camera and a hover. */
export function draw(...pictures: Pictures[]): HTMLElement {
  const checked = checkPictures(pictures);
  const figure = new CellFigure();
  figure.show(checked);
  return figure.element;
}
