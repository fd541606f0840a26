import type {Hover} from "../../draw/picture.js";
import type {Viewport} from "../../draw/viewport.js";
import type {Point} from "../../models/plane.js";
import type {Handles} from "./handles.js";

/** What the reader is pointing at or dragging. The panes of a stage share it. */
export interface PointerState {
  hover: Hover | null;
  /** Whether the hover is the keyboard's cursor, which has to be drawn. */
  byKeyboard: boolean;
  /** The handle that was last tapped or picked up, or -1. */
  selected: number;
  dragging: boolean;
}

/** What a tap does, where it does more than point. */
export interface Tool {
  help: string;
  act(position: Point): void;
  /** A brush also acts all along a drag. */
  brush?: boolean;
  /** Gives the distance between a brush's dabs, in the world's units. */
  spacing?(): number;
}

/** Called as a drag begins. The function that it returns is told how far the drag has gone, in the world's units. */
export type Pan = () => (offset: Point) => void;

/** What a pane's pointer and keyboard can ask of its stage. */
export interface StageActions {
  readonly pointing: PointerState;
  handles(): Handles | undefined;
  tool(): Tool | undefined;
  pan(): Pan | undefined;
  /** Null until there is a picture. */
  viewport(): Viewport | null;
  pointAt(position: Point | null, byKeyboard?: boolean): void;
  /** Scales about the pane's top left corner, then shifts by pixels. */
  transform(factor: number, shift: Point): void;
  zoomBy(factor: number, about?: Point): void;
  isZoomedIn(): boolean;
  /** Takes back what the gesture that is under way has changed. */
  cancelEdit(): void;
  resetView(): void;
  flip(): void;
}
