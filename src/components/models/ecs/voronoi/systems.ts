// The generator's three systems. None calls another or knows what step a map is at: each acts on what its query finds.
import {buildMesh} from "../../mesh/mesh.js";
import type {Entity} from "../components.js";
import {packPolygons} from "./centroids.js";
import {Edges, Origin, Position, Viewed} from "./schema.js";
import type {GeneratorContext} from "./context.js";

/** Finds points with no edges, and makes sites of them. */
export function pointsToSites(context: GeneratorContext): void {
  const finished: Entity[][] = [];
  for (const seeds of context.gatherSeeds()) {
    const mesh = buildMesh(seeds.points, {bounds: context.bounds});
    const sites = context.sitesFor(seeds);
    sites.forEach((site, i) => context.store.setBuffer(site, Edges, mesh.polygon(i)));
    if (seeds.remaining === 0) finished.push(sites);
  }
  context.removeSeeds();
  context.finish(finished.flat());
}

/** Finds sites with relaxing left to do, moves them, and takes their edges away. */
export async function relaxSites(context: GeneratorContext): Promise<void> {
  const {store, schema} = context;
  const sites = context.mayRelax ? store.entities(schema.sites) : [];
  if (sites.length === 0) return;
  const outlines = sites.map((site) => store.getBuffer(site, Edges));
  const polygons = packPolygons(context.gather(schema.sites, sites, Position), outlines);
  context.scatter(schema.sites, sites, Position, await context.centroids(polygons));
  context.countDown(sites);
  context.dropEdges();
}

/** Finds finished cells that have no view, makes one, and tags them so that it never does again. */
export function makeViews(context: GeneratorContext): void {
  const {store, schema, commands, views} = context;
  if (!context.mayShow) return;
  store.each(schema.cells, (cell) => {
    const {map, site} = store.get(cell, Origin);
    views.get(map)!.push({site, outline: store.getBuffer(cell, Edges)});
  });
  for (const target of context.targets(schema.cells)) commands.add(target, Viewed);
}

/** Plays back the commands that the systems recorded. */
export function syncPoint(context: GeneratorContext): void {
  context.commands.playBack();
}
