import { useLocation, useNavigate } from 'react-router-dom';
import { paths } from '../../lib/paths';

// Many plants go to the labels screen in the history entry. Hundreds of ids would not fit in an address.

export function useOpenLabels(): (plantIds: readonly string[]) => void {
  const navigate = useNavigate();
  return (plantIds) => void navigate(paths.labels, { state: plantIds });
}

export function useHandedPlantIds(): string[] {
  const state: unknown = useLocation().state;
  return Array.isArray(state) ? state.filter((id) => typeof id === 'string') : [];
}
