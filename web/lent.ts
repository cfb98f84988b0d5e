/** What the page lends to its lazy screens, which take it from `lazy/page.ts`. */

export { apiUrl, patch, useView, write } from './api';
export { AskCoach, mentionToCoach, useCoachAbsence } from './coach';
export { useDraft } from './core/drafts';
export { dotted, formatDate, formatList, formatMonth, formatNumber, formatWeekday } from './core/format';
export { defineMessages } from './core/i18n';
export { onKeys } from './core/keys';
export { common } from './core/messages';
export { goTo, inSample, openTask, place, showSample } from './core/navigation';
export { createStore, useStore } from './core/store';
export { toast } from './core/toasts';
export { ALL_KEPT, FindForCapability, findSources, shown, showTopic, sourceChip } from './sources/entry';
export { Files, TierBadge } from './task';
export { t as taskWords } from './task/messages';
export {
  ActionMenu,
  Badge,
  Button,
  Card,
  ChoiceGroup,
  Confirm,
  Dialog,
  Diff,
  Disclosure,
  DownloadLink,
  EmptyState,
  ExternalLink,
  Facts,
  Field,
  Fold,
  Hint,
  Icon,
  IconButton,
  Loaded,
  Markdown,
  Meter,
  Notice,
  Section,
  Select,
  Spinner,
  StateDot,
  TextArea,
  TextButton,
  TextInput,
} from './ui';
