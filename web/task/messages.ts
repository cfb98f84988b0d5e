import { defineMessages } from '../core/i18n';

export const t = defineMessages({
  ticked: ['已打卡', 'Checked in'],
  tickedMinimum: ['已按最小版本打卡', 'Checked in with the minimum version'],
  tickedOn: ['已补记到 {date}', 'Recorded for {date}'],
  unticked: ['已取消打卡', 'Check-in taken back'],
  skippedToast: ['已跳过', 'Skipped'],
  unskippedToast: ['已放回待办', 'Back on your list'],
});
