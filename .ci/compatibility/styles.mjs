// The features that a stylesheet uses.
import { parse, walk } from "css-tree";
import { isKnown, lacking, partsOf } from "./support.mjs";

const UNITS = {
  viewport_percentage_units_dynamic: /^dv/,
  viewport_percentage_units_large: /^lv/,
  viewport_percentage_units_small: /^sv/,
  container_query_length_units: /^cq/,
};
const TYPES = ["css.types", ...partsOf("css.types").map((name) => `css.types.${name}`)];

/** @param {string} unit */
const unitOf = (unit) => Object.keys(UNITS).find((name) => UNITS[name].test(unit)) ?? unit;

/**
 * @param {import("css-tree").CssNode} node
 * @param {import("css-tree").WalkContext} within
 * @returns {string[]}
 */
function featuresOf(node, { declaration, rule }) {
  const property = `css.properties.${declaration?.property}`;
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`, ...(rule ? ["css.selectors.nesting"] : [])];
    case "Rule":
      return rule ? ["css.selectors.nesting"] : [];
    case "Feature":
      return [`css.at-rules.${node.kind}.${node.name}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Nth":
      return node.selector ? ["css.selectors.nth-child.of_syntax"] : [];
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      return [`${property}.${node.name}`, `css.types.global_keywords.${node.name}`];
    case "Function":
      return [...TYPES, property].map((parent) => `${parent}.${node.name}`);
    case "Dimension":
      return [`css.types.length.${unitOf(node.unit)}`];
    case "Operator":
      return node.value === "/" ? [`${property}.alt_text`] : [];
    default:
      return [];
  }
}

/**
 * A declaration is left out if one that every browser reads has just set the same property.
 * @param {string} text
 * @returns {import("./support.mjs").Use[]}
 */
export function usesInStyles(text) {
  const uses = [];
  const onParseError = (error) => {
    throw error;
  };
  walk(parse(text, { positions: true, onParseError }), {
    enter(node, item) {
      const before = item?.prev?.data;
      const isSafe = (use) => use.declaration !== before || !lacking(use.feature).length;
      if (node.property && node.property === before?.property && uses.every(isSafe))
        return this.skip;
      const declaration = node.property ? node : this.declaration;
      for (const feature of featuresOf(node, this).filter(isKnown))
        uses.push({ feature, line: node.loc.start.line, declaration });
    },
  });
  return uses;
}
