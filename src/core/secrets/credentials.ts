// Decides by name and value whether something is a credential or a setting. Both errors are costly:
// a setting that is taken for a credential is masked in reports, and fails guardrails.
import path from 'node:path';
import { unescape as percentDecoded } from 'node:querystring';
import { remembering } from '../collections.ts';
import { type Json, parseJson, stringsIn } from '../json.ts';

export interface Credential {
  value: string;
  /** Set where the value is also an ordinary word, such as `postgres`: a pattern for what stands before it. */
  after?: string;
}

/** Matched against a name's words, joined by underscores. */
const SECRET_WORD =
  /(?:^|_)(?:[A-Z]*(?:TOKEN|SECRETS?|PASS(?:WORDS?|WD|PHRASE|CODE)|CREDENTIALS?)|(?:API|ACCESS|ACCOUNT|APP|AUTH|LICENSE|MASTER|PRIVATE|SECRET|SSH)?KEYS?|(?:DB|PG|SSH|STORE|KEY)?PASS|(?:API|ACCESS|AUTH)_?TOKENS|PWD?|PAT|DSN|CREDS|JWT|BEARER|SALT|WEBHOOK|CONN(?:ECTION)?_?STR(?:ING)?)(?:_|$)/;
/** These hold a credential where they end the name. Elsewhere, as in AUTH_STRATEGY, they name a subject. */
const SUBJECT = /(?:^|_)(?:O?AUTH|AUTHORIZATION|COOKIES?|SIG|SIGNATURE|CSRF|XSRF)(_|$)/;
/** Describes a credential, as TOKEN_FILE does, or is another kind of key. */
const ABOUT =
  /_(?:FILE(?:NAME)?|PATH|DIR|NAMES?|ID|ARN|REF|HEADER|FIELD|COLUMN|PARAM|LABEL|PREFIX|TYPE|MODE|MODEL|METHOD|FORMAT|ENCODING|ALG(?:ORITHM)?|POLICY|PROVIDER|SOURCE|STORE|BACKEND|ISSUER|AUDIENCE|SCOPES?|EVENTS|REGION|HOST|DOMAIN|ENDPOINT|URL|URI|USER(?:NAME)?|EMAIL|CHANNEL|VERSION|TTL|EXPIRY|LIMIT|BUDGET|RATE)$|(?:^|_)(?:PUBLIC|PUBLISHABLE|PARTITION|SORT|CACHE|COMMENT|HISTORY|PROJECT|ISSUE|ROUTING|FOREIGN|LOOKUP|OBJECT|IDEMPOTENCY)_KEYS?$/;
/** As some sign-in APIs name their two tokens. */
const KIND_OF_TOKEN = /^(?:ACCESS|REFRESH)$/;
/** An address that is its own password. */
const SECRET_ADDRESS = /(?:^|_)[A-Z]*HOOKS?_UR[LI](?:_|$)/;
/** A key that nothing else marks as a credential, and that may be a name or an id. */
const ANY_KEY =
  /^(?!.*(?:API|ACCESS|ACCOUNT|AUTH|PRIVATE|SECRET|SESSION|SUBSCRIPTION|TOKEN|PASS))(?:.*_)?KEYS?(?:_|$)/;
/** A credential that is short by design. */
const SHORT_CODE = /(?:^|_)(?:PIN|T?OTP|CV[CV]|PASSCODE|(?:OTP|MFA)_CODE)$/;
const PERSONAL_NUMBER = /(?:^|_)(?:PIN|T?OTP|MFA|CODE|CV[CV]|CARD|SSN|PHONE|ACCOUNT)(?:_|$)/;

const SWITCH = /^(?:true|false|yes|no|on|off|none|null)$/i;
const ADDRESS = /^(?:jdbc:)?[a-z][a-z\d+.-]*:\/\//i;
const WITH_REMOTE_PATH = /^https?:\/\/(?!localhost[:/]|127\.|\[::1\])[^/@]+\/.{12}/i;
const PATH =
  /^(?:~|\.\.?|[A-Za-z]:)?[\\/][\p{L}\d ._@~\\/()-]*$|^[\w./\\-]+\.(?:json|ya?ml|pem|key|p8|p12|txt)$/u;
/** Starts with a slash, but with no folder such as /home/ and no file's ending. */
const ONLY_A_SLASH = /^\/(?![A-Z]?[a-z_.-]+\/|.*\.[a-z]{3,4}$)/;
const BASE64 = /^(?=.*\d)(?=.*[a-z])(?=.*[A-Z].*[A-Z].*[A-Z].*[A-Z])[A-Za-z\d/]{20,}$/;
const SCHEME = /^(?:Bearer|Basic|Token|ApiKey|Bot) +(\S+)$/i;
const WORD = /^(?:\p{Lu}?[\p{Ll}\p{Lo}]*|\p{Lu}+)$/u;
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;

/** In a URL, or as Go's MySQL driver has them. A password may hold an `@` or a slash that nobody encoded. */
const USER_AND_PASSWORD =
  /(?::\/\/|^(?=\S+@tcp\())([^\s:/@"']{0,500})(?::(?!\d+[/?#,])((?:(?!:\/\/)[^\s"]){1,500}?))?@(?=[\w.:%([\]-]{0,300}(?:[\s/?#,;"'<)]|$))/g;
const ORACLE_LOGIN = /jdbc:oracle:\w+:([^\s/@]{1,500})\/"?([^\s"]{1,500})"?@/gi;
/** As a query, a form, a connection string and a command line have them. */
const ASSIGNMENT =
  /(?<![\w.-])([\w.-]{1,80})=(?:"([^"\n]{1,4000})"|'([^'\n]{1,4000})'|\{([^}\n]{1,4000})\}|((?:Bearer |Basic )?(?:(?![&,?#][\w.%[\]-]{1,80}=)[^\s;"'<>]){1,20000}))/g;

const SHORTEST = 6;
const SHORTEST_IN_WORDS = 12;

/** What an environment variable or a `--var` holds that must be masked. */
export function credentialsOfVariable(name: string, value: string): Credential[] {
  const words = wordsOf(name);
  const text = value.trim();
  if (name === 'PWD' && path.isAbsolute(text)) return [];
  // A short one is masked only as a whole word, since it also occurs inside longer numbers.
  if (SHORT_CODE.test(words) && /^(?=.*\d)[A-Za-z\d]{4,}$/.test(text))
    return [{ value, after: text.length < SHORTEST ? '(?<![A-Za-z\\d]|\\d\\.)' : undefined }];
  const inside = credentialsIn(text);
  if (ADDRESS.test(text)) {
    const isWhole = claimOf(words) === 'holds' && WITH_REMOTE_PATH.test(text);
    return isWhole ? [{ value }, ...inside] : inside;
  }
  const beside = `${name.replace(/\W/g, '.')}\\\\?["']?[ =:]{1,3}\\\\?["']?`;
  const mayRecur = isCommon(text) || (ANY_KEY.test(words) && text.length < SHORTEST_IN_WORDS);
  const whole = credentialByClaim(claimOf(words), value, mayRecur ? beside : undefined);
  const hasParts = whole.length > 0 && claimOf(words) === 'holds' && inside.length === 0;
  return [...whole, ...inside, ...(hasParts ? partsOf(text) : [])];
}

/** Each key of `a,b`, and the password of `user:password`: a program uses them one at a time. */
function partsOf(text: string): Credential[] {
  if (text.startsWith('{') || SCHEME.test(text)) return [];
  const items = text.split(/[,; "'[\]]+/).filter((item) => /^[^=\n]+=*$/.test(item) && !isOrdinary(item));
  const passwords = [text, ...items].flatMap((item) => /^[\w.@-]+:(?!\/\/)(.+)$/.exec(item)?.[1] ?? []);
  return [...new Set([...items, ...passwords])]
    .filter((part) => part !== text && !isCommon(part))
    .map((value) => ({ value }));
}

export function credentialsInData(data: Json): Credential[] {
  return [...stringsIn(data)].flatMap(([value, keys]) =>
    credentialsOfField(keys.findLast((key) => typeof key === 'string') ?? '', value),
  );
}

/** The passwords of URLs, and the values with a secret-like name, in JSON or any other text. */
export function credentialsIn(text: string): Credential[] {
  const json = /^\s*[[{]/.test(text) ? parseJson(text) : undefined;
  if (json !== undefined) return credentialsInData(json);
  // Most text has neither a login nor an assignment.
  if (!/[@=]/.test(text)) return [];
  const ofUrls = [...text.matchAll(USER_AND_PASSWORD), ...text.matchAll(ORACLE_LOGIN)].flatMap(
    ([, user = '', password]): Credential[] => [
      ...(looksRandom(user) || (!password && user.length >= 16 && !isOrdinary(user))
        ? [{ value: user }]
        : []),
      ...bothSpellings(password ?? '').map((value) => ({
        value,
        after: isCommon(value) ? `:(?://)?${user.replace(/\W/g, '.')}[:/]` : undefined,
      })),
    ],
  );
  const assigned = [...text.matchAll(ASSIGNMENT)].flatMap(([, name = '', ...values]) =>
    bothSpellings(values.join('')).flatMap((value) => credentialByName(name, value, `${name}=["'{]?`)),
  );
  return [...ofUrls, ...assigned];
}

/** The same for a header, or a field of JSON. */
export function credentialsOfField(name: string, value: string): Credential[] {
  if (!claimOfName(name)) return credentialsIn(value);
  return [
    ...credentialByName(name, value, `${name.replace(/\W/g, '.')}\\\\?["']?: ?\\\\?["']?`),
    ...credentialsIn(value),
  ];
}

export function isCredentialName(name: string): boolean {
  return claimOfName(name) === 'holds';
}

/** Whether a variable may be published with its value: a switch or a small number, under a name that suggests no secret. */
export function isHarmless(name: string, value: string): boolean {
  const words = wordsOf(name);
  const isPlain = /^(?:true|false|-?\d{1,8}(?:\.\d{1,8})?)$/i.test(value);
  return isPlain && claimOf(words) !== 'holds' && !PERSONAL_NUMBER.test(words);
}

/** Whether masking it wherever it stands would also hit ordinary text. */
export function isOrdinary(value: string): boolean {
  return isCommon(value) || isPath(value) || /^[\p{Ll}._-]{0,24}$/u.test(value) || isProse(value);
}

function credentialByName(name: string, value: string, beside: string): Credential[] {
  const words = wordsOf(name);
  const claim = claimOf(words);
  if (!claim || ADDRESS.test(value)) return [];
  const isLoose = ANY_KEY.test(words);
  return credentialByClaim(
    isLoose ? 'mentions' : claim,
    value,
    isCommon(value) || isProse(value) ? beside : undefined,
  );
}

/** Whether a name says that it holds a credential, or only mentions one. */
type Claim = 'holds' | 'mentions' | undefined;

const claimOfName = remembering((name) => claimOf(wordsOf(name)));

function claimOf(words: string): Claim {
  if (SECRET_ADDRESS.test(words)) return 'holds';
  if (KIND_OF_TOKEN.test(words)) return 'mentions';
  const subject = SUBJECT.exec(words);
  if (!subject && !SECRET_WORD.test(words)) return undefined;
  return !ABOUT.test(words) && (SECRET_WORD.test(words) || subject?.[1] === '') ? 'holds' : 'mentions';
}

function credentialByClaim(claim: Claim, value: string, after: string | undefined): Credential[] {
  const text = value.trim();
  if (!claim || text === '' || SWITCH.test(text)) return [];
  if (isPath(text) && !(claim === 'holds' && ONLY_A_SLASH.test(text))) return [];
  const token = SCHEME.exec(text)?.[1];
  if (token && !isCommon(token)) return [{ value: token }];
  if (claim === 'mentions') return looksRandom(text) ? [{ value }] : [];
  return text.length < 4 ? [] : [{ value, after }];
}

/** `dbPassword2` is DB_PASSWORD. */
function wordsOf(name: string): string {
  const words = name.replace(/([a-z])([A-Z])/g, '$1 $2').match(/[A-Za-z]+/g) ?? [];
  return words.join('_').toUpperCase();
}

/** Such as `postgres`, `not-needed` and `123456`, which stand in for a password where none is needed. */
function isCommon(value: string): boolean {
  if (value.length >= SHORTEST_IN_WORDS) return false;
  return (
    value.length < SHORTEST ||
    /^[\d.]+$/.test(value) ||
    value.split(/[ ._-]/).every((word) => WORD.test(word))
  );
}

/** Such as a translation of "Enter your password". */
function isProse(value: string): boolean {
  return (
    / /.test(value) && value.split(/[\s\p{P}\d]+/u).every((word) => WORD.test(word)) && !SCHEME.test(value)
  );
}

/** One base64 key in 64 starts with a slash. */
function isPath(value: string): boolean {
  return PATH.test(value) && !BASE64.test(value);
}

/** Such as a generated token, and unlike any name. */
export function looksRandom(value: string): boolean {
  const runs = value.match(/[A-Za-z\d]{16,}/g) ?? [];
  return UUID.test(value) || runs.some((run) => /\d/.test(run) && /[A-Za-z]/.test(run));
}

function bothSpellings(encoded: string): string[] {
  return [...new Set([encoded, percentDecoded(encoded)])].filter(Boolean);
}
