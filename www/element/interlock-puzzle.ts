import { html, nothing, type PropertyValues } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { loadModule, withEngineNow } from "../api/engine.ts";
import type { Puzzle, Solution } from "../api/index.ts";
import {
  asMode,
  isAsPublished,
  type Mode,
  newDocument,
  type PuzzleDocument,
  revised,
  shownTitle,
  titleOf,
} from "../document/document.ts";
import { Drafts } from "../document/drafts.ts";
import { History } from "../document/history.ts";
import type { Arrival, Opening, Persistence, Unsaved } from "../document/persistence.ts";
import { withStrip } from "../document/photo.ts";
import { sweepPictures } from "../document/pictures.ts";
import { ENGLISH, inLanguage, t, translated } from "../language/index.ts";
import type { InterlockPuzzleProperties } from "../package/element.ts";
import type { MenuEntry, Workspace } from "../views/family.ts";
import { presetOf } from "../views/presets.ts";
import { button, iconButton } from "../views/ui/controls.ts";
import { define, LocalizedElement, property, state } from "../views/ui/localized.ts";
import { lossNote } from "../views/ui/status.ts";
import { tokens } from "../views/ui/tokens.css.ts";
import { messageOf, wordError } from "../views/ui/wording.ts";
import { browse } from "./browse.ts";
import { keepFocusWithin } from "./focus.ts";
import { frameStyles } from "./frame.css.ts";
import { entryForFiles, menuOf, STARTERS } from "./menu.ts";
import { viewOf } from "./modes.ts";
import { isShortcut, keepOwnKeys } from "./own-keys.ts";
import { documentFor, FIRST_PRESET, type Opened, whenWanted } from "./source.ts";
import { openText } from "./text.ts";
import { unfinishedNote, unsavedNote } from "./unsaved.ts";
import "../views/ui/dialog.ts";

/** A step of undo. */
interface Step {
  readonly document: PuzzleDocument;
  readonly opening: Opening;
  /** What the edit removed, in a sentence. */
  readonly loss?: string;
}

/** Holds one document with its history, and frames its family's view with a title, undo and the menu. */
@define("interlock-puzzle")
export class InterlockPuzzle extends LocalizedElement implements InterlockPuzzleProperties {
  static override styles = [tokens, frameStyles];

  @property() preset: string | undefined;
  @property() link: string | undefined;
  /** The address of a picture with the faces of the puzzle's own cards. */
  @property() cards: string | undefined;
  @property({ converter: asMode }) mode: Mode = "solve";
  @property({ reflect: true }) theme: "light" | "dark" | undefined;
  /** Shows the title and the menu as well as the puzzle. */
  @property({ type: Boolean }) controls = false;
  /** Only index.html gives one. It is no part of the public API. */
  persistence: Persistence | undefined;

  /** What the host has set `puzzle` to, until it is open. */
  @state() private given: Puzzle | undefined;
  @state() private dialog: MenuEntry | undefined;
  @state() private problem: unknown;
  /** The step whose loss needs no more telling. */
  @state() private dismissed: Step | undefined;
  @state() private unsaved: Unsaved | undefined;
  private readonly drafts = new Drafts();
  private history: History<Step> | undefined;
  private wanted: Promise<void> | undefined;
  private loads = 0;
  private readonly listeners: Workspace["listeners"] = new Set();
  private readonly solutions = new WeakMap<Puzzle, Solution | undefined>();

  /** A copy of the open puzzle; nothing until the element is ready. */
  set puzzle(puzzle: Puzzle | undefined) {
    this.given = puzzle && structuredClone(puzzle);
  }
  get puzzle(): Puzzle | undefined {
    return structuredClone(this.given ?? this.history?.present.document.puzzle);
  }

  /** A value that was set before the script had loaded would hide the accessor. */
  override connectedCallback(): void {
    super.connectedCallback();
    const early = Object.getOwnPropertyDescriptor(this, "puzzle");
    if (early && Reflect.deleteProperty(this, "puzzle")) this.puzzle = early.value;
    addEventListener("paste", this.onPaste);
    addEventListener("keydown", this.onPageKey);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("paste", this.onPaste);
    removeEventListener("keydown", this.onPageKey);
  }

  override firstUpdated(): void {
    if (this.controls) void sweepPictures();
    keepFocusWithin(this);
    keepOwnKeys(this.renderRoot);
  }

  override updated(): void {
    if (this.history) this.persistence?.entitle(shownTitle(this.history.present.document));
    this.persistence?.catchBack(this.dialog?.isPath ? this.stepBack : undefined);
  }

  private readonly stepBack = () => {
    const content = this.renderRoot.querySelector<HTMLElement & { back?(): boolean }>(
      "interlock-dialog > :not(.offer)",
    );
    if (!content?.back?.()) this.closeDialog();
    this.requestUpdate();
  };

  override willUpdate(changed: PropertyValues): void {
    const isGiven = changed.has("given") && this.given;
    if (!this.hasUpdated || isGiven || ["preset", "link", "cards"].some((name) => changed.has(name))) void this.load();
    else if (changed.has("mode")) this.keep();
  }

  private async load(): Promise<void> {
    const load = ++this.loads;
    try {
      this.wanted ??= this.persistence ? undefined : whenWanted(this);
      await this.wanted;
      await Promise.all([loadModule(), this.followLanguage()]);
      const opened = await inLanguage(this.language, () => this.arrive());
      if (load === this.loads) this.open(opened);
    } catch (error) {
      if (load !== this.loads) return;
      [this.problem, this.given] = [error, undefined];
      // For first-screen.ts. It is no part of the public API.
      this.dispatchEvent(new CustomEvent("failed", { detail: error }));
    }
  }

  private async arrive(): Promise<Opened> {
    const { given, persistence } = this;
    if (given) {
      withEngineNow((engine) => engine.validate(given));
      return { document: newDocument({ title: "", puzzle: given }) };
    }
    if (!persistence) {
      const opened = await documentFor(this, this.link, this.preset);
      return { ...opened, document: withStrip(opened.document, this.cards) };
    }
    persistence.onMove = () => this.load();
    persistence.drafts.onWork = () => (this.unsaved = persistence.unsaved);
    const arrival = persistence.arrive();
    try {
      return { ...arrival, document: arrival.document ?? presetOf(arrival.preset ?? FIRST_PRESET) };
    } catch (error) {
      return { ...arrival, document: presetOf(FIRST_PRESET), problem: messageOf(error) };
    }
  }

  private open({ document, opening = {}, mode = this.mode, solution, problem }: Opened): void {
    this.solutions.set(document.puzzle, solution);
    this.mode = mode;
    this.dialog = this.given = undefined;
    if (this.history) this.edit((history) => history.push({ document, opening }));
    else {
      this.history = new History({ document, opening });
      this.keep();
      void this.updateComplete.then(() => this.dispatchEvent(new Event("ready", { bubbles: true })));
    }
    this.problem = problem;
  }

  /** Every change of the document, undo and redo too, passes through here. */
  private edit(change: (history: History<Step>) => void): void {
    if (!this.history) return;
    const before = this.history.present;
    change(this.history);
    if (this.history.present === before) return;
    this.problem = undefined;
    const { opening } = this.history.present;
    if (opening !== before.opening) this.mode = opening.mode ?? this.mode;
    this.keep();
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  private keep(): void {
    const step = this.history?.present;
    if (!step) return;
    this.persistence?.note(step.opening, step.document, this.mode);
    step.opening.mode = this.mode;
    this.unsaved = this.persistence?.unsaved;
    this.requestUpdate();
  }

  private readonly undo = () => this.edit((history) => history.undo());
  private readonly redo = () => this.edit((history) => history.redo());
  private readonly dismiss = () => (this.dismissed = this.history?.present);
  private readonly closeDialog = () => this.show(undefined);

  private show(dialog: MenuEntry | undefined): void {
    this.dialog = dialog;
    this.dismiss();
  }

  private workspaceFor({ document, opening }: Step): Workspace {
    const workspace: Workspace = {
      document,
      mode: document.hints === false ? "play" : asMode(this.mode),
      controls: this.controls,
      isGuest: !this.persistence,
      isCovered: !!this.dialog,
      listeners: this.listeners,
      library: this.persistence?.library,
      drafts: this.persistence?.drafts ?? this.drafts,
      change: (next, group) =>
        this.edit((history) => history.push({ document: revised(document, next), opening }, group)),
      discard: (next, loss) =>
        this.edit((history) => history.push({ document: revised(document, next), opening, loss })),
      open: (next, mode = this.mode, solution) =>
        this.open({ document: next, mode, solution, opening: { isOwn: !isAsPublished(next) } }),
      solution: this.solutions.get(document.puzzle),
      showing: (solution) => this.solutions.set(document.puzzle, solution),
      setMode: (mode) => (this.mode = mode),
      solved: (result) => this.dispatchEvent(new CustomEvent("solved", { bubbles: true, detail: result })),
      choose: (entry) => {
        this.show(entry.dialog ? entry : undefined);
        entry.run?.(workspace);
      },
    };
    return workspace;
  }

  private onKey(event: KeyboardEvent): void {
    if (isShortcut(event)) for (const view of this.listeners) view.hear?.(event);
    const [target] = event.composedPath();
    const typing = target instanceof Element && target.matches("textarea, input[type=text], input[type=number]");
    const key = event.key.toLowerCase();
    if (typing || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) this.redo();
    else this.undo();
  }

  /** On the full page, keys work before anything has been given the focus. */
  private readonly onPageKey = (event: KeyboardEvent) =>
    this.persistence && event.target === document.body && this.onKey(event);

  private onDrag(event: DragEvent): void {
    if (!this.controls || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const files = [...event.dataTransfer.files];
    if (event.type === "drop" && files[0]) this.dialog = entryForFiles(files) ?? openText(files[0]);
  }

  /** A guest leaves the clipboard to its host. Cells of a spreadsheet come with a picture of themselves. */
  private readonly onPaste = ({ clipboardData, defaultPrevented }: ClipboardEvent) => {
    if (!this.persistence || defaultPrevented || !clipboardData || clipboardData.getData("text/plain").includes("\t"))
      return;
    this.dialog = entryForFiles([...clipboardData.files]) ?? this.dialog;
  };

  override render() {
    return html`<div
      class="frame ${this.history || this.problem ? "" : "waiting"}"
      lang=${this.language === ENGLISH ? "en" : nothing}
      tabindex="-1"
      @keydown=${this.onKey}
      @dragover=${this.onDrag}
      @drop=${this.onDrag}
    >
      ${this.persistence ? this.renderDoor() : nothing}
      ${this.problem ? html`<p class="card problem" role="alert">${wordError(this.problem)}</p>` : nothing}
      ${this.history ? this.renderOpen(this.history) : nothing}
    </div>`;
  }

  private renderOpen(history: History<Step>) {
    const { document, opening } = history.present;
    const workspace = this.workspaceFor(history.present);
    return html`
      ${this.controls ? this.renderBar(workspace, history) : nothing}
      ${this.dialog ? nothing : [unsavedNote(this.unsaved, workspace), unfinishedNote(workspace, history.canUndo, () => this.requestUpdate())]}
      ${keyed(opening, viewOf(workspace))}
      <div class="bar" ?hidden=${workspace.mode === "figure"}>
        <p class="note credit">${translated(document.credit ?? "")}</p>
        ${this.controls ? nothing : this.renderUndo(history)}
      </div>
      ${this.dialog ? keyed(this.dialog, this.renderDialog(this.dialog, workspace)) : this.renderLoss()}
    `;
  }

  /** Not beside a puzzle that the person is working on, where it would seem to mean that one, nor for a pupil. */
  private renderDoor() {
    const [{ history }, [door]] = [this, STARTERS];
    const { preset, hints, look } = history?.present.document ?? {};
    const isForPupils = hints === false || (this.mode === "play" && look === "words" && !preset);
    const isShown = door && history && !isForPupils && (preset || !history.canUndo);
    return html`<div class="door">${isShown ? button(translated(door.label), () => this.workspaceFor(history.present).choose(door), { icon: door.icon }) : nothing}</div>`;
  }

  private renderLoss() {
    const step = this.history?.present;
    return step?.loss && step !== this.dismissed ? lossNote(step.loss, this.undo, this.dismiss) : nothing;
  }

  private renderBar(workspace: Workspace, history: History<Step>) {
    const resume = ({ document, ...arrival }: Arrival) => document && this.open({ document, ...arrival });
    const puzzles = browse(this.persistence, resume);
    const menu = menuOf(puzzles);
    const choose = (entry: MenuEntry) => () => workspace.choose(entry);
    return html`<div class="bar">
      <h2>${titleOf(workspace.document)}</h2>
      ${this.renderUndo(history)}
      <span class="wide">${button(t`Puzzles`, choose(puzzles), { icon: puzzles.icon, kind: "quiet" })}</span>
      ${iconButton(translated(menu.label), menu.icon, choose(menu), { kind: "quiet" })}
    </div>`;
  }

  private renderUndo({ canUndo, canRedo }: History<Step>) {
    if (!canUndo && !canRedo) return nothing;
    return html`
      ${iconButton(t`Undo`, "undo", this.undo, { kind: "quiet", disabled: !canUndo })}
      ${iconButton(t`Redo`, "redo", this.redo, { kind: "quiet", disabled: !canRedo })}
    `;
  }

  private renderDialog(entry: MenuEntry, workspace: Workspace) {
    return html`<interlock-dialog heading=${translated(entry.label)} @close=${this.closeDialog}>
      ${unsavedNote(this.unsaved, workspace)} ${entry.dialog?.(workspace, this.closeDialog)} ${this.renderLoss()}
    </interlock-dialog>`;
  }
}
