const waiting: (() => void)[] = [];
let channel: MessageChannel | undefined;

/** Resolves once the browser has had a turn. A timer would do so only once a second in a tab that is hidden. */
export function nextTask(): Promise<void> {
  if (!channel) (channel = new MessageChannel()).port1.onmessage = () => waiting.shift()!();
  channel.port2.postMessage(null);
  return new Promise((resolve) => waiting.push(resolve));
}
