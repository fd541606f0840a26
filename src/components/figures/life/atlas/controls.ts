// The page's side of the atlas and the search: sharing out the work, choosing a parent, and going to the sandbox.
import {html} from "htl";
import {formatFragment} from "../../../formats/link.js";
import {textButton} from "../../../kit/buttons.js";
import type {Figure} from "../../../kit/figure.js";
import {optional} from "../../../kit/parameters/codecs.js";
import {type Control, bindControl} from "../../../kit/parameters/control.js";
import type {Job} from "../../../kit/work/jobs.js";
import {rulesFor} from "../../../models/life/rules.js";
import {clamp} from "../../../models/plane.js";
import {attractionCodec, rulesCodec} from "../../../subjects/life/codecs.js";
import {attractionTable} from "../editor/attraction.js";
import type {Surveyed} from "./worlds.js";

/**
 * Deals the matrices out to several workers, which run `job` on their shares, and gives the results in the matrices'
 * order. One core is left for the page.
 *
 * ```js
 * const results = await surveyInWorkers(search, jobs.survey, matrices);
 * ```
 */
export async function surveyInWorkers(
  figure: Figure,
  job: (matrices: number[][]) => Job<Surveyed[]>,
  matrices: number[][]
): Promise<Surveyed[]> {
  const workers = clamp(navigator.hardwareConcurrency - 1, 2, 6);
  const shares = Array.from({length: workers}, async (_, worker) => {
    const share = matrices.filter((_, index) => index % workers === worker);
    for await (const results of figure.work(`survey ${worker + 1}`, job(share))) {
      // A result of an earlier search may come first.
      if (results.map(({attraction}) => attraction).join(";") === share.join(";")) return results;
    }
    return [];
  });
  const results = await Promise.all(shares);
  return matrices.map((_, index) => results[index % workers][Math.floor(index / workers)]);
}

/** Follows a link that opens the page's figure "sandbox" with these attractions. With none, it does nothing. */
export function openInSandbox(figure: Figure, attraction: number[] | undefined): void {
  if (!attraction) return;
  if (!document.querySelector("figure#sandbox")) {
    return figure.status.reply("sandbox", [`There is no sandbox here. The attractions are ${attraction.join(", ")}.`]);
  }
  const href = formatFragment("sandbox", new Map([["sandbox.rules", rulesCodec.encode(rulesFor(attraction))]]));
  // An embedded page shows only one figure, so the link then opens the whole page in a new tab.
  const link = document.querySelector(".embedded")
    ? html`<a href=${`?${href}`} target="_blank"></a>`
    : html`<a href=${href}></a>`;
  figure.element.append(link);
  link.click();
  link.remove();
}

/**
 * Declares the parameter "parent", which is the matrix whose mutants a search tries, or null while it tries random ones.
 * The control shows that matrix, and is hidden while there is none.
 *
 * ```js
 * const parent = view(parentControl(search));
 * ```
 */
export function parentControl(figure: Figure): Control<number[] | null> {
  const parent = figure.parameters.declare("parent", null, optional(attractionCodec));
  const table = attractionTable(figure, parent);
  const control = html`<div class="control matrix parent">
    <div class="hint">The parent’s attraction of each row to each column</div>
    ${table.element}
    <div class="actions">
      ${textButton("Open it in the sandbox", () => openInSandbox(figure, parent.value!))}
      ${textButton("Back to random matrices", () => parent.set(null))}
    </div>
  </div>`;
  return bindControl(control, parent, () => {
    control.hidden = !parent.value;
    table.show();
  });
}
