import type { FieldFormat } from '@contract/fields';
import { FAILED } from '@contract/messages';
import { msg, plural, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import Typography from '@mui/material/Typography';
import { useField } from 'formik';
import type { ReactElement, ReactNode } from 'react';
import { object } from 'yup';
import { Refusal } from '../../lib/errors';
import type { UpdatePlantsInput } from '../../lib/schema.generated';
import { useToday } from '../../lib/useViewer';
import { checked } from '../../lib/validation';
import { FormDayField } from '../../ui/FormDayField';
import { FormSelect, FormTextField } from '../../ui/fields';
import { Modal } from '../../ui/Modal';
import { ModalSubmit } from '../../ui/ModalSubmit';
import { SaveForm } from '../../ui/SaveForm';
import { toast } from '../../ui/toasts';
import { FieldValueInput } from '../fields/FieldValueInput';
import { useFields } from '../fields/useFields';
import { careLabel } from '../journal/announceLogged';
import { useLogCare } from '../journal/useLogCare';
import { useUpdatePlants } from '../plants/plantMutations';
import { PlantNames } from '../plants/PlantNames';
import { quantityProblem } from '../plants/plantValues';
import { SourcePicker } from '../sources/SourcePicker';
import type { SourceNameFragment } from '../sources/sources.generated';
import type { VarietyDetailsFragment } from '../varieties/varieties.generated';
import { VarietyPicker } from '../varieties/VarietyPicker';
import type { BulkActionProps } from './bulkAction';

const TEXTS = ['plantedAbout', 'acquiredDate', 'notes', 'publicNote'] as const;

interface Values extends Record<(typeof TEXTS)[number] | 'quantity' | 'isPublic' | 'date', string> {
  variety: VarietyDetailsFragment | null;
  source: SourceNameFragment | null;
  /** By the id of the field. */
  own: Record<string, string>;
  /** The names of the input, and the ids of the fields, that are to be emptied. */
  cleared: string[];
}

const START = {
  variety: null,
  source: null,
  plantedAbout: '',
  acquiredDate: '',
  notes: '',
  publicNote: '',
  quantity: '',
  isPublic: '',
  own: {},
  cleared: [],
};
const SCHEMA = object({ quantity: checked((text) => (text ? quantityProblem(text) : undefined)) });

/** Undefined keeps what each plant has. */
function inputOf(values: Values, fields: ReadonlyArray<{ id: string; name: string }>): UpdatePlantsInput {
  const given = (name: string, value: string | undefined): string | null | undefined =>
    values.cleared.includes(name) ? null : value?.trim() || undefined;
  const fieldValues = fields
    .map(({ id, name }) => ({ name, value: given(id, values.own[id]) }))
    .filter(({ value }) => value !== undefined);
  return {
    ...Object.fromEntries(TEXTS.map((name) => [name, given(name, values[name])])),
    plantVarietyId: given('variety', values.variety?.id),
    sourceId: given('source', values.source?.id),
    quantity: values.quantity ? Number(values.quantity) : undefined,
    isPublic: values.isPublic ? values.isPublic === 'on' : undefined,
    fieldValues: fieldValues.length > 0 ? fieldValues : undefined,
  };
}

/** A blank input changes nothing, so emptying has a box of its own. */
function Clearable({ name, label, children }: { name: string; label: string; children: ReactNode }): ReactElement {
  const [box] = useField({ name: 'cleared', type: 'checkbox', value: name });
  return (
    <Box sx={{ display: 'flex', alignItems: 'start', gap: 1 }}>
      <Box inert={box.checked} sx={{ flex: 1, minWidth: 0, opacity: box.checked ? 0.4 : 1 }}>
        {children}
      </Box>
      <FormControlLabel
        label={t`Clear`}
        sx={{ m: 0, mt: 0.75 }}
        control={<Checkbox {...box} slotProps={{ input: { 'aria-label': t`Clear ${label}` } }} />}
      />
    </Box>
  );
}

function OwnValue({ field }: { field: FieldFormat & { id: string; name: string } }): ReactElement {
  const [{ value }, , { setValue }] = useField<string | undefined>(`own.${field.id}`);
  return (
    <Clearable name={field.id} label={field.name}>
      <FieldValueInput field={field} label={field.name} value={value ?? ''} onChange={(text) => void setValue(text)} />
    </Clearable>
  );
}

function BuiltInValues(): ReactElement {
  const [variety, , { setValue: setVariety }] = useField<Values['variety']>('variety');
  const [source, , { setValue: setSource }] = useField<Values['source']>('source');
  const labels = {
    plantedAbout: t`Planted date`,
    acquiredDate: t`Acquired date`,
    notes: t`Notes`,
    publicNote: t`Public note`,
  };
  const switches = [
    { value: 'on', label: t({ message: 'On', context: 'a switch' }) },
    { value: 'off', label: t`Off` },
  ];
  return (
    <>
      <Clearable name="variety" label={t`Plant variety`}>
        <VarietyPicker value={variety.value} onChange={(next) => void setVariety(next)} />
      </Clearable>
      <Clearable name="source" label={t`Plant source`}>
        <SourcePicker value={source.value} onChange={(next) => void setSource(next)} />
      </Clearable>
      {TEXTS.map((name) => (
        <Clearable key={name} name={name} label={labels[name]}>
          <FormTextField name={name} label={labels[name]} multiline={name === 'notes' || name === 'publicNote'} />
        </Clearable>
      ))}
      <FormTextField name="quantity" label={t`Quantity`} slotProps={{ htmlInput: { inputMode: 'numeric' } }} />
      <FormSelect name="isPublic" label={t`Public page`} emptyLabel={t`As it is`} options={switches} />
    </>
  );
}

interface EditFieldsDialogProps extends BulkActionProps {
  /** Logs a repotting too, and offers only the collection's own fields, such as the medium. */
  isRepotting: boolean;
  onClose: () => void;
}

export function EditFieldsDialog({ isRepotting, plantIds, onClose, onDone }: EditFieldsDialogProps): ReactElement {
  const [fields, today, updatePlants, logCare] = [useFields(), useToday(), useUpdatePlants(), useLogCare()];
  const count = plantIds.length;

  async function save(values: Values): Promise<void> {
    const input = inputOf(values, fields);
    const hasChanges = Object.values(input).some((value) => value !== undefined);
    if (!hasChanges && !isRepotting) throw new Refusal(t`Fill in or clear at least one field`);
    // First, since it can be repeated without harm if logging then fails.
    if (hasChanges) await updatePlants(plantIds, input);
    const done = isRepotting
      ? careLabel('REPOT', count, t`the plant`)
      : plural(count, { one: 'Changed # plant', other: 'Changed # plants' });
    if (isRepotting) await logCare({ plantIds, kind: 'REPOT', date: values.date || today }, done);
    toast.success(done);
    onDone();
  }

  const title = isRepotting
    ? plural(count, { one: 'Repot # plant', other: 'Repot # plants' })
    : plural(count, { one: 'Edit # plant', other: 'Edit # plants' });
  return (
    <Modal open title={title} onClose={onClose}>
      <SaveForm<Values>
        initialValues={{ ...START, date: today }}
        schema={SCHEMA}
        fallback={FAILED.updatePlant}
        onSave={save}
      >
        <PlantNames plantIds={plantIds} />
        {isRepotting && <FormDayField name="date" label={t`Date`} ifFuture={msg`Date cannot be in the future`} />}
        <Typography variant="body2" color="textSecondary">
          {t`What you fill in replaces what each plant has. What you leave blank stays as it is.`}
        </Typography>
        {fields.map((field) => (
          <OwnValue key={field.id} field={field} />
        ))}
        {!isRepotting && <BuiltInValues />}
        <ModalSubmit onCancel={onClose}>{t`Save`}</ModalSubmit>
      </SaveForm>
    </Modal>
  );
}
