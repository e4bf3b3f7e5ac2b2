import { loadIcons } from "../art/icon.js";
import { showError, Trouble } from "../shell/errors.js";
import { followAddress, setRoutes } from "../shell/router.js";
import { openSession, session } from "../shell/session.js";
import { applySettings } from "../shell/settings.js";
import { standalone } from "../transport/api.js";
import { guardAgainstDoubleTaps } from "../ui/double-tap.js";
import { h, render } from "../vendor/preact/index.js";
import { App } from "./app.js";
import { ROUTES } from "./routes.js";

const KEY_PREFIX = "#key=";
const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const offline = standalone ? import("../offline/frame.js") : undefined;
/** The offline app may be kept waiting, and should then say why. */
const PATIENCE_MS = 600;
let isShown = false;

/** @param {import("preact").ComponentChild} page */
async function show(page) {
  const Frame = (await offline)?.Frame;
  if (page || !isShown) render(Frame ? h(Frame, null, page) : page, root);
  isShown ||= Boolean(page);
}

async function start() {
  const key = location.hash.startsWith(KEY_PREFIX) ? location.hash.slice(KEY_PREFIX.length) : null;
  // The household's key must not stay in the address bar, nor in the history.
  if (key) history.replaceState(null, "", "#/");
  try {
    await Promise.all([openSession({ key }), followAddress(), loadIcons()]);
  } catch (error) {
    await applySettings({});
    return show(h("main", null, h(Trouble, { error })));
  }
  await applySettings(session.value.profile.settings);
  session.follow(({ profile }) => applySettings(profile.settings).catch(showError));
  await show(h(App, null));
  (await offline)?.settleIn();
}

guardAgainstDoubleTaps();
/** @type {import("../shell/router.js").Route} */
const NEEDS_SERVER = { load: () => import("../offline/page.js") };
const routes = Object.entries(ROUTES).map(([name, route]) => [
  name,
  standalone && route.server ? NEEDS_SERVER : route,
]);
setRoutes(Object.fromEntries(routes));
addEventListener("hashchange", () => {
  if (location.hash.startsWith(KEY_PREFIX)) location.reload();
  else followAddress();
});
start();
if (standalone) {
  setTimeout(() => session.value || applySettings({}).then(() => show(null)), PATIENCE_MS);
}
