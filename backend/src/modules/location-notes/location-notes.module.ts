import type { Module } from '../../platform/module';
import { locationNotesPart } from './location-note.archive';
import { LocationNote } from './location-note.entity';
import { LocationNoteResolver } from './location-note.resolver';

export const locationNotesModule: Module = {
  entities: [LocationNote],
  archive: [locationNotesPart],
  resolvers: [LocationNoteResolver],
};
