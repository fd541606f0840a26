import {html} from "htl";
import {messageOf} from "../../../kit/errors.js";
import type {Figure} from "../../../kit/figure.js";
import {ownFile} from "../../../kit/own-file.js";
import type {Control} from "../../../kit/parameters/control.js";
import type {Undoable} from "../../../kit/parameters/undo.js";
import {jobsOf} from "../../../kit/work/jobs.js";
import {InputError} from "../../../models/input.js";
import {type Rules, speciesOf} from "../../../models/life/rules.js";
import type {CheckedScene} from "../../../models/life/scene.js";
import {withMatrix} from "../editor/table.js";
import type {OpenedFile, OpenedScene} from "./files.js";
import {physicsOf} from "./settings.js";

const files = jobsOf(() => import("./files.js"));

/** These parameters generate the first particles, so changing one drops the scene from a file. */
const START_PARAMETERS = ["start", "spread", "seed"];
const SCENE_FILE = "a scene, a Particle Life ZIP or a matrix";

/**
 * Gives a control that opens a saved scene and sets the sandbox's parameters to match. Declare it after them. Its value
 * is the scene, or null, to pass to the job `sandbox`. It also takes a save of Tom Mohr's Particle Life, and a matrix,
 * which only replaces the attractions.
 *
 * ```js
 * const scene = view(sceneControl(sandbox));
 * ```
 */
export function sceneControl(figure: Figure): Control<CheckedScene | null> {
  const {parameters, status} = figure;
  const file = ownFile<OpenedFile>(figure, {
    kinds: SCENE_FILE,
    text: true,
    several: true,
    read: files.openScene,
    onRead: (opened) => ("attraction" in opened ? takeMatrix(opened) : open(opened)),
    setsParameters: true
  });
  // This control has a value of its own, because a scene that was read may still be refused, or dropped later.
  const control = Object.assign(html`<div class="control file">${file}</div>`, {value: null as CheckedScene | null});

  const undoable: Undoable<CheckedScene | null> = {
    snapshot: () => control.value,
    revert: (scene) => publish(scene, [])
  };

  function publish(scene: CheckedScene | null, notices: string[]): void {
    if (scene === control.value) return;
    parameters.history.record(undoable);
    control.value = scene;
    status.notify("scene", notices);
    if (scene) figure.omissions.set("scene", "It has the rules of your file, but leaves out its particles.");
    else figure.omissions.delete("scene");
    if (!scene) figure.files.delete(SCENE_FILE);
    control.dispatchEvent(new Event("input"));
  }

  function takeMatrix({name, attraction}: {name: string; attraction: number[]}): void {
    const rules = parameters.get("rules");
    rules.set(withMatrix(rules.value as Rules, "attraction", attraction));
    const species = speciesOf({attraction});
    status.reply("matrix", [
      `The attractions of ${species} species were read from ${name}. Each row responds to each column.`
    ]);
  }

  function open({name, scene, colors, magnification, notes}: OpenedScene): void {
    const values = {...physicsOf(scene), colors};
    // Everything is checked before anything changes.
    try {
      for (const [key, value] of Object.entries(values)) {
        const {codec} = parameters.get(key);
        codec.decode(codec.encode(value), key);
      }
    } catch (error) {
      throw new InputError(`${name} is beyond the sandbox's controls: ${messageOf(error)}`);
    }
    // The size is set after the count, because setting the count may change the size.
    for (const [key, value] of Object.entries(values)) parameters.get(key).set(value);
    const units = magnification === 1 ? [] : [`Its lengths were multiplied by ${magnification}, to suit the controls.`];
    publish(scene, [
      `Opened ${name}. It set the force, the friction and the time step too. A link will hold its rules, but not its particles.`,
      ...units,
      ...notes
    ]);
  }

  const settingsText = (): string =>
    parameters
      .all()
      .filter(({role}) => role === "setting")
      .map(({codec, value}) => codec.encode(value))
      .join(" ");
  let dropped: {scene: CheckedScene; settings: string} | undefined;
  let lastSettings = "";
  for (const parameter of parameters.all())
    parameter.watch(() => parameters.restoring || (lastSettings = settingsText()));
  for (const name of START_PARAMETERS) parameters.get(name).watch(() => parameters.restoring || publish(null, []));
  parameters.onRestore(() => {
    // Following a link drops the file's particles. Going back to the settings that they had brings them back.
    const settings = settingsText();
    if (control.value) dropped = {scene: control.value, settings: lastSettings};
    publish(dropped?.settings === settings ? dropped.scene : null, []);
  });
  return control;
}
