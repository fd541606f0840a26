// A starter is a short notebook that the book supplies. starters/NAME.ts is the one for the chapter src/NAME.md.
import type {ChapterParameters} from "./chapter-parameters.js";

interface StarterCell {
  mode: "js" | "md";
  value: string;
}

export interface Starter {
  title: string;
  cells(chapter: ChapterParameters): StarterCell[];
}

/** Values go in as JSON, so none can become code. The text loses the indent of its first line. */
function cellOf(mode: StarterCell["mode"]): (strings: TemplateStringsArray, ...values: unknown[]) => StarterCell {
  return (strings, ...values) => {
    const text = String.raw(
      {raw: strings},
      ...values.map((value) => JSON.stringify(value).replace(/,(?=[-\d"[])/g, ", "))
    );
    const [, indent] = /^\n?( *)/.exec(text)!;
    return {mode, value: text.replaceAll(`\n${indent}`, "\n").trim()};
  };
}

export const code = cellOf("js");
export const prose = cellOf("md");
