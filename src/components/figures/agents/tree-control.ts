import {html} from "htl";
import {textButton} from "../../kit/buttons.js";
import type {Figure} from "../../kit/figure.js";
import type {Codec} from "../../kit/parameters/codecs.js";
import {type Control, bindControl} from "../../kit/parameters/control.js";
import {RIDING, aggregate, resting, scouting, wandering} from "../../models/agents/linkers.js";
import {checkTree} from "../../models/agents/trees.js";
import type {Point} from "../../models/plane.js";
import type {GameFrame} from "../../subjects/agents/game.js";
import {nearestRider} from "../../subjects/agents/pictures.js";

const treeCodec: Codec<string> = {
  encode: String,
  decode(tree) {
    checkTree({...RIDING, tree});
    return tree;
  }
};

/** Its value is the last text that was a valid tree. What the reader typed stays in the box either way. */
export function treeControl(figure: Figure): Control<string> {
  const tree = figure.parameters.declare("tree", RIDING.tree, treeCodec);
  const box = html`<textarea
    rows="12"
    spellcheck="false"
    autocapitalize="off"
    aria-label="The tree's text"
  ></textarea>` as HTMLTextAreaElement;
  const place = html`<span class="counter"></span>`;
  const showPlace = (): void =>
    void (place.textContent = `Line ${box.value.slice(0, box.selectionStart).split("\n").length}`);
  const apply = (text: string): void => {
    box.value = text;
    figure.status.notify(`${figure.parameters.id}.tree`, []);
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

/** Lets a tap choose the nearest rider. Returns the index of the chosen one, which `rider` may count past. */
export function chooseRider(figure: Figure, scene: GameFrame, rider: number): number {
  figure.onTap("chooses the nearest rider", (place: Point) =>
    figure.parameters.get("rider").set(nearestRider(scene, place) + 1)
  );
  return Math.min(rider, scene.actors.filter(({kind}) => kind === "rider").length) - 1;
}
