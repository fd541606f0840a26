import {pathRound} from "d3-path";
import type {Bounds} from "../models/plane.js";
import {type Palette, hexOf} from "./palette.js";
import {DASH, FONT_FAMILY, FONT_SIZE, type PathSink, Pen, type Raster, type Style, type TextStyle} from "./pen.js";
import type {Viewport} from "./viewport.js";
import {VisiblePath, visibleRaster} from "./visible.js";

export interface SvgOptions {
  /** Turns a raster into a data URL. Pages, workers and Node each do that their own way. */
  encodeRaster?: (raster: Raster) => string;
  /** Decimal places of a pixel. */
  digits?: number;
}

/** Makes any text safe inside an element or an attribute. XML has no way to write most control characters. */
export function escapeXml(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`).replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ");
}

/** Writes markup for the marks that are in view, and needs no DOM. */
export class SvgPen extends Pen {
  protected readonly batchSize = 2000;
  readonly elements: string[] = [];

  constructor(
    viewport: Viewport,
    palette: Palette,
    private readonly options: SvgOptions = {}
  ) {
    super(viewport, palette);
  }

  protected path(style: Style, trace: (sink: PathSink) => void, label?: string): void {
    const {fill, stroke, width = 1, opacity = 1, dashed} = style;
    const sink = pathRound(this.options.digits ?? 2);
    const visible = new VisiblePath(sink, this.viewport, style);
    trace(visible);
    visible.flush();
    const outline = sink.toString();
    if (!outline) return;
    const attributes = [
      `fill="${fill ? escapeXml(hexOf(fill, this.palette)) : "none"}"`,
      stroke && `stroke="${escapeXml(hexOf(stroke, this.palette))}" stroke-width="${this.round(width)}"`,
      dashed && `stroke-dasharray="${DASH.join(" ")}"`,
      opacity < 1 && `opacity="${opacity.toFixed(2)}"`
    ];
    const end = label ? `><title>${escapeXml(label)}</title></path>` : "/>";
    this.elements.push(`<path d="${outline}" ${attributes.filter(Boolean).join(" ")}${end}`);
  }

  text(x: number, y: number, text: string, style: TextStyle = {}): void {
    const {fill = "ink", anchor = "middle", halo = true} = style;
    const {viewport, palette} = this;
    const [left, top] = this.placeText(x, y, text, style);
    // There is no font to measure, so each letter is taken to be as wide as the font is high, with one to spare.
    const reach = FONT_SIZE * (text.length + 1);
    if (left < -reach || left > viewport.width + reach || top < -FONT_SIZE || top > viewport.height + FONT_SIZE) return;
    const place = `x="${this.round(left)}" y="${this.round(top)}" dy="0.35em"`;
    const rim = halo ? ` stroke="${palette.paper}" stroke-width="3" paint-order="stroke"` : "";
    const look = `fill="${escapeXml(hexOf(fill, palette))}"${rim}`;
    this.elements.push(`<text ${place} text-anchor="${anchor}" ${look}>${escapeXml(text)}</text>`);
  }

  image(raster: Raster, bounds: Bounds): void {
    const {viewport, options} = this;
    if (!options.encodeRaster) throw new Error("this picture holds an image, so its SVG pen needs encodeRaster");
    const part = visibleRaster(raster, bounds, viewport.visible());
    if (!part) return;
    const [x0, y0, x1, y1] = part.bounds;
    const place = `x="${this.round(viewport.screenX(x0))}" y="${this.round(viewport.screenY(y1))}"`;
    const size = `width="${this.round((x1 - x0) * viewport.scale)}" height="${this.round((y1 - y0) * viewport.scale)}"`;
    // Every program reads this older form of href, and Inkscape 1.2 reads no other.
    const source = `xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href="${options.encodeRaster(part.raster)}"`;
    this.elements.push(`<image ${place} ${size} preserveAspectRatio="none" ${source}/>`);
  }

  /** What has been drawn, as pieces of one `<svg>` element at the given offset. */
  *markup(left = 0, top = 0): Generator<string> {
    const {width, height} = this.viewport;
    yield `<svg xmlns="http://www.w3.org/2000/svg" x="${left}" y="${top}" width="${width}" height="${height}"`;
    yield ` viewBox="0 0 ${width} ${height}" font-family="${FONT_FAMILY}" font-size="${FONT_SIZE}"`;
    yield ` stroke-linecap="round" stroke-linejoin="round">`;
    yield* this.elements;
    yield "</svg>";
  }

  private round(value: number): number {
    return Number(value.toFixed(this.options.digits ?? 2));
  }
}
