// The "Save for offline" button, with its progress bar and its offer of a new version.
import {html} from "htl";
import {say} from "../draw/language/say.js";
import {setText, textButton} from "../kit/buttons.js";
import {type CopyState, OfflineCopy} from "./offline-copy.js";

const FAILURES = {
  network: say("offlineNoNetwork"),
  space: say("offlineNoRoom"),
  blocked: say("offlineBlocked"),
  insecure: say("offlineInsecure"),
  preview: say("offlinePreview")
};

const STAGES = {
  absent: {status: "", action: say("saveOffline")},
  saving: {status: "", action: say("saving")},
  saved: {status: say("worksOffline"), action: say("removeCopy")},
  outdated: {status: "", action: say("loadNewVersion")}
};

export function offlineControl(): HTMLElement | null {
  // A copy that was saved inside a frame could not be opened offline, because the page around the frame would not load.
  if (window !== top || document.querySelector("meta[name=scorm]")) return null;
  const script = document.querySelector<HTMLMetaElement>("meta[name=service-worker]")?.content;
  const copy = script && isSecureContext ? new OfflineCopy(new URL(script, document.baseURI), show) : null;
  let stage: CopyState["stage"] = "absent";

  // One button serves every stage, so that it keeps the keyboard's focus.
  const button = textButton(STAGES.absent.action, () => {
    if (!copy) showFailure(script ? "insecure" : "preview");
    else if (stage === "absent") void copy.save();
    else if (stage === "saved") void copy.remove();
    else if (stage === "outdated") copy.update();
  });
  const status = html`<span role="status"></span>`;
  const meter = html`<progress aria-label=${say("savedSoFar")} hidden></progress>` as HTMLProgressElement;
  const control = html`<span class="offline">${status}${button}${meter}</span>`;
  const failureMessage = html`<p class="offline-failure" role="alert"></p>`;

  function show(state: CopyState): void {
    ({stage} = state);
    setText(status, STAGES[stage].status);
    setText(button, STAGES[stage].action);
    button.ariaDisabled = String(stage === "saving");
    button.classList.toggle("newer", stage === "outdated");
    meter.hidden = stage !== "saving";
    meter.value = state.progress;
    showFailure(state.failure);
  }

  function showFailure(failure?: keyof typeof FAILURES): void {
    if (!failure) return failureMessage.remove();
    setText(failureMessage, FAILURES[failure]);
    if (!failureMessage.isConnected) control.parentElement!.after(failureMessage);
  }

  void copy?.find();
  addEventListener("focus", () => copy?.find());
  return control;
}
