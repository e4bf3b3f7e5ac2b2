// The second road's keepsakes, each from back to front.

import { mirrored, moved, oval, scalloped } from "../path.js";
import { bright, dull, fold, gleam, hollow, line, part, shade, shine, thin } from "../pen.js";
import { blue, gold, green, ivory, leaning, red, silver, star, wood } from "./enamel.js";

export default {
  caradhras: [
    red(
      ...leaning(
        12,
        part(
          "M-44 60C-48 36 -88 10 -84 -18C-78 -38 -56 -26 -44 -8C-56 -70 -30 -100 8 -100C62 -100 66 -30 48 60Z",
          line("M-44 -8Q-40 6 -38 14", 2.4),
          ...[0, 60, 120].map((turn) => gleam(moved("M0 -34L0 34", { x: 8, y: -34, turn }), 8)),
          ...[-26, -4, 18, 40].map((x) => shine(moved("M0 -8L7 0L0 8L-7 0Z", { x: x - 2, y: 28 }))),
        ),
      ),
    ),
    ivory(
      ...leaning(
        12,
        bright(
          scalloped(
            "M-48 58L-24 54L2 54L28 54L52 58L56 76L52 94L28 98L2 98L-24 98L-48 94L-52 76",
            0.3,
          ),
          fold("M-26 66L-26 88M2 66L2 88M30 66L30 88", 3),
        ),
      ),
    ),
  ],
  moria: [
    blue(
      dull("M24 96L216 96L120 214Z"),
      thin(part("M24 96L78 96L120 214Z")),
      thin(bright("M78 96L162 96L120 214Z", gleam("M94 108L116 176", 6))),
      thin(bright("M64 42L78 96L24 96Z")),
      thin(part("M64 42L120 42L78 96Z")),
      thin(bright("M120 42L162 96L78 96Z")),
      thin(part("M120 42L176 42L162 96Z")),
      thin(dull("M176 42L216 96L162 96Z")),
    ),
    silver(thin(bright(star(62, 44, 28)))),
  ],
  lothlorien: [
    gold(
      ...leaning(
        32,
        dull("M-4 70L4 70Q4 100 14 112L4 116Q-6 100 -4 70Z"),
        part(
          mirrored(
            "M0 -118Q-14 -88 -38 -68L-34 -58Q-56 -44 -60 -20L-52 -14Q-68 10 -58 34L-48 34Q-44 70 0 84",
            0,
          ),
          shade("M0 -118L70 -60L70 90L0 84Z"),
          line(
            "M0 -96L0 84M0 56L-40 20M0 20L-40 -20M0 -16L-26 -52M0 56L40 20M0 20L40 -20M0 -16L26 -52",
            3,
          ),
          gleam("M-14 -76Q-48 -30 -50 8", 4),
        ),
      ),
    ),
    blue(
      thin(
        bright("M96 92Q116 118 106 130Q96 138 86 130Q78 118 96 92Z", shine(oval(92, 121, 3, 5))),
      ),
    ),
  ],
  anduin: [
    wood(thin(part("M114 18L122 18L122 170L114 170Z"))),
    ivory(
      bright("M126 28Q192 80 186 146L126 146Q140 90 126 28Z", fold("M146 66Q160 100 154 138", 3)),
      part("M110 54Q104 100 110 146L58 146Q74 90 110 54Z"),
    ),
    wood(
      part(
        "M16 134Q50 162 120 160Q180 162 200 140Q194 118 212 116Q230 120 224 144Q214 204 160 208L80 208Q28 196 16 134Z",
        line("M30 164Q110 192 212 166M54 192Q120 204 190 190", 2.2),
      ),
    ),
    blue(
      part(
        "M22 206Q40 208 52 192Q66 208 86 208Q104 208 118 194Q132 208 152 208Q172 208 186 192Q198 208 218 206Q200 228 120 228Q40 228 22 206Z",
      ),
    ),
  ],
  rohan: [
    green(thin(dull("M60 150C40 40 120 6 176 84L168 90C120 20 52 50 70 148Z"))),
    ivory(
      part(
        "M20 112Q60 160 110 140Q146 122 156 62L222 92C204 190 70 230 12 122Z",
        fold("M60 172Q150 200 200 112", 7),
        gleam("M112 150Q150 132 164 88", 5),
      ),
    ),
    gold(
      part("M152 74L220 104L212 124L146 94Z"),
      part("M62 144L80 146L74 186L56 176Z"),
      part("M8 112L22 102L36 128L22 140Z"),
      part(moved(oval(0, 0, 42, 16), { x: 190, y: 76, turn: 24 })),
      hollow(moved(oval(0, 0, 32, 9), { x: 190, y: 75, turn: 24 })),
    ),
  ],
};
