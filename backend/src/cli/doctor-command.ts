import type { Command } from 'commander';
import { SetupError } from '../platform/errors';
import { english } from '../platform/language';
import type { Host } from './host';

const MARKS = { GOOD: 'ok     ', WARNING: 'warning', PROBLEM: 'PROBLEM' };

export function addDoctorCommand(program: Command, host: Host): void {
  program
    .command('doctor')
    .description('check the set-up, and say what to do; it fails if it finds a problem')
    .action(() =>
      host.withDatabase(async (ctx) => {
        const { examine } = await import('../modules/doctor/doctor.service.js');
        const diagnoses = await examine(ctx);
        for (const { verdict, subject, wording } of diagnoses)
          host.say(`${MARKS[verdict]}  ${english(subject)}: ${english(wording)}`);
        if (diagnoses.some(({ verdict }) => verdict === 'PROBLEM')) throw new SetupError('There is a problem to mend.');
      }),
    );
}
