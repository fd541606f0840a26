// Measures every figure of the built site, for tools/markdown/figure-room.ts. Usage: npm run rooms
import {writeFileSync} from "node:fs";
import {type Browser, chromium} from "playwright-core";
import {ensureChrome} from "./chrome.js";
import {type Layout, ROOMS, type Room} from "./markdown/figure-room.js";
import {readContents} from "./site/contents.js";
import {hostSite} from "./static-host.js";

const WIDE = {viewport: {width: 1280, height: 900}};
const PHONE = {viewport: {width: 375, height: 700}, isMobile: true, hasTouch: true};

type Measures = {id: string; panes: number; layout: Layout};

async function measure(browser: Browser, address: string, screen: object): Promise<Measures[]> {
  const page = await browser.newPage({...screen, reducedMotion: "reduce"});
  await page.goto(address);
  await page.waitForFunction(() => !document.querySelector("figure[id]:not([data-filled])"), null, {timeout: 120_000});
  const measures = await page.locator("figure[id]").evaluateAll((figures: HTMLElement[]) =>
    figures.map((figure) => {
      const [stage, surface] = [".stage", ".pane:not([hidden]) .surface"].map((part) =>
        figure.querySelector<HTMLElement>(part)!
      );
      const {width, height} = surface.getBoundingClientRect();
      return {
        id: figure.id,
        panes: figure.querySelectorAll(".pane").length,
        layout: [
          Number((width / height).toFixed(3)),
          Math.round(stage.offsetHeight - height),
          figure.offsetHeight - stage.offsetHeight
        ] as Layout
      };
    })
  );
  await page.close();
  return measures;
}

const [site, browser] = await Promise.all([hostSite(), chromium.launch({executablePath: ensureChrome()})]);
const lines: string[] = [];
for (const path of ["index", ...readContents().pages.map(({path}) => path)]) {
  const [wide, phone] = await Promise.all(
    [WIDE, PHONE].map((screen) => measure(browser, `${site.address}${path}.html`, screen))
  );
  wide.forEach(({id, panes, layout}, index) => {
    const room: Room = [panes, ...layout, ...phone[index].layout];
    lines.push(`  "${path}#${id}": [${room.join(", ")}]`);
  });
}
writeFileSync(`src/${ROOMS}`, `{\n${lines.join(",\n")}\n}\n`);
await browser.close();
site.close();
