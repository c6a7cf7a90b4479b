import { careChecks } from '@contract/care';
import type { Day } from '@contract/days';
import { msg, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import type { UpdateChoreInput } from '../../lib/schema.generated';
import { useToday } from '../../lib/useViewer';
import { checked } from '../../lib/validation';
import { FieldRow } from '../../ui/FieldRow';
import { FormSelect, FormTextField } from '../../ui/fields';
import { FormDayField } from '../../ui/FormDayField';
import { FormDialog } from '../../ui/FormDialog';
import { toast } from '../../ui/toasts';
import { IntervalFields, PACE_RULES, paceOf, type PaceValues, paceValues, RepeatField } from '../schedules/PaceFields';
import { useAssignees } from '../sharing/useAssignees';
import { type ChoreFaceFragment, useCreateChoreMutation, useUpdateChoreMutation } from './ground.generated';
import { type Place, PlaceField } from './PlaceField';

interface Values extends PaceValues {
  title: string;
  dueOn: string;
  location: Place;
  note: string;
  assigneeId: string;
}

interface ChoreDialogProps {
  /** The chore to change. Without it, one is added, which starts at `place` and on `day`. */
  chore?: ChoreFaceFragment;
  place?: Place;
  day?: Day;
  onClose: () => void;
}

const SCHEMA = object({
  ...PACE_RULES,
  title: checked(careChecks.choreTitle),
  dueOn: string().when('repeat', { is: 'YEARLY', then: (day) => day.required(t`Choose a date`) }),
  note: checked(careChecks.entryNote),
});

const inputOf = ({ title, note, dueOn, location, assigneeId }: Partial<Values>): UpdateChoreInput => ({
  title,
  note,
  assigneeId,
  dueOn: dueOn === '' ? null : dueOn,
  locationId: location && location.id,
});

export function ChoreDialog({ chore, place = null, day, onClose }: ChoreDialogProps): ReactElement {
  const today = useToday();
  const assignees = useAssignees();
  const [create] = useCreateChoreMutation();
  const [update] = useUpdateChoreMutation();
  const start: Values = {
    ...paceValues(chore, 'ONCE'),
    title: chore?.title ?? '',
    dueOn: chore ? (chore.dueOn ?? '') : (day ?? today),
    location: chore ? chore.location : place,
    note: chore?.note ?? '',
    assigneeId: chore?.assigneeId ?? '',
  };

  async function save(values: Values, changed: Partial<Values>): Promise<void> {
    const changesPace = ['repeat', 'seasonMonths', ...Object.keys(PACE_RULES)].some((name) => name in changed);
    if (chore)
      await update({ variables: { id: chore.id, input: { ...inputOf(changed), ...(changesPace && paceOf(values)) } } });
    else await create({ variables: { input: { ...inputOf(values), ...paceOf(values), title: values.title } } });
    toast.success(t`Task saved`);
  }

  return (
    <FormDialog
      title={chore ? t`Edit task` : t`Add a task`}
      initialValues={start}
      schema={SCHEMA}
      fallback={msg`Failed to save the task`}
      onSave={save}
      onClose={onClose}
    >
      {({ values: { repeat } }) => (
        <>
          <FormTextField name="title" label={t`What to do`} required autoComplete="off" autoFocus />
          <FieldRow minWidth={150}>
            <FormDayField name="dueOn" label={repeat === 'YEARLY' ? t`Due on` : t`Due on (optional)`} />
            <RepeatField />
          </FieldRow>
          <IntervalFields />
          <PlaceField />
          <FormTextField name="note" label={t`Note`} multiline />
          {assignees.length > 0 && (
            <FormSelect
              name="assigneeId"
              label={t`Assigned to`}
              options={assignees}
              emptyLabel={t`Whoever looks after its location`}
            />
          )}
        </>
      )}
    </FormDialog>
  );
}
