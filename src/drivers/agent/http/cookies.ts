import type { CookieJar } from 'tough-cookie';
import { registerTrialSecret } from '../../../core/secrets/secrets.ts';

/** A shorter cookie gives no access, and a failure may be about it. */
const SHORTEST_SESSION = 12;

/** One session's cookies. */
export class Cookies {
  private readonly url: string;
  private jar: CookieJar | undefined;

  constructor(url: string) {
    this.url = url;
  }

  /** Those that the config sends come first. */
  header(own: string | undefined): Record<string, string> {
    const cookie = [own, this.jar?.getCookieStringSync(this.url)].filter(Boolean).join('; ');
    return cookie ? { cookie } : {};
  }

  async keep(lines: string[]): Promise<void> {
    this.jar ??= new (await import('tough-cookie')).CookieJar();
    for (const line of lines) {
      const { value = '' } = this.jar.setCookieSync(line, this.url, { ignoreError: true }) ?? {};
      if (value.length >= SHORTEST_SESSION) registerTrialSecret(value);
    }
  }
}
