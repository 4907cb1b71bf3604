type Cleanup = () => Promise<unknown> | unknown;

/** Clean-ups that run last-in first-out. One that throws does not stop the rest. */
export class Teardown {
  private readonly stack: Cleanup[] = [];

  add(cleanup: Cleanup): void {
    this.stack.push(cleanup);
  }

  /** Returns what the clean-ups threw. */
  async unwind(): Promise<unknown[]> {
    const errors: unknown[] = [];
    for (let cleanup = this.stack.pop(); cleanup; cleanup = this.stack.pop()) {
      try {
        await cleanup();
      } catch (error) {
        errors.push(error);
      }
    }
    return errors;
  }
}
