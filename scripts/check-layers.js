/**
 * Checks the layers in .dependency-cruiser.js. The tool passes even when it could parse no file at all, so this also
 * checks that it read every source file.
 */
import { readdirSync } from 'node:fs';
import { CAPTURE_OUTPUT, ROOT, runTool } from './run.js';

const json = runTool('dependency-cruiser/bin/dependency-cruise.mjs', ['src', '--output-type', 'json'], {
  stdio: CAPTURE_OUTPUT,
  maxBuffer: 2 ** 26,
});
const report = JSON.parse(json);

const cruised = new Set(report.modules.map((/** @type {{ source: string }} */ module) => module.source));
const sources = readdirSync(`${ROOT}src`, { recursive: true, encoding: 'utf8' })
  .map((path) => `src/${path.replaceAll('\\', '/')}`)
  .filter((path) => /(?<!\.test|\.contract)\.tsx?$/.test(path));

const problems = sources.filter((path) => !cruised.has(path)).map((path) => `${path} was not read`);
for (const { rule, from, to } of report.summary.violations) problems.push(`${rule.name}: ${from} → ${to}`);

console.log(problems.join('\n') || `The layers hold in all ${sources.length} source files.`);
process.exitCode = problems.length > 0 ? 1 : 0;
