// What this browser will do with the app and its games.

import { Store } from "../shell/store.js";

/** An iPad calls itself a Mac. */
export const isAppleTouch =
  /iPad|iPhone|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;

export const isInstalled =
  matchMedia("(display-mode: standalone)").matches ||
  ("standalone" in navigator && navigator.standalone === true);

/** Whether the browser has promised not to erase the games. */
export const isPromised = new Store(false);
export const seemsPrivate = new Store(false);
/** The browser's own way to install, where it has one. */
export const installPrompt = new Store(
  /** @type {{prompt: () => Promise<unknown>} | null} */ (null),
);

/** Firefox puts the question to the user, so there it waits for a parent's button. */
export const mustAsk = navigator.userAgent.includes("Firefox");

export async function askForPromise() {
  isPromised.set((await navigator.storage?.persist?.().catch(() => false)) ?? false);
}

navigator.storage?.persisted?.().then(
  (promised) => {
    isPromised.set(promised);
    if (!promised && !mustAsk) askForPromise();
  },
  () => {},
);

// No browser says that a window is private. Safari and Firefox refuse it this one thing.
navigator.storage?.getDirectory?.().catch(() => seemsPrivate.set(true));

addEventListener("beforeinstallprompt", (event) => installPrompt.set(/** @type {never} */ (event)));
addEventListener("appinstalled", () => {
  installPrompt.set(null);
  askForPromise();
});
