import { plural, t } from '@lingui/core/macro';
import { toast, type ToastAction } from '../../ui/toasts';
import { announceLogged } from '../journal/announceLogged';
import { useDeletePlannedSowingsMutation } from './plan.generated';

/** Says how many sowings were added to the plan, and offers Undo. */
export function useAnnouncePlanned(): (added: ReadonlyArray<{ id: string }> | undefined, other?: ToastAction) => void {
  const [remove] = useDeletePlannedSowingsMutation();
  return (added, other) => {
    const ids = added?.map(({ id }) => id) ?? [];
    if (ids.length === 0) return toast.info(t`Those are all in the plan already`);
    const label = plural({ count: ids.length }, { one: 'Planned # sowing', other: 'Planned # sowings' });
    announceLogged(label, { undo: () => remove({ variables: { ids } }) }, other);
  };
}
