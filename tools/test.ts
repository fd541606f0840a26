// `npm test`. Building the site keeps only one core busy, so the unit tests run beside it. The browser tests follow.
import {spawn} from "node:child_process";
import {once} from "node:events";

async function succeeds(command: string, stdout: "inherit" | "ignore" = "inherit"): Promise<boolean> {
  const [code] = await once(spawn(command, {shell: true, stdio: ["ignore", stdout, "inherit"]}), "exit");
  return code === 0;
}

const [isBuilt, unitsPass] = await Promise.all([
  succeeds("npm run build:site", "ignore"),
  succeeds("vitest run --project unit")
]);
const browserPasses = isBuilt && (await succeeds("vitest run --project browser"));
process.exitCode = unitsPass && browserPasses ? 0 : 1;
