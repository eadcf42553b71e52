// npm runs this in a checkout, and in its own clone when the package is installed from git.
import { existsSync, readdirSync, realpathSync, renameSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './run.js';

/**
 * On `npm install -g` from git, npm moves the package's new folder aside and links its temporary
 * clone there, which it deletes a moment later. This puts the folder back.
 *
 * A dependency that npm unpacked into that folder meanwhile would lose files. That is why package.json
 * bundles one: npm finishes a package with a bundle before it unpacks any other.
 */
function undoLinkToClone() {
  const { npm_config_global, npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: fromGit } = process.env;
  if (npm_config_global !== 'true' || !prefix || !fromGit) return;
  const modules = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules');
  const link = join(modules, 'demine');
  if (!existsSync(link) || realpathSync(link) !== realpathSync(ROOT)) return;
  const aside = readdirSync(modules).find((name) => name.startsWith('.demine-'));
  if (!aside) return;
  unlinkSync(link);
  renameSync(join(modules, aside), link);
}

undoLinkToClone();
await import('./build.js');
