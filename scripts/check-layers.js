// dependency-cruiser passes when it understands no file at all, so this also counts what it read.
import { readdirSync } from 'node:fs';
import { ROOT, runTool } from './run.js';

const words = ['src', '--output-type', 'json'];
const report = JSON.parse(
  runTool('dependency-cruiser/bin/dependency-cruise.mjs', words, {
    stdio: [0, 'pipe', 2],
    maxBuffer: 2 ** 26,
  }),
);

const cruised = new Set(report.modules.map((/** @type {{ source: string }} */ module) => module.source));
const sources = readdirSync(`${ROOT}src`, { recursive: true, encoding: 'utf8' })
  .map((path) => `src/${path.replaceAll('\\', '/')}`)
  .filter((path) => /(?<!\.test|\.contract)\.tsx?$/.test(path));

const problems = sources.filter((path) => !cruised.has(path)).map((path) => `${path} was not read`);
for (const { rule, from, to } of report.summary.violations) problems.push(`${rule.name}: ${from} → ${to}`);

console.log(problems.join('\n') || `The layers hold in all ${sources.length} source files.`);
process.exitCode = problems.length > 0 ? 1 : 0;
