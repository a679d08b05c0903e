import { Command, Option } from 'commander'
import manifest from '../../package.json' with { type: 'json' }
import type { AgentFlags } from './agent-options.ts'
import type { CopyFilesFlags } from './copy-files.ts'
import type { InstallationFlags } from './open-installation.ts'
import type { ResetPasswordFlags } from './reset-password.ts'
import type { ServeFlags } from './serve.ts'
import { keepHeapSmall } from './small-heap.ts'
import type { VerifyAuditFlags } from './verify-audit.ts'

// Each command is imported when it is run, so that an agent loads none of the server's code.
export const program = new Command('lintel').description(manifest.description).version(manifest.version)

program
  .command('serve')
  .description('Run the server and the web app')
  .option('--port <number>', 'the port to listen on (PORT; default 3000)')
  .option('--host <address>', 'the address to listen on (HOST; default 127.0.0.1)')
  .option('--data <folder>', 'where to keep data (LINTEL_DATA; default ./data, or ./data-demo for the demo)')
  .option(
    '--database-url <url>',
    'a PostgreSQL server to use instead of the embedded database (DATABASE_URL)',
  )
  .option('--tls-cert <file>', 'serve HTTPS with this certificate and its chain, in PEM (LINTEL_TLS_CERT)')
  .option('--tls-key <file>', "the certificate's private key, in PEM (LINTEL_TLS_KEY)")
  .option('--demo', 'run with a made-up estate and virtual doors (LINTEL_DEMO)')
  .action(async (flags: ServeFlags) => (await import('./serve.ts')).serve(flags))

const agent = program
  .command('agent')
  .description("Run a site's agent, which decides at its doors")
  .configureHelp({ showGlobalOptions: true })
  .option('--server <url>', 'the address of the Lintel server, remembered once it works (LINTEL_SERVER)')
  .option('--fingerprint <hex>', "of the server's key, also remembered; none drops it (LINTEL_FINGERPRINT)")
  .option('--code <code>', "the comm device's enrolment code, needed only once (LINTEL_ENROLMENT_CODE)")
  .option(
    '--data <folder>',
    'where to keep lists and events (LINTEL_AGENT_DATA; default /var/lib/lintel-agent if it exists, or ./data-agent)',
  )
  .option(
    '--discovery-address <address>',
    'where to look for UHPPOTE boards when asked, or off (LINTEL_DISCOVERY_ADDRESS; default 255.255.255.255)',
  )
  .option('--enrol-only', 'connect once, remember the enrolment, and exit')
  .action(async (flags: AgentFlags) => {
    keepHeapSmall()
    await (await import('./agent.ts')).runAgent(flags)
  })

agent
  .command('status')
  .description(
    'Show how the running agent stands. Exits 0 if all is well, 1 if not, and 3 if none is running',
  )
  .option('--json', 'print it as JSON')
  .action(async (_flags, command: Command) =>
    (await import('./agent-status.ts')).showStatus(command.optsWithGlobals()),
  )

agent
  .command('diagnose')
  .description('Check the computer, the way to the server, and the hardware. Exits 1 if anything fails')
  .option('--json', 'print it as JSON')
  .action(async (_flags, command: Command) =>
    (await import('./agent-diagnose.ts')).diagnose(command.optsWithGlobals()),
  )

/** A command that works on a server's data. */
function dataCommand(name: string, database = "the server's PostgreSQL database, if it has one"): Command {
  return program
    .command(name)
    .option('--data <folder>', "the server's data folder (LINTEL_DATA; default ./data)")
    .option('--database-url <url>', `${database} (DATABASE_URL)`)
    .option('--demo', "the data is a demo's (LINTEL_DEMO)")
}

dataCommand('backup')
  .description('Write the database and its files to one archive, whether or not the server is running')
  .argument('[path]', 'a new file, or a folder (LINTEL_BACKUP_FOLDER; default the current one)')
  .action(async (path: string | undefined, flags: InstallationFlags) =>
    (await import('./backups.ts')).backUp(path, flags),
  )

dataCommand('restore', 'an empty PostgreSQL database, instead of a new embedded one')
  .description('Fill a new database, and its files, from a backup. It needs the encryption key')
  .argument('<file>')
  .option('--check', 'only check the backup and the key')
  .action(async (file: string, flags: InstallationFlags) =>
    (await import('./backups.ts')).restore(file, flags),
  )

dataCommand('move-to-postgres', 'the empty PostgreSQL database to move to')
  .description('Move a stopped embedded database to a PostgreSQL server')
  .action(async (flags: InstallationFlags) => (await import('./backups.ts')).move(flags))

dataCommand('reset-password')
  .description('Give a user a temporary password, and end their sessions')
  .argument('<username>')
  .option('--clear-two-factor', 'also remove their second factor and recovery codes')
  .action(async (username: string, flags: ResetPasswordFlags) =>
    (await import('./reset-password.ts')).resetPassword(username, flags),
  )

dataCommand('verify-audit')
  .description('Check that no audit entry has been altered or removed. Exits 2 if one has')
  .option('--anchor <file>', 'also check against where each log ended last time, and keep that in this file')
  .action(async (flags: VerifyAuditFlags) => (await import('./verify-audit.ts')).verifyAudit(flags))

program
  .command('copy-files')
  .description('Copy uploaded files between the data folder and the bucket that LINTEL_S3_BUCKET names')
  .addOption(new Option('--to <store>', 'where they go').choices(['s3', 'disk']).makeOptionMandatory())
  .option('--data <folder>', "the server's data folder (LINTEL_DATA; default ./data)")
  .option('--demo', "the data is a demo's (LINTEL_DEMO)")
  .action(async (flags: CopyFilesFlags) => (await import('./copy-files.ts')).copyStoredFiles(flags))
