import { prepareDatabases, quickestFolder } from '#testing/databases.ts'

export default (): Promise<() => Promise<void>> => prepareDatabases(quickestFolder())
