import {html} from "htl";
import {language} from "../../draw/language/course.js";
import {say} from "../../draw/language/say.js";
import {escapeXml} from "../../draw/svg-pen.js";
import {builtFile} from "../../kit/code-host.js";
import type {Status} from "../../kit/status.js";
import {fetchOnce} from "../site-code.js";
import type {PageMessage, PageStyles, SandboxMessage, StandIn} from "./messages.js";

/** Without allow-same-origin the frame has an origin of its own, so it cannot read the site's storage. */
const PERMISSIONS = "allow-scripts allow-forms allow-downloads";

const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'unsafe-eval'",
  "style-src 'unsafe-inline'",
  "worker-src blob: data:",
  ...["img", "media", "font", "connect"].map((kind) => `${kind}-src blob: data:`),
  "form-action 'none'",
  "base-uri 'none'"
].join("; ");

const DOCUMENT = `<!doctype html><html lang="${language}" class="sandbox"><title>${escapeXml(say("cellsResults"))}</title>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta http-equiv="x-dns-prefetch-control" content="off">
<body><script>
onmessage = ({source, data, ports}) => {
  if (source !== parent && source !== parent.parent) return;
  onmessage = null;
  Function(data + ";return makeKernel()")().start(ports[0]);
};
</script>`;

/** A frame's own policy cannot stop it from going to another address, but that of the document around it can. */
const NO_NAVIGATION = `<meta http-equiv="Content-Security-Policy" content="frame-src 'none'">`;

export function forbidFrameNavigation(): void {
  document.head.insertAdjacentHTML("beforeend", NO_NAVIGATION);
}

/** A chapter may have frames of its own, such as a video. So its sandbox gets a document in between, with that policy. */
function enclosed(frame: HTMLIFrameElement): HTMLIFrameElement {
  const enclosure = html<HTMLIFrameElement>`<iframe title=${frame.title}></iframe>`;
  enclosure.srcdoc = `<!doctype html><html lang="${language}" style="color-scheme: light dark"><title>${escapeXml(frame.title)}</title>${NO_NAVIGATION}`;
  frame.style.cssText = "position: fixed; inset: 0; width: 100%; height: 100%; border: 0";
  enclosure.onload = () => enclosure.contentDocument!.body.append(frame);
  return enclosure;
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
  onLost(cause: keyof typeof LOSS_CAUSES): void;
}

/** In milliseconds. */
const PING_INTERVAL = 500;
/** This is for a hang in code that has no guard, so it is well above the guards' time limit. */
const HANG_TIMEOUT = 8000;

/** Why a sandbox had to be closed. Each text completes a sentence about the code that was running in it. */
export const LOSS_CAUSES = {
  hung: say("hung", {seconds: HANG_TIMEOUT / 1000}),
  left: say("triedToLeave")
};

/** The isolated iframe in which cells run. Messages wait in the channel until its kernel has started. */
export class Sandbox {
  readonly element: HTMLIFrameElement;
  private readonly channel = new MessageChannel();
  private timer?: ReturnType<typeof setInterval>;
  /** Unanswered pings are counted instead of time, because time also passes while a laptop sleeps. */
  private unanswered = 0;

  constructor({kernel, styles}: SandboxAssets, {onMessage, onLost}: SandboxEvents, standIn?: StandIn) {
    const {channel} = this;
    const title = standIn ? say("resultsOf", {id: standIn.program?.name ?? standIn.id}) : say("cellsResults");
    const frame = html<HTMLIFrameElement>`<iframe title=${title} sandbox=${PERMISSIONS}></iframe>`;
    frame.srcdoc = DOCUMENT;
    frame.onload = () => {
      frame.onload = () => onLost("left");
      frame.contentWindow!.postMessage(kernel, "*", [channel.port2]);
    };
    this.element = standIn ? enclosed(frame) : frame;
    channel.port1.onmessage = ({data}: MessageEvent<SandboxMessage>) => {
      this.timer ??= setInterval(() => {
        if (++this.unanswered * PING_INTERVAL > HANG_TIMEOUT) onLost("hung");
        else this.send({kind: "ping"});
      }, PING_INTERVAL);
      // "stopped" counts as an answer, because the next cell may also run up to its time limit before a pong can be
      // sent.
      if (["pong", "progress", "stopped"].includes(data?.kind)) this.unanswered = 0;
      if (data?.kind === "libraries") void this.sendLibraries();
      else if (data) onMessage(data);
    };
    this.send({kind: "start", styles, standIn});
  }

  get isAnswering(): boolean {
    return this.unanswered <= 1;
  }

  send(message: PageMessage): void {
    this.channel.port1.postMessage(message);
  }

  private async sendLibraries(): Promise<void> {
    this.send({kind: "libraries", script: await fetchOnce(builtFile("libraries")).catch(() => null)});
  }

  close(): void {
    clearInterval(this.timer);
    this.channel.port1.close();
    this.element.remove();
  }
}

/** A link in an output cannot be followed from the sandbox, so the page shows where it leads. */
export function offerLink(address: unknown, status: Status): void {
  const link = html<HTMLAnchorElement>`<a href=${String(address)} target="_blank" rel="noreferrer"></a>`;
  link.textContent = link.href;
  if (/^https?:$/.test(link.protocol)) status.notify("link", [say("cellLinks", {host: link.host}), link]);
}
