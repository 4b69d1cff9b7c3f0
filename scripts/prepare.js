// `npm run build`. npm also runs it before it packs Sala, or installs it from a git URL.

import { buildIfStale } from './build.js';
import { installIfMissing } from './install.js';
import { fail } from './run.js';

// In a global install from git, npm links its temporary clone into place and then deletes it.
const {
  _PACOTE_NO_PREPARE_: fromGit,
  npm_config_global: everywhere,
  npm_config_install_links: copied,
} = process.env;
if (fromGit && everywhere === 'true' && copied !== 'true') {
  fail('To install Sala globally from git, add a flag: npm install --global --install-links URL');
}

await installIfMissing();
await buildIfStale();
