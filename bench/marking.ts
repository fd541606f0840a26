// How long the built site takes to mark a class of eighty, beside opening their links one by one as a teacher would.
import {readFileSync} from "node:fs";
import {type Page, chromium} from "playwright-core";
import {packHandIn} from "../src/components/formats/hand-in/codec.js";
import {type Answer, HAND_IN_ANCHOR, HAND_IN_KEY} from "../src/components/formats/hand-in/work.js";
import {formatFragment, parseFragment} from "../src/components/formats/link.js";
import {ensureChrome} from "../tools/chrome.js";
import {pageOf} from "../tools/site/cells.js";
import {hostSite} from "../tools/static-host.js";
import {table, times} from "./report.js";

const CLASS_SIZE = 80;
/** Only this many links are opened one by one, and the time is scaled up to the class. */
const SAMPLE_SIZE = 4;

const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(0)} s`;

/** Every student does every challenge and program, and no two answers are alike, so no verdict is reused. */
function answersOf(chapter: string, student: number): Record<string, Answer> {
  const source = readFileSync(`src/${chapter}.md`, "utf8");
  const challenges = (source.match(/(?<=\[Show me\]\()#[^)]*challenge=[^)]*/g) ?? []).map((hash) => {
    const {anchor: figure, values: linked} = parseFragment(hash);
    const values = Object.fromEntries([...linked!].map(([key, text]) => [key.slice(figure.length + 1), text]));
    values.moved = values.moved.replace(/\d+$/, (y) => String(Number(y) + student / 100));
    return [`challenge-${values.challenge}`, {figure, values}];
  });
  const programs = Object.entries(pageOf(`${chapter}.md`, source).programs).map(([name, {answer}]) => [
    `program-${name}`,
    {code: `${answer!.value}\nconst student = ${student};`}
  ]);
  return Object.fromEntries([...challenges, ...programs]);
}

async function linkOf(site: string, chapter: string, student: number): Promise<string> {
  const packed = await packHandIn({page: chapter, name: "Example", answers: answersOf(chapter, student)});
  return `${site}${chapter}.html${formatFragment(HAND_IN_ANCHOR, new Map([[HAND_IN_KEY, packed]]))}`;
}

async function timeOf(action: () => Promise<void>): Promise<number> {
  const began = performance.now();
  await action();
  return performance.now() - began;
}

/** Opens each exercise and waits for its verdict. It takes no time to read anything. */
async function openByHand(page: Page, link: string): Promise<void> {
  await page.goto("about:blank");
  await page.goto(link);
  await page.getByText("The work of").waitFor();
  for (const exercise of await page.locator(".exercise:not(.predict)").all()) {
    await exercise.getByRole("button", {name: "Open the work"}).click();
    const figure = await exercise.getAttribute("data-figure");
    if (!figure) await exercise.getByRole("button", {name: "Run the checks"}).click();
    await (figure ? page.locator(`#${figure}`) : exercise).locator("[data-verdict$=solved]").waitFor();
  }
}

export async function run(): Promise<void> {
  const site = await hostSite();
  const browser = await chromium.launch({executablePath: ensureChrome(), args: ["--disable-background-networking"]});
  const headings = ["Chapter", "Checks", "Right", "Marked in", "One by one", "Ratio"];
  const row = table(`${CLASS_SIZE} hand-ins, in Chromium ${browser.version()}`, headings);
  try {
    for (const chapter of ["duals", "triangles", "relaxation"]) {
      const page = await browser.newPage({viewport: {width: 1280, height: 900}});
      const links = await Promise.all(
        Array.from({length: CLASS_SIZE}, (_, student) => linkOf(site.address, chapter, student))
      );
      await page.goto(`${site.address}mark.html`);
      await page.locator("textarea").fill(links.map((link, student) => `Example ${student} ${link}`).join("\n"));
      const marked = await timeOf(async () => {
        await page.getByRole("button", {name: "Mark them"}).click();
        await page.getByText(`${CLASS_SIZE} of ${CLASS_SIZE} marked`).waitFor({timeout: 0});
      });
      const right = await page.locator(".marks button[data-verdict=right]").count();
      const sample = await timeOf(async () => {
        for (const link of links.slice(0, SAMPLE_SIZE)) await openByHand(page, link);
      });
      const byHand = (sample * CLASS_SIZE) / SAMPLE_SIZE;
      const checks = CLASS_SIZE * Object.keys(answersOf(chapter, 0)).length;
      row(chapter, String(checks), String(right), seconds(marked), seconds(byHand), times(byHand / marked));
      await page.close();
    }
  } finally {
    await browser.close();
    site.close();
  }
}
