import { Table, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import type { TokenPlan } from '#contracts/blocks.ts'
import { Mono, Muted } from '#kit/page/facts.tsx'
import { countOf, formatNumber } from '#kit/page/format.ts'
import { ScrollBox } from './scroll-box.tsx'

/** Which fob goes to which area. */
export function TokenPlanView({
  plan: { fobs, problem },
  isScanning,
}: {
  plan: TokenPlan
  isScanning: boolean
}): ReactNode {
  const areaCount = new Set(fobs.map((it) => it.areaId)).size
  const drawnCount = fobs.filter((it) => it.fobId).length
  const installersCount = fobs.filter((it) => it.isInstallers).length
  const next = fobs.find((it) => it.keycode === null)
  const isUnderWay = fobs.some((it) => it.keycode !== null)
  return (
    <>
      <Text size="sm" role="status">
        {fobs.length > 0 && `${countOf(fobs.length, 'fob')} for ${countOf(areaCount, 'area')}`}
        {drawnCount > 0 && `, ${formatNumber(drawnCount)} of them from stock`}
        {installersCount > 0 && ` (${formatNumber(installersCount)} from your own)`}
        {fobs.length > 0 && '. '}
        {problem && (isUnderWay || fobs.length === 0) && <strong>{problem.message}. </strong>}
        {next && isScanning && `Next is ${next.reference}.`}
      </Text>
      {fobs.length > 0 && (
        <ScrollBox label="Which fob goes where">
          <Table stickyHeader fz="sm" verticalSpacing={4}>
            <Table.Thead>
              <Table.Tr>
                <Table.Th>Area</Table.Th>
                <Table.Th>Reference</Table.Th>
                <Table.Th>Keycode</Table.Th>
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              {fobs.map((fob, index) => (
                <Table.Tr key={index}>
                  <Table.Td>{fob.areaName}</Table.Td>
                  <Table.Td>{fob.reference}</Table.Td>
                  <Table.Td>
                    {fob.keycode === null ? <Muted>None yet</Muted> : <Mono>{fob.keycode}</Mono>}
                    {fob.problem && (
                      <Text size="xs" c="var(--mantine-color-error)">
                        {fob.problem}
                      </Text>
                    )}
                  </Table.Td>
                </Table.Tr>
              ))}
            </Table.Tbody>
          </Table>
        </ScrollBox>
      )}
    </>
  )
}
