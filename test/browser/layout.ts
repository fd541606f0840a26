// Finds text that a reader could not read: cut off, covered or off the screen.

/** Runs in the page. It opens each of the figure's menus in turn, and gives a sentence for each fault. */
export async function unreadableText(figure) {
  const SLACK = 1.5;
  const {clientWidth, clientHeight} = document.documentElement;
  const faults = new Set();
  const report = (what, text) => faults.add(`${figure.id}: "${text.trim().slice(0, 50)}" ${what}`);
  const isShown = (element) => element.checkVisibility({visibilityProperty: true, opacityProperty: true});
  const shown = (selector) => [...figure.querySelectorAll(selector)].filter(isShown);
  const sticksOut = (box, frame, sides = "xy") =>
    (sides.includes("x") && Math.max(frame.left - box.left, box.right - frame.right) > SLACK) ||
    (sides.includes("y") && Math.max(frame.top - box.top, box.bottom - frame.bottom) > SLACK);
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  /** Each line of each text. A line's box is higher than its letters, so only its middle half counts. */
  function linesIn(root) {
    const [walker, range, lines] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), new Range(), []];
    while (walker.nextNode()) {
      const {data: text, parentElement: element} = walker.currentNode;
      // Pictures and formulas set their own type, and a field's text is measured below.
      if (!text.trim() || !isShown(element) || element.closest(".surface, .katex, option, textarea, style, title"))
        continue;
      range.selectNodeContents(walker.currentNode);
      // A listing keeps its spaces, which may hang past the end of a line.
      if (/\s/.test(text) && getComputedStyle(element).whiteSpace === "pre-wrap") {
        for (const {0: word, index} of text.matchAll(/\S+/g)) {
          range.setStart(walker.currentNode, index);
          range.setEnd(walker.currentNode, index + word.length);
          add(word, element);
        }
      } else add(text, element);
    }
    function add(text, element) {
      for (const {x, y, width, height} of range.getClientRects())
        if (width > 0) lines.push({text, element, box: new DOMRect(x, y + height / 4, width, height / 2)});
    }
    return lines;
  }

  function checkClipping({text, element, box}, root) {
    if (sticksOut(box, new DOMRect(0, 0, clientWidth, clientHeight), "x")) report("is off the screen", text);
    for (let frame = element; root.contains(frame); frame = frame.parentElement) {
      const {overflowX} = getComputedStyle(frame);
      // A slide scrolls down, as a page does.
      const sides = frame === figure ? "x" : "xy";
      const holds = overflowX !== "visible" || frame.matches("button, .menu");
      if (holds && sticksOut(box, frame.getBoundingClientRect(), sides))
        report(`is cut off by <${frame.localName}>`, text);
    }
  }

  const lines = linesIn(figure).filter(({element}) => !element.closest(".key-help, [popover]"));
  const solids = shown(".surface, button, select, input, textarea").map((element) => ({
    element,
    box: element.getBoundingClientRect()
  }));
  for (const line of lines) {
    checkClipping(line, figure);
    const other = [...lines, ...solids].find(
      ({element, box}) => !element.contains(line.element) && !line.element.contains(element) && overlap(box, line.box)
    );
    if (other) report(`is covered by ${other.text?.slice(0, 30) ?? `<${other.element.localName}>`}`, line.text);
  }
  const panes = solids.filter(({element}) => element.matches(".surface"));
  for (const {element, box} of solids) {
    const name = element.ariaLabel ?? element.textContent;
    if (sticksOut(box, new DOMRect(0, 0, clientWidth, 0), "x")) report("is off the screen", name);
    if (panes.some((pane) => pane.element !== element && overlap(pane.box, box))) report("covers a pane", name);
  }
  for (const label of shown(".control > label")) {
    const boxes = linesIn(label).map(({box}) => box);
    if (boxes.some(({top}) => top > boxes[0].bottom)) report("wraps", label.textContent);
  }
  for (const field of shown("textarea, input[type=number]")) {
    const hidden = Math.max(field.scrollWidth - field.clientWidth, field.scrollHeight - field.clientHeight);
    if (hidden > SLACK) report("is cut off by its field", field.value);
  }
  for (const select of shown("select")) {
    const copy = document.createElement("select");
    copy.append(new Option(select.selectedOptions[0]?.text ?? ""));
    copy.style.cssText = "position: absolute; width: auto";
    select.after(copy);
    if (copy.offsetWidth - select.offsetWidth > SLACK) report("is cut off by its menu", copy.textContent);
    copy.remove();
  }

  for (const button of shown("button[popovertarget]")) {
    const menu = button.popoverTargetElement;
    // At an edge of the screen a menu has room on one side only, and in the middle a tall one has room on neither.
    for (const block of ["start", "center", "end"]) {
      button.scrollIntoView({block});
      button.click();
      await new Promise(requestAnimationFrame);
      const entries = linesIn(menu);
      if (entries.length === 0) report("opens nothing", button.ariaLabel);
      for (const entry of entries) {
        const {text, box} = entry;
        checkClipping(entry, menu);
        const front = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        if (!menu.contains(front)) report("is covered, or off the screen", text);
      }
      menu.hidePopover();
    }
  }
  return [...faults];
}

export async function unreadableInFigures(page) {
  const faults = [];
  for (const figure of await page.locator("main figure[id]:visible").all())
    faults.push(...(await figure.evaluate(unreadableText)));
  return faults;
}
