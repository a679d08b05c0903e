import { expect, test } from 'vitest'
import { scratchFolder } from '#testing/databases.ts'
import { LintelProcess } from '#testing/lintel-process.ts'

test.each(['serve', 'backup', 'copy-files --to s3'])(
  '%s names a mistyped setting, and not its value',
  async (words) => {
    const command = new LintelProcess(words.split(' '), {
      LINTEL_DATA: scratchFolder(),
      LINTEL_S3_SECRET_KEY: 'not for the log',
      LINTEL_AGENT_DATA: 'agent',
      LINTEL_DRAIN_SECONDS: 'soon',
    })
    expect(await command.exited).toBe(1)
    expect(command.output.match(/\S+(?= is not one of Lintel's settings)/g)).toEqual(['LINTEL_S3_SECRET_KEY'])
    expect(command.output).not.toContain('not for the log')
  },
)
