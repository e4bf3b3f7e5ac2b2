// Who is at this device.

import { actAs, api } from "../transport/api.js";
import { Store, useStore } from "./store.js";

/** @typedef {import("../wire.js").Session} Session */

/** Filled before any page is shown. */
export const session = new Store(/** @type {Session} */ (/** @type {unknown} */ (null)));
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
  session.set(await api("POST /api/session", { body: request }));
}

/** @param {Record<string, unknown>} settings merged into the current profile's */
export async function saveProfileSettings(settings) {
  const current = session.value;
  const profile = { ...current.profile, settings: { ...current.profile.settings, ...settings } };
  const profiles = current.profiles.map((other) => (other.id === profile.id ? profile : other));
  session.set({ ...current, profile, profiles });
  await api("PATCH /api/profiles/{id}", { path: { id: profile.id }, body: { settings } });
}
