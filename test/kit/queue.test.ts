import {describe, expect, test} from "vitest";
import {jobsOf} from "../../src/components/kit/work/jobs.js";
import {Queue} from "../../src/components/kit/work/queue.js";
import {InputError} from "../../src/components/models/input.js";
import {busyFor, fakeStatus, fakeTurns, fakeWorkers, pass, useFakeDevice} from "./fakes.js";

useFakeDevice();

function makeQueue({takeTurn} = {}) {
  const [begun, results, kept] = [[], [], new Float64Array([1, 2])];
  const workers = fakeWorkers({
    async echo(value, milliseconds = 0) {
      begun.push(value);
      if (milliseconds > 0) await busyFor(milliseconds);
      return value;
    },
    async refuse(milliseconds) {
      await busyFor(milliseconds);
      throw new InputError("line 3 is empty");
    },
    async *count(parts, milliseconds) {
      for (let part = 1; part <= parts; part++) yield await busyFor(milliseconds).then(() => part / parts);
      return "counted";
    },
    points: () => ({nested: [kept]}),
    edge() {
      const edge = {twin: {}};
      edge.twin.twin = edge;
      return edge;
    }
  });
  const [status, lifetime] = [fakeStatus(), new AbortController()];
  const context = {status, signal: lifetime.signal, startWorker: workers.startWorker, takeTurn};
  const queue = new Queue("cells", context, (result) => results.push(result));
  return {queue, jobs: workers.jobs, workers, status, lifetime, begun, results, kept};
}

describe("a queue", () => {
  test("delivers a result whose parts refer to each other", async () => {
    const {queue, jobs, status, results} = makeQueue();
    queue.request(jobs.edge());
    await pass();
    expect([...status.failures]).toEqual([]);
    expect(results[0].twin.twin).toBe(results[0]);
  });

  test("is busy while a job runs, and delivers its result", async () => {
    const {queue, jobs, status, results} = makeQueue();
    queue.request(jobs.echo("a", 100));
    await pass(99);
    expect([results, status.working.size]).toEqual([[], 1]);
    await pass(1);
    expect([results, status.working.size]).toEqual([["a"], 0]);
  });

  test("runs a plain function without a worker", async () => {
    const {queue, workers, results} = makeQueue();
    queue.request(() => "light");
    await pass();
    expect([results, workers.started]).toEqual([["light"], []]);
  });

  test("finishes a quick job, and then runs only the latest of the requests made meanwhile", async () => {
    const {queue, jobs, workers, begun, results} = makeQueue();
    queue.request(jobs.echo("a", 900));
    await pass(10);
    for (const value of "bcd") queue.request(jobs.echo(value, 900));
    await pass(2000);
    expect([begun.join(""), results.join("")]).toEqual(["ad", "ad"]);
    expect(workers.started).toHaveLength(1);
  });

  test("stops an overtaken job one second after it began, and shows no failure", async () => {
    const {queue, jobs, workers, status, results} = makeQueue();
    queue.request(jobs.echo("slow", 5000));
    await pass(400);
    queue.request(jobs.echo("newer", 50));
    await pass(599);
    expect(workers.started[0].terminated).toBe(false);
    await pass(1);
    expect([workers.started[0].terminated, status.failures.size]).toEqual([true, 0]);
    await pass(10_000);
    expect(results).toEqual(["newer"]);
  });

  test("lets a long job run until it is overtaken, and then stops it at once", async () => {
    const {queue, jobs, workers, results} = makeQueue();
    queue.request(jobs.echo("first"));
    await pass();
    queue.request(jobs.echo("slow", 100_000));
    await pass(60_000);
    expect(workers.running()).toHaveLength(1);
    queue.request(jobs.echo("newer"));
    await pass(1);
    expect(results).toEqual(["first", "newer"]);
  });

  test("stops a worker that has been idle for 30 seconds, and starts another when it needs one", async () => {
    const {queue, jobs, workers, results} = makeQueue();
    queue.request(jobs.echo("a"));
    await pass(29_999);
    expect(workers.running()).toHaveLength(1);
    await pass(1);
    expect(workers.running()).toHaveLength(0);
    queue.request(jobs.echo("b"));
    await pass();
    expect([results, workers.started.length]).toEqual([["a", "b"], 2]);
  });

  test("keeps an idle worker if it is told to", async () => {
    const {queue, jobs, workers} = makeQueue();
    queue.keepsWorker = true;
    queue.request(jobs.echo("a"));
    await pass(600_000);
    expect(workers.running()).toHaveLength(1);
  });

  test("replaces its worker for a job from another module", async () => {
    const {queue, jobs, workers, results} = makeQueue();
    for (const job of [jobs.echo("a"), jobsOf("other.js").echo("b")]) {
      queue.request(job);
      await pass();
    }
    expect([results, workers.running().map(({script}) => script)]).toEqual([["a", "b"], ["other.js"]]);
  });

  test("waits for its turn, runs the latest request then, and ends the turn", async () => {
    const turns = fakeTurns();
    const {queue, jobs, workers, status, results} = makeQueue(turns);
    queue.request(jobs.echo("a", 100));
    await pass(5000);
    queue.request(jobs.echo("b", 100));
    expect([workers.started, status.working.size]).toEqual([[], 1]);
    turns.give();
    await pass(99);
    expect(turns.ended).toBe(0);
    await pass(1);
    expect([results, turns.asked, turns.ended]).toEqual([["b"], 1, 1]);
  });

  test("stops its worker and says nothing when its figure ends", async () => {
    const turns = fakeTurns();
    const {queue, jobs, workers, status, lifetime, begun, results} = makeQueue(turns);
    queue.request(jobs.echo("a", 500));
    turns.give();
    await pass(100);
    queue.request(jobs.echo("b"));
    lifetime.abort();
    await pass(100);
    queue.request(jobs.echo("too late"));
    turns.give();
    await pass(5000);
    expect([begun, results, workers.running()]).toEqual([["a"], [], []]);
    expect([status.failures.size, status.working.size, turns.ended]).toEqual([0, 0, 1]);
  });
});

describe("a job", () => {
  test("that is a generator shows its progress, at most once in 40 milliseconds", async () => {
    const {queue, jobs, status, results} = makeQueue();
    queue.request(jobs.count(10, 10));
    const shares = [];
    for (let part = 1; part < 10; part++) shares.push(await pass(10).then(() => status.working.get("cells") ?? 0));
    expect(shares).toEqual([0, 0, 0, 0.4, 0.4, 0.4, 0.4, 0.8, 0.8]);
    await pass(10);
    expect([results, status.working.size]).toEqual([["counted"], 0]);
  });

  test("hands over its typed arrays without copying them", async () => {
    const {queue, jobs, results, kept} = makeQueue();
    queue.request(jobs.points());
    await pass();
    expect([[...results[0].nested[0]], kept.length]).toEqual([[1, 2], 0]);
  });

  test("that fails shows why, until another succeeds", async () => {
    const {queue, jobs, status, results} = makeQueue();
    queue.request(jobs.refuse(10));
    await pass(10);
    expect([status.failures.get("cells"), status.working.size]).toEqual(["line 3 is empty", 0]);
    queue.request(jobs.echo("a"));
    await pass();
    expect([results, status.failures.size]).toEqual([["a"], 0]);
  });

  test("that fails after it was overtaken is not reported", async () => {
    const {queue, jobs, status} = makeQueue();
    queue.request(jobs.refuse(100));
    await pass(50);
    queue.request(jobs.echo("a", 500));
    await pass(100);
    expect(status.failures.size).toBe(0);
  });

  test("that the module does not have is refused, with the names of those that it has", async () => {
    const {queue, jobs, status} = makeQueue();
    queue.request(jobs.ecko());
    await pass();
    expect(status.failures.get("cells")).toMatch(/"ecko"; use one of echo, refuse/);
  });

  test("whose worker dies is reported, and the next gets a worker that works", async () => {
    const {queue, jobs, workers, status, results} = makeQueue();
    queue.request(jobs.echo("a", 500));
    await pass(100);
    workers.started[0].onerror({message: "out of memory"});
    await pass();
    expect(status.failures.get("cells")).toMatch(/worker failed: out of memory/);
    queue.request(jobs.echo("b"));
    await pass(1000);
    expect([results, status.failures.size]).toEqual([["b"], 0]);
  });
});
