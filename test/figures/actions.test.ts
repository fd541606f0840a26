// @vitest-environment jsdom
import {expect, test, vi} from "vitest";
import {mostParticlesButton} from "../../src/components/figures/life/sandbox/controls.js";
import {Status} from "../../src/components/kit/status.js";
import {InputError} from "../../src/components/models/input.js";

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
