// Container queries for iOS 15, which has none.

/** Widths and heights, in pixels, that a style may ask about. */
const STEPS = { w: [264, 288, 336, 470], h: [44, 56, 64, 120, 140, 151, 240] };

const observer = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.isConnected) measure(/** @type {HTMLElement} */ (target));
    else observer.unobserve(target);
  }
});

/**
 * A `ref` that tells the styles an element's inner size. `--box-w` and `--box-h` are a hundredth
 * of it, and `data-under` lists the steps that it falls short of: "w470 h240".
 * @param {HTMLElement | null} element
 */
export function measured(element) {
  if (!element) return;
  measure(element);
  observer.observe(element);
}

/** @param {HTMLElement} element */
function measure(element) {
  const { paddingLeft, paddingRight, paddingTop, paddingBottom } = getComputedStyle(element);
  const size = {
    w: element.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight),
    h: element.clientHeight - Number.parseFloat(paddingTop) - Number.parseFloat(paddingBottom),
  };
  const under = [];
  for (const axis of /** @type {const} */ (["w", "h"])) {
    element.style.setProperty(`--box-${axis}`, `${size[axis] / 100}px`);
    under.push(...STEPS[axis].filter((step) => size[axis] < step).map((step) => axis + step));
  }
  element.dataset.under = under.join(" ");
}
