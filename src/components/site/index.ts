// The shell, which every page starts before its own cells run.
import {provideFigures} from "../kit/figure.js";
import {fillBar} from "./bar.js";
import {embeddedId, showEmbedded} from "./embed.js";
import {keepAnswers} from "./exercises/answers.js";
import {offerHandIn} from "./exercises/hand-in.js";
import {offerPrograms} from "./exercises/programs.js";
import {RECHECK, type Rechecking} from "./exercises/recheck.js";
import {challengesOf, pageFigure} from "./figures.js";
import {translateFramework} from "./language.js";
import {firstFigureShown, watchFirstFigure} from "./loading.js";
import {explainTerms} from "./terms.js";

export function startPage(): void {
  provideFigures(pageFigure);
  translateFramework();
  explainTerms();
  if (embeddedId() === null) {
    fillBar();
    closeSidebarOnChoice();
    keepAnswers();
    offerPrograms();
    offerHandIn();
    if (document.querySelector("meta[name=scorm]")) void import("./exercises/scorm.js").then(({report}) => report());
  } else {
    showEmbedded();
    if (new URLSearchParams(location.search).has(RECHECK))
      (window as Rechecking).recheckChallenge = (values) => challengesOf(embeddedId()!)?.recheck(values);
  }
  watchFirstFigure();
  void firstFigureShown().then(() => document.getElementById("maths-fonts")!.removeAttribute("media"));
}

/** On a narrow screen the sidebar lies over the page, and Framework would keep it open on the page that was chosen. */
function closeSidebarOnChoice(): void {
  const toggle = document.querySelector<HTMLElement>("#observablehq-sidebar-toggle");
  const backdrop = document.querySelector("#observablehq-sidebar-backdrop");
  document.querySelector("#observablehq-sidebar")?.addEventListener("click", ({target}) => {
    const coversPage = backdrop !== null && getComputedStyle(backdrop).display !== "none";
    if (coversPage && (target as Element).closest("a[href]")) toggle?.click();
  });
}
