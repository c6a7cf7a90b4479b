import type { Day } from '@contract/days';
import { formatPartialDate } from '@contract/partial-dates';
import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { formatShortDay } from '../../lib/dates';
import { LOCALE } from '../../lib/locale';
import { paths } from '../../lib/paths';
import { useToday } from '../../lib/useViewer';
import { ForEditors } from '../../ui/ForEditors';
import { stockWords } from '../plants/PacketFields';
import { sowRequests } from '../plants/sowRequests';
import { FreshnessChip } from './FreshnessChip';
import type { PacketFaceFragment } from './seeds.generated';

function windowWords({ step, from, to }: NonNullable<PacketFaceFragment['nextSowing']>, today: Day): string {
  const date = formatShortDay(from > today ? from : to);
  if (step === 'SOW_INDOORS') return from > today ? t`Sow indoors from ${date}` : t`Sow indoors until ${date}`;
  return from > today ? t`Sow outside from ${date}` : t`Sow outside until ${date}`;
}

export function PacketRow({ packet: { plant, freshness, nextSowing } }: { packet: PacketFaceFragment }): ReactElement {
  const today = useToday();
  const { id, displayName: name, sowBy, packetYear, seedStock, source } = plant;
  const age = sowBy ? t`Sow by ${{ date: formatPartialDate(sowBy, LOCALE) }}` : packetYear;
  const isOpen = nextSowing !== null && nextSowing.from <= today;
  return (
    <Box
      component="li"
      sx={{ display: 'flex', alignItems: 'center', gap: 1, py: 1, borderBottom: 1, borderColor: 'divider' }}
    >
      <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
        <Link
          component={RouterLink}
          to={paths.plant(id)}
          variant="subtitle2"
          sx={{ display: 'inline-block', py: 0.25, mr: 1 }}
        >
          {name}
        </Link>
        <FreshnessChip freshness={freshness} />
        <Typography variant="body2" color="textSecondary">
          {[stockWords(seedStock), age, source?.name].filter(Boolean).join(' · ')}
        </Typography>
        {nextSowing && (
          <Typography
            variant="body2"
            sx={isOpen ? { color: 'tint.leaf.fg', fontWeight: 600 } : { color: 'text.secondary' }}
          >
            {windowWords(nextSowing, today)}
          </Typography>
        )}
      </Box>
      <ForEditors>
        <Button
          size="small"
          variant="outlined"
          aria-label={t`Sow ${name}`}
          onClick={() => sowRequests.set([{ packetId: id }])}
        >
          {t`Sow`}
        </Button>
      </ForEditors>
    </Box>
  );
}
