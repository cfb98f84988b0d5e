/** In the Plan tab: what a phase or the plan still lacks, the evaluator's verdict, and closing it. */

import './Completion.css';

import type { ReactNode } from 'react';

import type { Gate, ProjectVerdict } from '../api.generated';
import {
  Badge,
  Button,
  Card,
  defineMessages,
  Disclosure,
  Fold,
  formatDate,
  formatList,
  Icon,
  openTask,
  StateDot,
  TextButton,
  useView,
  write,
} from '../lazy/page';

const t = defineMessages({
  phase: ['阶段验收', 'Closing this phase'],
  plan: ['整个计划的验收', 'Closing the whole plan'],
  achieved: ['已达成', 'Achieved'],
  partial: ['部分达成', 'Partly achieved'],
  closedOn: ['{date}记为{outcome}', '{outcome} on {date}'],
  missing: ['还差 {n} 项', '{n} missing'],
  whole: ['证据齐全', 'Nothing missing'],
  rule: [
    '要记为“已达成”，每项能力都要有做完的任务，加上过程或成果证据（或之后考到 3 分）；作品要通过独立评审。',
    'To count as achieved, each capability needs a finished task with process notes or a result (or a later grade of 3), and the project must pass the evaluator.',
  ],
  ways: [
    '补齐上面缺的，就能记为已达成；也可以先如实记为部分达成，以后还能改。',
    'Supply what is missing to close it as achieved, or close it as partly achieved for now.',
  ],
  lapsed: [
    '验收之后证据有变动，现在不再齐全。',
    'The evidence has changed since, and is no longer complete.',
  ],
  closeAchieved: ['记为已达成', 'Close as achieved'],
  closePartial: ['记为部分达成', 'Close as partly achieved'],
  takeBack: ['撤回', 'Take it back'],
  wholeChains: ['{n} 项能力证据链完整', '{n} {n|capability has|capabilities have} a whole chain'],
  done: ['{n} 项能力还没有做完的任务', '{n} {n|capability has|capabilities have} no finished task'],
  evidence: ['做完了，但没有证据', 'Finished, with no evidence'],
  tier: ['只有自述', 'Only a self-report'],
  mend: ['补证据', 'Add evidence'],
  unjudged: ['还没评审', 'Not evaluated'],
  pending: ['评审中', 'Being evaluated'],
  failed: ['没有评成', 'No verdict'],
  passed: ['已通过', 'Passed'],
  short: ['还没达标', 'Not there yet'],
  withdrawn: ['引用的证据已变动', 'Cited evidence has changed'],
  send: ['送去评审', 'Send for evaluation'],
  sendHelp: [
    '会把验收标准和这个阶段的笔记、文本附件发给你在 DSH 里配置的模型。评审看不到你和教练的对话，也看不了图片。',
    "The criteria and this phase's notes and text files go to your model in DSH. The evaluator sees neither your conversations nor pictures.",
  ],
  met: ['达到', 'Met'],
  unmet: ['没达到', 'Not met'],
  read: ['{date}评审，读了 {n} 份证据', 'Evaluated on {date} from {n} {n|piece|pieces} of evidence'],
});

const VERDICT_TONES = {
  unjudged: 'neutral',
  pending: 'info',
  failed: 'danger',
  passed: 'success',
  short: 'warning',
  withdrawn: 'warning',
} as const;

/** The whole plan's closing is offered beside its last phase. */
export function Completion({ phase }: { phase: number }) {
  const { plan, phases = [] } = useView('/completion').data ?? {};
  const gate = phases[phase - 1];
  if (!plan || !gate) return null;
  return (
    <div className="gw-list gw-completion">
      <Closing key={phase} gate={gate} title={t('phase')}>
        <Chains gate={gate} />
        {gate.project && <Verdict phase={phase} project={gate.project} />}
      </Closing>
      {phase === phases.length && (
        <Closing gate={plan} title={t('plan')}>
          {phases.map(({ phase, name, missing }) => (
            <Line key={phase} whole={missing === 0} title={name}>
              {missing ? t('missing', { n: missing }) : t('whole')}
            </Line>
          ))}
        </Closing>
      )}
    </div>
  );
}

/** How an archived plan was closed, if it was. */
export function ClosedAs({ plan }: { plan: string }) {
  const outcome = useView('/completion').data?.earlier[plan];
  return outcome && <Badge tone={outcome === 'achieved' ? 'success' : 'neutral'}>{t(outcome)}</Badge>;
}

function Closing({ gate, title, children }: { gate: Gate; title: string; children: ReactNode }) {
  const { phase, missing, outcome, closedOn } = gate;
  const best = missing ? 'partial' : 'achieved';
  const state = missing ? t('missing', { n: missing }) : t('whole');
  const closed = outcome && closedOn && t('closedOn', { outcome: t(outcome), date: formatDate(closedOn) });
  return (
    <Fold
      title={title}
      aside={formatList(
        [closed, (!closed || missing > 0) && state].filter((part) => typeof part === 'string'),
      )}
    >
      <p className="gw-muted">{t('rule')}</p>
      {children}
      {missing > 0 && <p className="gw-muted">{t(outcome === 'achieved' ? 'lapsed' : 'ways')}</p>}
      <div className="gw-row">
        {outcome !== best && (
          <Button size="sm" variant="outline" onClick={() => write('/close', { phase, outcome: best })}>
            {t(missing ? 'closePartial' : 'closeAchieved')}
          </Button>
        )}
        {closed && (
          <>
            <Badge tone={outcome === 'achieved' ? 'success' : 'neutral'}>{closed}</Badge>
            <TextButton onClick={() => write('/close-undo', { phase })}>{t('takeBack')}</TextButton>
          </>
        )}
      </div>
    </Fold>
  );
}

function Line({ whole, title, children }: { whole: boolean; title: string; children: ReactNode }) {
  return (
    <div className="gw-gate-line" data-tone={whole ? 'success' : 'warning'}>
      <Icon name={whole ? 'done' : 'warning'} />
      <div className="gw-grow">
        {title}
        <div className="gw-muted">{children}</div>
      </div>
    </div>
  );
}

function Chains({ gate: { chains } }: { gate: Gate }) {
  const whole = chains.filter(({ lacks }) => !lacks).map(({ name }) => name);
  const unbegun = chains.filter(({ lacks }) => lacks === 'done');
  return (
    <>
      {whole.length > 0 && (
        <Line whole title={t('wholeChains', { n: whole.length })}>
          {formatList(whole)}
        </Line>
      )}
      {unbegun.length > 0 && (
        <Line whole={false} title={t('done', { n: unbegun.length })}>
          <div className="gw-row">
            {unbegun.map(({ capability, name, taskId, action }) => (
              <TextButton key={capability} title={action} onClick={() => openTask(taskId)}>
                {name}
              </TextButton>
            ))}
          </div>
        </Line>
      )}
      {chains.map(
        ({ capability, name, lacks, taskId, action }) =>
          (lacks === 'evidence' || lacks === 'tier') && (
            <Line key={capability} whole={false} title={name}>
              {t(lacks)} · {action}{' '}
              <TextButton onClick={() => openTask(taskId, { focusEvidence: true })}>{t('mend')}</TextButton>
            </Line>
          ),
      )}
    </>
  );
}

function Verdict({ phase, project }: { phase: number; project: ProjectVerdict }) {
  const { name, status, on, failure, findings, read, obstacle } = project;
  return (
    <Card className="gw-stack">
      <div className="gw-row" role="status">
        <h3>{name}</h3>
        <Badge tone={VERDICT_TONES[status]}>{t(status)}</Badge>
        {status === 'pending' && <StateDot state="ongoing" size={14} />}
      </div>
      {failure && <p className="gw-error">{failure}</p>}
      {findings.map(({ criterion, met, reason, citations }, index) => (
        <Line key={index} whole={met} title={`${t(met ? 'met' : 'unmet')} · ${criterion}`}>
          <p>{reason}</p>
          {citations.map(({ task, quote }, place) => (
            <TextButton key={place} onClick={() => openTask(task)}>
              <q>{quote}</q>
            </TextButton>
          ))}
        </Line>
      ))}
      {on && read.length > 0 && (
        <Disclosure title={t('read', { date: formatDate(on), n: read.length })}>
          <p className="gw-muted">{formatList(read.map(({ action }) => action))}</p>
        </Disclosure>
      )}
      {status !== 'passed' && status !== 'pending' && (
        <>
          <p className="gw-muted">{obstacle || t('sendHelp')}</p>
          <div>
            <Button
              size="sm"
              variant="outline"
              disabled={obstacle !== ''}
              onClick={() => write('/evaluate', { phase })}
            >
              {t('send')}
            </Button>
          </div>
        </>
      )}
    </Card>
  );
}
