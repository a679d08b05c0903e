import { Button, Stack } from '@mantine/core'
import type { ReactNode } from 'react'
import { Pencil, PlusLg, Tags, Trash } from 'react-bootstrap-icons'
import { partCategoryApi as api, type PartCategory } from '#contracts/catalogue.ts'
import type { Action } from '#kit/actions/action.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { call } from '#kit/api/call.ts'
import { useRequiredAccess } from '#kit/api/session.ts'
import { DialogForm, openDialog } from '#kit/form/dialog-form.tsx'
import { NameInput } from '#kit/form/name-input.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { countOf } from '#kit/page/format.ts'
import { TextLink } from '#kit/page/links.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { Warning } from '#kit/page/warning.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { partCrumbs } from './part-actions.ts'

function CategoryForm({ category, close }: { category?: PartCategory; close(this: void): void }): ReactNode {
  const key = category && { partCategoryId: category.partCategoryId, version: category.version }
  const form = useApiForm(key ? api.update : api.create, {
    initialValues: { name: category?.name ?? '' },
    toInput: ({ name }) => ({ ...key, name }),
  })
  return (
    <DialogForm form={form} submitLabel="Save" success="Category saved" close={close}>
      <NameInput {...form.getInputProps('name')} />
    </DialogForm>
  )
}

const ADD: Action = {
  label: 'Add a category',
  icon: PlusLg,
  prominence: 'primary',
  run: () => openDialog('Add a category', (close) => <CategoryForm close={close} />),
}

function InUse({ category, close }: { category: PartCategory; close(this: void): void }): ReactNode {
  return (
    <Stack>
      <Warning title={`${category.name} is still in use`}>
        It has {countOf(category.partCount, 'part')}, and can be deleted once it has none.
      </Warning>
      <Button variant="default" ml="auto" onClick={close}>
        Cancel
      </Button>
    </Stack>
  )
}

function actionsFor(category: PartCategory): Action[] {
  const { partCategoryId, name } = category
  return [
    {
      label: 'Rename',
      icon: Pencil,
      run: () => openDialog(`Rename ${name}`, (close) => <CategoryForm category={category} close={close} />),
    },
    {
      label: 'Delete',
      icon: Trash,
      danger: true,
      run: () =>
        category.partCount > 0
          ? openDialog(`Delete ${name}`, (close) => <InUse category={category} close={close} />)
          : confirmThen({
              title: `Delete ${name}`,
              body: 'It has no parts. This cannot be undone.',
              confirmLabel: 'Delete',
              doneLabel: 'Deleted',
              danger: true,
              run: () => call(api.remove, { partCategoryId }),
            }),
    },
  ]
}

export function CategoriesPage(): ReactNode {
  useRequiredAccess(api.list.access)
  return (
    <Page
      title="Categories"
      crumbs={partCrumbs()}
      description="The shop is sorted and filtered by these."
      actions={[ADD]}
    >
      <Section flush>
        <DataTable
          label="Categories"
          endpoint={api.list}
          defaultSort="name"
          searchLabel="Search by name"
          rowKey={(category) => category.partCategoryId}
          rowMenu={(category) => ({ name: category.name, actions: actionsFor(category) })}
          columns={[
            { title: 'Name', sort: 'name', cell: (category) => category.name },
            {
              title: 'Parts',
              cell: ({ partCategoryId, partCount }) => (
                <TextLink to="/configuration/part-number" search={{ partCategoryId }}>
                  {countOf(partCount, 'part')}
                </TextLink>
              ),
            },
          ]}
          empty={
            <EmptyState icon={Tags} title="No categories yet" actions={[ADD]}>
              Add one such as Controllers or Fobs, and then choose it on each part.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
