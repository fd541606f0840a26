import {test} from "vitest";
import {CHALLENGES, expectSolvable} from "../browser/challenges.js";

test.each(CHALLENGES)("$page: $name is unsolved at first, and its answer can be handed in", expectSolvable);
