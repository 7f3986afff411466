import { html, nothing, type ReactiveController, type ReactiveControllerHost } from "lit";
import type { Options, Progress } from "../../api/index.ts";
import { language, t } from "../../language/index.ts";
import { button } from "./controls.ts";
import { formatCount, formatDuration, wordError, YEAR_MS } from "./wording.ts";

/** How long work may run that nobody asked to go on: visitors are on phones. */
export const UNASKED_MS = 2000;

/** A search that ends sooner than this shows no progress bar, which would only flicker. */
const QUIET_MS = 200;

/** The options by which a search is followed and stopped. */
export type SearchHooks = Pick<Options, "signal" | "onProgress">;

/** Passes `options` on to each API call, may `show` answers on the way, and returns the last one. */
export type SearchTask<Answer> = (options: SearchHooks, show: (answer: Answer) => void) => Promise<Answer>;

/**
 * Runs one search at a time for a view, and holds its answer for as long as that is true.
 *
 *     private search = new Search<Result>(this, () => this.puzzle);
 *     this.search.run((options) => solve(this.puzzle, options));
 *
 * When `subject` gives another value, the search is stopped and its answer dropped before the view
 * is next drawn. So an old answer is never shown as current. Removing the view stops the search.
 */
export class Search<Answer> implements ReactiveController {
  answer: Answer | undefined;
  /** What the last search threw. */
  failure: unknown;
  /** Whether the last search was cut short by `stop`. What it had shown stays. */
  stopped = false;
  /** The latest report of the search that is running, or that was stopped. */
  progress: Progress | undefined;

  private aborter: AbortController | undefined;
  private searched: unknown;
  private slow = false;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly subject: () => unknown,
  ) {
    host.addController(this);
  }

  /** Why the last search failed, in words for the status region. */
  get error(): string | undefined {
    return this.failure === undefined ? undefined : wordError(this.failure);
  }

  get running(): boolean {
    return this.aborter !== undefined;
  }

  /** Nothing has been asked about the present subject. A view that searches unasked waits for this. */
  get untried(): boolean {
    return this.subject() !== this.searched || !(this.running || this.stopped || this.answer || this.error);
  }

  /**
   * Resolves to the answer, or to nothing if the search failed, was stopped or went stale.
   * An earlier answer for the same subject stays until the new search has one.
   */
  async run(task: SearchTask<Answer>): Promise<Answer | undefined> {
    this.reset(this.subject() === this.searched ? this.answer : undefined);
    this.aborter = new AbortController();
    const { signal } = this.aborter;
    const apply = (change: () => void) => {
      if (signal.aborted) return;
      change();
      this.host.requestUpdate();
    };
    const timer = setTimeout(() => apply(() => (this.slow = true)), QUIET_MS);
    const onProgress = (progress: Progress) => apply(() => (this.progress = progress));
    const show = (answer: Answer) => apply(() => (this.answer = answer));
    try {
      show(await task({ signal, onProgress }, show));
      return signal.aborted ? undefined : this.answer;
    } catch (error) {
      apply(() => {
        this.answer = undefined;
        this.failure = error;
      });
      return undefined;
    } finally {
      clearTimeout(timer);
      apply(() => (this.aborter = undefined));
    }
  }

  stop(): void {
    if (!this.aborter) return;
    this.aborter.abort();
    this.aborter = undefined;
    this.stopped = true;
    this.host.requestUpdate();
  }

  /** Takes up an answer that an earlier search found for the present subject. */
  restore(answer: Answer): void {
    this.reset(answer);
  }

  /** Stops, and forgets the answer. */
  clear(): void {
    this.reset(undefined);
  }

  /** The progress bar, the time left and the Stop button, while a long search runs. */
  renderProgress(doing = t`Searching`) {
    if (!this.running || !this.slow) return nothing;
    return html`<div class="searching">
      <progress aria-label=${doing} value=${this.progress?.fraction ?? nothing}></progress>
      <span class="note">${doing}… ${this.progress ? describe(this.progress) : ""}</span>
      ${button(t`Stop`, () => this.stop())}
    </div>`;
  }

  hostUpdate(): void {
    if (this.subject() !== this.searched) this.clear();
  }

  hostDisconnected(): void {
    this.stop();
  }

  private reset(answer: Answer | undefined): void {
    this.stop();
    this.searched = this.subject();
    this.answer = answer;
    this.failure = this.progress = undefined;
    this.stopped = this.slow = false;
    this.host.requestUpdate();
  }
}

function describe({ count, elapsedMs, fraction, placements }: Progress): string {
  const time = describeTime(elapsedMs, fraction);
  const found = count > 0 ? t`${formatCount(count)} found, ${time}` : time;
  if (!placements || elapsedMs < UNASKED_MS) return found;
  const speed = ((1000 * placements) / elapsedMs).toLocaleString(language().tag, { notation: "compact" });
  return `${found}, ${t`${speed} placements a second`}`;
}

function describeTime(elapsedMs: number, fraction: number | undefined): string {
  if (fraction === undefined || (fraction === 0 && elapsedMs < 1000)) return t`${formatDuration(elapsedMs)} so far`;
  const leftMs = (elapsedMs * (1 - fraction)) / fraction;
  return leftMs > YEAR_MS ? t`more than a year left` : t`about ${formatDuration(leftMs)} left`;
}

/** For a puzzle or a search that should be another each time. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
