import {bytesOf} from "../kit/work/source.js";

/** Fetches the world's coasts: a JSON list of lines, each a flat list of longitudes and latitudes. */
export async function readCoastline(url: string): Promise<number[][]> {
  return JSON.parse(new TextDecoder().decode(await bytesOf({name: "the coastline", content: url})));
}
