type EnvironmentVariables = Record<string, string>;

/** Without these, an SDK's own defaults drop spans and attributes silently. */
const KEEP_EVERYTHING = {
  OTEL_TRACES_SAMPLER: 'always_on',
  OTEL_BSP_MAX_QUEUE_SIZE: '100000',
  OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT: '10000',
};

/** What replaces an inherited setting that would switch spans off or cut them short. */
const SWITCH_ON = {
  OTEL_SDK_DISABLED: 'false',
  OTEL_TRACES_EXPORTER: 'otlp',
  OTEL_PROPAGATORS: 'tracecontext,baggage',
  OTEL_ATTRIBUTE_COUNT_LIMIT: '10000',
  OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT: '10000000',
  OTEL_SPAN_ATTRIBUTE_VALUE_LENGTH_LIMIT: '10000000',
};

/** Points a process's OpenTelemetry SDK at `endpoint`. What its own `env` sets stays as written. */
export function exporterEnvironment(
  endpoint: string,
  isLive: boolean,
  own: EnvironmentVariables = {},
): EnvironmentVariables {
  const {
    OTEL_EXPORTER_OTLP_ENDPOINT: base = endpoint,
    // Some SDKs default to gRPC.
    OTEL_EXPORTER_OTLP_PROTOCOL: protocol = 'http/protobuf',
  } = own;
  // These outrank the general ones.
  const forTraces = {
    OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: `${base.replace(/\/$/, '')}/v1/traces`,
    OTEL_EXPORTER_OTLP_TRACES_PROTOCOL: protocol,
  };
  const replacements = Object.entries({ ...forTraces, ...(isLive && SWITCH_ON) });
  return {
    OTEL_EXPORTER_OTLP_ENDPOINT: base,
    OTEL_EXPORTER_OTLP_PROTOCOL: protocol,
    OTEL_BSP_SCHEDULE_DELAY: '50',
    ...(isLive && KEEP_EVERYTHING),
    ...Object.fromEntries(replacements.filter(([name]) => name in process.env)),
    ...own,
  };
}
