import { readLabel, shortCodeOf } from '@contract/codes';
import { type Day, dayIn } from '@contract/days';
import { msg, t } from '@lingui/core/macro';
import { useState, useSyncExternalStore } from 'react';
import { useNavigate } from 'react-router-dom';
import { errorMessage, mayPass, Refusal } from '../../lib/errors';
import { dropUnsent } from '../../lib/offline/outbox';
import { keep, seeOff } from '../../lib/offline/sending';
import { paths } from '../../lib/paths';
import { pause } from '../../lib/pause';
import { createStore } from '../../lib/store';
import { fingerLifted } from '../../lib/taps';
import { useCollections } from '../../lib/useCollection';
import { useToday, useViewer } from '../../lib/useViewer';
import { careLabel } from '../journal/announceLogged';
import { undoCare, useLogCare } from '../journal/useLogCare';
import { find, type Found, plantsOf, type Search } from './findScanned';
import { type ScannedPlantFragment, useMoveScannedPlantMutation } from './scanner.generated';
import { LOOKUP_MS } from './unsentScans';

export type ScanAction =
  { mode: 'open' } | { mode: 'water' } | { mode: 'move'; to: { id: string; name: string } | null };

export interface Step {
  /** What was done, and to what: a pot that is scanned twice is dealt with once. */
  key: string;
  day: Day;
  title: string;
  outcome: string;
  /** Its key in the outbox. */
  clientKey?: string;
  undo?: () => Promise<unknown>;
}

export interface Remark {
  severity: 'info' | 'error';
  text: string;
}

interface ScanRun {
  /** Today's, newest first. */
  steps: Step[];
  /** The plants that share a number that was typed. */
  choices: ScannedPlantFragment[];
  /** What is going on, or why the last scan did nothing. */
  remark: Remark | undefined;
  scan: (reading: string | Promise<string>) => void;
  type: (text: string) => void;
  choose: (plant: ScannedPlantFragment) => void;
  undo: (step: Step) => void;
}

const titleOf = ({ displayName, number }: ScannedPlantFragment): string => t`${displayName} · No. ${number}`;

/** Does the chosen thing to each plant that is scanned. */
export function useScanRun(action: ScanAction): ScanRun {
  const navigate = useNavigate();
  const logCare = useLogCare();
  const [move] = useMoveScannedPlantMutation();
  const { timeZone } = useViewer();
  const today = useToday();
  const collectionId = useCollections().open?.id;
  // A store, since the next scan may come before the screen is drawn again.
  const [steps] = useState(() => createStore<Step[]>([]));
  const [choices, setChoices] = useState<ScannedPlantFragment[]>([]);
  const [remark, setRemark] = useState<Remark>();

  const now = (): Day => dayIn(timeZone, new Date());
  const inform = (text: string): void => setRemark({ severity: 'info', text });
  const stepFor = (key: string): Step | undefined => steps.get().find((step) => step.key === key && step.day === now());
  const remove = (key: string): void => steps.set(steps.get().filter((step) => step.key !== key));

  function put(step: Omit<Step, 'day'>): void {
    const [isNew, dated] = [!stepFor(step.key), { ...step, day: now() }];
    if (!isNew) return steps.set(steps.get().map((each) => (each.key === step.key ? dated : each)));
    steps.set([dated, ...steps.get().filter(({ day }) => day === dated.day)]);
    setRemark(undefined);
    if ('vibrate' in navigator && navigator.userActivation.hasBeenActive) navigator.vibrate(60);
  }

  /** Lists a step while it is under way, and takes it off again if it fails. */
  async function perform(step: Omit<Step, 'day'>, work: Promise<Pick<Step, 'outcome' | 'undo'>>): Promise<void> {
    put(step);
    try {
      put({ ...step, ...(await work) });
    } catch (error) {
      remove(step.key);
      throw error;
    }
  }

  async function water(plant: ScannedPlantFragment, clientKey: string): Promise<void> {
    const logging = logCare(
      { plantIds: [plant.id], kind: 'WATER' },
      careLabel('WATER', 1, plant.displayName),
      clientKey,
    );
    const step = { key: `water ${plant.id}`, title: titleOf(plant), outcome: t`Watered`, clientKey };
    await perform(
      step,
      logging.then(({ undo }) => ({ outcome: step.outcome, undo })),
    );
  }

  /** The scan is kept before its plant is looked up, and the watering then takes its place in the outbox. */
  async function waterSought(search: Search, lookUp: () => Promise<Found>): Promise<void> {
    const label = readLabel(search.text);
    const title = label ? t`Label ${{ code: shortCodeOf(label.id) }}` : t`No. ${{ number: search.text }}`;
    const key = label?.id ?? search.text;
    if (stepFor(key)) return inform(t`${{ displayName: title }} is already watered.`);
    const scan = keep({ kind: 'scan', ...search, date: now() }, t`Watered: ${title}`);
    const { clientKey } = scan;

    const plants = await Promise.race([lookUp().then(plantsOf), pause(LOOKUP_MS)]).catch((error: unknown) => {
      if (mayPass(error)) return undefined;
      void dropUnsent(scan);
      throw error;
    });
    if (!plants) {
      put({ key, title, outcome: t`Watered`, clientKey, undo: () => undoCare(scan) });
      return void seeOff(scan, 0);
    }
    const plant = theOnly(plants);
    if (plant && !stepFor(`water ${plant.id}`)) return water(plant, clientKey);
    void dropUnsent(scan);
    if (plant) inform(t`${{ displayName: plant.displayName }} is already watered.`);
  }

  async function moveTo(to: { id: string; name: string }, plant: ScannedPlantFragment): Promise<void> {
    const key = `move ${plant.id}`;
    const isUnderWay = stepFor(key) !== undefined && !stepFor(key)?.undo;
    if (isUnderWay) return inform(t`${{ displayName: plant.displayName }} is still being moved.`);
    if (plant.location?.id === to.id)
      return inform(t`${{ displayName: plant.displayName }} is already in ${{ name: to.name }}.`);
    const place = (locationId: string | null): Promise<unknown> => move({ variables: { id: plant.id, locationId } });
    const moved = { outcome: t`Moved to ${{ name: to.name }}`, undo: () => place(plant.location?.id ?? null) };
    remove(key);
    await perform(
      { key, title: titleOf(plant), outcome: t`Moving to ${{ name: to.name }}…` },
      place(to.id).then(() => moved),
    );
  }

  function theOnly(plants: ScannedPlantFragment[]): ScannedPlantFragment | undefined {
    if (plants.length === 1) return plants[0];
    setRemark(undefined);
    setChoices(plants);
    return undefined;
  }

  async function actOn(text: string, chosen?: ScannedPlantFragment): Promise<void> {
    const search = { text, collectionId };
    // A move must know where the plant stands now, and needs a signal in any case.
    const context = { settlesForKept: action.mode !== 'move' };
    const lookUp = async (): Promise<Found> => (chosen ? { plants: [chosen] } : find(search, context));
    setChoices([]);
    inform(t`Looking it up…`);
    if (action.mode === 'water') return waterSought(search, lookUp);
    if (action.mode === 'move' && !action.to) throw new Refusal(t`Choose where to move them first.`);

    const found = await lookUp();
    if (action.mode === 'open' && 'path' in found) return navigate(found.path);
    const plant = theOnly(plantsOf(found));
    if (!plant) return;
    return action.mode === 'move' && action.to ? moveTo(action.to, plant) : navigate(paths.plant(plant.id));
  }

  async function scan(reading: string | Promise<string>): Promise<void> {
    const label = readLabel(await reading);
    if (!label) throw new Refusal(t`That is not a Sprigbook label.`);
    await actOn(`/${label.kind}/${label.id}`);
  }

  async function undo(step: Step): Promise<void> {
    await step.undo?.();
    await fingerLifted();
    remove(step.key);
    inform(t`Undone. To scan ${{ title: step.title }} again, take its label out of view first.`);
  }

  const attempt = (work: Promise<void>, failed = msg`Failed to look up the label`): void =>
    void work.catch((error: unknown) => setRemark({ severity: 'error', text: errorMessage(error, failed) }));

  return {
    steps: useSyncExternalStore(steps.subscribe, steps.get).filter(({ day }) => day === today),
    choices,
    remark,
    scan: (reading) => attempt(scan(reading)),
    type: (text) => attempt(actOn(text.trim())),
    choose: (plant) => attempt(actOn(plant.number, plant)),
    undo: (step) => attempt(undo(step), msg`Failed to undo`),
  };
}
