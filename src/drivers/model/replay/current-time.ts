// Finds the current time in a request. Any other date is data, and a change to it is a change to the request.

const MINUTE_MS = 60_000;
const WEEKDAY = '(?:Mon|Tues?|Wed(?:nes)?|Thu(?:rs)?|Fri|Sat(?:ur)?|Sun)(?:day)?';
const MONTH = '(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}';
const DAY = `\\d{4}-\\d\\d-\\d\\d|\\d\\d?[/.]\\d\\d?[/.]\\d{4}|${MONTH} \\d\\d?,? \\d{4}|\\d\\d? ${MONTH} \\d{4}`;
const HALF = '(?:[ \\u202f]?[AP]M)?';
const CLOCK = `\\d\\d?:\\d\\d(?::\\d\\d(?:\\.\\d+)?)?${HALF}`;
const ZONE = 'Z| ?(?:GMT|UTC)?[+-]\\d\\d:?\\d\\d| (?:GMT|UTC)(?:[+-]\\d\\d?(?::\\d\\d)?)?';
const TIME = new RegExp(
  [
    `\\b(?:(?<weekday>${WEEKDAY}),? )?(?<day>${DAY})(?:(?:T|,? (?:at )?)(?<clock>${CLOCK})(?<zone>${ZONE})?|(?!\\d))`,
    '\\b(?<epoch>\\d{13}|\\d{10}(?:\\.\\d+)?)\\b',
    `\\b(?<alone>\\d\\d?:\\d\\d:\\d\\d(?:\\.\\d+)?${HALF})`,
  ].join('|'),
  'g',
);
const VARYING = new RegExp(`\\d+|${WEEKDAY}|${MONTH}|[AP]M`, 'g');

/** In ms since the epoch. */
export interface Period {
  from: number;
  until: number;
}

type Parts = Partial<Record<'weekday' | 'day' | 'clock' | 'zone' | 'epoch' | 'alone', string>>;

/** Leaves the way in which it is written, since a model may depend on that. */
export function withoutTimes(text: string, periods: Period[]): string {
  return text.replace(TIME, (written, ...rest) => {
    const parts = rest.at(-1) as Parts;
    const length = parts.day && !parts.clock ? 24 * 60 * MINUTE_MS : MINUTE_MS;
    const isNow = periods.some((period) =>
      startsOf(parts, period).some((start) => start <= period.until && start + length >= period.from),
    );
    const form = parts.epoch ? (isInMs(parts.epoch) ? 'ms' : 's') : written.replace(VARYING, '0');
    return isNow ? `(now as ${form})` : written;
  });
}

/** Each moment that it may mean. */
function startsOf(
  { weekday, day, alone, clock = alone, zone, epoch }: Parts,
  { from, until }: Period,
): number[] {
  if (epoch) return [Number(epoch) * (isInMs(epoch) ? 1 : 1000)];
  const days = day
    ? [day, day.replace(/^(\d+)[/.](\d+)[/.]/, '$2/$1/')]
    : [from, until].flatMap((time) => [
        new Date(time).toDateString(),
        new Date(time).toISOString().slice(0, 10),
      ]);
  const time = clock?.replace(/\s?(?=[AP]M)/, ' ') ?? '00:00';
  return (
    days
      .filter((each) => !weekday || new Date(`${each} 12:00`).toDateString().startsWith(weekday.slice(0, 3)))
      // With no zone it may be local time or UTC.
      .flatMap((each) =>
        (zone ? [zone.trim()] : ['', 'Z']).map((suffix) => Date.parse(`${each} ${time} ${suffix}`)),
      )
  );
}

function isInMs(epoch: string): boolean {
  return /^\d{13}$/.test(epoch);
}
