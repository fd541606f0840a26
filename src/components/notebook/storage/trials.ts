// The finished trials of sweeps, in IndexedDB. Each notebook has its own, so that no cell can read another's results.
import {type UseStore, createStore, del, getMany, keys, set} from "idb-keyval";
import {say} from "../../draw/language/say.js";
import type {Status} from "../../kit/status.js";
import type {Trials} from "../sandbox/messages.js";
import {type NotebookStorage, randomKey} from "./notebooks.js";

type Batch = [trial: string, measured: unknown][];

/**
 * The results of a sweep's earlier code are kept, in case the edit is undone. This limits the sweeps of one notebook.
 */
const MAX_SWEEPS = 40;
/** Starts the owner's name for a notebook that has no id yet. All such notebooks share one allowance of sweeps. */
const UNSAVED = "unsaved-";

/** A key is "OWNER SWEEP TIME BATCH". Batches are only ever added, so a long sweep is not written out again and again. */
export class TrialStore {
  private opened?: UseStore;

  constructor(private readonly storage: NotebookStorage) {}

  async read(owner: string): Promise<Trials> {
    const all = (await keys<string>(this.store())).map((key) => key.split(" "));
    const group = all.filter(([name]) => name === owner || [name, owner].every((one) => one.startsWith(UNSAVED)));
    const newestFirst = group.sort((a, b) => Number(b[2]) - Number(a[2])).map(([name, sweep]) => `${name} ${sweep}`);
    for (const old of [...new Set(newestFirst)].slice(MAX_SWEEPS)) this.delete(old);
    const own = group.filter(([name]) => name === owner);
    const batches = await getMany<Batch | undefined>(
      own.map((parts) => parts.join(" ")),
      this.store()
    );
    const trials: Trials = new Map();
    own.forEach(([, sweep], index) => addTo(trials, sweep, batches[index] ?? []));
    return trials;
  }

  async add(owner: string, sweep: string, batch: Batch): Promise<void> {
    await set(`${owner} ${sweep} ${Date.now()} ${randomKey()}`, batch, this.store());
  }

  /** Deletes the keys that start with "OWNER" or "OWNER SWEEP". If storage is blocked, there is nothing to delete. */
  delete(start: string): void {
    const range = IDBKeyRange.bound(`${start} `, `${start}!`) as unknown as IDBValidKey;
    void (async () => del(range, this.store()))().catch(() => {});
  }

  private store(): UseStore {
    return (this.opened ??= createStore(`${this.storage.prefix}trials`, "trials"));
  }
}

function addTo(trials: Trials, sweep: string, batch: Batch): void {
  if (!trials.has(sweep)) trials.set(sweep, new Map());
  for (const [trial, measured] of batch) trials.get(sweep)!.set(trial, measured);
}

/** One open notebook's trials. Until it is saved, they are kept under the fingerprint of the cells that it opened with. */
export class KeptTrials {
  all: Trials = new Map();
  private owner: string;

  constructor(
    private readonly store: TrialStore,
    id: string | null,
    fingerprint: string,
    private readonly status: Status
  ) {
    this.owner = id ?? UNSAVED + fingerprint;
  }

  async load(): Promise<void> {
    this.all = await this.store.read(this.owner).catch(() => new Map());
  }

  /** With no batch, the sweep's trials are dropped. */
  add(sweep: string, batch?: Batch): void {
    if (!/^[\w-]+$/.test(sweep)) return;
    if (batch) {
      addTo(this.all, sweep, batch);
      this.write(sweep, batch);
    } else {
      this.all.delete(sweep);
      this.store.delete(`${this.owner} ${sweep}`);
    }
  }

  /** Copies them to the id that the notebook has just been saved under. */
  copyTo(id: string): void {
    this.owner = id;
    for (const [sweep, finished] of this.all) this.write(sweep, [...finished]);
  }

  private write(sweep: string, batch: Batch): void {
    const warning = say("trialsNotKept");
    this.store.add(this.owner, sweep, batch).catch(() => this.status.notify("trials", [warning]));
  }
}
