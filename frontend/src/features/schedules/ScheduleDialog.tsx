import { careChecks, type CareKind } from '@contract/care';
import { msg, t } from '@lingui/core/macro';
import type { ReactElement, ReactNode } from 'react';
import { object, string } from 'yup';
import { checked } from '../../lib/validation';
import { FieldRow } from '../../ui/FieldRow';
import { FormSelect, FormTextField } from '../../ui/fields';
import { FormDayField } from '../../ui/FormDayField';
import { Modal } from '../../ui/Modal';
import { ModalSubmit } from '../../ui/ModalSubmit';
import { SaveForm } from '../../ui/SaveForm';
import { toast } from '../../ui/toasts';
import { careOptions } from '../journal/careOptions';
import { useAssignees } from '../sharing/useAssignees';
import { IntervalFields, PACE_RULES, paceOf, type PaceValues, paceValues, RepeatField } from './PaceFields';
import { ReplacementNotice } from './ReplacementNotice';
import { type TaskRhythmFragment, useScheduleCareMutation, useUpdateTaskMutation } from './schedules.generated';

interface ScheduleValues extends PaceValues {
  kind: CareKind;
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

const SCHEMA = object({
  ...PACE_RULES,
  firstDueOn: string().when('repeat', { is: 'INTERVAL', otherwise: (day) => day.required(t`Choose a date`) }),
  note: checked(careChecks.taskNote),
});

const valuesOf = (task: TaskRhythmFragment | undefined): ScheduleValues => ({
  kind: task?.kind ?? 'WATER',
  ...paceValues(task, 'INTERVAL'),
  firstDueOn: task?.dueOn ?? '',
  note: task?.note ?? '',
  assigneeId: task?.assigneeId ?? '',
});

export function ScheduleDialog({ plantIds, editing, onClose, onSaved, children }: ScheduleDialogProps): ReactElement {
  const [create] = useScheduleCareMutation();
  const [update] = useUpdateTaskMutation();
  const start = valuesOf(editing);
  const assignees = useAssignees();

  async function save({ kind, ...values }: ScheduleValues): Promise<void> {
    const input = {
      ...paceOf(values),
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
        {({ values: { kind, repeat, firstDueOn, note } }) => (
          <>
            {children}
            <FieldRow minWidth={150}>
              <FormSelect
                name="kind"
                label={t`What to do`}
                options={careOptions('todo')}
                disabled={editing !== undefined}
              />
              <RepeatField />
            </FieldRow>
            {!editing && (
              <ReplacementNotice plantIds={plantIds} added={{ kind, repeat, firstDueOn, note: note.trim() }} />
            )}
            <IntervalFields />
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
