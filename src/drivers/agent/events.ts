import { MAX_REPLY_CHARACTERS, replyTooLong } from './protocol.ts';

export const MARKER = '@@passk ';

/** Splits a process's output into events and log. Only a line feed ends an event: U+2028 is legal inside JSON. */
export class EventSplitter {
  private readonly onEvent: (json: string) => void;
  private readonly onLog: (text: string) => void;
  private inEvent = false;
  /** The event so far, or else the last few characters, which may be the start of a marker. */
  private pending = '';

  constructor(onEvent: (json: string) => void, onLog: (text: string) => void) {
    this.onEvent = onEvent;
    this.onLog = onLog;
  }

  push(chunk: string): void {
    let rest = chunk;
    while (rest !== '') rest = this.inEvent ? this.readEvent(rest) : this.readLog(rest);
  }

  /** The output has ended: what is pending is all that there will be. */
  flush(): void {
    if (this.inEvent) this.push('\n');
    else this.onLog(this.pending);
    this.pending = '';
  }

  private readLog(chunk: string): string {
    const text = this.pending + chunk;
    const start = text.indexOf(MARKER);
    this.inEvent = start >= 0;
    const end = this.inEvent ? start : text.length - markerPrefixLength(text);
    this.onLog(text.slice(0, end));
    this.pending = this.inEvent ? '' : text.slice(end);
    return this.inEvent ? text.slice(start + MARKER.length) : '';
  }

  private readEvent(chunk: string): string {
    const end = chunk.indexOf('\n');
    const json = this.pending + (end < 0 ? chunk : chunk.slice(0, end));
    const tooLong = json.length > MAX_REPLY_CHARACTERS;
    this.inEvent = end < 0 && !tooLong;
    this.pending = this.inEvent ? json : '';
    if (tooLong) throw replyTooLong();
    if (this.inEvent) return '';
    this.onEvent(json);
    return chunk.slice(end + 1);
  }
}

function markerPrefixLength(text: string): number {
  let length = MARKER.length - 1;
  while (length > 0 && !text.endsWith(MARKER.slice(0, length))) length--;
  return length;
}
