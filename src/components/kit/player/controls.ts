import {html} from "htl";
import {formatCount} from "../../models/input.js";
import {iconButton, setIcon, setText} from "../buttons.js";
import type {Player} from "./player.js";

/** A player's buttons with its step counter, and the slider over its steps. Both follow the player from now on. */
export function playerControls(player: Player): {buttons: HTMLElement; timeline: HTMLElement} {
  const toggle = iconButton("play", "Play", () => (player.isPlaying ? player.pause() : player.resume()));
  const forward = iconButton("step", "Step", () => player.seek(player.step + 1));
  const reset = iconButton("reset", "Reset", () => player.reset());
  const counter = html`<span class="counter"></span>`;
  const timeline = html<HTMLInputElement>`<input type="range" class="timeline" aria-label="Timeline" min="0" hidden />`;
  timeline.oninput = () => player.seek(timeline.valueAsNumber);

  player.onChange = () => {
    const {isPlaying, step, lastStep} = player;
    setIcon(toggle, isPlaying ? "pause" : "play", isPlaying ? "Pause" : "Play");
    toggle.classList.toggle("inviting", !isPlaying && step === player.firstStep);
    setText(counter, `Step ${formatCount(player.shownStep)}`);
    timeline.hidden = !player.options.timeline;
    if (timeline.hidden) return;
    Object.assign(timeline, {max: lastStep, value: step, ariaValueText: `Step ${step} of ${lastStep}`});
  };
  const buttons = html`<div class="player" role="group" aria-label="Player">
    ${toggle}${forward}${reset}${counter}
  </div>`;
  return {buttons, timeline};
}
