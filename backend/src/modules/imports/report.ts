import type { ImportProblem, ImportReport } from '../../contract/imports';
import { type Message, msg } from '../../contract/message';

export type Problem = Omit<ImportProblem, 'message'> & { message: Message };

/** An `ImportReport` that is in no language yet. */
export type Report = Omit<ImportReport, 'problems' | 'problemMessages'> & { problems: Problem[] };

const MOST_PROBLEMS = 5000;

/** Keeps the first of a file's problems, and counts the rest. */
export class ProblemList {
  private readonly listed: Problem[] = [];
  private unlisted = 0;

  add(message: Message, row: number | null = null, column: string | null = null): void {
    if (this.listed.length < MOST_PROBLEMS) this.listed.push({ row, column, message });
    else this.unlisted += 1;
  }

  all(): Problem[] {
    const { listed, unlisted } = this;
    const message = msg(
      '{unlisted, plural, one {{unlisted} more problem is not listed} other {{unlisted} more problems are not listed}}',
      { unlisted },
    );
    return unlisted > 0 ? [...listed, { row: null, column: null, message }] : [...listed];
  }
}
