-- Text as a search reads it: folded, with a space before and after each word. An apostrophe, a full stop or an @ joins,
-- so O'Hara and an e-mail address are one word each. This chain is several times quicker than a regular expression.
create function search_words(value text) returns text language sql immutable parallel safe cost 1000
  return ' ' || replace(replace(replace(replace(replace(replace(replace(replace(replace(replace(replace(replace(replace(
    fold(value), '''', ''), '.', ''), '@', ''), '"', ' '), '-', ' '), '+', ' '), '/', ' '), '(', ' '), ')', ' '),
    ',', ' '), ':', ' '), e'\r', ' '), e'\n', ' ') || ' ';

-- A name with no spacing at all, for telling whether it is exactly what was typed.
create function search_name(value text) returns text language sql immutable parallel safe cost 1000
  return replace(search_words(value), ' ', '');

-- A row's keys in a search index, which keep other clients' rows out of every scan. The first puts one row in 32 into
-- the client's sample, and the second finds a row by its exact name.
create function search_keys(client uuid, id uuid, name text) returns text[] language sql immutable parallel safe cost 1000
  return array[
    client::text || case when id < '08000000-0000-0000-0000-000000000000' then ' sample' else ' rest' end,
    client::text || '=' || search_name(name)];

-- Every search reads the whole of an index's pending list, so the lists are kept short.
create index person_search on person using gin (
  search_keys(client_id, person_id, name) collate "C", search_words(name) gin_trgm_ops,
  search_words(search_text) gin_trgm_ops) with (gin_pending_list_limit = 512);
create index fob_search on fob using gin (
  search_keys(client_id, fob_id, name) collate "C", search_words(search_text) gin_trgm_ops)
  with (gin_pending_list_limit = 512);
create index area_search on area using gin (
  search_keys(client_id, area_id, name) collate "C", search_words(name) gin_trgm_ops,
  search_words(search_text) gin_trgm_ops) with (gin_pending_list_limit = 512);
create index door_search on door using gin (
  search_keys(client_id, door_id, name) collate "C", search_words(name) gin_trgm_ops) with (fastupdate = off);
create index group_search on "group" using gin (
  search_keys(client_id, group_id, name) collate "C", search_words(name) gin_trgm_ops) with (fastupdate = off);
create index controller_search on controller using gin (
  search_keys(client_id, controller_id, name) collate "C", search_words(name) gin_trgm_ops) with (fastupdate = off);

-- Up to `most` of the current client's ids that have a key, and whose words in a column are like every pattern.
-- Under row-level security LIKE cannot use an index, so this runs as the owner. It knows nothing of sites or guests:
-- its caller reads the rows by these ids, and the policies decide which of them exist.
create function search_scan(source text, key text, field text, patterns text[], most int) returns uuid[]
  language plpgsql stable security definer set search_path = public, pg_temp set enable_seqscan = off
  set max_parallel_workers_per_gather = 0 as $$
declare
  conditions text := '';
  pattern text;
  ids uuid[];
begin
  foreach pattern in array patterns loop
    conditions := conditions || case
      when pattern ~ ' [[:alnum:]]|[[:alnum:]] |[[:alnum:]]{3}' then format(' and search_words(%I) like %L', field, pattern)
      -- With no trigram in it, as in a lone %, every row is read. So it is not split into words as well.
      when field = 'search_text' then format(' and search_text like %L', replace(pattern, ' ', ''))
      else format(' and fold(%I) like %L', field, replace(pattern, ' ', ''))
    end;
  end loop;
  execute format(
    'select array(select %2$I from public.%1$I where search_keys(client_id, %2$I, name) collate "C" @> $1 %3$s limit $2)',
    source, source || '_id', conditions)
    into ids using array[current_client_id()::text || key], most;
  return ids;
end $$;

-- A GIN index lists every match before it yields the first. A term that is common enough for that to be slow fills its
-- quota from the sample, and the rest is never read.
create function search_matches(source text, field text, patterns text[], most int) returns uuid[]
  language plpgsql stable as $$
declare
  ids uuid[] := search_scan(source, ' sample', field, patterns, most);
begin
  if cardinality(ids) = most then return ids; end if;
  return ids || search_scan(source, ' rest', field, patterns, most - cardinality(ids));
end $$;

-- Every match, or if there are too many, ids among which are the best `most`. The tiers are {field, patterns}, from the
-- closest kind of match to the loosest, which includes all the others.
create function search_candidates(source text, exact_name text, tiers jsonb, most int) returns uuid[]
  language plpgsql stable as $$
declare
  tier record;
  loosest uuid[];
  best uuid[];
begin
  select search_matches(source, field, patterns, most) into loosest
  from jsonb_to_record(tiers -> -1) as (field text, patterns text[]);
  if most is null or cardinality(loosest) < most then return loosest; end if;

  best := search_scan(source, '=' || exact_name, null, '{}', most);
  for tier in select * from jsonb_to_recordset(tiers - -1) as (field text, patterns text[]) loop
    exit when cardinality(best) >= most;
    best := best || array(select unnest(search_matches(source, tier.field, tier.patterns, most)) except select unnest(best));
  end loop;
  return (best || array(select unnest(loosest) except select unnest(best)))[:most];
end $$;

-- A result names its client, and a contractor cannot read that row.
create function current_client_name() returns text language sql stable security definer set search_path = public
  return (select name from client where client_id = current_client_id());
