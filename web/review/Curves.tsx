/** Each capability over time, all on one time axis. */

import { useState } from 'react';

import type { Curve, Mark } from '../api.generated';
import { daysBetween, dotted, formatDate, formatNumber } from '../core/format';
import { Dialog, Hint, Section, TextButton } from '../ui';
import { Chart, Key, type Point } from './Chart';
import { BAR, TOP_SCORE } from './desk';
import { t } from './messages';

const SHOWN_AT_FIRST = 8;

type Span = [first: string, last: string];

export function Curves({ curves }: { curves: Curve[] }) {
  const [all, setAll] = useState(false);
  const [openId, setOpenId] = useState<string>();
  const marked = curves
    .filter(({ marks }) => marks.length > 0)
    .sort((a, b) => b.marks.length - a.marks.length);
  const [first, ...later] = marked.flatMap(({ marks }) => marks.map((mark) => mark.date)).sort();
  if (!first) return null;
  const span: Span = [first, later.at(-1) ?? first];
  const opened = marked.find((curve) => curve.id === openId);
  return (
    <Section title={t('curves')} anchor="curves" aside={<Hint about={t('curves')}>{t('curvesRule')}</Hint>}>
      <Legend />
      <div className="gw-curves">
        {marked.slice(0, all ? undefined : SHOWN_AT_FIRST).map(({ id, name, marks }) => (
          <button key={id} type="button" className="gw-plain" onClick={() => setOpenId(id)}>
            <span>{name}</span>
            <span className="gw-muted">
              {t('latestScore', { n: formatNumber(marks.at(-1)?.score ?? null) })}
            </span>
            <Chart
              name={name}
              points={pointsOf(marks, span)}
              range={[1, TOP_SCORE]}
              guides={[{ value: BAR }]}
              height={48}
            />
          </button>
        ))}
      </div>
      {marked.length > SHOWN_AT_FIRST && (
        <p className="gw-muted">
          <TextButton aria-expanded={all} onClick={() => setAll(!all)}>
            {all ? t('fewerCurves') : t('allCurves', { n: marked.length })}
          </TextButton>
        </p>
      )}
      {opened && <CurveDialog curve={opened} span={span} onClose={() => setOpenId(undefined)} />}
    </Section>
  );
}

function pointsOf(marks: Mark[], [first, last]: Span): Point[] {
  return marks.map((mark) => ({
    ...mark,
    x: daysBetween(first, mark.date) / (daysBetween(first, last) || 1),
    value: mark.score,
    label: dotted(
      formatDate(mark.date),
      t('outOf', { n: formatNumber(mark.score), max: TOP_SCORE }),
      t(mark.source),
      t('confidenceIs', { level: t(mark.confidence) }),
    ),
  }));
}

function Legend() {
  return (
    <div className="gw-row gw-muted gw-legend">
      <span>
        {t('source')}
        {(['自评', '考核'] as const).map((source) => (
          <Key key={source} source={source} label={t(source)} />
        ))}
      </span>
      <span>
        {t('confidence')}
        {(['low', 'medium', 'high'] as const).map((confidence) => (
          <Key key={confidence} confidence={confidence} label={t(confidence)} />
        ))}
      </span>
    </div>
  );
}

function CurveDialog({
  curve: { name, marks },
  span,
  onClose,
}: {
  curve: Curve;
  span: Span;
  onClose: () => void;
}) {
  const guides = [1, BAR, TOP_SCORE].map((value) => ({
    value,
    label: value === BAR ? t('bar') : String(value),
  }));
  return (
    <Dialog title={name} subtitle={t('curvesRule')} onClose={onClose}>
      <Chart
        name={name}
        points={pointsOf(marks, span)}
        range={[1, TOP_SCORE]}
        guides={guides}
        ends={[formatDate(span[0]), span[0] === span[1] ? '' : formatDate(span[1])]}
        height={140}
      />
      <table className="gw-marks">
        <thead className="gw-muted">
          <tr>
            {(['date', 'score', 'source', 'confidence', 'coverage'] as const).map((column) => (
              <th key={column}>{t(column)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {marks.map(({ round, date, score, source, confidence, onLine }) => (
            <tr key={round}>
              <td>{formatDate(date)}</td>
              <td>{formatNumber(score)}</td>
              <td>
                <Key source={source} confidence={confidence} label={t(source)} />
              </td>
              <td>{t(confidence)}</td>
              <td>{t(onLine ? 'whole' : 'part')}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
