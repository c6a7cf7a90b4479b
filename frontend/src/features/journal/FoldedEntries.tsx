import { CARE_WORDS, isCare } from '@contract/care';
import { plural, t } from '@lingui/core/macro';
import ExpandMore from '@mui/icons-material/ExpandMore';
import IconButton from '@mui/material/IconButton';
import { type ReactElement, useState } from 'react';
import { dayInWords } from '../../lib/dates';
import { say } from '../../lib/language';
import { useToday } from '../../lib/useViewer';
import { EntryRow } from './EntryRow';
import type { Fold } from './folds';
import { TimelineRow } from './TimelineRow';

/** Fewer than this are quicker to read than to unfold. */
const FOLD_FROM = 3;

interface FoldedEntriesProps {
  fold: Fold;
  /** They were logged together for several plants, rather than over time for one. */
  acrossPlants?: boolean;
  /** Others like them may be on the next page. */
  isCutShort?: boolean;
}

/** Alike entries as one line, which opens into all of them. */
export function FoldedEntries({ fold, acrossPlants, isCutShort }: FoldedEntriesProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const today = useToday();
  if (isOpen || fold.length < FOLD_FROM) {
    return (
      <>
        {fold.map((entry) => (
          <EntryRow key={entry.id} entry={entry} namesPlant={acrossPlants} />
        ))}
      </>
    );
  }

  const [{ kind, date, authorName }] = fold;
  const done = isCare(kind) ? say(CARE_WORDS[kind].done) : { STATUS: t`New status`, MOVE: t`Moved` }[kind];
  const count = fold.length;
  const plants = isCutShort
    ? plural(count, { one: `${done}: # plant or more`, other: `${done}: # plants or more` })
    : plural(count, { one: `${done}: # plant`, other: `${done}: # plants` });
  const times = isCutShort
    ? plural(count, { one: `${done} # time or more`, other: `${done} # times or more` })
    : plural(count, { one: `${done} # time`, other: `${done} # times` });
  const title = acrossPlants ? plants : times;
  const when = dayInWords(date, today);
  return (
    <TimelineRow
      kind={kind}
      title={title}
      caption={acrossPlants ? [when, authorName].filter(Boolean).join(' · ') : t`Last: ${when}`}
      action={
        <IconButton edge="end" aria-label={t`Show each: ${title}`} onClick={() => setOpen(true)}>
          <ExpandMore fontSize="small" />
        </IconButton>
      }
    />
  );
}
