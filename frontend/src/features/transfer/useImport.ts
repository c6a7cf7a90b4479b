import type { ImportReport } from '@contract/imports';
import { msg, t } from '@lingui/core/macro';
import { useEffect, useState } from 'react';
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
  /** How many answers have been given since the preview was made. */
  answers?: number;
}

export interface Importer extends ImportState {
  open: (file: File) => void;
  choose: (choices: ImportChoices) => void;
  confirm: () => void;
  /** Brings the preview up to date after an answer, while the gardener goes on answering. */
  refresh: () => void;
  reset: () => void;
}

/** The whole file is sent again, so a run of taps waits for its last. */
const REFRESH_AFTER_MS = 1000;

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

  useEffect(() => {
    const { file, choices, report, answers, busy, isDone, error } = state;
    // A fresh preview would take the place of the error.
    if (!file || !answers || busy || isDone || error) return;
    const show = ({ names, ...fresh }: ImportReport): void => {
      // The questions keep their places, since a finger may be on its way to one.
      const refreshed = { ...fresh, names: names && { ...names, doubts: report?.names?.doubts ?? names.doubts } };
      setState((now) => (now === state ? { file, choices, report: refreshed } : now));
    };
    // After a failure the tables stay as they are. The answers are stored, and the import reads them.
    const send = (): void => void sendImport(file, choices, true, () => undefined).then(show, () => undefined);
    const timer = setTimeout(send, REFRESH_AFTER_MS);
    return () => clearTimeout(timer);
  }, [state]);

  return {
    ...state,
    reset,
    refresh: () => setState((now) => ({ ...now, answers: (now.answers ?? 0) + 1 })),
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
