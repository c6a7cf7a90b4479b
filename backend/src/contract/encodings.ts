import { keysOf } from './keys';
import { msg } from './message';

/** What a text file may be saved in. */
export const ENCODING_LABELS = {
  'utf-8': msg('Unicode (UTF-8)'),
  'utf-16': msg('Unicode (UTF-16)'),
  'utf-32': msg('Unicode (UTF-32)'),
  'windows-1252': msg('Western European (Windows)'),
  'mac-roman': msg('Western European (Mac)'),
  cp850: msg('Western European (DOS)'),
  'windows-1250': msg('Central European (Windows)'),
  'iso-8859-2': msg('Central European (ISO)'),
  'windows-1251': msg('Cyrillic'),
  'windows-1253': msg('Greek'),
  'windows-1254': msg('Turkish'),
  'windows-1255': msg('Hebrew'),
  'windows-1256': msg('Arabic'),
  'windows-1257': msg('Baltic'),
  cp932: msg('Japanese'),
  gb18030: msg('Simplified Chinese'),
  cp949: msg('Korean'),
} as const;
export type Encoding = keyof typeof ENCODING_LABELS;
export const ENCODINGS = keysOf(ENCODING_LABELS);
