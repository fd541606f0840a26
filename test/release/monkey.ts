// A seeded random walk over every control of every figure, which is then undone. It waits for the work that each change
// starts, so it covers the same on any machine. Set MONKEY_SEED for another walk, and MONKEY_LARGEST to let it enter
// larger counts.
import {expect} from "vitest";
import {WRITE_DELAY} from "../../src/components/site/link.js";

const OPTIONS = {
  writeDelay: WRITE_DELAY,
  seed: Number(process.env.MONKEY_SEED ?? 1),
  largest: Number(process.env.MONKEY_LARGEST ?? 2000)
};

/** Here each unit of a count is a whole run, so the walk enters less. */
const SMALLER = {"life.html#search": {largest: 20}};

/** Runs in the page. Gives what went wrong, each with the figure's link at that moment. */
async function monkey(figure, {seed, largest, writeDelay}) {
  let state = [...figure.id].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 65_521, seed) + 1;
  const random = () => (state = (48_271 * state) % 2_147_483_647) / 2_147_483_647;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const press = (element, key) => element.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
  const enter = (element, value) => {
    element.value = value;
    for (const type of ["input", "change"]) element.dispatchEvent(new Event(type, {bubbles: true}));
  };
  /** The highest value that the walk enters. A slider on a logarithmic scale counts its stops, unlike its box. */
  const highest = (input) => {
    const box = input.closest(".range")?.querySelector("input[type=number]");
    if (!box || box.max <= largest) return input.max;
    const top = Math.max(largest, box.min);
    return input.max === box.max
      ? top
      : Math.floor((input.max * Math.log(top / box.min)) / Math.log(box.max / box.min));
  };
  const between = (min, max) => pick([min, max, Number(min) + random() * (max - min)]);
  const ACTS = {
    "input[type=range]": (slider) => enter(slider, between(slider.min, highest(slider))),
    "input[type=number]": (box) => enter(box, pick([box.min, highest(box), box.min, highest(box), "", -1, 0, 1e99])),
    "input[type=color]": (well) => enter(well, "#123456"),
    select: (menu) => enter(menu, pick([...menu.options].filter(({value}) => !(value > largest))).value),
    textarea: (box) => enter(box, box.value.slice(0, random() * box.value.length)),
    "[role=slider]": (dial) => press(dial, pick(["PageUp", "ArrowLeft"])),
    ".surface": (pane) => {
      pane.focus({preventScroll: true});
      for (let count = 0; count < 6; count++)
        press(pane, pick([" ", " ", "ArrowLeft", "ArrowUp", "ArrowRight", "+", "-"]));
    },
    // The others open the system's own dialogs, use its clipboard, or time the machine.
    "input[type=checkbox], button:not(.enlarge, .capacity *, .observablehq-pre-copy, .file-row *, .menu *, .undo *, .verdict *)":
      (control) => control.click()
  };

  const faults = new Set();
  async function look() {
    // One cell's result starts the next cell's work in the following frame, so one idle frame proves nothing.
    for (let idleFrames = 0; idleFrames < 3;) {
      await new Promise(requestAnimationFrame);
      idleFrames = figure.ariaBusy === "true" || figure.dataset.state === "loading" ? 0 : idleFrames + 1;
    }
    const labels = [...figure.querySelectorAll("[aria-label]")].map(({ariaLabel}) => ariaLabel);
    const broken = /.{0,40}(\b(NaN|undefined|Infinity)\b|\[object |∞).{0,40}/.exec(
      [figure.innerText, ...labels].join("\n")
    );
    const errors = [...figure.querySelectorAll(".message[role=alert] p, .observablehq--error")].map(
      ({textContent}) => textContent
    );
    for (const text of [...(broken ? [broken[0]] : []), ...errors]) faults.add(`${figure.id}: ${text}`);
  }

  /** The figure's part of the address, once any write that is pending has been made. */
  async function stored() {
    await new Promise((done) => setTimeout(done, writeDelay));
    return (location.hash.match(RegExp(`(?<=&)${figure.id}\\.[^&]*`, "g")) ?? []).sort().join("&");
  }

  figure.scrollIntoView();
  for (const box of figure.querySelectorAll(".range input[type=number]")) {
    if (box.valueAsNumber > highest(box)) enter(box, highest(box));
  }
  await look();
  const acts = Object.entries(ACTS).flatMap(([selector, act]) =>
    [...figure.querySelectorAll(selector)].map((control) => [random(), control, act])
  );
  const done = [];
  for (const [, control, act] of acts.sort(([a], [b]) => a - b)) {
    if (!control.checkVisibility()) continue;
    // A pointer's press ends the last step of Undo, so each action gets a step of its own.
    document.dispatchEvent(new Event("pointerdown"));
    act(control);
    done.push(control);
    await look();
  }
  const link = await stored();

  const [undo, pause] = ["Undo", "Pause"].map((name) => figure.querySelector(`button[aria-label=${name}]`));
  pause?.click();
  // The steps are undone in one go, so that the figure works out only the state that they end in.
  while (undo.ariaDisabled === "false") undo.click();
  // Playing is no edit, so a run may have moved on.
  const left = (await stored()).replace(/[\w-]+\.(step|history)=[^&]*&?/g, "");
  if (left) faults.add(`${figure.id}: Undo left ${left} of`);
  await look();
  return {done: done.length, faults: [...faults].map((fault) => `${fault} ${link}`)};
}

export async function faultsUnderHardUse(page) {
  const found = [];
  for (const figure of await page.locator("main figure[id]").all()) {
    const id = await figure.getAttribute("id");
    const smaller = SMALLER[`${new URL(page.url()).pathname.split("/").at(-1)}#${id}`];
    const {done, faults} = await figure.evaluate(monkey, {...OPTIONS, ...smaller});
    expect(done).toBeGreaterThan(3);
    found.push(...faults);
    // An empty link pauses any run that the walk has started.
    await page.evaluate((id) => (location.hash = `${id}?v=1`), id);
  }
  return found;
}
