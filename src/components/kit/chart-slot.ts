import type * as Plot from "@observablehq/plot";
import {html} from "htl";
import type {Chart} from "../draw/charts.js";
import {say} from "../draw/language/say.js";
import {downloadsOfCharts} from "./chart-files.js";
import type {Download} from "./downloads.js";
import type {Status} from "./status.js";

/** The least time between redraws, in milliseconds. A chart takes far longer to build than a pane takes to paint. */
const REDRAW_INTERVAL = 150;

/** A figure's charts, each in a slot that is kept under a name. */
export class ChartSlots {
  private readonly slots = new Map<string, ChartSlot>();
  private readonly row = html`<div class="charts"></div>`;

  constructor(
    private readonly status: Status,
    private readonly idle?: Promise<void>
  ) {}

  show(chart: Chart, name: string): HTMLElement {
    if (!this.slots.has(name)) this.slots.set(name, new ChartSlot(name, this.status, this.idle));
    return this.slots.get(name)!.show(chart);
  }

  showInRow(charts: Chart[]): HTMLElement {
    const elements = charts.map((chart, index) => this.show(chart, `chart ${index + 1}`));
    if (this.row.childElementCount !== elements.length) this.row.replaceChildren(...elements);
    return this.row;
  }

  /** Gives the files of the charts that are visible. */
  downloads(): Download[] {
    const elements = [...this.slots.values()].map(({element}) => element);
    return downloadsOfCharts(elements.filter(({offsetWidth}) => offsetWidth > 0));
  }
}

/** The element that holds a chart. It stays in place, and draws the chart again when its width changes. */
export class ChartSlot {
  readonly element = html`<div class="chart"></div>`;
  private chart?: Chart;
  private plot?: typeof Plot;
  private width = 0;
  private timer?: ReturnType<typeof setTimeout>;
  private stale = false;

  constructor(
    private readonly name: string,
    private readonly status: Status,
    idle?: Promise<void>
  ) {
    new ResizeObserver(([{contentRect}]) => {
      if (contentRect.width === 0 || contentRect.width === this.width) return;
      this.width = contentRect.width;
      this.request();
    }).observe(this.element);
    void this.loadPlot(idle);
  }

  show(chart: Chart): HTMLElement {
    this.chart = chart;
    this.request();
    return this.element;
  }

  private async loadPlot(idle?: Promise<void>): Promise<void> {
    const {name, status} = this;
    status.startWork(name);
    try {
      await idle;
      this.plot = await import("@observablehq/plot");
      this.request();
    } catch {
      status.fail(name, say("chartNotLoaded"));
    }
    status.endWork(name);
  }

  private request(): void {
    this.stale = true;
    if (this.timer === undefined) this.redraw();
  }

  private redraw(): void {
    const {chart, width, plot} = this;
    this.timer = undefined;
    if (!this.stale || !chart || !plot || width === 0) return;
    this.stale = false;
    this.timer = setTimeout(() => this.redraw(), REDRAW_INTERVAL);
    this.status.guard(this.name, () => {
      const drawn = chart(width, plot);
      // Plot labels its groups of marks, which is valid only inside something that is read as one image.
      drawn.role = "img";
      for (const group of drawn.querySelectorAll("g[aria-label]")) group.ariaHidden = "true";
      this.element.replaceChildren(drawn);
    });
  }
}
