import { msg, t } from '@lingui/core/macro';
import ExpandLessIcon from '@mui/icons-material/ExpandLess';
import ExpandMoreIcon from '@mui/icons-material/ExpandMore';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { errorMessage } from '../../lib/errors';
import { LOCALE } from '../../lib/locale';
import { paths } from '../../lib/paths';
import { ErrorNotice } from '../../ui/Notice';
import { CrossParents } from '../crosses/CrossParents';
import { StatusChip } from '../plants/StatusChip';
import { type AncestorFragment, type RelativeFragment, usePlantChildrenQuery } from './propagation.generated';

const SHOWN_CHILDREN = 12;
/** Earlier ones are a tap away, on the eldest's page. More would be indented off a phone. */
const SHOWN_ANCESTORS = 5;

const GENERATION = { m: 0, ml: 0.5, pl: 1.5, listStyle: 'none', borderLeft: 2, borderColor: 'tint.leaf.bg' };

interface MemberProps {
  plant: RelativeFragment;
  isCurrent?: boolean;
  action?: ReactNode;
}

function Member({ plant, isCurrent = false, action }: MemberProps): ReactElement {
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, minHeight: 44, overflowWrap: 'anywhere' }}>
      {isCurrent ? (
        <strong aria-current="page">{plant.displayName}</strong>
      ) : (
        <Link component={RouterLink} to={paths.plant(plant.id)} sx={{ py: 1.25 }}>
          {plant.displayName}
        </Link>
      )}
      <Typography variant="caption" color="textSecondary" noWrap sx={{ flex: '1 0 auto', maxWidth: '50%' }}>
        {t`No. ${{ number: plant.number }}`}
      </Typography>
      {plant.status !== 'GROWING' && <StatusChip status={plant.status} />}
      {action}
    </Box>
  );
}

function Branch({ plant }: { plant: RelativeFragment }): ReactElement {
  const [open, setOpen] = useState(false);
  const toggle = plant.childCount > 0 && (
    <Button
      size="small"
      aria-label={t`${{ childCount: plant.childCount }} raised from ${{ displayName: plant.displayName }}`}
      aria-expanded={open}
      endIcon={open ? <ExpandLessIcon /> : <ExpandMoreIcon />}
      onClick={() => setOpen(!open)}
    >
      {plant.childCount}
    </Button>
  );
  return (
    <li>
      <Member plant={plant} action={toggle} />
      {open && <Offspring parentId={plant.id} />}
    </li>
  );
}

function Offspring({ parentId }: { parentId: string }): ReactElement {
  const { data, previousData, error } = usePlantChildrenQuery({ variables: { id: parentId, limit: SHOWN_CHILDREN } });
  const { items = [], total = 0 } = (data ?? previousData)?.plant?.children ?? {};
  if (error) return <ErrorNotice message={errorMessage(error, msg`Failed to load the family`)} />;
  return (
    <Box component="ul" sx={GENERATION}>
      {items.map((child) => (
        <Branch key={child.id} plant={child} />
      ))}
      {total > items.length && (
        <li>
          <Button component={RouterLink} to={paths.plantsWith({ parentId })} size="small">
            {t`See all ${{ total: total.toLocaleString(LOCALE) }}`}
          </Button>
        </li>
      )}
    </Box>
  );
}

interface LineProps {
  plant: AncestorFragment;
  ancestors: readonly AncestorFragment[];
}

function Line({ plant, ancestors: [eldest, ...younger] }: LineProps): ReactElement {
  if (!eldest) {
    return (
      <>
        <Member plant={plant} isCurrent />
        {plant.childCount > 0 && <Offspring parentId={plant.id} />}
      </>
    );
  }
  return (
    <>
      <Member plant={eldest} />
      <Box component="ul" sx={GENERATION}>
        <li>
          <Line plant={plant} ancestors={younger} />
        </li>
      </Box>
    </>
  );
}

/** The line down to a plant, and all that was raised from it. It begins with both parents of the nearest cross. */
export function FamilyTree({ plant, ancestors }: LineProps): ReactElement {
  const line = [...ancestors.slice(-SHOWN_ANCESTORS), plant];
  const start = line.findLastIndex(({ fromCross }) => fromCross);
  const cross = line[start]?.fromCross;
  if (!cross) return <Line plant={plant} ancestors={line.slice(0, -1)} />;
  return (
    <>
      <CrossParents cross={cross} />
      <Box component="ul" sx={GENERATION}>
        <li>
          <Line plant={plant} ancestors={line.slice(start, -1)} />
        </li>
      </Box>
      <Button component={RouterLink} to={paths.cross(cross.id)} size="small">
        {t`The cross and its other seedlings`}
      </Button>
    </>
  );
}
