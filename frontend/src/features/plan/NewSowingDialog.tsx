import { checks } from '@contract/checks';
import { latest } from '@contract/due-days';
import { MAX_COUNT } from '@contract/limits';
import { t } from '@lingui/core/macro';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { lazy, object, string } from 'yup';
import { checked, wholeNumber } from '../../lib/validation';
import { CountField } from '../../ui/CountField';
import { FieldRow } from '../../ui/FieldRow';
import { FormSelect, FormTextField } from '../../ui/fields';
import { FormDayField } from '../../ui/FormDayField';
import { FormDialog } from '../../ui/FormDialog';
import type { LocationNameFragment } from '../locations/locations.generated';
import type { PlantValues } from '../plants/plantValues';
import { VarietyField } from '../plants/VarietyField';
import { BedField } from './BedField';
import { SAVE_FAILED } from './planWords';
import { usePlanSowings } from './usePlanSowings';
import { type Season, useSeason } from './useSeason';

/** Named as in a plant's form, whose variety field fills in the name. */
type Crop = Pick<PlantValues, 'variety' | 'displayName'>;

interface Values extends Crop {
  location: LocationNameFragment | null;
  quantity: string;
  sowOn: string;
  where: '' | 'indoors' | 'outside';
}

const START: Values = { variety: null, displayName: '', location: null, quantity: '', sowOn: '', where: '' };
const SCHEMA = object({
  displayName: checked(checks.displayName),
  quantity: lazy((text) => (text ? wholeNumber(MAX_COUNT.quantity) : string())),
});

interface NewSowingDialogProps {
  crop?: Crop;
  packetId?: string;
  /** The year of the plan that is on screen, if one is. */
  shownYear?: number;
  onClose: () => void;
}

function NewSowingForm({
  crop,
  packetId,
  shownYear,
  season,
  onClose,
}: NewSowingDialogProps & { season: Season }): ReactElement {
  const plan = usePlanSowings(season, shownYear);
  const save = ({ displayName, variety, location, quantity, sowOn, where }: Values): Promise<void> =>
    plan([
      {
        packetId,
        name: displayName,
        plantVarietyId: variety?.id,
        locationId: location?.id,
        quantity: Number(quantity) || null,
        sowOn: sowOn || null,
        indoors: where ? where === 'indoors' : null,
      },
    ]);
  const places = [
    { value: 'indoors', label: t`Indoors` },
    { value: 'outside', label: t`Outside` },
  ];
  return (
    <FormDialog
      title={t`Plan a sowing`}
      initialValues={{ ...START, ...crop }}
      schema={SCHEMA}
      fallback={SAVE_FAILED}
      onSave={save}
      onClose={onClose}
    >
      {({ values, setFieldValue }) => (
        <>
          {!packetId && <VarietyField />}
          <FormTextField name="displayName" label={t`Name`} required autoComplete="off" />
          <BedField
            varietyId={values.variety?.id}
            on={values.sowOn || latest(season.earliest, season.from)}
            value={values.location}
            onChange={(bed) => void setFieldValue('location', bed)}
          />
          <Typography
            variant="body2"
            color="textSecondary"
          >{t`What you leave empty below is proposed for you.`}</Typography>
          <FieldRow minWidth={150}>
            <FormDayField name="sowOn" label={t`Sow on`} />
            <FormSelect name="where" label={t`Where to sow`} options={places} emptyLabel={t`As proposed`} />
            <CountField name="quantity" label={t`Plants wanted`} />
          </FieldRow>
        </>
      )}
    </FormDialog>
  );
}

export function NewSowingDialog(props: NewSowingDialogProps): ReactElement | undefined {
  const { season } = useSeason();
  return season && <NewSowingForm {...props} season={season} />;
}
