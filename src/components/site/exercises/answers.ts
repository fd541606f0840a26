// Keeps what a student chooses and writes in the exercises, and shows their progress: beside each exercise, under the
// page's title, and in the sidebar.
import {html} from "htl";
import {say} from "../../draw/language/say.js";
import {HAND_IN_ANCHOR, isAttempt} from "../../formats/hand-in/work.js";
import {setText, textButton} from "../../kit/buttons.js";
import {pagePath, siteRoot} from "../../kit/code-host.js";
import {type Exercise, exercisesIn} from "./list.js";
import {progress} from "./progress.js";

const BOXES = ["guess", "explanation"] as const;

export function keepAnswers(): void {
  // The preview replaces an exercise that is edited, so the page listens for them all.
  document.addEventListener("input", ({target}) => {
    const input = target as HTMLInputElement;
    const key = input.closest?.<HTMLElement>(".exercise")?.dataset.key;
    const field = input.matches?.(".choices input") ? "choice" : BOXES.find((box) => input.classList?.contains(box));
    if (key && field) progress().update(key, {[field]: input.value});
  });
  progress().addEventListener("load", fillIn);
  progress().addEventListener("change", showProgress);
  // The other pages' records change only in other tabs, so typing here does not read them again.
  progress().addEventListener("load", () => showTallies(sidebarLinks()));
  progress().addEventListener("change", () =>
    showTallies(sidebarLinks().filter((link) => pageOf(link) === pagePath()))
  );
  fillIn();
  showProgress();
  showTallies(sidebarLinks());
}

function fillIn(): void {
  for (const {key, element} of exercisesIn()) {
    const entry = progress().entries[key] ?? {};
    for (const radio of element.querySelectorAll<HTMLInputElement>(".choices input"))
      radio.checked = radio.value === entry.choice;
    for (const field of BOXES) {
      const box = element.querySelector<HTMLTextAreaElement>(`textarea.${field}`);
      if (box && box.value !== (entry[field] ?? "")) box.value = entry[field] ?? "";
    }
    if (entry.explanation) element.querySelector(".explain")!.toggleAttribute("open", true);
  }
}

type Standing = "answered" | "solvedBefore" | "attempted" | "unchecked" | "otherName" | "handedIn" | "notStarted";

/** Work that came in a link has no verdicts until it is opened. */
export function standingOf(exercise: Exercise): Standing {
  const entry = progress().entries[exercise.key];
  if (progress().isDone(exercise)) return exercise.kind === "predict" ? "answered" : "solvedBefore";
  if (!entry || !isAttempt(entry)) return "notStarted";
  if (progress().isViewingHandIn) return "handedIn";
  return entry.solved === undefined ? "unchecked" : entry.solved ? "otherName" : "attempted";
}

function showProgress(): void {
  for (const exercise of exercisesIn()) {
    const standing = standingOf(exercise);
    const heading = exercise.element.querySelector("h3")!;
    const badge =
      heading.querySelector<HTMLElement>(".standing") ?? heading.appendChild(html`<span class="standing"></span>`);
    badge.dataset.standing = standing;
    setText(badge, standing === "notStarted" ? "" : say(standing));
  }
}

function sidebarLinks(): HTMLAnchorElement[] {
  return [...document.querySelectorAll<HTMLAnchorElement>("#observablehq-sidebar .observablehq-link > a")];
}

function pageOf({href}: HTMLAnchorElement): string {
  return decodeURI(href.slice(siteRoot().length)).replace(/\.html$/, "") || "index";
}

function showTallies(links: HTMLAnchorElement[]): void {
  for (const link of links) {
    const {done = 0, total} = progress().recordOf(pageOf(link)) ?? {};
    link.querySelector(".tally")?.remove();
    if (done > 0) link.append(html`<small class="tally">${done === total ? "✓" : `${done}/${total}`}</small>`);
  }
}

/** Gives null on a page with no exercises. */
export function progressLink(): HTMLElement | null {
  if (exercisesIn().length === 0) return null;
  const link = html`<a class="progress-link" href="#${HAND_IN_ANCHOR}"></a>`;
  const show = (): void =>
    setText(link, progress().isViewingHandIn ? say("handedInWork") : say("doneOf", progress().tally));
  progress().addEventListener("change", show);
  show();
  return link;
}

/** The button that starts a challenge or a program, or goes back to the work that was left there. */
export function attemptButton(key: string, attempt: () => void): HTMLElement {
  const button = textButton("", attempt);
  const show = (): void => setText(button, say(isAttempt(progress().entries[key]) ? "openWork" : "tryIt"));
  progress().addEventListener("change", show);
  show();
  return button;
}
