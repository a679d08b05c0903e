-- A request reads its rights afresh, but a hub stays open. So every table that rights depend on tells the hubs to
-- check again, and no new way to edit rights can forget to.

-- Its argument names the column that says whose rights: a user's id or a client's. With none, they are everyone's.
create function announce_rights() returns trigger language plpgsql as $$
begin
  perform pg_notify('lintel',
    json_build_object('name', 'rights-changed', 'payload', to_jsonb(coalesce(old, new)) -> tg_argv[0])::text);
  return null;
end $$;

create trigger announce_rights after delete or update of working_client_id on session
  for each row execute function announce_rights('user_id');
create trigger announce_rights after update of force_change_password, is_disabled, two_factor_type on "user"
  for each row execute function announce_rights('user_id');
create trigger announce_rights after insert or update or delete on user_role
  for each row execute function announce_rights('user_id');
create trigger announce_rights after insert or update or delete on user_site_limit
  for each row execute function announce_rights('user_id');
create trigger announce_rights after update on role
  for each row execute function announce_rights('client_id');
create trigger announce_rights after update on client
  for each row execute function announce_rights('client_id');
create trigger announce_rights after insert or update or delete on relationship
  for each row execute function announce_rights('client_id');
create trigger announce_rights after insert or update or delete on appointment
  for each row execute function announce_rights('client_id');
create trigger announce_rights after update or delete on feature
  for each row execute function announce_rights();

-- A confined transaction sees one client, and a record may name another: the installer or contractor that it belongs to.
create function other_client_name(id uuid) returns text language sql stable security definer set search_path = public
  return (
    select client.name from relationship join client on client.client_id = relationship.other_client_id
    where relationship_id = id and relationship.client_id = current_client_id());
