import type { Command } from 'commander';
import { messageOf, SetupError } from '../platform/errors';
import { copyMissingFiles, filesFolderOf, folderStore } from '../platform/files';
import { figure, type Host } from './host';

export function addFilesCommand(program: Command, host: Host): void {
  program
    .command('files')
    .description('keep the photo files')
    .command('copy-to-bucket')
    .description('copy the photos in the data folder to S3_BUCKET; it can be run again, and deletes nothing')
    .action(() =>
      host.withDatabase(async ({ config, files }) => {
        if (!config.bucket) throw new SetupError('Set S3_BUCKET first, and restart the server if it is running.');
        const folder = filesFolderOf(config);
        const { copied, present } = await copyMissingFiles(folderStore(folder), files).catch((error: unknown) => {
          throw new SetupError(`The copy stopped, and will go on if you run it again: ${messageOf(error)}`);
        });
        host.say(`Copied ${figure(copied)} files from ${folder}; ${figure(present)} were already in the bucket.`);
      }),
    );
}
