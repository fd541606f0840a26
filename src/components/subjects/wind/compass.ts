import {html, svg} from "htl";
import {setText, uniqueId} from "../../kit/buttons.js";
import type {Figure} from "../../kit/figure.js";
import {numberCodec} from "../../kit/parameters/codecs.js";
import {type Control, bindControl} from "../../kit/parameters/control.js";
import {numberBox} from "../../kit/parameters/range.js";
import {wrap} from "../../models/plane.js";
import {compassPoint, windOf} from "../../models/wind/compass.js";

const STEP = 5;
const TURNS: Record<string, number> = {
  ArrowRight: STEP,
  ArrowUp: STEP,
  ArrowLeft: -STEP,
  ArrowDown: -STEP,
  PageUp: 45,
  PageDown: -45
};
const LETTERS = [
  ["N", 0, -31],
  ["E", 31, 0],
  ["S", 0, 31],
  ["W", -31, 0]
] as const;

/**
 * Declares the parameter "from", and gives a dial whose knob is dragged to the side that the wind comes from. The value
 * is in degrees clockwise from north. `value` is where it starts, and defaults to 270, a west wind.
 *
 * ```js
 * const from = view(compass(hill, {value: 225}));
 * ```
 */
export function compass(figure: Figure, {value = 270}: {value?: number} = {}): Control<number> {
  const parameter = figure.parameters.declare("from", value, numberCodec({min: 0, max: 360}));
  const needle = svg`<g class="needle"><path d="M0-16V15M-5 8L0 15 5 8" /><circle cy="-17" r="4.5" /></g>`;
  const dial = html`<div
    class="dial"
    role="slider"
    tabindex="0"
    aria-label="From"
    aria-valuemin="0"
    aria-valuemax="360"
  >
    <svg viewBox="-38 -38 76 76" aria-hidden="true">
      <circle r="20" />
      ${LETTERS.map(([letter, x, y]) => svg`<text x=${x} y=${y}>${letter}</text>`)}${needle}
    </svg>
  </div>`;

  const turnTo = ({clientX, clientY}: PointerEvent): void => {
    const {x, y, width, height} = dial.getBoundingClientRect();
    // The wind blows from the pointer toward the middle, and the screen's y runs down.
    const {from} = windOf(x + width / 2 - clientX, clientY - y - height / 2);
    parameter.set((STEP * Math.round(from / STEP)) % 360);
  };
  dial.onpointerdown = (event) => {
    dial.setPointerCapture(event.pointerId);
    dial.onpointermove = turnTo;
    turnTo(event);
  };
  dial.onlostpointercapture = () => (dial.onpointermove = null);
  dial.onkeydown = (event) => {
    if (!(event.key in TURNS)) return;
    event.preventDefault();
    parameter.set(wrap(parameter.value + TURNS[event.key], 0, 360));
  };

  const id = uniqueId();
  const words = html`<span class="bearing"></span>`;
  const box = numberBox(parameter, "From", {id, min: 0, max: 360, step: "any", "aria-label": "From, as a number"});
  const control = html`<div class="control compass">
    <label for=${id}>From <span class="unit">(°)</span></label
    >${dial}${words}${box}
  </div>`;
  return bindControl(control, parameter, () => {
    needle.setAttribute("transform", `rotate(${parameter.value})`);
    setText(words, compassPoint(parameter.value));
    dial.ariaValueNow = String(parameter.value);
    dial.ariaValueText = `from ${parameter.value}°, the ${compassPoint(parameter.value)}`;
  });
}
