import { t } from '@lingui/core/macro';
import { useOpenLabels } from '../labels/handOver';
import { announceLogged, careLabel } from './announceLogged';

/** Says what was sown, and offers its labels and Undo. */
export function useAnnounceSown(): (name: string, plantIds: readonly string[], undo: () => Promise<unknown>) => void {
  const openLabels = useOpenLabels();
  return (name, plantIds, undo) =>
    announceLogged(
      careLabel('SOW', 1, name),
      { undo },
      { label: t`Print labels`, onClick: () => openLabels(plantIds) },
    );
}
