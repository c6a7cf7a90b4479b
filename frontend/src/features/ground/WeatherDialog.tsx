import { msg, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { object, type StringSchema } from 'yup';
import type { WeatherSiteInput } from '../../lib/schema.generated';
import { readDecimal } from '../../lib/typedNumbers';
import { checked } from '../../lib/validation';
import { FieldRow } from '../../ui/FieldRow';
import { FormTextField } from '../../ui/fields';
import { FormDialog } from '../../ui/FormDialog';
import { toast } from '../../ui/toasts';
import { useTurnWeatherOnMutation } from './weather.generated';

type Values = Record<keyof WeatherSiteInput, string>;

const degrees = (most: number): StringSchema =>
  checked((typed) =>
    typed.trim() && Math.abs(readDecimal(typed)) <= most ? undefined : msg`Enter a number from -${most} to ${most}`,
  );

const SCHEMA = object({ latitude: degrees(90), longitude: degrees(180) });

function locate(onFound: (values: Values) => void): void {
  navigator.geolocation.getCurrentPosition(
    ({ coords }) => onFound({ latitude: coords.latitude.toFixed(2), longitude: coords.longitude.toFixed(2) }),
    () => toast.error(t`This device did not say where it is`),
    { timeout: 15_000 },
  );
}

export function WeatherDialog({ site, onClose }: { site: WeatherSiteInput | null; onClose: () => void }): ReactElement {
  const [turnOn] = useTurnWeatherOnMutation();
  return (
    <FormDialog<Values>
      title={t`Where is the garden?`}
      submitLabel={site ? t`Save` : t`Turn on`}
      initialValues={{ latitude: String(site?.latitude ?? ''), longitude: String(site?.longitude ?? '') }}
      schema={SCHEMA}
      fallback={msg`Failed to change the weather settings`}
      onSave={({ latitude, longitude }) =>
        turnOn({ variables: { input: { latitude: readDecimal(latitude), longitude: readDecimal(longitude) } } })
      }
      onClose={onClose}
    >
      {({ setValues }) => (
        <>
          <Typography color="textSecondary">
            {t`Every two hours the server sends these coordinates, rounded to about a kilometre, to Open-Meteo. It sends nothing else.`}
          </Typography>
          <FieldRow minWidth={130}>
            <FormTextField
              name="latitude"
              label={t`Latitude`}
              autoComplete="off"
              helperText={t`Negative in the south`}
            />
            <FormTextField
              name="longitude"
              label={t`Longitude`}
              autoComplete="off"
              helperText={t`Negative in the west`}
            />
          </FieldRow>
          {isSecureContext && (
            <Button onClick={() => locate((found) => void setValues(found))}>{t`Use where I am now`}</Button>
          )}
        </>
      )}
    </FormDialog>
  );
}
