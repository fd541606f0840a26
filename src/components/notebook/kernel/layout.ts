import type {Figure, FigureOptions} from "../../kit/figure.js";
import type {Cell} from "../document.js";
import type {PageMessage} from "../sandbox/messages.js";
import type {Figures} from "./figures.js";
import type {CellContext, CellOutput, RunningCell} from "./running-cell.js";
import type {Values} from "./values.js";

/** How a sandbox shows its cells: apart, as in a notebook, or together as one figure of a page. */
export interface Layout {
  outputFor(cell: Cell): CellOutput;
  /** Makes the figure that a cell asks for by its id. */
  figure(id: string, options: FigureOptions): Figure;
  /** The key under which the input that is declared with this name keeps its value. */
  keyOfInput(name: string): string;
  /** Hears each message from the page, after the kernel has. */
  receive(message: PageMessage): void;
}

export interface LayoutContext extends CellContext {
  library: Record<string, () => unknown>;
  cells: ReadonlyMap<number, RunningCell>;
  values: Values;
  figures: Figures;
}
