import {afterEach, beforeEach, expect, test, vi} from "vitest";
import {Backlog} from "../../../src/components/models/life/engines/gpu/backlog.js";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Submits batches as fast as a backlog allows, to a device that reports on a timer. Times are in fake milliseconds. */
function flood(device) {
  const backlog = new Backlog();
  const run = {submitted: 0, reported: 0};
  let busyUntil = 0;
  const submit = async () => {
    run.submitted++;
    busyUntil = Math.max(busyUntil, performance.now()) + device.batchTime;
    const reportTime = Math.ceil(busyUntil / device.reportInterval) * device.reportInterval;
    await new Promise((resolve) => setTimeout(resolve, reportTime - performance.now()));
    run.reported++;
  };
  void (async () => {
    while (run.submitted < 1000) await backlog.add(submit());
  })();
  return run;
}

test("a device that reports ten times a second is kept busy, but is never given much more than it can do", async () => {
  const run = flood({batchTime: 10, reportInterval: 100});
  await vi.advanceTimersByTimeAsync(1000);
  const before = run.reported;
  await vi.advanceTimersByTimeAsync(1000);
  expect(run.reported - before).toBe(100);
  expect(run.submitted - run.reported).toBeLessThanOrEqual(20);
});

test("a quick device has at most 32 batches to do, and two once it has become slow", async () => {
  const device = {batchTime: 0.125, reportInterval: 100};
  const run = flood(device);
  await vi.advanceTimersByTimeAsync(1000);
  expect(run.submitted - run.reported).toBe(32);
  Object.assign(device, {batchTime: 50, reportInterval: 1});
  await vi.advanceTimersByTimeAsync(3000);
  expect(run.submitted - run.reported).toBe(2);
});

test("a batch whose report fails is not waited for", async () => {
  const backlog = new Backlog();
  await backlog.add(Promise.reject(new Error("the device is gone")));
  await expect(backlog.add(new Promise(() => {}))).resolves.toBeUndefined();
});
