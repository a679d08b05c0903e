import { SETTING_NAMES } from '#platform/config.ts'

/** The agent's, and those of the build, the tests and the benchmarks. */
const OF_OTHERS =
  /^LINTEL_(AGENT_DATA|SERVER|ENROLMENT_CODE|FINGERPRINT|DISCOVERY_ADDRESS|BUILD|(TEST|BENCH)_.+)$/

/** A mistyped name would otherwise go unseen, and with it the backups or the bucket. It may be another program's, so nothing stops. */
export function warnOfStraySettings(): void {
  for (const [name, value] of Object.entries(process.env)) {
    if (value && name.startsWith('LINTEL_') && !SETTING_NAMES.includes(name) && !OF_OTHERS.test(name))
      console.warn(`${name} is not one of Lintel's settings, and is ignored. Check its spelling.`)
  }
}
