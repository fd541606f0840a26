// Runs a programming exercise: the student's function beside the book's, and the checks. docs/exercises.md describes it.
import {toCell} from "@observablehq/notebook-kit";
import {NotebookRuntime} from "@observablehq/notebook-kit/runtime";
import {parse} from "devalue";
import {say} from "../../draw/language/say.js";
import {type Picture, type Pictures, checkPictures} from "../../draw/picture.js";
import {messageOf} from "../../kit/errors.js";
import type {Figure} from "../../kit/figure.js";
import type {Bounds} from "../../models/plane.js";
import type {Program, SourceCell} from "../site-code.js";
import {type Checks, type Solution, judge} from "./judge.js";
import type {LayoutContext} from "./layout.js";
import {stdlib} from "./builtins.js";
import {FIRST_UNSEEN_ID} from "./quotes.js";
import {RunningCell} from "./running-cell.js";

export interface Exercise extends Checks {
  picture(solution: Solution): Pictures;
  /** More cases, which only marking tries. They are declared in the answer, so an assignment withholds them with it. */
  hiddenCases?: unknown[][];
}

export async function loadExercise(
  {name, checks, answer, results}: Program,
  context: LayoutContext
): Promise<Exercise> {
  const {[name]: book, hiddenCases} = answer ? await namesFrom(answer, context) : ({} as Record<string, unknown>);
  const declared = await namesFrom(checks, context);
  const exercise = {book, hiddenCases, ...declared, results: results && parse(results)} as Exercise;
  if (Array.isArray(exercise.cases) && typeof exercise.picture === "function") return exercise;
  throw new Error("its checks must declare a list, cases, and a function, picture");
}

export async function judgeProgram(program: Program, figure: Figure, context: LayoutContext): Promise<void> {
  const {name} = program;
  const {runtime, send, timer} = context;
  const refuse = (fault: string): void => send({kind: "verdict", passed: 0, total: 0, faults: [fault]});
  let exercise: Exercise;
  try {
    exercise = await loadExercise(program, context);
  } catch (error) {
    return refuse(say("brokenExercise", {cause: messageOf(error)}));
  }

  function show(yours: Solution): void {
    if (!context.cells.get(1)?.outputs.includes(name) || typeof yours !== "function")
      return refuse(say("noFunction", {name}));
    const {isEndless, ...verdict} = judge(name, yours, exercise, () => timer.progress());
    send({kind: "verdict", ...verdict});
    if (isEndless) return;
    figure.status.guard("picture", () => {
      const books = exercise.book ? checkPictures([exercise.picture(exercise.book)]).slice(0, 1) : [];
      const own = {...pictureOf(yours, exercise, books[0]?.bounds), title: say("yours")};
      // A phone shows only the last pane at first.
      figure.draw(...books.map((book) => ({...book, title: say("theBooks")})), own);
    });
  }
  runtime.main
    .variable({fulfilled: show, rejected: () => refuse(say("needsFunction", {name}))})
    .define([name], (yours: unknown) => yours);
}

/** An unfinished function often gives something that cannot be drawn. The checks say why, so the pane stays blank. */
function pictureOf(yours: Solution, {picture}: Exercise, bounds: Bounds = [0, 0, 2, 1]): Picture {
  const [x0, y0, x1, y1] = bounds;
  const summary = say("noPictureYet");
  const blank: Picture = {title: "", summary, bounds, paint: (pen) => pen.text((x0 + x1) / 2, (y0 + y1) / 2, summary)};
  try {
    const [made] = checkPictures([picture(yours)]);
    return {
      ...made,
      paint(pen, hover) {
        try {
          made.paint(pen, hover);
        } catch {
          blank.paint(pen, hover);
        }
      }
    };
  } catch {
    return blank;
  }
}

/** Runs a cell in a runtime of its own, so that none of the student's names can hide one that it uses. */
function namesFrom(source: SourceCell, context: LayoutContext): Promise<Record<string, unknown>> {
  const runtime = new NotebookRuntime({...context.library, FileAttachment: () => stdlib.FileAttachment});
  return new Promise((resolve, reject) => {
    const read = async (): Promise<Record<string, unknown>> =>
      Object.fromEntries(await Promise.all(cell.outputs.map(async (name) => [name, await runtime.main.value(name)])));
    const cell: RunningCell = new RunningCell(
      {
        root: document.createElement("div"),
        showError: (text) => text && reject(new Error(text)),
        showState: (state) => state === "done" && resolve(read())
      },
      {...context, runtime}
    );
    cell.run(toCell({...source, id: FIRST_UNSEEN_ID}));
  });
}
