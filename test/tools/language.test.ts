import {readFileSync} from "node:fs";
import ts from "typescript";
import {expect, test} from "vitest";
import {english} from "../../src/components/draw/language/english.js";
import {translator} from "../../src/components/draw/language/words.js";
import {bundle} from "../../tools/bundle.js";
import {filesIn} from "../../tools/site/files.js";
import {checkWords, languagePlugin} from "../../tools/site/language.js";
import {nodesIn, parse} from "../../tools/site/syntax.js";

const sourcesIn = (...folders) =>
  folders.flatMap((folder) =>
    filesIn(folder)
      .filter((path) => /(?<!english)\.(ts|md)$/.test(path))
      .map((path) => `${folder}/${path}`)
  );

test("a word takes its values and its plural by the language, and one that is missing is English", () => {
  const say = translator("pl", {cells: {one: "komórka", few: "{count} komórki", other: "{count} komórek"}});
  expect([1, 3, 12_000].map((count) => say("cells", {count}))).toEqual(["komórka", "3 komórki", "12\u00a0000 komórek"]);
  expect(say("results", {count: 3})).toBe("3 results");
  expect(say("workOf", {name: "$& {name}"})).toBe("The work of $& {name}");
});

test.each([
  [{play: 5}, /"play" is 5; it must be some text/],
  [{stepNumber: "Étape {étape} {stop}"}, /has \{stop\}, which stands for nothing; it can have \{step\}/],
  [{stepNumber: "Étape"}, /leaves out \{step\}/],
  [{cells: {one: "a"}}, /needs the form "other"/]
])("the words %j are refused", (words, message) => expect(() => checkWords(words)).toThrow(message));

test("a word that Cellwork lacks is only warned of, and one that is blank or unchanged is left out", () => {
  const warnings = [];
  expect(checkWords({...english, plya: "a", pause: "", play: "Lire"}, (text) => warnings.push(text))).toEqual({
    play: "Lire"
  });
  expect(warnings).toEqual([expect.stringContaining('"plya"')]);
});

test("every word is used", () => {
  const source = sourcesIn("src", "tools")
    .map((file) => readFileSync(file, "utf8"))
    .join("");
  const named = new Set(
    Array.from(source.matchAll(/"(\w+)(?=")|words\.(\w+)/g), ([, quoted, member]) => quoted ?? member)
  );
  const isUsed = (word) => named.has(word) || /^(link|code)(Copied|Box|ToCopy)$|Verdict$/.test(word);
  expect(Object.keys(english).filter((word) => !isUsed(word))).toEqual([]);
});

test("the kit and the shell write no label or sentence of their own", () => {
  const isBrowsers = (text) => /^(Escape|Enter|Tab|Key|Page(Up|Down)|Control\+.*|Files|InputError)$/.test(text);
  const isEnglish = (node) =>
    ts.findAncestor(node, ts.isTaggedTemplateExpression) && !ts.isStringLiteral(node)
      ? />\s*[A-Za-z]{2}|(aria-label|title|placeholder)="\w/.test(node.text)
      : /^[A-Z][a-z]/.test(node.text) && !ts.isTemplateTail(node) && !isBrowsers(node.text);
  const found = sourcesIn("src/components/kit", "src/components/site", "src/components/notebook/in-place").flatMap(
    (file) =>
      [...nodesIn(parse(readFileSync(file, "utf8"), file))]
        .filter((node) => ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node))
        .filter(isEnglish)
        .map(({text}) => `${file}: ${text}`)
  );
  expect(found).toEqual([]);
});

test.each([
  ["de", "1.234.567 25,6\u00a0% 3,14 0,0123", ["0.5", "0.5", "1500", "1234.5", "0.125", "1,2,3"]],
  ["fr", "1\u202f234\u202f567 25,6\u00a0% 3,14 0,0123", ["0.5", "0.5", "1.500", "1.234,5", "0.125", "1,2,3"]],
  ["qaa", "1,234,567 25.6% 3.14 0.0123", ["0,5", "0.5", "1.500", "1.234,5", "0.125", "1,2,3"]]
])("numbers are written and typed as in %s", async (language, written, typed) => {
  const contents = 'export * from "./draw/numbers.js"; export {typedNumber} from "./kit/number-input.js";';
  const plugins = [languagePlugin({language, translations: {}})];
  const [{text}] = await bundle({
    stdin: {contents, resolveDir: "src/components"},
    format: "iife",
    globalName: "made",
    plugins
  });
  const {formatCount, percent, formatFixed, rounded, typedNumber} = Function(`${text}; return made`)();
  expect([formatCount(1234567), percent(0.256), formatFixed(Math.PI, 2), rounded(0.01234)].join(" ")).toBe(written);
  expect(["0,5", "0.5", "1.500", "1.234,5", "0.125", "1,2,3"].map((value) => typedNumber({value}))).toEqual(typed);
});
