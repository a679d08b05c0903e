// A landlord of any size, with names as unevenly spread as real ones. Everything in it is invented.

const words = (list: string): string =>
  `string_to_array('${list.replaceAll("'", "''").replace(/\s+/g, ' ')}', ' ')`

/** The commonest come first. */
const FIRST_NAMES =
  words(`David John Sarah Michael Paul Susan Andrew Margaret James Mohammed Emma Peter Mary Robert
  Elizabeth Mark Claire Richard Helen Stephen Karen Daniel Julie Christopher Laura Thomas Patricia Ian Rebecca Alan
  Aisha Matthew Linda Anthony Sophie William Fatima Simon Nicola Kevin Hannah Gary Amanda Brian Charlotte Adam Olivia
  Imran Priya Oliver Amelia George Grace Harry Chloe Jack Megan Owen Siân Rhys Niamh Seán Zoë Renée Łukasz Agnieszka
  Piotr Katarzyna Andrei Ioana José Inês Wei Mei Kwame Abena Chidi Ngozi Yusuf Zainab Tariq Meera Raj Gurpreet Eilidh
  Fraser Bethan Dafydd Una Victor Wendy Xavier Yvonne Quentin`)
const SURNAMES =
  words(`Smith Jones Williams Taylor Brown Davies Evans Wilson Thomas Johnson Roberts Robinson Thompson
  Wright Walker White Edwards Hughes Green Hall Lewis Harris Clarke Patel Jackson Wood Turner Martin Cooper Hill Ward
  Morris Moore Clark Lee King Baker Harrison Morgan Allen James Scott Phillips Watson Davis Parker Price Bennett Young
  Griffiths Mitchell Kelly Cook Carter Richardson Bailey Collins Bell Shaw Murphy Miller Cox Richards Khan Marshall
  Anderson Simpson Ellis Adams Singh Begum Wilkinson Foster Chapman Powell Webb Rogers Gray Mason Ali Hunt Hussain
  Campbell Matthews Owen Palmer Holmes Mills Barnes Knight Lloyd Butler Russell Barker Fisher Stevens Jenkins Murray
  Dixon Harvey O'Brien O'Hara MacDonald Nowak Kowalski Wiśniewski Popescu Nguyen Chen Okafor Mensah Brontë García`)
/** One of each makes the long tail of surnames, and the names of places. */
const STEMS =
  words(`Ash Black Brad Brook Burn Cald Carl Chad Clay Crom Dal Dun East Elm Fair Farn Gar Glad Hal Hart Haw
  Hazel Hol Kings Kirk Lang Lind Long Mar Mel Mid Nor Oak Pem Pres Rad Red Rush Sand Shel Stan Thorn Under Wake Whit Win`)
const ENDINGS =
  words(`bridge brook bury by cliffe combe cott croft dale den field ford gate ham hill holme hurst land
  ley low man more ridge shaw side son stead stone thorpe ton well wick wood worth`)
const DOMAINS = words('example.org example.com example.net mail.example.org post.example.com')

const oneOf = (list: string, skew = 1): string =>
  `(${list})[1 + floor(power(random(), ${skew}) * cardinality(${list}))::int]`
const INVENTED = `${oneOf(STEMS)} || ${oneOf(ENDINGS)}`

/** A few people have this surname for each 10,000. */
export const RARE_SURNAME = 'Featherstonehaugh'

/**
 * Each person has a fob and a home: three to a flat, 50 flats to a block and 20 blocks to a site. Each block has a
 * controller and four doors, and each site a comm device and five groups.
 */
export function estateSql(clientId: string, people: number): string {
  const idOf = (what: string, number: string): string => `md5('${clientId} ${what} ' || ${number})::uuid`
  const typeOf = (name: string): string =>
    `(select area_type_id from area_type where client_id = '${clientId}' and name = '${name}')`
  const addAreas = `insert into area
    (client_id, area_id, site_id, parent_area_id, path, name, full_name, area_type_id, time_zone)`
  return `
    select setseed(0.5);
    create temporary table seed as
      select n, '${clientId}'::uuid as client_id, gen_random_uuid() as person_id, gen_random_uuid() as fob_id,
        ${idOf('flat', 'n / 3')} as flat_id, ${idOf('block', 'n / 150')} as block_id, ${idOf('site', 'n / 3000')} as site_id,
        ${oneOf(FIRST_NAMES, 1.6)} as first_name,
        case when n % 3500 = 1 then '${RARE_SURNAME}' when random() < 0.4 then ${oneOf(SURNAMES, 1.5)}
          else ${INVENTED} end as surname,
        ${INVENTED} as place
      from generate_series(0, ${people - 1}) n;

    ${addAreas} select client_id, site_id, site_id, null, array[site_id], name, name, ${typeOf('Site')}, 'Europe/London'
      from seed, concat(place, ' Estate ', n / 3000 + 1) name where n % 3000 = 0;
    ${addAreas} select seed.client_id, block_id, seed.site_id, area_id, path || block_id, own,
        full_name || ' / ' || own, ${typeOf('Block')}, null
      from seed join area on area_id = seed.site_id, concat(place, ' House ', chr(65 + n / 150 % 20)) own
      where n % 150 = 0;
    ${addAreas} select seed.client_id, flat_id, seed.site_id, area_id, path || flat_id, own,
        full_name || ' / ' || own, ${typeOf('Flat')}, null
      from seed join area on area_id = block_id, concat('Flat ', n / 3 % 50 + 1) own where n % 3 = 0;

    insert into comm_device (client_id, site_id, area_id, name)
      select client_id, site_id, site_id, place || ' gateway' from seed where n % 3000 = 0;
    insert into "group" (client_id, site_id, name)
      select client_id, site_id, place || ' Estate ' || n / 3000 + 1 || ' ' || team
      from seed, unnest(${words('caretakers cleaners carers cyclists wardens')}) team where n % 3000 = 0;
    insert into controller (controller_id, client_id, site_id, area_id, name, driver, comm_device_id)
      select block_id, seed.client_id, site_id, block_id, place || ' controller', 'virtual', comm_device_id
      from seed join comm_device using (site_id) where n % 150 = 0;
    insert into door (client_id, site_id, area_id, controller_id, name, number)
      select client_id, site_id, block_id, block_id, name, number
      from seed, unnest(array['Main entrance', 'Back door', 'Bin store', 'Plant room']) with ordinality door (name, number)
      where n % 150 = 0;

    insert into person (person_id, client_id, site_id, first_name, surname, email, mobile)
      select person_id, client_id, site_id, first_name, surname,
        case when n % 5 < 3 then replace(fold(first_name || '.' || surname), '''', '') || n || '@' || ${oneOf(DOMAINS, 2)} end,
        case when n % 5 > 0 then '+447' || lpad(floor(random() * 1e9)::text, 9, '0') end
      from seed;
    insert into fob (fob_id, client_id, site_id, person_id, keycode, reference)
      select fob_id, client_id, site_id, person_id, upper(lpad(to_hex((n + 1) * 2654435761 % 4294967296), 8, '0')),
        1700000 + n
      from seed;
    insert into activation (client_id, site_id, fob_id, area_id, is_primary, date_added)
      select client_id, site_id, fob_id, flat_id, true, now() from seed;
    drop table seed`
}
