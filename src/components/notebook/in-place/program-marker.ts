// The page's side of marking programs. One hidden sandbox judges them all. It is replaced if a student's code hangs it.
import {tokenizer} from "acorn";
import {say} from "../../draw/language/say.js";
import type {ProgramMarker, ProgramResult} from "../../kit/code-host.js";
import {LOSS_CAUSES, Sandbox} from "../sandbox/sandbox.js";
import {siteCode, siteFilesFor} from "../site-code.js";
import {loadAssets} from "./frame.js";

export async function programMarker(): Promise<ProgramMarker> {
  const [{programs}, assets] = await Promise.all([siteCode(), loadAssets()]);
  const files = await siteFilesFor(
    Object.values(programs).flatMap(({checks, answer}) => (answer ? [checks, answer] : [checks]))
  );
  let sandbox: Sandbox | undefined;
  let deliver: (result: ProgramResult) => void;

  function start(): Sandbox {
    const started = new Sandbox(assets, {
      onMessage: (message) => message.kind === "marked" && deliver(message.result),
      onLost(cause) {
        close();
        deliver({outcome: "endless", passed: 0, total: 0, faults: [say("codeLost", {how: LOSS_CAUSES[cause]})]});
      }
    });
    document.body.append(Object.assign(started.element, {className: "backstage", inert: true}));
    started.send({kind: "attach", files});
    return started;
  }

  function close(): void {
    sandbox?.close();
    sandbox = undefined;
  }

  return {
    close,
    mark(key, code) {
      (sandbox ??= start()).send({kind: "mark", key, program: programs[key], code});
      return new Promise((resolve) => (deliver = resolve));
    },
    compare(key, code) {
      const tokens = tokensOf(code);
      return {
        tokens,
        copies: (["start", "answer"] as const).find((part) => tokensOf(programs[key][part]?.value ?? "") === tokens)
      };
    }
  };
}

function tokensOf(code: string): string {
  try {
    const tokens = Array.from(tokenizer(code, {ecmaVersion: "latest"}), ({start, end}) => code.slice(start, end));
    return tokens.filter((token) => token !== ";").join(" ");
  } catch {
    return code.replace(/\s+/g, " ");
  }
}
