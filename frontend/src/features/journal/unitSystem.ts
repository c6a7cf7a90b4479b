import { useSyncExternalStore } from 'react';
import { LOCALE } from '../../lib/locale';
import { readStored, writeStored } from '../../lib/storage';
import { createStore } from '../../lib/store';
import { systemOf, UNIT_SYSTEMS, type UnitSystem } from './amounts';
import { useLatestUnitsQuery } from './journal.generated';

const STORAGE_KEY = 'sprigbook-units';

const chosen = createStore(UNIT_SYSTEMS.find((system) => system === readStored(STORAGE_KEY)));

export function setUnitSystem(system: UnitSystem): void {
  writeStored(STORAGE_KEY, system);
  chosen.set(system);
}

/** What the gardener chose; failing that, what the journal was last written in; failing that, the locale's. */
export function useUnitSystem(): UnitSystem {
  const choice = useSyncExternalStore(chosen.subscribe, chosen.get);
  const { data, previousData } = useLatestUnitsQuery({ skip: choice !== undefined });
  const written = (data ?? previousData)?.journal.items.map(({ unit }) => unit && systemOf(unit)).find(Boolean);
  return choice ?? written ?? (LOCALE.endsWith('-US') ? 'imperial' : 'metric');
}
