import { defineMessages } from './i18n';

/** Words that every part of the page uses. */
export const common = defineMessages({
  product: ['成长工作台', 'Growth Workbench'],
  save: ['保存', 'Save'],
  cancel: ['取消', 'Cancel'],
  close: ['关闭', 'Close'],
  edit: ['修改', 'Edit'],
  more: ['更多操作', 'More actions'],
  retry: ['重试', 'Try again'],
  undo: ['撤销', 'Undo'],
  undone: ['已撤销', 'Undone'],
  saved: ['已保存', 'Saved'],
  notSaved: ['没有保存成功：{why}', 'Not saved: {why}'],
  loading: ['正在加载', 'Loading'],
  optional: ['选填', 'optional'],
  copy: ['复制', 'Copy'],
  copied: ['已复制', 'Copied'],
  footnotes: ['脚注', 'Footnotes'],
  howWorkedOut: ['这是怎么算的', 'How is this worked out?'],
  unreachable: ['连不上 DSH，请确认它还在运行。', 'DSH cannot be reached. Check that it is still running.'],
  signedOut: [
    '登录已失效，请用 DSH 启动时给出的地址重新打开。',
    'You are signed out. Open the address that DSH printed when it started.',
  ],
  unreadable: ['没能读到这部分内容', 'This could not be loaded'],
  broken: ['这部分页面出错了', 'This part of the page failed'],
  brokenBody: ['已保存的数据不受影响。', 'Your saved data is not affected.'],

  today: ['今天', 'Today'],
  yesterday: ['昨天', 'Yesterday'],
  tomorrow: ['明天', 'Tomorrow'],
  dateWithWeekday: ['{day} {weekday}', '{weekday}, {day}'],
  planDay: ['第 {n} 天', 'Day {n}'],
  minutes: ['{n} 分钟', '{n} min'],
  hours: ['{n} 小时', '{n} h'],
  listSeparator: ['、', ', '],

  自述: ['自述', 'Self-report'],
  过程: ['过程', 'Process'],
  成果: ['成果', 'Result'],
  无证据: ['无证据', 'No evidence'],
});
