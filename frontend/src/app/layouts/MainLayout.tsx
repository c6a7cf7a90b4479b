import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { paths } from '../../lib/paths';
import { BottomBar } from './BottomBar';
import { Screen, SkipLink } from './Screen';
import { TopBar } from './TopBar';

export function MainLayout(): ReactElement {
  const navigate = useNavigate();
  const addPlant = (): void => void navigate(paths.addPlant);
  return (
    <>
      <SkipLink />
      <TopBar onAddPlant={addPlant} />
      <Screen />
      <BottomBar onAddPlant={addPlant} />
    </>
  );
}
