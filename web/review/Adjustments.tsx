import { write } from '../api';
import type { ReviewDetail } from '../api.generated';
import { dotted } from '../core/format';
import { common } from '../core/messages';
import { Badge, Button, Diff, Notice } from '../ui';
import { t } from './messages';

/** The coach only suggests: nothing here reaches the plan until the user applies it. */
export function Adjustments({ round, leads }: { round: ReviewDetail; leads: boolean }) {
  const { id, adjustments, diff, applied, obstacle } = round;
  const inDiff = (text: string) => diff.some((line) => line.subject.includes(text));
  const reasons = adjustments.map(({ task, action, why }) =>
    dotted(!inDiff(task) && task, !inDiff(action) && action, why),
  );
  const toggle = () =>
    applied === null
      ? write('/adjustments', { round: id }, { done: t('applied') })
      : write('/undo', { revisionId: applied }, { done: common('undone') });
  return (
    <div className="gw-stack gw-adjustments" role="group" aria-label={t('adjustments')}>
      <div className="gw-row">
        <strong>{t('adjustments')}</strong>
        {applied !== null && <Badge tone="success">{t('applied')}</Badge>}
      </div>
      {[...new Set(reasons)].filter(Boolean).map((reason) => (
        <p key={reason} className="gw-typed gw-muted">
          {reason}
        </p>
      ))}
      {obstacle && (
        <Notice tone="warning" icon="warning" title={t('obstacle')}>
          {obstacle}
        </Notice>
      )}
      {diff.length > 0 && (
        <>
          <Diff lines={diff} />
          <div className="gw-row">
            <Button size="sm" variant={leads && applied === null ? 'primary' : 'outline'} onClick={toggle}>
              {t(applied === null ? 'apply' : 'unapply')}
            </Button>
          </div>
        </>
      )}
    </div>
  );
}
