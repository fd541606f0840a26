// Integration runs. The page shows these, and the project's tests run them.
import type {Harness} from "./harness.js";

const FETCH = `root { sequence {
  retry { condition [SeesMount] }
  action [GoToMount]
  action [Mount]
  condition [IsMounted]
} }`;

/** For each entity, the actual outcome and the expected one. */
export type Verdicts = Record<string, [got: string, expected: string]>;

/** Two riders reach one mount in the same frame. The one that asked first gets it. */
export function twoRiders(test: Harness): Verdicts {
  test.add("mount", {kind: "mount", near: [60, 50]});
  test.add("first", {kind: "rider", near: [42, 50]}, FETCH);
  test.add("second", {kind: "rider", near: [42, 50]}, FETCH);
  return {
    first: [test.waitForTree("first"), "succeeded"],
    second: [test.waitForTree("second"), "failed"]
  };
}

/** The mount is destroyed while a rider walks to it. A new entity takes its slot, but not its handle. */
export function lostMount(test: Harness): Verdicts {
  test.add("mount", {kind: "mount", near: [60, 50]});
  test.add("rider", {kind: "rider", near: [42, 50]}, FETCH);
  test.run(30);
  test.destroy("mount");
  test.add("enemy", {kind: "enemy", near: [60, 50]});
  return {rider: [test.waitForTree("rider"), "failed"]};
}
