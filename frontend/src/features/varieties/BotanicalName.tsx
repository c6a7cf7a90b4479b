import { type NamedVariety, nameOfVariety, nameRuns } from '@contract/botanical-name';
import type { ReactElement } from 'react';
import { SERIF } from '../../ui/theme';

export function BotanicalName({ variety }: { variety: NamedVariety }): ReactElement {
  return (
    <span style={{ fontFamily: SERIF }}>
      {nameRuns(nameOfVariety(variety)).map(({ text, italic }, index) => (italic ? <i key={index}>{text}</i> : text))}
    </span>
  );
}
