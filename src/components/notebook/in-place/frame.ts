import {html} from "htl";
import {type CodeHost, EDITED_CODE, builtFile} from "../../kit/code-host.js";
import {type DisplayMode, isPhone} from "../../kit/screen.js";
import {clamp} from "../../models/plane.js";
import {numbered} from "../edits.js";
import type {NamedBlob, SandboxMessage, StandIn} from "../sandbox/messages.js";
import {type LOSS_CAUSES, Sandbox, type SandboxAssets, readPageStyles} from "../sandbox/sandbox.js";
import {type SourceCell, fetchOnce} from "../site-code.js";

const MAX_HEIGHT = 6000;
/** The frame reaches this many pixels beyond the figure on each side, for outlines and a phone's toolbar. */
const BLEED = 8;
/** In a narrower frame, the stylesheet would use its layout for phones. */
const LEAST_WIDTH = 641;
/** The stylesheet has the same test, for a slide with two columns. */
const WIDE_SLIDE = "(min-width: 641px) and (min-aspect-ratio: 1)";

export async function loadAssets(): Promise<SandboxAssets> {
  const [kernel, styles] = await Promise.all([fetchOnce(builtFile("kernel")), readPageStyles()]);
  return {kernel: await kernel.text(), styles};
}

interface FrameEvents {
  standIn(): StandIn;
  onMessage(message: SandboxMessage): void;
  onLost(cause: keyof typeof LOSS_CAUSES): void;
}

/** The sandbox in which one figure's cells run, laid out as the figure is. It is hidden until it has a picture. */
export class StandInFrame {
  /**
   * Measures the heights that the page allows for panes. They depend on the window's size, which the frame cannot see.
   */
  private readonly probe = html`<div class="pane-probe"></div>`;
  readonly element = html`<div class="stand-in" hidden inert>${this.probe}</div>`;
  private sandbox?: Sandbox;
  private running: readonly SourceCell[] = [];
  private attached?: string;
  private mode: DisplayMode = {};
  private lastDisplay = "";
  private isCodeOpen = false;

  constructor(
    private readonly host: CodeHost,
    private readonly events: FrameEvents
  ) {
    host.watchDisplay((mode) => this.display((this.mode = mode)));
    addEventListener("resize", () => this.display());
    new ResizeObserver(() => this.display()).observe(this.element);
  }

  get isShown(): boolean {
    return !this.element.inert;
  }

  get hasFocus(): boolean {
    return this.element.contains(document.activeElement);
  }

  /** Runs the cells that have changed, and the one at the index `again` in any case. */
  run(cells: readonly SourceCell[], files: NamedBlob[], assets: SandboxAssets, again?: number): void {
    const sandbox = (this.sandbox ??= this.start(assets));
    this.display();
    // Until the frame is shown, the reader's settings go to the page's own figure.
    if (!this.isShown) this.sendValues();
    const names = files.map(({name}) => name).join();
    if (names !== this.attached) sandbox.send({kind: "attach", files});
    this.attached = names;
    const changed = numbered(cells).filter(({value}, index) => value !== this.running[index]?.value || index === again);
    this.running = cells;
    sandbox.send({kind: "run", cells: changed});
  }

  stop(): void {
    this.sandbox?.close();
    [this.sandbox, this.attached, this.running, this.lastDisplay] = [undefined, undefined, [], ""];
    Object.assign(this.element, {hidden: true, inert: true});
  }

  /** Edited code is left out, so that the sandbox cannot read the edits to the page's other figures. */
  sendValues(): void {
    const values = new Map([...this.host.values()].filter(([key]) => !key.endsWith(EDITED_CODE)));
    this.sandbox?.send({kind: "values", values});
  }

  setCodeOpen(isCodeOpen: boolean): void {
    this.isCodeOpen = isCodeOpen;
    this.display();
  }

  private start(assets: SandboxAssets): Sandbox {
    const {element, events} = this;
    const onMessage = (message: SandboxMessage): void => {
      if (message.kind === "figure" && (this.isShown || message.isShowable)) {
        sandbox.element.style.height = `${clamp(Number(message.height) || 0, 0, MAX_HEIGHT)}px`;
        element.inert = false;
      }
      events.onMessage(message);
    };
    const sandbox = new Sandbox(assets, {onMessage, onLost: events.onLost}, events.standIn());
    element.hidden = false;
    element.append(sandbox.element);
    return sandbox;
  }

  private display(mode = this.mode): void {
    const {sandbox, probe, isCodeOpen} = this;
    const width = this.element.clientWidth - 2 * BLEED;
    if (!sandbox || width <= 0) return;
    sandbox.element.style.width = `${isPhone() ? innerWidth : Math.max(width + 2 * BLEED, LEAST_WIDTH)}px`;
    const style = `width: ${width}px; --pair-height: ${probe.offsetHeight}px; --lone-height: ${probe.offsetWidth}px`;
    const isSlide = this.host.element.matches(".presenting figure") && matchMedia(WIDE_SLIDE).matches && !isCodeOpen;
    const display = {mode, style, isCodeOpen, isSlide};
    const json = JSON.stringify(display);
    if (json !== this.lastDisplay) sandbox.send({kind: "display", ...display});
    this.lastDisplay = json;
  }
}
