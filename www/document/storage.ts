// Web storage, where every call may throw: in a sandbox, merely asking for it does.

export type Trouble = "denied" | "full";

export class SafeStorage {
  /** Why a call has failed since anything was last stored. */
  trouble: Trouble | undefined;

  constructor(private readonly open: () => Storage) {}

  private attempt<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(this.open());
    } catch (error) {
      this.trouble = error instanceof Error && error.name === "QuotaExceededError" ? "full" : "denied";
      return undefined;
    }
  }

  get(key: string): string | undefined {
    return this.attempt((storage) => storage.getItem(key) ?? undefined);
  }

  /** Whether it was stored. */
  set(key: string, text: string): boolean {
    this.trouble = undefined;
    this.attempt((storage) => storage.setItem(key, text));
    return !this.trouble;
  }

  remove(key: string): void {
    this.attempt((storage) => storage.removeItem(key));
  }

  entries(): [key: string, text: string][] {
    return this.attempt((storage) => Object.entries(storage)) ?? [];
  }
}

/** For choices whose loss needs no telling. */
export const local = new SafeStorage(() => localStorage);
export const session = new SafeStorage(() => sessionStorage);
