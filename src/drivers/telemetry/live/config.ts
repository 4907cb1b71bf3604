import { fields, integer, milliseconds, optional } from '../../../core/schema/fields.ts';

/** Past the five seconds for which an SDK holds a batch by default. */
export const WAIT_MS = 6000;

export const TelemetryConfig = fields(
  {
    waitMs: optional(milliseconds('The longest wait for late spans, from the end of a turn. Default: 6000.')),
    port: optional(
      integer(
        'Where spans are received, for an agent that passk does not start. Default: a free port.',
        1,
        65_535,
      ),
    ),
  },
  { description: 'How live OpenTelemetry spans are received.' },
);
