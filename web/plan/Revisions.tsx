import { useState } from 'react';

import { useView, write } from '../api';
import type { RevisionView } from '../api.generated';
import { dotted, formatMoment } from '../core/format';
import { common } from '../core/messages';
import { Badge, Button, Diff, Disclosure, Icon, Loaded, TextButton } from '../ui';
import { t } from './messages';

const MOST_UNFOLDED = 3;

/** A page of revisions, and on request the one after it. */
export function Revisions({ before }: { before?: number }) {
  const [wantsOlder, setWantsOlder] = useState(false);
  return (
    <Loaded view={useView('/revisions', { before }, { keepPrevious: true })}>
      {({ revisions, more }) => (
        <>
          {revisions.map((revision) => (
            <Revision key={revision.id} revision={revision} />
          ))}
          {more && wantsOlder && <Revisions before={revisions.at(-1)?.id} />}
          {more && !wantsOlder && <TextButton onClick={() => setWantsOlder(true)}>{t('older')}</TextButton>}
        </>
      )}
    </Loaded>
  );
}

function Revision({ revision }: { revision: RevisionView }) {
  const { id, title, author, at, reason, lines, moreLines, undone } = revision;
  const diff = <Diff lines={lines} more={moreLines} />;
  return (
    <article className="gw-stack gw-revision" data-tone={author === 'coach' ? 'info' : 'neutral'}>
      <div className="gw-row">
        <div className="gw-grow">
          <strong>{title}</strong>
          <p className="gw-muted">{dotted(t(author), formatMoment(at))}</p>
        </div>
        {undone ? (
          <Badge>{common('undone')}</Badge>
        ) : (
          <Button
            size="sm"
            icon={<Icon name="undo" />}
            aria-label={t('undoRevision', { title })}
            onClick={() => write('/undo', { revisionId: id }, { done: common('undone') })}
          >
            {common('undo')}
          </Button>
        )}
      </div>
      {reason && <p className="gw-muted gw-typed">{reason}</p>}
      {lines.length > MOST_UNFOLDED ? (
        <Disclosure title={t('details', { n: lines.length + moreLines })}>{diff}</Disclosure>
      ) : (
        diff
      )}
    </article>
  );
}
