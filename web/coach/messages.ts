import { defineMessages } from '../core/i18n';

export const t = defineMessages({
  conversation: ['成长教练', 'Growth coach'],
  openConversation: ['查看对话', 'Open conversation'],
  stop: ['停止', 'Stop'],
  dismiss: ['知道了', 'Dismiss'],
  busy: ['教练还在处理上一个请求', 'The coach is still on your last request'],
  notInSample: ['示例里不能请教练', 'The coach is not available in the sample'],
  noConversations: ['DSH 的对话功能还没有就绪', "DSH's conversations are not ready"],

  working: ['教练正在处理', 'The coach is working'],
  workingBody: [
    '可以先做别的，结果会自动出现在页面上。',
    'Carry on. The result will appear on the page by itself.',
  ],
  asking: ['教练有问题想问你', 'The coach has a question'],
  askingBody: [
    '到对话里回答之后，教练会接着做。',
    'Answer it in the conversation, and the coach will go on.',
  ],
  changed: ['教练做完了，内容已更新', 'The coach has finished and made changes'],
  changedBody: [
    '页面上已经是最新内容，教练的说明在对话里。',
    "The page is up to date. The coach's explanation is in the conversation.",
  ],
  unchanged: ['教练结束了，没有改动内容', 'The coach has finished and changed nothing'],
  unchangedBody: [
    '教练可能作了解答，或者在等你补充信息，去对话里看看。',
    'The conversation may hold an answer, or a question for you.',
  ],
  failed: ['教练没能完成', 'The coach could not finish'],
  failedBody: ['已保存的内容不受影响。原因：{error}', 'What is saved is safe. The cause: {error}'],
  noModel: ['还没有可用的模型', 'No model is set up'],
  noModelBody: [
    '请教练需要模型：在 DSH 的“设置 → 模型”里填好 API 密钥再试。打卡和其他功能不受影响。',
    'The coach needs one: add an API key under Settings → Models in DSH, then try again. Everything else works without it.',
  ],
});
