// The features that a script uses. TypeScript says whose member each name is, where it can tell.
import { parse } from "acorn";
import { Project, ts } from "ts-morph";
import { data, isExperimental, isKnown, lacking, partsOf } from "./support.mjs";

/** @typedef {{checker: ts.TypeChecker, ownNames: Set<string>}} Reading */

// The oldest browsers read this edition of the language, but for what `syntaxOf` finds.
const EDITION = 2022;
const OWNERS = [
  ...Object.keys(data.api).map((name) => `api.${name}`),
  ...Object.keys(data.javascript.builtins).map((name) => `javascript.builtins.${name}`),
  ...partsOf("javascript.builtins.Intl").map((name) => `javascript.builtins.Intl.${name}`),
];
/** @type {Map<string, string[]>} Every feature with each name. */
const namesakes = new Map();
for (const owner of OWNERS) {
  for (const part of partsOf(owner)) {
    const name = part.replace(/_static$/, "");
    namesakes.set(name, [...(namesakes.get(name) ?? []), `${owner}.${part}`]);
  }
}
/** @param {string} feature */
const isNew = (feature) => lacking(feature).length > 0;

/** @param {string} name */
const globalsNamed = (name) =>
  ["api", "api.Window", "javascript.builtins"].map((at) => `${at}.${name}`).filter(isKnown);

/** @type {(owner: string, name: string) => string[]} */
const membersNamed = (owner, name) =>
  [`api.${owner}`, `javascript.builtins.${owner}`, `javascript.builtins.Intl.${owner}`]
    .flatMap((at) => [`${at}.${name}`, `${at}.${name}_static`])
    .filter(isKnown);

/** @param {ts.Symbol | undefined} symbol */
const isBuiltIn = (symbol) =>
  symbol?.declarations?.some((each) => /\/lib\.[\w.]+\.d\.ts$/.test(each.getSourceFile().fileName));

/** @param {ts.Type} type */
const lineageOf = (type) =>
  type.isUnionOrIntersection()
    ? type.types.flatMap(lineageOf)
    : [type.symbol?.name, ...(type.getBaseTypes() ?? []).flatMap(lineageOf)];

/**
 * Where the owner is unknown, a name counts only if nothing old enough has such a member.
 * @param {string} name
 */
function guess(name) {
  const all = (namesakes.get(name) ?? []).filter((each) => !each.endsWith("_static"));
  return all.every(isNew) ? all.filter((each) => !isExperimental(each)).slice(0, 1) : [];
}

/** @type {(owner: ts.Node, name: string, project: Reading) => string[]} */
function memberOf(owner, name, { checker, ownNames }) {
  if (/^(window|self|globalThis)$/.test(owner.text)) return globalsNamed(name);
  if (!namesakes.get(name)?.some(isNew)) return []; // types are slow to work out
  const type = checker.getApparentType(checker.getTypeAtLocation(owner).getNonNullableType());
  const symbol = type.getProperty(name);
  if (symbol ? !isBuiltIn(symbol) : type.getStringIndexType()) return [];
  const declaredIn = symbol?.declarations?.map((each) => each.parent.name?.text) ?? [];
  const [found] = [owner.text, ...lineageOf(type), ...declaredIn].flatMap((each) =>
    membersNamed(`${each}`.replace("IteratorObject", "Iterator"), name),
  );
  if (found) return [found];
  return ownNames.has(name) ? [] : guess(name);
}

/** @type {(node: ts.Node, project: Reading) => string[]} */
function interfacesOf(node, project) {
  const { parent } = node;
  if (ts.isPropertyAccessExpression(node))
    return memberOf(node.expression, node.name.text, project);
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(parent))
    return memberOf(parent, (node.propertyName ?? node.name).getText(), project);
  if (ts.isCallExpression(node) && node.expression.getText().endsWith("addEventListener"))
    return guess(`${node.arguments[0]?.text}_event`);
  if (!ts.isIdentifier(node) || parent.name === node || parent.propertyName === node) return [];
  const features = globalsNamed(node.text).filter(isNew);
  const symbol = features.length ? project.checker.getSymbolAtLocation(node) : undefined;
  return symbol?.declarations?.length && !isBuiltIn(symbol) ? [] : features;
}

/** @param {ts.Node} node */
function syntaxOf(node) {
  if (ts.isClassStaticBlockDeclaration(node))
    return ["javascript.classes.static.initialization_blocks"];
  if (ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text))
    return ["javascript.regular_expressions.lookbehind_assertion"];
  if (
    (ts.isAwaitExpression(node) || node.awaitModifier) &&
    !ts.findAncestor(node, ts.isFunctionLike)
  )
    return ["javascript.operators.await.top_level"];
  return [];
}

/** @param {ts.Node} node @returns {Generator<ts.Node>} */
function* within(node) {
  yield node;
  const children = [];
  ts.forEachChild(node, (child) => void children.push(child));
  for (const child of children) yield* within(child);
}

/** @param {ts.Node} node */
const isDefinition = (node) =>
  ts.isObjectLiteralElement(node) || ts.isPropertySignature(node) || ts.isFunctionDeclaration(node);

/**
 * Reads scripts that import each other, and their .d.ts files.
 * @param {Map<string, string>} scripts each one's text, by its path
 * @returns {(path: string) => import("./support.mjs").Use[]}
 */
export function readScripts(scripts) {
  const lib = ["lib.esnext.full.d.ts"];
  const compilerOptions = { allowJs: true, lib, moduleDetection: ts.ModuleDetectionKind.Force };
  const project = new Project({ compilerOptions, useInMemoryFileSystem: true });
  const nodes = new Map();
  for (const [path, text] of scripts)
    nodes.set(path, [...within(project.createSourceFile(path, text).compilerNode)]);
  const checker = project.getTypeChecker().compilerObject;
  const ours = [...nodes.keys()].filter((path) => !path.includes("/vendor/"));
  return (path) => {
    const kin = (ours.includes(path) ? ours : [path]).flatMap((each) => nodes.get(each));
    const ownNames = new Set(kin.filter(isDefinition).map((each) => each.name?.text));
    parse(scripts.get(path), { ecmaVersion: EDITION, sourceType: "module" });
    return nodes.get(path).flatMap((node) =>
      [...syntaxOf(node), ...interfacesOf(node, { checker, ownNames })].map((feature) => ({
        feature,
        line: node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1,
      })),
    );
  };
}
