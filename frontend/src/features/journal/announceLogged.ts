import type { CareKind } from '@contract/care';
import { msg, plural, t } from '@lingui/core/macro';
import { errorMessage } from '../../lib/errors';
import { toast, type ToastAction } from '../../ui/toasts';

export const LOG_FAILED = msg`Failed to log care`;

/** "Watered Fig", or "Watered 3 plants". `name` is used only for a single plant. */
export function careLabel(kind: CareKind, count: number, name: string): string {
  return {
    WATER: plural(count, { 1: `Watered ${name}`, other: 'Watered # plants' }),
    FEED: plural(count, { 1: `Fed ${name}`, other: 'Fed # plants' }),
    PRUNE: plural(count, { 1: `Pruned ${name}`, other: 'Pruned # plants' }),
    REPOT: plural(count, { 1: `Repotted ${name}`, other: 'Repotted # plants' }),
    SOW: plural(count, { 1: `Sowed ${name}`, other: 'Sowed # plants' }),
    TRANSPLANT: plural(count, { 1: `Transplanted ${name}`, other: 'Transplanted # plants' }),
    TREAT: plural(count, { 1: `Treated ${name}`, other: 'Treated # plants' }),
    BLOOM: plural(count, { 1: `In bloom: ${name}`, other: 'In bloom: # plants' }),
    HARVEST: plural(count, { 1: `Harvested ${name}`, other: 'Harvested # plants' }),
    MEASURE: plural(count, { 1: `Measured ${name}`, other: 'Measured # plants' }),
    NOTE: plural(count, { 1: `Noted for ${name}`, other: 'Noted for # plants' }),
  }[kind];
}

export interface Undoable {
  /** It is kept on this device until there is a signal. */
  waiting?: boolean;
  undo: () => Promise<unknown>;
}

/** Says what was done, and offers to take it back. */
export function announceLogged(label: string, { waiting, undo }: Undoable, otherAction?: ToastAction): void {
  const onClick = (): void =>
    void undo().catch((error: unknown) =>
      toast.error(errorMessage(error, msg`Failed to undo`), { action: { label: t`Try again`, onClick } }),
    );
  toast.success(waiting ? t`${label}. It will be sent when there is a signal.` : label, {
    action: { label: t`Undo`, onClick },
    otherAction,
  });
}
