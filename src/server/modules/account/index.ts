export { asHolder, findHolder, readOwnWithPassword } from './holder.ts'
export { accountManifest } from './manifest.ts'
export { resetAsOperator } from './operator-reset.ts'
export { askForPin, beginGuess } from './second-factor.ts'
