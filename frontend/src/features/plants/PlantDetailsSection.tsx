import { valueNamed } from '@contract/fields';
import { t } from '@lingui/core/macro';
import AddIcon from '@mui/icons-material/Add';
import Button from '@mui/material/Button';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import { type ReactElement, type ReactNode, useState } from 'react';
import { formatInstantDay } from '../../lib/dates';
import { type Fact, Facts } from '../../ui/Facts';
import { ForEditors } from '../../ui/ForEditors';
import { Section } from '../../ui/Section';
import { useFields } from '../fields/useFields';
import { EditableFact } from './EditableFact';
import { detailFacts } from './plantFacts';
import type { PlantDetailsFragment } from './plants.generated';

export function PlantDetailsSection({
  plant,
  action,
}: {
  plant: PlantDetailsFragment;
  action: ReactNode;
}): ReactElement {
  const fields = useFields();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const [added, setAdded] = useState<string[]>([]);
  const facts = detailFacts(plant, fields);
  const lacking = facts.filter(({ key, value }) => !value && !added.includes(key));
  // Such as a second value of one name, or any while the fields are loading.
  const ofNoField = plant.extraFields.filter(
    ({ name, value }) => !fields.some((field) => field.name === name) || value !== valueNamed(plant.extraFields, name),
  );

  return (
    <Section title={t`Details`} action={action}>
      <Facts
        facts={[
          ...facts.map((fact): Fact => [
            fact.label,
            !lacking.includes(fact) && <EditableFact plant={plant} fact={fact} startsOpen={added.includes(fact.key)} />,
          ]),
          ...ofNoField.map(({ name, value }): Fact => [name, value]),
          [t`Added`, formatInstantDay(plant.createdAt)],
        ]}
      />
      {lacking.length > 0 && (
        <ForEditors>
          <Button
            size="small"
            aria-haspopup="menu"
            startIcon={<AddIcon />}
            sx={{ mb: -1 }}
            onClick={(event) => setAnchor(event.currentTarget)}
          >
            {t`Fill in more`}
          </Button>
        </ForEditors>
      )}
      {anchor && (
        <Menu open anchorEl={anchor} onClose={() => setAnchor(undefined)}>
          {lacking.map(({ key, label }) => (
            <MenuItem
              key={key}
              onClick={() => {
                setAnchor(undefined);
                setAdded([...added, key]);
              }}
            >
              {label}
            </MenuItem>
          ))}
        </Menu>
      )}
    </Section>
  );
}
