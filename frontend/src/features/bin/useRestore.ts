import { msg, plural, t } from '@lingui/core/macro';
import { errorMessage, mayPass } from '../../lib/errors';
import { translated } from '../../lib/language';
import type { Notice } from '../../lib/schema.generated';
import { toast } from '../../ui/toasts';
import { useRestoreFromBinMutation } from './bin.generated';

/** Says how what came back differs from what was deleted. */
export function announceNotices([first, ...others]: readonly Notice[]): void {
  if (!first) return;
  const [problem, more] = [translated(first.wording, first.message), others.length];
  toast.info(more > 0 ? t`${problem}, and ${more} more like it` : problem, { durationMs: 15_000 });
}

/** Brings things back from the bin, and says how that went. It never rejects. */
export function useRestore(): (ids: string[]) => Promise<void> {
  const [mutate] = useRestoreFromBinMutation();
  return async function restore(ids) {
    try {
      const restored = (await mutate({ variables: { ids } })).data?.restoreFromBin ?? [];
      toast.success(plural(restored.length, { 1: 'Restored', other: '# things restored' }));
      announceNotices(restored.flatMap(({ notices }) => notices));
    } catch (error) {
      const again = mayPass(error) && { action: { label: t`Try again`, onClick: (): void => void restore(ids) } };
      toast.error(errorMessage(error, msg`Failed to restore it`), { ...again });
    }
  };
}

/** Says that something has been deleted, and offers Undo. */
export function useAnnounceDeleted(): (message: string, ids: string[]) => void {
  const restore = useRestore();
  return (message, ids) => toast.success(message, { action: { label: t`Undo`, onClick: () => void restore(ids) } });
}
