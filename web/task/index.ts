export { skip, tick, untick } from './checkIn';
export { Files } from './Files';
export { TaskMenu } from './TaskMenu';
export { TaskMeta, TierBadge } from './TaskMeta';
export { Tick } from './Tick';
