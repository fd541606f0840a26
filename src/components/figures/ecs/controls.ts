import {html} from "htl";
import {textButton} from "../../kit/buttons.js";
import type {Figure} from "../../kit/figure.js";
import type {Control} from "../../kit/parameters/control.js";
import {ADVICE, type Advice} from "../../models/ecs/voronoi/schema.js";
import {MOST_MAPS} from "./pipeline.js";

/** Starts a map with the figure's `relaxations`. `maps` says how many there are now. */
export function generateButton(figure: Figure): {element: HTMLElement; maps: number} {
  const button = {
    maps: 0,
    element: html`<div class="control actions">
      ${textButton("Generate", () => {
        const full = button.maps >= MOST_MAPS;
        figure.status.notify("generate", full ? [`There is room for ${MOST_MAPS} maps. Reset to start again.`] : []);
        if (!full) figure.act(figure.parameters.get("relaxations").value as number);
      })}
    </div>`
  };
  return button;
}

/** A switch for each piece of advice. Its value is all of them. */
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
