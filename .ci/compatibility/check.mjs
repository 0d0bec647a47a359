// Fails if a script or a stylesheet, vendored or ours, uses what the oldest browsers lack.
// optional.json excuses a feature in one file or anywhere, and says how a page does without it.
import { readdirSync, readFileSync } from "node:fs";
import { readScripts } from "./scripts.mjs";
import { usesInStyles } from "./styles.mjs";
import { lacking } from "./support.mjs";

/** @param {string} name */
const beside = (name) => JSON.parse(readFileSync(new URL(name, import.meta.url), "utf8"));

const shipped = ["static", "templates"]
  .flatMap((top) => readdirSync(top, { recursive: true }).map((path) => `${top}/${path}`))
  .filter((path) => /\.(js|ts|css)$/.test(path))
  .sort()
  // The service worker is a template, with a value in each pair of braces.
  .map((path) => [path, readFileSync(path, "utf8").replace(/\{\{ [\w|]+ \}\}/g, "0")]);
// Each of these must be caught, or the check has gone blind.
const controls = Object.entries(beside("too-new.json")).flatMap(([kind, samples]) =>
  samples.map((text, place) => [`control-${place}.${kind}`, text]),
);
const files = new Map([...shipped, ...controls]);
const usesInScript = readScripts(new Map([...files].filter(([path]) => !path.endsWith(".css"))));

/** @param {string} path */
function tooNewIn(path) {
  if (!files.has(path) || path.endsWith(".ts")) return [];
  try {
    const uses = path.endsWith(".js") ? usesInScript(path) : usesInStyles(files.get(path));
    return uses
      .filter(({ feature }) => lacking(feature).length)
      .map(({ feature, line }) => ({
        feature,
        words: `${path}:${line}: ${feature} is missing from ${lacking(feature).join(", ")}`,
      }));
  } catch (error) {
    if (error.name !== "SyntaxError") throw error;
    return [{ feature: "", words: `${path}: wrong or too new: ${error.message}` }];
  }
}

const { anywhere, ...optional } = beside("optional.json");
const problems = new Set();
for (const path of new Set([...shipped.map(([path]) => path), ...Object.keys(optional)])) {
  const found = tooNewIn(path);
  for (const { feature, words } of found)
    if (!(anywhere[feature] ?? optional[path]?.[feature])) problems.add(words);
  for (const excused of Object.keys(optional[path] ?? {})) {
    if (!found.some(({ feature }) => feature === excused))
      problems.add(`${path} no longer needs ${excused} in optional.json`);
  }
}
for (const [path, text] of controls) if (!tooNewIn(path).length) problems.add(`Missed: ${text}`);

for (const words of problems) console.error(words);
if (problems.size) console.error("Do without, or guard it and say how in optional.json.");
else console.log("The scripts and stylesheets suit the oldest browsers.");
process.exitCode = problems.size ? 1 : 0;
