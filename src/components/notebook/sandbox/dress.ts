import type {Order} from "./messages.js";

function textOf(sheet: CSSStyleSheet): string {
  const rules = [...sheet.cssRules].filter((rule) => !(rule instanceof CSSFontFaceRule));
  return rules.map((rule) => (rule instanceof CSSImportRule ? "" : rule.cssText)).join("\n");
}

async function font(file: string): Promise<ArrayBuffer | null> {
  const stylesheet = document.querySelector<HTMLLinkElement>('link[href$="type/index.css"]')!.href;
  const response = await fetch(new URL(`${file}.woff2`, stylesheet)).catch(() => null);
  return response?.ok ? response.arrayBuffer() : null;
}

/** The page's own styles and type, for the sandbox, which can load neither. */
export async function dress(): Promise<Order> {
  const [normal, italic] = await Promise.all([font("serif"), font("serif-italic")]);
  // A sheet that a browser's extension adds cannot be read.
  const sheets = [...document.styleSheets].filter(({href}) => !href || href.startsWith(location.origin));
  return {kind: "dress", css: sheets.map(textOf).join("\n"), fonts: {normal, italic}};
}
