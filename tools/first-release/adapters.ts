// The few names of the first release that today's kit has in another form.
import type {Figure} from "../../src/components/kit/figure.js";
import type {Status} from "../../src/components/kit/status.js";
import {Queue as WorkQueue} from "../../src/components/kit/work/queue.js";

export function showListing(figure: Figure, name: string): void {
  figure.showListing(name);
}

export class Queue<Result> extends WorkQueue<Result> {
  constructor(name: string, status: Status, deliver: (result: Result) => void, signal: AbortSignal) {
    super(name, {status, signal}, deliver);
  }
}
