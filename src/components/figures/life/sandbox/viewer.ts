// The page's side of a sandbox: what lasts from one frame to the next, and the gestures.
import type {Picture} from "../../../draw/picture.js";
import {counted} from "../../../draw/words.js";
import type {Figure} from "../../../kit/figure.js";
import type {PlayState} from "../../../kit/player/player.js";
import {isPhone, pixelRatio} from "../../../kit/screen.js";
import type {Point} from "../../../models/plane.js";
import {sandboxPicture} from "./picture.js";
import {Rates} from "./rates.js";
import type {SandboxFrame} from "./run.js";
import {TOOL_NAMES} from "./tools.js";
import {Trails} from "./trails.js";

const BRUSH_HELP: Record<string, string> = {
  push: "pushes particles away",
  add: "adds particles",
  erase: "erases particles"
};
const FOLLOWING_ZOOM = 3;

export class Viewer {
  private readonly rates = new Rates();
  private trails?: Trails;
  private bitmap?: ImageBitmap;
  private worldHeight = 0;
  /** As a share of the world's height; 0 while the tool is no brush. */
  private brush = 0;

  constructor(private readonly figure: Figure) {}

  /** `brush` is the tool's radius, in percent of the world's height. With `byTap`, a drag is left to pan and scroll. */
  useTool(tool: string, {brush, byTap = false}: {brush: number; byTap?: boolean}): void {
    const {figure} = this;
    this.brush = tool in BRUSH_HELP ? brush / 100 : 0;
    const dab = (at: Point): void =>
      figure.act(TOOL_NAMES.indexOf(tool), ...at, Math.max(1, Math.round(this.brush * this.worldHeight)));
    if (tool === "follow") {
      figure.onTap("follows the nearest particle", (at) => {
        const camera = figure.parameters.get("view");
        if ((camera.value as number[])[0] < FOLLOWING_ZOOM) camera.set([FOLLOWING_ZOOM, 0, 0]);
        dab(at);
      });
    } else if (byTap) figure.onTap(BRUSH_HELP[tool], dab);
    else figure.onBrush(BRUSH_HELP[tool], this.brush ? dab : null);
  }

  picture(frame: SandboxFrame & PlayState, {trails = false} = {}): Picture {
    // Left to the garbage collector, sixty pictures a second would fill the GPU's memory.
    if (frame.bitmap !== this.bitmap) this.bitmap?.close();
    this.bitmap = frame.bitmap;
    this.worldHeight = frame.bounds[3];
    this.trails = trails ? (this.trails ?? new Trails(pixelRatio())) : undefined;
    this.figure.status.notify("world", frame.notices);
    const note = [`${counted(frame.count, "particle")} on the ${frame.engine} engine`, this.rates.note(frame)];
    const [, , width, height] = frame.bounds;
    const margin = isPhone() ? Math.max(0, width - height) / 2 : 0;
    const picture = sandboxPicture(frame, {
      trails: this.trails,
      brush: this.brush * this.worldHeight,
      note: note.filter(Boolean).join("; ")
    });
    return {...picture, home: [margin, 0, width - margin, height]};
  }
}
