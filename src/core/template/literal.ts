import { hasPlaceholder } from './syntax.ts';

/** A template that gives this very text. */
export function literally(text: string): string {
  return hasPlaceholder(text) ? text.replace(/[{$]\{/g, (opening) => `{{'${opening}'}}`) : text;
}
