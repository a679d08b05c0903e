import { AccessList } from '#agent/access-list.ts'
import { type Decision, decide } from '#domain/access/decide.ts'
import { atLeast, type Benchmark, percentile } from './benchmark.ts'
import { prepareCedar, withLocalTime } from './decision-cedar.ts'
import { type Attempt, type Fob, makeAttempts, makeFobs, SITE } from './decision-estate.ts'

const FOBS = 100_000
const ROUNDS = 9
const READS_PER_ROUND = 10_000
/** The reasons that these rules can give. If one never came up, that rule would go untried. */
const REASONS_EXPECTED = 9

/** The agent's own list, filled as the server fills it. */
function prepareLintel(fobs: readonly Fob[]): (attempt: Attempt) => Decision {
  const list = new AccessList('bench')
  const contents = {
    rules: JSON.stringify(SITE),
    stored: fobs.map((fob) => JSON.stringify(fob)),
    removed: [],
  }
  list.apply({ ...list.position, ...contents, startsSnapshot: false, checksum: null })
  return ({ keycode, doorNumber, atMs }) => {
    const door = list.doors[doorNumber - 1]
    if (!door) throw new Error(`There is no door ${doorNumber}`)
    return decide({ atMs, direction: 'in' }, list.find({ keycode }), door, list.timetable)
  }
}

function measure<Read, Answer>(
  reads: readonly Read[],
  answer: (read: Read) => Answer,
): { answers: Answer[]; rate: number } {
  const start = performance.now()
  const answers = reads.map(answer)
  return { answers, rate: reads.length / ((performance.now() - start) / 1000) }
}

/**
 * From keycode to answer, for the same reads on both sides. Lintel also finds the local time, and the reason.
 * The two take turns, so that a busy moment on the machine falls on both, and each gives its median round.
 */
export const benchmark: Benchmark = {
  usesDatabase: false,
  async run() {
    const fobs = makeFobs(FOBS)
    const attempts = makeAttempts(fobs, ROUNDS * READS_PER_ROUND).map(withLocalTime)
    const askLintel = prepareLintel(fobs)
    const askCedar = prepareCedar(fobs)

    const rounds = Array.from({ length: ROUNDS }, (_, round) => {
      const reads = attempts.slice(round * READS_PER_ROUND, (round + 1) * READS_PER_ROUND)
      const lintel = measure(reads, askLintel)
      const cedar = measure(reads, askCedar)
      const differs = reads.find((_read, index) => lintel.answers[index]?.granted !== cedar.answers[index])
      if (differs) throw new Error(`Lintel and Cedar disagree on ${JSON.stringify(differs)}`)
      return { lintel, cedar }
    })
    const reasons = new Set(rounds.flatMap(({ lintel }) => lintel.answers.map(({ reason }) => reason)))
    if (reasons.size !== REASONS_EXPECTED) throw new Error(`The reads gave only: ${[...reasons].join(', ')}`)

    const median = (side: 'lintel' | 'cedar'): number =>
      percentile(
        rounds.map((round) => round[side].rate),
        0.5,
      )
    return [
      atLeast(100, { name: 'decision', unit: 'reads/s', value: median('lintel'), baseline: median('cedar') }),
    ]
  },
}
