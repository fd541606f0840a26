// page.html?embed=ID shows that figure alone, for an iframe.
import {html} from "htl";
import {say} from "../draw/language/say.js";
import {siteRoot} from "../kit/code-host.js";
import {quote} from "../models/input.js";
import {type EmbedMessage, type EmbedEvent, MEASURE, RESIZER} from "./embed-protocol.js";
import {pageLink} from "./link.js";

/** The width of a figure in a wide window, in pixels. */
const WIDEST = 1000;
/** Room for the line of credit and the margins, in pixels. */
const EXTRA_HEIGHT = 56;

export function embeddedId(): string | null {
  return new URLSearchParams(location.search).get("embed");
}

/**
 * The iframe that shows a figure as it is now. It starts as high as the figure is here, and the script after it keeps
 * it so.
 */
export function embedCode(figure: HTMLElement): string {
  const address = new URL(pageLink().addressOfFigure(figure.id));
  address.searchParams.set("embed", figure.id);
  const attributes = {
    src: address.href,
    title: `${document.title}: ${figure.id}`,
    width: figure.offsetWidth < WIDEST / 2 ? "100%" : String(figure.offsetWidth + 24),
    height: String(figure.offsetHeight + EXTRA_HEIGHT),
    style: "max-width: 100%; border: 0",
    allow: "fullscreen; clipboard-write"
  };
  // The iframe is made in a document with no window, so that it does not start to load.
  const frame = document.implementation.createHTMLDocument().createElement("iframe");
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  const script = Object.assign(frame.ownerDocument.createElement("script"), {src: siteRoot() + RESIZER, async: true});
  return `${frame.outerHTML}\n${script.outerHTML}`;
}

/** Any site may embed a figure, so the message goes to any origin. It holds only what that site's frame shows. */
export function tellHost(event: EmbedEvent): void {
  const figure = embeddedId();
  if (figure !== null && parent !== window)
    parent.postMessage({source: "cellwork", figure, ...event} satisfies EmbedMessage, "*");
}

function reportHeight(main: HTMLElement): void {
  const tell = (): void => {
    const {bottom, height} = main.getBoundingClientRect();
    // A frame that is hidden has no height to give.
    if (height > 0)
      tellHost({type: "height", height: Math.ceil(bottom + scrollY + parseFloat(getComputedStyle(main).marginBottom))});
  };
  new ResizeObserver(tell).observe(main);
  addEventListener("message", ({data}) => data === MEASURE && tell());
}

export function showEmbedded(): void {
  const id = embeddedId()!;
  const main = document.querySelector("main")!;
  reportHeight(main);
  const figures = [...main.querySelectorAll("figure[id]")];
  const figure = figures.find((figure) => figure.id === id);
  figure?.classList.add("on-show");
  // The page's head has dropped a plain anchor, so that the browser would not scroll the host to it.
  pageLink().anchor ||= figure?.id ?? "";
  const ids = figures.map(({id}) => id).join(", ");
  if (!figure) main.append(html`<p class="on-show" role="alert">${say("noSuchFigure", {id: quote(id), ids})}</p>`);

  const source = html`<a href=${pageLink().addressOf(id)}>${document.title}</a>` as HTMLAnchorElement;
  source.onpointerdown = source.onfocus = () => (source.href = pageLink().addressOf(id));
  main.append(html`<p class="on-show source">${say("embedSource")} ${source}</p>`);
  // Links open in a new tab, because the frame is too small to read a chapter in.
  for (const link of main.querySelectorAll<HTMLAnchorElement>(".on-show a[href]")) {
    const address = new URL(link.href);
    address.searchParams.delete("embed");
    Object.assign(link, {href: address.href, target: "_blank"});
  }
}
