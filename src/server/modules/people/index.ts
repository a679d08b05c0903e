export { peopleManifest } from './manifest.ts'
export { checkValidity, validityStateOf } from './validity.ts'
export { createPerson } from './write-people.ts'
