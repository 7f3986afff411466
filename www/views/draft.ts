import type { ReactiveControllerHost } from "lit";
import type { Drafts } from "../document/drafts.ts";
import type { Workspace } from "./family.ts";

type Host = ReactiveControllerHost & { readonly workspace: Pick<Workspace, "drafts"> };

interface Kept<T> {
  readonly fields: Partial<T>;
  readonly subject: string | undefined;
  /** The person wants no reminder of it as it is. */
  readonly isPutOff?: boolean;
}

/**
 * A view's state that outlasts the view: a tap outside its dialog, Escape, Back and a reload. It must be plain JSON.
 *
 *     private readonly draft = new Draft(this, "steps", { cell: 0 }, () => this.cells);
 *     this.draft.set({ cell: this.draft.value.cell + 1 });
 *
 * A draft with a `subject` is back at `first` whenever that has another value, compared as JSON.
 */
export class Draft<T extends object> {
  private latest: { readonly fields: Partial<T> | undefined; readonly value: T } | undefined;
  private written: { readonly subject: unknown; readonly json: string } | undefined;

  constructor(
    private readonly host: Host,
    private readonly name: string,
    private readonly first: T,
    private readonly subject: () => unknown = () => undefined,
  ) {}

  /** The very same object until it is set. */
  get value(): T {
    const kept = this.host.workspace.drafts.get(this.name) as Kept<T> | undefined;
    const fields = kept?.subject === this.asJson(this.subject()) ? kept?.fields : undefined;
    if (!this.latest || this.latest.fields !== fields) this.latest = { fields, value: { ...this.first, ...fields } };
    return this.latest.value;
  }

  /** After an edit, give the `subject` as that has left it: the view has yet to be handed the new document. */
  set(change: Partial<T>, subject = this.subject()): void {
    this.keep({ fields: { ...this.value, ...change }, subject: this.asJson(subject) });
  }

  clear(): void {
    this.keep(undefined);
  }

  /** A large puzzle is asked for many times in each update. */
  private asJson(subject: unknown): string {
    if (!this.written || this.written.subject !== subject) this.written = { subject, json: JSON.stringify(subject) };
    return this.written.json;
  }

  private keep(kept: Kept<T> | undefined): void {
    this.host.workspace.drafts.set(this.name, kept);
    this.host.requestUpdate();
  }
}

/** A draft that changes only by events, through a pure `next`. */
export class Flow<State, Event> {
  private readonly draft: Draft<{ state?: State }>;

  constructor(
    host: Host,
    name: string,
    private readonly first: () => State,
    private readonly next: (state: State, event: Event) => State,
    subject?: () => unknown,
  ) {
    this.draft = new Draft(host, name, {}, subject);
  }

  get state(): State {
    return this.draft.value.state ?? this.first();
  }

  send(event: Event): void {
    this.draft.set({ state: this.next(this.state, event) });
  }

  clear(): void {
    this.draft.clear();
  }
}

/** Where the flow of that name has got to, for those who offer to go on with it. */
export function stateIn<State>(drafts: Drafts, name: string): State | undefined {
  return (drafts.get(name) as Kept<{ state: State }> | undefined)?.fields.state;
}

export const isPutOff = (drafts: Drafts, name: string) => !!(drafts.get(name) as Kept<unknown> | undefined)?.isPutOff;

export function putOff(drafts: Drafts, name: string): void {
  drafts.set(name, { ...(drafts.get(name) as object), isPutOff: true });
}
