export { customFieldsManifest } from './manifest.ts'
export { customColumns, definitionsOf, mergeCustomValues } from './values.ts'
export { createCustomField } from './write-fields.ts'
