import { Code, Group, Stack, Text, Title } from '@mantine/core'
import type { ReactNode } from 'react'
import { describePermission } from '#contracts/permission-labels.ts'
import { allOf } from '#domain/words.ts'
import { CopyTextButton } from '#kit/page/copy.tsx'
import { Fact, Facts, Mono, Muted } from '#kit/page/facts.tsx'
import { capitalise } from '#kit/page/format.ts'
import classes from './api-reference.module.css'
import { curlExample } from './curl-example.ts'
import type { Caller, Content, Operation } from './description.ts'
import { type Field, fieldOf, fieldsOf } from './schemas.ts'

const CALLERS: Record<Caller, string> = {
  apiKey: 'API keys',
  bearer: 'users who have signed in',
  device: 'phones or screens',
}
const PLACES = { path: 'In the path', query: 'In the query', header: 'Headers' } as const

const fieldsIn = (content: Content = {}): Field[] =>
  Object.values(content).flatMap(({ schema = {} }) => fieldsOf(schema))

export function OperationDetails({ operation }: { operation: Operation }): ReactNode {
  const { callers, parameters, requestBody, replies, 'x-permissions': permissions } = operation
  const example = curlExample(operation, window.location.origin)
  return (
    <Stack className={classes.details}>
      <Facts>
        <Fact label="For" otherwise="Anyone">
          {capitalise(allOf(callers.map((it) => CALLERS[it])))}
        </Fact>
        <Fact label="Permissions" otherwise="None named" wide>
          {permissions.length > 0 &&
            permissions.map((permission) => (
              <div key={permission}>
                <Mono>{permission}</Mono> <Muted>{describePermission(permission)}</Muted>
              </div>
            ))}
        </Fact>
        <Fact label="Calls a minute">{operation['x-rate-limit']}</Fact>
      </Facts>
      <div>
        <Group justify="space-between" mb={6}>
          <Title order={3} size="sm">
            Example
          </Title>
          <CopyTextButton text={example} size="compact-sm">
            Copy
          </CopyTextButton>
        </Group>
        <Code block className={classes.example}>
          {example}
        </Code>
      </div>
      {Object.entries(PLACES).map(([place, title]) => (
        <FieldList
          key={place}
          title={title}
          fields={parameters
            .filter((it) => it.in === place)
            .map((it) => fieldOf(it.name, it.schema, it.required))}
        />
      ))}
      <FieldList title="In the body" fields={fieldsIn(requestBody?.content)} />
      {replies.map(({ status, description, content }) => (
        <FieldList
          key={status}
          title={`${status === 'default' ? 'Any other reply' : `Reply ${status}`}: ${description}`}
          fields={fieldsIn(content).map((field) => ({ ...field, isRequired: false }))}
          otherwise={content?.['*/*'] ? 'A file.' : content ? 'JSON.' : 'No body.'}
        />
      ))}
    </Stack>
  )
}

function FieldList({
  title,
  fields,
  otherwise,
}: {
  title: string
  fields: Field[]
  otherwise?: string
}): ReactNode {
  if (fields.length === 0 && !otherwise) return null
  return (
    <div>
      <Title order={3} size="sm" mb={4}>
        {title}
      </Title>
      {fields.length === 0 ? (
        <Text size="sm">{otherwise}</Text>
      ) : (
        <dl className={classes.fields}>
          {fields.map(({ name, type, isRequired, notes }) => (
            <div key={name}>
              <dt>
                <Mono>{name}</Mono> {isRequired && <strong>required</strong>}
              </dt>
              <dd>
                {type}
                {notes.length > 0 && <Muted>. {notes.join('. ')}</Muted>}
              </dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  )
}
