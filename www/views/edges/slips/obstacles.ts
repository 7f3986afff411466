/** The rules that stand between a puzzle and a solution. */

import { solve } from "../../../api/index.ts";
import { t } from "../../../language/index.ts";
import { type SearchHooks, UNASKED_MS } from "../../ui/search.ts";
import type { EdgePuzzle } from "../model/puzzle.ts";

export interface Obstacle {
  readonly why: () => string;
  /** The button that lifts it, and what is said afterwards. */
  readonly offer: () => string;
  readonly loss: () => string;
  readonly lifted: Pick<EdgePuzzle, "fixed" | "border" | "rotate">;
}

/** With more fixed pieces than this, they are only freed all together. */
const MOST_FREED_ALONE = 8;

/** The mildest first. */
function candidates(puzzle: EdgePuzzle): Obstacle[] {
  const { fixed = [], border, rotate = true } = puzzle;
  const alone = (fixed.length > MOST_FREED_ALONE ? [] : fixed).map(({ piece }) => ({
    why: () => t`Piece ${piece + 1} is fixed. Set free, it allows a solution.`,
    offer: () => t`Free piece ${piece + 1}`,
    loss: () => t`Piece ${piece + 1} is no longer fixed.`,
    lifted: { fixed: fixed.filter((entry) => entry.piece !== piece) },
  }));
  const others = [
    fixed.length > 1 && {
      why: () => t`Some pieces are fixed. Set free, they allow a solution.`,
      offer: () => t`Free all pieces`,
      loss: () => t`No piece is fixed any longer.`,
      lifted: { fixed: [] },
    },
    !!border && {
      why: () => t`The outer edges must show the border. Without that rule, there is a solution.`,
      offer: () => t`Lift the border`,
      loss: () => t`The outer edges may now show anything.`,
      lifted: { border: null },
    },
    !rotate && {
      why: () => t`The pieces may not be turned. If they may, there is a solution.`,
      offer: () => t`Let them turn`,
      loss: () => t`The pieces may now be turned.`,
      lifted: { rotate: true },
    },
    !!border &&
      fixed.length > 0 && {
        why: () => t`Without the border and with no piece fixed, there is a solution.`,
        offer: () => t`Lift both`,
        loss: () => t`No piece is fixed any longer, and the outer edges may show anything.`,
        lifted: { fixed: [], border: null },
      },
  ];
  return [...alone, ...others.filter((it) => it !== false)];
}

export async function findObstacle(puzzle: EdgePuzzle, { signal }: SearchHooks): Promise<Obstacle | undefined> {
  const all = candidates(puzzle);
  for (const obstacle of all) {
    const { count } = await solve(
      { ...puzzle, ...obstacle.lifted },
      { signal, timeLimitMs: UNASKED_MS / all.length, workers: 1 },
    );
    if (count > 0) return obstacle;
  }
  return undefined;
}
