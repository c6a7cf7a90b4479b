import type { ImportReport } from '@contract/imports';
import { msg, plural, t } from '@lingui/core/macro';
import { useState } from 'react';
import { errorMessage } from '../../lib/errors';
import { toast } from '../../ui/toasts';
import { type ImportChoices, sendImport, undoImport } from './importRequests';

interface ImportState {
  file?: File;
  choices: ImportChoices;
  report?: ImportReport | undefined;
  isDone?: boolean;
  /** `share` is how much of the file has been sent. */
  busy?: { label: string; share: number } | undefined;
  error?: string | undefined;
}

export interface Importer extends ImportState {
  open: (file: File) => void;
  choose: (choices: ImportChoices) => void;
  confirm: () => void;
  undo: () => void;
  reset: () => void;
}

export function useImport(): Importer {
  const [state, setState] = useState<ImportState>({ choices: {} });
  const reset = (): void => setState({ choices: {} });

  function run(
    from: ImportState,
    label: string,
    work: (onProgress: (share: number) => void) => Promise<ImportState>,
  ): void {
    const onProgress = (share: number): void => setState({ ...from, error: undefined, busy: { label, share } });
    onProgress(0);
    work(onProgress).then(setState, (error: unknown) =>
      setState({ ...from, error: errorMessage(error, msg`Failed to import the file`) }),
    );
  }

  const preview = (from: ImportState, file: File, choices: ImportChoices): void =>
    run(from, t`Reading ${{ name: file.name }}…`, async (onProgress) => ({
      file,
      choices,
      report: await sendImport(file, choices, true, onProgress),
    }));

  const { file, choices, report } = state;

  return {
    ...state,
    reset,
    open: (chosen) => preview({ choices: {} }, chosen, {}),
    choose: (next) => file && preview(state, file, next),
    confirm: () =>
      file &&
      run(state, t`Importing…`, async (onProgress) => {
        const done = await sendImport(file, choices, false, onProgress);
        return { file, choices, report: done, isDone: true };
      }),
    undo: () =>
      run(state, t`Undoing…`, async () => {
        const { removed, restored, problems } = await undoImport(report?.id ?? '');
        toast.success(
          plural(removed, {
            one: `Import undone: # plant removed, ${restored} restored`,
            other: `Import undone: # plants removed, ${restored} restored`,
          }),
        );
        const [problem, more] = [problems[0], problems.length - 1];
        if (problem) toast.info(more > 0 ? t`${problem}, and ${more} more like it` : problem, { durationMs: 15_000 });
        return { choices: {} };
      }),
  };
}
