import {namesHtml} from "../scope/names.js";

/**
 * Makes a list of every name that a notebook's cell can use, grouped by topic, with a line on each. A `names` fence
 * sets the same list as the page is built, where the site's search can find it.
 *
 * ```js
 * display(nameList());
 * ```
 */
export function nameList(): HTMLElement {
  return document.createRange().createContextualFragment(namesHtml()).firstElementChild as HTMLElement;
}
