export { accountManifest } from './manifest.ts'
export { resetAsOperator } from './operator-reset.ts'
