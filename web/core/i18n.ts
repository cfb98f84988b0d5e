/** Messages in both languages, side by side, with their placeholders checked by the compiler. */

import { createStore } from './store';

export type Language = 'zh' | 'en';

/** Follows the host's. */
export const language = createStore<Language>('zh');

type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? (Name extends `${infer Count}|${string}` ? Count : Name) | Placeholders<Rest>
  : never;

type Values<Text> = [Placeholders<Text>] extends [never]
  ? []
  : [values: Record<Placeholders<Text>, string | number>];

/** `{name}` is filled in, and `{n|task|tasks}` picks a word by the number `n`. */
export function defineMessages<const Messages extends Record<string, readonly [zh: string, en: string]>>(
  messages: Messages,
) {
  return <Key extends keyof Messages>(key: Key, ...given: Values<Messages[Key][number]>): string => {
    const [zh, en] = messages[key] as readonly [string, string];
    const values: Record<string, string | number> = given[0] ?? {};
    return (language.get() === 'zh' ? zh : en).replace(
      /\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g,
      (_, name: string, one?: string, many?: string) =>
        (values[name] === 1 ? one : many) ?? String(values[name]),
    );
  };
}
