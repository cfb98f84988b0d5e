import { useState } from 'react';

import type { TopicView } from '../../api.generated';
import {
  ActionMenu,
  ALL_KEPT,
  Button,
  Confirm,
  EmptyState,
  findSources,
  Icon,
  Loaded,
  onKeys,
  openTask,
  Select,
  showTopic,
  TextButton,
  TextInput,
  useDraft,
  useView,
  write,
} from '../../lazy/page';
import { t } from './messages';
import { isActive, SearchAgain, SearchStatus } from './SearchStatus';
import { SourceList } from './SourceList';

export function Learning({ chosen }: { chosen: string | undefined }) {
  return (
    <>
      <SearchBar />
      <Loaded view={useView('/research/topics')}>
        {({ topics }) => (topics.length ? <Topics topics={topics} chosen={chosen} /> : <FirstSearch />)}
      </Loaded>
    </>
  );
}

function SearchBar() {
  const [request = '', setRequest] = useDraft<string>('research');
  const find = async () => request.trim() && (await findSources({ request })) && setRequest(undefined);
  return (
    <div className="gw-sources-bar" role="search">
      <TextInput
        aria-label={t('what')}
        placeholder={t('whatExample')}
        maxLength={2000}
        value={request}
        onChange={setRequest}
        onKeyDown={onKeys({ Enter: () => void find() })}
      />
      <Button variant="primary" icon={<Icon name="search" />} disabled={!request.trim()} onClick={find}>
        {t('find')}
      </Button>
    </div>
  );
}

function FirstSearch() {
  const tasks = useView('/today').data?.tasks.filter(({ done }) => !done) ?? [];
  return (
    <EmptyState icon="book" title={t('empty')}>
      <div className="gw-stack">
        <p>{t('emptyBody')}</p>
        {tasks.length > 0 && <h3>{t('forToday')}</h3>}
        {tasks.map(({ id, action }) => (
          <p key={id}>
            <TextButton onClick={() => findSources({ taskId: id })}>{action}</TextButton>
          </p>
        ))}
      </div>
    </EmptyState>
  );
}

function Topics({ topics, chosen }: { topics: TopicView[]; chosen: string | undefined }) {
  const [deleting, setDeleting] = useState(false);
  const topic = chosen === ALL_KEPT ? undefined : (topics.find(({ id }) => id === chosen) ?? topics[0]);
  const options = [
    ...topics.map((one) => ({ value: one.id, label: topicLabel(one) })),
    { value: ALL_KEPT, label: t('allKept') },
  ];
  const task = topic?.task;
  return (
    <section className="gw-section" aria-label={topic?.title ?? t('allKept')}>
      <div className="gw-sources-bar gw-topic-bar">
        <Select
          aria-label={t('topic')}
          options={options}
          value={topic?.id ?? ALL_KEPT}
          onChange={showTopic}
        />
        {topic && (
          <ActionMenu
            label={t('topicMenu')}
            actions={[
              task ? { label: t('openTask'), run: () => openTask(task.id) } : false,
              { label: t('deleteTopic'), danger: true, run: () => setDeleting(true) },
            ]}
          />
        )}
      </div>
      {topic?.latest && (
        <SearchStatus round={topic.latest}>
          <SearchAgain search={{ topic: topic.id }} label={t('more')} />
        </SearchStatus>
      )}
      <SourceList key={topic?.id} topic={topic} />
      {deleting && topic && (
        <Confirm
          title={t('deleteTopic')}
          action={t('deleteTopic')}
          onConfirm={() => write('/research/remove', { topic: topic.id })}
          onClose={() => setDeleting(false)}
        >
          {t('deleteTopicBody', { title: topic.title })}
        </Confirm>
      )}
    </section>
  );
}

function topicLabel({ title, latest, candidates }: TopicView): string {
  if (isActive(latest)) return t('topicSearching', { title });
  return candidates ? t('topicWaiting', { title, n: candidates }) : title;
}
