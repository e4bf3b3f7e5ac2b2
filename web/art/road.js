// The road of the journey map. The picture is painted from this same curve, so stops sit on it.

export const MAP = { width: 2400, height: 800 };
const SAMPLES = 800;
const BENDS = 8;

/** @param {number} along from 0 in the West to 1 in the East */
function roadAt(along) {
  const angle = along * BENDS * Math.PI;
  const swing = 195 + 25 * Math.sin(along * 9 + 1);
  return {
    x: 130 + 2130 * along - 36 * Math.sin(2 * angle),
    y: 425 + swing * Math.sin(angle),
  };
}

/**
 * Evenly spaced places from one end of the road to the other, in percent of the picture.
 * @param {number} count
 * @returns {{x: number, y: number}[]}
 */
export function roadStops(count) {
  const points = Array.from({ length: SAMPLES + 1 }, (_, i) => roadAt(i / SAMPLES));
  let length = 0;
  const walked = points.map(({ x, y }, i) => {
    if (i > 0) length += Math.hypot(x - points[i - 1].x, y - points[i - 1].y);
    return length;
  });
  return Array.from({ length: count }, (_, stop) => {
    const goal = length * (stop / Math.max(count - 1, 1));
    const { x, y } = points[walked.findIndex((distance) => distance >= goal)];
    return { x: (100 * x) / MAP.width, y: (100 * y) / MAP.height };
  });
}
