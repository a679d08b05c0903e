import { deepStrictEqual } from 'node:assert'
import { bulkApi, bulkPreviewOf } from '#contracts/bulk.ts'
import { atMost, type Benchmark, millisecondsTaken, percentile } from './benchmark.ts'
import { CONTROLLERS, FEW, MANY, type Trial, tryOnEstate } from './bulk-estate.ts'
import { responsiveness } from './bystander.ts'

const ROUNDS = 3

const timePreview: Trial = async (api, request) => {
  const samples: number[] = []
  for (let round = 0; round < ROUNDS; round++) {
    samples.push(
      await millisecondsTaken(async () => {
        const { gains } = await api.call(bulkPreviewOf(bulkApi.activateFobs), request)
        deepStrictEqual([gains.fobCount, gains.doorCount], [request.fobIds.length, CONTROLLERS])
      }),
    )
  }
  return percentile(samples, 0.5)
}

export const benchmark: Benchmark = {
  usesDatabase: true,
  async run(database) {
    const few = await tryOnEstate(database, FEW, timePreview)
    const many = await tryOnEstate(database, MANY, timePreview)
    return [
      atMost(12, {
        name: 'preview, 10,000 fobs against 1,000',
        unit: 'ms',
        value: many.ms,
        baseline: few.ms,
      }),
      ...responsiveness('preview', many.waits),
    ]
  },
}
