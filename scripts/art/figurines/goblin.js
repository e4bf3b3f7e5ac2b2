import { mirrored, oval } from "../path.js";
import { bright, dull, gleam, ink, line, part, placed, shade, shine, thin } from "../pen.js";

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

const head = [
  thin(
    dull(
      "M-9 -18Q-12 -26 -8 -32Q-5 -26 -2 -25Q-2 -33 5 -37Q4 -29 6 -25Q9 -29 14 -29Q10 -24 10 -18Z",
    ),
  ),
  ears,
  bright(
    mirrored("M0 -23C-15 -23 -23 -15 -23 -3L-26 5Q-20 18 -8 23L0 29", 0),
    ink("M-20 -8Q-10 -9 -3 -1Q-8 6 -15 3.5Q-20 1 -20 -8ZM20 -8Q10 -9 3 -1Q8 6 15 3.5Q20 1 20 -8Z"),
    shine(
      "M-18 -5.5Q-11 -6 -5.5 -1Q-9 3.5 -14 2Q-18 0 -18 -5.5ZM18 -5.5Q11 -6 5.5 -1Q9 3.5 14 2Q18 0 18 -5.5Z",
    ),
    ink(`${oval(-12.5, -2, 2.4, 3.2)}${oval(10, -2, 2.4, 3.2)}`),
    line("M-9 -16Q0 -13 9 -16M-20 -12Q-10 -13 -3 -6M20 -12Q10 -13 3 -6", 1.4),
    ink("M-18 8Q0 20 18 8Q11 21 0 22Q-11 21 -18 8Z"),
    shine("M-13 11.5L-9 17.5L-6.5 14ZM13 11.5L9 17.5L6.5 14Z"),
  ),
  thin(bright("M-1 -3Q-4 5 -9 13Q0 12 4 7Q4 2 1 -3Z")),
];

export default [legs, body, ...arms, ...placed({ x: 119, y: 138, turn: -4 }, ...head)];
