import { useEffect, useState } from "../vendor/preact/index.js";

const isFullScreen = () => Boolean(document.fullscreenElement?.isConnected);

/** The board alone, on the whole screen where the browser allows it, and else in its window. */
export function useProjector() {
  const [on, setOn] = useState(false);
  useEffect(() => {
    if (!on) return;
    const page = document.documentElement;
    const follow = () => isFullScreen() || setOn(false);
    page.classList.add("projector");
    document.addEventListener("fullscreenchange", follow);
    return () => {
      page.classList.remove("projector");
      document.removeEventListener("fullscreenchange", follow);
      if (isFullScreen()) document.exitFullscreen?.().catch(() => {});
    };
  }, [on]);
  return {
    on,
    start() {
      setOn(true);
      document.documentElement.requestFullscreen?.().catch(() => {});
    },
    stop: () => setOn(false),
  };
}
