/** A run of sequence numbers, both ends included. Lists of them are in order, and never touch. */
export type SequenceRange = [from: number, to: number]

/** Notes that a number has been received. Returns false if it had been already. */
export function addSequence(ranges: SequenceRange[], sequence: number): boolean {
  const index = ranges.findLastIndex(([from]) => from <= sequence)
  const before = ranges[index]
  const after = ranges[index + 1]
  if (before && sequence <= before[1]) return false

  const joinsBefore = before?.[1] === sequence - 1
  const joinsAfter = after?.[0] === sequence + 1
  if (joinsBefore && joinsAfter) ranges.splice(index, 2, [before[0], after[1]])
  else if (joinsBefore) before[1] = sequence
  else if (joinsAfter) after[0] = sequence
  else ranges.splice(index + 1, 0, [sequence, sequence])
  return true
}

export function gapsIn(ranges: readonly SequenceRange[]): SequenceRange[] {
  return ranges.flatMap(([, to], index): SequenceRange[] => {
    const next = ranges[index + 1]
    return next ? [[to + 1, next[0] - 1]] : []
  })
}
