import { type ReactElement, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { useBadgeToasts } from '../../features/badges/useBadgeToasts';
import { OfflineBar } from '../../features/offline/OfflineBar';
import { useOffline } from '../../features/offline/useOffline';
import { useSending } from '../../features/offline/useSending';
import { CollectionSwitcher } from '../../features/sharing/CollectionSwitcher';
import { useFirstCollection } from '../../features/sharing/useFirstCollection';
import { useRoleNotices } from '../../features/sharing/useRoleNotices';
import { lazyNamed } from '../../lib/lazyNamed';
import { ScreenBoundary } from '../ScreenBoundary';
import { BottomBar } from './BottomBar';
import { Screen, SkipLink } from './Screen';
import { SowingHost } from './SowingHost';
import { TopBar } from './TopBar';

const AddPlantDialog = lazyNamed('AddPlantDialog', () => import('../../features/plants/AddPlantDialog'));

/** A component, so that a poll does not draw the whole layout again. */
function BackgroundWork(): null {
  useOffline();
  useSending();
  useRoleNotices();
  useFirstCollection();
  useBadgeToasts();
  return null;
}

export function MainLayout(): ReactElement {
  const { pathname, search } = useLocation();
  // The dialog belongs to the screen it was opened on, so Back does not leave it hanging over another.
  const [addingOn, setAddingOn] = useState<string>();
  if (addingOn !== undefined && addingOn !== pathname) setAddingOn(undefined);
  const addPlant = (): void => setAddingOn(pathname);
  return (
    <>
      <SkipLink />
      <TopBar onAddPlant={addPlant} />
      <OfflineBar />
      <CollectionSwitcher />
      <Screen />
      <BottomBar onAddPlant={addPlant} />
      <BackgroundWork />
      <SowingHost />
      {addingOn !== undefined && (
        <ScreenBoundary fallback={null}>
          <AddPlantDialog
            open
            onClose={() => setAddingOn(undefined)}
            defaultSourceId={new URLSearchParams(search).get('sourceId') ?? undefined}
          />
        </ScreenBoundary>
      )}
    </>
  );
}
