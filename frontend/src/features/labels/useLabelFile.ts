import { PAGE_COUNT_HEADER } from '@contract/labels';
import { msg, t } from '@lingui/core/macro';
import { useEffect, useRef, useState } from 'react';
import { download } from '../../lib/download';
import { errorMessage } from '../../lib/errors';
import type { LabelRunInput } from '../../lib/schema.generated';
import { toast } from '../../ui/toasts';
import { confirmSettled } from '../../ui/unsettled';

const FILE_NAMES = { pdf: 'labels.pdf', csv: 'labels.csv', calibration: 'calibration.pdf' } as const;

/** Each page of a PDF announces itself in plain text, so counting these tells how far the server is. */
// eslint-disable-next-line lingui/no-unlocalized-strings
const PAGE_MARK = '/Type /Page\n';

interface Progress {
  done: number;
  /** 0 until the first page arrives. */
  pages: number;
}

interface LabelFile {
  save: (kind: keyof typeof FILE_NAMES, input: LabelRunInput) => void;
  cancel: () => void;
  progress: Progress | undefined;
  error: string | undefined;
}

export function useLabelFile(onFailure?: () => void): LabelFile {
  const [progress, setProgress] = useState<Progress>();
  const [error, setError] = useState<string>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function save(kind: keyof typeof FILE_NAMES, body: LabelRunInput): Promise<void> {
    if (!confirmSettled(document)) return;
    running.current = new AbortController();
    const { signal } = running.current;
    let done = 0;
    let tail = '';
    const onChunk = (chunk: Uint8Array, { headers }: Response): void => {
      const text = tail + new TextDecoder('latin1').decode(chunk);
      done += text.split(PAGE_MARK).length - 1;
      tail = text.slice(1 - PAGE_MARK.length);
      setProgress({ done, pages: Number(headers.get(PAGE_COUNT_HEADER)) });
    };

    setError(undefined);
    setProgress({ done, pages: 0 });
    try {
      await download(`/api/labels/${kind}`, FILE_NAMES[kind], { body, signal, onChunk });
      toast.success(t`Saved ${{ fileName: FILE_NAMES[kind] }}`);
    } catch (failure) {
      if (signal.aborted) return;
      setError(errorMessage(failure, msg`Failed to make the labels`));
      onFailure?.();
    } finally {
      setProgress(undefined);
    }
  }

  return { save: (kind, input) => void save(kind, input), cancel: () => running.current?.abort(), progress, error };
}
