import {html} from "htl";
import {messageOf} from "../../kit/errors.js";

/** What the page has to say, each under the name of the part that said it. Unlike a figure's, these hold buttons. */
export class Notices {
  readonly element = html`<div class="messages"></div>`;
  private readonly shown = new Map<string, HTMLElement>();

  tell(source: string, text: string, ...more: Node[]): void {
    this.show(source, "status", text, more);
  }

  warn(source: string, error: unknown, ...more: Node[]): void {
    this.show(source, "alert", messageOf(error), more);
  }

  clear(source: string): void {
    this.shown.get(source)?.remove();
    this.shown.delete(source);
  }

  offerLink(address: string): void {
    const link = html<HTMLAnchorElement>`<a href=${address} target="_blank" rel="noreferrer"></a>`;
    link.textContent = link.href;
    if (/^https?:$/.test(link.protocol)) this.tell("link", `A cell links to ${link.host}.`, link);
  }

  private show(source: string, role: string, text: string, more: Node[]): void {
    // The same again would make a screen reader repeat it at every key.
    const said = [text, ...more.map(({textContent}) => textContent)].join(" ");
    if (this.shown.get(source)?.dataset.text === said) return;
    this.clear(source);
    const message = html`<div class="message" role=${role} data-text=${said}>
      <div>
        <p>${text}</p>
        ${more}
      </div>
      <button type="button" class="dismiss" aria-label="Dismiss" onclick=${() => this.clear(source)}>×</button>
    </div>`;
    this.shown.set(source, message);
    this.element.append(message);
  }
}
