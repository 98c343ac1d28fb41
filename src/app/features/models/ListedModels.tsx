import type { ReactNode } from 'react';
import { modelsMessages } from '../../../messages/page/models.ts';
import { problemText } from '../../../messages/problems.ts';
import { isListed } from '../../base/players/listed.ts';
import { useLang } from '../../base/ui/language.ts';
import type { Listing } from './use-listing.ts';
import './models.css';

interface ListedModelsProps {
  listing: Listing;
  /** The one in use. */
  model: string;
  onChoose(model: string): void;
}

/** What the provider lists, to choose from. A list that cannot be had is only mentioned. */
export function ListedModels({ listing: { names, problem }, model, onChoose }: ListedModelsProps): ReactNode {
  const lang = useLang();
  const m = modelsMessages[lang];
  if (problem) return <small>{m.notListed(problemText(problem, lang))}</small>;
  if (!names?.length) return <small>{names ? m.listsNone : m.listing}</small>;
  const isKnown = isListed(model, names);
  return (
    <div className={isKnown ? 'row listed-models' : 'note pending listed-models'}>
      <small role="status">{isKnown ? m.lists(names.length) : model ? m.lacks(model) : m.chooseOne}</small>
      <select
        aria-label={m.listed}
        value={names.includes(model) ? model : ''}
        onChange={({ target }) => onChoose(target.value)}
      >
        <option value="" disabled>
          {m.choose}
        </option>
        {names.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </div>
  );
}
