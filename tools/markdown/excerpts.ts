// Quotes the code that really runs. An `excerpt` fence holds a file under src/components and a function's name.
import {readFileSync} from "node:fs";
import type MarkdownIt from "markdown-it";
import ts from "typescript";
import {quotedFile} from "../first-release/resolve.js";
import {parse} from "../site/syntax.js";

export function excerpts(markdown: MarkdownIt): void {
  const {rules} = markdown.renderer;
  const {fence} = rules;
  rules.fence = (tokens, index, ...rest) => {
    const token = tokens[index];
    if (token.info.trim() === "excerpt") {
      const [file, name] = token.content.trim().split(/\s+/);
      token.content = sourceOf(quotedFile(file, name), name);
      token.info = "ts run=false";
    }
    // A listing scrolls sideways, which a keyboard can do only if it takes focus.
    return fence!(tokens, index, ...rest).replace("<pre", '<pre tabindex="0"');
  };
}

export function sourceOf(path: string, name: string): string {
  const text = readFileSync(path, "utf8").replaceAll("\r\n", "\n");
  const found = (path.endsWith(".wgsl") ? findInShader : findInScript)(text, name);
  if (!found) throw new Error(`${path} has no function named ${name} to quote`);
  return `${found}\n`;
}

function findInScript(text: string, name: string): string | undefined {
  const file = parse(text, "excerpt.ts");
  const found = file.statements.find((node) => ts.isFunctionDeclaration(node) && node.name?.text === name);
  return found && text.slice(found.getStart(file, true), found.end).replace(/^export /m, "");
}

/** With the comments and attributes above it, and as far as the first brace in the margin. */
function findInShader(text: string, name: string): string | undefined {
  return new RegExp(`^(?:(?://|@).*\\n)*fn ${name}\\([^]*?^}`, "m").exec(text)?.[0];
}
