// The road across a map. The pictures are painted from this same curve, so stops sit on it.

export const MAP_HEIGHT = 800;
const LAND_WIDTH = 520;
const MARGIN = 140;
const SAMPLES = 200;

/** @param {number} lands how many the road crosses */
export const mapWidth = (lands) => 2 * MARGIN + lands * LAND_WIDTH;

/**
 * In each land the road dips south, then climbs north.
 * @param {number} along in lands, from 0 in the West
 */
export function roadAt(along) {
  const angle = along * 2 * Math.PI;
  const swing = 185 + 22 * Math.sin(along * 2.3 + 1);
  return {
    x: MARGIN + LAND_WIDTH * along - 36 * Math.sin(2 * angle),
    y: 450 + swing * Math.sin(angle),
  };
}

/**
 * Evenly spaced places on one land's stretch of the road.
 * @param {number} land from 0
 * @param {number} count
 */
export function placesIn(land, count) {
  const points = Array.from({ length: SAMPLES + 1 }, (_, i) => roadAt(land + i / SAMPLES));
  let length = 0;
  const walked = points.map(({ x, y }, i) => {
    if (i > 0) length += Math.hypot(x - points[i - 1].x, y - points[i - 1].y);
    return length;
  });
  return Array.from({ length: count }, (_, place) => {
    const goal = (length * place) / count;
    return points[walked.findIndex((distance) => distance >= goal)];
  });
}
