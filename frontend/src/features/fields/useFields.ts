import { type FieldDetailsFragment, useFieldsQuery } from './fields.generated';

const NONE: FieldDetailsFragment[] = [];

/** The open collection's own fields, in order. None until they have loaded. */
export function useFields(): readonly FieldDetailsFragment[] {
  const { data, previousData } = useFieldsQuery();
  return (data ?? previousData)?.fields ?? NONE;
}
