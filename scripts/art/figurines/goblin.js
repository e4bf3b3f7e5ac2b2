import { mirrored, moved, oval } from "../path.js";
import { bright, dull, fold, gleam, ink, part, placed, shade, shine, thin } from "../pen.js";

const legs = part(
  mirrored(
    "M120 178L104 177Q92 158 80 163Q74 174 89 195L70 200L79 203L75 208L86 206L88 209L103 204L101 195L95 183L108 195",
  ),
  gleam("M82 168Q82 178 91 189M147 170Q153 163 158 167", 2.5),
);

const body = dull(
  mirrored("M120 150L102 152Q98 172 104 190L110 186L114 195L120 189"),
  gleam("M114 170Q120 173 126 170M114 176Q120 179 126 176", 1.6),
);

const arms = [false, true].flatMap((flip) =>
  placed(
    { x: 120, flip },
    thin(
      bright(
        "M-14 156Q-26 156 -26 172L-19 186L-23 196L-17 193L-15 200L-12 193L-6 197L-11 185L-17 171L-12 165Z",
      ),
    ),
  ),
);

const ears = bright(
  mirrored(
    "M0 -8L-18 -10C-30 -24 -48 -30 -66 -30C-58 -20 -56 -10 -48 -4L-42 -5L-42 1Q-32 10 -18 10",
    0,
  ),
  shade("M-56 -24Q-34 -20 -22 -2L-24 5Q-44 -2 -56 -24ZM56 -24Q34 -20 22 -2L24 5Q44 -2 56 -24Z"),
);

const EYE = "M-6 -5Q2 -5 6.5 1.5Q3 6 -2 5Q-8 3 -6 -5Z";

const head = [
  thin(
    dull(
      "M-9 -18Q-12 -26 -8 -32Q-5 -26 -2 -25Q-2 -33 5 -37Q4 -29 6 -25Q9 -29 14 -29Q10 -24 10 -18Z",
    ),
  ),
  ears,
  bright(
    mirrored("M0 -23C-15 -23 -23 -15 -23 -3Q-29 4 -24 12Q-16 24 0 26", 0),
    ...[-1, 1].flatMap((way) => [
      ink(moved(EYE, { x: way * 11.5, y: -4, flip: way > 0, scale: 1.25 })),
      shine(moved(EYE, { x: way * 11.5, y: -4, flip: way > 0 })),
      ink(oval(way * 11 - 1.5, -3.5, 2.6, 3.4)),
    ]),
    fold("M-9 -17Q0 -14 9 -17", 2),
    ink("M-21 6Q0 18 21 6Q15 21 0 21Q-15 21 -21 6Z"),
    shine("M-16 9.5L-11.5 16L-9 12L-5 17.5L-2 13L2 13L5 17.5L9 12L11.5 16L16 9.5Q0 16 -16 9.5Z"),
  ),
  thin(bright("M-1.5 0Q-5 4 -11 9Q-1 12 4 7Q4 3 1.5 0Z")),
];

export default [legs, body, ...arms, ...placed({ x: 119, y: 138, turn: -4 }, ...head)];
