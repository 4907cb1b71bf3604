import type { VNode } from 'preact';
import { groupBy } from '../../core/collections.ts';
import { hashOf } from '../../core/hash.ts';
import { clip, count, oneLine } from '../../core/wording.ts';
import { branchOf } from '../../results/gate.ts';
import { HISTORY_LENGTH } from '../../results/history/history.ts';
import type { CaseResult, Results } from '../../results/results.ts';
import type { TrialSample } from '../../results/sample.ts';
import type { TrialRecord } from '../../transcript/record.ts';
import { baseScore, changeOf, recentStrip } from '../comparison.ts';
import {
  explain,
  interval,
  rerunCommand,
  STANDINGS,
  scoreWithFollowUps,
  standingOf,
  trialList,
} from '../figures.ts';
import { Bar } from './charts.tsx';
import { SideBySide } from './conversation.tsx';
import { Command, Mark, Message, plain } from './text.tsx';
import { FailureItem, Heals, Section } from './trial.tsx';

const FAILURES_SHOWN = 20;
const WHY_CHARACTERS = 300;

/** Hidden until the script that makes it work has run. */
export function Filter({ cases }: { cases: CaseResult[] }): VNode {
  const standings = groupBy(cases, standingOf);
  return (
    <div id="filter" hidden>
      <input type="search" aria-label="Filter the cases" placeholder="Filter by name, file or failure" />
      <select aria-label="Standing">
        <option value="">all ({cases.length})</option>
        {STANDINGS.filter((standing) => standings.has(standing)).map((standing) => (
          <option value={standing}>
            {standing} ({standings.get(standing)?.length})
          </option>
        ))}
      </select>
      <output class="dim" />
    </div>
  );
}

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
        <Bar value={passK} />
        <span>
          pass^{k} {interval(passK)}
        </span>
        {versus && results.comparison && (
          <>
            <span class="dim">
              {versus.base && 'base '}
              {baseScore(result)}
            </span>
            <Bar value={versus.basePassK} isBase />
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
  const { name, file, line, failures, heals, quarantine, planned, missing, followUps } = result;
  const failed = result.passed > 0 && result.failed > 0 ? firstFailed(sample.of(name)) : undefined;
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
      {failures.length > 0 && (
        <ul class="failures">
          {failures.slice(0, FAILURES_SHOWN).map((failure) => (
            <FailureItem failure={failure} note={trialList(failure.trials)} />
          ))}
          {failures.length > FAILURES_SHOWN && <li>… and {failures.length - FAILURES_SHOWN} more</li>}
        </ul>
      )}
      <Heals heals={heals} />
      <Section title="Run it again">
        {standingOf(result) !== 'passed' && <Command text={rerunCommand(result, results)} />}
      </Section>
      {failed && <SideBySide failed={failed} passes={sample.passesOf(name)} />}
      {sample.size(name) > 0 && <h3>Trials</h3>}
      <slot />
      {unshown > 0 && <p class="dim">Only in trials.jsonl: {count(unshown, 'more trial')}.</p>}
    </div>
  );
}

function firstFailed(records: Iterable<TrialRecord>): TrialRecord | undefined {
  for (const record of records) if (record.outcome === 'failed') return record;
  return undefined;
}
