import { resolveFrom } from '../core/files.ts';
import type { CaseBrowserConfig } from '../drivers/browser/config.ts';
import { readStorageState } from '../drivers/browser/storage.ts';
import type { Case, Config } from './model.ts';

/** The case's browser settings over the config's, with `storageState` as an absolute path. */
export function browserOf(
  { fields, place }: Pick<Case, 'fields' | 'place'>,
  config: Config,
): CaseBrowserConfig {
  const { executablePath, ...shared } = config.fields.browser ?? {};
  const merged = { ...shared, ...fields.browser };
  const holder = fields.browser?.storageState ? place : config.place;
  if (!merged.storageState || !holder) return merged;
  const storageState = resolveFrom(holder.folder, merged.storageState);
  holder
    .at('browser', 'storageState')
    .attempt(() => readStorageState(storageState), "give a file that Playwright's storageState() wrote");
  return { ...merged, storageState };
}
