import { operation } from '../../platform/operation';
import { EXPORTING } from '../spreadsheets/export.service';
import { archiveOf } from './export-archive';

export const exportCollection = operation(EXPORTING, (ctx) => Promise.resolve(archiveOf(ctx)));
