import { checks } from '@contract/checks';
import { FIELD_KIND_LABELS, type FieldKind, isAmount } from '@contract/fields';
import { type DateOrder, type DecimalMark, DATE_ORDER_LABELS, DECIMAL_MARK_LABELS } from '@contract/notation';
import { msg, plural, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { array, object } from 'yup';
import { changesBetween } from '../../lib/changes';
import type { CreateFieldInput } from '../../lib/schema.generated';
import { useDebounced } from '../../lib/useDebounced';
import { checked } from '../../lib/validation';
import { FieldRow } from '../../ui/FieldRow';
import { FormSelect, FormSwitch, FormTextField } from '../../ui/fields';
import { FormChips } from '../../ui/listFields';
import { Modal } from '../../ui/Modal';
import { ModalSubmit } from '../../ui/ModalSubmit';
import { Notice } from '../../ui/Notice';
import { labelledOptions } from '../../ui/options';
import { SaveForm } from '../../ui/SaveForm';
import { useCreateFieldMutation, useFieldPreviewQuery, useUpdateFieldMutation } from './fieldEditing.generated';
import type { FieldDetailsFragment } from './fields.generated';

interface Values {
  name: string;
  kind: FieldKind;
  unit: string;
  choices: string[];
  decimalMark: DecimalMark;
  dateOrder: DateOrder | '';
  isPublic: boolean;
  isPinned: boolean;
  isInherited: boolean;
}

const SCHEMA = object({
  name: checked(checks.extraFieldName),
  unit: checked(checks.fieldUnit),
  choices: array(checked(checks.fieldChoice)),
});

const valuesOf = (field: FieldDetailsFragment | undefined): Values => ({
  name: field?.name ?? '',
  kind: field?.kind ?? 'TEXT',
  unit: field?.unit ?? '',
  choices: field?.choices ?? [],
  decimalMark: field?.decimalMark ?? 'point',
  dateOrder: field?.dateOrder ?? '',
  isPublic: field?.isPublic ?? false,
  isPinned: field?.isPinned ?? false,
  isInherited: field?.isInherited ?? false,
});

const inputOf = ({ unit, dateOrder, ...values }: Values): CreateFieldInput => ({
  ...values,
  unit: (isAmount(values.kind) && unit.trim()) || null,
  dateOrder: dateOrder || null,
});

/** Which of the values in use would not fit, as the form is filled in. */
function Preview({ id, values }: { id: string; values: Values }): ReactElement | null {
  const { kind, unit, choices, decimalMark, dateOrder } = inputOf({ ...values, unit: useDebounced(values.unit) });
  const { data } = useFieldPreviewQuery({
    variables: { id, input: { kind, unit, choices, decimalMark, dateOrder } },
    fetchPolicy: 'no-cache',
  });
  const preview = data?.fieldPreview;
  if (!preview || preview.fitting + preview.misfits === 0) return null;
  const { fitting, misfits, examples } = preview;
  if (misfits === 0) {
    return (
      <Notice severity="success">{plural(fitting, { one: 'Its # value fits.', other: 'All # values fit.' })}</Notice>
    );
  }
  return (
    <Notice
      severity="warning"
      title={plural(misfits, {
        one: '# value does not fit. It stays as text, marked.',
        other: '# values do not fit. They stay as text, marked.',
      })}
    >
      {examples.join(' · ')}
    </Notice>
  );
}

export function FieldDialog({ field, onClose }: { field?: FieldDetailsFragment; onClose: () => void }): ReactElement {
  const [create] = useCreateFieldMutation();
  const [update] = useUpdateFieldMutation();
  const before = valuesOf(field);

  async function save(values: Values): Promise<void> {
    const input = inputOf(values);
    if (field) await update({ variables: { id: field.id, input: changesBetween(inputOf(before), input) } });
    else await create({ variables: { input } });
    onClose();
  }

  return (
    <Modal open onClose={onClose} title={field ? t`Edit field` : t`Add a field`}>
      <SaveForm initialValues={before} schema={SCHEMA} fallback={msg`Failed to change the field`} onSave={save}>
        {({ values }) => (
          <>
            <FieldRow>
              <FormTextField name="name" label={t`Field name`} required autoComplete="off" />
              <FormSelect name="kind" label={t`Kind`} options={labelledOptions(FIELD_KIND_LABELS)} />
            </FieldRow>
            {isAmount(values.kind) && (
              <FieldRow>
                <FormTextField name="unit" label={values.kind === 'MONEY' ? t`Currency` : t`Unit`} autoComplete="off" />
                <FormSelect name="decimalMark" label={t`Decimal mark`} options={labelledOptions(DECIMAL_MARK_LABELS)} />
              </FieldRow>
            )}
            {values.kind === 'DATE' && (
              <FormSelect
                name="dateOrder"
                label={t`Date order`}
                emptyLabel={t`Not set`}
                options={labelledOptions(DATE_ORDER_LABELS)}
              />
            )}
            {values.kind === 'CHOICE' && (
              <FormChips name="choices" label={field ? t`Choices (empty: the values in use)` : t`Choices`} />
            )}
            {field && values.kind !== 'TEXT' && <Preview id={field.id} values={values} />}
            <FormSwitch name="isPinned" label={t`Show it at the top of a plant's page`} />
            <FormSwitch name="isInherited" label={t`Cuttings and splits inherit it`} />
            <FormSwitch name="isPublic" label={t`Visitors see it on the public page`} />
            <ModalSubmit onCancel={onClose}>{t`Save`}</ModalSubmit>
          </>
        )}
      </SaveForm>
    </Modal>
  );
}
