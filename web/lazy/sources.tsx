export { SourcesScreen as default } from '../sources/screen';
