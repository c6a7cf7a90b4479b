import { useState } from 'react';
import type { WaitingPhotoFragment } from './inbox.generated';

type Photos = readonly WaitingPhotoFragment[];

export interface Choice {
  /** In the order taken. Never empty while there are photos. */
  chosen: Photos;
  /** The one that is shown large. */
  current: WaitingPhotoFragment | undefined;
  /** Goes to a neighbour. With `isExtending`, the choice grows or shrinks to it. */
  step: (by: 1 | -1, isExtending: boolean) => void;
  toggle: (photo: WaitingPhotoFragment) => void;
}

/** A photo, and the shots right after it that have the same plant proposed. */
function runFrom(photos: Photos, start: number): Photos {
  const rest = photos.slice(start);
  const plantId = rest[0]?.proposedPlant?.id;
  const end = plantId ? rest.findIndex((photo) => photo.proposedPlant?.id !== plantId) : 1;
  return end < 0 ? rest : rest.slice(0, end);
}

/** Which photos the next action is for. Once they have gone, it moves on to those that follow. */
export function useChoice(photos: Photos): Choice {
  // It holds ids, so that an earlier photo that arrives late does not move it.
  const [state, setState] = useState<{ currentId?: string; picked?: string[]; following: string[] }>({ following: [] });
  const indexOf = (id: string | undefined): number => photos.findIndex((photo) => photo.id === id);
  const goTo = (index: number, picked?: Photos): void =>
    setState({
      currentId: photos[index]?.id,
      picked: picked?.map(({ id }) => id),
      following: photos.slice(index + 1).map(({ id }) => id),
    });

  const at = indexOf(state.currentId);
  if (at < 0 && photos.length > 0) goTo(state.following.map(indexOf).find((index) => index >= 0) ?? 0);
  const picked = photos.filter(({ id }) => state.picked?.includes(id));
  const chosen = picked.length > 0 ? picked : runFrom(photos, Math.max(at, 0));

  return {
    chosen,
    current: photos[Math.max(at, 0)],
    step(by, isExtending) {
      const [first, last] = [indexOf(chosen[0]?.id), indexOf(chosen.at(-1)?.id)];
      const to = Math.min(Math.max((isExtending ? last : at) + by, isExtending ? first : 0), photos.length - 1);
      goTo(to, photos.slice(isExtending ? first : to, to + 1));
    },
    toggle(photo) {
      const others = chosen.filter((each) => each !== photo);
      const isLeaving = others.length > 0 && others.length < chosen.length;
      const next = isLeaving ? others : [...others, photo];
      goTo(indexOf(next.at(-1)?.id), next);
    },
  };
}
