// Finds the current time in a request. Any other date is data, and a change to it is a change to the request.

const MINUTE_MS = 60_000;
const WEEKDAY = '(?:(?:Mon|Tues?|Wed(?:nes)?|Thu(?:rs)?|Fri|Sat(?:ur)?|Sun)(?:day)?,? )?';
const MONTH = '(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}';
const DAY = `\\d{4}-\\d\\d-\\d\\d|\\d\\d?/\\d\\d?/\\d{4}|${MONTH} \\d\\d?,? \\d{4}|\\d\\d? ${MONTH} \\d{4}`;
const CLOCK = '\\d\\d?:\\d\\d(?::\\d\\d(?:\\.\\d+)?)?(?:[ \\u202f]?[AP]M)?';
const ZONE = 'Z| ?(?:GMT|UTC)?[+-]\\d\\d:?\\d\\d| (?:GMT|UTC)';
const TIME = new RegExp(
  `\\b${WEEKDAY}(${DAY})(?:(?:T|,? (?:at )?)(${CLOCK})(${ZONE})?|(?!\\d))|\\b(\\d{13}|\\d{10}(?:\\.\\d+)?)\\b`,
  'g',
);

/** In ms since the epoch. */
export interface Period {
  from: number;
  until: number;
}

export function withoutTimes(text: string, periods: Period[]): string {
  return text.replace(TIME, (written, day?: string, clock?: string, zone?: string, epoch?: string) => {
    const length = epoch || clock ? MINUTE_MS : 24 * 60 * MINUTE_MS;
    const time = `${day} ${clock?.replace(/\s?(?=[AP]M)/, ' ') ?? '00:00'}`;
    // With no zone it may be local time or UTC.
    const starts = epoch
      ? [Number(epoch) * (/^\d{13}$/.test(epoch) ? 1 : 1000)]
      : (zone ? [zone.trim()] : ['', 'Z']).map((suffix) => Date.parse(`${time} ${suffix}`));
    const isNow = starts.some((start) =>
      periods.some(({ from, until }) => start <= until && start + length >= from),
    );
    return isNow ? '(now)' : written;
  });
}
