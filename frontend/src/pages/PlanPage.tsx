import { t } from '@lingui/core/macro';
import PlanIcon from '@mui/icons-material/ViewTimelineOutlined';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { GroupChoice, useGroup } from '../features/plan/GroupChoice';
import { PlanActions } from '../features/plan/PlanActions';
import { PlanLoader } from '../features/plan/PlanLoader';
import { SeasonFrame } from '../features/plan/SeasonFrame';
import { Timeline } from '../features/plan/Timeline';
import { EmptyPanel } from '../ui/panels';

export function PlanPage(): ReactElement {
  const byBed = useGroup() === 'BED';
  const empty = (
    <EmptyPanel title={t`Nothing is planned for this year`} icon={<PlanIcon />}>
      {t`Tick packets from the seed box, and their days are proposed from your frost dates. Each step then shows in Today.`}
    </EmptyPanel>
  );
  return (
    <SeasonFrame tab="plan" actions={(season) => <PlanActions season={season} />}>
      {(season) => (
        <PlanLoader year={season.year}>
          {(sowings) =>
            sowings.length === 0 ? (
              empty
            ) : (
              <Stack spacing={2} useFlexGap>
                <GroupChoice />
                <Timeline sowings={sowings} season={season} byBed={byBed} />
              </Stack>
            )
          }
        </PlanLoader>
      )}
    </SeasonFrame>
  );
}
