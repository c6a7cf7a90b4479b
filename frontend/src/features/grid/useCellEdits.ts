import { useApolloClient } from '@apollo/client/react';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { dateOrder } from '../../lib/dates';
import { createStore } from '../../lib/store';
import { useUnsavedWork } from '../../lib/unsavedWork';
import { type CellEdits, createCellEdits, type EditState } from './cellEdits';
import { EditCellsDocument } from './grid.generated';

/** `columns` are those on screen, which each answer brings up to date. */
export function useCellEdits(columns: string[]): [CellEdits, EditState] {
  const client = useApolloClient();
  const [shown] = useState(() => createStore(columns));
  useEffect(() => shown.set(columns));
  const [edits] = useState(() =>
    createCellEdits(async (given) => {
      const variables = { input: { edits: given, dateOrder }, columns: shown.get() };
      return (await client.mutate({ mutation: EditCellsDocument, variables })).data?.editCells.cells ?? [];
    }),
  );
  const state = useSyncExternalStore(edits.subscribe, edits.get);
  useUnsavedWork(state.drafts.size > 0);
  return [edits, state];
}
