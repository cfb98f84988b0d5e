import { useView } from '../api';

/** Reading it checks a backup on disk, so it is polled less often than other views. */
export function useStorage() {
  return useView('/storage', {}, { real: true, every: 10_000 });
}
