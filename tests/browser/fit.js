import assert from "node:assert/strict";

/** Fails if a board page scrolls, if a part of it overflows or overlaps, or if a button is small. */
export async function assertFits(page, context = "") {
  assert.deepEqual(await page.evaluate(layoutFaults), [], context);
}

/** Runs in the page. */
async function layoutFaults() {
  await document.fonts.ready;
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const faults = [];
  const shown = (selector, within = document) =>
    [...within.querySelectorAll(selector)].filter(
      (element) => element.getBoundingClientRect().height > 1,
    );
  const name = (element) =>
    `${element.className || element.tagName} "${element.textContent.slice(0, 24)}"`;
  const spills = (box) =>
    box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const inside = (a, b) =>
    a.left >= b.left - 1 &&
    a.top >= b.top - 1 &&
    a.right <= b.right + 1 &&
    a.bottom <= b.bottom + 1;

  if (spills(document.documentElement)) faults.push("the page scrolls");
  for (const parent of shown(
    ".board-page, .board-page > .header, .board-page-actions, .player, .coach, .game-panel, .board-question",
  )) {
    const parts = shown(":scope > :not(.board-page-overlay)", parent);
    for (const [i, part] of parts.entries()) {
      const box = part.getBoundingClientRect();
      if (!inside(box, parent.getBoundingClientRect())) faults.push(`${name(part)} overflows`);
      for (const other of parts.slice(i + 1)) {
        if (overlap(box, other.getBoundingClientRect()))
          faults.push(`${name(part)} overlaps ${name(other)}`);
      }
    }
  }
  for (const box of shown(
    ".coach-words, .board-page-actions > *, .board-choices > *, .game-panel",
  )) {
    if (spills(box)) faults.push(`${name(box)} is cut`);
  }
  for (const button of shown(".board-page :is(button, a.button)")) {
    if (Math.min(button.offsetWidth, button.offsetHeight) < 44)
      faults.push(`${name(button)} is small`);
  }
  return faults;
}
