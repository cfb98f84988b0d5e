export { apiUrl, Refusal, type View, type WriteInput, type WriteReply } from './http';
export { fetchView, type Loading, type Patch, patch, useView } from './views';
export { write } from './writes';
