import { formatName, nameOfVariety } from '@contract/botanical-name';
import type { NameCandidate, NameDoubt } from '@contract/names';
import { plural, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { type ReactElement, type ReactNode, useId, useState } from 'react';
import { BotanicalName } from '../varieties/BotanicalName';
import type { VarietyDetailsFragment } from '../varieties/varieties.generated';
import { VarietyPicker } from '../varieties/VarietyPicker';

interface DoubtRowProps {
  doubt: Omit<NameDoubt, 'answer'>;
  /** Null is "leave it as it is", and undefined is no answer yet. */
  chosen: NameCandidate | null | undefined;
  onChoose: (candidate: NameCandidate | null) => void;
}

const keyOf = (candidate: NameCandidate): string => `${formatName(candidate)} ${candidate.commonName}`;

function candidateOf(variety: VarietyDetailsFragment): NameCandidate {
  const { genus, species, subspecies = null, cultivar = null } = nameOfVariety(variety);
  return { genus, species, subspecies, cultivar, commonName: variety.primaryCommonName, isNew: false };
}

function Choice(props: { isChosen: boolean; onClick: () => void; note?: string; children: ReactNode }): ReactElement {
  return (
    <Button
      variant={props.isChosen ? 'contained' : 'outlined'}
      aria-pressed={props.isChosen}
      onClick={props.onClick}
      sx={{
        flexDirection: 'column',
        alignItems: 'start',
        textAlign: 'start',
        whiteSpace: 'normal',
        overflowWrap: 'anywhere',
      }}
    >
      {props.children}
      {props.note && <Typography variant="caption">{props.note}</Typography>}
    </Button>
  );
}

export function DoubtRow({ doubt: { text, plants, candidates }, chosen, onChoose }: DoubtRowProps): ReactElement {
  const [isSearching, setIsSearching] = useState(false);
  const titleId = useId();
  const offered = new Map([...candidates, ...(chosen ? [chosen] : [])].map((each) => [keyOf(each), each]));
  const pick = (variety: VarietyDetailsFragment | null): void => {
    if (!variety) return;
    setIsSearching(false);
    onChoose(candidateOf(variety));
  };
  return (
    <Box role="group" aria-labelledby={titleId}>
      <Typography id={titleId} variant="subtitle2" component="p" gutterBottom sx={{ overflowWrap: 'anywhere' }}>
        {text}{' '}
        <Typography component="span" variant="body2" color="textSecondary">
          {plural(plants, { one: '# plant', other: '# plants' })}
        </Typography>
      </Typography>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
        {[...offered].map(([key, candidate]) => (
          <Choice
            key={key}
            isChosen={chosen ? key === keyOf(chosen) : false}
            note={candidate.isNew ? t`New name` : candidate.commonName}
            onClick={() => onChoose(candidate)}
          >
            <BotanicalName name={candidate} />
          </Choice>
        ))}
        <Choice isChosen={chosen === null} onClick={() => onChoose(null)}>
          {t`Leave as it is`}
        </Choice>
        <Button aria-expanded={isSearching} onClick={() => setIsSearching(!isSearching)}>
          {t`Search…`}
        </Button>
      </Box>
      {isSearching && (
        <Box sx={{ mt: 1.5 }}>
          <VarietyPicker value={null} onChange={pick} />
        </Box>
      )}
    </Box>
  );
}
