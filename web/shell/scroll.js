// A new page starts at its top. Back returns to where she was, once the page is tall enough.

const GIVES_UP_MS = 3000;

/** By the number that each entry of the history is given. @type {Map<number, number>} */
const places = new Map();
let entry = 0;

addEventListener("hashchange", () => {
  entry = 0;
});
addEventListener("scroll", () => entry && places.set(entry, scrollY), { passive: true });

/** To call when a page has just replaced another. Gives a way to stop. @param {HTMLElement} page */
export function restoreScroll(page) {
  entry = history.state?.entry ?? performance.timeOrigin + performance.now();
  if (!history.state?.entry) history.replaceState({ ...history.state, entry }, "");
  const wanted = places.get(entry) ?? 0;
  const growth = new ResizeObserver(scroll);
  const stop = () => growth.disconnect();
  function scroll() {
    scrollTo(0, wanted);
    if (scrollY >= wanted - 1) stop();
  }
  growth.observe(page);
  scroll();
  setTimeout(stop, GIVES_UP_MS);
  return stop;
}
