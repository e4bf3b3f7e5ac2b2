// Geometry on SVG path data. Drawings use only the absolute commands M, L, Q, C and Z.

/**
 * @typedef {[number, number]} Point
 * @typedef {{command: string, points: Point[]}} Segment
 * @typedef {{x?: number, y?: number, scale?: number, turn?: number, flip?: boolean}} Placement
 */

/** @type {Record<string, number>} */
const NUMBERS = { M: 2, L: 2, Q: 4, C: 6, Z: 0 };

/** @param {string} d @returns {Segment[]} */
function segments(d) {
  return [...d.matchAll(/([A-Za-z])([^A-Za-z]*)/g)].map(([text, command, rest]) => {
    const numbers = (rest.match(/-?\d*\.?\d+/g) ?? []).map(Number);
    if (numbers.length !== NUMBERS[command]) throw new Error(`bad segment "${text}" in "${d}"`);
    /** @type {Point[]} */
    const points = [];
    for (let i = 0; i < numbers.length; i += 2) points.push([numbers[i], numbers[i + 1]]);
    return { command, points };
  });
}

/** @param {number} value */
export const rounded = (value) => Math.round(value * 10) / 10;

/** @param {Segment[]} list */
function written(list) {
  return list.map(({ command, points }) => command + points.flat().map(rounded).join(" ")).join("");
}

/** Flips, scales, turns (in degrees), then moves. @param {string} d @param {Placement} placement */
export function moved(d, { x = 0, y = 0, scale = 1, turn = 0, flip = false }) {
  const [cos, sin] = [Math.cos, Math.sin].map((f) => scale * f((turn * Math.PI) / 180));
  /** @param {Point} point @returns {Point} */
  const place = ([px, py]) => {
    const across = flip ? -px : px;
    return [x + across * cos - py * sin, y + across * sin + py * cos];
  };
  return written(
    segments(d).map(({ command, points }) => ({ command, points: points.map(place) })),
  );
}

/** The same curve, run backward. @param {Segment[]} list @returns {Segment[]} */
function backward(list) {
  return list
    .slice(1)
    .map(({ command, points }, i) => ({
      command,
      points: [...points.slice(0, -1).reverse(), ...list[i].points.slice(-1)],
    }))
    .reverse();
}

/** One closed shape, run clockwise, so that joined shapes never cancel out. @param {string} d */
export function clockwise(d) {
  const list = segments(d).filter(({ command }) => command !== "Z");
  const points = list.flatMap((segment) => segment.points);
  const area = points.reduce((sum, [x0, y0], i) => {
    const [x1, y1] = points[(i + 1) % points.length];
    return sum + x0 * y1 - x1 * y0;
  }, 0);
  const start = { command: "M", points: points.slice(-1) };
  return `${written(area > 0 ? list : [start, ...backward(list)])}Z`;
}

/** Closes half a shape with its mirror image about x = `axis`. @param {string} half */
export function mirrored(half, axis = 120) {
  const other = segments(moved(half, { flip: true, x: 2 * axis }));
  const join = { command: "L", points: other[other.length - 1].points.slice(-1) };
  return `${half}${written([join, ...backward(other)])}Z`;
}

/** @param {number} x @param {number} y @param {number} rx */
export function oval(x, y, rx, ry = rx) {
  const [cx, cy] = [rx * 0.552, ry * 0.552];
  const half = `M0 ${-ry}C${cx} ${-ry} ${rx} ${-cy} ${rx} 0C${rx} ${cy} ${cx} ${ry} 0 ${ry}`;
  return moved(mirrored(half, 0), { x, y });
}

/** The unit vector to the left of a stretch. @param {Point} from @param {Point} to @returns {Point} */
function normal([x0, y0], [x1, y1]) {
  const length = Math.hypot(x1 - x0, y1 - y0) || 1;
  return [(y1 - y0) / length, (x0 - x1) / length];
}

/** A closed polygon, run clockwise, whose sides swell into curls or foliage. @param {string} d */
export function scalloped(d, swell = 0.55) {
  const corners = segments(d).flatMap(({ points }) => points);
  const arcs = corners.map((from, i) => {
    const to = corners[(i + 1) % corners.length];
    const [nx, ny] = [(to[1] - from[1]) * swell, (from[0] - to[0]) * swell];
    /** @type {Point[]} */
    const points = [[from[0] + nx, from[1] + ny], [to[0] + nx, to[1] + ny], to];
    return { command: "C", points };
  });
  return `${written([{ command: "M", points: [corners[0]] }, ...arcs])}Z`;
}

/**
 * Turns open curves into brush strokes, `width` wide in the middle and pointed at both ends.
 * @param {string} d
 * @param {number} width
 */
export function tapered(d, width) {
  /** @type {Point} */
  let from = [0, 0];
  const strokes = segments(d).map(({ command, points }) => {
    const [start, end] = [from, points[points.length - 1]];
    from = end;
    if (command === "M") return "";
    const [nx, ny] = normal(start, end);
    /** @type {Point[]} */
    const handles =
      command === "L" ? [[(start[0] + end[0]) / 2, (start[1] + end[1]) / 2]] : points.slice(0, -1);
    const curve = handles.length === 1 ? "Q" : "C";
    const reach = handles.length === 1 ? width : width / 1.5;
    /** @param {number} by @returns {Point[]} */
    const side = (by) => handles.map(([x, y]) => [x + nx * by, y + ny * by]);
    return written([
      { command: "M", points: [start] },
      { command: curve, points: [...side(reach), end] },
      { command: curve, points: [...side(-reach).reverse(), start] },
    ]);
  });
  return strokes.join("");
}

/** Roughly the lesser of a shape's width and height. @param {string} d */
export function girth(d) {
  const points = segments(d).flatMap((segment) => segment.points);
  /** @param {number[]} values */
  const span = (values) => Math.max(...values) - Math.min(...values);
  return Math.min(span(points.map(([x]) => x)), span(points.map(([, y]) => y)));
}
