import {speciesName} from "../../draw/palette.js";
import type {Download} from "../../kit/downloads.js";
import type {Figure} from "../../kit/figure.js";
import {jobsOf} from "../../kit/work/jobs.js";
import {csvDownload} from "../../subjects/csv.js";
import type {Snapshot} from "./sandbox/run.js";
import type {DropFrame} from "./stability.js";
import type {TwinFrame} from "./twins.js";

const files = jobsOf(() => import("./sandbox/files.js"));
const video = jobsOf(() => import("./sandbox/video.js"));

/** Offers both drops' kinetic energy over time as a CSV table. */
export function dropDownload({history}: DropFrame): Download {
  const rows = (): number[][] => history.map(({seconds, energy}) => [seconds, ...energy]);
  return csvDownload("Energy", "energy", ["seconds", "fine", "coarse"], rows);
}

/** Offers the twin worlds' particles and their measures over time as CSV tables. */
export function twinDownloads({twins, history}: TwinFrame): Download[] {
  const particles = (): unknown[][] =>
    twins.flatMap(({title, positions, kinds}) =>
      Array.from(kinds, (kind, i) => [title, speciesName(kind), positions[2 * i], positions[2 * i + 1]])
    );
  const measures = (): unknown[][] =>
    twins.flatMap(({title}, side) =>
      history.map(({seconds, energy, clustering}) => [title, seconds, energy[side], clustering[side]])
    );
  return [
    csvDownload("Particles", "particles", ["world", "species", "x", "y"], particles),
    csvDownload("Measures", "measures", ["world", "seconds", "energy", "clustering"], measures)
  ];
}

/**
 * Offers the sandbox that the figure is playing as a scene, a CSV table and a video of the next ten seconds. With
 * `trails`, the particles leave trails in the video.
 */
export function sandboxDownloads(figure: Figure, {trails = false} = {}): Download[] {
  const snapshot = (): Promise<Snapshot> => figure.saveRun() as Promise<Snapshot>;
  return [
    {label: "Scene, to open again (JSON)", file: "scene.json", make: async () => files.sceneJson(await snapshot())},
    {label: "Particles (CSV)", file: "particles.csv", make: async () => files.particleCsv(await snapshot())},
    {
      label: "The next ten seconds (MP4)",
      file: "video.mp4",
      make: async (framing) => video.recordVideo(await snapshot(), framing, {trails})
    }
  ];
}
