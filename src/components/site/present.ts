// page.html?present opens as slides. Their code is fetched only then.
import {textButton} from "../kit/buttons.js";

export function presentButton(): HTMLElement | null {
  if (!document.querySelector("main figure[id]")) return null;
  const present = async (): Promise<void> => void new (await import("./slides.js")).Slides(() => button.focus());
  const button = textButton("Present", () => {
    // Where the browser refuses, the slides fill the window instead.
    if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
    void present();
  });
  if (new URLSearchParams(location.search).has("present")) void present();
  return button;
}
