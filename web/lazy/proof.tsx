export { ClosedAs, Completion } from '../proof/Completion';
export { ProofScreen as default } from '../proof/screen';
