// Each rank has sentences of its own, since in many languages the words around it change with its gender.
import type { Message } from '@contract/message';
import { msg, t } from '@lingui/core/macro';
import type { Rank } from './ranks';

interface RankWords {
  search: Message;
  fetchFailed: Message;
  renameFailed: Message;
  mergeFailed: Message;
  deleteFailed: Message;
  noneFound: (search: string) => string;
  chooseKept: Message;
  onMerge: Message;
  onDelete: Message;
}

export const RANK_WORDS: Record<Rank, RankWords> = {
  variety: {
    search: msg`Search varieties`,
    fetchFailed: msg`Failed to fetch varieties`,
    renameFailed: msg`Failed to rename variety`,
    mergeFailed: msg`Failed to merge variety`,
    deleteFailed: msg`Failed to delete variety`,
    noneFound: (search) => t`No variety found for "${search}"`,
    chooseKept: msg`Choose the variety to keep`,
    onMerge: msg`Its plants go to the variety you choose, in every collection, and this one is removed. This cannot be undone.`,
    onDelete: msg`It leaves the catalogue for everyone. A variety that is in use cannot be deleted, only merged.`,
  },
  species: {
    search: msg`Search species`,
    fetchFailed: msg`Failed to fetch species`,
    renameFailed: msg`Failed to rename species`,
    mergeFailed: msg`Failed to merge species`,
    deleteFailed: msg`Failed to delete species`,
    noneFound: (search) => t`No species found for "${search}"`,
    chooseKept: msg`Choose the species to keep`,
    onMerge: msg`Its varieties and plants go to the species you choose, in every collection, and this one is removed. This cannot be undone.`,
    onDelete: msg`It leaves the catalogue for everyone. A species that is in use cannot be deleted, only merged.`,
  },
  genus: {
    search: msg`Search genera`,
    fetchFailed: msg`Failed to fetch genera`,
    renameFailed: msg`Failed to rename genus`,
    mergeFailed: msg`Failed to merge genus`,
    deleteFailed: msg`Failed to delete genus`,
    noneFound: (search) => t`No genus found for "${search}"`,
    chooseKept: msg`Choose the genus to keep`,
    onMerge: msg`Its species, varieties and plants go to the genus you choose, in every collection, and this one is removed. This cannot be undone.`,
    onDelete: msg`It leaves the catalogue for everyone. A genus that is in use cannot be deleted, only merged.`,
  },
};

/** A genus has nothing above it to move to. */
export const MOVE_WORDS = {
  variety: {
    parent: msg`New species`,
    choose: msg`Choose a species`,
    effect: msg`Its plants move with it, and take the new name.`,
    failed: msg`Failed to move variety`,
  },
  species: {
    parent: msg`New genus`,
    choose: msg`Choose a genus`,
    effect: msg`Its varieties and plants move with it, and take the new name.`,
    failed: msg`Failed to move species`,
  },
};
