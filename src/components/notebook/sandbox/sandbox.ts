import {html} from "htl";
import type {PageMessage, PageStyles, SandboxMessage} from "./messages.js";

/** Without allow-same-origin the frame has an origin of its own, so it cannot read the site's storage. */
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

/** What the page must hand to each sandbox, which can load nothing itself. */
export interface SandboxAssets {
  /** The script that runs cells, as text. */
  kernel: string;
  styles: PageStyles;
}

export async function readPageStyles(): Promise<PageStyles> {
  const [normal, italic] = await Promise.all([fetchFont("serif"), fetchFont("serif-italic")]);
  // A sheet that a browser's extension adds cannot be read.
  const sheets = [...document.styleSheets].filter(({href}) => !href || href.startsWith(location.origin));
  const rules = sheets.flatMap((sheet) => [...sheet.cssRules]);
  const usable = rules.filter((rule) => !(rule instanceof CSSFontFaceRule || rule instanceof CSSImportRule));
  return {css: usable.map((rule) => rule.cssText).join("\n"), fonts: {normal, italic}};
}

async function fetchFont(file: string): Promise<ArrayBuffer | null> {
  const stylesheet = document.querySelector<HTMLLinkElement>('link[href$="type/index.css"]')!.href;
  const response = await fetch(new URL(`${file}.woff2`, stylesheet)).catch(() => null);
  return response?.ok ? response.arrayBuffer() : null;
}

interface SandboxEvents {
  onMessage(message: SandboxMessage): void;
  /** The frame has stopped answering, or a cell has replaced its document. */
  onLost(cause: "hung" | "left"): void;
}

/** In milliseconds. */
const PING_INTERVAL = 500;
/** This is for a hang in code that has no guard, so it is well above the guards' time limit. */
export const HANG_TIMEOUT = 8000;

/** The isolated iframe in which cells run. Messages wait in the channel until its kernel has started. */
export class Sandbox {
  readonly element = html<HTMLIFrameElement>`<iframe title="The cells' results" sandbox=${PERMISSIONS}></iframe>`;
  private readonly channel = new MessageChannel();
  private timer?: ReturnType<typeof setInterval>;
  /** Unanswered pings are counted instead of time, because time also passes while a laptop sleeps. */
  private unanswered = 0;

  constructor({kernel, styles}: SandboxAssets, {onMessage, onLost}: SandboxEvents) {
    const {element, channel} = this;
    element.srcdoc = DOCUMENT;
    element.onload = () => {
      element.onload = () => onLost("left");
      element.contentWindow!.postMessage(kernel, "*", [channel.port2]);
    };
    channel.port1.onmessage = ({data}: MessageEvent<SandboxMessage>) => {
      this.timer ??= setInterval(() => {
        if (++this.unanswered * PING_INTERVAL > HANG_TIMEOUT) onLost("hung");
        else this.send({kind: "ping"});
      }, PING_INTERVAL);
      // After one cell is stopped, the next may take as long again.
      if (data?.kind === "pong" || data?.kind === "stopped") this.unanswered = 0;
      if (data) onMessage(data);
    };
    this.send({kind: "styles", ...styles});
  }

  get isAnswering(): boolean {
    return this.unanswered <= 1;
  }

  send(message: PageMessage): void {
    this.channel.port1.postMessage(message);
  }

  close(): void {
    clearInterval(this.timer);
    this.channel.port1.close();
    this.element.remove();
  }
}
