/**
 * The `prepare` script, which builds the package. npm runs it after installing in a checkout, and in a temporary clone
 * when the package is installed from git.
 */
import { existsSync, readdirSync, realpathSync, renameSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './run.js';

/**
 * Works around a bug in `npm install -g` from git. npm moves the package's new folder aside, puts a link to its
 * temporary clone in its place, and then deletes the clone. This removes the link and puts the folder back.
 *
 * A dependency that npm was unpacking into that folder meanwhile would lose files. That is why package.json has
 * `bundleDependencies`: npm finishes a package that has a bundle before it unpacks any other.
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
