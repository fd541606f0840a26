import {ensureChrome} from "../../tools/chrome.js";
import {ISOLATION} from "../../tools/site/hosting.js";
import {hostSite} from "../../tools/static-host.js";
import {SITE} from "../support.js";

const place = {folder: SITE, base: "/some/course/"};

export default async function setup({provide}) {
  provide("chrome", ensureChrome());
  const [plain, isolated] = [await hostSite(place), await hostSite({...place, headers: ISOLATION})];
  provide("site", plain.address);
  provide("isolatedSite", isolated.address);
  return () => [plain, isolated].forEach(({close}) => close());
}
