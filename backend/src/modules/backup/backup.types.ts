import { Float, Int, ObjectType } from 'type-graphql';
import { Shown, ShownIfSet } from '../../platform/graphql';

@ObjectType({ description: 'A scheduled backup that was written and read back.' })
export class VerifiedBackup {
  @Shown(() => String, 'What `sprigbook restore --from` calls it.')
  name!: string;

  @Shown(() => Date, 'The moment that it holds.')
  createdAt!: Date;

  @Shown(() => Float, 'What it added. The rest it shares with earlier backups.')
  bytesWritten!: number;

  @Shown(() => Int, 'How many files it holds. A photo has one for each size.')
  files!: number;

  @Shown(() => Int, 'How many files it lacks, because the server had lost them.')
  lostFiles!: number;
}

@ObjectType({ description: 'A try at a backup that went wrong.' })
export class BackupFailure {
  @Shown(() => Date, 'When.')
  at!: Date;

  @Shown(() => String, 'Why, in the English of the log.')
  cause!: string;
}

@ObjectType({ description: 'How the scheduled backups stand.' })
export class BackupStatus {
  @Shown(() => String, 'The folder or bucket that they go to.')
  place!: string;

  @Shown(() => Boolean, 'They are encrypted with `BACKUP_KEY`.')
  isEncrypted!: boolean;

  @Shown(() => Boolean, 'They would be lost with the disk that has the data.')
  isOnDataDisk!: boolean;

  @Shown(() => Int, 'For how many days every backup is kept.')
  keptDays!: number;

  @Shown(() => Int, "For how many weeks the week's first is kept.")
  keptWeeks!: number;

  @Shown(() => Int, "For how many months the month's first is kept.")
  keptMonths!: number;

  @ShownIfSet(() => VerifiedBackup, 'The latest good one.')
  lastGood!: VerifiedBackup | null;

  @ShownIfSet(() => BackupFailure, 'Set if the latest try failed.')
  failure!: BackupFailure | null;

  @Shown(() => Boolean, 'There has been no good one for 36 hours.')
  isLate!: boolean;

  @Shown(() => Boolean, 'One is being made.')
  isRunning!: boolean;
}
