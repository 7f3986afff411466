// What a person has typed or chosen in a dialog, and has not yet made part of a document.

import type { SafeStorage, Trouble } from "./storage.ts";
import { DRAFTS, WORK } from "./storage-keys.ts";

export { WORK };

/** Drafts by name, as JSON. They last as long as the element, and with `storages` through a reload too. */
export class Drafts {
  /** Each with the text that its storage held then, which another tab may have changed since. */
  private readonly known = new Map<
    string,
    { draft: unknown; text: string | undefined; trouble?: Trouble | undefined }
  >();

  /** Called after work has been set. */
  onWork: () => void = () => {};

  constructor(private readonly storages?: { readonly tab: SafeStorage; readonly lasting: SafeStorage }) {}

  /** The work that this tab has seen, each with why it is not saved. */
  get work() {
    return [...this.known].flatMap(([name, known]) => (name.startsWith(WORK) ? known : []));
  }

  get(name: string): unknown {
    const [known, text] = [this.known.get(name), this.storageOf(name)?.get(DRAFTS + name)];
    if (!known || (known.text !== text && !known.trouble)) this.known.set(name, { draft: parsed(text), text });
    return this.known.get(name)?.draft;
  }

  set(name: string, draft: unknown): void {
    const [storage, key] = [this.storageOf(name), DRAFTS + name];
    const isLost = draft !== undefined && storage && !storage.set(key, JSON.stringify(draft));
    const trouble = isLost ? storage.trouble : undefined;
    // An older draft must not come back in the place of one that had no room, unless it is work.
    if (draft === undefined || (isLost && !name.startsWith(WORK))) storage?.remove(key);
    this.known.set(name, { draft, text: storage?.get(key), trouble });
    if (name.startsWith(WORK)) this.onWork();
  }

  private storageOf(name: string): SafeStorage | undefined {
    return this.storages?.[name.startsWith(WORK) ? "lasting" : "tab"];
  }
}

function parsed(text: string | undefined): unknown {
  try {
    return text === undefined ? text : JSON.parse(text);
  } catch {
    return undefined;
  }
}
