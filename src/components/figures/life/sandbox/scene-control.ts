import {html} from "htl";
import type {Figure} from "../../../kit/figure.js";
import {fileInput} from "../../../kit/file-input.js";
import type {Control} from "../../../kit/parameters/control.js";
import {InputError} from "../../../models/input.js";
import type {CheckedScene} from "../../../models/life/scene.js";
import {jobs} from "../remote.js";
import type {OpenedScene} from "./scene-jobs.js";
import {physicsOf} from "./settings.js";

/** Changing any of these asks for a new start, which a file's particles cannot have. */
const START = ["start", "spread", "seed"];

/** Opens a saved scene, and moves the figure's controls to match. Declare it after them. Its value is the scene, or null. */
export function sceneControl(figure: Figure): Control<CheckedScene | null> {
  const {parameters, status} = figure;
  const queue = figure.queue("file", open);
  const input = fileInput(
    figure,
    "or drop a saved scene here.",
    (file, name) => queue.request(jobs.openScene(file, name)),
    {text: false}
  );
  const control = html`<div class="control file">${input}</div>` as Control<CheckedScene | null>;
  input.addEventListener("input", (event) => event.stopPropagation());
  control.value = null;

  function publish(scene: CheckedScene | null, notices: string[]): void {
    if (scene === control.value) return;
    control.value = scene;
    status.notify("scene", notices);
    control.dispatchEvent(new Event("input"));
  }

  function open({name, scene, colors, magnification}: OpenedScene): void {
    const values = {...physicsOf(scene), colors};
    // Everything is checked before anything changes.
    try {
      for (const [key, value] of Object.entries(values)) {
        const {codec} = parameters.get(key);
        codec.decode(codec.encode(value), key);
      }
    } catch (error) {
      throw new InputError(`${name} is beyond the sandbox's controls: ${(error as Error).message}`);
    }
    // The size comes after the count, which would otherwise change it.
    for (const [key, value] of Object.entries(values)) parameters.get(key).set(value);
    const units = magnification === 1 ? [] : [`Its lengths were multiplied by ${magnification}, to suit the controls.`];
    publish(scene, [`Opened ${name}. A link will hold its rules, but not its particles.`, ...units]);
  }

  for (const name of START) parameters.get(name).watch(() => publish(null, []));
  parameters.onRestore(() => publish(null, []));
  return control;
}
