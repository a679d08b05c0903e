import * as z from 'zod'
import { OperatorCommand } from '#platform/operator-command.ts'
import type { Backup } from './take-backup.ts'

export const backupCommand = new OperatorCommand<{ path: string }, Backup>(
  'backup',
  z.object({ path: z.string() }),
)
