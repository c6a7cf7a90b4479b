// Any screen may ask to sow from a packet. The layout shows the one dialog that does it.
import type { CareKind } from '@contract/care';
import type { PlantStatus } from '@contract/vocabulary';
import { onSessionChange } from '../../lib/session';
import { isCutOff, signal } from '../../lib/signal';
import { createStore } from '../../lib/store';
import { useCanEdit } from '../../lib/useCollection';

export interface SowRequest {
  packetId: string;
  taskId?: string;
  /** The planned sowing that it is for, if not the packet's next. */
  plannedId?: string;
}

/** They are asked about in turn. */
export const sowRequests = createStore<readonly SowRequest[]>([]);
onSessionChange(() => sowRequests.set([]));

/** Making plants takes an editor and a signal. Without those, a packet's sowing is only written in its journal. */
export function useOpensSowing(): (kind: CareKind, plant: { status: PlantStatus }) => boolean {
  const canEdit = useCanEdit();
  return (kind, { status }) => kind === 'SOW' && status === 'SEED' && canEdit && !isCutOff(signal.get());
}
