import { useApolloClient } from '@apollo/client/react';
import { useEffect, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { tabValue } from '../../lib/tabStorage';
import { useUrlParams } from '../../lib/useUrlParams';
import { type Selection, useSelection } from '../../ui/useSelection';
import { useHandedPlantIds } from './handOver';
import { LabelPlantNameFragmentDoc } from './labels.generated';

export interface Counts {
  blanks: number;
  copies: number;
  skip: number;
}

interface KeptDraft {
  /** The history entry that it belongs to. */
  entry: string;
  plants: string[];
  sources: string[];
  gifts: string[];
  counts: Counts;
  plantNames: Record<string, string>;
}

const kept = tabValue<KeptDraft>('sprigbook-labels-draft');

export interface LabelDraft {
  plants: Selection;
  sources: Selection;
  gifts: Selection;
  counts: Counts;
  change: (counts: Partial<Counts>) => void;
  /** By id, as they were called when they were chosen. The server cannot name one that has been deleted. */
  plantNames: Record<string, string>;
}

/** Adds to `earlier` the names that the cache has whenever the choice changes. */
function useNamesSeen(ids: ReadonlySet<string>, earlier: Record<string, string> = {}): Record<string, string> {
  const { cache } = useApolloClient();
  const [seen, setSeen] = useState<{ ids?: ReadonlySet<string>; names: Record<string, string> }>({ names: earlier });
  if (seen.ids !== ids) {
    const names: Record<string, string> = {};
    for (const id of ids) {
      const name =
        seen.names[id] ?? cache.readFragment({ id: `Plant:${id}`, fragment: LabelPlantNameFragmentDoc })?.displayName;
      if (name) names[id] = name;
    }
    setSeen({ ids, names });
  }
  return seen.names;
}

/** Starts from the plants handed over, `?plants=`, `?sources=` and `?gifts=`, and lasts through a reload or Back. */
export function useLabelDraft(): LabelDraft {
  const { key, search } = useLocation();
  const entry = key + search;
  const params = useUrlParams();
  const idsIn = (name: string): string[] => params.text(name).split(',').filter(Boolean);
  const handed = useHandedPlantIds();
  const [before] = useState(() => [kept.read()].find((draft) => draft?.entry === entry));

  const plants = useSelection(before?.plants ?? [...handed, ...idsIn('plants')]);
  const sources = useSelection(before?.sources ?? idsIn('sources'));
  const gifts = useSelection(before?.gifts ?? idsIn('gifts'));
  const [counts, setCounts] = useState(before?.counts ?? { blanks: 0, copies: 1, skip: 0 });
  const plantNames = useNamesSeen(plants.ids, before?.plantNames);

  useEffect(() => {
    kept.write({
      entry,
      plants: [...plants.ids],
      sources: [...sources.ids],
      gifts: [...gifts.ids],
      counts,
      plantNames,
    });
  }, [entry, plants.ids, sources.ids, gifts.ids, counts, plantNames]);

  const change: LabelDraft['change'] = (changes) => setCounts((current) => ({ ...current, ...changes }));
  return { plants, sources, gifts, counts, change, plantNames };
}
