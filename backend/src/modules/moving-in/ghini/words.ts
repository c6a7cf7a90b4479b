// What Ghini's codes are called here. One that is not listed is kept as it is.
import { type Message, msg } from '../../../contract/message';
import type { PlantStatus } from '../../../contract/vocabulary';

export const PROVENANCES = new Map([
  ['Wild', msg('Wild')],
  ['Cultivated', msg('Cultivated')],
  ['NotWild', msg('Not wild')],
  ['Purchase', msg('Purchase')],
  ['InsufficientData', msg('Insufficient data')],
  ['Unknown', msg('Unknown')],
]);

export const WILD_STATUSES = new Map([
  ['WildNative', msg('Wild and native')],
  ['WildNonNative', msg('Wild but not native')],
  ['CultivatedNative', msg('Cultivated and native')],
]);

export const RECEIVED_AS = new Map([
  ['SEED', msg('Seed')],
  ['SEDL', msg('Seedling')],
  ['PLNT', msg('Plant')],
  ['RCUT', msg('Rooted cutting')],
  ['DIVI', msg('Division')],
  ['GRAF', msg('Graft')],
]);

/** Why a plant's number fell, and its status if none was left. */
export const REASONS = new Map<string, [words: Message, status: PlantStatus]>([
  ['DEAD', [msg('Died'), 'DEAD']],
  ['WINK', [msg('Killed by winter'), 'DEAD']],
  ['SUMK', [msg('Killed by summer'), 'DEAD']],
  ['DISC', [msg('Discarded'), 'FINISHED']],
  ['LOST', [msg('Lost'), 'MISSING']],
  ['STOL', [msg('Stolen'), 'MISSING']],
  ['DIST', [msg('Distributed'), 'GIVEN_AWAY']],
  ['GIVE', [msg('Given away'), 'GIVEN_AWAY']],
]);
