// A seeded property: after any gestures, the copied link gives the present picture, and Undo gives the opening one.
// Set GESTURE_SEED for other gestures.
import {randomLcg} from "d3-random";
import {expect, test} from "vitest";
import {CLIPBOARD} from "../browser/challenges.js";
import {EDITABLE, copiedLink, drag, handlesIn, paintingOf, stateOf} from "../browser/hands.js";
import {STILL, openFigure} from "../browser/reader.js";

const SEED = Number(process.env.GESTURE_SEED ?? 1);
const FIGURES = Object.entries(EDITABLE).flatMap(([chapter, figures]) =>
  Object.entries(figures).map(([id, settings]) => ({chapter, id, settings}))
);

test.each(FIGURES)("$chapter#$id: gestures are linked, undone and redone", async ({chapter, id, settings}) => {
  const random = randomLcg(
    [...(chapter + id)].reduce((sum, letter) => 31 * sum + letter.charCodeAt(0), SEED) % 2 ** 31
  );
  const pick = (list) => list[Math.floor(random() * list.length)];
  const query = settings.replace(/\s*(\S+)/g, `&${id}.$1`);
  const figure = await openFigure(`${chapter}.html#${id}?v=1${query}`, {...STILL, ...CLIPBOARD});
  const {page} = figure;
  const anywhere = () => figure.at(0.15 + 0.7 * random(), 0.15 + 0.7 * random());
  const edit = async () => drag(page, pick(await handlesIn(figure)) ?? (await anywhere()), await anywhere(), 3);
  const tap = async () => page.mouse.click(...(await anywhere()));
  const nudge = async () => pick(await figure.root.locator("input[type=range]:visible").all())?.press("ArrowRight");
  const zoom = () => figure.button("Zoom in").click();
  const undo = () => page.keyboard.press("Control+z");
  const press = (name) => figure.button(name).click().then(figure.settled);

  const [opening, openingState] = [await paintingOf(figure), await stateOf(figure)];
  const gestures = Array.from({length: 5}, () => pick([edit, edit, tap, nudge, zoom, undo]));
  for (const gesture of [...gestures, edit, tap]) await gesture().then(figure.settled);
  const present = await paintingOf(figure);
  expect(present).not.toEqual(opening);
  const link = await copiedLink(figure);

  let undone = 0;
  for (; await figure.button("Undo").isEnabled(); undone++) await press("Undo");
  expect(await paintingOf(figure)).toEqual(opening);
  expect({...openingState, ...(await stateOf(figure))}).toEqual(openingState);
  while (undone-- > 0) await press("Redo");
  const redone = await paintingOf(figure);
  const copy = await openFigure(link, STILL);
  expect([redone, await paintingOf(copy)]).toEqual([present, present]);
});
