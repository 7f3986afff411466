import { html } from "lit";
import { msg, plural, t, translated } from "../../language/index.ts";
import { Draft } from "../draft.ts";
import { define, FamilyView, type MenuEntry, property } from "../family.ts";
import { button, problemNote, textArea } from "../ui/controls.ts";
import { type Status, statusRegion } from "../ui/status.ts";
import { messageOf } from "../ui/wording.ts";
import type { Board, SlidingDocument } from "./model.ts";
import { readMoves, type TypedMoves } from "./typed-moves.ts";

const NOTATIONS = {
  numbers: msg`Each number is a tile.`,
  tile: msg`Each letter is the way that a tile goes.`,
  gap: msg`Each letter is the way that the gap goes.`,
};

export function describeReplay({ moves, reachesGoal }: TypedMoves): Status {
  return {
    headline: t`${plural(moves.length, "pasted move")}`,
    detail: reachesGoal ? t`They reach the goal.` : t`They do not reach the goal.`,
  };
}

/** Asks for moves to be played back from `board`. */
export function replay(board: Board, play: (typed: TypedMoves) => void): MenuEntry<SlidingDocument> {
  return {
    label: msg`Replay moves`,
    icon: "play",
    dialog(workspace, close) {
      const take = (typed: TypedMoves) => {
        close();
        play(typed);
      };
      return html`<interlock-sliding-replay .workspace=${workspace} .board=${board} .take=${take}></interlock-sliding-replay>`;
    },
  };
}

@define("interlock-sliding-replay")
export class Replay extends FamilyView<SlidingDocument> {
  @property({ attribute: false }) board!: Board;
  @property({ attribute: false }) take!: (typed: TypedMoves) => void;
  private readonly draft = new Draft(this, "moves", { text: "" });

  private read(): { typed?: TypedMoves; problem?: string } {
    try {
      const typed = readMoves(this.draft.value.text, this.board);
      return typed.moves ? { typed } : {};
    } catch (error) {
      return { problem: messageOf(error) };
    }
  }

  override render() {
    const { typed, problem } = this.read();
    return html`<div class="stack">
      ${textArea(t`Moves from where the tiles are now`, this.draft.value.text, (text) => this.draft.set({ text }), { placeholder: t`RRDL, or 5 2 7 4` })}
      ${statusRegion(typed ? describeReplay(typed) : {})}
      <p class="note">${typed && translated(NOTATIONS[typed.notation])}</p>
      <div class="foot">
        ${problemNote(problem)} ${button(t`Replay`, () => typed && this.take(typed), { kind: "primary", disabled: !typed })}
      </div>
    </div>`;
  }
}
