// What JSDoc cannot write: a type that holds itself, and the little of Node that the paint uses.

type NestedText = string | NestedText[];

declare module "node:crypto" {
  export function createHash(algorithm: string): {
    update(text: string): { digest(encoding: "hex"): string };
  };
}
