import type {Picture} from "../../draw/picture.js";
import {sidesPicture} from "./lloyd.js";
import {lloydOnSphere} from "./jobs.js";

export async function thumbnail(): Promise<Picture> {
  const simulation = lloydOnSphere(["uniform"], {count: 160, seed: 2});
  for (let step = 0; step < 60; step++) await simulation.step();
  const {runs} = await simulation.read();
  return {...sidesPicture(runs[0], {latitude: 25}), bounds: [-1.76, -1.1, 1.76, 1.1]};
}
