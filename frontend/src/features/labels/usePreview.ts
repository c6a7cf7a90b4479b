import { skipToken } from '@apollo/client/react';
import { msg } from '@lingui/core/macro';
import { useDebounced } from '../../lib/useDebounced';
import { errorMessage } from '../../lib/errors';
import { type LabelPreviewQuery, useLabelPreviewQuery } from './labels.generated';
import type { LabelRun } from './useLabelRun';

interface Preview {
  /** The last picture that arrived, which stays while the next one is drawn. */
  preview: LabelPreviewQuery['labelPreview'] | undefined;
  isCurrent: boolean;
  error: string | undefined;
  retry: () => unknown;
}

export function usePreview(run: LabelRun, page: number): Preview {
  const variables = { input: { ...run.input, offsetX: null, offsetY: null }, page };
  const wanted = JSON.stringify(variables);
  const isSettled = useDebounced(wanted, 200) === wanted;
  const { data, previousData, loading, error, refetch } = useLabelPreviewQuery(
    isSettled && !run.problem ? { variables, fetchPolicy: 'no-cache' } : skipToken,
  );
  return {
    preview: (data ?? previousData)?.labelPreview,
    isCurrent: isSettled && !loading,
    error: error && errorMessage(error, msg`Failed to draw the preview`),
    retry: refetch,
  };
}
