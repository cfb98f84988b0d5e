import { defineMessages } from '../core/i18n';

export const t = defineMessages({
  steps: ['准备步骤', 'Steps'],
  direction: ['选方向', 'Direction'],
  questions: ['定节奏', 'Pace'],
  rating: ['自评', 'Rating'],
  plan: ['拿计划', 'Plan'],
  directionTitle: ['你想往哪个方向走？', 'Where do you want to go?'],
  directionBody: [
    '两分钟后，你就有今天的第一项任务。方向以后可以换。',
    'In two minutes you will have your first task for today. You can change direction later.',
  ],
  questionsTitle: ['让计划合你的节奏', 'Fit the plan to your life'],
  questionsBody: ['点一下就保存，以后随时能改。', 'Each click is saved, and you can change it any time.'],
  ratingTitle: ['最要紧的几项，你现在到哪一步了？', 'Where are you with the capabilities that matter most?'],
  ratingBody: [
    '选最像你的那一条，计划会从最弱的地方开始。',
    'Pick what sounds most like you. The plan starts where you are weakest.',
  ],
  planTitle: ['可以出发了', 'Ready to go'],
  planBody: ['计划从今天开始，每项任务都可以改。', 'The plan starts today, and every task can be changed.'],
  sample: ['先看看别人的第 45 天', "See someone's day 45 first"],
  back: ['上一步', 'Back'],
  next: ['下一步', 'Next'],
  skip: ['先跳过', 'Skip for now'],

  aim: ['方向', 'Direction'],
  length: ['时长', 'Length'],
  days: ['{n} 天', '{n} days'],
  daily: ['每天', 'Each day'],
  weekends: ['每个周末日', 'Each weekend day'],
  route: ['路线', 'Route'],
  assumed: ['{value}（没回答，先按这个算）', '{value} (assumed, as you did not say)'],
  first: ['先补', 'First up'],
  byImportance: ['还没自评，按重要程度排', 'Not rated yet, so the most important capabilities'],
  starter: ['生成我的计划', 'Build my plan'],
  started: ['计划排好了，从第一项开始吧', 'Your plan is ready. Start with the first task'],
  askCoach: ['请教练量身定制', 'Have the coach tailor one'],
  coachMessage: [
    '请根据我的画像和自评，为我制定一份从今天开始的计划并保存。',
    'From my profile and self-rating, please write and save a plan that starts today.',
  ],
  eitherWay: [
    '直接生成用的是内置练习，马上就好；请教练需要模型，要等几分钟。',
    'Building it uses the built-in exercises and is instant. The coach needs a model and a few minutes.',
  ],
  coachOnly: [
    '这个方向没有内置练习，由教练来排，要等几分钟。',
    'This direction has no built-in exercises, so the coach writes the plan. It takes a few minutes.',
  ],
});
