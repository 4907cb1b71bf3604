import type { VNode } from 'preact';
import { hashOf } from '../../core/hash.ts';
import { clip, count, oneLine } from '../../core/wording.ts';
import { scoreOf } from '../../results/comparison.ts';
import { branchOf } from '../../results/gate.ts';
import { HISTORY_LENGTH } from '../../results/history/history.ts';
import type { CaseResult, Results } from '../../results/results.ts';
import type { TrialSample } from '../../results/sample.ts';
import { baseScore, changeOf, recentStrip } from '../comparison.ts';
import { explain, interval, rerunCommand, scoreWithFollowUps, standingOf, trialList } from '../figures.ts';
import { SideBySide } from './cause.tsx';
import { Bar } from './charts.tsx';
import { Command, Mark, Message, plain } from './text.tsx';
import { FailureText } from './timeline.tsx';
import { Heals, Section } from './trial.tsx';

const FAILURES_SHOWN = 20;
const WHY_CHARACTERS = 300;

/** From its name, so that a link to a case holds in the next run's report. */
export function anchorOf({ name }: CaseResult): string {
  return `case-${hashOf(name, 12)}`;
}

interface CaseProps {
  result: CaseResult;
  results: Results;
}

export function CaseSummary({ result, results }: CaseProps): VNode {
  const { name, k, passK, versus, heals } = result;
  const standing = standingOf(result);
  const why = [
    changeOf(result, results),
    standing === 'passed' ? '' : clip(explain(result), WHY_CHARACTERS),
    heals.length > 0 && count(heals.length, 'healed selector'),
  ]
    .filter(Boolean)
    .join(' · ');
  return (
    <summary>
      <span class="name">
        <Mark standing={standing} /> {oneLine(name)}
        {why && (
          <span class="why">
            <Message text={why} />
          </span>
        )}
      </span>
      <span class="figures">
        <b>{scoreWithFollowUps(result)}</b>
        <Bar score={scoreOf(result)} passK={passK} />
        <span>
          pass^{k} {interval(passK)}
        </span>
        {versus && results.comparison && (
          <>
            <span class="dim">
              {versus.base && 'base '}
              {baseScore(result)}
            </span>
            <Bar score={versus.base} passK={versus.basePassK} />
            <span class="dim">{versus.basePassK && `pass^${k} ${interval(versus.basePassK)}`}</span>
          </>
        )}
      </span>
    </summary>
  );
}

interface CaseBodyProps extends CaseProps {
  sample: TrialSample;
}

/** Its trials go in the slot. */
export function CaseBody({ result, results, sample }: CaseBodyProps): VNode {
  const { name, file, line, failures, heals, quarantine, planned, missing, followUps, cause } = result;
  const unshown = planned - missing + followUps.passed + followUps.failed - sample.size(name);
  return (
    <div>
      <p class="dim">
        {plain(file)}:{line} · minPassRate {result.minPassRate}
        {quarantine && plain(` · quarantined until ${quarantine.until}: ${quarantine.reason}`)}
      </p>
      {result.versus?.recent && (
        <p class="dim">
          On {plain(branchOf(results.comparison))}, oldest first (● passed, ✕ failed):{' '}
          {recentStrip(result, HISTORY_LENGTH).replace(/.{10}/gu, '$& ')}
        </p>
      )}
      {cause && <SideBySide cause={cause} variant={name} sample={sample} />}
      {cause && <h3>Failures</h3>}
      {failures.length > 0 && (
        <ul class="failures">
          {failures.slice(0, FAILURES_SHOWN).map((failure) => (
            <li>
              <FailureText failure={failure} note={trialList(failure.trials)} />
            </li>
          ))}
          {failures.length > FAILURES_SHOWN && <li>… and {failures.length - FAILURES_SHOWN} more</li>}
        </ul>
      )}
      <Heals heals={heals} />
      <Section title="Run it again">
        {standingOf(result) !== 'passed' && <Command text={rerunCommand(result, results)} />}
      </Section>
      {sample.size(name) > 0 && <h3>Trials</h3>}
      <slot />
      {unshown > 0 && <p class="dim">Only in trials.jsonl: {count(unshown, 'more trial')}.</p>}
    </div>
  );
}
