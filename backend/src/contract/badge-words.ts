import { msg, type Say } from './message';

/** The standard badges are stored in English. */
export const BADGE_WORDS = {
  'native-plant': { name: msg('Native Plant'), description: msg('Native to its region') },
  heirloom: { name: msg('Heirloom'), description: msg('An old variety, handed down') },
  'rare-species': { name: msg('Rare Species'), description: msg('Seldom grown or hard to find') },
  pollinator: { name: msg('Pollinator Friendly'), description: msg('Feeds bees and butterflies') },
  edible: { name: msg('Edible'), description: msg('Grown for the kitchen') },
  medicinal: { name: msg('Medicinal'), description: msg('Has a traditional medicinal use') },
  indoor: { name: msg('Indoor'), description: msg('At home indoors') },
  'drought-tolerant': { name: msg('Drought Tolerant'), description: msg('Gets by on little water') },
  'garden-starter': { name: msg('Garden Starter'), description: msg('Add your first plant') },
  'variety-hunter': { name: msg('Variety Hunter'), description: msg('Grow 5 different varieties') },
  'species-collector': { name: msg('Species Collector'), description: msg('Grow 10 different species') },
  'genus-explorer': { name: msg('Genus Explorer'), description: msg('Grow plants of 5 different genera') },
  'seed-saver': { name: msg('Seed Saver'), description: msg('Grow a plant from seed') },
  'local-sourcer': { name: msg('Local Sourcer'), description: msg('Get a plant from a nursery or a local source') },
  'season-grower': { name: msg('Season Grower'), description: msg('Plant something in all four seasons') },
  centurion: { name: msg('Centurion'), description: msg('Keep 100 plants') },
  'botanical-scholar': {
    name: msg('Botanical Scholar'),
    description: msg('Give every plant its genus, species and common name'),
  },
  anniversary: { name: msg('Anniversary'), description: msg('Garden with Sprigbook for a year') },
  'qr-pioneer': { name: msg('QR Pioneer'), description: msg('Have 50 plants with a QR code') },
  community: { name: msg('Community'), description: msg('Share a source, or hand on a plant') },
};

const STANDARD_TEXTS = new Map(
  [
    ...Object.values(BADGE_WORDS).flatMap(({ name, description }) => [name, description]),
    msg('Edible (some parts toxic)'),
  ].map((message) => [message.id, message]),
);

/** What an administrator wrote stays as it is. */
export function inReadersWords<Badge extends { name: string; description: string }>(say: Say, badge: Badge): Badge {
  const [name, description] = [badge.name, badge.description].map((text) => {
    const standard = STANDARD_TEXTS.get(text);
    return standard ? say(standard) : text;
  });
  return { ...badge, name, description };
}
