// Fonts and the maths stylesheet, which the site serves itself. Framework's bundler cannot follow a font's url().
import {readFileSync, readdirSync} from "node:fs";

const SERIF = "node_modules/@fontsource/source-serif-4";
const KATEX = "node_modules/katex/dist";
/** The families that the book's formulas can use. Other alphabets fall back to the serif. */
const KATEX_FONTS = /^KaTeX_(Main-(Regular|Bold|Italic)|Math-Italic|AMS-Regular|Size\d-Regular)\.woff2$/;

/** Three fixed faces weigh little more than half of two variable ones. */
export const SERIF_FACES = [
  {file: "serif.woff2", source: "400-normal", rules: "font-weight:400"},
  {file: "serif-bold.woff2", source: "600-normal", rules: "font-weight:600 700"},
  {file: "serif-italic.woff2", source: "400-italic", rules: "font-weight:400;font-style:italic"}
];

/** Each font's name in the site's assets folder, and where it comes from. */
export const fonts: Record<string, string> = {
  ...Object.fromEntries(
    SERIF_FACES.map(({file, source}) => [file, `${SERIF}/files/source-serif-4-latin-${source}.woff2`])
  ),
  ...Object.fromEntries(
    readdirSync(`${KATEX}/fonts`)
      .filter((name) => KATEX_FONTS.test(name))
      .map((name) => [name, `${KATEX}/fonts/${name}`])
  )
};

/** Until the serif arrives: a font that every system has, scaled so that lines break in much the same places. */
const STAND_IN = `@font-face{font-family:"Stand-in";src:local("Times New Roman"),local("Liberation Serif");size-adjust:116.8%}`;

const FONT_FACE = /@font-face\{.*?\}/g;

/** Maths' fonts have a sheet of their own, which a page turns on once its first figure is drawn. */
export function typeStylesheets(): Record<string, string> {
  const serif = SERIF_FACES.map(
    ({file, rules}) => `@font-face{font-family:"Source Serif 4";${rules};font-display:swap;src:url(${file})}`
  );
  const maths = readFileSync(`${KATEX}/katex.min.css`, "utf8");
  const mathsFonts = maths.match(FONT_FACE)!.flatMap((rule) => {
    const file = /fonts\/([\w-]+\.woff2)/.exec(rule)![1];
    return file in fonts ? rule.replace(/src:[^;}]*/, `src:url(${file})`).replace("display:block", "display:swap") : [];
  });
  return {"index.css": serif.join("") + STAND_IN + maths.replace(FONT_FACE, ""), "maths.css": mathsFonts.join("")};
}
