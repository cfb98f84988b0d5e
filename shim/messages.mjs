// The few sentences that the shim must say itself, because the sidecar may not be there to say them.
/** @import { Cause, Status, Step } from './status.mjs' */

/** @typedef {'zh' | 'en'} Language */
/** @typedef {'unauthorized' | 'forbidden' | 'not-found' | 'interrupted'} Refusal */

/** @type {Record<Step | Cause | Refusal | 'ready', Record<Language, string>>} */
const MESSAGES = {
  ready: { zh: '已就绪。', en: 'Ready.' },

  'finding-python': { zh: '正在查找 Python。', en: 'Looking for Python.' },
  'creating-environment': { zh: '正在创建 Python 环境。', en: 'Creating the Python environment.' },
  installing: {
    zh: '正在下载并安装依赖，只有首次启动和更新后需要。',
    en: 'Downloading and installing libraries. This happens only on the first start and after an update.',
  },
  launching: { zh: '成长工作台正在启动。', en: 'Growth Workbench is starting.' },
  restarting: { zh: '成长工作台正在重新启动。', en: 'Growth Workbench is restarting.' },

  'no-python': {
    zh: '没有找到 Python 3.11 或更新的版本。请从 python.org 安装，然后重试。',
    en: 'Python 3.11 or later was not found. Install it from python.org, then retry.',
  },
  'bad-python-setting': {
    zh: '插件设置里的 python 不是可运行的 Python 3.11 或更新版本。请改正或删除这项设置。',
    en: "The plugin's python setting is not a working Python 3.11 or later. Correct or remove the setting.",
  },
  'no-installer': {
    zh: '这个 Python 无法创建环境。请安装 python3-venv 或 uv，然后重试。',
    en: 'This Python cannot create environments. Install python3-venv or uv, then retry.',
  },
  network: {
    zh: '依赖下载失败。请检查网络、代理或 pip 镜像，然后重试。',
    en: 'The libraries could not be downloaded. Check the network, proxy or pip mirror, then retry.',
  },
  'hash-mismatch': {
    zh: '下载的文件与记录的校验值不符，已拒绝安装。请换一个镜像，然后重试。',
    en: 'A download did not match its recorded hash and was refused. Try another mirror, then retry.',
  },
  'no-wheel': {
    zh: '软件源里没有适合这个 Python 的依赖版本。请换一个镜像或 Python 版本，然后重试。',
    en: 'The package index lacks a library for this Python. Try another mirror or Python version, then retry.',
  },
  'disk-full': {
    zh: '磁盘已满。请腾出空间，然后重试。',
    en: 'The disk is full. Free some space, then retry.',
  },
  'not-writable': {
    zh: '无法写入 DSH 的主目录。请检查它的权限，然后重试。',
    en: "DSH's home folder cannot be written to. Check its permissions, then retry.",
  },
  'install-failed': {
    zh: '依赖安装失败。请查看详情，然后重试。',
    en: 'The libraries could not be installed. See the details, then retry.',
  },
  crashed: {
    zh: '成长工作台在启动时退出了。请查看详情，然后重试。',
    en: 'Growth Workbench stopped while starting. See the details, then retry.',
  },
  timeout: {
    zh: '成长工作台启动超时。请重试。',
    en: 'Growth Workbench took too long to start. Please retry.',
  },
  internal: {
    zh: '成长工作台遇到了意外错误。请查看详情，然后重试。',
    en: 'Growth Workbench met an unexpected error. See the details, then retry.',
  },

  unauthorized: {
    zh: '请先打开 DSH 启动时显示的链接登录，或在 Authorization: Bearer 中带上数据目录里 api-token 的内容。',
    en: 'Log in by opening the link that DSH printed, or send Authorization: Bearer with the contents of api-token in the data folder.',
  },
  forbidden: {
    zh: '已拒绝来自其他网站或主机名的请求。',
    en: 'Requests from other sites or host names are refused.',
  },
  'not-found': { zh: '没有这个接口。', en: 'There is no such route.' },
  interrupted: {
    zh: '成长工作台在处理时中断，正在重新启动。请先确认这次修改是否已保存，再重试。',
    en: 'Growth Workbench was interrupted and is restarting. Check whether the change was saved before repeating it.',
  },
};

/**
 * @param {keyof typeof MESSAGES} key
 * @param {Language} language
 */
export const message = (key, language) => MESSAGES[key][language];

/**
 * @param {Status} status
 * @param {Language} language
 */
export function reason(status, language) {
  if (status.state === 'ready') return message('ready', language);
  return message(status.state === 'starting' ? status.step : status.cause, language);
}

/**
 * The `lang` parameter that every route takes, else the browser's first choice, else Chinese.
 * @param {import('node:http').IncomingMessage} request
 * @returns {Language}
 */
export function languageOf({ url = '', headers }) {
  const asked = /[?&]lang=(\w+)/.exec(url)?.[1] ?? headers['accept-language'] ?? '';
  return /^(?!zh)[a-z]/i.test(asked) ? 'en' : 'zh';
}
