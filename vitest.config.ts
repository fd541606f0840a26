import {defineConfig} from "vitest/config";

const inBrowser = {
  globalSetup: "test/browser/setup.ts",
  expect: {poll: {timeout: 30_000, interval: 100}}
};

export default defineConfig({
  test: {
    // A slow machine is no failure, so the limits are generous.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // One browser keeps most of two cores busy, and a second fills the gaps.
    maxWorkers: 2,
    projects: [
      {
        extends: true,
        test: {name: "unit", isolate: false, include: ["test/**/*.test.ts"], exclude: ["test/{browser,release}/**"]}
      },
      {
        extends: true,
        test: {name: "browser", include: ["test/browser/*.test.ts"], sequence: {groupOrder: 1}, ...inBrowser}
      },
      {
        extends: true,
        test: {name: "release", include: ["test/release/*.test.ts"], sequence: {groupOrder: 2}, ...inBrowser}
      }
    ]
  }
});
