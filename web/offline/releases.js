// Has the service worker keep the app, and moves to a newer release between games.

import { Store } from "../shell/store.js";

const SWITCH_TRIES = 30;
const SWITCH_RETRY_MS = 500;

/** Whether the app will start with no network. */
export const keeping = new Store(
  /** @type {"keeping" | "kept" | "failed" | "impossible"} */ (
    navigator.serviceWorker?.controller ? "kept" : "keeping"
  ),
);

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let wasControlled = keeping.value === "kept";

/** Fetches the whole app the first time, and afterwards a newer one if there is any. */
export async function keepRelease() {
  if (!navigator.serviceWorker) return keeping.set("impossible");
  if (keeping.value === "failed") keeping.set("keeping");
  try {
    registration = await navigator.serviceWorker.register("service-worker.js");
    if (!registration) return keeping.set("impossible");
    if (registration.active) await registration.update();
    await settled(registration.installing);
  } catch (error) {
    if (error instanceof DOMException && error.name === "SecurityError")
      return keeping.set("impossible");
  }
  keeping.set(wasControlled || registration?.active || registration?.waiting ? "kept" : "failed");
}

/** @param {ServiceWorker | null} worker */
function settled(worker) {
  return new Promise((done) => {
    if (worker?.state === "installing") worker.addEventListener("statechange", done);
    else done(undefined);
  });
}

/** While this is true, no game can begin. */
export const switching = new Store(false);

/** If a newer release has come, the page is loaded again from it. */
export async function switchRelease() {
  const found = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  if (!found?.waiting || switching.value) return switching.value;
  switching.set(true);
  // Chromium puts the switch off if the old worker is serving a file just then.
  for (let tries = 0; tries < SWITCH_TRIES; tries++) {
    found.waiting?.postMessage("switch");
    await new Promise((again) => setTimeout(again, SWITCH_RETRY_MS));
  }
  switching.set(false);
  return false;
}

navigator.serviceWorker?.addEventListener("controllerchange", () => {
  // This page's code must not meet the files of another release.
  if (wasControlled) location.reload();
  wasControlled = true;
});
