// Edits a framework's source as Node loads it. Wrapping its exports would miss the calls that it makes to itself.
import { readFileSync } from 'node:fs';
import { FRAMEWORKS, type Framework, HOOKS, UNSUPPORTED } from './packages.ts';

const IN_PACKAGE = /^(.*\/node_modules\/(?:@[^/]+\/)?[^/]+)\/(.+)\.[cm]?js$/;
const BY_HAND = 'turn `intercept` off and wrap each tool with passk.tool';

const manifests = new Map<string, { name?: string; version?: string }>();

/** A folder's name may be an alias, so the manifest names the package. */
function locate(file: string): { name: string; version: string; inside: string } | undefined {
  const [, folder, inside = ''] = IN_PACKAGE.exec(file.replaceAll('\\', '/')) ?? [];
  if (!folder) return undefined;
  if (!manifests.has(folder))
    try {
      manifests.set(folder, JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')));
    } catch {
      manifests.set(folder, {});
    }
  const { name = '', version = '' } = manifests.get(folder) ?? {};
  return Object.hasOwn(FRAMEWORKS, name) || UNSUPPORTED.includes(name)
    ? { name, version, inside }
    : undefined;
}

export const isFrameworkFile = (file: string): boolean => locate(file) !== undefined;

function supports({ versions: [from, before] }: Framework, version: string): boolean {
  const isAtLeast = (limit: string): boolean => version.localeCompare(limit, 'en', { numeric: true }) >= 0;
  return isAtLeast(from) && !isAtLeast(before);
}

export function rewrite(file: string, source: string): string {
  const found = locate(file);
  // A file can pass both Node's hooks and the CommonJS loader.
  if (!found || source.includes('passk.intercept')) return source;
  const { name, version, inside } = found;
  const ending = (hook: string, text: string): string => `\n;${HOOKS}.${hook}(${JSON.stringify(text)});\n`;
  const refuse = (what: string): string =>
    source + ending('refuse', `\`intercept\` does not support ${what}`);
  const framework = FRAMEWORKS[name];
  if (!framework) return refuse(`${name}; ${BY_HAND}`);
  const [from, before] = framework.versions;
  if (!supports(framework, version))
    return refuse(`${name} ${version}; use a version from ${from} and below ${before}, or ${BY_HAND}`);
  const edits = framework.files[inside];
  if (!edits) return source;
  const edited = edits.reduce<string | undefined>((text, edit) => text && edit(text), source);
  if (!edited)
    return refuse(`${name} ${version}, whose ${inside} is not as expected; update passk, or ${BY_HAND}`);
  return edited + ending('loaded', framework.title);
}
