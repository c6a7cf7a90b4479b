// Edits on their way to the server, those that it refused, and the way back from those that it took.
import { FAILED } from '@contract/messages';
import { foldText } from '@contract/text';
import { PLANT_STATUS_LABELS } from '@contract/vocabulary';
import { errorMessage } from '../../lib/errors';
import { translated } from '../../lib/language';
import type { CellEditInput } from '../../lib/schema.generated';
import { createStore, type Store } from '../../lib/store';
import { labelledOptions } from '../../ui/options';
import type { CellOutcomeFragment } from './grid.generated';

export interface Edit {
  plantId: string;
  plantName: string;
  column: string;
  text: string;
  linkId?: string | null | undefined;
  /** What the cell held when the edit began. Undefined if it showed a draft, whose outcome this one then follows. */
  seen: string | undefined;
}

/** An edit that is not stored yet. With no problem, it is on its way. */
export interface Draft extends Edit {
  problem?: string;
  /** What another member has put in the cell meanwhile. */
  theirs?: string;
}

export type Step = 'undo' | 'redo';

export interface EditState extends Record<Step, Edit[][]> {
  drafts: ReadonlyMap<string, Draft>;
}

export interface CellEdits extends Omit<Store<EditState>, 'set'> {
  submit: (edits: Edit[]) => void;
  step: (step: Step) => void;
  discard: (drafts: Draft[]) => void;
  isSending: () => boolean;
}

export const cellKey = ({ plantId, column }: Pick<Edit, 'plantId' | 'column'>): string => `${plantId} ${column}`;

/** A status is typed and copied in the gardener's language, and sent as its code. */
const statusIn = (text: string): string =>
  labelledOptions(PLANT_STATUS_LABELS).find(({ label }) => foldText(label) === foldText(text))?.value ?? text;

export const inputOf = ({ plantId, column, text, linkId, seen }: Edit): CellEditInput => ({
  plantId,
  column,
  text: column === 'status' ? statusIn(text) : text,
  linkId,
  seen,
});

/** Sends one action at a time, so that two edits of a cell arrive in order. */
export function createCellEdits(send: (edits: CellEditInput[]) => Promise<CellOutcomeFragment[]>): CellEdits {
  const { get, set, subscribe } = createStore<EditState>({ drafts: new Map(), undo: [], redo: [] });
  /** What the gardener takes each cell to hold. The server refuses an edit if it holds anything else. */
  const known = new Map<string, string>();
  const waiting: Array<Edit[] | Step> = [];
  let isSending = false;

  function changeDrafts(change: (drafts: Map<string, Draft>) => void): void {
    const drafts = new Map(get().drafts);
    change(drafts);
    set({ ...get(), drafts });
  }

  const show = (edits: Edit[]): void =>
    changeDrafts((drafts) => {
      for (const edit of edits) {
        drafts.set(cellKey(edit), edit);
        if (edit.seen !== undefined) known.set(cellKey(edit), edit.seen);
      }
    });

  /** Gives the edits that would take these back. */
  function settle(edits: Edit[], outcomes: CellOutcomeFragment[]): Edit[] {
    const reverse: Edit[] = [];
    changeDrafts((drafts) =>
      edits.forEach((edit, at) => {
        const [key, outcome] = [cellKey(edit), outcomes[at]];
        if (!outcome) return;
        const { before, beforeLinkId, value, problem, isConflict } = outcome;
        if (!problem) known.set(key, value);
        if (!problem && before !== value) reverse.push({ ...edit, text: before, linkId: beforeLinkId, seen: value });
        // A later edit of the cell is waiting, and must meet the same conflict.
        if (drafts.get(key) !== edit) return;
        if (!problem) return void drafts.delete(key);
        if (isConflict) known.set(key, value);
        const why = translated(problem.wording, problem.message);
        drafts.set(key, { ...edit, problem: why, ...(isConflict && { theirs: value }) });
      }),
    );
    return reverse;
  }

  /** What is waiting fails too, or each would wait for a time-out of its own. */
  function fail(edits: Edit[], error: unknown): void {
    const problem = errorMessage(error, FAILED.updatePlant);
    const failed = [edits, ...waiting.splice(0).filter((each) => typeof each !== 'string')].flat();
    changeDrafts((drafts) => failed.forEach((edit) => drafts.set(cellKey(edit), { ...edit, problem })));
  }

  function take(step: Step): Edit[] {
    const edits = get()[step].at(-1) ?? [];
    set({ ...get(), [step]: get()[step].slice(0, -1) });
    show(edits);
    return edits;
  }

  async function carryOut(action: Edit[] | Step): Promise<void> {
    const edits = typeof action === 'string' ? take(action) : action;
    if (edits.length === 0) return;
    try {
      const reverse = settle(
        edits,
        await send(edits.map((edit) => inputOf({ ...edit, seen: known.get(cellKey(edit)) }))),
      );
      if (reverse.length === 0) return;
      const { undo, redo } = get();
      if (action === 'undo') set({ ...get(), redo: [...redo, reverse] });
      else set({ ...get(), undo: [...undo, reverse], redo: action === 'redo' ? redo : [] });
    } catch (error) {
      fail(edits, error);
    }
  }

  async function queue(action: Edit[] | Step): Promise<void> {
    waiting.push(action);
    if (isSending) return;
    isSending = true;
    for (let next = waiting.shift(); next; next = waiting.shift()) await carryOut(next);
    isSending = false;
  }

  return {
    get,
    subscribe,
    submit(edits) {
      show(edits);
      void queue(edits);
    },
    step: (step) => void queue(step),
    discard: (given) => changeDrafts((drafts) => given.forEach((draft) => drafts.delete(cellKey(draft)))),
    isSending: () => isSending,
  };
}
