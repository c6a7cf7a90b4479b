import type { Page } from '@playwright/test';
import { type Account, addPlant } from './support/accounts.mjs';
import { expectAccessible } from './support/axe';
import { storedPlant } from './support/garden';
import { expect, test } from './support/test';

const rows = (page: Page) => page.getByRole('row').filter({ has: page.getByRole('rowheader') });
const cell = (page: Page, row: number, column: number) => rows(page).nth(row).locator(`[data-column="${column}"]`);
const column = (page: Page, at: number) => rows(page).locator(`[data-column="${at}"]`);
const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true }).click();
const pickItem = (page: Page, name: string | RegExp) => page.getByRole('menuitem', { name, exact: true }).click();

async function addField(account: Account, input: string): Promise<string> {
  const { createField } = await account.graphql<{ createField: { id: string } }>(
    `mutation { createField(input: { ${input} }) { id } }`,
  );
  return `field:${createField.id}`;
}

async function importRows(page: Page, { token }: Account, lines: string[]): Promise<void> {
  const answer = await page.request.post('/api/imports', {
    data: Buffer.from(lines.join('\n')),
    headers: { Authorization: `Bearer ${token}` },
  });
  expect(answer.ok()).toBe(true);
}

const paste = (page: Page, text: string) =>
  page.evaluate((block) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', block);
    document.activeElement?.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);

test('forty cells are edited with the keyboard alone, and no row moves meanwhile', async ({ page, gardener }) => {
  const price = await addField(gardener, 'name: "Price", kind: MONEY, unit: "€"');
  const numbers = Array.from({ length: 20 }, (_, at) => at + 1);
  await importRows(page, gardener, ['Name', ...numbers.map((each) => `Orchid ${each}`)]);
  await page.goto(`/plants?view=table&sort=notes&columns=notes,${price}`);
  await expect(rows(page)).toHaveCount(20);
  await page.getByRole('button', { name: 'Table view' }).focus();
  await page.keyboard.press('Tab');
  for (const each of numbers) {
    for (const text of [`Pot ${21 - each}`, `${each},50`]) {
      await page.keyboard.press('Tab');
      await page.keyboard.type(text);
    }
    await page.keyboard.press(each < 20 ? 'Tab' : 'Enter');
  }
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await expect(column(page, 0)).toHaveText(numbers.map((each) => `Orchid ${each}`));

  await page.reload();
  await expect(column(page, 1)).toHaveText(numbers.map((each) => `Pot ${each}`));
  await expect(column(page, 2)).toHaveText(numbers.map((each) => `€${21 - each}.50`));
  await expect(page.getByRole('status')).toHaveText('20 plants · Price: €220.00');
});

test("fill down, paste and Undo; a refused cell and another member's edit are kept in sight", async ({
  page,
  gardener,
}) => {
  const ash = await addPlant(gardener, { displayName: 'Ash', notes: 'Bark' });
  for (const displayName of ['Beech', 'Cedar']) await addPlant(gardener, { displayName });
  await page.goto('/plants?view=table&sort=name&columns=notes,quantity');
  await cell(page, 0, 1).click();
  for (const key of ['Control+Shift+ArrowDown', 'Control+d']) await page.keyboard.press(key);
  await expect(column(page, 1)).toHaveText(['Bark', 'Bark', 'Bark']);
  await press(page, 'Undo');
  await expect(column(page, 1)).toHaveText(['Bark', '', '']);

  await cell(page, 1, 1).click();
  await paste(page, 'Moss\t4\r\nGrit\tmany\r\nOver\t1\r\n');
  await expect(page.getByRole('dialog')).toContainText(/3 cells will change. 1 is refused.* 2 are left out/);
  await expect(page.getByRole('button', { name: 'Paste' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Cedar, Quantity, “many”: Not a whole number');
  await expect(column(page, 2)).toHaveText(['1', '4', 'many']);
  await expectAccessible(page);
  await cell(page, 2, 2).dblclick();
  await page.getByRole('textbox', { name: 'Quantity' }).fill('7');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toBeHidden();

  await cell(page, 0, 1).click();
  await page.keyboard.type('Mine');
  await gardener.graphql(`mutation { updatePlant(id: "${ash.id}", input: { notes: "Theirs" }) { id } }`);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('someone has changed it to “Theirs” meanwhile');
  expect(await storedPlant(gardener, ash.id, 'notes')).toEqual({ notes: 'Theirs' });
  await press(page, 'Use mine');
  await expect.poll(() => storedPlant(gardener, ash.id, 'notes')).toEqual({ notes: 'Mine' });
});

test("a collector's questions take a few taps each", async ({ page, gardener, browser }) => {
  for (const name of ['Paid', 'Price']) await addField(gardener, `name: "${name}", kind: MONEY, unit: "€"`);
  await addField(gardener, 'name: "For sale", kind: YES_NO');
  await addField(gardener, 'name: "Medium", kind: CHOICE, choices: ["Bark", "Moss"]');
  await importRows(page, gardener, [
    'Name,Botanical name,Source,Paid,Price,For sale',
    'Lady,Paphiopedilum insigne,Hill,11,30,yes',
    'Slipper,Paphiopedilum delenatii,Hill,12,,no',
    'Moth,Phalaenopsis amabilis,Market,17,40,yes',
  ]);
  const { plantIds } = await gardener.graphql<{ plantIds: string[] }>('{ plantIds }');
  await gardener.graphql(`mutation { logCare(input: { plantIds: ["${plantIds[0]}"], kind: BLOOM }) { id } }`);
  const start = async () => {
    await page.goto('/plants?sort=name');
    await press(page, 'Table view');
  };
  const addCondition = async (name: string) => {
    await press(page, 'Add a condition');
    await pickItem(page, name);
  };

  await start();
  await press(page, 'Group');
  await pickItem(page, 'Source');
  await expect(page.getByRole('grid').getByRole('button', { expanded: false })).toHaveText([
    'Hill 2 plants · Paid: €23.00 · Price: €30.00',
    'Market 1 plant · Paid: €17.00 · Price: €40.00',
  ]);
  await press(page, /^Hill/);
  await expect(column(page, 0)).toHaveText(['Lady', 'Slipper']);
  await press(page, 'Views');
  await pickItem(page, 'Print as a list');
  await expect(page.getByRole('table').getByRole('row')).toHaveText([
    /^Name/,
    /^Hill/,
    /^Lady/,
    /^Slipper/,
    /^Market/,
    /^Moth/,
  ]);

  await start();
  await press(page, 'Filters');
  await addCondition('Genus');
  await page.getByRole('combobox', { name: 'Value' }).click();
  await page.getByRole('option', { name: 'Paphiopedilum' }).click();
  await addCondition('Last bloomed');
  await expect(column(page, 0)).toHaveText(['Slipper']);
  await expectAccessible(page);

  await start();
  await page.getByLabel('Select Lady').click();
  await page.getByLabel('Select Slipper').click({ modifiers: ['Shift'] });
  await press(page, 'Change');
  await pickItem(page, 'Repot');
  await page.getByRole('combobox', { name: 'Medium' }).click();
  await page.getByRole('option', { name: 'Moss' }).click();
  await press(page, 'Save');
  await expect(page.getByText('Repotted 3 plants')).toBeVisible();
  await expect(rows(page).getByText('Moss')).toHaveCount(3);
  expect(await storedPlant(gardener, plantIds[2]!, 'cells(columns: ["lastRepotted"])')).toEqual({
    cells: [expect.any(String)],
  });

  await start();
  await press(page, 'Filters');
  await addCondition('For sale');
  await press(page, 'Views');
  await pickItem(page, 'Publish as a list');
  await page.getByRole('checkbox', { name: 'Price' }).check();
  await press(page, 'Publish');
  const visitor = await browser.newPage();
  await visitor.goto(await page.getByLabel('Public link').inputValue());
  await expect(visitor.getByRole('cell')).toHaveText([
    'Lady',
    'Paphiopedilum insigne',
    '€30.00',
    'Moth',
    'Phalaenopsis amabilis',
    '€40.00',
  ]);
  await visitor.close();

  await start();
  await press(page, 'Views');
  await pickItem(page, /^Plant list/);
  await expect(column(page, 0)).toHaveText(['Lady', 'Moth']);
});

test('a laptop shows 25 rows of 5,000, few are in the page, and the columns are arranged in the address', async ({
  page,
  gardener,
}) => {
  await importRows(page, gardener, ['Name', ...Array.from({ length: 5000 }, (_, at) => `Plant ${at + 1}`)]);
  await page.goto('/plants?view=table&sort=name');
  await expect(cell(page, 24, 0)).toBeInViewport({ ratio: 1 });
  for (const row of [1200, 3100, 5000]) {
    await page.getByRole('grid').evaluate((grid, top) => grid.scrollTo({ top }), (row - 5) * 24);
    await expect(page.getByRole('link', { name: `Plant ${row}`, exact: true })).toBeInViewport();
    expect(await page.getByRole('row').count()).toBeLessThan(50);
  }

  const heading = (name: string) => page.getByRole('columnheader', { name, exact: true });
  await heading('Status').dragTo(heading('No.'));
  await expect(page.getByRole('columnheader').nth(1)).toHaveText('Status');
  const edge = (await heading('Name').boundingBox())!;
  await page.mouse.move(edge.x + edge.width - 4, edge.y + 10);
  await page.mouse.down();
  await page.mouse.move(edge.x + edge.width + 336, edge.y + 10);
  await page.mouse.up();
  await expect(page).toHaveURL(/columns=name\*600%2Cstatus%2Cnumber/);
  await page.getByRole('grid').evaluate((grid) => grid.scrollTo({ left: 2000 }));
  await expect(page.getByRole('link', { name: 'Plant 5000' })).toBeInViewport();
});

test('cells show their text whole, a tick moves no row, and a deleted field can be left out', async ({
  page,
  gardener,
}) => {
  const price = await addField(gardener, 'name: "Price", kind: MONEY, unit: "€"');
  await importRows(page, gardener, ['Name,Price', 'Lady,125.50']);
  await page.goto(`/plants?view=table&sort=${price}&where=${price}~not_empty&where=name~contains~Lady`);
  await expect.soft(page.getByRole('gridcell', { name: '€125.50' })).toBeInViewport({ ratio: 1 });
  const clipped = await page
    .getByRole('gridcell')
    .evaluateAll((cells) =>
      cells.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent),
    );
  expect.soft(clipped).toEqual([]);

  const place = await rows(page).boundingBox();
  await page.getByLabel('Select Lady').click();
  await expect(page.getByText('1 selected')).toBeVisible();
  expect.soft(await rows(page).boundingBox()).toEqual(place);

  await gardener.graphql(`mutation { deleteField(id: "${price.replace('field:', '')}") }`);
  await page.reload();
  await press(page, 'Leave it out');
  await expect(column(page, 0)).toHaveText(['Lady']);
  await expect(page).toHaveURL(/\?view=table&where=name%7Econtains%7ELady$/);
});

test('a condition is kept when the next is added before a slow screen has shown it', async ({ page, gardener }) => {
  await addPlant(gardener, { displayName: 'Lady' });
  await page.goto('/plants?view=table');
  await press(page, 'Filters');
  await press(page, 'Add a condition');
  await page.evaluate(() => history.replaceState(history.state, '', '?view=table&where=genus~is~Hoya'));
  await pickItem(page, 'Last fed');
  await expect(page).toHaveURL(/Hoya&where=lastFed/);
});

test('the list means living plants, and offers the rest @phone', async ({ page, gardener }) => {
  await addPlant(gardener, { displayName: 'Calathea', status: 'DEAD' });
  await addPlant(gardener, { displayName: 'Pothos' });
  await page.goto('/plants?sort=name');
  const names = page.getByRole('article').getByRole('link');
  await expect(names).toHaveText(['Pothos']);
  await expect(page.getByRole('button', { name: /^(Views|Columns|Group)$/ })).toHaveCount(0);
  await press(page, 'Show 1 that is gone');
  await expect(names).toHaveText(['Calathea', 'Pothos']);
});
