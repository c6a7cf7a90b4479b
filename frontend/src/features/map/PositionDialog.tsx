import { msg, t } from '@lingui/core/macro';
import MyLocationIcon from '@mui/icons-material/MyLocationOutlined';
import Button from '@mui/material/Button';
import { useFormikContext } from 'formik';
import { type ReactElement, useState } from 'react';
import { object, string, type StringSchema } from 'yup';
import { say } from '../../lib/language';
import { readDecimal } from '../../lib/typedNumbers';
import { FieldRow } from '../../ui/FieldRow';
import { FormTextField } from '../../ui/fields';
import { FormCheckbox } from '../../ui/FormCheckbox';
import { FormDialog } from '../../ui/FormDialog';
import { ErrorNotice, Notice } from '../../ui/Notice';
import { usePlacePlantMutation, useWhereaboutsQuery } from './map.generated';

interface Values {
  latitude: string;
  longitude: string;
  isPrivate: boolean;
  /** The phone's last reading. Its accuracy holds only while the fields still show it. */
  reading?: { text: string; accuracyMetres: number };
}

const degreesOf = (text = ''): number => (text.trim() ? readDecimal(text) : NaN);

/** Both are given, or neither. */
const degrees = (most: number): StringSchema =>
  string().test((text, { parent, createError }) => {
    const { latitude, longitude } = parent as Partial<Values>;
    const isFine = !(latitude ?? longitude) || Math.abs(degreesOf(text)) <= most;
    return isFine || createError({ message: say(msg`Enter decimal degrees, from -${most} to ${most}`) });
  });

const SCHEMA = object({ latitude: degrees(90), longitude: degrees(180) });

function whyNoPosition(error: GeolocationPositionError): string {
  if (!window.isSecureContext) return t`Browsers give a page the position only over HTTPS or on localhost.`;
  return error.code === error.PERMISSION_DENIED
    ? t`The browser was not allowed to use the position.`
    : t`No position could be found. Try again under open sky.`;
}

function ReadPosition(): ReactElement {
  const { values, setValues } = useFormikContext<Values>();
  const [state, setState] = useState<{ isWaiting?: true; problem?: string }>({});
  function take({ coords }: GeolocationPosition): void {
    const [latitude, longitude] = [coords.latitude.toFixed(6), coords.longitude.toFixed(6)];
    const reading = { text: latitude + longitude, accuracyMetres: Math.ceil(coords.accuracy) };
    void setValues((now) => ({ ...now, latitude, longitude, reading }));
    setState({});
  }
  function read(): void {
    setState({ isWaiting: true });
    navigator.geolocation.getCurrentPosition(take, (error) => setState({ problem: whyNoPosition(error) }), {
      enableHighAccuracy: true,
      timeout: 30_000,
    });
  }
  return (
    <>
      <Button
        variant="outlined"
        startIcon={<MyLocationIcon />}
        loading={state.isWaiting}
        loadingPosition="start"
        onClick={read}
      >
        {t`Use where I am standing`}
      </Button>
      <ErrorNotice message={state.problem} />
      {values.reading && (
        <Notice severity="info">{t`That is accurate to about ${{ metres: values.reading.accuracyMetres }} m.`}</Notice>
      )}
    </>
  );
}

export function PositionDialog({
  plantId: id,
  onClose,
}: {
  plantId: string;
  onClose: () => void;
}): ReactElement | null {
  const [place] = usePlacePlantMutation();
  const plant = useWhereaboutsQuery({ variables: { id } }).data?.plant;
  if (!plant) return null;
  const start: Values = {
    latitude: String(plant.position?.coordinates?.latitude ?? ''),
    longitude: String(plant.position?.coordinates?.longitude ?? ''),
    isPrivate: plant.position?.isPrivate ?? false,
  };

  function save({ latitude, longitude, reading }: Values, changed: Partial<Values>): Promise<unknown> {
    const accuracyMetres = reading?.text === latitude + longitude ? reading.accuracyMetres : null;
    const coordinates = latitude
      ? { latitude: degreesOf(latitude), longitude: degreesOf(longitude), accuracyMetres }
      : null;
    const isMoved = 'latitude' in changed || 'longitude' in changed;
    return place({ variables: { id, input: { isPrivate: changed.isPrivate, ...(isMoved && { coordinates }) } } });
  }

  return (
    <FormDialog
      title={t`Position`}
      initialValues={start}
      schema={SCHEMA}
      fallback={msg`Failed to save the map`}
      onSave={save}
      onClose={onClose}
    >
      <ReadPosition />
      <FieldRow minWidth={130}>
        <FormTextField name="latitude" label={t`Latitude`} autoComplete="off" />
        <FormTextField name="longitude" label={t`Longitude`} autoComplete="off" />
      </FieldRow>
      <FormCheckbox name="isPrivate" label={t`Keep it off the public map`} />
    </FormDialog>
  );
}
