import type { Module } from '../../platform/module';
import { JournalEntry } from './journal-entry.entity';

/** Only the store, so that plants and whatever changes them can write to it. Its operations are in `care`. */
export const journalModule: Module = { entities: [JournalEntry] };
