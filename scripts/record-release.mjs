// Keeps today's API descriptions as those that every later change must stay compatible with.
import { copyFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { ROOT } from './ready.mjs';

const load = createRequire(path.join(ROOT, 'backend/dist/'));
const description = load('./app/openapi').describeApi(load('./app/modules').routes);

const released = path.join(ROOT, 'backend/test/released');
copyFileSync(path.join(ROOT, 'schema.graphql'), path.join(released, 'schema.graphql'));
writeFileSync(path.join(released, 'openapi.json'), `${JSON.stringify(description)}\n`);
