import { afterAll, afterEach } from 'vitest'
import { clock } from './clock.ts'
import { discardDatabases } from './databases.ts'

afterEach(() => clock.reset())
afterAll(discardDatabases)
