// @vitest-environment jsdom
import {expect, onTestFinished, test, vi} from "vitest";
import {palettes, withHighContrast} from "../../src/components/draw/palette.js";
import {mostParticlesButton} from "../../src/components/figures/life/sandbox/controls.js";
import {displayMode, setDisplayMode} from "../../src/components/kit/screen.js";
import {Status} from "../../src/components/kit/status.js";
import {InputError} from "../../src/components/models/input.js";
import {printButton} from "../../src/components/site/print.js";

/** Prints from a slide, and gives the slide's mode. The dialog stays open until the test sends "afterprint". */
async function printSlide() {
  const print = vi.fn();
  vi.stubGlobal("print", print);
  vi.stubGlobal("requestAnimationFrame", setTimeout);
  onTestFinished(() => {
    vi.unstubAllGlobals();
    setDisplayMode({});
  });
  const slide = {magnification: 2, palette: withHighContrast(palettes.dark)};
  setDisplayMode(slide);
  printButton().click();
  await vi.waitUntil(() => print.mock.calls.length > 0, {timeout: 30_000});
  expect(displayMode().magnification).toBeUndefined();
  return slide;
}

test("slides have their magnification and contrast again after a printout", async () => {
  const slide = await printSlide();
  dispatchEvent(new Event("afterprint"));
  expect(displayMode()).toEqual(slide);
});

test("a page is not magnified after a printout during which the slides were left", async () => {
  await printSlide();
  setDisplayMode({});
  dispatchEvent(new Event("afterprint"));
  expect(displayMode()).toEqual({});
});

test("if the run cannot be saved, the button for the most particles says so, and frees itself and the run", async () => {
  const [status, release] = [new Status(), vi.fn()];
  const saveRun = () => Promise.reject(new InputError("this figure has no run to save"));
  const figure = {status, saveRun, hold: () => release, queue: () => ({request() {}}), settled: async () => {}};
  const button = mostParticlesButton(figure as never).querySelector("button")!;
  button.click();
  await vi.waitUntil(() => release.mock.calls.length > 0, {timeout: 30_000});
  expect(button.ariaDisabled).toBeNull();
  expect(status.messages.textContent).toContain("no run to save");
});
