import {html} from "htl";
import {BIOMES} from "../../models/map/biomes.js";
import {cssColor} from "../../draw/palette.js";

export function biomeKey(): HTMLElement {
  return html`<ul class="map-key" aria-label="Biomes">
    ${BIOMES.map((biome) => html`<li><span style=${{background: cssColor(biome)}}></span>${biome}</li>`)}
  </ul>`;
}
