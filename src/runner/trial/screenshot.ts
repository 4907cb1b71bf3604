import { MEBIBYTE } from '../../core/http/body.ts';

const PER_VARIANT = 3;

/** Limits a run's screenshots. Each stands in trials.jsonl, which a suite that fails throughout would swell. */
export class ScreenshotAllowance {
  private charactersLeft = 8 * MEBIBYTE;
  private fileBytesLeft = 100 * MEBIBYTE;
  private readonly taken = new Map<string, number>();

  /** For a picture that is saved as a file. */
  hasRoomFor({ length }: Buffer): boolean {
    if (length > this.fileBytesLeft) return false;
    this.fileBytesLeft -= length;
    return true;
  }

  /** The picture in base64, where there is room for it. */
  take(variant: string, picture: Buffer | undefined): string | undefined {
    const taken = this.taken.get(variant) ?? 0;
    const screenshot = taken < PER_VARIANT ? picture?.toString('base64') : undefined;
    if (!screenshot || screenshot.length > this.charactersLeft) return undefined;
    this.charactersLeft -= screenshot.length;
    this.taken.set(variant, taken + 1);
    return screenshot;
  }
}
