import { afterEach } from 'vitest'
import { clock } from './clock.ts'

afterEach(() => clock.reset())
