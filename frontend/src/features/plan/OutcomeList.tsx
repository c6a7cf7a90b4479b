import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import { Fragment, type ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { paths } from '../../lib/paths';
import { yieldWords } from '../journal/amounts';
import { useUnitSystem } from '../journal/unitSystem';
import type { PlannedFaceFragment } from './plan.generated';
import { againstPlan, dayWords } from './planWords';

function Outcome({
  sowing: { id, name, location, steps, outcome, isDropped },
}: {
  sowing: PlannedFaceFragment;
}): ReactElement {
  const system = useUnitSystem();
  return (
    <Paper component="li" variant="outlined" sx={{ p: 2, overflowWrap: 'anywhere', breakInside: 'avoid' }}>
      <Box sx={{ display: 'flex', justifyContent: 'space-between', gap: 2 }}>
        <Link component={RouterLink} to={paths.plannedSowing(id)} variant="subtitle1">
          {name}
        </Link>
        {outcome.harvests > 0 && (
          <Typography sx={{ fontWeight: 600, flex: 'none' }}>{yieldWords(outcome, system)}</Typography>
        )}
      </Box>
      <Typography variant="body2" color="textSecondary">
        {[location?.path, isDropped && t`Given up`].filter(Boolean).join(' · ')}
      </Typography>
      <Box
        component="dl"
        sx={{
          display: 'grid',
          gridTemplateColumns: '1fr 1fr',
          gap: '2px 16px',
          mt: 1,
          mb: 0,
          typography: 'body2',
          '& dd': { m: 0 },
        }}
      >
        {steps.map((step) => (
          <Fragment key={step.step}>
            <Box component="dt" sx={{ color: 'text.secondary' }}>
              {dayWords(step.step, step.plannedOn)}
            </Box>
            <dd>{againstPlan(step) || t`Still to do`}</dd>
          </Fragment>
        ))}
      </Box>
    </Paper>
  );
}

/** Each sowing that has been sown or given up: on the left the plan, and on the right what happened. */
export function OutcomeList({ sowings }: { sowings: readonly PlannedFaceFragment[] }): ReactElement {
  const begun = sowings.filter(({ steps, isDropped }) => isDropped || steps[0]?.doneOn);
  if (begun.length === 0)
    return <Typography color="textSecondary">{t`Nothing in this year’s plan has been sown yet.`}</Typography>;
  return (
    <Box
      component="ul"
      sx={{
        display: 'grid',
        gap: 2,
        gridTemplateColumns: { xs: '100%', md: '1fr 1fr' },
        m: 0,
        p: 0,
        listStyle: 'none',
      }}
    >
      {begun.map((sowing) => (
        <Outcome key={sowing.id} sowing={sowing} />
      ))}
    </Box>
  );
}
