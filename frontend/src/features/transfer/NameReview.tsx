import type { NameCandidate, NameDoubt } from '@contract/names';
import { msg, plural, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { errorMessage } from '../../lib/errors';
import { Pagination } from '../../ui/Pagination';
import { Section } from '../../ui/Section';
import { toast } from '../../ui/toasts';
import { DoubtRow } from './DoubtRow';
import { useAnswerNamesMutation } from './tidying.generated';

const PER_PAGE = 10;

type Doubt = Omit<NameDoubt, 'answer'> & Partial<NameDoubt>;
type Answer = [text: string, candidate: NameCandidate | null];

interface NameReviewProps {
  doubts: Doubt[];
  summary: string;
  /** Gives each answer to the collection's plants at once. Otherwise it is kept for the import. */
  mendsPlants?: boolean;
  onAnswered?: () => void;
}

function inputOf([text, candidate]: Answer): { text: string; name: Omit<NameCandidate, 'isNew'> | null } {
  if (!candidate) return { text, name: null };
  const { genus, species, subspecies, cultivar, commonName } = candidate;
  return { text, name: { genus, species, subspecies, cultivar, commonName } };
}

/** Asks what each doubtful name means, in an import or when tidying. */
export function NameReview({ doubts, summary, mendsPlants = false, onAnswered }: NameReviewProps): ReactElement {
  const [answerNames] = useAnswerNamesMutation();
  const [given, setGiven] = useState<ReadonlyMap<string, NameCandidate | null>>(new Map());
  const [wantedPage, setPage] = useState(1);
  const page = Math.min(wantedPage, Math.ceil(doubts.length / PER_PAGE));

  const chosenFor = ({ text, answer, candidates }: Doubt): NameCandidate | null | undefined =>
    given.has(text) ? given.get(text) : answer ? { first: candidates[0], none: null }[answer] : undefined;
  const open = doubts.filter((doubt) => chosenFor(doubt) === undefined);
  const likeliest = open.flatMap(({ text, candidates: [first] }): Answer[] => (first ? [[text, first]] : []));

  async function save(answers: Answer[]): Promise<void> {
    try {
      const { data } = await answerNames({ variables: { input: { answers: answers.map(inputOf), mendsPlants } } });
      const mended = data?.answerNames ?? 0;
      if (mended > 0) toast.success(plural(mended, { one: '# plant mended', other: '# plants mended' }));
      // A mended name leaves the list, and is a new question if it comes back.
      if (!mendsPlants) setGiven((earlier) => new Map([...earlier, ...answers]));
      onAnswered?.();
    } catch (error) {
      toast.error(errorMessage(error, msg`Failed to save the answer`));
    }
  }

  return (
    <Section
      title={t`Names to check`}
      action={
        likeliest.length > 0 && (
          <Button variant="outlined" onClick={() => void save(likeliest)}>
            {t`Accept all (${{ count: likeliest.length }})`}
          </Button>
        )
      }
    >
      <Stack spacing={2.5}>
        <Typography color="textSecondary">{summary}</Typography>
        {doubts.slice((page - 1) * PER_PAGE, page * PER_PAGE).map((doubt) => (
          <DoubtRow
            key={doubt.text}
            doubt={doubt}
            chosen={chosenFor(doubt)}
            onChoose={(candidate) => void save([[doubt.text, candidate]])}
          />
        ))}
        <Pagination page={page} pageSize={PER_PAGE} total={doubts.length} onChange={setPage} />
      </Stack>
    </Section>
  );
}
