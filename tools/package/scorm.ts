// Packs pages of a built site as a SCORM 1.2 package. Each page is one SCO, which is what a platform keeps a score for.
// site/exercises/scorm.ts is the part that talks to the platform.
import {createHash} from "node:crypto";
import {existsSync, readFileSync} from "node:fs";
import {dirname, join, posix} from "node:path";
import {zipSync} from "fflate";
import {GLOSSARY, type Page} from "../site/contents.js";
import {ADDRESS, LINK, pageAt} from "../site/dead-links.js";
import {filesIn} from "../site/files.js";
import {escapeHtml} from "../site/html.js";

/** The schema allows a title no more letters than this. */
const LONGEST_TITLE = 200;
/** The definitions of its terms go with a package, and so do the licences of what it carries. */
const APPENDICES = [`${GLOSSARY}.html`, "notices.html"];

export function checkPackageName(file: string): void {
  if (!/\.zip$/i.test(file)) throw new Error(`"${file}" does not end in .zip, which a learning platform asks for.`);
  if (existsSync(file)) throw new Error(`"${file}" already exists. Delete it, or choose another name.`);
  if (!existsSync(dirname(file))) throw new Error(`There is no folder "${dirname(file)}" to write to.`);
}

export function scormPackage(site: string, title: string, pages: Page[]): Uint8Array {
  const files = new Map<string, Buffer>();
  for (const path of [...pages.map(({path}) => `${path}.html`), ...APPENDICES])
    files.set(path, Buffer.from(standingAlone(readFileSync(join(site, path), "utf8"), path)));
  // A built file has a hash in its name, so the files that another needs are those whose names it holds.
  const others = new Set(filesIn(site).filter((path) => path.startsWith("_") || !path.endsWith(".html")));
  for (const bytes of files.values()) {
    for (const path of others) {
      const name = posix.basename(path);
      if (!bytes.includes(name) && !bytes.includes(encodeURI(name))) continue;
      others.delete(path);
      files.set(path, readFileSync(join(site, path)));
    }
  }
  const manifest = Buffer.from(manifestOf(title, pages, [...files.keys()]));
  return zipSync({"imsmanifest.xml": manifest, ...Object.fromEntries(files)});
}

/** Only the platform may move from one SCO to another, so a page loses its sidebar and its links to other pages. */
function standingAlone(html: string, path: string): string {
  const withoutNavigation = html
    .replace(/<input id="observablehq-sidebar-toggle"[^]*?(?=<div id="observablehq-center">)/, "")
    .replace(/(?<=<footer id="observablehq-footer">\s*)<nav>.*?<\/nav>/, "")
    .replace(/ data-notebook="[^"]*"/, "")
    .replace(/<meta name="service-worker"[^>]*>/, APPENDICES.includes(path) ? "" : '<meta name="scorm" content="1.2">');
  return withoutNavigation.replace(LINK, (link, attributes: string, words: string) => {
    const address = ADDRESS.exec(attributes)?.[2] ?? "";
    const target = pageAt(address, `/${path}`);
    if (target !== null && !APPENDICES.includes(`${target.slice(1)}.html`)) return words;
    return address.startsWith("#") || /\starget=/.test(link) ? link : `<a target="_blank" ${attributes}>${words}</a>`;
  });
}

function manifestOf(title: string, pages: Page[], files: string[]): string {
  // A platform knows a page in an updated package by its identifier, which must be a name that XML allows.
  const idOf = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 12);
  const titled = (text: string): string => `<title>${escapeHtml([...text].slice(0, LONGEST_TITLE).join(""))}</title>`;
  const href = (path: string): string => `href="${path.split("/").map(encodeURIComponent).join("/")}"`;
  const items = pages.map(
    ({path, name}) => `<item identifier="item-${idOf(path)}" identifierref="page-${idOf(path)}">${titled(name)}</item>`
  );
  const resources = pages.map(
    ({
      path
    }) => `<resource identifier="page-${idOf(path)}" type="webcontent" adlcp:scormtype="sco" ${href(`${path}.html`)}>
      <file ${href(`${path}.html`)}/>
      <dependency identifierref="shared"/>
    </resource>`
  );
  const shared = files.filter((file) => !pages.some(({path}) => file === `${path}.html`));
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="cellwork-${idOf(title)}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      ${titled(title)}
      ${items.join("\n      ")}
    </organization>
  </organizations>
  <resources>
    ${resources.join("\n    ")}
    <resource identifier="shared" type="webcontent" adlcp:scormtype="asset">
      ${shared.map((file) => `<file ${href(file)}/>`).join("\n      ")}
    </resource>
  </resources>
</manifest>
`;
}
