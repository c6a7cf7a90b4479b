import { CUSTOM_STOCK, isStockId, type Sheet, STOCKS, type StockId, stockOf, TAPE_LENGTH } from '@contract/label-stock';
import { DEFAULT_LABEL_FIELDS, LABEL_FIELDS, type LabelField } from '@contract/labels';
import { useState } from 'react';
import { array, boolean, number, object, string } from 'yup';
import { LOCALE } from '../../lib/locale';
import { readStored, writeStored } from '../../lib/storage';

const STORAGE_KEY = 'labelSettings';

export type CustomSheet = Omit<Sheet, 'printable' | 'tip'>;

interface PrinterOffset {
  stock: string;
  x: number;
  y: number;
}

export interface LabelSettings {
  stock: StockId | typeof CUSTOM_STOCK;
  custom: CustomSheet;
  tapeLength: number;
  fields: LabelField[];
  /** By name. */
  ownFields: string[];
  /** One for each stock, since sheets and rolls go through different printers. */
  offsets: PrinterOffset[];
}

const stockIds = Object.keys(STOCKS).filter(isStockId);
const usesLetterPaper = /-(?:US|CA|MX|PH)\b/.test(LOCALE);

const storedSettings = object({
  stock: string<LabelSettings['stock']>()
    .oneOf([...stockIds, CUSTOM_STOCK])
    .default(usesLetterPaper ? 'avery-5160' : 'avery-l7160'),
  custom: object({
    pageWidth: number().default(210),
    pageHeight: number().default(297),
    labelWidth: number().default(60),
    labelHeight: number().default(30),
    columns: number().default(3),
    rows: number().default(9),
    left: number().default(15),
    top: number().default(13.5),
    pitchX: number().default(60),
    pitchY: number().default(30),
    cutMarks: boolean().default(false),
  }),
  tapeLength: number().default(TAPE_LENGTH.default),
  fields: array(string().oneOf(LABEL_FIELDS).required()).default([...DEFAULT_LABEL_FIELDS]),
  ownFields: array(string().required()).default([]),
  offsets: array(object({ stock: string().required(), x: number().required(), y: number().required() })).default([]),
});

function readSettings(): LabelSettings {
  try {
    return storedSettings.validateSync(JSON.parse(readStored(STORAGE_KEY) ?? '{}'), { stripUnknown: true });
  } catch {
    return storedSettings.cast({});
  }
}

export const sheetOf = ({ stock, custom, tapeLength }: LabelSettings): Sheet =>
  stock === CUSTOM_STOCK ? custom : stockOf(stock, tapeLength);

export const offsetOf = ({ stock, offsets }: LabelSettings): PrinterOffset =>
  offsets.find((offset) => offset.stock === stock) ?? { stock, x: 0, y: 0 };

export interface SettingsProps {
  settings: LabelSettings;
  onChange: (changes: Partial<LabelSettings>) => void;
}

/** What belongs to this computer's printer rather than to one run, remembered in the browser. */
export function useLabelSettings(): SettingsProps {
  const [settings, setSettings] = useState(readSettings);
  return {
    settings,
    onChange: (changes) => {
      const next = { ...settings, ...changes };
      writeStored(STORAGE_KEY, JSON.stringify(next));
      setSettings(next);
    },
  };
}
