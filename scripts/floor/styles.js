// Finds the CSS that a browser of the floor would drop.

import { parse, walk } from "css-tree";
import { feature, lacking } from "./support.js";

/** Without these, a page is only a little less polished. */
const ORNAMENTS =
  /^(text-wrap|overscroll-|scrollbar-|accent-color|touch-action|cursor|resize|forced-color-|break-|-)/;

const FUNCTION_KINDS = [
  "",
  "color.",
  "image.",
  "gradient.",
  "transform-function.",
  "easing-function.",
];

/** @param {any} node @returns {string[]} what it may be called in MDN's data */
function featuresOf(node) {
  switch (node.type) {
    case "Atrule":
      return node.name === "page" ? [] : [`css.at-rules.${node.name}`];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return node.name.startsWith("-") ? [] : [`css.selectors.${node.name}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    case "Function":
      return FUNCTION_KINDS.map((kind) => `css.types.${kind}${node.name}`);
    case "Dimension":
      if (node.unit.startsWith("cq")) return ["css.types.length.container_query_length_units"];
      return [`css.types.length.${node.unit}`];
    default:
      return [];
  }
}

/** @param {any} declaration @param {any[]} siblings @returns {[string, string | undefined][]} */
function judgeDeclaration(declaration, siblings) {
  const { property, value } = declaration;
  const path = `css.properties.${property}`;
  const prefixed = siblings.some((other) => other.property === `-webkit-${property}`);
  /** @type {[string, string | undefined][]} */
  const verdicts = [[path, lacking(path, prefixed ? "-webkit-" : undefined)]];
  if (prefixed) return verdicts;
  walk(value, (/** @type {any} */ node) => {
    const paths = node.type === "Identifier" ? [`${path}.${node.name}`] : featuresOf(node);
    for (const each of paths.filter(feature)) {
      verdicts.push([each, lacking(each)]);
    }
  });
  return verdicts;
}

/** @param {string} text @returns {import("./check.js").Fault[]} */
export function styleFaults(text) {
  /** @type {import("./check.js").Fault[]} */
  const faults = [];
  /** @param {any} node @param {[string, string | undefined][]} verdicts */
  function note(node, verdicts) {
    for (const [path, browser] of verdicts) {
      if (browser) faults.push({ line: node.loc.start.line, path, browser });
    }
  }
  walk(
    parse(text, { positions: true, parseCustomProperty: true }),
    function (/** @type {any} */ node) {
      if (node.type === "Atrule" && node.name === "supports") return walk.skip;
      if (node.type === "Declaration") {
        const judged = node.property.startsWith("--") || !ORNAMENTS.test(node.property);
        if (judged) note(node, judgeDeclaration(node, this.block?.children.toArray() ?? []));
        return walk.skip;
      }
      const nested = (node.type === "Rule" || node.type === "Atrule") && this.rule;
      const paths = nested ? ["css.selectors.nesting"] : featuresOf(node);
      note(
        node,
        paths.map((path) => [path, lacking(path)]),
      );
    },
  );
  return faults;
}
