import { CARE_LIMITS, careChecks, type CareKind } from '@contract/care';
import type { Message } from '@contract/message';
import { msg, t } from '@lingui/core/macro';
import type { ReactElement, ReactNode } from 'react';
import { object, string } from 'yup';
import { monthName } from '../../lib/dates';
import type { Repeat } from '../../lib/schema.generated';
import { checked, wholeNumber } from '../../lib/validation';
import { FieldRow } from '../../ui/FieldRow';
import { FormSelect, FormTextField } from '../../ui/fields';
import { FormDayField } from '../../ui/FormDayField';
import { FormMultiSelect } from '../../ui/listFields';
import { Modal } from '../../ui/Modal';
import { ModalSubmit } from '../../ui/ModalSubmit';
import { labelledOptions } from '../../ui/options';
import { SaveForm } from '../../ui/SaveForm';
import { toast } from '../../ui/toasts';
import { careOptions } from '../journal/careOptions';
import { useAssignees } from '../sharing/useAssignees';
import { ReplacementNotice } from './ReplacementNotice';
import { type TaskRhythmFragment, useScheduleCareMutation, useUpdateTaskMutation } from './schedules.generated';

interface ScheduleValues {
  kind: CareKind;
  repeat: Repeat;
  everyDays: string;
  seasonMonths: string[];
  seasonEveryDays: string;
  firstDueOn: string;
  note: string;
  assigneeId: string;
}

interface ScheduleDialogProps {
  plantIds: string[];
  /** The schedule to change. Without it, each plant gets one. */
  editing?: TaskRhythmFragment;
  onClose: () => void;
  onSaved?: () => void;
  /** Shown above the fields. */
  children?: ReactNode;
}

export const SCHEDULE_FAILED = msg`Failed to schedule care`;

const REPEATS: Record<Repeat, Message> = { INTERVAL: msg`Every few days`, YEARLY: msg`Every year`, ONCE: msg`Once` };
const MONTHS = Array.from({ length: 12 }, (_, index) => ({ value: String(index + 1), label: monthName(index + 1) }));
const NUMERIC = { htmlInput: { inputMode: 'numeric' } } as const;

const DAYS = wholeNumber(CARE_LIMITS.everyDays);
const SCHEMA = object({
  everyDays: string().when('repeat', { is: 'INTERVAL', then: () => DAYS }),
  seasonEveryDays: string().when(['repeat', 'seasonMonths'], ([repeat, months]: unknown[], optional, { value }) =>
    repeat === 'INTERVAL' && Array.isArray(months) && months.length > 0 && value ? DAYS : optional,
  ),
  firstDueOn: string().when('repeat', { is: 'INTERVAL', otherwise: (day) => day.required(t`Choose a date`) }),
  note: checked(careChecks.taskNote),
});

const valuesOf = (task: TaskRhythmFragment | undefined): ScheduleValues => ({
  kind: task?.kind ?? 'WATER',
  repeat: task?.repeat ?? 'INTERVAL',
  everyDays: String(task?.everyDays ?? 7),
  seasonMonths: task?.seasonMonths.map(String) ?? [],
  seasonEveryDays: String(task?.seasonEveryDays ?? ''),
  firstDueOn: task?.dueOn ?? '',
  note: task?.note ?? '',
  assigneeId: task?.assigneeId ?? '',
});

export function ScheduleDialog({ plantIds, editing, onClose, onSaved, children }: ScheduleDialogProps): ReactElement {
  const [create] = useScheduleCareMutation();
  const [update] = useUpdateTaskMutation();
  const start = valuesOf(editing);
  const assignees = useAssignees();

  async function save({ kind, repeat, ...values }: ScheduleValues): Promise<void> {
    const seasonMonths = repeat === 'INTERVAL' ? values.seasonMonths.map(Number) : [];
    const input = {
      repeat,
      seasonMonths,
      everyDays: repeat === 'INTERVAL' ? Number(values.everyDays) : null,
      seasonEveryDays: seasonMonths.length > 0 && values.seasonEveryDays ? Number(values.seasonEveryDays) : null,
      // Sending a day starts the schedule afresh, so one that was left alone is not sent.
      firstDueOn: values.firstDueOn && values.firstDueOn !== start.firstDueOn ? values.firstDueOn : undefined,
      note: values.note || null,
      assigneeId: values.assigneeId === start.assigneeId ? undefined : values.assigneeId || null,
    };
    if (editing) await update({ variables: { id: editing.id, input } });
    else await create({ variables: { input: { ...input, kind, plantIds } } });
    toast.success(t`Schedule saved`);
    onClose();
    onSaved?.();
  }

  return (
    <Modal open onClose={onClose} title={editing ? t`Edit schedule` : t`Schedule care`} sheet>
      <SaveForm initialValues={start} schema={SCHEMA} fallback={SCHEDULE_FAILED} onSave={save}>
        {({ values: { kind, repeat, seasonMonths, firstDueOn, note } }) => (
          <>
            {children}
            <FieldRow minWidth={150}>
              <FormSelect
                name="kind"
                label={t`What to do`}
                options={careOptions('todo')}
                disabled={editing !== undefined}
              />
              <FormSelect name="repeat" label={t`How often`} options={labelledOptions(REPEATS)} />
            </FieldRow>
            {!editing && (
              <ReplacementNotice plantIds={plantIds} added={{ kind, repeat, firstDueOn, note: note.trim() }} />
            )}
            {repeat === 'INTERVAL' && (
              <>
                <FormTextField
                  name="everyDays"
                  label={t`Days between`}
                  helperText={t`Counted from when it was last done`}
                  slotProps={NUMERIC}
                />
                <FormMultiSelect name="seasonMonths" label={t`Except in these months`} options={MONTHS} />
                {seasonMonths.length > 0 && (
                  <FormTextField
                    name="seasonEveryDays"
                    label={t`Days between in those months`}
                    helperText={t`Leave it empty to pause`}
                    slotProps={NUMERIC}
                  />
                )}
              </>
            )}
            <FormDayField name="firstDueOn" label={repeat === 'INTERVAL' ? t`Next due (optional)` : t`Due on`} />
            <FormTextField name="note" label={t`Note`} autoComplete="off" />
            {assignees.length > 0 && (
              <FormSelect
                name="assigneeId"
                label={t`Assigned to`}
                options={assignees}
                emptyLabel={t`Whoever looks after its location`}
              />
            )}
            <ModalSubmit onCancel={onClose}>{t`Save`}</ModalSubmit>
          </>
        )}
      </SaveForm>
    </Modal>
  );
}
