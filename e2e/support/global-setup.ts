export { prepareDatabases as default } from '#testing/databases.ts'
