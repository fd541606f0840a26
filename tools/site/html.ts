import {type Palette, palettes} from "../../src/components/draw/palette.js";

/** Makes any text safe in an element or an attribute, and on a page, where `${` would start a cell. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"$`]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** The way from a page, such as /week-1/intro, up to the site's root. */
export function rootFrom(path: string): string {
  return "../".repeat(path.split("/").length - 2) || "./";
}

/** The book's colours as CSS variables, for light and dark. */
export function paletteStyles(): string {
  const variables = (palette: Palette): string =>
    `:root{${Object.entries(palette)
      .map(([name, color]) => `--${name}:${color}`)
      .join(";")}}`;
  return `${variables(palettes.light)}@media (prefers-color-scheme:dark){${variables(palettes.dark)}}`;
}
