import {speciesColor} from "../../draw/palette.js";
import type {Pen} from "../../draw/pen.js";
import type {Picture} from "../../draw/picture.js";
import {counted} from "../../draw/words.js";
import type {Bounds} from "../../models/plane.js";
import {paintChunk} from "../../subjects/ecs/chunks.js";
import {MOST_MAPS, type PipelineFrame, ROLES} from "./pipeline.js";

const BOUNDS: Bounds = [0, 0, 100, 100];
const STAGE_NAMES = {
  generate: "Generate",
  pointsToSites: "Points to sites",
  relaxSites: "Relax",
  makeViews: "Make views",
  syncPoint: "Sync point"
};
const MAP_SIDE = 43;

export function mapsPicture({residents, views, stage, frame}: PipelineFrame): Picture {
  const everyone = [...residents.values()];
  const stateOf = (map: number): string => {
    const left = Math.min(...everyone.filter((resident) => resident.map === map).map(({remaining = 0}) => remaining));
    return views[map].length > 0 ? "Finished" : `${counted(left, "relaxation")} left`;
  };
  const note = `Frame ${Math.max(1, frame)}. Just ran: ${STAGE_NAMES[stage]}`;
  return {
    title: "Maps",
    bounds: BOUNDS,
    summary: `${views.map((_, map) => `Map ${map + 1}: ${stateOf(map)}.`).join(" ")} ${note}.`,
    describe: () => note,
    paint(pen) {
      for (let map = 0; map < MOST_MAPS; map++) {
        const [left, bottom] = [4 + 49 * (map % 2), map < 2 ? 51 : 1.5];
        const placed = (flat: ArrayLike<number>): number[] =>
          Array.from(flat, (value, i) => (i % 2 ? bottom : left) + MAP_SIDE * value);
        pen.rectangle([left, bottom, left + MAP_SIDE, bottom + MAP_SIDE], {
          stroke: "rule",
          dashed: map >= views.length
        });
        if (map >= views.length) continue;
        pen.text(left, bottom + MAP_SIDE, `${map + 1}: ${stateOf(map)}`, {anchor: "start", dy: -10});
        const own = everyone.filter((resident) => resident.map === map);
        pen.polygons(views[map].map(placed), {fill: speciesColor(map), opacity: 0.35});
        pen.polygons(
          own.flatMap(({edges}) => (edges ? [placed(edges)] : [])),
          {stroke: "cell", width: 0.8}
        );
        pen.dots(placed(own.flatMap(({position}) => position)), {fill: speciesColor(map), radius: 2.5});
      }
    }
  };
}

/** The top of each archetype's row of chunks. */
const topOf = (role: number): number => 93 - 20.5 * role;
const [CHUNK_WIDTH, CHUNK_HEIGHT, CHUNKS_LEFT] = [28, 12.5, 11];

/** How many entities the last stage took from each archetype to each other; -1 stands for not existing. */
export function trafficOf({residents, before}: PipelineFrame): {from: number; to: number; count: number}[] {
  const journeys = [...new Set([...before.keys(), ...residents.keys()])].map((entity) =>
    [before, residents].map((census) => census.get(entity)?.role ?? -1).join()
  );
  return [...new Set(journeys)]
    .map((journey) => {
      const [from, to] = journey.split(",").map(Number);
      return {from, to, count: journeys.filter((each) => each === journey).length};
    })
    .filter(({from, to}) => from !== to);
}

function paintTraffic(pen: Pen, frame: PipelineFrame): void {
  const news = ROLES.map((): string[] => []);
  const middleOf = (role: number): number => topOf(role) - CHUNK_HEIGHT / 2;
  for (const {from, to, count} of trafficOf(frame)) {
    if (from === -1) news[to].push(`${count} created`);
    else if (to === -1) news[from].push(`${count} destroyed`);
    else {
      news[to].push(`${count} moved in`);
      const [start, end] = [middleOf(from) + 2 * Math.sign(from - to), middleOf(to) + 2 * Math.sign(to - from)];
      pen.line([CHUNKS_LEFT - 1, start, 4, start, 4, end], {stroke: "ink", width: 2});
      pen.arrow(4, end, CHUNKS_LEFT - 1, end, {stroke: "ink", width: 2});
    }
  }
  news.forEach((lines, role) => pen.text(98, topOf(role), lines.join(", "), {anchor: "end", dy: -10, fill: "link"}));
}

export function storePicture(frame: PipelineFrame): Picture {
  const {residents, usage, pending} = frame;
  const archetypes = ROLES.map((_, role) =>
    usage.archetypes.find(({chunks}) => residents.get(chunks[0][0])!.role === role)
  );
  const counts = archetypes.map((archetype) => archetype?.chunks.flat().length ?? 0);
  return {
    title: "Store",
    bounds: BOUNDS,
    summary: `${ROLES.map((name, role) => `${name}: ${counts[role]}`).join("; ")}. Pending commands: ${pending.join(", ") || "none"}.`,
    pick: (_, y) => ROLES.findIndex((_, role) => y <= topOf(role) + 6 && y > topOf(role) - CHUNK_HEIGHT),
    describe(hover) {
      const archetype = archetypes[hover?.item ?? -1];
      return archetype
        ? archetype.components.map(({name}) => name).join(", ")
        : `${residents.size} entities in ${counted(usage.chunks, "chunk")}`;
    },
    paint(pen) {
      archetypes.forEach((archetype, role) => {
        const top = topOf(role);
        const boxOf = (chunk: number, width = CHUNK_WIDTH): Bounds => [
          CHUNKS_LEFT + chunk * (width + 1.5),
          top - CHUNK_HEIGHT,
          CHUNKS_LEFT + chunk * (width + 1.5) + width,
          top
        ];
        pen.text(CHUNKS_LEFT, top, ROLES[role], {anchor: "start", dy: -10});
        if (!archetype) return pen.rectangle(boxOf(0), {stroke: "rule", dashed: true});
        const width = Math.min(CHUNK_WIDTH, 88 / archetype.chunks.length - 1.5);
        archetype.chunks.forEach((entities, chunk) =>
          paintChunk(pen, boxOf(chunk, width), {entities, capacity: archetype.capacity}, (entity) =>
            speciesColor(residents.get(entity)!.map)
          )
        );
      });
      paintTraffic(pen, frame);
      pen.text(CHUNKS_LEFT, 13, "Pending:", {anchor: "start"});
      (pending.length > 0 ? pending : ["no commands"]).forEach((text, line) =>
        pen.text(CHUNKS_LEFT, 13, text, {
          anchor: "start",
          dx: 66,
          dy: 15 * line,
          fill: pending.length > 0 ? "fault" : "muted"
        })
      );
    }
  };
}
