/** Choosing what goes into the portfolio, and seeing it before it is sent. */

import { type ReactNode, useState } from 'react';

import type { Byline, Exhibit, Portfolio as View, ShownProject, ShownText } from '../api.generated';
import {
  apiUrl,
  Badge,
  Button,
  Card,
  common,
  Dialog,
  DownloadLink,
  Field,
  Fold,
  goTo,
  onKeys,
  Section,
  TextButton,
  TextInput,
  useDraft,
  write,
} from '../lazy/page';
import { Check, Exhibits, nameOf, Pick, Rows } from './Pick';
import { Pieces } from './Pieces';
import { t } from './portfolioMessages';

const TONES = { planned: 'neutral', building: 'neutral', ready: 'info', passed: 'success' } as const;
const LONGEST_LINE = 200;

export function Portfolio({ view: { showcase, shown } }: { view: View }) {
  const { byline, projects, exhibits, pieces, growth, growthChosen, background, reports } = showcase;
  const [previewing, setPreviewing] = useState(false);
  const linked = new Set(projects.flatMap(({ tasks }) => tasks));
  const loose = exhibits.filter(({ taskId }) => !linked.has(taskId)).reverse();
  const showExhibits = (some: Exhibit[]) => <Exhibits exhibits={some} />;
  const preview = (
    <Button variant="primary" onClick={() => setPreviewing(true)}>
      {t('preview')}
    </Button>
  );
  return (
    <>
      <Section title={t('title')} description={t('shown', { n: shown })} actions={preview}>
        <div className="gw-byline">
          {(['name', 'headline', 'contact'] as const).map((field) => (
            <BylineField key={field} field={field} saved={byline[field]} />
          ))}
        </div>
      </Section>
      {projects.length > 0 && (
        <Section title={t('projects')}>
          {projects.map((project) => (
            <Project key={project.key} project={project} exhibits={exhibits} />
          ))}
        </Section>
      )}
      <Pieces pieces={pieces} exhibits={exhibits} />
      <Section title={t('rest')}>
        <Pick of={{ key: 'growth', chosen: growthChosen }}>
          {t('growth')} <span className="gw-muted">· {t('growthHelp', { n: growth.length })}</span>
        </Pick>
        <div className="gw-list">
          <Shelf
            title={t('results')}
            items={loose.filter(({ tier }) => tier === '成果')}
            show={showExhibits}
          />
          <Shelf
            title={t('working')}
            items={loose.filter(({ tier }) => tier !== '成果')}
            show={showExhibits}
          />
          <Shelf title={t('background')} items={background} show={showTexts} />
          <Shelf title={t('reports')} items={reports} show={showTexts} />
        </div>
      </Section>
      {previewing && <Preview onClose={() => setPreviewing(false)} />}
    </>
  );
}

function BylineField({ field, saved }: { field: keyof Byline; saved: string }) {
  const [draft, setDraft] = useDraft<string>(`byline:${field}`);
  const save = async () => {
    if (draft !== undefined && (await write('/portfolio', { [field]: draft })).ok) setDraft(undefined);
  };
  return (
    <Field label={t(field)} optional>
      <TextInput
        maxLength={LONGEST_LINE}
        value={draft ?? saved}
        onChange={setDraft}
        onBlur={save}
        onKeyDown={onKeys({ Enter: () => void save() })}
      />
    </Field>
  );
}

function Project({ project, exhibits }: { project: ShownProject; exhibits: Exhibit[] }) {
  const [linking, setLinking] = useState(false);
  const own = exhibits.filter(({ taskId }) => project.tasks.includes(taskId));
  return (
    <Card className="gw-stack">
      <div className="gw-pick-row">
        <Pick of={project}>
          <strong>{project.name}</strong> <Badge tone={TONES[project.status]}>{t(project.status)}</Badge>
        </Pick>
        {exhibits.length > 0 && <TextButton onClick={() => setLinking(true)}>{t('link')}</TextButton>}
      </div>
      {project.chosen && (
        <div className="gw-pick-under">
          {own.length > 0 ? (
            <Exhibits exhibits={own} />
          ) : (
            <p className="gw-muted">
              {t('noEvidence')} <TextButton onClick={() => goTo('today')}>{t('toToday')}</TextButton>
            </p>
          )}
        </div>
      )}
      {linking && <Linking project={project} exhibits={exhibits} onClose={() => setLinking(false)} />}
    </Card>
  );
}

function Linking({
  project,
  exhibits,
  onClose,
}: {
  project: ShownProject;
  exhibits: Exhibit[];
  onClose: () => void;
}) {
  const [tasks, setTasks] = useState(project.tasks);
  const linked = ({ taskId }: Exhibit) => Number(project.tasks.includes(taskId));
  const save = async (chosen: string[] | null) =>
    (await write('/portfolio-links', { project: project.name, tasks: chosen })).ok && onClose();
  const footer = (
    <>
      <Button variant="outline" onClick={() => save(null)}>
        {t('relink')}
      </Button>
      <Button variant="primary" onClick={() => save(tasks)}>
        {common('save')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('linkTo', project)} footer={footer} onClose={onClose}>
      <Rows items={exhibits.toReversed().sort((one, other) => linked(other) - linked(one))}>
        {(exhibit) => (
          <Check
            key={exhibit.key}
            checked={tasks.includes(exhibit.taskId)}
            onChange={(on) =>
              setTasks(on ? [...tasks, exhibit.taskId] : tasks.filter((id) => id !== exhibit.taskId))
            }
          >
            {nameOf(exhibit)} <span className="gw-muted">· {common(exhibit.tier)}</span>
          </Check>
        )}
      </Rows>
    </Dialog>
  );
}

function Shelf<Item extends { chosen: boolean }>({
  title,
  items,
  show,
}: {
  title: string;
  items: Item[];
  show: (items: Item[]) => ReactNode;
}) {
  if (items.length === 0) return null;
  const chosen = items.filter((item) => item.chosen).length;
  return (
    <Fold title={title} aside={t('count', { chosen, n: items.length })}>
      {show(items)}
    </Fold>
  );
}

function showTexts(texts: ShownText[]) {
  return (
    <Rows items={texts}>
      {(text) => (
        <Pick key={text.key} of={text}>
          {text.title} <span className="gw-muted gw-excerpt">{text.text}</span>
        </Pick>
      )}
    </Rows>
  );
}

function Preview({ onClose }: { onClose: () => void }) {
  const footer = (
    <>
      <DownloadLink href={apiUrl('/portfolio.md')}>Markdown</DownloadLink>
      <DownloadLink href={apiUrl('/portfolio.html')}>{t('page')}</DownloadLink>
    </>
  );
  return (
    <Dialog title={t('title')} subtitle={t('previewHelp')} size="large" footer={footer} onClose={onClose}>
      <iframe className="gw-preview" title={t('title')} src={apiUrl('/portfolio.html')} />
    </Dialog>
  );
}
