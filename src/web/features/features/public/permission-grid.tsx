import { Checkbox, Input, Stack, Text } from '@mantine/core'
import { type ReactNode, useId } from 'react'
import {
  ACT_LABELS,
  ACTS,
  describePermission,
  ENTITIES,
  ENTITY_LABELS,
  readingFor,
  VERB_LABELS,
  VERBS,
  withReading,
} from '#contracts/permission-labels.ts'
import { type Permission, type PermissionEntity, STAFF_PERMISSIONS } from '#contracts/permissions.ts'
import { allOf } from '#domain/words.ts'
import { capitalise } from '#kit/page/format.ts'
import classes from './permission-editor.module.css'

interface PermissionGridProps {
  value?: Permission[]
  onChange(this: void, permissions: Permission[]): void
  error?: ReactNode
  /** What is held already, each with the name of what gives it. */
  given?: ReadonlyMap<Permission, string>
  /** Why one cannot be chosen, as the end of a sentence. */
  whyNot(this: void, permission: Permission): string | undefined
  showsStaff?: boolean
  /** Leaves out every other. */
  only?: readonly Permission[]
}

interface Cell {
  input: {
    checked: boolean
    disabled: boolean
    classNames: Record<string, string | undefined>
    onChange(this: void): void
  }
  reason: string | undefined
}

type CellOf = (permission: Permission) => Cell

function cellsOf({ value = [], onChange, given = new Map(), whyNot }: PermissionGridProps): CellOf {
  const held = [...given.keys()]
  const chosen = withReading(value, held)
  const add = (permission: Permission): void => onChange(withReading([...chosen, permission], held))
  // What needs it goes with it.
  const drop = (permission: Permission): void =>
    onChange(chosen.filter((it) => it !== permission && !readingFor(it).includes(permission)))

  function obstacleTo(permission: Permission): string | undefined {
    const unmet = readingFor(permission).find((it) => !given.has(it) && whyNot(it))
    return whyNot(permission) ?? (unmet && `needs the right to ${describePermission(unmet)}`)
  }

  return (permission) => {
    const giver = given.get(permission)
    const isChosen = chosen.includes(permission)
    const obstacle = obstacleTo(permission)
    return {
      reason: giver ? `given by "${giver}"` : obstacle,
      input: {
        checked: giver !== undefined || isChosen,
        // One that has gone dormant can still be taken away.
        disabled: giver !== undefined || (obstacle !== undefined && !isChosen),
        classNames: { label: classes.label, input: giver ? classes.given : classes.unavailable },
        onChange: () => (isChosen ? drop(permission) : add(permission)),
      },
    }
  }
}

/** Every permission: things down, verbs across, and then the named acts. Ticking one brings the reading that it needs. */
export function PermissionGrid(props: PermissionGridProps): ReactNode {
  const cellOf = cellsOf(props)
  const isShown = (permission: Permission): boolean =>
    props.only?.includes(permission) ?? (props.showsStaff === true || !STAFF_PERMISSIONS.includes(permission))
  return (
    <Stack>
      <table className={classes.grid} aria-label="Single permissions">
        <thead>
          <tr>
            <th scope="col">Thing</th>
            {VERBS.map((verb) => (
              <th key={verb} scope="col">
                {capitalise(VERB_LABELS[verb])}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ENTITIES.filter((entity) => isShown(`${entity}_READ`)).map((entity) => (
            <EntityRow key={entity} entity={entity} cellOf={cellOf} />
          ))}
        </tbody>
      </table>
      {ACTS.filter(isShown).map((act) => {
        const { input, reason } = cellOf(act)
        const { does, hint } = ACT_LABELS[act]
        return (
          <Checkbox
            key={act}
            label={capitalise(does)}
            description={reason ? capitalise(reason) : hint}
            {...input}
          />
        )
      })}
      {props.error && <Input.Error role="alert">{props.error}</Input.Error>}
    </Stack>
  )
}

function EntityRow({ entity, cellOf }: { entity: PermissionEntity; cellOf: CellOf }): ReactNode {
  const notesId = useId()
  const { label, hint } = ENTITY_LABELS[entity]
  const cells = VERBS.map((verb) => ({ verb, ...cellOf(`${entity}_${verb}`) }))
  const reasons = [...new Set(cells.flatMap(({ reason }) => reason ?? []))].map((reason) => {
    const verbs = cells.filter((cell) => cell.reason === reason).map(({ verb }) => VERB_LABELS[verb])
    return capitalise(verbs.length === VERBS.length ? reason : `${allOf(verbs)}: ${reason}`)
  })
  return (
    <tr>
      <th scope="row">
        {label}
        <Text id={notesId} component="div" size="xs" c="dimmed">
          {[...(hint ? [hint] : []), ...reasons].map((note) => (
            <div key={note}>{note}</div>
          ))}
        </Text>
      </th>
      {cells.map(({ verb, input }) => (
        <td key={verb}>
          <Checkbox
            aria-label={capitalise(describePermission(`${entity}_${verb}`))}
            aria-describedby={notesId}
            {...input}
          />
        </td>
      ))}
    </tr>
  )
}
