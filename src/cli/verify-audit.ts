import { existsSync } from 'node:fs'
import { readFile, rename, writeFile } from 'node:fs/promises'
import pluralize from 'pluralize'
import { type Anchors, anchors, type LogVerdict, verifyCommand, verifyLog } from '#modules/audit/index.ts'
import { explain } from '#platform/backups/explain.ts'
import { OperatorError } from '#platform/errors.ts'
import { configFrom, type InstallationFlags, withInstallation } from './open-installation.ts'
import { fail } from './shutdown.ts'

export interface VerifyAuditFlags extends InstallationFlags {
  anchor?: string
}

const TAMPERED = 2

async function readAnchors(path: string | undefined): Promise<Anchors> {
  if (!path || !existsSync(path)) return {}
  const text = await readFile(path, 'utf8')
  try {
    return anchors.parse(JSON.parse(text.trimStart()))
  } catch {
    throw new OperatorError(`${path} is not an anchor file. Name one that this command wrote, or a new one.`)
  }
}

/** A log that has failed keeps its old anchor, so that it goes on failing. */
async function writeAnchors(path: string, known: Anchors, verdicts: LogVerdict): Promise<void> {
  const moved = verdicts.filter((it) => it.problems.length === 0).map((it) => [it.clientId, it.end] as const)
  await writeFile(`${path}.new`, `${JSON.stringify({ ...known, ...Object.fromEntries(moved) }, null, 2)}\n`, {
    flush: true,
  })
  await rename(`${path}.new`, path)
}

function summarise(verdicts: LogVerdict): string[] {
  const total = (key: 'checkedCount' | 'redactedCount' | 'unsealedCount'): string =>
    verdicts.reduce((sum, it) => sum + it[key], 0).toLocaleString('en-GB')
  const failed = verdicts.filter((it) => it.problems.length > 0)
  return [
    ...failed.flatMap(({ name, clientId, problems }) => [
      `${name ?? 'A deleted client'} (${clientId}):`,
      ...problems.map((problem) => `  ${problem}`),
    ]),
    `Entries checked: ${total('checkedCount')}, in ${pluralize('client', verdicts.length, true)}. ` +
      `With details erased: ${total('redactedCount')}. Not yet sealed, and so not checked: ${total('unsealedCount')}.`,
    failed.length > 0 ? 'The audit log has been tampered with.' : 'The audit log is sound.',
  ]
}

export async function verifyAudit(flags: VerifyAuditFlags): Promise<void> {
  try {
    const config = configFrom(flags)
    const known = await readAnchors(flags.anchor)
    const byServer = config.databaseUrl ? undefined : await verifyCommand.ask(config.dataFolder, known)
    const verdicts =
      byServer ?? (await withInstallation(config, (transactions) => verifyLog({ transactions }, known)))
    console.log(summarise(verdicts).join('\n'))
    if (verdicts.some((it) => it.problems.length > 0)) process.exitCode = TAMPERED
    if (flags.anchor) await writeAnchors(flags.anchor, known, verdicts)
  } catch (error) {
    fail(explain(error))
  }
}
