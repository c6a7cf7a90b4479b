import { folderWith, type OpenZip } from '../../platform/zip';
import { ghini } from './ghini/ghini';
import { hortusFox } from './hortusfox/hortusfox';
import type { Program } from './reading';

export interface Backup {
  program: Program;
  zip: OpenZip;
}

/** Tells whose backup a zip is, also if it lies in a folder. */
export function findBackup(whole: OpenZip): Backup | undefined {
  for (const program of [hortusFox, ghini]) {
    for (const landmark of program.landmarks) {
      const zip = folderWith(landmark, whole);
      if (zip.sizes.has(landmark)) return { program, zip };
    }
  }
  return undefined;
}
