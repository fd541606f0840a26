import {html} from "htl";
import {textButton} from "../../kit/buttons.js";
import type {Figure} from "../../kit/figure.js";
import type {Control} from "../../kit/parameters/control.js";
import {ADVICE, type Advice} from "../../models/ecs/voronoi/schema.js";
import {MOST_MAPS} from "./pipeline.js";

/**
 * Makes a button that starts another map in the {@link pipeline} that the figure plays, with the value of its range
 * "relaxations". Display the `element`, and keep `maps` set to the number of maps, so that it can say when there is no
 * more room.
 */
export function generateButton(figure: Figure): {element: HTMLElement; maps: number} {
  const button = {
    maps: 0,
    element: html`<div class="control actions">
      ${textButton("Generate", () => {
        if (button.maps < MOST_MAPS) figure.act(figure.parameters.getNumber("relaxations").value);
        else figure.status.reply("generate", [`There is room for ${MOST_MAPS} maps. Reset to start again.`]);
      })}
    </div>`
  };
  return button;
}

/**
 * Declares a toggle for each optimization of the map generator. The control's value has all of them, for the job
 * `sweep`.
 */
export function adviceControl(figure: Figure): Control<Advice> {
  const switches = Object.entries(ADVICE).map(
    ([name, label]) => [name, figure.toggle(name, {label, value: true})] as const
  );
  const setAll = (on: boolean) => (): void => switches.forEach(([, control]) => (control.value = on));
  const control = html`<div class="switches">
    ${switches.map(([, each]) => each)}
    <div class="control actions">${textButton("All on", setAll(true))}${textButton("All off", setAll(false))}</div>
  </div>`;
  for (const [, each] of switches) each.addEventListener("input", () => control.dispatchEvent(new Event("input")));
  const value = (): Advice => Object.fromEntries(switches.map(([name, each]) => [name, each.value]));
  return Object.defineProperty(control, "value", {get: value}) as Control<Advice>;
}
