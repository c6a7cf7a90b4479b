import { keysOf } from '@contract/keys';
import { msg, t } from '@lingui/core/macro';
import FrostIcon from '@mui/icons-material/AcUnitOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import GlobalStyles from '@mui/material/GlobalStyles';
import Tab from '@mui/material/Tab';
import Tabs from '@mui/material/Tabs';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { formatShortDay } from '../../lib/dates';
import { errorMessage } from '../../lib/errors';
import { say } from '../../lib/language';
import { paths } from '../../lib/paths';
import { usePageTitle } from '../../lib/usePageTitle';
import { useUrlParams } from '../../lib/useUrlParams';
import { ForEditors } from '../../ui/ForEditors';
import { PageHeader } from '../../ui/PageHeader';
import { ErrorPanel } from '../../ui/panels';
import { PageSkeleton } from '../../ui/skeletons';
import { FrostDialog } from '../crops/FrostDialog';
import { FrostOffer } from './FrostOffer';
import { PLAN_FAILED } from './planWords';
import { type Season, useSeason, yearLabel } from './useSeason';
import { YearSteps } from './YearSteps';

/** By their names in `paths`. */
const TABS = { seedBox: msg`Seed box`, plan: msg`Plan`, shoppingList: msg`To buy`, planOutcome: msg`Outcome` };

/** Ink on white, whatever the theme. */
const IN_PRINT = { '@media print': { 'main :not([aria-hidden])': { color: 'black!important' } } };

function frostWords({ lastFrost, firstFrost, isFrostFree }: Season['climate']): string {
  if (isFrostFree) return t`No frost`;
  if (!lastFrost || !firstFrost) return t`Give your frost dates to see when to sow`;
  const [last, first] = [formatShortDay(`2000-${lastFrost}`), formatShortDay(`2000-${firstFrost}`)];
  return t`Last frost ${last}, first frost ${first}`;
}

function Frosts({ season: { climate, hasFrosts } }: { season: Season }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  if (climate.role !== 'OWNER')
    return <>{hasFrosts ? frostWords(climate) : t`The owner has not given the frost dates yet.`}</>;
  return (
    <>
      <Button
        size="small"
        variant={hasFrosts ? 'text' : 'outlined'}
        startIcon={<FrostIcon />}
        sx={{ ml: hasFrosts ? -1 : 0, whiteSpace: 'normal', textAlign: 'start' }}
        onClick={() => setOpen(true)}
      >
        {frostWords(climate)}
      </Button>
      {isOpen && <FrostDialog climate={climate} onClose={() => setOpen(false)} />}
    </>
  );
}

interface SeasonFrameProps {
  tab: keyof typeof TABS;
  actions?: (season: Season) => ReactNode;
  children: (season: Season) => ReactNode;
}

/** The pages of the season ahead: the seed box, and three views of one year of the plan. */
export function SeasonFrame({ tab, actions, children }: SeasonFrameProps): ReactElement {
  const name = say(TABS[tab]);
  usePageTitle(name);
  const year = useUrlParams().text('year');
  const { season, error, retry } = useSeason();
  if (!season)
    return error ? <ErrorPanel message={errorMessage(error, PLAN_FAILED)} onRetry={retry} /> : <PageSkeleton />;
  const hasYears = tab !== 'seedBox';
  return (
    <>
      <GlobalStyles styles={IN_PRINT} />
      <Tabs
        value={tab}
        aria-label={t`The season`}
        sx={{ mb: 2.5, borderBottom: 1, borderColor: 'divider', displayPrint: 'none' }}
      >
        {keysOf(TABS).map((each) => (
          <Tab
            key={each}
            value={each}
            label={say(TABS[each])}
            component={Link}
            to={{ pathname: paths[each], search: year && `year=${season.year}` }}
            sx={{ minWidth: 0, px: { xs: 1, sm: 2 }, flex: { xs: 'auto', sm: 'none' } }}
          />
        ))}
      </Tabs>
      <PageHeader
        title={hasYears ? t`${name} ${{ year: yearLabel(season) }}` : name}
        subtitle={<Frosts season={season} />}
        actions={
          <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1, displayPrint: 'none' }}>
            {hasYears && <YearSteps year={season.year} />}
            {actions?.(season)}
          </Box>
        }
      />
      <ForEditors>
        <FrostOffer />
      </ForEditors>
      {children(season)}
    </>
  );
}
