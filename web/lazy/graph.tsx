export { Canvas as default } from '../proof/graph/Canvas';
