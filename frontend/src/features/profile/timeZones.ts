import { foldText } from '@contract/text';

/** Chrome lists these zones under the names that they once had. Model-compiled, and checked against IANA's `zone.tab`. */
const RENAMED: Record<string, string> = {
  'Africa/Asmera': 'Africa/Asmara',
  'America/Buenos_Aires': 'America/Argentina/Buenos_Aires',
  'America/Catamarca': 'America/Argentina/Catamarca',
  'America/Coral_Harbour': 'America/Atikokan',
  'America/Cordoba': 'America/Argentina/Cordoba',
  'America/Godthab': 'America/Nuuk',
  'America/Indianapolis': 'America/Indiana/Indianapolis',
  'America/Jujuy': 'America/Argentina/Jujuy',
  'America/Louisville': 'America/Kentucky/Louisville',
  'America/Mendoza': 'America/Argentina/Mendoza',
  'Asia/Calcutta': 'Asia/Kolkata',
  'Asia/Katmandu': 'Asia/Kathmandu',
  'Asia/Rangoon': 'Asia/Yangon',
  'Asia/Saigon': 'Asia/Ho_Chi_Minh',
  'Atlantic/Faeroe': 'Atlantic/Faroe',
  'Europe/Kiev': 'Europe/Kyiv',
  'Pacific/Enderbury': 'Pacific/Kanton',
  'Pacific/Ponape': 'Pacific/Pohnpei',
  'Pacific/Truk': 'Pacific/Chuuk',
};

export const presentName = (zone: string): string => RENAMED[zone] ?? zone;

export const zoneLabel = (zone: string): string => zone.replaceAll('_', ' ');

/** The browser's zones and `own`, by their present names. An earlier name finds one too. */
export function findZones(search: string, own: string): string[] {
  const wanted = foldText(zoneLabel(search.trim()));
  const found = [own, 'UTC', ...Intl.supportedValuesOf('timeZone'), ...Object.keys(RENAMED)].filter(
    (zone) => zone && [zone, presentName(zone)].some((name) => foldText(zoneLabel(name)).includes(wanted)),
  );
  return [...new Set(found.map(presentName))].sort();
}
