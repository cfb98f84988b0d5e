/** Our own icons, drawn like the host's: 16 px outlines with a thin stroke. */

const CIRCLE = 'M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5Z';

const PATHS = {
  sprout:
    'M8 14.25V8.5M8 10C8 6.5 5.75 5 1.75 5c0 3.75 2 5 6.25 5ZM8 8c0-4 2-5.75 6.25-5.75C14.25 6.5 12 8 8 8ZM5 14.25h6',
  check: 'm3.25 8.5 3.25 3.25 6.25-7.25',
  close: 'm3.5 3.5 9 9m0-9-9 9',
  plus: 'M8 2.75v10.5M2.75 8h10.5',
  minus: 'M3.5 8h9',
  right: 'm6 3.5 4.5 4.5L6 12.5',
  left: 'M10 3.5 5.5 8l4.5 4.5',
  down: 'M3.5 6 8 10.5 12.5 6',
  more: 'M3 7.5a.5.5 0 1 0 0 1 .5.5 0 0 0 0-1Zm5 0a.5.5 0 1 0 0 1 .5.5 0 0 0 0-1Zm5 0a.5.5 0 1 0 0 1 .5.5 0 0 0 0-1Z',
  info: `${CIRCLE}M8 7.25v4M8 4.75v.75`,
  warning: `${CIRCLE}M8 4.75v4M8 10.5v.75`,
  done: `${CIRCLE}m-2.75 6.5 2 2 3.5-4.25`,
  clock: `${CIRCLE}M8 4.5V8l2.5 1.5`,
  pause: `${CIRCLE}M6.5 5.75v4.5m3-4.5v4.5`,
  target: `${CIRCLE}M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6Z`,
  calendar:
    'M3.75 3.25h8.5a1.5 1.5 0 0 1 1.5 1.5v7.5a1.5 1.5 0 0 1-1.5 1.5h-8.5a1.5 1.5 0 0 1-1.5-1.5v-7.5a1.5 1.5 0 0 1 1.5-1.5ZM2.25 6.75h11.5M5.25 1.75v3m5.5-3v3',
  chat: 'M8 2c3.5 0 6.25 2.4 6.25 5.5S11.5 13 8 13c-.7 0-1.4-.1-2-.3l-3.25 1.3.6-2.8A5.1 5.1 0 0 1 1.75 7.5C1.75 4.4 4.5 2 8 2Z',
  edit: 'm10.75 2.25 3 3-8 8-3.5.5.5-3.5 8-8ZM9.25 3.75l3 3',
  trash: 'M2.5 4.25h11M6 4.25v-2h4v2M3.75 4.25l.6 9.5h7.3l.6-9.5M6.6 7v4m2.8-4v4',
  undo: 'M5.5 2.75 2.25 6 5.5 9.25M2.25 6H10a3.6 3.6 0 0 1 0 7.25H6.5',
  file: 'M9.25 1.75h-5a1 1 0 0 0-1 1v10.5a1 1 0 0 0 1 1h7.5a1 1 0 0 0 1-1v-8l-3.5-3.5Zm0 0v3.5h3.5',
  clip: 'm13.25 7.5-5.1 5.1a3.2 3.2 0 0 1-4.6-4.5l5.4-5.4a2.15 2.15 0 0 1 3.05 3L6.7 11a1.05 1.05 0 0 1-1.5-1.5l4.8-4.8',
  download: 'M8 2v8.25m-3.25-3L8 10.5l3.25-3.25M2.5 11v2.75h11V11',
  search: 'M7 2.25a4.75 4.75 0 1 0 0 9.5 4.75 4.75 0 0 0 0-9.5Zm3.5 8.25 3.25 3.25',
  book: 'M8 4c-1.25-1-3.25-1.25-6.25-1.25v9.75c3 0 5 .25 6.25 1.25 1.25-1 3.25-1.25 6.25-1.25V2.75C11.25 2.75 9.25 3 8 4Zm0 0v9.75',
  flag: 'M3.5 14.25V2.25h9.25l-2 3.25 2 3.25H3.5',
  moon: 'M13.75 9.5A6 6 0 0 1 6.5 2.25 6 6 0 1 0 13.75 9.5Z',
  bell: 'M3 11.75c.75-1 1-2.25 1-5.5a4 4 0 0 1 8 0c0 3.25.25 4.5 1 5.5H3ZM6.5 14h3',
  lock: 'M3.25 7.25h9.5v6.5h-9.5v-6.5Zm2 0V5a2.75 2.75 0 0 1 5.5 0v2.25',
  sliders:
    'M2 5h6.5M12 5h2M2 11h2m3.5 0H14M10.25 3.25a1.75 1.75 0 1 0 0 3.5 1.75 1.75 0 0 0 0-3.5Zm-4.5 6a1.75 1.75 0 1 0 0 3.5 1.75 1.75 0 0 0 0-3.5Z',
  star: 'm8 1.9 1.9 3.9 4.3.6-3.1 3 .7 4.3L8 11.7l-3.8 2 .7-4.3-3.1-3 4.3-.6L8 1.9Z',
  external: 'M6.5 3h-4v10.5H13v-4M9.5 2.25h4.25V6.5m0-4.25L7.5 8.5',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name, size = 16 }: { name: IconName; size?: number }) {
  return (
    <svg
      className="gw-icon"
      width={size}
      height={size}
      viewBox="0 0 16 16"
      fill="none"
      stroke="currentColor"
      strokeWidth={Math.min(1.1, 22 / size)}
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
