import { loadIcons } from "../art/icon.js";
import { showError, Trouble } from "../shell/errors.js";
import { followAddress, setRoutes } from "../shell/router.js";
import { openSession, session } from "../shell/session.js";
import { applySettings } from "../shell/settings.js";
import { guardAgainstDoubleTaps } from "../ui/double-tap.js";
import { h, render } from "../vendor/preact/index.js";
import { App } from "./app.js";
import { ROUTES } from "./routes.js";

const KEY_PREFIX = "#key=";
const root = /** @type {HTMLElement} */ (document.getElementById("app"));

async function start() {
  const key = location.hash.startsWith(KEY_PREFIX) ? location.hash.slice(KEY_PREFIX.length) : null;
  // The household's key must not stay in the address bar, nor in the history.
  if (key) history.replaceState(null, "", "#/");
  try {
    await Promise.all([openSession({ key }), followAddress(), loadIcons()]);
  } catch (error) {
    await applySettings({});
    render(h("main", null, h(Trouble, { error })), root);
    return;
  }
  await applySettings(session.value.profile.settings);
  session.follow(({ profile }) => applySettings(profile.settings).catch(showError));
  render(h(App, null), root);
}

setRoutes(ROUTES);
guardAgainstDoubleTaps();
addEventListener("hashchange", () => {
  if (location.hash.startsWith(KEY_PREFIX)) location.reload();
  else followAddress();
});
start();
