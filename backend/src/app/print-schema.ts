import 'reflect-metadata';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { lexicographicSortSchema, printSchema } from 'graphql';
import { PACKAGE_ROOT } from '../platform/package-info';
import { schema } from './schema';

// Run by `npm run codegen`.
const heading = '# Generated from the resolvers by `npm run codegen`.';
writeFileSync(
  path.join(PACKAGE_ROOT, 'schema.graphql'),
  `${heading}\n\n${printSchema(lexicographicSortSchema(schema))}\n`,
);
