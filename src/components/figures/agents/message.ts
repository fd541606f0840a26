// One request to mount, followed stage by stage. Each line of the log is a difference that was found in the store.
import type {Color} from "../../draw/palette.js";
import type {Picture} from "../../draw/picture.js";
import {counted} from "../../draw/numbers.js";
import type {CourierName} from "../../models/agents/couriers.js";
import {STAGES} from "../../models/agents/game.js";
import {Harness} from "../../models/agents/harness.js";
import {MESSAGES} from "../../models/agents/messages.js";
import {Mounted, Rider} from "../../models/agents/world.js";
import {COURIER_NAMES} from "./comparison.js";

/** What happened in one stage of a frame. */
interface LogEntry {
  stage: string;
  lines: {text: string; color: Color}[];
}

/** Follows one request to mount, and logs each stage up to the one in which the tree has its answer. */
export function followMessage(courier: CourierName): LogEntry[] {
  const harness = new Harness({courier});
  harness.add("mount", {kind: "mount", near: [50, 50]});
  harness.add("rider", {kind: "rider", near: [50, 50]}, "root { action [Mount] }");
  // The rider sees the mount in a first frame, in which no tree runs.
  harness.game.runFrame(() => false);
  const log: LogEntry[] = [];
  while (harness.outcomeOf("rider") !== "succeeded") log.push(logStage(harness, log, () => harness.game.runStage()));
  return log;
}

/** Calls `runStage`, and returns the next entry for a log: what that changed for the test entity named "rider". */
export function logStage(harness: Harness, log: LogEntry[], runStage: () => string): LogEntry {
  const {game} = harness;
  const {store, commands} = game.world;
  const [rider, message] = [harness.entity("rider"), MESSAGES.mount.component];
  // Each fact has the line to log when it becomes true, and the line for when it becomes false.
  const facts = (): [on: string, off: string, holds: boolean][] => [
    ["message entity created", "message entity destroyed", store.count({all: [message], none: [Rider]}) > 0],
    ["rider moves: + MountMessage", "rider moves: − MountMessage", store.has(rider, message)],
    ["mount claimed, answer written", "", store.get(rider, Rider).mount !== 0],
    ["rider moves: + Mounted", "", store.has(rider, Mounted)]
  ];
  const [before, queued, frame] = [facts(), commands.pending.length, game.frame];
  const stage = runStage();
  const treeLines = (text: string): LogEntry["lines"] => (stage === "trees" ? [{text, color: "link"}] : []);
  const lines = [
    ...(log.length === 0 ? treeLines("tree asks to mount") : []),
    ...facts().flatMap(([on, off, holds], i) =>
      holds === before[i][2] ? [] : [{text: holds ? on : off, color: "ink" as const}]
    ),
    ...commands.pending.slice(queued).map(({verb, components}) => ({
      text: `recorded: ${verb} ${components[0]?.name ?? "the message"}`,
      color: "fault" as const
    })),
    ...treeLines(harness.outcomeOf("rider") === "succeeded" ? "tree has its answer ✓" : "tree polls: no answer")
  ];
  return {stage: `Frame ${frame}, ${stage}`, lines};
}

/** The size of a log's picture, in lines of text. */
const [WIDTH, ROWS] = [17, 22];
/** The width of a {@link logPicture} over its height, for the figure's `aspect`. */
export const LOG_ASPECT = WIDTH / ROWS;

/** Shows a log from {@link followMessage} up to the entry with the index `step`. */
export function logPicture(courier: CourierName, log: LogEntry[], step: number): Picture {
  const shown = log.slice(0, step + 1);
  const note =
    shown.length === log.length
      ? `Answered after ${counted(Math.floor((log.length - 1) / STAGES.length), "frame")}`
      : "Waiting";
  return {
    title: COURIER_NAMES[courier],
    bounds: [0, -ROWS, WIDTH, 0],
    summary: `${shown.map(({stage, lines}) => `${stage}: ${lines.map(({text}) => text).join(", ") || "nothing"}.`).join(" ")} ${note}.`,
    describe: () => note,
    paint(pen) {
      let top = -0.3;
      shown.forEach(({stage, lines}, index) => {
        const rows = 1 + lines.length;
        if (index === step) pen.rectangle([0, top - rows, WIDTH, top], {fill: "highlight", opacity: 0.35});
        if (index > 0 && index % STAGES.length === 0) pen.segments([0, top, WIDTH, top], {stroke: "muted"});
        pen.text(0.3, top - 0.5, stage, {anchor: "start", fill: "muted"});
        lines.forEach(({text, color}, row) =>
          pen.text(0.3, top - row - 1.5, text, {anchor: "start", dx: 14, fill: color})
        );
        top -= rows;
      });
    }
  };
}
