import { defineMessages } from '../core/i18n';

export const t = defineMessages({
  heading: ['今天，{date}', 'Today, {date}'],
  phase: ['第 {n} 阶段 · {name}', 'Phase {n} · {name}'],
  tally: ['已完成 {done} / {total} 项', '{done} of {total} done'],
  takeBreak: ['请假或暂停', 'Take a break'],
  addEvidence: ['留下证据', 'Add evidence'],
  editEvidence: ['查看证据', 'View evidence'],
  files: ['{n} 个文件', '{n} {n|file|files}'],
  evidenceNudge: [
    '留一句话或一张截图，考核和求职时都用得上。',
    'A line or a screenshot will count in reviews and job applications.',
  ],
  doThisToday: ['今天只做', 'Just this today'],

  allDone: ['今天的任务做完了', 'That is all for today'],
  allDoneBody: [
    '可以安心休息。还有余力的话，后面的任务也能提前做。',
    'Rest easy. If you have energy left, any later task can be done early.',
  ],
  restDay: ['今天是休息日', 'Today is a rest day'],
  restDayBody: [
    '休息不会中断连续天数。想做的话，任何任务都可以打卡。',
    'Resting does not break your streak. You can still tick any task.',
  ],
  free: ['今天没有安排任务', 'Nothing is planned for today'],
  freeBody: ['可以休息，也可以提前做后面的任务。', 'Take the day off, or get ahead.'],
  unplannedBody: ['后面的日子还没有排任务。', 'The days ahead have no tasks yet.'],
  seePlan: ['查看计划', 'See the plan'],
  paused: ['计划暂停到 {date}', 'Paused through {date}'],
  pausedBody: [
    '暂停期间任务不会积压，连续天数也会保留。',
    'Nothing piles up meanwhile, and your streak is kept.',
  ],
  resume: ['今天就继续', 'Resume today'],
  resumed: ['计划已继续', 'The plan has resumed'],
  notStarted: ['计划 {date}开始', 'The plan starts on {date}'],
  noStart: ['计划还没有开始日期', 'The plan has no start date yet'],
  notStartedBody: ['不想等的话，今天就可以开始。', 'No need to wait: you can begin today.'],
  startToday: ['今天就开始', 'Start today'],
  started: ['计划从今天开始', 'The plan starts today'],
  finished: ['{n} 天的计划走完了', 'Your {n}-day plan is over'],
  finishedBody: ['看看这一程的收获，再决定下一步。', 'See what it came to, and decide what is next.'],
  seeSummary: ['查看总结', 'See the summary'],

  behind: ['落下了没关系，不用一天补完', 'Behind? No need to catch up in a day'],
  lighten: ['先减量一周', 'Go lighter for a week'],
  lightenDone: ['已减量：每天一项，只做最低版本', 'Lightened: one task a day, at its minimum version'],
  reschedule: ['顺延剩下的任务', 'Reschedule the rest'],
  rescheduleDone: ['已顺延到之后的日子', 'Spread over the days ahead'],
  waiting: ['另有 {n} 项已到期，今天不要求做', '{n} more {n|is|are} due, but not asked for today'],
  moreWaiting: ['在计划里查看其余 {n} 项', 'See the other {n} in the plan'],
  upcoming: ['接下来', 'Coming up'],
  upcomingBody: ['提前做完，直接打勾就行。', 'Done one early? Just tick it.'],

  nextSteps: ['下一步', 'Next'],
  readings: ['我的进展', 'How it is going'],
  streak: ['已连续 {n} 天', '{n}-day streak'],
  noStreak: ['打一次卡，就开始计连续天数', 'One check-in starts a streak'],
  streakRule: [
    '从上一次中断算起，打过卡或留过证据的天数。休息日、暂停，以及进度没有落后的空闲日，都不算中断。',
    'Days with a check-in or new evidence since you last missed one. Rest days, pauses and free days on which you were up to date are not misses.',
  ],
  due: ['到期的 {total} 项做了 {done} 项', '{done} done of {total} due so far'],
  noneDue: ['还没有到期的任务', 'Nothing has fallen due yet'],
  dueRule: [
    '只算今天之前到期的任务，和已经做完的任务。提前跳过的不算，过期后才跳过的仍然算。考核只看这个比例。',
    'It counts tasks due before today, and any others already done. One skipped in advance is left out; one skipped late stays in. Reviews grade only this rate.',
  ],
  week: ['这周的 {total} 项做了 {done} 项', '{done} done of {total} this week'],
  weekRule: [
    '从计划的第 1 天起，每 7 天算一周；这周还没到期的任务也算在内。',
    'A week is seven plan days, counted from day 1. Its tasks that are not due yet are included.',
  ],
  completion: ['全部 {total} 项做了 {done} 项', '{done} done of {total} in all'],
  completionRule: [
    '计划里已经排出的所有任务，包括还没到期的。排出新任务后，这个比例会下降。',
    'Every task in the plan so far, due or not. The rate drops when more tasks are planned.',
  ],

  noPlan: ['还没有计划', 'No plan yet'],
  noPlanBody: [
    '到工作台选一个方向，就能得到今天的第一项任务。',
    'Pick a direction in the workbench to get your first task.',
  ],
});
