// The oldest browsers that larpapp works in, and what MDN's data says that they lack.
import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

// docs/devices.md and templates/base.html name these too.
const OLDEST = {
  safari_ios: 15.4,
  safari: 15.4,
  firefox: 121,
  firefox_android: 121,
  chrome: 105,
  chrome_android: 105,
};

/** @typedef {{feature: string, line: number}} Use A feature is named by its path in the data. */

/** @param {string} feature */
const entryOf = (feature) => feature.split(".").reduce((at, step) => at?.[step], data);

/** @param {string} feature */
export const isKnown = (feature) => Boolean(entryOf(feature)?.__compat);

/** @param {string} feature */
export const isExperimental = (feature) => entryOf(feature)?.__compat?.status?.experimental;

/** @param {string} feature */
export const partsOf = (feature) =>
  Object.keys(entryOf(feature) ?? {}).filter((name) => name !== "__compat");

/** @param {string | false | undefined} version */
const numberOf = (version) => Number.parseFloat(`${version}`.replace("≤", ""));

/**
 * The browsers that lack it at their oldest version. Part of a feature will do, as the data calls
 * the smallest quirk partial, but the language itself must be whole.
 * @param {string} feature
 */
export function lacking(feature) {
  const support = entryOf(feature)?.__compat?.support ?? {};
  return Object.entries(OLDEST).flatMap(([browser, oldest]) => {
    const serves = (each) =>
      numberOf(each.version_added) <= oldest &&
      !(numberOf(each.version_removed) <= oldest) &&
      !(each.partial_implementation && feature.startsWith("javascript.")) &&
      !(each.prefix || each.alternative_name || each.flags);
    const isLacking = support[browser] && ![support[browser]].flat().some(serves);
    return isLacking ? [`${browser} ${oldest}`] : [];
  });
}
