import type { Heal } from '../../../transcript/record.ts';
import type { Fingerprint, Recorded } from './fingerprint.ts';

export interface MemoryOptions {
  /** Empty where healing is off. */
  recorded: Recorded;
  isRecording: boolean;
  /** Secrets in a screenshot cannot be masked, so such a trial keeps no screenshot. */
  usesSecrets(): boolean;
}

/** One trial's view of the recorded elements, and the heals that it made. */
export class LocatorMemory {
  readonly heals: Heal[] = [];
  /** What its selectors found, while recording. */
  readonly seen: [selector: string, fingerprint: Fingerprint][] = [];
  /** What it typed, which a page may repeat and a record must not. */
  readonly typed = new Set<string>();
  readonly options: MemoryOptions;

  constructor(options: MemoryOptions) {
    this.options = options;
  }
}

/** What one step needs to record or heal its selector. */
export interface HealContext {
  memory: LocatorMemory;
  /** Undefined for a selector with a template, which means another element for each value. */
  key: string | undefined;
  position: Pick<Heal, 'file' | 'line'>;
}
