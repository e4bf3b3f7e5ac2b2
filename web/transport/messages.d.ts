// The heads of the messages between the module and its scripts, as in crates/browser/src/messages.rs.

import type { Call } from "./types.js";

export type Failure = "full" | "failed";
export type Priority = "play" | "review";

export type ToModule =
  | { type: "start"; thinkers: number; player: string | null }
  | { type: "call"; id: number; call: Pick<Call, "method" | "address" | "headers"> }
  | { type: "watch"; id: number; game: string; player: string | null }
  | { type: "abort"; id: number }
  | { type: "answer"; id: number; failure?: Failure }
  | { type: "perform" }
  | { type: "bench"; depth: number };

export type FromModule =
  | { type: "started"; failure: string | null }
  | { type: "head"; id: number; status: number; headers: [string, string][] }
  | { type: "chunk" | "end" | "flush" | "cancel"; id: number }
  | { type: "sleep"; id: number; ms: number }
  | { type: "think"; id: number; priority: Priority }
  | { type: "thought" | "panic" };

/** What the application's worker hears from the page, besides what it hands to the module. */
export type ToWorker = ToModule | { type: "open"; database: string | null };

export type FromWorker = FromModule | { type: "opened"; empty: boolean } | { type: "no-storage" };

export interface Message<Head> {
  head: Head;
  body?: Uint8Array<ArrayBuffer>;
  /** With the first message that needs it. */
  module?: WebAssembly.Module;
}
