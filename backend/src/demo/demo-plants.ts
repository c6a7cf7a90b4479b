import type { PlantStatus, SourceType } from '../contract/vocabulary';

// A made-up garden. None of these sources exists.

export const DEMO_SOURCES = {
  nursery: { name: 'Hollow Lane Nursery', type: 'NURSERY', website: 'https://hollow-lane.example' },
  seeds: { name: 'Heritage Seed Company', type: 'SEED_COMPANY', website: 'https://heritage-seed.example' },
  centre: { name: 'Riverside Garden Centre', type: 'LOCAL_GARDEN_CENTER' },
  online: { name: 'Leaf by Post', type: 'ONLINE_RETAILER', website: 'https://leaf-by-post.example' },
  swap: { name: 'Allotment plant swap', type: 'PERSONAL_COLLECTION' },
} satisfies Record<string, { name: string; type: SourceType; website?: string }>;

export interface DemoPlant {
  name: string;
  /** Looked up in the catalogue. */
  variety: string;
  source: keyof typeof DEMO_SOURCES;
  daysAgo: number;
  tags?: string[];
  status?: PlantStatus;
  quantity?: number;
  seedStock?: string;
  notes?: string;
  publicNote?: string;
}

export const DEMO_PLANTS: DemoPlant[] = [
  {
    name: 'Old apple by the gate',
    variety: "Malus domestica 'Bramley",
    source: 'nursery',
    daysAgo: 2100,
    tags: ['orchard'],
    publicNote: 'Cookers. Windfalls are yours to take.',
  },
  {
    name: 'Japanese maple',
    variety: "Acer palmatum 'Bloodgood'",
    source: 'nursery',
    daysAgo: 900,
    notes: 'Scorches in an east wind.',
  },
  {
    name: 'Living-room monstera',
    variety: 'Monstera deliciosa',
    source: 'online',
    daysAgo: 640,
    tags: ['indoors'],
    notes: 'Needs a taller pole.',
  },
  { name: 'Hall snake plant', variety: 'Dracaena trifasciata', source: 'centre', daysAgo: 520, tags: ['indoors'] },
  {
    name: 'Lavender hedge',
    variety: "Lavandula angustifolia 'Hidcote'",
    source: 'nursery',
    daysAgo: 330,
    quantity: 9,
    publicNote: 'Busiest with bees in July.',
  },
  { name: 'Rhubarb crown', variety: 'rhubarb', source: 'swap', daysAgo: 310, status: 'DORMANT' },
  {
    name: 'Brandywine tomatoes',
    variety: "Tomato 'Brandywine'",
    source: 'seeds',
    daysAgo: 275,
    quantity: 6,
    tags: ['save seed'],
    notes: 'Keep seed from the best truss.',
  },
  { name: 'Sungold tomatoes', variety: "Tomato 'Sungold'", source: 'seeds', daysAgo: 270, quantity: 3 },
  { name: 'Courgettes', variety: 'courgette', source: 'seeds', daysAgo: 235, quantity: 2, status: 'FINISHED' },
  { name: 'Kitchen basil', variety: 'basil', source: 'centre', daysAgo: 200, tags: ['indoors'] },
  { name: 'Rosemary', variety: 'rosemary', source: 'swap', daysAgo: 196 },
  { name: 'Mint in a bucket', variety: 'mint', source: 'swap', daysAgo: 190, notes: 'Never let it out of the bucket.' },
  { name: 'Foxgloves', variety: 'foxglove', source: 'seeds', daysAgo: 160, quantity: 12 },
  { name: 'Shady hosta', variety: "Hosta 'Halcyon'", source: 'nursery', daysAgo: 130 },
  { name: 'Moth orchid', variety: 'moth orchid', source: 'centre', daysAgo: 100, tags: ['indoors'] },
  { name: 'Strawberry tower', variety: 'strawberry', source: 'centre', daysAgo: 95, quantity: 15 },
  { name: 'Jade plant', variety: 'Crassula ovata', source: 'swap', daysAgo: 70, tags: ['indoors'] },
  { name: 'Boston fern', variety: 'boston fern', source: 'online', daysAgo: 62, tags: ['indoors'] },
  { name: 'Garlic bed', variety: 'garlic', source: 'seeds', daysAgo: 45, quantity: 30 },
  { name: 'Trailing pothos', variety: 'pothos', source: 'swap', daysAgo: 24, tags: ['indoors'] },
  { name: 'Sweet pea packet', variety: 'sweet pea', source: 'seeds', daysAgo: 9, seedStock: '25', status: 'SEED' },
  { name: 'Windowsill aloe', variety: 'Aloe vera', source: 'online', daysAgo: 2, tags: ['indoors'] },
];
