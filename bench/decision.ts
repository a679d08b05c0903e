import { type Decision, decide, prepareCredential, prepareTimetable } from '#domain/access/decide.ts'
import { atLeast, type Benchmark } from './benchmark.ts'
import { prepareCedar, withLocalTime } from './decision-cedar.ts'
import { type Attempt, type Fob, makeAttempts, makeFobs, SITE } from './decision-estate.ts'

const FOBS = 100_000
const READS = 100_000
const WARM_UP_READS = 5000
/** The reasons that these rules can give. If one never came up, that rule would go untried. */
const REASONS_EXPECTED = 9

function prepareLintel(fobs: readonly Fob[]): (attempt: Attempt) => Decision {
  const timetable = prepareTimetable(SITE)
  const byKeycode = new Map(fobs.map((fob) => [fob.keycode, prepareCredential(fob)]))
  const doors = new Map(SITE.doors.map((door) => [door.doorId, door]))
  return ({ keycode, doorId, atMs }) => {
    const door = doors.get(doorId)
    if (!door) throw new Error(`There is no door ${doorId}`)
    return decide({ atMs, direction: 'in' }, byKeycode.get(keycode), door, timetable)
  }
}

function measure<Read, Answer>(
  reads: readonly Read[],
  answer: (read: Read) => Answer,
): { answers: Answer[]; rate: number } {
  for (const read of reads.slice(0, WARM_UP_READS)) answer(read)
  const start = performance.now()
  const answers = reads.map(answer)
  return { answers, rate: reads.length / ((performance.now() - start) / 1000) }
}

/** From keycode to answer, for the same reads on both sides. Lintel also finds the local time, and the reason. */
export const benchmark: Benchmark = {
  usesDatabase: false,
  async run() {
    const fobs = makeFobs(FOBS)
    const attempts = makeAttempts(fobs, READS)
    const lintel = measure(attempts, prepareLintel(fobs))
    const cedar = measure(attempts.map(withLocalTime), prepareCedar(fobs))

    const differs = lintel.answers.findIndex(({ granted }, index) => granted !== cedar.answers[index])
    if (differs !== -1) throw new Error(`Lintel and Cedar disagree on ${JSON.stringify(attempts[differs])}`)
    const reasons = new Set(lintel.answers.map(({ reason }) => reason))
    if (reasons.size !== REASONS_EXPECTED) throw new Error(`The reads gave only: ${[...reasons].join(', ')}`)

    return [atLeast(100, { name: 'decision', unit: 'reads/s', value: lintel.rate, baseline: cedar.rate })]
  },
}
