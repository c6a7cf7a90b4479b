import { t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import LinearProgress from '@mui/material/LinearProgress';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { ErrorNotice } from '../../ui/Notice';
import { useLabelFile } from './useLabelFile';
import type { LabelRun } from './useLabelRun';

export function PrintActions({ run }: { run: LabelRun }): ReactElement {
  const { save, cancel, progress, error } = useLabelFile(run.gone.lookAgain);

  if (progress) {
    const { done, pages } = progress;
    return (
      <Stack direction="row" spacing={2} sx={{ alignItems: 'center' }}>
        <Stack spacing={0.5} sx={{ flex: 1 }}>
          <Typography variant="body2">
            {pages ? t`Page ${{ page: Math.min(done + 1, pages) }} of ${pages}` : t`Preparing...`}
          </Typography>
          <LinearProgress
            aria-label={t`Making labels`}
            variant={pages ? 'determinate' : 'indeterminate'}
            value={pages && (100 * done) / pages}
          />
        </Stack>
        <Button onClick={cancel}>{t`Cancel`}</Button>
      </Stack>
    );
  }

  const disabled = run.labelCount === 0 || run.problem !== undefined;
  return (
    <>
      <ErrorNotice message={error} />
      <Stack direction="row" useFlexGap spacing={1} sx={{ flexWrap: 'wrap', '& > *': { flexGrow: 1 } }}>
        <Button variant="contained" disabled={disabled} onClick={() => save('pdf', run.input)}>
          {t`Download PDF`}
        </Button>
        <Button variant="outlined" disabled={disabled} onClick={() => save('csv', run.input)}>
          {t`CSV for label software`}
        </Button>
      </Stack>
    </>
  );
}
