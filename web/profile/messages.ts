import { defineMessages } from '../core/i18n';

export const t = defineMessages({
  direction: ['目标方向', 'Direction'],
  noDirection: ['还没有选', 'Not chosen yet'],
  customLabel: ['都不是？写下你的方向', 'None of these? Name your own'],
  customHint: ['例如：宠物营养师', 'Such as pet nutritionist'],
  customHelp: [
    '自己写的方向要请教练来写能力模型、排计划，需要先在 DSH 里配好模型。',
    'For your own direction the coach lists the capabilities and writes the plan, so DSH needs a model set up.',
  ],
  customUse: ['就选这个', 'Use this'],
  brokenPack: ['岗位包 {file} 没能读入', 'The role pack {file} could not be read'],
  switchTitle: ['换成「{name}」？', 'Switch to {name}?'],
  switchBody: [
    '现在的计划会被归档，打卡、证据和自评都会保留。换回这个方向后，可以在「计划」里恢复它。',
    'Your plan will be archived. Check-ins, evidence and ratings are kept, and if you switch back you can bring the plan back from the Plan tab.',
  ],
  switchAction: ['归档并换方向', 'Archive and switch'],

  intake: ['时间与目标', 'Time and aims'],
  unanswered: ['还有 {n} 个问题没回答', '{n} {n|question|questions} to answer'],
  intakeEffect: [
    '改每天的时间，还没做的任务会跟着重排；路线影响之后排的任务。',
    'A change of daily time reflows your open tasks. The route shapes tasks planned from now on.',
  ],
  route: ['想按什么路线学？', 'Which route suits you?'],
  byDefault: ['{name}（默认）', '{name} (default)'],
  deadline: ['目标日期', 'Target date'],
  constraints: ['教练记下的限制', 'Limits the coach noted'],
  background: ['我的经历', 'My background'],
  backgroundEmpty: ['还没有填', 'Not filled in yet'],
  backgroundWhy: [
    '写几句你做过什么，教练才知道哪些经验带得走。填完自动保存。',
    'A few words let the coach see what carries over. Each answer saves itself.',
  ],

  standing: ['能力现状', 'Where you stand'],
  ratedOn: ['来自你 {date}的自评', 'From your own rating on {date}'],
  rate: ['开始自评', 'Rate yourself'],
  rateAgain: ['更新自评', 'Update rating'],
  unrated: ['还不知道差在哪里', 'Your gaps are not known yet'],
  unratedBody: [
    '对照描述给自己打个分，几分钟就能看到该先补什么。',
    'Rate yourself against the descriptions. In a few minutes you will see what to work on first.',
  ],
  below: ['离达标还差 {n} 分', '{n} {n|point|points} below the bar'],
  slightlyBelow: ['离达标只差不到 0.1 分', 'Less than 0.1 points below the bar'],
  atBar: ['评过的能力都达标了', 'Every rated capability meets the bar'],
  bar: [
    '满分 5 分，3 分算达标。{total} 项里评了 {n} 项。',
    'The bar is 3 out of 5. {n} of {total} capabilities are rated.',
  ],
  shortfallRule: [
    '每项能力比 3 分低多少，按重要程度加权平均。高于 3 分的按 3 分算，所以长处不会盖住短板。没评的和“不确定”不计入。',
    'The points by which each capability is below 3, averaged by importance. A capability above 3 counts as 3, so a strength hides no weakness. Unrated capabilities and “not sure” are left out.',
  ],
  priorities: ['先补这几项', 'Work on these first'],
  prioritiesRule: [
    '越重要、差得越多的能力，排得越靠前。',
    'Ordered by importance times the points below the bar.',
  ],
  score: ['{n} 分', '{n} of 5'],
  radar: ['能力雷达图，各项分数见下方列表', 'Radar of your capabilities; the scores are listed below'],
  mine: ['我的自评', 'My rating'],
  barLine: ['达标线', 'The bar'],
  share: ['占 {share}', '{share} of the total'],
  shareRule: [
    '这一组在全部能力里占的分量：组的权重乘以各项的重要程度，再除以总和。',
    "This group's part of the whole: its weight times the importance of its capabilities, over the total.",
  ],

  rating: ['给自己打个分', 'Rate yourself'],
  ratingHow: [
    '选最像现在的你的那一条，介于两条之间就选 2 或 4。每点一下都会保存。',
    'Pick what sounds most like you today, or 2 or 4 if you are in between. Every click is saved.',
  ],
  between: ['介于两者之间', 'In between'],
  unsure: ['不确定', 'Not sure'],
  answered: ['已选 {n} / {total} 项', '{n} of {total} answered'],
  blanksUnsure: ['没选的会记为“不确定”', 'Blanks are recorded as “not sure”'],
  finish: ['完成自评', 'Finish'],
  recorded: ['这次自评已记入成长曲线', 'This rating has joined your curves'],
  unrecorded: [
    '有 {n} 项新分数还没记入成长曲线',
    '{n} new {n|score has|scores have} not joined your curves yet',
  ],
  'second-look': [
    '动手做过之后，再看看这 {n} 项',
    'Now that you have done some work, look again at {n} capabilities',
  ],
  'phase-end': [
    '一个阶段结束了，重新评一下这 {n} 项',
    'A phase has ended: rate these {n} capabilities afresh',
  ],
  dueBody: ['没有变化的不用改，点完成就行。', 'Leave what has not changed, and finish.'],

  model: ['能力模型', 'Capability model'],
  modelCount: ['{n} 项能力', '{n} capabilities'],
  noModel: ['「{name}」还没有能力模型', '{name} has no capability model yet'],
  noModelBody: [
    '请教练列出这个方向需要的能力，之后就能自评、排计划。',
    'Ask the coach what this direction takes. Then you can rate yourself and get a plan.',
  ],
  generate: ['请教练写能力模型', 'Ask the coach for a capability model'],
  generateMessage: [
    '请为我的目标方向「{name}」生成一份能力模型并保存。',
    'Please write and save a capability model for my direction, "{name}".',
  ],
  discard: ['弃用这份模型', 'Discard this model'],
  discardBody: [
    '按它排的计划会被归档，之后可以请教练重新列一份。弃用前会自动备份，证据都会保留。',
    'Any plan made from it is archived, and you can ask the coach for a new one. A backup is taken first, and your evidence is kept.',
  ],

  strengths: ['带得走的经验', 'What carries over'],
  strengthsWhy: ['教练的推测，你确认之后才算数。', "The coach's guesses. They count once you confirm them."],
  strengthsEmpty: [
    '过去的经历里，总有一些在新岗位上用得上。',
    'Some of what you have done will be of use in the new job.',
  ],
  tellBackground: ['先说说你的经历', 'First, your background'],
  findStrengths: ['请教练找一找', 'Ask the coach'],
  strengthsMessage: [
    '请根据我的经历，找出能带到目标岗位的优势，以及我的经历没覆盖到的地方，保存下来让我确认。',
    'From my background, please find the strengths that carry over to my target job and what my experience does not cover, and save them for me to confirm.',
  ],
  confirm: ['是这样', 'That is me'],
  reject: ['不太对', 'Not really'],
  retract: ['收回', 'Take back'],
  confirmed: ['已确认', 'Confirmed'],
  rejected: ['已否定', 'Rejected'],
  notCovered: ['还得从头学的', 'What your experience does not cover'],
  guesses: ['教练对你的猜测', "The coach's guesses about you"],
  facts: ['你确认过的情况', 'Facts that you confirmed'],
  rejectedCount: ['你否定过的 {n} 条', '{n} that you rejected'],

  coachLog: ['教练改过什么', "The coach's changes"],
  entries: ['{n} 条记录', '{n} {n|entry|entries}'],
});
