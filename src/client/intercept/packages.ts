// The frameworks that `intercept` knows, and the places in their source where it steps in.

/** Changes a file's source, or gives undefined where it does not find its place. */
type Edit = (source: string) => string | undefined;

export interface Framework {
  title: string;
  /** The first supported version, and the first that is not. */
  versions: [from: string, before: string];
  /** By a file's path in the package, without its extension. */
  files: Record<string, Edit[]>;
}

/** How edited source reaches the functions that preload-main.ts provides. */
export const HOOKS = "globalThis[Symbol.for('passk.intercept')]";

const replace =
  (pattern: RegExp, replacement: string): Edit =>
  (source) =>
    pattern.test(source) ? source.replace(pattern, replacement) : undefined;

const optional =
  (edit: Edit): Edit =>
  (source) =>
    edit(source) ?? source;

/** Sends each call of a function to a hook, the calls from inside its own file too. Line numbers stay. */
const around = (name: string, hook: string): Edit =>
  replace(
    new RegExp(`(?<=^|[;}]|^export )(async )?function ${name}\\(`, 'm'),
    `function ${name}(...args) { return ${HOOKS}.${hook}(${name}_passk, args, ${name}); } $1function ${name}_passk(`,
  );

/** Finds a class up to its opening brace, as compilers write it. */
const classStart = (name: string): string => `\\b(?:class ${name}|${name}\\s*=\\s*class)\\b[\\w$. ]*\\{`;

const onClass = (name: string, hook: string): Edit =>
  replace(new RegExp(classStart(name)), `$& static { ${HOOKS}.${hook}(this); }`);

export const FRAMEWORKS: Record<string, Framework> = {
  ai: {
    title: 'AI SDK',
    versions: ['5.0', '8.0'],
    files: {
      'dist/index': [
        around('generateText', 'aiCall'),
        around('streamText', 'aiCall'),
        ...['generateTextInternal', 'streamTextInternal'].map((name) => optional(around(name, 'aiCall'))),
        optional(replace(/(?<!function |[\w$.])parseToolCall(?=\()/g, `${HOOKS}.aiParser($&)`)),
        optional(
          replace(
            new RegExp(`${classStart('(?:ToolLoop)?Agent')}\\s*constructor\\((\\w+)\\)\\s*\\{`),
            `$& ${HOOKS}.aiAgent($1);`,
          ),
        ),
      ],
    },
  },
  '@openai/agents-core': {
    title: 'OpenAI Agents',
    versions: ['0.1', '1.0'],
    files: {
      'dist/tool': [around('tool', 'openAiTool')],
      'dist/agent': [onClass('Agent', 'openAiAgent')],
      'dist/mcp': [around('mcpToFunctionTool', 'openAiMcpTool')],
    },
  },
  '@langchain/core': {
    title: 'LangChain',
    versions: ['0.3', '2.0'],
    files: {
      'dist/tools/index': [
        around('tool', 'langChainTool'),
        onClass('StructuredTool', 'langChainClass'),
        replace(/super\(fields\s*\?\?\s*\{\}\)/, `$&, ${HOOKS}.langChainInstance(this)`),
      ],
      'dist/runnables/base': [around('convertRunnableToTool', 'langChainRunnable')],
    },
  },
};

/** These run tools by themselves, often beside a supported package, which would hide the miss. */
export const UNSUPPORTED = [
  '@anthropic-ai/claude-agent-sdk',
  '@google/adk',
  '@mastra/core',
  '@strands-agents/sdk',
  'genkit',
];
