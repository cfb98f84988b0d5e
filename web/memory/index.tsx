import './memory.css';

import { useView } from '../api';
import { Badge, Card, Fold, Loaded, Section } from '../ui';
import { Controls } from './Controls';
import { Memories } from './Memories';
import { Grounds } from './MemoryRow';
import { t } from './messages';
import { Methods } from './Methods';

/** The layers from the top down: the portrait, the topics, and the single memories with their sources. */
export function CoachMemory() {
  return (
    <Section anchor="memory" title={t('title')} description={t('about')}>
      <Loaded view={useView('/memory/overview')}>
        {(overview) => (
          <>
            {overview.portrait && (
              <Card className="gw-stack gw-memory-summary">
                <Heading text={t('portrait')} />
                <p>{overview.portrait.text}</p>
                <Grounds memories={overview.portrait.memories} />
              </Card>
            )}
            <div className="gw-list">
              {overview.topics.length > 0 && (
                <Fold title={t('topics')} summary={overview.topics.map(({ topic }) => topic).join(' · ')}>
                  {overview.topics.map(({ topic, text, memories }, index) => (
                    <Card key={index} className="gw-stack gw-memory-summary">
                      <Heading text={topic || t('other')} />
                      <p>{text}</p>
                      <Grounds memories={memories} />
                    </Card>
                  ))}
                </Fold>
              )}
              <Fold
                anchor="memories"
                title={t('memories')}
                summary={overview.count ? t('count', { n: overview.count }) : t('noneYet')}
                aside={overview.unconfirmed > 0 && t('toConfirm', { n: overview.unconfirmed })}
              >
                <Memories overview={overview} />
              </Fold>
              <Methods />
              <Controls />
            </div>
          </>
        )}
      </Loaded>
    </Section>
  );
}

function Heading({ text }: { text: string }) {
  return (
    <div className="gw-row">
      <h3>{text}</h3>
      <Badge tone="warning">{t('guess')}</Badge>
    </div>
  );
}
