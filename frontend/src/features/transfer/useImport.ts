import type { ImportReport } from '@contract/imports';
import { msg, t } from '@lingui/core/macro';
import { useState } from 'react';
import { errorMessage } from '../../lib/errors';

import { type ImportChoices, sendImport } from './importRequests';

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

  const { file, choices } = state;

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
  };
}
