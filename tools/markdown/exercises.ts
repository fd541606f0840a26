// `::: predict`, `::: challenge NAME` and `::: program NAME` blocks. docs/exercises.md describes them.
import type {default as MarkdownIt, PluginWithParams} from "markdown-it";
import type StateCore from "markdown-it/lib/rules_core/state_core.mjs";
import type Token from "markdown-it/lib/token.mjs";
import container from "markdown-it-container";
import {isScript, programOf} from "./programs.js";

const HEADINGS: Record<string, string> = {predict: "Predict", challenge: "Challenge", program: "Program"};
const CHOICE = /^\[([ x])\] +/;
const GUESS = `<textarea class="guess" rows="2" aria-label="Your prediction" placeholder="Your prediction"></textarea>`;

export function exercises(markdown: MarkdownIt): void {
  // Its types are those of markdown-it's CommonJS twin.
  for (const kind of Object.keys(HEADINGS)) markdown.use(container as unknown as PluginWithParams, kind);
  // Before the text is parsed, while "Hint:" and "[x]" are still easy to cut off.
  markdown.core.ruler.after("block", "exercises", (state) => {
    const {tokens} = state;
    for (let start = 0, number = 1; start < tokens.length; start++) {
      const kind = /^container_(predict|challenge|program)_open$/.exec(tokens[start].type)?.[1];
      if (!kind) continue;
      const end = tokens.findIndex(({type}, index) => index > start && type === `container_${kind}_close`);
      tokens.splice(start, end - start + 1, ...new Exercise(state, tokens.slice(start, end), number++).tokens());
    }
  });
  markdown.core.ruler.after("inline", "states", ({tokens}) => {
    for (const link of tokens.flatMap(({children}) => children ?? [])) {
      // Framework would look for an anchor with the whole state in its name, and warn that there is none.
      if (/^#[\w-]+\?/.test(link.attrGet("href") ?? "")) link.attrSet("rel", "external");
    }
  });
}

class Exercise {
  private readonly opening: Token;
  private readonly body: Token[];

  constructor(
    private readonly state: StateCore,
    [opening, ...body]: Token[],
    private readonly number: number
  ) {
    this.opening = opening;
    this.body = body;
  }

  tokens(): Token[] {
    const [kind, name = ""] = this.opening.info.trim().split(/\s+/);
    const [hintAt, answerAt] = [this.find("Hint:"), this.find("Answer:")];
    if (hintAt > answerAt) throw this.error("has its hint after its answer");
    if (kind !== "predict" && !/^[a-z][a-z0-9-]*$/.test(name))
      throw this.error(`is named "${name}"; follow "::: ${kind}" with lower-case letters, digits and hyphens`);

    if (kind === "program") this.showPrograms();

    const question = this.body.slice(0, hintAt);
    const isPrediction = kind === "predict";
    return [
      this
        .html(`<section class="exercise ${kind}" id="exercise-${this.number}"${isPrediction ? "" : ` data-${kind}="${name}"`}>
<h3>${this.number}. ${HEADINGS[kind]}</h3><div class="question">`),
      ...(isPrediction ? this.withChoices(question) : question),
      this.html(`</div><div class="aids">${isPrediction ? "" : `<div class="attempt"></div>`}
<details class="hint"><summary>Hint</summary>`),
      ...this.body.slice(hintAt, answerAt),
      this.html(`</details><details class="answer"><summary>${isPrediction ? "Reveal" : "Answer"}</summary>`),
      ...this.body.slice(answerAt),
      this.html(`</details></div></section>`)
    ];
  }

  /** The start and the answer are shown as listings, and the checks not at all. */
  private showPrograms(): void {
    const program = programOf(this.body);
    if (typeof program === "string") throw this.error(program);
    const [start, checks, answer] = this.body.filter(isScript);
    for (const listing of [start, answer]) listing.info += " run=false";
    Object.assign(checks, this.html(""));
  }

  /** Where the paragraph that starts with the label opens. The label is cut off. */
  private find(label: string): number {
    const {body, opening} = this;
    const at = body.findIndex(({content, level}) => level === opening.level + 2 && content.startsWith(label));
    if (at === -1) throw this.error(`needs a paragraph that starts with "${label}"`);
    body[at].content = body[at].content.slice(label.length).trimStart();
    return at - 1;
  }

  /** Turns a list of `[ ]` and `[x]` into radio buttons. A question without one gets a box to write in. */
  private withChoices(question: Token[]): Token[] {
    const isChoice = (token?: Token): boolean => token?.type === "inline" && CHOICE.test(token.content);
    if (!question.some(isChoice)) return [...question, this.html(GUESS)];
    if (!question.some(({content}) => content.startsWith("[x]"))) throw this.error("marks no choice with [x]");
    return question.flatMap((token, index) => {
      if (token.type === "bullet_list_open" && isChoice(question[index + 3])) token.attrSet("class", "choices");
      if (!isChoice(token)) return token;
      const isRight = CHOICE.exec(token.content)![1] === "x";
      token.content = token.content.replace(CHOICE, "");
      const verdict = isRight ? `<b class="right">✓ Right</b>` : `<b class="wrong">✗ Not this</b>`;
      const radio = `<input type="radio" name="exercise-${this.number}">`;
      return [this.html(`<label>${radio}<span>`), token, this.html(` ${verdict}</span></label>`)];
    });
  }

  private html(content: string): Token {
    return Object.assign(new this.state.Token("html_block", "", 0), {content});
  }

  private error(complaint: string): Error {
    return new Error(`The exercise on line ${this.opening.map![0] + 1} ${complaint}.`);
  }
}
