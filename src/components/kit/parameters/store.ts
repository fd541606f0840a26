/**
 * Where a figure keeps its state: one piece of text for each parameter that differs from its default. On a page of the
 * book, the store is the page's address.
 */
export interface StateStore {
  /** The text that was kept for a parameter, if any. */
  get(name: string): string | undefined;
  /** Keeps a parameter's text. `undefined` means that the parameter is back at its default. */
  set(name: string, text: string | undefined): void;
  /**
   * Calls the listener whenever something other than the figure replaces the state, as opening a link does, until the
   * signal aborts. The figure then reads every parameter again.
   */
  onReplace?(listener: () => void, signal: AbortSignal): void;
  /** A second place, for values that are too large for the first. It need not be shared, and it may throw when full. */
  large?: {get(name: string): string | undefined; set(name: string, text: string): void};
}
