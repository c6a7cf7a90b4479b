import { msg, type Say } from './message';
import { sayVarietyWord } from './vocabulary';

/** The phrases that the starter catalogue's categories are made of. They are stored in English, for the badges. */
const PHRASES = new Map(
  [
    msg('aquarium plant'),
    msg('bamboo'),
    msg('bedding and cut flower'),
    msg('border perennial'),
    msg('cactus'),
    msg('conifer'),
    msg('cottage garden flower'),
    msg('culinary herb'),
    msg('drought tolerant'),
    msg('evergreen shrub'),
    msg('flowering bulb'),
    msg('flowering shrub'),
    msg('fruit tree'),
    msg('garden cactus'),
    msg('garden climber'),
    msg('garden fern'),
    msg('garden orchid'),
    msg('garden rose'),
    msg('garden succulent'),
    msg('grain crop'),
    msg('green manure'),
    msg('ground cover'),
    msg('hedging'),
    msg('indoor'),
    msg('indoor bromeliad'),
    msg('indoor cactus'),
    msg('indoor carnivorous'),
    msg('indoor fern'),
    msg('indoor flowering'),
    msg('indoor foliage'),
    msg('indoor forest cactus'),
    msg('medicinal'),
    msg('melon'),
    msg('ornamental grass'),
    msg('ornamental shrub'),
    msg('ornamental tree'),
    msg('palm'),
    msg('pollinator'),
    msg('pond plant'),
    msg('rock garden'),
    msg('screening'),
    msg('shade perennial'),
    msg('soft fruit'),
    msg('spice'),
    msg('tender shrub'),
    msg('tropical fruit'),
    msg('vine fruit'),
    msg('wildflower'),
    msg('woodland ground cover'),
  ].map((phrase) => [phrase.id, phrase]),
);

/** What a gardener wrote is shown as it is. */
export const sayCategory = (say: Say, category: string): string =>
  category
    .split(', ')
    .map((stored) => {
      const phrase = PHRASES.get(stored);
      return phrase ? say(phrase) : sayVarietyWord(say, stored);
    })
    .join(', ');
