import { type BotanicalName as Name, type NamedVariety, nameOfVariety, nameRuns } from '@contract/botanical-name';
import type { ReactElement } from 'react';
import { SERIF } from '../../ui/theme';

export function BotanicalName(props: { variety: NamedVariety } | { name: Name }): ReactElement {
  const name = 'name' in props ? props.name : nameOfVariety(props.variety);
  return (
    <span style={{ fontFamily: SERIF, wordSpacing: '0.08em' }}>
      {nameRuns(name).map(({ text, italic }, index) => (italic ? <i key={index}>{text}</i> : text))}
    </span>
  );
}
