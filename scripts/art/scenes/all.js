// The scenes by name: a land's id, or a road's for its finale.

import { anduin } from "./anduin.js";
import { beacons } from "./beacons.js";
import { bree } from "./bree.js";
import { caradhras } from "./caradhras.js";
import { fangorn } from "./fangorn.js";
import { feast } from "./feast.js";
import { gondor } from "./gondor.js";
import { isengard } from "./isengard.js";
import { lothlorien } from "./lothlorien.js";
import { marshes } from "./marshes.js";
import { mordor } from "./mordor.js";
import { moria } from "./moria.js";
import { oldForest } from "./old-forest.js";
import { rivendell } from "./rivendell.js";
import { rohan } from "./rohan.js";
import { shire } from "./shire.js";
import { spring } from "./spring.js";
import { trollshaws } from "./trollshaws.js";
import { weathertop } from "./weathertop.js";

const SCENES = {
  shire,
  "old-forest": oldForest,
  bree,
  weathertop,
  trollshaws,
  rivendell,
  first: feast,
  caradhras,
  moria,
  lothlorien,
  anduin,
  rohan,
  second: beacons,
  fangorn,
  isengard,
  gondor,
  marshes,
  mordor,
  third: spring,
};

/** @returns {[string, string][]} */
export const scenes = () => Object.entries(SCENES).map(([name, paint]) => [name, paint()]);
