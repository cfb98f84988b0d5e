import type { ReactNode } from 'react';

import type { SourceView } from '../../api.generated';
import { Button, Dialog, ExternalLink } from '../../lazy/page';
import { judge } from './judge';
import { t } from './messages';
import { checked, FACTS } from './SourceCard';

type Row = [label: string, cell: (source: SourceView) => ReactNode];

export function Compare({ sources, onClose }: { sources: SourceView[]; onClose: () => void }) {
  const title = t('comparing', { n: sources.length });
  const rows: Row[] = [
    [t('site'), ({ site }) => site],
    [t('form'), ({ form }) => form && t(form)],
    ...FACTS.map((name): Row => [
      t(name),
      ({ facts: { [name]: fact } }) =>
        fact && (
          <>
            {fact.value} <p className="gw-muted">{checked(fact)}</p>
          </>
        ),
    ]),
    [t('seen'), ({ seen }) => t(seen)],
    [t('summary'), ({ summary }) => summary],
    [t('keep'), (source) => <Keep source={source} />],
  ];
  return (
    <Dialog title={title} subtitle={t('modelWritten')} size="large" onClose={onClose}>
      <div className="gw-compare">
        <table aria-label={title}>
          <thead>
            <tr>
              <td />
              {sources.map(({ id, url, title }) => (
                <th key={id} scope="col">
                  <ExternalLink href={url}>{title}</ExternalLink>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(([label, cell]) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                {sources.map((source) => (
                  <td key={source.id}>{cell(source) ?? <span className="gw-muted">{t('unknown')}</span>}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Dialog>
  );
}

function Keep({ source }: { source: SourceView }) {
  const kept = source.verdict === 'kept';
  return (
    <Button
      size="sm"
      variant="outline"
      onClick={() => judge(source, { verdict: kept ? 'candidate' : 'kept' })}
    >
      {t(kept ? 'unkeep' : 'keep')}
    </Button>
  );
}
