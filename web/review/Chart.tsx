/** A line with marks. Positions are percentages, so it fits any width without stretching its marks or words. */

import './Chart.css';

import type { Mark } from '../api.generated';

type Look = Partial<Pick<Mark, 'source' | 'confidence'>>;

export interface Point extends Look {
  /** From 0 at the left to 1 at the right. */
  x: number;
  value: number;
  /** It joins the line. */
  onLine: boolean;
  /** In words, for a pointer and for screen readers. */
  label: string;
  caption?: string;
}

interface Props {
  name: string;
  points: Point[];
  range: [low: number, high: number];
  guides: { value: number; label?: string }[];
  /** What the two ends of the horizontal axis are. */
  ends?: [first: string, last: string];
  height: number;
}

const percent = (share: number) => `${(share * 100).toFixed(2)}%`;

export function Chart({ name, points, range: [low, high], guides, ends, height }: Props) {
  const y = (value: number) => percent((high - value) / (high - low));
  const line = points.filter((point) => point.onLine);
  const description = `${name}: ${points.map((point) => point.label).join('; ')}`;
  return (
    <span className="gw-chart" data-axes={ends && true}>
      <svg height={height} role="img" aria-label={description}>
        {guides.map(({ value, label }) => (
          <g key={value} className="gw-chart-guide">
            <line x2="100%" y1={y(value)} y2={y(value)} />
            <text x={-14} y={y(value)}>
              {label}
            </text>
          </g>
        ))}
        {line.map((to, index) => {
          const from = line[index - 1];
          return (
            from && (
              <line key={index} x1={percent(from.x)} y1={y(from.value)} x2={percent(to.x)} y2={y(to.value)} />
            )
          );
        })}
        {points.map((point, index) => (
          <svg key={index} x={percent(point.x)} y={y(point.value)}>
            <title>{point.label}</title>
            <Dot {...point} />
            {point.caption && <text y={-10}>{point.caption}</text>}
          </svg>
        ))}
      </svg>
      {ends && (
        <span className="gw-muted" aria-hidden>
          <span>{ends[0]}</span>
          <span>{ends[1]}</span>
        </span>
      )}
    </span>
  );
}

/** The shape tells the source and the fill the confidence, so neither rests on colour. */
function Dot({ source, confidence = 'high' }: Look) {
  const look = { className: 'gw-dot', 'data-confidence': confidence };
  return source === '考核' ? <path d="M0-5 5 0 0 5-5 0Z" {...look} /> : <circle r={3.5} {...look} />;
}

export function Key({ label, ...look }: Look & { label: string }) {
  return (
    <span className="gw-chart-key">
      <svg viewBox="-6 -6 12 12" width={12} height={12} aria-hidden>
        <Dot {...look} />
      </svg>
      {label}
    </span>
  );
}
