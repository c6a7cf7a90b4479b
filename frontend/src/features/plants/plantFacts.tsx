// What a plant's page says about it, each with the control that changes it.
import { checks } from '@contract/checks';
import { valueNamed, withFieldValue } from '@contract/fields';
import { PLANTED_IN_FUTURE } from '@contract/messages';
import { formatPartialDate } from '@contract/partial-dates';
import { PLANT_STATUS_LABELS } from '@contract/vocabulary';
import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import { useField } from 'formik';
import type { ReactElement, ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { say } from '../../lib/language';
import { LOCALE } from '../../lib/locale';
import { paths } from '../../lib/paths';
import { FormSelect, FormTextField } from '../../ui/fields';
import { FormDayField } from '../../ui/FormDayField';
import { FormChips } from '../../ui/listFields';
import { labelledOptions } from '../../ui/options';
import type { FieldDetailsFragment } from '../fields/fields.generated';
import { FieldValue } from '../fields/FieldValue';
import { FieldValueInput } from '../fields/FieldValueInput';
import { LocationField } from '../locations/LocationField';
import { FormPartialDate } from './FormPartialDate';
import { PacketYearField, SowByField, StockField, stockWords } from './PacketFields';
import type { PlantDetailsFragment } from './plants.generated';
import type { ExtraValue } from './plantValues';
import { SourceField } from './SourceField';
import { useWordsInUse } from './useWordsInUse';

export interface PlantFact {
  key: string;
  label: string;
  /** Falsy if the plant has none. */
  value: ReactNode;
  /** Fields of the plant's form. */
  editor: ReactElement;
}

const linkTo = (to: string, text: string): ReactElement => (
  <Link key={text} component={RouterLink} to={to}>
    {text}
  </Link>
);

function TagsEditor(): ReactElement {
  return <FormChips name="tags" label={t`Tags`} suggestions={useWordsInUse().tags} />;
}

function PlantedEditor(): ReactElement {
  const [{ value: day }] = useField<string>('plantedDate');
  return (
    <>
      <FormDayField name="plantedDate" label={t`Planted date`} ifFuture={PLANTED_IN_FUTURE} />
      {!day && <FormPartialDate name="plantedAbout" label={t`Planted, if the day is not known`} />}
    </>
  );
}

function OwnValueEditor({ field }: { field: FieldDetailsFragment }): ReactElement {
  const [{ value: values }, , { setValue }] = useField<ExtraValue[]>('extraFields');
  const value = valueNamed(values, field.name) ?? '';
  const problem = checks.extraFieldValue(value);
  return (
    <FieldValueInput
      field={field}
      label={field.name}
      value={value}
      error={problem && say(problem)}
      onChange={(text) => void setValue(withFieldValue(values, field.name, text))}
    />
  );
}

export const locationFact = ({ location }: PlantDetailsFragment): PlantFact => ({
  key: 'location',
  label: t`Location`,
  value: location && linkTo(paths.location(location.id), location.path),
  editor: <LocationField />,
});

export function fieldFact({ extraFields }: PlantDetailsFragment, field: FieldDetailsFragment): PlantFact {
  const text = valueNamed(extraFields, field.name);
  const value = text && <FieldValue field={field} text={text} />;
  return { key: field.id, label: field.name, value, editor: <OwnValueEditor field={field} /> };
}

const packetFacts = ({ seedStock, packetYear, sowBy }: PlantDetailsFragment): PlantFact[] => [
  { key: 'seedStock', label: t`Seed stock`, value: stockWords(seedStock), editor: <StockField /> },
  { key: 'packetYear', label: t`Packet year`, value: packetYear, editor: <PacketYearField /> },
  { key: 'sowBy', label: t`Sow by`, value: sowBy && formatPartialDate(sowBy, LOCALE), editor: <SowByField /> },
];

/** All but the location and the pinned fields, which head the page. */
export function detailFacts(plant: PlantDetailsFragment, fields: readonly FieldDetailsFragment[]): PlantFact[] {
  const { source, tags, acquiredDate } = plant;
  const planted = plant.plantedDate ?? plant.plantedAbout;
  const words = (key: 'notes' | 'publicNote', label: string): PlantFact => ({
    key,
    label,
    value: plant[key],
    editor: <FormTextField name={key} label={label} multiline minRows={2} />,
  });
  return [
    {
      key: 'status',
      label: t`Status`,
      value: say(PLANT_STATUS_LABELS[plant.status]),
      editor: <FormSelect name="status" label={t`Status`} options={labelledOptions(PLANT_STATUS_LABELS)} />,
    },
    ...(plant.status === 'SEED' ? packetFacts(plant) : []),
    {
      key: 'planted',
      label: t`Planted`,
      value: planted && formatPartialDate(planted, LOCALE),
      editor: <PlantedEditor />,
    },
    {
      key: 'acquired',
      label: t`Acquired`,
      value: acquiredDate && formatPartialDate(acquiredDate, LOCALE),
      editor: <FormPartialDate name="acquiredDate" label={t`Acquired`} />,
    },
    {
      key: 'source',
      label: t`Source`,
      value: source && linkTo(paths.plantsWith({ sourceId: source.id }), source.name),
      editor: <SourceField defaultSource={null} />,
    },
    {
      key: 'quantity',
      label: t`Quantity`,
      value: plant.quantity.toLocaleString(LOCALE),
      editor: <FormTextField name="quantity" label={t`Quantity`} slotProps={{ htmlInput: { inputMode: 'numeric' } }} />,
    },
    {
      key: 'tags',
      label: t`Tags`,
      value: tags.length > 0 && (
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: '4px 16px' }}>
          {tags.map((tag) => linkTo(paths.plantsWith({ tag }), tag))}
        </Box>
      ),
      editor: <TagsEditor />,
    },
    {
      key: 'formerNames',
      label: t`Former names`,
      value: plant.formerNames.join('\n'),
      editor: <FormChips name="formerNames" label={t`Former names`} />,
    },
    ...fields.filter(({ isPinned }) => !isPinned).map((field) => fieldFact(plant, field)),
    words('notes', t`Notes`),
    words('publicNote', t`Public note`),
  ];
}
