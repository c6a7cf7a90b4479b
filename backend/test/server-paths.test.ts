import { readFileSync } from 'node:fs';
import path from 'node:path';
import { modules } from '../src/app/modules';

test('frontend/server-paths.json has every page of the server, so that `npm run dev` passes it on', () => {
  const passedOn: string[] = JSON.parse(readFileSync(path.join(__dirname, '../../frontend/server-paths.json'), 'utf8'));
  const pages = modules.flatMap((module) => module.pages ?? []).map((page) => page.path);
  expect(pages).toContain('/garden/:publicId');
  expect(pages.filter((page) => !passedOn.some((start) => page.startsWith(start)))).toEqual([]);
});
