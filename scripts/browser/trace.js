// What Chromium's trace says of each drag. Times are the main thread's processor time, so other
// programs on the machine count for little.

const LONG_TASK_MS = 50;

export const CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline"];

/**
 * @typedef {{name: string, pid: number, tid: number, ts: number, dur?: number, tdur?: number,
 *   args?: {data?: {type?: string}}}} TraceEvent
 */

/**
 * A drop's work is every task from the release's own to the one that commits the next frame. A
 * drag lasts from the press to the end of that frame.
 * @param {TraceEvent[]} events
 * @returns {{work: number[], longTasks: number, laterLongTasks: number}} work in milliseconds
 */
export function readDrops(events) {
  /** @param {string} type */
  const dispatched = (type) =>
    events
      .filter(({ name, args }) => name === "EventDispatch" && args?.data?.type === type)
      .sort((a, b) => a.ts - b.ts);
  const [presses, releases] = [dispatched("pointerdown"), dispatched("pointerup")];
  const own = events
    .filter(({ pid, tid }) => pid === releases[0].pid && tid === releases[0].tid)
    .sort((a, b) => a.ts - b.ts);
  const tasks = own.filter(({ name }) => name === "RunTask");
  /** @param {number} from @param {number} to */
  const between = (from, to) => tasks.filter(({ ts, dur = 0 }) => ts + dur >= from && ts <= to);
  /** @param {TraceEvent} task */
  const millis = ({ tdur = 0 }) => tdur / 1000;
  /** @param {TraceEvent[]} some */
  const countLong = (some) => some.filter((task) => millis(task) > LONG_TASK_MS).length;

  const drops = releases.map((release, i) => {
    const drawn = own.find(({ name, ts }) => name === "Commit" && ts > release.ts)?.ts ?? Infinity;
    return {
      work: between(release.ts, drawn).reduce((sum, task) => sum + millis(task), 0),
      longTasks: countLong(between(presses[i].ts, drawn)),
    };
  });
  const longTasks = drops.reduce((sum, drop) => sum + drop.longTasks, 0);
  const laterLongTasks = countLong(between(presses[0].ts, Infinity)) - longTasks;
  return { work: drops.map((drop) => drop.work), longTasks, laterLongTasks };
}
