// The shell, which every page starts before its own cells run.
import {provideFigures} from "../kit/figure.js";
import {fillBar} from "./bar.js";
import {offerPrograms} from "./code.js";
import {embeddedId, showEmbedded} from "./embed.js";
import {pageFigure} from "./figures.js";
import {firstFigureShown, watchFirstFigure} from "./loading.js";

export function startPage(): void {
  provideFigures(pageFigure);
  if (embeddedId() === null) {
    fillBar();
    offerPrograms();
  } else {
    showEmbedded();
  }
  watchFirstFigure();
  void firstFigureShown().then(() => document.getElementById("maths-fonts")!.removeAttribute("media"));
}
