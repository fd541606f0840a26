import {html} from "htl";
import type {Order, Report} from "./messages.js";

/** Without allow-same-origin the frame has an origin of its own, and so none of the site's storage. */
const PERMISSIONS = "allow-scripts allow-forms allow-downloads";

const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'unsafe-eval'",
  "style-src 'unsafe-inline'",
  ...["img", "media", "font", "connect"].map((kind) => `${kind}-src blob: data:`),
  "form-action 'none'",
  "base-uri 'none'"
].join("; ");

const DOCUMENT = `<!doctype html><html lang="en" class="sandbox"><title>The cells' results</title>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta http-equiv="x-dns-prefetch-control" content="off">
<body><script>
onmessage = ({source, data, ports}) => {
  if (source !== parent) return;
  onmessage = null;
  Function(data + ";return kernel")().start(ports[0]);
};
</script>`;

/** A frame's own policy cannot stop it from going to another address, but that of its page can. */
export function forbidFrameNavigation(): void {
  document.head.append(html`<meta http-equiv="Content-Security-Policy" content="frame-src 'none'" />`);
}

export interface FrameEvents {
  onReport(report: Report): void;
  /** The frame has stopped answering, or a cell has replaced its document. */
  onLost(cause: "hung" | "left"): void;
}

/** In milliseconds. */
const PING_INTERVAL = 500;
/** Well after the guards in the cells would have acted: this is for a hang in code that has none. */
export const PATIENCE = 8000;

/** One life of the sandbox. Orders wait in the channel until its program has started. */
export class Frame {
  readonly element = html<HTMLIFrameElement>`<iframe title="The cells' results" sandbox=${PERMISSIONS}></iframe>`;
  private readonly channel = new MessageChannel();
  private timer?: ReturnType<typeof setInterval>;
  /** Pings are counted, and not the time, which also passes while a laptop sleeps. */
  private unanswered = 0;

  constructor(kernel: string, {onReport, onLost}: FrameEvents) {
    const {element, channel} = this;
    element.srcdoc = DOCUMENT;
    element.onload = () => {
      element.onload = () => onLost("left");
      element.contentWindow!.postMessage(kernel, "*", [channel.port2]);
    };
    channel.port1.onmessage = ({data}: MessageEvent<Report>) => {
      this.timer ??= setInterval(() => {
        if (++this.unanswered * PING_INTERVAL > PATIENCE) onLost("hung");
        else this.send({kind: "ping"});
      }, PING_INTERVAL);
      // After one cell is stopped, the next may take as long again.
      if (data?.kind === "pong" || data?.kind === "stopped") this.unanswered = 0;
      if (data) onReport(data);
    };
  }

  get isAnswering(): boolean {
    return this.unanswered <= 1;
  }

  send(order: Order): void {
    this.channel.port1.postMessage(order);
  }

  close(): void {
    clearInterval(this.timer);
    this.channel.port1.close();
    this.element.remove();
  }
}
