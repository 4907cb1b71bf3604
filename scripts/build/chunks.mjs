// Which file of dist/lib each module goes to. A file costs a millisecond to load, and an edit should change few lines.
import path from 'node:path';
import { fileNameOf, packageOf } from './packages.mjs';

/** What these import, every run loads. It makes one chunk for each folder of src/. */
const RUN = ['src/commands/run/run-suite.ts', 'src/commands/settings.ts', 'src/report/console.ts'];
/** These may start in every trial, so what they import stays out of the large chunks. */
const SMALL_PROGRAMS = [
  'src/cli/mcp.ts',
  'src/core/process/watchdog-main.ts',
  'src/drivers/gateway/handlers/process-main.ts',
];
/** Each brings several small packages to every run, and shares its chunk with them. */
const WITH_DEPENDENCIES = ['globby', 'mdast-util-to-markdown'];

export function chunkOptions(root) {
  /** `src/drivers/db/mysql.ts` gives drivers, db and mysql. */
  const wordsOf = (id) =>
    path
      .relative(path.join(root, 'src'), id)
      .replace(/\.\w+$/, '')
      .split(path.sep);
  let ofRun;
  let ofSmall;
  function folderOf(id, graph) {
    ofRun ??= importedBy(RUN, root, graph);
    ofSmall ??= importedBy(SMALL_PROGRAMS, root, graph);
    if (!ofRun.has(id) || !id.startsWith(path.join(root, 'src'))) return null;
    return wordsOf(id)[0] + (ofSmall.has(id) ? '-basics' : '');
  }
  return {
    // Any other chunk is named by the path of the module that it is loaded for.
    chunkFileNames({ name, facadeModuleId, moduleIds }) {
      const id = facadeModuleId ?? moduleIds.at(-1);
      const isNamed = name.startsWith('vendor/') || name === 'rolldown-runtime' || ofRun.has(moduleIds[0]);
      return isNamed || !id ? 'lib/[name].js' : `lib/${wordsOf(id).join('-')}.js`;
    },
    codeSplitting: {
      groups: [
        ...WITH_DEPENDENCIES.map((name) => ({
          name: `vendor/${name}`,
          test: (id) => packageOf(id)?.name === name,
          priority: 1,
        })),
        // Only the AI SDK uses it, and it loads Node's web streams.
        {
          name: 'vendor/eventsource-parser-stream',
          test: /eventsource-parser.dist.stream/,
          includeDependenciesRecursively: false,
        },
        {
          name: (id, graph) => vendorChunkOf(id) ?? folderOf(id, graph),
          debugName: 'packages and folders',
          includeDependenciesRecursively: false,
        },
      ],
    },
  };
}

function vendorChunkOf(id) {
  const name = packageOf(id)?.name;
  return name && `vendor/${fileNameOf(name)}`;
}

/** The files, and all that they import at once. */
function importedBy(files, root, graph) {
  const found = new Set(files.map((file) => path.join(root, file)));
  for (const id of found) for (const next of graph.getModuleInfo(id)?.importedIds ?? []) found.add(next);
  return found;
}
