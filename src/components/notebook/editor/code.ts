import {
  type CompletionSource,
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap
} from "@codemirror/autocomplete";
import {defaultKeymap, history, historyKeymap} from "@codemirror/commands";
import {javascript, javascriptLanguage} from "@codemirror/lang-javascript";
import {markdown} from "@codemirror/lang-markdown";
import {HighlightStyle, bracketMatching, indentOnInput, syntaxHighlighting} from "@codemirror/language";
import {Compartment, type Extension} from "@codemirror/state";
import {EditorView, highlightSpecialChars, keymap, placeholder} from "@codemirror/view";
import {tags} from "@lezer/highlight";
import {type Cell, LANGUAGES} from "../document.js";

/** These are classes, so that the stylesheet can colour them for light and dark. */
const HIGHLIGHTS = HighlightStyle.define([
  {tag: [tags.keyword, tags.processingInstruction], class: "code-keyword"},
  {tag: [tags.literal, tags.link], class: "code-literal"},
  {tag: [tags.string, tags.monospace], class: "code-string"},
  {tag: tags.comment, class: "code-comment"},
  {tag: [tags.definition(tags.variableName), tags.heading, tags.strong], class: "code-name"}
]);

interface CodeEvents {
  onEdit(value: string): void;
  onRun(): void;
  complete: CompletionSource;
}

/** A cell's editor. Tab is left to move the focus, unless there is a completion to accept. */
export class CodeEditor {
  readonly view: EditorView;
  private readonly language = new Compartment();

  constructor(
    {mode, value}: Cell,
    private readonly events: CodeEvents
  ) {
    const run = (): boolean => (events.onRun(), true);
    this.view = new EditorView({
      doc: value,
      extensions: [
        keymap.of([
          {key: "Shift-Enter", run},
          {key: "Mod-Enter", run},
          {key: "Tab", run: acceptCompletion}
        ]),
        keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
        history(),
        highlightSpecialChars(),
        syntaxHighlighting(HIGHLIGHTS),
        EditorView.lineWrapping,
        EditorView.updateListener.of(({docChanged, state}) => docChanged && events.onEdit(state.doc.toString())),
        this.language.of(this.extensionsFor(mode))
      ]
    });
  }

  setMode(mode: Cell["mode"]): void {
    this.view.dispatch({effects: this.language.reconfigure(this.extensionsFor(mode))});
  }

  private extensionsFor(mode: Cell["mode"]): Extension {
    const common = [
      EditorView.contentAttributes.of({"aria-label": LANGUAGES[mode]}),
      placeholder(`Write ${LANGUAGES[mode]}, and press Shift-Enter`)
    ];
    if (mode === "md") return [common, markdown()];
    if (!["js", "ts", "ojs", "node"].includes(mode)) return common;
    const names = javascriptLanguage.data.of({autocomplete: this.events.complete});
    return [
      common,
      javascript(),
      names,
      autocompletion({icons: false}),
      closeBrackets(),
      bracketMatching(),
      indentOnInput()
    ];
  }
}
