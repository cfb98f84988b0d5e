import { defineMessages } from '../lazy/page';

export const t = defineMessages({
  activity: ['打卡记录', 'Activity'],
  activeDays: [
    '一共行动了 {n} 天，目前连续 {streak} 天',
    '{n} active {n|day|days} in all, and a streak of {streak}',
  ],
  download: ['导出表格（CSV）', 'Download as CSV'],
  active: ['有行动', 'Active'],
  worked: ['做了 {n} 项任务', '{n} {n|task|tasks} worked on'],
  missed: ['中断', 'Missed'],
  rest: ['休息日', 'Rest day'],
  paused: ['暂停', 'Paused'],
  excused: ['休息或暂停', 'Rest or pause'],
  free: ['没有记录', 'Nothing recorded'],
  tiers: ['做完的任务留下了什么', 'What your finished tasks left behind'],
  tiersRule: [
    '成果：别人能查看的成品。\n过程：笔记、截图或草稿。\n自述：只有自己的描述。\n越靠前的证据，在考核和求职时越有分量。',
    'Result: finished work to show.\nWorking: notes, screenshots or drafts.\nSelf-report: only your own words.\nThe higher it is on this list, the more it counts in reviews and applications.',
  ],
  tasks: ['{n} 项', '{n}'],

  journal: ['证据日志', 'Evidence journal'],
  entries: ['{n} 条', '{n} {n|entry|entries}'],
  search: ['搜索笔记、任务或文件名', 'Search notes, tasks and file names'],
  filter: ['按证据类型筛选', 'Filter by kind of evidence'],
  all: ['全部', 'All'],
  readAll: ['阅读全文', 'Read it all'],
  newer: ['较新的', 'Newer'],
  older: ['更早的', 'Older'],
  empty: ['还没有留下证据', 'No evidence yet'],
  emptyBody: [
    '打卡时写一句话，或贴一张截图，它们会汇集在这里。写简历、准备面试时，随时能搜到。',
    'Add a line or a screenshot when you check in. It all gathers here, to be found again for a CV or an interview.',
  ],
  toToday: ['去看今天的任务', "Go to today's tasks"],
  noMatch: ['没有找到相关的记录', 'Nothing matches'],
  showAll: ['查看全部', 'Show everything'],
});
