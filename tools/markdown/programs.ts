// Reads the three fences of a `::: program NAME` block. They run in the sandbox, and never in the page.
import type Token from "markdown-it/lib/token.mjs";
import type {Program} from "../../src/components/notebook/site-code.js";

export const isScript = ({type, info}: Token): boolean => type === "fence" && ["js", "ts"].includes(info.trim());

/** `tokens` are those inside the block. It gives the reason instead if they do not make an exercise. */
export function programOf(tokens: Token[]): Program | string {
  const fences = tokens.filter(isScript);
  if (fences.length !== 3) return `has ${fences.length} js fences; give three: the start, the checks and the answer`;
  const [start, checks, answer] = fences.map(({info, content}) => ({
    mode: info.trim() as "js" | "ts",
    value: content.trimEnd()
  }));
  const functionsIn = (code: string): string[] => code.match(/(?<=^function )[\w$]+/gm) ?? [];
  const name = functionsIn(start.value).at(-1);
  if (!name) return "has no function to complete; write one in its first fence, as `function name(…) {…}`";
  if (!functionsIn(answer.value).includes(name)) return `has no function ${name} in its answer`;
  return {name, start, checks, answer};
}
