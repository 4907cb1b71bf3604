import {
  anyText,
  choice,
  either,
  fields,
  flag,
  integer,
  mapOf,
  optional,
  type Static,
  text,
} from '../../core/schema/fields.ts';
import { ModelConfig } from '../model/config.ts';

export const TRACE_MODES = ['on', 'off', 'retain-on-failure'] as const;
export type TraceMode = (typeof TRACE_MODES)[number];

/** What the config sets for all cases, and a case may set for itself. */
const trialFields = {
  storageState: optional(
    text("A Playwright storage state file: each trial's first cookies and local storage."),
  ),
  session: optional(
    either(
      text('A file of steps.'),
      flag('false: start signed out.'),
      'A file of steps that signs in, once a run. Each trial starts with its cookies and storage.',
    ),
  ),
  device: optional(text("One of Playwright's devices, such as Pixel 7: its screen, user agent and touch.")),
  locale: optional(text("The browser's language, such as de-DE.")),
  timezoneId: optional(text("The browser's time zone, such as Europe/Berlin.")),
  colorScheme: optional(choice(['light', 'dark', 'no-preference'], 'What the page is told. Default: light.')),
  extraHTTPHeaders: optional(
    mapOf(
      anyText("A header's value."),
      "Headers for the browser's requests to the origin of baseUrl, and no other.",
    ),
  ),
  ignoreHTTPSErrors: optional(flag('Accepts a certificate that is not valid. Default: false.')),
  viewport: optional(
    fields(
      { width: integer('In pixels.', 1, 10_000), height: integer('In pixels.', 1, 10_000) },
      { description: 'The size of the page. Default: 1280 by 720.' },
    ),
  ),
  dialogs: optional(
    choice(['accept', 'dismiss'], 'The answer to alert, confirm and prompt. Default: accept.'),
  ),
  agentTools: optional(flag("Offers the agent browser tools, which work on the trial's own page.")),
  heal: optional(
    flag('Whether a selector that finds nothing may heal onto its recorded element. Default: true.'),
  ),
  vision: optional({
    ...ModelConfig,
    description: 'A model that finds a `visual:` target where image matching cannot.',
  }),
};

export const CaseBrowserConfig = fields(trialFields, { description: 'The browser of this case.' });
export type CaseBrowserConfig = Static<typeof CaseBrowserConfig>;

export const BrowserConfig = fields(
  {
    executablePath: optional(
      text('The Chrome, Chromium or Edge to run. PASSK_BROWSER overrides it. Default: one on the machine.'),
    ),
    ...trialFields,
  },
  { description: 'The browser of web steps.' },
);
export type BrowserConfig = Static<typeof BrowserConfig>;
