/**
 * What each running trial has put in a place that the whole run shares. A plain Map that keeps changing leaves
 * old tables behind, and the trials in them then outlive every quick garbage collection.
 */
export class OpenTrials<Value> {
  private readonly entries = new Map<string, { value?: Value }>();

  get size(): number {
    return this.entries.size;
  }

  /** Gives what takes it out again. */
  add(token: string, value: Value): () => void {
    const entry: { value?: Value } = { value };
    this.entries.set(token, entry);
    return () => {
      entry.value = undefined;
      this.entries.delete(token);
    };
  }

  get(token: string): Value | undefined {
    return this.entries.get(token)?.value;
  }

  values(): Value[] {
    return [...this.entries.values()].map(({ value }) => value as Value);
  }
}
