// What each route takes and gives, read from the OpenAPI description.

import type { paths } from "../wire.js";

type Method = "get" | "post" | "put" | "patch" | "delete";

type Operations = {
  [P in keyof paths]: {
    [M in Method]: paths[P][M] extends { responses: unknown }
      ? { route: `${Uppercase<M>} ${P}`; operation: paths[P][M] }
      : never;
  }[Method];
}[keyof paths];

/** Such as "GET /api/games/{id}". */
export type Route = Operations["route"];

type Operation<R> = Extract<Operations, { route: R }>["operation"];

type Names<R> = R extends `${string}{${infer Name}}${infer Rest}` ? Name | Names<Rest> : never;

type Content<T> = T extends { content: infer C }
  ? { [Type in keyof C]: Type extends `${string}json` ? C[Type] : Blob }[keyof C]
  : null;

type Path<R> = [Names<R>] extends [never]
  ? { path?: undefined }
  : { path: Record<Names<R>, string | number> };

type Query<R> = Operation<R> extends { parameters: { query?: infer Q } } ? Q : never;

type Body<R> =
  Operation<R> extends { requestBody?: { content: infer C } } ? C[keyof C] | Blob : never;

export interface Patience {
  signal?: AbortSignal;
  /** In milliseconds, after which the request counts as unanswered. */
  timeout?: number;
}

export type Options<R> = Path<R> & { query?: Query<R>; body?: Body<R> } & Patience;

export type Arguments<R> = [Names<R>] extends [never] ? [Options<R>?] : [Options<R>];

type Responses<R> = Operation<R>["responses"];

/** What a route gives when it succeeds; one line of it, for a stream. */
export type Answer<R> = Content<Responses<R>[Extract<keyof Responses<R>, 200 | 201 | 202 | 204>]>;

export interface Call {
  method: string;
  /** With its query, and relative to the page: "api/games?limit=3". */
  address: string;
  headers: Record<string, string>;
  body?: Blob | string;
  signal?: AbortSignal;
}

export interface Watcher {
  onMessage(message: import("../wire.js").SocketMessage): void;
  /** Told when messages stop coming for long enough to matter, and when they come again. */
  onOffline(offline: boolean): void;
  /** Asks by a plain request for what was missed, and resolves to whether an answer came. */
  catchUp(): Promise<boolean>;
  signal: AbortSignal;
}

/** Each rejects with an `ApiError`. */
export interface Transport {
  standalone: boolean;
  /** The answer's JSON, a Blob if it is anything else, or null if it is empty. */
  call<T>(call: Call): Promise<T>;
  /** Each line of JSON, as it comes. */
  stream<T>(call: Call): AsyncGenerator<T>;
  /** Saves the answer as a file, under the name that it comes with. */
  download(call: Call): Promise<void>;
  watch(call: Call, watcher: Watcher): void;
}
