import type { Fingerprint } from '../heal/fingerprint.ts';
import type { ActionKind, UserAction } from './action.ts';

/** A shorter password would also match ordinary words. */
export const SHORTEST_PASSWORD = 4;

export interface RecordedTarget {
  selector: string;
  fingerprint: Fingerprint | undefined;
}

/** A step as it was recorded. Its texts are plain: none is a template yet. */
export interface LoggedStep extends Omit<UserAction, 'kind' | 'gesture' | 'shot'> {
  kind: ActionKind | 'LAUNCH' | 'RELOAD' | 'SWITCH_FRAME' | 'CLOSE';
  document?: string;
  gesture?: number;
  target?: RecordedTarget;
  /** Where a drag ends. */
  to?: RecordedTarget;
  /** An upload's paths, beside the names in `value`. */
  files?: (string | undefined)[];
}

/** Only their last state matters. */
const SETTINGS = /^(ENTER_VALUE|DROPDOWN|DROPDOWN_MULTISELECT|SCROLL)$/;

/** The steps so far, merged as a person would write them. */
export class StepLog {
  readonly steps: LoggedStep[] = [];

  add(step: LoggedStep): void {
    const { steps } = this;
    const isOnSame = (other: LoggedStep | undefined): boolean =>
      other !== undefined && other.document === step.document && other.node === step.node;
    const dropWhile = (isDropped: (last: LoggedStep) => boolean): LoggedStep | undefined => {
      let dropped: LoggedStep | undefined;
      while (steps.length > 0 && isDropped(steps.at(-1) as LoggedStep)) dropped = steps.pop();
      return dropped;
    };
    const replaced = dropWhile(
      ({ kind, document, gesture }) =>
        /^(CLICK|PRESS_KEY)$/.test(kind) && document === step.document && gesture === step.replaces,
    );
    // The first click of two, and the one that opened a chooser, saw the page as replay will.
    if (replaced?.target && /DOUBLE_TAP|UPLOAD_FILE/.test(step.kind)) step.target = replaced.target;
    if (step.kind === 'ENTER_VALUE') {
      dropWhile((last) => last.onlyFocuses === true && isOnSame(last));
      dropWhile(
        (last) => last.kind === 'PRESS_KEY' && /^(Shift\+)?Tab$/.test(`${last.value}`) && !isOnSame(last),
      );
      this.completePassword(step, isOnSame);
    }
    const last = steps.at(-1);
    if (last?.kind === step.kind && SETTINGS.test(step.kind) && isOnSame(last) && last.extent === step.extent)
      Object.assign(last, { value: step.value, password: step.password ?? last.password });
    else steps.push(step);
  }

  /** Typing that goes on after "show password" is one password, not two. */
  private completePassword(step: LoggedStep, isOnSame: (other: LoggedStep) => boolean): void {
    const { steps } = this;
    const [begun, toggle] = steps.slice(steps.at(-1)?.kind === 'ENTER_VALUE' ? -3 : -2);
    if (!step.password || !begun?.password || toggle?.kind !== 'CLICK' || begun.password === step.password)
      return;
    if (isOnSame(begun) || `${step.value}`.startsWith(`${begun.value}`)) begun.value = step.value;
  }

  /** What was typed into fields, passwords included. */
  get typed(): string[] {
    return this.steps.flatMap(({ kind, value = [] }) => (kind === 'ENTER_VALUE' ? value : []));
  }

  /** Each different password, in the order of first use. */
  get passwords(): string[] {
    return [...new Set(this.steps.flatMap(({ password, value }) => (password && value) || []))];
  }
}
