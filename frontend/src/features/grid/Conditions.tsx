import { COLUMN_LIMITS, type ColumnTest } from '@contract/columns';
import type { FieldKind } from '@contract/fields';
import { type Condition, readListAddress, takesValue, writeCondition } from '@contract/list-address';
import { msg, t } from '@lingui/core/macro';
import AddIcon from '@mui/icons-material/Add';
import CloseIcon from '@mui/icons-material/Close';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { say } from '../../lib/language';
import { SelectField } from '../../ui/SelectField';
import type { PlantListParams } from '../plants/usePlantListParams';
import { ColumnMenu } from './ColumnMenu';
import { type GridColumn, useColumns } from './columns';
import { ConditionValue, isPeriod } from './ConditionValue';

const TEST_LABELS = {
  IS: msg`is`,
  IS_NOT: msg`is not`,
  CONTAINS: msg`contains`,
  BETWEEN: msg`is between`,
  EMPTY: msg`is empty`,
  NOT_EMPTY: msg`is not empty`,
  SINCE: msg`is since`,
  NOT_SINCE: msg`is not since`,
};

const EXACT: ColumnTest[] = ['IS', 'IS_NOT', 'EMPTY', 'NOT_EMPTY'];
const TESTS: Record<FieldKind, ColumnTest[]> = {
  TEXT: [...EXACT, 'CONTAINS', 'BETWEEN'],
  LINK: ['CONTAINS', ...EXACT],
  CHOICE: [...EXACT, 'CONTAINS'],
  YES_NO: EXACT,
  NUMBER: ['BETWEEN', ...EXACT],
  MONEY: ['BETWEEN', ...EXACT],
  DATE: ['NOT_SINCE', 'SINCE', 'BETWEEN', ...EXACT],
};

/** What is most often asked of each kind, so that it needs no more taps. */
function firstCondition({ key: column, format: { kind } }: GridColumn): Condition {
  const [test = 'IS'] = column === 'name' || column === 'notes' ? ['CONTAINS' as const] : TESTS[kind];
  return { column, test, value: kind === 'DATE' ? 'year' : kind === 'YES_NO' ? 'yes' : undefined };
}

const withTest = (condition: Condition, test: ColumnTest): Partial<Condition> => ({
  test,
  ...(isPeriod(test) !== isPeriod(condition.test) && { value: isPeriod(test) ? 'year' : undefined }),
});

/** Tests of any column, all of which a plant must pass. */
export function Conditions({ params }: { params: PlantListParams }): ReactElement {
  const { conditions } = params;
  const all = useColumns(params).columns?.all;
  // From the address itself, since on a slow device `params` lags behind a change made a moment ago.
  const save = (change: (now: Condition[]) => Condition[]): void =>
    params.update({ where: change(readListAddress(location.search).conditions).map(writeCondition) });

  return (
    <>
      {conditions.map((condition, at) => {
        const column = all?.find(({ key }) => key === condition.column);
        const name = column?.label ?? (all ? t`A field that has been deleted` : '');
        const change = (changes: Partial<Condition>): void =>
          save((now) => now.map((each, index) => (index === at ? { ...each, ...changes } : each)));
        const tests = [...new Set([...(column ? TESTS[column.format.kind] : []), condition.test])];
        return (
          <Box
            key={`${at} ${condition.column}`}
            role="group"
            aria-label={name}
            sx={{
              display: 'flex',
              flexWrap: 'wrap',
              alignItems: 'center',
              gap: 1.5,
              mt: 1.5,
              width: '100%',
              '& .MuiInputBase-root': { height: 44, py: 0 },
              '& .MuiInputLabel-root:not(.MuiInputLabel-shrink)': { top: -5 },
            }}
          >
            <Typography
              variant="subtitle2"
              component="p"
              sx={{ width: { xs: '100%', sm: 140 }, overflowWrap: 'anywhere' }}
            >
              {name}
            </Typography>
            <Box sx={{ width: 150 }}>
              <SelectField
                label={t`Test`}
                options={tests.map((value) => ({ value, label: say(TEST_LABELS[value]) }))}
                value={condition.test}
                onChange={(test = 'IS') => change(withTest(condition, test))}
              />
            </Box>
            {column && takesValue(condition.test) && (
              <ConditionValue
                {...{ column, test: condition.test }}
                label={condition.test === 'BETWEEN' ? t`From` : t`Value`}
                value={condition.value}
                onChange={(value) => change({ value })}
              />
            )}
            {column && condition.test === 'BETWEEN' && (
              <ConditionValue
                column={column}
                test="BETWEEN"
                label={t`To`}
                value={condition.upTo}
                onChange={(upTo) => change({ upTo })}
              />
            )}
            <IconButton
              aria-label={t`Remove the condition on ${name}`}
              onClick={() => save((now) => now.toSpliced(at, 1))}
            >
              <CloseIcon fontSize="small" />
            </IconButton>
          </Box>
        );
      })}
      <Box sx={{ mt: 1, mb: -1 }}>
        <ColumnMenu
          label={t`Add a condition`}
          icon={<AddIcon />}
          columns={all ?? []}
          disabled={!all || conditions.length >= COLUMN_LIMITS.conditions - 1}
          onChoose={(column) => column && save((now) => [...now, firstCondition(column)])}
        />
      </Box>
    </>
  );
}
