import { defineMessages } from '../lazy/page';

export const t = defineMessages({
  title: ['作品集', 'Portfolio'],
  shown: [
    '已选入 {n} 份证据。默认只放成果的文字和图片，其余勾选了才会出现。',
    '{n} {n|piece|pieces} of evidence chosen. Only the text and pictures of results go in unless you tick more.',
  ],
  preview: ['预览并下载', 'Preview and download'],
  previewHelp: [
    '下载的网页可以直接发送，或在浏览器里打印成 PDF。',
    'Send the page as it is, or print it to PDF from your browser.',
  ],
  page: ['网页', 'Web page'],
  name: ['姓名', 'Name'],
  headline: ['一句话介绍', 'One line about you'],
  contact: ['联系方式', 'Contact'],

  projects: ['项目', 'Projects'],
  planned: ['未开始', 'Not started'],
  building: ['进行中', 'In progress'],
  ready: ['已有成果', 'Has results'],
  passed: ['已通过评审', 'Passed evaluation'],
  link: ['关联证据', 'Link evidence'],
  linkTo: ['「{name}」的证据', 'Evidence for “{name}”'],
  relink: ['恢复自动关联', 'Link automatically'],
  noEvidence: ['还没有证据。', 'No evidence yet.'],
  count: ['已选 {chosen} / {n}', '{chosen} of {n} chosen'],
  toToday: ['去看今天的任务', "Go to today's tasks"],
  read: ['查看', 'Read'],
  readOne: ['查看「{name}」', 'Read “{name}”'],
  nameOnly: ['只列出文件名', 'Only its name is listed'],
  more: ['再显示 {n} 条', 'Show {n} more'],

  rest: ['还可以放进去的', 'What else can go in'],
  growth: ['能力成长', 'Capability growth'],
  growthHelp: ['{n} 项有证据支持的能力', '{n} {n|capability|capabilities} that evidence supports'],
  results: ['其他成果', 'Other results'],
  working: ['过程和自述', 'Process notes and self-reports'],
  background: ['背景回答', 'Background answers'],
  reports: ['考核报告', 'Review reports'],

  writing: ['简历要点和面试故事', 'Résumé bullets and interview stories'],
  writingHelp: [
    '每一条都引用你的证据；证据里没有的数字写不进来。',
    'Each one cites your evidence, and can hold no figure that the evidence lacks.',
  ],
  draft: ['请教练起草', 'Ask the coach for drafts'],
  draftMessage: [
    '请根据我保存的证据，起草几条简历要点和一个面试故事，并保存下来。',
    'From my stored evidence, draft a few résumé bullets and an interview story, and save them.',
  ],
  bullet: ['简历要点', 'Résumé bullet'],
  story: ['面试故事', 'Interview story'],
  basis: ['依据', 'Based on'],
  fallen: [
    '证据已变动，不再支持这一条，导出时会略去',
    'Its evidence has changed and no longer supports it, so exports leave it out',
  ],
  remove: ['删除', 'Delete'],
  removed: ['已删除', 'Deleted'],
  wording: ['内容', 'Text'],
});
