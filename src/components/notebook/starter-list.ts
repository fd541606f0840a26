import {toNotebook} from "@observablehq/notebook-kit";
import {checkChoice} from "../models/input.js";
import type {Notebook} from "./document.js";
import {agents} from "./starters/agents.js";
import {betterMeshes} from "./starters/better-meshes.js";
import {blank} from "./starters/blank.js";
import {duals} from "./starters/duals.js";
import {ecs} from "./starters/ecs.js";
import {island} from "./starters/island.js";
import {lifeSpeed} from "./starters/life-speed.js";
import {life} from "./starters/life.js";
import {maps} from "./starters/maps.js";
import {points} from "./starters/points.js";
import {relaxation} from "./starters/relaxation.js";
import {triangles} from "./starters/triangles.js";
import {welcome} from "./starters/welcome.js";
import {wind} from "./starters/wind.js";
import {ChapterParameters} from "./chapter-parameters.js";
import type {Starter} from "./starter.js";

/** These names appear in links, so they must not change. */
export const STARTERS: Record<string, Starter> = {
  blank,
  welcome,
  points,
  triangles,
  duals,
  "better-meshes": betterMeshes,
  relaxation,
  maps,
  wind,
  life,
  "life-speed": lifeSpeed,
  ecs,
  agents,
  island
};

export function starterFor(name: string, values: ReadonlyMap<string, string>): {notebook: Notebook; notices: string[]} {
  const starter = STARTERS[checkChoice("the starter", name, Object.keys(STARTERS))];
  const chapter = new ChapterParameters(values);
  const cells = starter.cells(chapter).map((cell, index) => ({...cell, id: index + 1}));
  return {notebook: toNotebook({title: name === "blank" ? "" : starter.title, cells}), notices: chapter.notices};
}
