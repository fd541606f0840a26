// Framework's configuration, for the book and for every course. The title and the pages are in contents.json.
import type MarkdownIt from "markdown-it";
import {editorLinks} from "../editor/files.js";
import {extendMarkdown} from "../markdown/index.js";
import {SERVICE_WORKER} from "../offline/build.js";
import {titleAndCards} from "./cards.js";
import {hasPage, readContents, sidebarOf} from "./contents.js";
import {withoutDeadLinks} from "./dead-links.js";
import {SERIF_FACES, fonts} from "./fonts.js";
import {paletteStyles, rootFrom} from "./html.js";
import {bundledImports, pageBundle} from "./page-imports.js";

/**
 * An embed must not show the rest of its chapter while the bundle is on its way. It also drops a plain anchor, because
 * the browser would scroll the host page to it.
 */
const START_EMBED = `if(new URLSearchParams(location.search).has("embed")){document.documentElement.classList.add("embedded");location.hash.includes("?")||history.replaceState(null,"",location.search)}`;
/** Framework's sidebar reads sessionStorage, which throws where storage is blocked. This one keeps nothing instead. */
const FALLBACK_STORAGE = `try{sessionStorage}catch{Object.defineProperty(window,"sessionStorage",{value:{getItem:()=>null,setItem(){},removeItem(){}}})}`;

export function siteConfig({root, previewing}: {root: string; previewing: boolean}): object {
  const contents = readContents();
  return {
    title: contents.title,
    root,
    pages: sidebarOf(contents.pages),
    head: ({path}: {path: string}) => `${head(path, previewing)}\n${editorLinks(root, path.slice(1))}`,
    footer: `Cellwork is free to use, change and republish under the MIT licence. <a href="/notices">Notices</a>`,
    style: "styles/index.css",
    globalStylesheets: [],
    dynamicPaths: ["index.css", "maths.css", ...Object.keys(fonts)].map((file) => `/assets/type/${file}`),
    markdownIt: (markdown: MarkdownIt): MarkdownIt =>
      extendMarkdown(markdown).use(titleAndCards, contents).use(withoutDeadLinks, hasPage).use(bundledImports),
    search: true,
    toc: false,
    typographer: true,
    // Plain hosts serve duals.html, not duals.
    preserveExtension: true
  };
}

function head(path: string, previewing: boolean): string {
  const root = rootFrom(path);
  // rel="external" keeps Framework from renaming the stylesheet, which has to stay beside its fonts.
  // The preview serves such files only under _file/.
  const type = `${root}${previewing ? "_file/" : ""}assets/type`;
  return `<link rel="icon" href="/assets/icon.svg" type="image/svg+xml">
${SERIF_FACES.map(({file}) => `<link rel="preload external" href="${type}/${file}" as="font" crossorigin>`).join("\n")}
<link rel="stylesheet external" href="${type}/index.css">
<link rel="stylesheet external" href="${type}/maths.css" id="maths-fonts" media="print">
${previewing ? "" : `<meta name="service-worker" content="${root}${SERVICE_WORKER}">`}
<style>${paletteStyles()}</style>
<script>${START_EMBED};${FALLBACK_STORAGE}</script>
<script type="module" src="${pageBundle(path.slice(1))}"></script>`;
}
