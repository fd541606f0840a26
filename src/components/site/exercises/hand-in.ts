// The part of a page, after its exercises, from which all of them are handed in as one link or file.
import {html} from "htl";
import {say} from "../../draw/language/say.js";
import type * as Codec from "../../formats/hand-in/codec.js";
import {HAND_IN_ANCHOR, HAND_IN_KEY} from "../../formats/hand-in/work.js";
import {textButton} from "../../kit/buttons.js";
import {pagePath} from "../../kit/code-host.js";
import {saveFile} from "../../kit/downloads.js";
import {messageOf} from "../../kit/errors.js";
import {Status} from "../../kit/status.js";
import {wordsOfName} from "../../kit/student.js";
import {pageLink} from "../link.js";
import {copy} from "../share.js";
import {standingOf} from "./answers.js";
import {exercisesIn} from "./list.js";
import {nameBox} from "./name-box.js";
import {progress} from "./progress.js";

/** Some platforms and mail programs cut a link that has more letters than this. */
const LONG_LINK = 2000;

/** The codec is loaded on demand, because it includes a decompressor that most readers never need. */
const loadCodec = (): Promise<typeof Codec> => import("../../formats/hand-in/codec.js");

export function offerHandIn(): void {
  const section = document.querySelector<HTMLElement>(".hand-in");
  if (section) new HandInSection(section);
}

class HandInSection {
  private readonly status = new Status();
  private readonly name = nameBox((name) => progress().setName(name));
  private readonly heading = html`<h3></h3>`;
  private readonly list = html`<ol class="standings"></ol>`;
  private readonly note = html`<p></p>`;
  private readonly forgetButton = textButton(say("forgetWork"), () => this.forget());
  private readonly own = html`<div class="control">
    ${textButton(say("copyHandIn"), () => void this.send((codec) => this.copyLink(codec)))}
    ${textButton(say("downloadHandIn"), () => void this.send((codec) => this.download(codec)))} ${this.forgetButton}
  </div>`;
  private readonly adopt = textButton(say("continueHere"), () => this.continueHere());
  private readonly viewingButtons = html`<div class="control">
    ${this.adopt}${textButton(say("backToOwnWork"), () => location.assign(location.pathname))}
  </div>`;

  constructor(section: HTMLElement) {
    const {heading, list, name, own, viewingButtons, note, status} = this;
    section.replaceChildren(heading, list, name.element, own, viewingButtons, note, status.messages);
    progress().addEventListener("change", () => this.show());
    pageLink().addEventListener(`replace ${HAND_IN_ANCHOR}`, () => void this.viewHandIn());
    this.show();
    void this.viewHandIn();
  }

  private show(): void {
    const {isViewingHandIn, isKept, name, learner} = progress();
    const handInTitle = name ? say("workOf", {name}) : say("handedInWork");
    this.heading.textContent = isViewingHandIn ? handInTitle : say("yourWork");
    const items = exercisesIn().map((exercise) => {
      const standing = standingOf(exercise);
      return html`<li>
        <a href="#${exercise.element.id}">${exercise.title}</a>
        <span class="standing" data-standing=${standing}>${say(standing)}</span>
      </li>`;
    });
    // The list is replaced only if it has changed, or a link could vanish while it is being pressed.
    if (items.map(({textContent}) => textContent).join("") !== this.list.textContent)
      this.list.replaceChildren(...items);
    if (document.activeElement !== this.name.box) this.name.box.value = name;
    this.name.box.readOnly = learner !== undefined && name !== "";
    this.name.element.hidden = this.own.hidden = isViewingHandIn;
    this.forgetButton.hidden = learner !== undefined;
    const isRenamed = exercisesIn().some((exercise) => standingOf(exercise) === "otherName");
    this.status.notify("renamed", isRenamed ? [say("otherNameWarning")] : []);
    this.viewingButtons.hidden = !isViewingHandIn;
    this.note.textContent = say(
      isViewingHandIn ? "visitNote" : learner ? "workReported" : isKept ? "workKept" : "workNotKept"
    );
    this.note.classList.toggle("fault", !isKept && !learner);
  }

  private async viewHandIn(): Promise<void> {
    const packed = pageLink().get(HAND_IN_KEY);
    if (packed === undefined) return void (progress().isViewingHandIn && location.reload());
    progress().isViewingHandIn = this.adopt.hidden = true;
    progress().show({page: pagePath(), name: "", answers: {}});
    try {
      const handIn = (await loadCodec()).unpackHandIn(packed);
      if (handIn.page !== pagePath()) throw new Error(say("otherPagesWork", {page: handIn.page}));
      progress().show(handIn);
      this.adopt.hidden = false;
      this.status.succeed("work");
    } catch (error) {
      this.status.fail("work", say("workNotOpened", {cause: messageOf(error)}));
    }
  }

  private continueHere(): void {
    if (progress().hasOwnWork && !confirm(say("replaceOwnWork"))) return;
    pageLink().set(HAND_IN_KEY, undefined);
    progress().adopt();
    this.name.box.focus();
  }

  private forget(): void {
    if (!confirm(say("confirmForget"))) return;
    progress().forget();
    // The address holds work too.
    location.assign(location.pathname);
  }

  private async send(write: (codec: typeof Codec) => Promise<void> | void): Promise<void> {
    const hasName = wordsOfName(progress().name).length > 0;
    this.status.notify("name", hasName ? [] : [say("nameFirst")]);
    if (!hasName) return this.name.box.focus();
    try {
      await write(await loadCodec());
      this.status.succeed("work");
    } catch (error) {
      this.status.fail("work", say("notHandedIn", {cause: messageOf(error)}));
    }
  }

  private async copyLink({packHandIn}: typeof Codec): Promise<void> {
    const link = pageLink().addressOf(HAND_IN_ANCHOR, new Map([[HAND_IN_KEY, await packHandIn(progress().handIn())]]));
    await copy("link", link, this.status, link.length > LONG_LINK ? [say("longLink", {count: link.length})] : []);
  }

  private download({writeHandIn}: typeof Codec): void {
    const name = progress()
      .name.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")
      .slice(0, 60);
    saveFile(`${pagePath().replaceAll("/", "-")}-${name}.json`, writeHandIn(progress().handIn(), 2));
  }
}
