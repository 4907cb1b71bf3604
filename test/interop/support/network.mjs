import { spawnSync } from 'node:child_process';

/** What to put before a command so that it has only loopback. Undefined where the machine does not allow that. */
export function isolation() {
  const asRoot = process.getuid?.() === 0 ? [] : ['--map-root-user'];
  const args = ['--net', ...asRoot, 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];
  return spawnSync('unshare', [...args, 'true']).status === 0 ? ['unshare', ...args] : undefined;
}

/** Also drops proxies and the developer's own keys, which the frameworks would pick up. */
export function withoutTelemetry(env) {
  const foreign =
    /^(OPENAI_|AZURE_|ANTHROPIC_|GOOGLE_|GEMINI_|LANGCHAIN_|LANGSMITH_|AI_GATEWAY_|OTEL_|PASSK$)|_PROXY$/i;
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => !foreign.test(name))),
    ACT_DISABLE_VERSION_CHECK: '1',
    DO_NOT_TRACK: '1',
    LANGSMITH_TRACING: 'false',
    OPENAI_AGENTS_DISABLE_TRACING: '1',
  };
}
