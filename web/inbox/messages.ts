import { defineMessages } from '../core/i18n';

export const t = defineMessages({
  title: ['教练的提问', 'From your coach'],
  asked: ['{date}提问', 'Asked {date}'],
  orInChat: ['在对话里回复也可以', 'A reply in the chat works too'],
  yourAnswer: ['你的回答', 'Your answer'],
  choices: ['选一个', 'Choose one'],
  ownWords: ['或者用自己的话回答', 'Or answer in your own words'],
  send: ['发送回答', 'Send answer'],
  saved: ['回答已保存，会交给教练', 'Answer saved. It goes to the coach'],
  dismiss: ['不回答', 'Dismiss'],
  dismissed: ['已收起，教练不会收到任何回答', 'Put away. Nothing is sent to the coach'],
  unanswered: ['还有 {n} 题没答', '{n} {n|question|questions} left'],

  sending: ['回答已保存，教练一空下来就会收到。', 'Saved. The coach gets it as soon as it is free.'],
  held: ['回答已保存，但教练还没收到', 'Your answer is saved, but the coach has not had it'],
  stopped: ['你停止了那次对话，所以没有自动发送。', 'You stopped the conversation, so it was not sent.'],
  gone: ['提问的那个对话已被删除或归档。', 'The conversation that asked was deleted or archived.'],
  failed: [
    '对话在收到之前出错了，请检查模型设置。',
    'The conversation failed before taking it. Check the model settings.',
  ],
  same: ['发回原来的对话', 'Send to the same chat'],
  coach: ['发给工作台的教练', 'Send to the workbench coach'],
  drop: ['不发了', 'Do not send'],

  overtaken: ['这条回答没有发出', 'This answer was not sent'],
  overtakenBody: [
    '问题已经在别处处理过了。你写的内容还在下面，需要的话可以复制给教练。',
    'The question was dealt with elsewhere. What you wrote is below, to copy to the coach if you wish.',
  ],
  discard: ['不要了', 'Discard'],
});
