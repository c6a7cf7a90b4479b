import { type Language, LANGUAGE_NAMES, languageOf, LANGUAGES } from '@contract/languages';
import { msg, t } from '@lingui/core/macro';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { errorMessage } from '../../lib/errors';
import { chooseInBrowser } from '../../lib/locale';
import { useViewer } from '../../lib/useViewer';
import { Section } from '../../ui/Section';
import { SelectField } from '../../ui/SelectField';
import { toast } from '../../ui/toasts';
import { useUpdateProfileMutation } from './profile.generated';

const OPTIONS = LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }));

export function LanguageSection(): ReactElement {
  const [updateProfile] = useUpdateProfileMutation();
  const choose = (language: Language | null = null): void =>
    void updateProfile({ variables: { input: { language } } }).then(
      () => chooseInBrowser(language),
      (error: unknown) => toast.error(errorMessage(error, msg`Failed to update profile`)),
    );
  return (
    <Section title={t`Language`}>
      <SelectField
        label={t`Language of the app and of your mail`}
        options={OPTIONS}
        value={languageOf(useViewer().language)}
        onChange={choose}
        emptyLabel={t`Follow the browser`}
      />
      <Typography variant="body2" color="textSecondary" sx={{ mt: 1 }}>
        {t`Until you choose one, Sprigbook follows the browser. The translations were made by a language model.`}
      </Typography>
    </Section>
  );
}
