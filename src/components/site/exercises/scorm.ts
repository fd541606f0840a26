// Reports a page's score and completion to a learning platform, and resumes from what that kept. It follows the SCORM
// 1.2 Run-Time Environment, and loads only in a package that `cellwork scorm` made.
import {html} from "htl";
import {say} from "../../draw/language/say.js";
import {pageLink, scrollToTopOf} from "../link.js";
import {exercisesIn} from "./list.js";
import {progress} from "./progress.js";
import {readSuspendData, writeSuspendData} from "./suspend-data.js";

/** Every call takes and gives text. */
interface Api {
  LMSInitialize(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ""): string;
  LMSFinish(empty: ""): string;
}

/** In milliseconds. A commit is a request to the platform, so there is not one for each letter typed. */
const COMMIT_DELAY = 1000;

const succeeded = (result: unknown): boolean => String(result) === "true";

export function report(): void {
  const api = findApi(window) ?? findApi(top?.opener);
  if (api && succeeded(api.LMSInitialize(""))) new Session(api);
  else warn(say("noPlatform"));
}

/** The platform puts its API on an ancestor of this window, or of the window that opened this one. */
function findApi(start: Window | null | undefined): Api | undefined {
  for (let frame = start; frame; frame = frame === frame.parent ? null : frame.parent) {
    try {
      if ("API" in frame && frame.API) return frame.API as Api;
    } catch {
      // A window of another origin cannot be read.
    }
  }
}

/** With no text, the warning goes. */
function warn(text?: string): void {
  document.querySelector(".platform-warning")?.remove();
  if (text)
    document.querySelector(".page-bar")?.after(html`<p class="edition platform-warning" role="alert">${text}</p>`);
}

class Session {
  private readonly started = Date.now();
  /** A platform may show a page again for review, and must then hear nothing new. */
  private readonly isRecorded: boolean;
  private timer?: ReturnType<typeof setTimeout>;
  private suspendData = "";
  private isWhole = true;
  private isFinished = false;
  private changes = 0;

  constructor(private readonly api: Api) {
    const get = (name: string): string => String(api.LMSGetValue(name) ?? "");
    this.isRecorded = !["review", "browse"].includes(get("cmi.core.lesson_mode"));
    this.suspendData = get("cmi.suspend_data");
    progress().signIn(
      get("cmi.core.student_id") || "?",
      get("cmi.core.student_name"),
      readSuspendData(this.suspendData)
    );
    const bookmark = location.hash ? null : document.getElementById(get("cmi.core.lesson_location"));
    if (bookmark) scrollToTopOf(bookmark);
    progress().addEventListener("change", () => void this.onChange());
    addEventListener("pagehide", () => this.finish());
    // Some platforms can no longer reach their server once the page is closing.
    document.addEventListener("visibilitychange", () => document.hidden && this.commit());
    this.commit();
  }

  private async onChange(): Promise<void> {
    const change = ++this.changes;
    const {packed, isWhole} = await writeSuspendData(progress().entries);
    if (change !== this.changes) return;
    [this.suspendData, this.isWhole] = [packed, isWhole];
    this.timer ??= setTimeout(() => this.commit(), COMMIT_DELAY);
  }

  /** A prediction counts toward completion only, since a students' edition does not know the right choice. */
  private commit(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.isRecorded || this.isFinished) return;
    const {done, total} = progress().tally;
    const scored = exercisesIn().filter(({kind}) => kind !== "predict");
    const score = (100 * scored.filter((exercise) => progress().isDone(exercise)).length) / scored.length;
    const latest = exercisesIn().map(({key, element}) => ({id: element.id, time: progress().entries[key]?.time ?? 0}));
    const {id = "", time = 0} = latest.sort((a, b) => b.time - a.time)[0] ?? {};
    const values = {
      "cmi.core.lesson_status": done === total ? "completed" : "incomplete",
      ...(scored.length > 0 && {
        "cmi.core.score.min": "0",
        "cmi.core.score.max": "100",
        "cmi.core.score.raw": String(Math.round(score))
      }),
      "cmi.core.lesson_location": (time > 0 ? id : pageLink().anchor).slice(0, 255),
      "cmi.suspend_data": this.suspendData,
      // Any other way out lets a platform start the student afresh next time.
      "cmi.core.exit": "suspend",
      "cmi.core.session_time": timespan(Date.now() - this.started)
    };
    const results = Object.entries(values).map(([name, value]) => this.api.LMSSetValue(name, value));
    const isSaved = [...results, this.api.LMSCommit("")].every(succeeded);
    warn(!isSaved ? say("platformRefused") : this.isWhole ? undefined : say("platformFull"));
  }

  private finish(): void {
    this.commit();
    if (!this.isFinished) this.api.LMSFinish("");
    this.isFinished = true;
  }
}

/** Writes hours, minutes and seconds, as 0001:05:30. */
function timespan(milliseconds: number): string {
  const hours = String(Math.min(9999, Math.floor(milliseconds / 3_600_000))).padStart(4, "0");
  return hours + new Date(Math.max(0, milliseconds)).toISOString().slice(13, 19);
}
