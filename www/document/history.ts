/** Steps share most of their data, so this many cost little even on the largest board. */
const MOST_STEPS = 1000;

/** Undo and redo, over values that are never changed in place. */
export class History<T> {
  private readonly past: T[] = [];
  private future: T[] = [];
  private lastGroup: string | undefined;

  constructor(private current: T) {}

  get present(): T {
    return this.current;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Values pushed in a row with the same `group`, such as the letters of a title, are one step. */
  push(next: T, group?: string): void {
    if (group === undefined || group !== this.lastGroup) this.past.push(this.current);
    if (this.past.length > MOST_STEPS) this.past.shift();
    this.current = next;
    this.future = [];
    this.lastGroup = group;
  }

  undo(): void {
    this.step(this.past, this.future);
  }

  redo(): void {
    this.step(this.future, this.past);
  }

  private step(from: T[], to: T[]): void {
    const next = from.pop();
    if (next === undefined) return;
    to.push(this.current);
    this.current = next;
    this.lastGroup = undefined;
  }
}
