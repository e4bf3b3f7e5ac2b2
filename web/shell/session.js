// Who is at this device.

import { actAs, api } from "../transport/api.js";
import { keepOnlyFor, tabPlayer } from "./belongings.js";
import { Store, useStore } from "./store.js";

/** @typedef {import("../wire.js").Session} Session */

/** Filled before any page is shown. */
export const session = new Store(/** @type {Session} */ (/** @type {unknown} */ (null)));
// The application falls back on the device's player, if this one is gone.
actAs(tabPlayer());
session.follow(({ profile }) => actAs(profile.id));

/** @returns {Session} */
export function useSession() {
  return useStore(session);
}

/**
 * Reads the session again, as after a change to the profiles, or changes the current profile.
 * @param {import("../wire.js").SessionRequest} [request]
 */
export async function openSession(request = {}) {
  const opened = await api("POST /api/session", { body: request });
  keepOnlyFor(opened);
  session.set(opened);
}

/** @param {Record<string, unknown>} settings merged into the current profile's */
export async function saveProfileSettings(settings) {
  const { id, settings: before } = session.value.profile;
  amend(id, { settings: { ...before, ...settings } });
  const { story } = await api("PATCH /api/profiles/{id}", { path: { id }, body: { settings } });
  amend(id, { story });
}

/** @param {string} id @param {Partial<Session["profile"]>} change */
function amend(id, change) {
  const { profile, profiles } = session.value;
  const amended = (/** @type {typeof profile} */ it) => (it.id === id ? { ...it, ...change } : it);
  session.set({ ...session.value, profile: amended(profile), profiles: profiles.map(amended) });
}
