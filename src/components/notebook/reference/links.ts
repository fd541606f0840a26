// Makes each name in an editor lead to its declaration. Pointing at a name, or tapping it, shows a summary. F1, or a
// click with Ctrl, opens it at once.
import {syntaxTree} from "@codemirror/language";
import {type EditorState, type Extension, StateEffect, StateField} from "@codemirror/state";
import {EditorView, type Tooltip, hoverTooltip, keymap, showTooltip} from "@codemirror/view";
import {html} from "htl";
import {say} from "../../draw/language/say.js";
import {textButton} from "../../kit/buttons.js";
import {builtFile} from "../../kit/code-host.js";
import {fetchOnce} from "../site-code.js";
import {type Declaration, type Reference, type Use, commentOf} from "./lookup.js";

let loaded: Reference | undefined;

/** It holds Cellwork's whole source, so it is fetched only when a name is first asked about. */
async function loadReference(): Promise<Reference> {
  return (loaded ??= JSON.parse(await (await fetchOnce(builtFile("reference"))).text()) as Reference);
}

const setTip = StateEffect.define<Tooltip | null>();

const tip = StateField.define<Tooltip | null>({
  create: () => null,
  update(shown, {docChanged, selection, effects}) {
    const effect = effects.find((effect) => effect.is(setTip));
    return effect ? effect.value : docChanged || selection ? null : shown;
  },
  provide: (field) => showTooltip.from(field)
});

export function nameLinks(
  find: (reference: Reference, use: Use) => Declaration | undefined,
  open: (reference: Reference, declaration: Declaration) => void
): Extension {
  async function linkAt(view: EditorView, position: number): Promise<(Tooltip & {follow(): void}) | null> {
    const use = useAt(view.state, position);
    const reference = use && (await loadReference().catch(() => undefined));
    const declaration = reference && find(reference, use);
    if (!declaration) return null;
    const follow = (): void => {
      view.dispatch({effects: setTip.of(null)});
      open(reference, declaration);
    };
    const [summary] = commentOf(reference, declaration)
      .replaceAll("`", "")
      .split(/(?<=\.)\s/);
    const create = (): {dom: HTMLElement} => ({
      // The editor keeps the focus, or the tip would close before its button was pressed.
      dom: html`<div class="name-tip" onmousedown=${(event: Event) => event.preventDefault()}>
        <span><code>${declaration.name}</code> ${summary}</span>${textButton(say("documentation"), follow)}
      </div>`
    });
    return {pos: use.from, end: use.to, above: true, create, follow};
  }

  const followAt = (view: EditorView, position: number): boolean => {
    void linkAt(view, position).then((link) => link?.follow());
    return true;
  };
  const hide = (view: EditorView): boolean =>
    view.state.field(tip) !== null && (view.dispatch({effects: setTip.of(null)}), true);

  return [
    tip,
    hoverTooltip((view, position) => (view.state.field(tip) ? null : linkAt(view, position)), {
      hideOnChange: true,
      hideOn: ({selection}) => Boolean(selection)
    }),
    keymap.of([
      {key: "F1", run: (view) => followAt(view, view.state.selection.main.head)},
      {key: "Escape", run: hide}
    ]),
    EditorView.domEventHandlers({
      blur: (_, view) => void hide(view),
      mousedown: (event, view) => (event.ctrlKey || event.metaKey) && followAt(view, view.posAtCoords(event, false)),
      click(event, view) {
        const {doc} = view.state;
        if (event.ctrlKey || event.metaKey) return;
        void linkAt(view, view.posAtCoords(event, false)).then((link) => {
          if (view.state.doc === doc && view.state.selection.main.empty) view.dispatch({effects: setTip.of(link)});
        });
      }
    })
  ];
}

function useAt(state: EditorState, position: number): (Use & {from: number; to: number}) | undefined {
  const word = state.wordAt(position);
  if (!word) return undefined;
  const {from, to} = word;
  const node = syntaxTree(state).resolveInner(from, 1);
  const isMember = node.name === "PropertyName" && node.parent?.name === "MemberExpression";
  const isShorthand = node.name === "PropertyDefinition" && !node.nextSibling;
  if (!isMember && !isShorthand && !/^(Variable|Type)(Name|Definition)$/.test(node.name)) return undefined;
  const before = state.sliceDoc(state.doc.lineAt(from).from, from);
  const owner = isMember ? (/(?<![\w$])(?<![^.]\.)([\w$]+)\??\.$/.exec(before)?.[1] ?? "") : undefined;
  return {name: state.sliceDoc(from, to), owner, from, to};
}
