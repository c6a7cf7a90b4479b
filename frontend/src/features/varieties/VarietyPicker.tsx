import { t } from '@lingui/core/macro';
import FilterIcon from '@mui/icons-material/TuneOutlined';
import Badge from '@mui/material/Badge';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Collapse from '@mui/material/Collapse';
import { type ReactElement, useState } from 'react';
import { SearchPicker } from '../../ui/SearchPicker';
import { useVarietySearch } from './useVarietySearch';
import type { VarietyDetailsFragment } from './varieties.generated';
import { AddVarietyDialog } from './VarietyDialog';
import { type VarietyFilterChoice, VarietyFilters } from './VarietyFilters';
import { VarietyOption } from './VarietyOption';

interface VarietyPickerProps {
  value: VarietyDetailsFragment | null;
  onChange: (variety: VarietyDetailsFragment | null) => void;
  label?: string;
}

export function VarietyPicker({ value, onChange, label = t`Plant variety` }: VarietyPickerProps): ReactElement {
  const [query, setQuery] = useState('');
  const [filter, setFilter] = useState<VarietyFilterChoice>({});
  const [showsFilters, setShowsFilters] = useState(false);
  const [adding, setAdding] = useState({ open: false, name: '' });
  const search = useVarietySearch(query, t`No varieties found for "${{ query: query.trim() }}"`, filter);
  const filterCount = (filter.tags?.length ?? 0) + (filter.growthPattern ? 1 : 0);
  const addAction = { label: t`Add new variety`, onSelect: () => setAdding({ open: true, name: query.trim() }) };

  return (
    <div>
      <SearchPicker
        label={label}
        placeholder={t`Common or botanical name`}
        value={value}
        onChange={onChange}
        query={query}
        onQueryChange={setQuery}
        items={search.varieties}
        loading={search.loading}
        labelOf={(variety) => variety.localName}
        renderItem={(variety) => <VarietyOption variety={variety} />}
        message={search.message}
        action={search.isTooShort ? undefined : addAction}
      />
      <Box sx={{ mb: -1, textAlign: 'end' }}>
        <Button
          size="small"
          aria-expanded={showsFilters}
          onClick={() => setShowsFilters(!showsFilters)}
          startIcon={
            <Badge color="secondary" variant="dot" invisible={filterCount === 0}>
              <FilterIcon fontSize="small" />
            </Badge>
          }
        >
          {showsFilters ? t`Hide Filters` : t`Show Filters`}
        </Button>
      </Box>
      <Collapse in={showsFilters} unmountOnExit>
        <Box sx={{ pt: 1.5 }}>
          <VarietyFilters value={filter} onChange={setFilter} />
        </Box>
      </Collapse>
      <AddVarietyDialog
        open={adding.open}
        name={adding.name}
        onClose={() => setAdding({ ...adding, open: false })}
        onCreated={onChange}
      />
    </div>
  );
}
