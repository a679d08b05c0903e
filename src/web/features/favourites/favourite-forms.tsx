import { Checkbox, TextInput } from '@mantine/core'
import { type ReactNode, useEffect } from 'react'
import { type Favourite, favouriteApi, NOT_A_HOME_PAGE } from '#contracts/favourites.ts'
import { tidyAddress } from '#domain/accounts/favourite-addresses.ts'
import { refresh, useLoaded } from '#kit/api/queries.ts'
import { DeleteForm } from '#kit/form/delete-form.tsx'
import { NameInput } from '#kit/form/name-input.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { type Fields, useApiForm } from '#kit/form/use-api-form.ts'
import { favouriteCrumbs, toFavourite } from './favourite-actions.ts'
import { IconChoice } from './icon-choice.tsx'
import { useFavourites } from './public/use-favourites.ts'
import { useCanLand } from './use-can-land.ts'

type Values = Pick<Favourite, 'name' | 'url' | 'icon' | 'homepage'>

/** People paste the whole of the address bar. */
function toInput<Given extends Values>(values: Given): Given {
  const url = values.url.trim()
  return { ...values, url: url.startsWith(`${location.origin}/`) ? url.slice(location.origin.length) : url }
}

function useHomePageRule(): (values: Values) => Record<string, string | false> {
  const canLand = useCanLand()
  return (values) => {
    const address = tidyAddress(toInput(values).url)
    return { homepage: values.homepage && address !== undefined && !canLand(address) && NOT_A_HOME_PAGE }
  }
}

export function CreateFavourite(): ReactNode {
  const initialValues: Values = { name: '', url: '', icon: 'heart', homepage: false }
  const form = useApiForm(favouriteApi.create, { initialValues, toInput, validate: useHomePageRule() })
  return (
    <RouteForm
      form={form}
      title="Add a favourite"
      description="For a page of Lintel, it is quicker to open the page and press the heart in the top bar."
      crumbs={favouriteCrumbs()}
      submitLabel="Add favourite"
      success="Favourite added"
      next={(favourite) => toFavourite(favourite.favouriteId)}
    >
      <FavouriteFields form={form} />
    </RouteForm>
  )
}

export function EditFavourite({ favouriteId }: { favouriteId: string }): ReactNode {
  const favourite = useLoaded(favouriteApi.get, { favouriteId })
  const { name, url, icon, homepage, version } = favourite
  const initialValues: Values & { version?: number } = { name, url, icon, homepage, version }
  const form = useApiForm(favouriteApi.update, {
    initialValues,
    toInput: (values) => ({ ...toInput(values), favouriteId }),
    validate: useHomePageRule(),
  })
  return (
    <RouteForm
      form={form}
      title={`Edit ${name}`}
      crumbs={favouriteCrumbs(favourite)}
      success="Favourite saved"
    >
      <FavouriteFields form={form} favouriteId={favouriteId} />
    </RouteForm>
  )
}

export function DeleteFavourite({ favouriteId }: { favouriteId: string }): ReactNode {
  const favourite = useLoaded(favouriteApi.get, { favouriteId })
  // The menu stays on screen, so nothing else would fetch it again.
  useEffect(() => () => void refresh(favouriteApi.userFavourites), [])
  return (
    <DeleteForm
      api={favouriteApi}
      input={{ favouriteId }}
      name={favourite.name}
      crumbs={favouriteCrumbs(favourite)}
    >
      It leaves your menu, and the page that it leads to stays as it is.
      {favourite.homepage && ' Signing in will lead to the ordinary home page again.'}
    </DeleteForm>
  )
}

function FavouriteFields({ form, favouriteId }: { form: Fields<Values>; favouriteId?: string }): ReactNode {
  const rival = useFavourites().data?.find((it) => it.homepage && it.favouriteId !== favouriteId)
  return (
    <>
      <NameInput {...form.getInputProps('name')} />
      <TextInput
        label="URL"
        withAsterisk
        inputMode="url"
        autoCapitalize="none"
        description="A page of Lintel, such as /management/doors, or another site, which opens in a new tab."
        {...form.getInputProps('url')}
      />
      <IconChoice {...form.getInputProps('icon')} />
      <Checkbox
        label="Use as my home page"
        description={rival ? `Signing in leads here instead of to ${rival.name}.` : 'Signing in leads here.'}
        {...form.getInputProps('homepage', { type: 'checkbox' })}
      />
    </>
  )
}
