export const square = /(?<!\w)[a-h][1-8]/;
export const signal = AbortSignal.timeout(1);
export const reversed = Object.freeze([1, 2])?.toReversed();
export const changed = [1, 2].with(0, 3);
export const idle = requestIdleCallback(() => {});
export const guarded = navigator.userActivation?.isActive ?? globalThis.requestIdleCallback;
export const ours = { toReversed: () => [1].at(-1) }.toReversed();
