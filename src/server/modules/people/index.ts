export { peopleManifest } from './manifest.ts'
export { checkValidity, validityStateOf } from './validity.ts'
export { insertPeople, updatePeople } from './write-many-people.ts'
export { createPerson } from './write-people.ts'
