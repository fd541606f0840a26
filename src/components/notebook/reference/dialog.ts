// Shows a declaration: its documentation, and the file that holds it. The names in that file are links too.
import {javascript} from "@codemirror/lang-javascript";
import {EditorState} from "@codemirror/state";
import {Decoration, EditorView, lineNumbers} from "@codemirror/view";
import {html} from "htl";
import {say} from "../../draw/language/say.js";
import {textButton} from "../../kit/buttons.js";
import {highlights} from "../editor/highlights.js";
import {nameLinks} from "./links.js";
import {type Declaration, type Reference, commentOf, findInFile} from "./lookup.js";

export function showDeclaration(reference: Reference, first: Declaration): void {
  const dialog = html<HTMLDialogElement>`<dialog class="reference" closedby="any"></dialog>`;
  let source: EditorView | undefined;

  /** The trail is the declarations that led here, and ends with the one to show. */
  function show(trail: Declaration[]): void {
    const declaration = trail.at(-1)!;
    source?.destroy();
    source = sourceOf(reference, declaration, (next) => show([...trail, next]));
    const back = trail.length > 1 ? textButton(say("back"), () => show(trail.slice(0, -1))) : null;
    const close = textButton(say("close"), () => dialog.close());
    dialog.ariaLabel = declaration.name;
    dialog.replaceChildren(
      html`<div class="control">
        <h2>${declaration.name}</h2>
        ${back}${close}
      </div>`,
      html`<div class="documentation" tabindex="0">${paragraphsOf(commentOf(reference, declaration))}</div>`,
      html`<p class="source-file">${declaration.file}</p>`,
      source.dom
    );
    if (dialog.open) close.focus();
  }

  dialog.onclose = () => {
    source?.destroy();
    dialog.remove();
  };
  // A slide must not turn, nor a figure undo, for keys that are pressed here.
  dialog.onkeydown = (event) => event.stopPropagation();
  document.body.append(dialog);
  show([first]);
  dialog.showModal();
}

function sourceOf(
  reference: Reference,
  {file, start, end}: Declaration,
  open: (next: Declaration) => void
): EditorView {
  return new EditorView({
    doc: reference.files[file].text,
    selection: {anchor: start},
    scrollTo: EditorView.scrollIntoView(start, {y: "start", yMargin: 24}),
    extensions: [
      EditorState.readOnly.of(true),
      EditorView.contentAttributes.of({"aria-label": say("sourceOf", {file}), inputmode: "none", tabindex: "0"}),
      EditorView.decorations.of(({state: {doc}}) => {
        const [from, to] = [start, end].map((offset) => doc.lineAt(offset).number);
        const lines = Array.from({length: to - from + 1}, (_, index) => doc.line(from + index).from);
        return Decoration.set(lines.map((offset) => Decoration.line({class: "declared"}).range(offset)));
      }),
      EditorView.lineWrapping,
      lineNumbers(),
      javascript({typescript: true}),
      highlights,
      nameLinks(
        (_, use) => findInFile(reference, file, use),
        (_, next) => open(next)
      )
    ]
  });
}

/**
 * Renders the little Markdown that comments use: paragraphs, lists, fences, backticks and bold. `split` puts the text
 * that its pattern captures at the odd indices.
 */
function paragraphsOf(comment: string): Node[] {
  const marked = (text: string): unknown[] =>
    text.split(/(`.+?`|\*\*.+?\*\*)/s).map((part, index) => {
      if (index % 2 === 0) return part;
      return part.startsWith("`") ? html`<code>${part.slice(1, -1)}</code>` : html`<b>${part.slice(2, -2)}</b>`;
    });
  const blockOf = (text: string): Node => {
    const [lead, ...items] = text.split(/^- /m);
    return items.length > 0
      ? html`<div>
          ${marked(lead)}
          <ul>
            ${items.map((item) => html`<li>${marked(item)}</li>`)}
          </ul>
        </div>`
      : html`<p>${marked(text)}</p>`;
  };
  return comment.split(/```\w*\n([^]*?)```/).flatMap((part, index) => {
    if (index % 2) return html`<pre>${part}</pre>`;
    return part.split(/\n\n+/).flatMap((text) => (text.trim() ? blockOf(text) : []));
  });
}
