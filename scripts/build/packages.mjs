/** jsonc-parser's default build hides its `require` calls from a bundler. */
export const ALIASES = { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' };

/** The name and folder of the package that a bundled module comes from. */
export function packageOf(id) {
  const [folder, name] = /^.*node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/]+)/.exec(id) ?? [];
  return name && { name: name.replace('\\', '/'), folder };
}

export function fileNameOf(name) {
  return name.replace('@', '').replace('/', '-');
}

/** Node warns of `new Buffer()` in any file outside node_modules. */
const EDITS = {
  // passk unpacks artifacts itself. This unzipper also needs `buffers`, which has no licence.
  '@actions/artifact': [
    "import unzip from 'unzip-stream';",
    "const unzip = { Extract() { throw new Error('this copy of @actions/artifact only uploads'); } };",
  ],
  tunnel: ['new Buffer(', 'Buffer.from('],
};

export const editPackages = {
  name: 'edit-packages',
  transform: {
    filter: { code: Object.values(EDITS).map(([before]) => before) },
    handler(code, id) {
      const edit = EDITS[packageOf(id)?.name];
      return edit && code.replaceAll(...edit);
    },
  },
};
