import { msg, plural, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import MuiLink from '@mui/material/Link';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { formatDay, timeAgo } from '../../lib/dates';
import { errorMessage } from '../../lib/errors';
import { LOCALE } from '../../lib/locale';
import { paths } from '../../lib/paths';
import { useHasRole } from '../../lib/useCollection';
import { useViewer } from '../../lib/useViewer';
import { ActionMenu } from '../../ui/ActionMenu';
import { announce } from '../../ui/announce';
import { Notice } from '../../ui/Notice';
import { ErrorPanel } from '../../ui/panels';
import { Section } from '../../ui/Section';
import { useUnitSystem } from '../journal/unitSystem';
import { useTurnWeatherOffMutation, useWeatherQuery, type WeatherQuery } from './weather.generated';
import { WeatherDialog } from './WeatherDialog';

type Weather = NonNullable<WeatherQuery['weather']>;

function Frost({
  night,
  lowestCelsius,
  unknown,
  tenderPlants: { items, total },
}: NonNullable<Weather['frost']>): ReactElement {
  const [degrees, unit] =
    useUnitSystem() === 'imperial' ? [lowestCelsius * 1.8 + 32, 'fahrenheit'] : [lowestCelsius, 'celsius'];
  const lowest = (Math.round(degrees) || 0).toLocaleString(LOCALE, { style: 'unit', unit });
  return (
    <Notice severity="warning" title={t`Down to ${lowest} in the night of ${{ day: formatDay(night) }}`}>
      {plural(total, {
        0: 'No plant outside is known to be tender.',
        one: '# tender plant stands outside.',
        other: '# tender plants stand outside.',
      })}
      <Box component="ul" sx={{ my: 0.5, pl: 2.5, '& li': { py: 0.5 } }}>
        {items.map(({ id, displayName }) => (
          <li key={id}>
            <MuiLink component={Link} to={paths.plant(id)} color="inherit" underline="always">
              {displayName}
            </MuiLink>
          </li>
        ))}
      </Box>
      {unknown > 0 &&
        plural(unknown, {
          one: 'The hardiness of # other is not known.',
          other: 'The hardiness of # others is not known.',
        })}
    </Notice>
  );
}

function Outlook({ isCurrent, fetchedAt, frost, locationsOutside }: Weather): ReactElement {
  return (
    <Stack spacing={1.5}>
      {!isCurrent && (
        <Notice severity="warning">{t`There is no recent forecast, so nothing can be warned of. The server keeps trying.`}</Notice>
      )}
      {frost ? (
        <Frost {...frost} />
      ) : (
        isCurrent && <Typography>{t`No frost is forecast for tonight or tomorrow night.`}</Typography>
      )}
      {locationsOutside === 0 && (
        <Notice severity="info">{t`No location is outside yet. Edit one, and say so under Shelter.`}</Notice>
      )}
      <Typography variant="body2" color="textSecondary">
        <MuiLink
          href="https://open-meteo.com/"
          target="_blank"
          rel="noreferrer"
          underline="always"
        >{t`Weather data by Open-Meteo.com`}</MuiLink>
        {fetchedAt && ` · ${timeAgo(fetchedAt)}`}
      </Typography>
    </Stack>
  );
}

/** While it is off, only someone who could turn it on sees it. */
export function WeatherSection(): ReactElement | null {
  const { data, error, refetch } = useWeatherQuery();
  const [turnOff] = useTurnWeatherOffMutation();
  const [isPlacing, setPlacing] = useState(false);
  const isOwner = useHasRole('OWNER');
  const { isAdmin } = useViewer();
  if (error) return <ErrorPanel message={errorMessage(error, msg`Failed to load the weather`)} onRetry={refetch} />;
  if (!data) return null;
  const { weather, isWeatherAvailable } = data;
  if (!weather && !(isWeatherAvailable ? isOwner : isAdmin)) return null;

  const actions = [
    { label: t`Change the place`, onClick: () => setPlacing(true) },
    {
      label: t`Turn off`,
      onClick: () => announce(turnOff(), t`The weather is off`, msg`Failed to change the weather settings`),
    },
  ];
  const button = weather ? (
    <ActionMenu subject={t`Weather`} actions={actions} />
  ) : (
    <Button size="small" onClick={() => setPlacing(true)}>{t`Turn on`}</Button>
  );
  const offer = isWeatherAvailable
    ? t`The weather can warn of frost, and offer to skip watering after rain.`
    : t`For frost warnings, set WEATHER_URL on the server.`;
  return (
    <Section title={t`Weather`} action={isOwner && isWeatherAvailable && button} whenEmpty={!weather && offer}>
      {weather && <Outlook {...weather} />}
      {isPlacing && <WeatherDialog site={weather} onClose={() => setPlacing(false)} />}
    </Section>
  );
}
