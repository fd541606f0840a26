// The package's entry `cellwork/kit`. Every name here is a promise to authors.
export {InputError} from "../models/input.js";
export type {Download} from "./downloads.js";
export type {Updates} from "./feed.js";
export {type Figure, type FigureOptions, figure} from "./figure.js";
export {type FileControl, type FileOptions, noteMissingFile, ownFile} from "./own-file.js";
export {type Codec, listCodec, numberCodec} from "./parameters/codecs.js";
export {type Control, bindControl} from "./parameters/control.js";
export type {ChoiceOptions} from "./parameters/declarations.js";
export type {Parameter} from "./parameters/parameters.js";
export type {RangeOptions} from "./parameters/scale.js";
export type {StateStore} from "./parameters/store.js";
export type {PlayOptions, PlayState} from "./player/player.js";
export type {Premises, Surroundings, Verdict} from "./surroundings.js";
export {type Job, type Jobs, type Task, type WorkerScript, jobsOf} from "./work/jobs.js";
export type {Launch, Simulation, View} from "./work/simulation.js";
export type {Source} from "./work/source.js";
