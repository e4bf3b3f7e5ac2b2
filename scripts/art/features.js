// Hands, feet, faces and swords that several figurines share, each drawn about its own origin.

import { mirrored, oval } from "./path.js";
import { bright, dull, fold, gleam, ink, line, part, shade, shine, thin } from "./pen.js";

/** Closed on an upright grip, with the wrist at the left. */
export const FIST = thin(
  bright(
    "M-8 -6Q-3 -11 5 -9Q10 -8 9 -4Q11 0 9 3Q10 8 5 9Q-3 11 -8 6Q-11 0 -8 -6Z",
    line("M-1 -3.5L11 -4.5M0 0.8L11 0.4M0 5L10 5M-6 -3Q-1 -3 1 -8", 1.3),
  ),
);

/** The same fist in jointed iron. */
export const GAUNTLET = thin(
  bright(
    "M-15 -9L-7 -6L-4 -11L7 -10L13 -7L9 -4L14 -1L9 1L13 5L8 6L7 10L-5 9L-8 6L-15 9Z",
    line("M-2 -4L10 -4M-2 1L10 1M-2 5.5L9 6M-7 -6L-8 6M-2 -10L-2 9", 1.3),
  ),
);

/** A hobbit's foot, pointing right. */
export const BARE_FOOT = [
  thin(
    bright(
      "M-6 -18L7 -18Q5 -10 10 -8C19 -8 27 -5 29 0Q31 5 26 5.5Q25 9.5 20.5 8Q18 11.5 14 9Q9 12 5 8.5" +
        "Q0 8 -4 7Q-11 5 -8 -2Q-4 -9 -6 -18Z",
      shade("M-1 -8Q4 -11 9 -9L17 -7L12 -5.5L15 -2L9 -3L9 1L4 -3L1 0Z"),
      line("M22 0Q26 2 26 5.5M17 2.5Q20.5 5 20.5 8M11.5 4Q14 6 14 9", 1.5),
    ),
  ),
];

/** Pointing right, from the calf down. */
export const BOOT = [
  dull(
    "M-10 -24L10 -24Q7 -14 8 -7Q13 -4 20 -2Q26 1 24 6L-9 6Q-11 0 -8 -7Q-8 -16 -10 -24Z",
    gleam("M-4 -18L-3 -3M8 -2Q14 -1 19 2", 2.4),
    line("M-8 -8Q0 -4 8 -8", 1.3),
  ),
  thin(part("M-12 -29Q0 -26 12 -30L12 -20Q0 -17 -12 -20Z")),
];

/** Calm eyes, turned a little to the right. */
export function eyes(y = 0, size = 1) {
  return [-5, 8].flatMap((x) => [
    ink(oval(x, y + 0.3, 1.75 * size, 2.1 * size)),
    shine(oval(x - 0.5 * size, y - 0.4 * size, 0.55 * size)),
    line(`M${x - 4} ${y + 0.6}Q${x} ${y - 3.4 * size} ${x + 3.6} ${y + 0.2}`, 1.3),
  ]);
}

export const NOSE = [shade("M4 -1L8 7L3 9Z"), line("M0 7.5Q3.5 10 7.5 7", 1.2)];

/** A grown man's face, 30 wide. @param {import("./pen.js").Mark[]} marks */
export function manFace(...marks) {
  return thin(
    bright(
      "M-15 -8Q-14 -20 0 -20Q15 -20 16 -8L15 6Q13 16 6 20Q2 22 -3 20Q-12 15 -14 6Z",
      ...eyes(-1, 0.85),
      fold("M-13 3Q-9 5 -6 9", 2),
      ...NOSE,
      ...marks,
    ),
  );
}

/** A short beard and the mouth in it, for `manFace`. */
export const BEARD = thin(
  dull(
    "M-14 2Q-11 12 -6 13Q-2 9.5 3 10.5Q8 9 11.5 12Q14.5 9 15.5 3Q17 16 10 22Q3 27 -4 23Q-15 16 -14 2Z",
    shine("M-1.5 15.5Q3 15 8 15Q6 18.5 3 18.5Q0 18.5 -1.5 15.5Z"),
    line("M-3.5 14.6Q3 15.6 10 14", 1.6),
  ),
);

/**
 * A hobbit's round face and leaf-shaped ears.
 * @param {{x: number, y: number}} gaze where the pupils sit in the eyes
 * @param {import("./pen.js").Mark[]} marks
 */
export function hobbitFace(gaze, ...marks) {
  return [
    thin(
      bright(
        mirrored("M0 -2L-15 -2Q-20 -7 -27 -8Q-26 7 -14 9", 0.5),
        fold("M-23 -4L-17 5M24 -4L18 5", 3),
      ),
    ),
    thin(
      bright(
        "M-17 -6Q-16 -18 0 -18Q17 -18 18 -6C22 11 13 20 1 20C-11 20 -21 11 -17 -6Z",
        ...[-6.5, 8.5].flatMap((x) => [
          ink(oval(x + gaze.x, 1.5 + gaze.y, 2.6, 3.3)),
          shine(oval(x + gaze.x - 0.8, 0.3 + gaze.y, 1)),
          line(`M${x - 4.5} 1Q${x} -4.5 ${x + 4.5} 1`, 1.2),
        ]),
        fold("M-1.5 7.5Q2 11 5.5 7", 2.2),
        line("M-1 7.5Q2 9.5 5 7", 1),
        ...marks,
      ),
    ),
  ];
}

/** Small arcs that make a mop of hair read as curls. @param {[number, number][]} centres */
export function curls(...centres) {
  return centres.flatMap(([x, y]) => [
    line(`M${x - 3} ${y + 1}C${x - 1} ${y + 6} ${x + 6} ${y + 3} ${x + 3} ${y - 3}`, 1.3),
    gleam(`M${x - 4} ${y}Q${x - 3} ${y - 5} ${x + 2} ${y - 4}`, 2),
  ]);
}

/** Point upward, held at the origin. @param {number} length from the hand to the point */
export function sword(length) {
  return [
    thin(
      bright(
        mirrored(`M0 ${-length}L-6 ${16 - length}L-7 -12`, 0),
        shade(`M0 ${-length}L8 ${14 - length}L8 -12L0.5 -12Z`),
      ),
    ),
    thin(dull("M-3 -10L3 -10L3 16L-3 16Z")),
    thin(part(oval(0, 18, 5))),
    thin(
      part(
        mirrored("M0 -16Q-12 -14 -20 -20Q-23 -16 -20 -12Q-10 -7 0 -8", 0),
        fold("M-14 -11L14 -11", 2),
      ),
    ),
  ];
}
