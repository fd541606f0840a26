import type {Sites} from "../../formats/points/sites.js";
import type {Sampling} from "../../models/mesh/sampling/scatter.js";
import type {Figure} from "../../kit/figure.js";
import type {Task} from "../../kit/work/jobs.js";
import type {LoadedSites, PointSource} from "./load-points.js";
import {pointJobs} from "./point-file.js";

export type SourcedSites = Sites & {source?: PointSource};

interface Choices {
  /** A key of `samples`, a way to scatter points, or "file". */
  source: string;
  count: number;
  seed: number;
  own: LoadedSites | null;
  /** File attachments. The first stands in while there is no file of the reader's own. */
  samples: Record<string, {name: string; href: string}>;
}

/** The task that gives the chosen sites. */
export function chosenSites(figure: Figure, {source, count, seed, own, samples}: Choices): Task<SourcedSites> {
  const missing = source === "file" && !own;
  const notice =
    "Choose, drop or paste a file to see its cells. Files do not travel in links, so a sample is shown until then.";
  figure.status.notify("source", missing ? [notice] : []);
  if (source !== "file" && !(source in samples)) return pointJobs.generateSites(source as Sampling, {count, seed});
  if (source === "file" && own) return () => own;
  const {name, href} = samples[source] ?? Object.values(samples)[0];
  return pointJobs.loadSites({name, content: href});
}
