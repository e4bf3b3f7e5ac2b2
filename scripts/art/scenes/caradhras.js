// The red mountain in a snowstorm.

import { disc, fill, painting, scatter, specks, stamp, stroke } from "../paint/brush.js";
import { cloud, mist, peak, pine, rock, sky } from "../paint/nature.js";

export function caradhras() {
  const firs = pine("#2f5560", "#44747a", "#f4f9ff");
  const steps = Array.from({ length: 12 }, (_, i) => [
    470 + 60 * Math.sin(i / 2) + (i % 2) * (22 - i),
    590 - i * 17 + i * i * 0.5,
    1.2 - i * 0.07,
  ]);
  return painting(
    sky(460, "#4a6496", "#9fb0d4", "#f5d4cc"),
    stamp(cloud("#8496c0", "#b9c6e2"), [160, 110, 1.3], [830, 90, -1.2]),
    peak([150, 170, 280, 290], ["#8492bc", "#adb6d4", "#c4cfec", "#f4f4ff"]),
    peak([820, 160, 290, 300], ["#8492bc", "#adb6d4", "#c4cfec", "#f4f4ff"]),
    peak([480, 30, 370, 440], ["#6f4a6c", "#cf7a6a", "#b9c0e8", "#fff4f0"]),
    stamp(cloud("#c9cde6", "#f4f2fa"), [640, 270, 0.85], [310, 310, -0.7]),
    mist(440, 80, "#eef0fc"),
    stamp(
      firs,
      ...scatter(7, [0, 440, 330, 20], 0.5, 0.75),
      ...scatter(7, [640, 436, 320, 24], 0.5, 0.75),
    ),
    fill("M0 440Q160 480 400 456T960 470V600H0Z", ["#fff", "#c4d2f0"]),
    fill(
      "M0 520Q220 470 400 520Q240 500 0 560ZM560 510Q760 470 960 520V560Q760 490 560 510Z",
      "#a9bae460",
    ),
    stamp(firs, [24, 520, 2.1], [940, 520, 2.3]),
    stamp(rock(["#5c6488", "#8890b0", "#fff"]), [650, 500, 0.6], [360, 480, 0.4]),
    stamp(fill(disc(0, 0, 9, 4.5), "#93a6d6"), ...steps),
    stroke(
      "M90 250Q220 200 300 226Q340 244 318 260Q296 268 296 250M600 150Q720 110 800 150Q830 172 808 184Q788 188 790 170M640 372Q740 340 860 366",
      "#ffffff90",
      3,
    ),
    specks(130, [0, 0, 960, 580], "#ffffffe0", 7),
  );
}
