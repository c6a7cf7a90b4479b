import { inReadersWords } from '@contract/badge-words';
import { readDay } from '@contract/days';
import { BADGE_CATEGORIES } from '@contract/vocabulary';
import { msg, plural, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import MenuItem from '@mui/material/MenuItem';
import Paper from '@mui/material/Paper';
import Skeleton from '@mui/material/Skeleton';
import Stack from '@mui/material/Stack';
import TextField, { type TextFieldProps } from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { timeAgo } from '../../../lib/dates';
import { errorMessage } from '../../../lib/errors';
import { say } from '../../../lib/language';
import { LOCALE } from '../../../lib/locale';
import { plantCount } from '../../../lib/plantCount';
import { type Column, DataTable } from '../../../ui/DataTable';
import { ErrorPanel } from '../../../ui/panels';
import { BadgeSeal } from '../../badges/BadgeSeal';
import { CATEGORY_LABELS } from '../../badges/shownBadge';
import { TwoLines } from '../cells';
import { BadgeActions } from './BadgeActions';
import { type BadgeAnalyticsQuery, useBadgeAnalyticsQuery } from './badgeAdmin.generated';
import { ruleInWords } from './ruleWords';

type Row = BadgeAnalyticsQuery['badgeAnalytics']['badges'][number] & { id: string };

const FIGURES = [
  ['totalBadges', msg`Badges`],
  ['totalAwards', msg`Times earned`],
  ['totalUsers', msg`Gardeners`],
  ['usersWithBadges', msg`With a badge`],
] as const;

const holders = ({ badge, earnedCount }: Row): string =>
  badge.category === 'plant'
    ? plantCount(earnedCount)
    : plural(earnedCount, { one: '# gardener', other: '# gardeners' });

const COLUMNS: Array<Column<Row>> = [
  {
    key: 'badge',
    header: msg`Badge`,
    render: (row) => (
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.5, minWidth: { sm: 240 } }}>
        <BadgeSeal icon={row.badge.icon} variant={row.badge.variant} size={40} />
        <TwoLines under={`${say(CATEGORY_LABELS[row.badge.category])} · ${holders(row)}`}>
          {inReadersWords(say, row.badge).name}
        </TwoLines>
      </Box>
    ),
  },
  { key: 'rule', header: msg`Rule`, hideOnMobile: true, render: ({ badge }) => ruleInWords(badge.rule) },
  {
    key: 'earned',
    header: msg`Last earned`,
    hideOnMobile: true,
    render: ({ lastEarnedAt }) => lastEarnedAt && timeAgo(lastEarnedAt),
  },
  { key: 'actions', header: msg`Actions`, align: 'right', render: ({ badge }) => <BadgeActions badge={badge} /> },
];

/** Every badge with how often it has been earned, under the totals. */
export function BadgeAnalytics(): ReactElement {
  const [filter, setFilter] = useState({ category: 'all', from: '', to: '' });
  const category = BADGE_CATEGORIES.find((each) => each === filter.category);
  const { data, previousData, error, refetch } = useBadgeAnalyticsQuery({
    variables: { category, from: readDay(filter.from), to: readDay(filter.to) },
  });
  const analytics = (data ?? previousData)?.badgeAnalytics;

  const filterField = (name: keyof typeof filter): TextFieldProps => ({
    size: 'small',
    value: filter[name],
    onChange: (event) => setFilter({ ...filter, [name]: event.target.value }),
    slotProps: { inputLabel: { shrink: true } },
  });

  return (
    <Stack spacing={2.5}>
      <Paper
        component="dl"
        sx={{ display: 'grid', gridTemplateColumns: { xs: '1fr 1fr', sm: 'repeat(4, 1fr)' }, gap: 2, p: 2.5 }}
      >
        {FIGURES.map(([key, label]) => (
          <div key={key}>
            <Typography component="dt" variant="body2" color="textSecondary">
              {say(label)}
            </Typography>
            <Typography component="dd" variant="h1">
              {analytics?.[key].toLocaleString(LOCALE) ?? <Skeleton width={48} />}
            </Typography>
          </div>
        ))}
      </Paper>
      <Box
        sx={{ display: 'flex', flexWrap: 'wrap', gap: 1.5, '& > *': { flex: { xs: '1 1 150px', sm: '0 1 190px' } } }}
      >
        <TextField {...filterField('from')} type="date" label={t`Earned from`} />
        <TextField {...filterField('to')} type="date" label={t`Earned until`} />
        <TextField {...filterField('category')} select label={t`Show`}>
          <MenuItem value="all">{t`All categories`}</MenuItem>
          {BADGE_CATEGORIES.map((each) => (
            <MenuItem key={each} value={each}>
              {say(CATEGORY_LABELS[each])}
            </MenuItem>
          ))}
        </TextField>
      </Box>
      {error ? (
        <ErrorPanel message={errorMessage(error, msg`Failed to fetch badges`)} onRetry={() => refetch()} />
      ) : (
        <DataTable
          label={t`Badges`}
          columns={COLUMNS}
          loading={!analytics}
          rows={analytics?.badges.map((usage) => ({ ...usage, id: usage.badge.id })) ?? []}
        />
      )}
    </Stack>
  );
}
