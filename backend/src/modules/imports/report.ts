import type { ImportProblem, ImportReport } from '../../contract/imports';
import type { Message } from '../../contract/message';

export type Problem = Omit<ImportProblem, 'message'> & { message: Message };

/** An `ImportReport` that is in no language yet. */
export type Report = Omit<ImportReport, 'problems' | 'problemMessages'> & { problems: Problem[] };
