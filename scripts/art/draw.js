// Writes every picture of the game from its drawing: `node scripts/art/draw.js`.
// With `--check` it writes nothing, and fails if a picture is out of date.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { classicPiece, figurine, PIECES } from "./armies.js";
import { clubPiece } from "./club.js";
import { EDGES, frame } from "./frame.js";
import { paper, wood } from "./grain.js";
import { home } from "./home.js";
import { keepsakes, ring } from "./keepsakes/all.js";
import { logo } from "./logo.js";
import { maps } from "./maps.js";
import { owl } from "./owl.js";
import { scenes } from "./scenes/all.js";

const pictures = [
  ...PIECES.map((piece) => [`themes/fellowship/${piece}.svg`, figurine(piece)]),
  ...PIECES.map((piece) => [`themes/classic/${piece}.svg`, classicPiece(piece)]),
  ...PIECES.map((piece) => [`themes/club/${piece}.svg`, clubPiece(piece)]),
  ...EDGES.map((west) => [`themes/fellowship/frame-${west}.svg`, frame(west)]),
  ["themes/fellowship/home.svg", home()],
  ...maps().map(([road, picture]) => [`themes/fellowship/maps/${road}.svg`, picture]),
  ...scenes().map(([name, picture]) => [`themes/fellowship/scenes/${name}.svg`, picture]),
  ...keepsakes().map(([land, picture]) => [`themes/fellowship/keepsakes/${land}.svg`, picture]),
  ["themes/fellowship/ring.svg", ring()],
  ["themes/fellowship/coach.svg", owl()],
  ["web/art/logo.svg", logo()],
  ["web/art/paper.svg", paper()],
  ["web/art/wood.svg", wood()],
];

for (const [path, picture] of pictures) {
  const file = new URL(`../../${path}`, import.meta.url);
  if (!process.argv.includes("--check")) writeFileSync(file, picture);
  else if (!existsSync(file) || readFileSync(file, "utf8") !== picture) {
    console.error(`${path} is out of date: run node scripts/art/draw.js`);
    process.exitCode = 1;
  }
}
