import './base.css';

export { ActionMenu, DownloadLink, ExternalLink, IconButton, TextButton } from './buttons';
export { ChoiceGroup, MultiChoice } from './ChoiceGroup';
export { Confirm } from './Confirm';
export { Dialog } from './Dialog';
export { Diff } from './Diff';
export { Disclosure, Hint } from './Disclosure';
export { DateInput, Field, type Option, Select, TextArea, TextInput } from './fields';
export { Fold } from './Fold';
export { Icon, type IconName } from './Icon';
export { Badge, Card, EmptyState, Facts, Meter, Notice, Section, type Tone, useAnchor } from './layout';
export { Loaded, Spinner } from './Loaded';
export { Markdown } from './Markdown';
export { Button, StateDot, Switch } from '@deepseek-ai/dsh-client-ui-primitives';
