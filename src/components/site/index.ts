// What every page loads, beside its own cells.
import {firstFigureShown, watchFirstFigure} from "./first-figure.js";
import {fillBar} from "./bar.js";
import {embeddedId, showEmbedded} from "./embed.js";

if (embeddedId() === null) fillBar();
else showEmbedded();

watchFirstFigure();
void firstFigureShown().then(() => document.getElementById("maths-fonts")!.removeAttribute("media"));
