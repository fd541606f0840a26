// The figures that cells make with `figure("ID")`. Each gets its element, its store and its lifetime from here.
import {html} from "htl";
import {Figure, type FigureOptions} from "../../kit/figure.js";
import type {Surroundings} from "../../kit/surroundings.js";
import type {Values} from "./values.js";

export class Figures {
  private readonly made = new Map<string, {figure: Figure; lifetime: AbortController}>();

  constructor(private readonly values: Values) {}

  get(id: string): Figure | undefined {
    return this.made.get(id)?.figure;
  }

  /** A figure that is made again keeps its element and files, and shows its last picture until it has a new one. */
  make(id: string, options: FigureOptions, surroundings: Partial<Surroundings> = {}): Figure {
    const earlier = this.get(id);
    const element = earlier?.element ?? html`<figure id=${id} data-filled></figure>`;
    const lifetime = new AbortController();
    const {signal} = lifetime;
    const store = this.values.storeOf(id);
    const figure = new Figure({element, files: earlier?.files, ...surroundings, store, signal}, options);
    this.made.get(id)?.lifetime.abort();
    this.made.set(id, {figure, lifetime});
    if (earlier?.status.hasDrawn) {
      earlier.root.classList.add("last-picture");
      earlier.root.inert = true;
      figure.root.after(earlier.root);
    }
    const states = new MutationObserver(() => {
      if (figure.status.hasDrawn) figure.element.querySelector(".last-picture")?.remove();
    });
    states.observe(figure.element, {attributeFilter: ["data-state"]});
    signal.addEventListener("abort", () => states.disconnect());
    return figure;
  }

  end(id: string): void {
    this.made.get(id)?.lifetime.abort();
    this.made.delete(id);
  }
}
