import {html} from "htl";
import {textButton} from "../../kit/buttons.js";
import {modelNames} from "../../subjects/wind/marks.js";
import type {Study} from "./study.js";

/** Says which model suits a study's terrain. If the study lacks that model, a button passes its name to `use`. */
export function modelAdvice({advice: {model, reason}, flows}: Study, use: (model: string) => void): HTMLElement {
  const isShown = flows.some((flow) => flow.model === model);
  return html`<p class="advice">
    <span>Recommended: <b>${modelNames[model]}</b>. ${reason}.</span>
    ${isShown ? null : textButton("Use it", () => use(model))}
  </p>`;
}
