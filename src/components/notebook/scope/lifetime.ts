/** Aborts when an element that has been shown is taken off the page, as a cell's output is when the cell runs again. */
export function lifetimeOf(element: Element): AbortSignal {
  const lifetime = new AbortController();
  let shown = false;
  const observer = new ResizeObserver(() => {
    shown ||= element.isConnected;
    if (!shown || element.isConnected) return;
    observer.disconnect();
    lifetime.abort();
  });
  observer.observe(element);
  return lifetime.signal;
}
