import {html} from "htl";
import {NAMES} from "../scope/names.js";

/**
 * Makes a list of every name that a notebook's cell can use, grouped by topic, with a line on each.
 *
 * ```js
 * display(nameList());
 * ```
 */
export function nameList(): HTMLElement {
  const topics = [...new Set(NAMES.map(({topic}) => topic))];
  const lines = (wanted: string): HTMLElement[] =>
    NAMES.filter(({topic}) => topic === wanted).map(
      ({name, usage, summary}) =>
        html`<div>
          <dt>
            <code><b>${name}</b>${usage.slice(name.length)}</code>
          </dt>
          <dd>${summary}</dd>
        </div>`
    );
  return html`<div class="names">
    ${topics.map(
      (topic) =>
        html`<details>
          <summary>${topic}</summary>
          <dl>${lines(topic)}</dl>
        </details>`
    )}
  </div>`;
}
