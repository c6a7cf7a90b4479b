// Imports each spreadsheet in a folder with no review, and says what share of its plants got a variety, and whether
// another account then finds anything new. With a number, it also prints so many links to read, drawn by the seed.
// Usage: node scripts/check-names.mjs <folder> [links] [seed]
import { hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { graphqlAt, newAccount, register } from '../frontend/e2e/support/accounts.mjs';
import { startServer } from '../frontend/e2e/support/server.mjs';

/**
 * @typedef {object} Plant
 * @property {string} displayName
 * @property {{ name: string, value: string }[]} extraFields
 * @property {{ botanicalName: string } | null} variety
 */

const [folder = '', sampleSize = '0', seed = '1'] = process.argv.slice(2);
if (!existsSync(folder)) {
  console.log('There is no folder of spreadsheets, so nothing was measured.');
  process.exit(0);
}
const server = await startServer();

/**
 * @param {string} token
 * @param {string} file
 * @returns {Promise<{ created: number, names: { probably: number } } | undefined>}
 */
async function importFile(token, file) {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/octet-stream' };
  const body = readFileSync(path.join(folder, file));
  const answer = await fetch(`${server.url}/api/imports?dateOrder=dmy`, { method: 'POST', headers, body });
  return (await answer.json()).data;
}

/**
 * @param {string} token
 * @returns {Promise<Plant[]>}
 */
async function plantsOf(token) {
  const plants = [];
  for (;;) {
    /** @type {{ plants: { items: Plant[] } }} */
    const page = await graphqlAt(
      server.url,
      token,
    )(
      `{ plants(limit: 100, offset: ${plants.length}) {
        items { displayName extraFields { name value } variety { botanicalName } } } }`,
    );
    if (page.plants.items.length === 0) return plants;
    plants.push(...page.plants.items);
  }
}

/**
 * A link to a genus alone counts only where the name, too, says no more than that.
 * @param {Plant} plant
 * @returns {boolean}
 */
function isExact({ displayName, variety }) {
  if (!variety?.botanicalName.endsWith(' sp.')) return variety !== null;
  const isOfGenus = displayName.startsWith(variety.botanicalName.slice(0, 3));
  const saysNoMore = /\b(?:spp?|noid|hyb\w*|varieties|mixed)\b/i.test(displayName) || !displayName.includes(' ');
  return saysNoMore || !(isOfGenus || /['‘]|^\S+\./.test(displayName));
}

/**
 * @param {Plant} plant
 * @returns {string}
 */
function linkOf({ displayName, extraFields, variety }) {
  const kept = extraFields.filter(({ name }) => /name|genus|species|variety|cultivar|^art$/i.test(name));
  return [displayName, ...kept.map(({ value }) => value), `→ ${variety?.botanicalName}`].join(' | ');
}

/**
 * The different lines, in an order that the seed decides.
 * @param {string[]} lines
 * @returns {string[]}
 */
function shuffled(lines) {
  const drawn = [...new Set(lines)].map((line) => ({ line, lot: hash('sha256', seed + line) }));
  return drawn.sort((a, b) => a.lot.localeCompare(b.lot)).map(({ line }) => line);
}

try {
  const admin = await register(server.url, server.firstInviteUrl);
  /** @type {() => Promise<string>} */
  const newGardener = async () => (await newAccount({ url: server.url, adminToken: admin.token })).token;
  const onlooker = await newGardener();
  /** @type {(search: string) => Promise<string>} */
  const totalsFor = async (search) => {
    const lists = ['genera', 'species', 'varieties'].map((list) => `${list}(search: "${search}") { total }`);
    return JSON.stringify(await graphqlAt(server.url, onlooker)(`{ ${lists.join(' ')} }`));
  };
  /** @type {() => Promise<string>} */
  const catalogueSeen = async () => {
    const totals = [];
    for (const search of ['', ...'abcdefghijklmnopqrstuvwxyz']) totals.push(await totalsFor(search));
    return totals.join();
  };
  const before = await catalogueSeen();

  const shares = [];
  const links = [];
  for (const file of readdirSync(folder).sort()) {
    const token = await newGardener();
    const report = await importFile(token, file);
    if (!report) {
      console.log(`${file}: not imported without a question`);
      continue;
    }
    const plants = await plantsOf(token);
    const share = plants.filter(isExact).length / plants.length;
    shares.push(share);
    links.push(plants.filter(({ variety }) => variety).map(linkOf));
    console.log(`${file}: ${(share * 100).toFixed(1)}% of ${plants.length} linked, ${report.names.probably} doubtful`);
  }
  console.log(`Average: ${((shares.reduce((sum, share) => sum + share, 0) / shares.length) * 100).toFixed(1)}%`);
  const isUnchanged = before === (await catalogueSeen());
  console.log(isUnchanged ? 'Another account finds nothing new.' : 'Another account finds new names.');
  if (!isUnchanged) process.exitCode = 1;

  // The files take turns, so that one long list does not fill the sample.
  const turns = links.flatMap((lines) => shuffled(lines).map((line, turn) => ({ line, turn })));
  for (const { line } of turns.sort((a, b) => a.turn - b.turn).slice(0, Number(sampleSize))) console.log(line);
} finally {
  await server.stop();
}
