import { defineMessages } from '../core/i18n';

export const t = defineMessages({
  today: ['今日', 'Today'],
  plan: ['计划', 'Plan'],
  review: ['考核', 'Review'],
  profile: ['画像', 'Profile'],
  proof: ['成果', 'Proof'],
  sources: ['资料', 'Sources'],
  tagline: ['把“想转行”变成今天能做的一件事', 'Turn a career change into something to do today'],
  aim: ['目标：{role}', 'Towards {role}'],
  dayOf: ['第 {day} 天，共 {length} 天', 'Day {day} of {length}'],
  talk: ['和教练聊聊', 'Talk to the coach'],
  settings: ['工作台设置', 'Workbench settings'],

  sample: ['你正在看示例', 'You are looking at a sample'],
  sampleBody: [
    '这是一位虚构用户的第 45 天。随便点，不会影响你自己的数据。',
    'A made-up person on day 45. Try anything: your own data is not touched.',
  ],
  leaveSample: ['退出示例', 'Leave the sample'],

  sideTitle: ['今日任务', "Today's tasks"],
  sideDescription: [
    '边聊边打卡，和成长工作台同步',
    'Check in beside the chat, in step with the Growth Workbench',
  ],
  openPage: ['打开工作台', 'Open the workbench'],

  reminder: ['今天还有 {n} 项任务没做', '{n} {n|task is|tasks are} still open today'],
  goLook: ['去看看', 'Show me'],

  starting: ['正在准备成长工作台', 'Getting the workbench ready'],
  failed: ['成长工作台没能启动', 'The workbench could not start'],
  startingBody: [
    '可以先用 DSH 的其他功能，准备好后这里会自动打开。',
    'You can use the rest of DSH meanwhile. This page opens by itself.',
  ],
  failedBody: ['你的数据没有受影响。', 'Your data is not affected.'],
  tried: ['已经试过', 'What was tried'],
  details: ['详情', 'Details'],
  copyDetails: ['复制诊断信息', 'Copy the diagnosis'],
  'not-found': ['没有找到', 'not found'],
  'not-runnable': ['无法运行', 'does not run'],
  'too-old': ['版本太旧', 'too old'],
  timeout: ['没有响应', 'did not answer'],
  unsuccessful: ['没有成功', 'failed'],
  stale: ['暂时无法更新，下面是稍早的内容', 'This cannot be updated just now, and may be out of date'],
});
