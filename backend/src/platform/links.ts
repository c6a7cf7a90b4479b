import { Extensions, Field } from 'type-graphql';
import type { EntityOf, Identified } from './database/records';

/** A GraphQL field that gives the record whose id is in the property `key`. */
export interface LinkField {
  key: string;
  entity: () => EntityOf<Identified>;
}

declare module 'graphql' {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- To be merged, it must repeat the library's parameters.
  interface GraphQLFieldExtensions<_TSource, _TContext, _TArgs> {
    link?: LinkField;
  }
}

function linkField(
  nullable: boolean,
): (name: string, entity: LinkField['entity'], description: string) => PropertyDecorator {
  return (name, entity, description) => (prototype, key) => {
    Field(entity, { description, nullable })(prototype, name);
    Extensions({ link: { key: String(key), entity } satisfies LinkField })(prototype, name);
  };
}

/** On an id: adds the field `name` for its record, which is joined where that can be done, and otherwise loaded. */
export const LeadsTo = linkField(false);
export const LeadsToIfSet = linkField(true);
