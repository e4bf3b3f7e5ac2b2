// Finds the JavaScript that a browser of the floor cannot run. The type checker says whose each
// method is. What is followed by `?.` or `??`, or asked of `globalThis`, may be missing.

import ts from "typescript";
import { feature, lacking } from "./support.js";

/** Syntax, which one old browser refuses for the whole file. @param {ts.Node} node */
function syntaxOf(node) {
  if (ts.isClassStaticBlockDeclaration(node))
    return "javascript.classes.static.initialization_blocks";
  if (ts.isImportAttributes(node)) return "javascript.statements.import.import_attributes";
  if (!ts.isRegularExpressionLiteral(node) && !ts.isStringLiteralLike(node)) return undefined;
  if (/\(\?<[=!]/.test(node.text)) return "javascript.regular_expressions.lookbehind_assertion";
  const sets = ts.isRegularExpressionLiteral(node) && /\/\w*v\w*$/.test(node.text);
  return sets ? "javascript.builtins.RegExp.unicodeSets" : undefined;
}

/** @param {ts.Type} type @returns {string[]} its name, then those of its ancestors */
function lineage(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(lineage);
  return [type.symbol?.name, ...(type.getBaseTypes() ?? []).flatMap(lineage)];
}

/** @param {ts.Node} node @param {ts.TypeChecker} checker @returns {string | undefined} */
function builtInOf(node, checker) {
  if (!ts.isIdentifier(node)) return undefined;
  const declared = checker.getSymbolAtLocation(node)?.declarations?.[0];
  if (!declared?.getSourceFile().fileName.includes("/typescript/lib/")) return undefined;
  const { parent, text: name } = node;
  const isMember = ts.isPropertyAccessExpression(parent) && parent.name === node;
  const use = (isMember ? parent : node).parent;
  const guarded =
    ("questionDotToken" in use && use.questionDotToken && (!isMember || use !== parent)) ||
    (ts.isBinaryExpression(use) && use.operatorToken.kind === ts.SyntaxKind.QuestionQuestionToken);
  if (guarded) return undefined;
  let paths = [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];
  if (isMember) {
    const holder = parent.expression;
    const optionalPart =
      parent.questionDotToken && /^(navigator|globalThis)\./.test(holder.getText());
    if (optionalPart || holder.getText() === "globalThis") return undefined;
    const type = checker.getApparentType(
      checker.getNonNullableType(checker.getTypeAtLocation(holder)),
    );
    const owners = [holder.getText(), ...lineage(type)].map((owner) =>
      `${owner}`.replace("Readonly", ""),
    );
    paths = owners.flatMap((owner) => [
      `api.${owner}.${name}`,
      `api.${owner}.${name}_static`,
      `javascript.builtins.${owner}.${name}`,
    ]);
  } else if (!ts.isVariableDeclaration(declared) && !ts.isFunctionDeclaration(declared)) {
    return undefined;
  }
  return paths.find(feature);
}

/** @param {string[]} files @returns {Map<string, import("./check.js").Fault[]>} */
export function codeFaults(files) {
  const program = ts.createProgram(files, {
    allowJs: true,
    strict: true,
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    types: [],
  });
  const checker = program.getTypeChecker();
  /** @param {ts.SourceFile} source */
  function faultsOf(source) {
    /** @type {import("./check.js").Fault[]} */
    const faults = [];
    /** @param {ts.Node} node */
    function visit(node) {
      const path = syntaxOf(node) ?? builtInOf(node, checker);
      const browser = path && lacking(path);
      if (browser) {
        const line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
        faults.push({ line, path, browser });
      }
      ts.forEachChild(node, visit);
    }
    visit(source);
    return faults;
  }
  return new Map(
    files.map((file) => [
      file,
      faultsOf(/** @type {ts.SourceFile} */ (program.getSourceFile(file))),
    ]),
  );
}
