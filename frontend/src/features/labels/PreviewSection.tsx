import { placesOn } from '@contract/label-stock';
import { plural, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Pagination from '@mui/material/Pagination';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { translated } from '../../lib/language';
import { Notice } from '../../ui/Notice';
import { ErrorPanel } from '../../ui/panels';
import { Section } from '../../ui/Section';
import { PrintActions } from './PrintActions';
import { SheetPicture } from './SheetPicture';
import type { LabelRun } from './useLabelRun';
import { usePreview } from './usePreview';

export function PreviewSection({ run }: { run: LabelRun }): ReactElement {
  const [wantedPage, setPage] = useState(1);
  const page = Math.min(wantedPage, run.pageCount);
  const { preview, isCurrent, error, retry } = usePreview(run, page);
  const canSkip = page === 1 && placesOn(run.sheet) > 1;
  const summary =
    run.labelCount > 0
      ? t`${plural({ labels: run.labelCount }, { one: '# label', other: '# labels' })} on ${plural({ pages: run.pageCount }, { one: '# page', other: '# pages' })}`
      : t`Nothing chosen yet`;

  return (
    <Section
      title={t`Preview`}
      action={
        <Typography role="status" color="textSecondary">
          {summary}
        </Typography>
      }
    >
      <Stack spacing={1.5}>
        {run.problem && <Notice severity="error">{run.problem}</Notice>}
        {run.gone.message && (
          <Button variant="outlined" onClick={run.gone.leaveOut}>
            {t`Leave out what is gone`}
          </Button>
        )}
        {preview?.warnings.map(({ kind, message, wording }) => (
          <Notice key={kind} severity="warning">
            {translated(wording, message)}
          </Notice>
        ))}
        {!run.gone.message && <PrintActions run={run} />}
        <Typography variant="body2" color="textSecondary">
          {t`Print at actual size (100%), not “fit to page”.`}{' '}
          {canSkip && t`On a part-used sheet, tap the first free label.`}
        </Typography>

        {error && !run.problem && <ErrorPanel message={error} onRetry={retry} />}
        {!error && !run.problem && (
          <Box aria-busy={!isCurrent} sx={{ '& image': { opacity: isCurrent ? 1 : 0.3 } }}>
            <SheetPicture
              sheet={run.sheet}
              svg={preview?.svg}
              description={t`Page ${page} of the labels`}
              skip={page === 1 ? run.skip : 0}
              onStartAt={canSkip ? (skip) => run.change({ skip }) : undefined}
            />
          </Box>
        )}
        {run.pageCount > 1 && !run.problem && (
          <Pagination
            aria-label={t`Pages of the preview`}
            count={run.pageCount}
            page={page}
            siblingCount={0}
            onChange={(_event, next) => setPage(next)}
            sx={{ '& ul': { justifyContent: 'center' }, '& button': { minWidth: 44, height: 44, m: 0 } }}
          />
        )}
      </Stack>
    </Section>
  );
}
