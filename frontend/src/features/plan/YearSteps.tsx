import { t } from '@lingui/core/macro';
import ChevronLeft from '@mui/icons-material/ChevronLeft';
import ChevronRight from '@mui/icons-material/ChevronRight';
import IconButton from '@mui/material/IconButton';
import type { ReactElement } from 'react';
import { useUrlParams } from '../../lib/useUrlParams';

export function YearSteps({ year }: { year: number }): ReactElement {
  const { update } = useUrlParams();
  return (
    <div>
      <IconButton aria-label={t`Previous year`} onClick={() => update({ year: String(year - 1) })}>
        <ChevronLeft />
      </IconButton>
      <IconButton aria-label={t`Next year`} onClick={() => update({ year: String(year + 1) })}>
        <ChevronRight />
      </IconButton>
    </div>
  );
}
