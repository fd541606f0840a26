// How a cell's long work yields to the browser, and how it learns that it should end.

const waiting: (() => void)[] = [];
let channel: MessageChannel | undefined;

/**
 * Resolves in a later task of the event loop. It uses a message, because a hidden tab runs timers only once a second.
 */
export function nextTask(): Promise<void> {
  if (!channel) {
    channel = new MessageChannel();
    channel.port1.onmessage = () => waiting.shift()!();
  }
  channel.port2.postMessage(null);
  return new Promise((resolve) => waiting.push(resolve));
}

/** Aborts when an element that has been shown is removed, as a cell's output is when the cell runs again. */
export function removalSignal(element: Element): AbortSignal {
  const controller = new AbortController();
  let shown = false;
  const observer = new ResizeObserver(() => {
    shown ||= element.isConnected;
    if (!shown || element.isConnected) return;
    observer.disconnect();
    controller.abort();
  });
  observer.observe(element);
  return controller.signal;
}
