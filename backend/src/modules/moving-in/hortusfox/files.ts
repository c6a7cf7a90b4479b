import { hash } from 'node:crypto';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { Day } from '../../../contract/days';
import { msg } from '../../../contract/message';
import { MAX_PHOTO_BYTES } from '../../../contract/photos';
import type { OpenZip } from '../../../platform/zip';
import { isExtension } from '../../attachments/attachment-store';
import { damagedAt } from '../limits';
import { linesOf } from '../long-text';
import type { Reading } from '../reading';
import type { Document, Entry, Picture } from '../records';
import type { Row } from '../table';
import type { Tables } from './tables';

/** It stands for no photo, and has been the same since 2.0. */
const PLACEHOLDER = {
  name: 'placeholder.jpg',
  bytes: 430_838,
  digest: '75b16088f105dd923bb10df194f449ef87ea83065e8ac7b624ab710b5956a8dc',
};

export const isAddress = (file: string): boolean => /^https?:\/\//i.test(file);

/** Cloning a plant that has no photo copies the placeholder under another name. An administrator may have their own. */
export async function findPlaceholders(zip: OpenZip): Promise<Set<string>> {
  async function digestOf(entry: string): Promise<string> {
    try {
      return hash('sha256', await buffer(await zip.open(entry)));
    } catch (error) {
      throw damagedAt(entry, error);
    }
  }

  const own = `plants/img/${PLACEHOLDER.name}`;
  const ownBytes = zip.sizes.get(own) ?? Infinity;
  const digests = new Map([[PLACEHOLDER.bytes, PLACEHOLDER.digest]]);
  if (ownBytes <= MAX_PHOTO_BYTES) digests.set(ownBytes, await digestOf(own));
  const found = new Set<string>();
  for (const [entry, bytes] of zip.sizes) {
    const digest = entry.startsWith('plants/img/') && digests.get(bytes);
    if (digest && digest === (await digestOf(entry))) found.add(path.posix.basename(entry));
  }
  return found;
}

export const isPicture = (file: string): boolean => file !== '' && file !== PLACEHOLDER.name;

/** The first of these files that the zip has. HortusFox silently leaves out one that it has lost. */
export function firstPacked({ zip, report }: Reading, owner: Row, entries: string[]): string | undefined {
  const found = entries.find((entry) => zip.sizes.has(entry));
  if (!found)
    report.add(
      msg('A photo of {name} is missing from the backup ({entry})', {
        name: owner.text('name'),
        entry: entries[0] ?? '',
      }),
    );
  return found;
}

export function reportAddress({ report }: Reading, owner: Row): void {
  report.add(msg('A photo of {name} is only a web address, which is kept in a note', { name: owner.text('name') }));
}

/** The gallery has originals. Of the main photo there is only a thumbnail, unless it is one of the gallery's. */
export function picturesOf(
  reading: Reading,
  { gallery }: Tables,
  plant: Row,
  placeholders: ReadonlySet<string>,
): { pictures: Picture[]; links: Entry[] } {
  const [pictures, links]: [Picture[], Entry[]] = [[], []];
  function take(file: string, entries: string[], takenOn: Day, caption: string, isCover: boolean): void {
    if (isAddress(file)) {
      links.push({ kind: 'NOTE', date: takenOn, note: linesOf(caption, file) });
      return reportAddress(reading, plant);
    }
    const entry = firstPacked(reading, plant, entries);
    if (entry) pictures.push({ entry, takenOn, caption, isCover });
  }

  const main = plant.text('photo');
  const rows = gallery.where('plant', plant.id);
  const mainRow = main ? rows.find((row) => row.text('thumb') === main) : undefined;
  // A clone's main photo may be in the gallery of another plant.
  const sizesOf = (row: Row | undefined): string[] =>
    row ? [row.text('original'), row.text('thumb')].map((file) => `gallery/img/${file}`) : [];
  if (!mainRow && isPicture(main) && !placeholders.has(main)) {
    const entries = [...sizesOf(gallery.where('thumb', main)[0]), `plants/img/${main}`];
    take(main, entries, plant.pastDay('last_photo_date', 'created_at'), '', true);
  }
  for (const row of rows) {
    const entries = [...sizesOf(row), `plants/img/${row.text('thumb')}`];
    take(row.text('original', 'thumb'), entries, row.pastDay('created_at'), row.text('label'), row === mainRow);
  }
  return { pictures, links };
}

export function documentsOf({ zip, report }: Reading, { platts }: Tables, plant: Row): Document[] {
  return platts.where('plant', plant.id).flatMap((row) => {
    const [entry, label] = [`platts/files/${row.text('file')}`, row.text('label', 'file')];
    if (!zip.sizes.has(entry)) {
      report.add(
        msg(
          'The attachment {label} of {name} is missing from the backup. HortusFox leaves out those of clones and their originals',
          { label, name: plant.text('name') },
        ),
      );
      return [];
    }
    const ending = path.posix.extname(entry).slice(1).toLowerCase();
    return { entry, name: label, extension: isExtension(ending) ? ending : 'bin', addedOn: row.pastDay('created_at') };
  });
}
