// Tells the stylesheet how much room each figure will need, so that nothing jumps as it loads.
import {readFileSync} from "node:fs";
import type MarkdownIt from "markdown-it";
import {sourceFile} from "../home.js";

/** `npm run rooms` measures these. A figure that is not listed gets a usual amount. */
export const ROOMS = "styles/figure-rooms.json";

/** A pane's width over its height, and the pixels that the stage adds around it and the figure adds under the stage. */
export type Layout = [aspect: number, around: number, under: number];
/** The number of panes, and their layout in a wide window and on a phone. */
export type Room = [panes: number, ...wide: Layout, ...phone: Layout];

const NAMES = ["panes", "wide-aspect", "wide-around", "wide-under", "phone-aspect", "phone-around", "phone-under"];

export function figureRoom(markdown: MarkdownIt): void {
  const rooms = JSON.parse(readFileSync(sourceFile(ROOMS), "utf8")) as Record<string, Room | undefined>;
  markdown.core.ruler.push("figure room", ({tokens, env}) => {
    for (const token of tokens.filter(({type}) => type === "html_block")) {
      token.content = token.content.replace(/<figure id="([\w-]+)"(?![^>]* style=)/g, (tag, id: string) => {
        const room = rooms[`${env.path?.slice(1)}#${id}`];
        return room ? `${tag} style="${room.map((value, i) => `--${NAMES[i]}:${value}`).join(";")}"` : tag;
      });
    }
  });
}
