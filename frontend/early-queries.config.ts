import { readdirSync, readFileSync } from 'node:fs';
import { addTypenameToDocument } from '@apollo/client/utilities';
import { parse, print, separateOperations, stripIgnoredCharacters } from 'graphql';

/** What `public/preload.js` asks for before the app runs. An answer is used only if the app sends the same variables. */
const EARLY_QUERIES = [
  { operationName: 'Me', variables: {} },
  { operationName: 'MyCollections', variables: {} },
  {
    address: '/plants',
    operationName: 'PlantList',
    variables: { filter: {}, sort: { by: 'CREATED_AT', order: 'DESC' }, limit: 60, offset: 0 },
  },
];

/** As JSON, each with the text that Apollo Client would send. */
export function earlyQueries(): string {
  const folder = new URL('src/', import.meta.url);
  const sources = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.graphql'))
    .map((file) => readFileSync(new URL(file, folder), 'utf8'));
  const operations = separateOperations(parse(sources.join('\n')));
  return JSON.stringify(
    EARLY_QUERIES.map((early) => {
      const operation = operations[early.operationName];
      if (!operation) throw new Error(`No .graphql file has a query named ${early.operationName}`);
      return { ...early, query: stripIgnoredCharacters(print(addTypenameToDocument(operation))) };
    }),
  );
}
