import { type ReactElement, useEffect, useSyncExternalStore } from 'react';
import { useLocation } from 'react-router-dom';
import { sowRequests } from '../../features/plants/sowRequests';
import { lazyNamed } from '../../lib/lazyNamed';
import { ScreenBoundary } from '../ScreenBoundary';

const SowDialog = lazyNamed('SowDialog', () => import('../../features/propagation/SowDialog'));

export function SowingHost(): ReactElement | null {
  const [request, ...waiting] = useSyncExternalStore(sowRequests.subscribe, sowRequests.get);
  const { pathname } = useLocation();
  // Back must not leave the dialog hanging over another screen.
  useEffect(() => () => sowRequests.set([]), [pathname]);
  if (!request) return null;
  return (
    <ScreenBoundary fallback={null}>
      <SowDialog key={request.taskId ?? request.packetId} {...request} onClose={() => sowRequests.set(waiting)} />
    </ScreenBoundary>
  );
}
