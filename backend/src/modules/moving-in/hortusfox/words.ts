// What HortusFox's codes are called here.
import type { ProblemKind } from '../../../contract/health';
import { type Message, msg } from '../../../contract/message';

export const GOOD_HEALTH = 'in_good_standing';

export const HEALTH_STATES = new Map<string, [ProblemKind, Message]>([
  ['overwatered', ['DAMAGE', msg('Overwatered')]],
  ['withering', ['DAMAGE', msg('Withering')]],
  ['infected', ['DISEASE', msg('Infection')]],
  ['pest_infestation', ['PEST', msg('Pests')]],
  ['transplant_shock', ['DAMAGE', msg('Transplant shock')]],
  ['nutritional_deficiency', ['DAMAGE', msg('Lack of nutrients')]],
  ['sunburn', ['DAMAGE', msg('Sunburn')]],
  ['frostbite', ['DAMAGE', msg('Frost damage')]],
  ['root_rot', ['DISEASE', msg('Root rot')]],
]);

export const LIGHT_LEVELS = new Map([
  ['light_level_sunny', msg('Sunny')],
  ['light_level_half_shade', msg('Half shade')],
  ['light_level_filtered_light', msg('Filtered light')],
  ['light_level_indirect_light', msg('Indirect light')],
  ['light_level_full_shade', msg('Full shade')],
  ['light_level_darkness', msg('Darkness')],
]);

export const LIFESPANS = new Map([
  ['lifespan_annual', msg('Annual')],
  ['lifespan_biennial', msg('Biennial')],
  ['lifespan_perennial', msg('Perennial')],
]);

/** It counts them from 0. */
export const MONTHS = new Map(
  [
    msg('January'),
    msg('February'),
    msg('March'),
    msg('April'),
    msg('May'),
    msg('June'),
    msg('July'),
    msg('August'),
    msg('September'),
    msg('October'),
    msg('November'),
    msg('December'),
  ].map((month, at) => [String(at), month]),
);
