import type { MigrationClass } from '../platform/database/connect';
import { foundation } from './0001-foundation';
import { care } from './0002-care';
import { photosAndSowings } from './0003-photos-and-sowings';
import { sharing } from './0004-sharing';
import { imports } from './0005-imports';
import { journalPhotos } from './0006-journal-photos';
import { longLists } from './0007-long-lists';
import { tallies } from './0008-tallies';
import { finerRevisions } from './0009-finer-revisions';
import { figureIndexes } from './0010-figure-indexes';
import { answeredWrites } from './0011-answered-writes';
import { scheduleStart } from './0012-schedule-start';
import { makers } from './0013-makers';
import { changes } from './0014-changes';
import { importReports } from './0015-import-reports';
import { unconfirmedNames } from './0016-unconfirmed-names';
import { nameAnswers } from './0017-name-answers';
import { binAndHistory } from './0018-bin-and-history';
import { helpingHands } from './0019-helping-hands';
import { caps } from './0020-caps';
import { fields } from './0021-fields';
import { partialDates } from './0022-partial-dates';
import { grid } from './0023-grid';
import { collectorsRecords } from './0024-records';
import { inboxAndAttachments } from './0025-inbox-and-attachments';
import { ground } from './0026-ground';
import { crops } from './0027-crops';
import { season } from './0028-season';
import { mapAndStockTakes } from './0029-map';
import { callingOut } from './0030-calling-out';
import { signOn } from './0031-sign-on';
import { attachmentKinds } from './0032-attachment-kinds';
import { languages } from './0033-languages';
import { livingLists } from './0034-living-lists';

/** Add to the end. A released migration is never edited. */
export const migrations: MigrationClass[] = [
  foundation,
  care,
  photosAndSowings,
  sharing,
  imports,
  journalPhotos,
  longLists,
  tallies,
  finerRevisions,
  figureIndexes,
  answeredWrites,
  scheduleStart,
  makers,
  changes,
  importReports,
  unconfirmedNames,
  nameAnswers,
  binAndHistory,
  helpingHands,
  caps,
  fields,
  partialDates,
  grid,
  collectorsRecords,
  inboxAndAttachments,
  ground,
  crops,
  season,
  mapAndStockTakes,
  callingOut,
  signOn,
  attachmentKinds,
  languages,
  livingLists,
];
