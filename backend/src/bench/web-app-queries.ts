import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parse, print, separateOperations } from 'graphql';
import { PACKAGE_ROOT } from '../platform/package-info';
import { type Call, graphql } from './contender';
import type { Gardener } from './seed/site';

const SOURCES = path.join(PACKAGE_ROOT, 'frontend/src');

const documents = readdirSync(SOURCES, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.graphql'))
  .map((file) => readFileSync(path.join(SOURCES, file), 'utf8').replaceAll('@kept', ''));
const operations = Object.entries(separateOperations(parse(documents.join('\n'))));
const texts = new Map(operations.map(([name, operation]) => [name, print(operation)]));

/** One of the web app's own operations, so that the figures are those of real screens. */
export function webApp({ token }: Gardener, name: string, variables?: object): Call {
  const text = texts.get(name);
  if (!text) throw new Error(`The web app has no operation called ${name}`);
  return graphql(token, text, variables);
}
