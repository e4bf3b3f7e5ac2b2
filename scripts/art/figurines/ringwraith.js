import { mirrored, moved, oval, scalloped } from "../path.js";
import { bright, dull, fold, gleam, gold, hollow, ink, line, part, placed, shade, shine, thin } from "../pen.js";
import { BARE_FOOT, BOOT, curls, eyes, FIST, hobbitFace, manFace, NOSE, sword } from "../features.js";

const cloak = dull(
  "M104 78L150 74C172 88 180 112 208 124L192 128Q198 144 214 154L192 154Q196 172 208 186L186 180L188 200" +
    "L170 192L70 196L52 200Q66 180 70 160Z",
  gleam("M160 90Q174 116 194 124M166 120Q178 144 198 152M168 152Q178 172 194 180", 3),
);

const robe = part(
  "M104 80L148 80C154 120 160 160 176 202L160 192L154 207L142 192L132 207L120 190L106 207L98 192L84 206" +
    "L82 192L68 202C86 166 94 120 104 80Z",
  fold("M110 130Q104 164 98 194M126 136L120 192M142 130Q144 164 142 194M150 140L160 192", 7),
  line("M108 146L98 192M124 150L120 190M143 150L142 192"),
  gleam("M100 146Q94 176 86 196M116 146L108 196M134 146L132 196", 3.5),
);

const farArm = [
  part(
    "M146 80C164 86 170 112 168 130L164 160L156 146L150 164L145 144L136 150L134 126L146 120Z",
    fold("M158 104Q162 124 156 146"),
    gleam("M152 90Q158 104 155 120"),
  ),
  ...placed({ x: 133, y: 131, flip: true, turn: -15, scale: 0.9 }, FIST),
];

const swordArm = [
  part(
    "M106 80C92 84 88 106 68 114L66 146L72 168L79 150L86 162L91 140L98 146Q108 120 112 100Z",
    fold("M102 104Q96 126 90 140M84 120L79 150"),
    gleam("M98 90Q90 110 76 118"),
  ),
  hollow("M68 114Q60 128 66 146Q76 130 68 114Z"),
];

const hood = [
  part(
    "M100 72L152 70L162 94L148 92L146 106L134 99L124 114L116 99L102 106L103 93L90 96Z",
    fold("M106 88Q126 104 148 86"),
  ),
  part(
    "M134 20C116 26 98 44 96 66Q95 84 122 96Q152 86 153 68C154 50 140 40 134 20Z",
    fold("M134 32Q148 60 142 80"),
    gleam("M124 30Q104 44 101 66"),
  ),
  hollow("M120 43C110 50 103 62 104 72Q108 84 121 90Q136 82 139 70C138 58 130 48 120 43Z"),
];

export default [
  cloak,
  robe,
  ...farArm,
  ...swordArm,
  ...hood,
  ...placed({ x: 58, y: 127, flip: true }, ...sword(104), FIST),
];
