import { isBuiltin } from 'node:module';

/** As the bundler writes them, each on one line. */
const IMPORT = /^import (?:([\w$]+)(?:, )?)?(?:\* as ([\w$]+)|(\{.*\}))? ?(?:from )?"([\w:/]+)";$/gm;

/**
 * An `import` of one of Node's modules reads every export, and so loads all that Node meant to
 * load on first use, such as a WebSocket client for `node:http`. This asks for the module as it is.
 */
export const lazyBuiltins = {
  name: 'lazy-builtins',
  renderChunk: (code) =>
    code.replace(IMPORT, (line, whole, namespace, names, id) => {
      if (!isBuiltin(id)) return line;
      return [whole, namespace, names?.replaceAll(' as ', ': ')]
        .filter(Boolean)
        .map((binding) => `const ${binding} = globalThis.process.getBuiltinModule("${id}");`)
        .join('\n');
    }),
};
