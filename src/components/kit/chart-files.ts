// A chart as a file. Plot draws its key as HTML beside the chart, so this gathers both into one SVG.
import {svg} from "htl";
import {say} from "../draw/language/say.js";
import type {Palette} from "../draw/palette.js";
import {type Download, PNG_RATIO} from "./downloads.js";

/** Gives the files of a figure's charts. If there are several, each is named after an axis, or else numbered. */
export function downloadsOfCharts(charts: Element[]): Download[] {
  if (charts.length === 1) return chartDownloads(charts[0], say("chart"), "chart");
  const titles = ["y", "x"].map((axis) => charts.map((chart) => axisTitle(chart, axis))).find(areDistinct);
  return charts.flatMap((chart, index) =>
    titles
      ? chartDownloads(chart, `${say("chart")}: ${titles[index]}`, `chart-${slugOf(titles[index])}`)
      : chartDownloads(chart, `${say("chart")} ${index + 1}`, `chart-${index + 1}`)
  );
}

/** The label of one of Plot's axes, without its arrow and the unit in parentheses. It is empty if there is none. */
function axisTitle(chart: Element, axis: string): string {
  const label = chart.querySelector(`[aria-label="${axis}-axis label"]`)?.textContent ?? "";
  return label.replace(/[←↑→↓]| \(.*\)/g, "").trim();
}

/** Turns a title into a part of a file's name: "Smallest angle" becomes "smallest-angle". */
function slugOf(title: string): string {
  return (title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join("-");
}

function areDistinct(titles: string[]): boolean {
  const slugs = new Set(titles.map(slugOf));
  return slugs.size === titles.length && !slugs.has("");
}

/** `label` starts each entry of the menu, and `name` each file's name. */
export function chartDownloads(chart: Element, label: string, name: string): ChartDownload[] {
  return [
    {label: `${label} (PNG)`, file: `${name}.png`, isChart: true, make: ({palette}) => pngOf(svgOf(chart, palette))},
    {
      label: `${label} (SVG)`,
      file: `${name}.svg`,
      isChart: true,
      make: async ({palette}) => new Blob([svgOf(chart, palette)])
    }
  ];
}

interface ChartDownload extends Download {
  isChart: true;
  make(framing: {palette: Palette}): Promise<Blob>;
}

function svgOf(chart: Element, palette: Palette): string {
  const frame = chart.getBoundingClientRect();
  const placeOf = (part: Element | Range): {x: number; y: number; width: number; height: number} => {
    const {left, top, width, height} = part.getBoundingClientRect();
    return {x: left - frame.left, y: top - frame.top, width, height};
  };
  const drawings = chart.matches("svg") ? [chart] : [...chart.querySelectorAll("svg:not(svg svg)")];
  const copies = drawings.map((drawing) => {
    const copy = drawing.cloneNode(true) as SVGElement;
    if (!copy.hasAttribute("viewBox"))
      copy.setAttribute("viewBox", `0 0 ${drawing.clientWidth} ${drawing.clientHeight}`);
    for (const [name, value] of Object.entries(placeOf(drawing))) copy.setAttribute(name, String(value));
    copy.style.overflow = "visible";
    return copy;
  });
  const labels = textOutsideDrawings(chart).map((text) => {
    const range = new Range();
    range.selectNode(text);
    const {x, y, height} = placeOf(range);
    const {fontSize} = getComputedStyle(text.parentElement!);
    return svg`<text x=${x} y=${y + height / 2} dy="0.35em" font-size=${fontSize}>${text.data}</text>`;
  });
  const {width, height} = frame;
  const file = svg`<svg width=${width} height=${height} viewBox="0 0 ${width} ${height}" color=${palette.ink}
    fill="currentColor" font-family="system-ui, sans-serif">
    <rect width="100%" height="100%" fill=${palette.page} />${copies}${labels}
  </svg>`;
  // Other programs do not know the page's variables.
  const variables: Record<string, string | undefined> = {...palette, "sans-serif": "system-ui, sans-serif"};
  return new XMLSerializer()
    .serializeToString(file)
    .replace(/var\(--([\w-]+)\)/g, (whole, name: string) => variables[name] ?? whole);
}

function textOutsideDrawings(chart: Element): Text[] {
  const elements = [...chart.querySelectorAll(":not(svg, svg *, style)")];
  const nodes = elements.flatMap(({childNodes}) => [...childNodes]);
  return nodes.filter((node): node is Text => node instanceof Text && node.data.trim() !== "");
}

async function pngOf(text: string): Promise<Blob> {
  const image = Object.assign(new Image(), {src: `data:image/svg+xml,${encodeURIComponent(text)}`});
  await image.decode();
  const canvas = new OffscreenCanvas(PNG_RATIO * image.width, PNG_RATIO * image.height);
  canvas.getContext("2d")!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
