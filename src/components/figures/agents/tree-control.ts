import {html} from "htl";
import {textButton} from "../../kit/buttons.js";
import type {Figure} from "../../kit/figure.js";
import type {Codec} from "../../kit/parameters/codecs.js";
import {type Control, bindControl} from "../../kit/parameters/control.js";
import type {Undoable} from "../../kit/parameters/undo.js";
import {RIDING, aggregate, resting, scouting, wandering} from "../../models/agents/linkers.js";
import {checkTree} from "../../models/agents/trees.js";
import type {GameFrame} from "../../subjects/agents/game.js";
import {nearestPoint} from "../../subjects/geometry.js";

const treeCodec: Codec<string> = {
  encode: String,
  decode(tree) {
    checkTree({...RIDING, tree});
    return tree;
  }
};

/**
 * Declares the parameter "tree", and gives a box in which to edit the riders' behaviour tree. Its value is the last
 * text that was a valid tree. Text that is refused stays in the box, to be corrected.
 *
 * ```js
 * const tree = view(treeControl(trees));
 * ```
 */
export function treeControl(figure: Figure): Control<string> {
  const tree = figure.parameters.declare("tree", RIDING.tree, treeCodec);
  const box = html`<textarea
    rows="12"
    spellcheck="false"
    autocapitalize="off"
    aria-label="The tree's text"
  ></textarea>` as HTMLTextAreaElement;
  const place = html`<span class="line-number"></span>`;
  const showPlace = (): void =>
    void (place.textContent = `Line ${box.value.slice(0, box.selectionStart).split("\n").length}`);
  // The box may hold text that was never applied, or was refused, and Undo has to bring that back too.
  const draft: Undoable<string> = {snapshot: () => box.value, revert: (text) => (box.value = text)};
  const apply = (text: string): void => {
    if (text !== box.value) figure.parameters.history.record(draft);
    box.value = text;
    tree.setIfValid(() => treeCodec.decode(text, "tree"));
  };
  box.onkeydown = ({key, ctrlKey, metaKey}) => (key === "Enter" && (ctrlKey || metaKey) ? apply(box.value) : undefined);
  box.onkeyup = box.onclick = showPlace;
  const control = html`<div class="control tree-text">
    <div class="actions">
      ${textButton("Apply", () => apply(box.value))} ${textButton("Link riding", () => apply(RIDING.tree))}
      ${textButton("Link resting", () => apply(aggregate(wandering, scouting, resting).tree))}${place}
    </div>
    ${box}
  </div>`;
  return bindControl(control, tree, () => (box.value = tree.value));
}

/**
 * Lets a tap set the figure's range "rider" to the nearest rider. `rider` is that range's value, which counts from 1.
 * The result is that rider's index, or the last rider's if there are too few.
 */
export function chooseRider(figure: Figure, frame: GameFrame, rider: number): number {
  const riders = frame.actors.filter(({kind}) => kind === "rider");
  const places = riders.flatMap(({place}) => place);
  figure.onTap("chooses the nearest rider", (tap) =>
    figure.parameters.getNumber("rider").set(nearestPoint(places, ...tap) + 1)
  );
  return Math.min(rider, riders.length) - 1;
}
