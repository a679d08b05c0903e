CREATE TABLE "access_entry" (
	"fob_id" uuid NOT NULL,
	"controller_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"rules" text,
	"revision" integer NOT NULL,
	"changed_at" timestamp(3) with time zone NOT NULL,
	CONSTRAINT "access_entry_fob_id_controller_id_pk" PRIMARY KEY("fob_id","controller_id")
);
--> statement-breakpoint
ALTER TABLE "access_entry" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "access_list" (
	"controller_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"epoch" uuid DEFAULT gen_random_uuid() NOT NULL,
	"revision" integer NOT NULL,
	"rules" text NOT NULL,
	"rules_revision" integer NOT NULL,
	"checksum" text NOT NULL,
	"fob_count" integer NOT NULL,
	"profile_uses" jsonb NOT NULL,
	CONSTRAINT "access_list_controller_id_client_id_pk" PRIMARY KEY("controller_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "access_list" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "access_mark" (
	"mark_id" bigint GENERATED ALWAYS AS IDENTITY (sequence name "access_mark_mark_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"client_id" uuid NOT NULL,
	"priority" smallint NOT NULL,
	"kind" text NOT NULL,
	"subject_ids" uuid[] NOT NULL,
	"marked_at" timestamp(3) with time zone NOT NULL,
	CONSTRAINT "access_mark_client_id_priority_mark_id_pk" PRIMARY KEY("client_id","priority","mark_id")
);
--> statement-breakpoint
ALTER TABLE "access_mark" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "list_confirmation" (
	"controller_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"revision" integer NOT NULL,
	"at" timestamp(3) with time zone NOT NULL,
	CONSTRAINT "list_confirmation_controller_id_revision_pk" PRIMARY KEY("controller_id","revision")
);
--> statement-breakpoint
ALTER TABLE "list_confirmation" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "activation" (
	"activation_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid,
	"fob_id" uuid,
	"person_id" uuid,
	"area_id" uuid,
	"group_id" uuid,
	"notes" text,
	"date_added" timestamp(3) with time zone NOT NULL,
	"is_primary" boolean DEFAULT false NOT NULL,
	CONSTRAINT "activation_activation_id_client_id_pk" PRIMARY KEY("activation_id","client_id"),
	CONSTRAINT "activation_has_one_member" CHECK (num_nonnulls(fob_id, person_id) = 1),
	CONSTRAINT "activation_has_one_target" CHECK (num_nonnulls(area_id, group_id) = 1),
	CONSTRAINT "activation_primary_is_fob_to_area" CHECK (not is_primary or num_nonnulls(fob_id, area_id) = 2)
);
--> statement-breakpoint
ALTER TABLE "activation" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "ended_activation" (
	"activation_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid,
	"fob_id" uuid,
	"person_id" uuid,
	"area_id" uuid,
	"group_id" uuid,
	"notes" text,
	"date_added" timestamp(3) with time zone NOT NULL,
	"target_name" text NOT NULL,
	"date_removed" timestamp(3) with time zone NOT NULL,
	CONSTRAINT "ended_activation_activation_id_client_id_pk" PRIMARY KEY("activation_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "ended_activation" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "client" (
	"client_id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"name" text NOT NULL,
	"is_provider" boolean DEFAULT false NOT NULL,
	"is_engineer" boolean DEFAULT false NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "client" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "fob" (
	"fob_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid,
	"kind" text DEFAULT 'fob' NOT NULL,
	"keycode" text,
	"number_plate" text,
	"reference" text,
	"name" text GENERATED ALWAYS AS (coalesce(reference, keycode, number_plate)) STORED NOT NULL,
	"udn" text,
	"pin_sealed" text,
	"pin_digest" text,
	"status" text DEFAULT 'live' NOT NULL,
	"extra_time" boolean DEFAULT false NOT NULL,
	"valid_from" text,
	"valid_to" text,
	"person_id" uuid,
	"time_profile_id" uuid,
	"search_text" text GENERATED ALWAYS AS (search_text(array[reference, keycode, number_plate, udn])) STORED NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "fob_fob_id_client_id_pk" PRIMARY KEY("fob_id","client_id"),
	CONSTRAINT "fob_keycode_is_hex" CHECK (keycode ~ '^[0-9A-F]{8}$')
);
--> statement-breakpoint
ALTER TABLE "fob" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "journal" (
	"device_id" uuid NOT NULL,
	"journal_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"received" jsonb NOT NULL,
	CONSTRAINT "journal_device_id_journal_id_pk" PRIMARY KEY("device_id","journal_id")
);
--> statement-breakpoint
ALTER TABLE "journal" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "last_read" (
	"fob_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"at" timestamp(3) with time zone NOT NULL,
	CONSTRAINT "last_read_fob_id_client_id_pk" PRIMARY KEY("fob_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "last_read" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "rollup_cursor" (
	"client_id" uuid PRIMARY KEY NOT NULL,
	"event_id" bigint NOT NULL
);
--> statement-breakpoint
ALTER TABLE "rollup_cursor" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "agent_link" (
	"device_id" uuid PRIMARY KEY NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"generation" integer NOT NULL,
	"instance_id" uuid
);
--> statement-breakpoint
ALTER TABLE "agent_link" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "command" (
	"command_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"action_sealed" text NOT NULL,
	"issued_by" text NOT NULL,
	"expires_at" timestamp(3) with time zone NOT NULL,
	"is_sent" boolean DEFAULT false NOT NULL,
	"outcome" jsonb,
	CONSTRAINT "command_command_id_client_id_pk" PRIMARY KEY("command_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "command" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "controller_state" (
	"controller_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"online" boolean DEFAULT false NOT NULL,
	"online_changed_at" timestamp(3) with time zone,
	"link_cut" boolean DEFAULT false NOT NULL,
	"confirmed_revision" integer DEFAULT 0 NOT NULL,
	"removed_through" integer DEFAULT 0 NOT NULL,
	"confirmed_at" timestamp(3) with time zone,
	"door_states" jsonb DEFAULT '{}'::jsonb NOT NULL,
	CONSTRAINT "controller_state_controller_id_client_id_pk" PRIMARY KEY("controller_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "controller_state" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "enrolment" (
	"comm_device_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"code_hash" text,
	"code_expires_at" timestamp(3) with time zone,
	"secret_hash" text,
	"enrolled_at" timestamp(3) with time zone,
	CONSTRAINT "enrolment_comm_device_id_client_id_pk" PRIMARY KEY("comm_device_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "enrolment" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "server_instance" (
	"instance_id" uuid PRIMARY KEY NOT NULL,
	"expires_at" timestamp(3) with time zone NOT NULL,
	"is_host" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE "group" (
	"group_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid,
	"parent_group_id" uuid,
	"name" text NOT NULL,
	"description" text,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "group_group_id_client_id_pk" PRIMARY KEY("group_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "group" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "group_grant" (
	"group_grant_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"group_id" uuid NOT NULL,
	"door_id" uuid,
	"area_id" uuid,
	"time_profile_id" uuid,
	CONSTRAINT "group_grant_group_grant_id_client_id_pk" PRIMARY KEY("group_grant_id","client_id"),
	CONSTRAINT "group_grant_has_one_target" CHECK (num_nonnulls(door_id, area_id) = 1)
);
--> statement-breakpoint
ALTER TABLE "group_grant" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "comm_device" (
	"comm_device_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"area_id" uuid NOT NULL,
	"name" text NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "comm_device_comm_device_id_client_id_pk" PRIMARY KEY("comm_device_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "comm_device" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "controller" (
	"controller_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"area_id" uuid NOT NULL,
	"name" text NOT NULL,
	"driver" text NOT NULL,
	"comm_device_id" uuid,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "controller_controller_id_client_id_pk" PRIMARY KEY("controller_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "controller" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "door" (
	"door_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"area_id" uuid NOT NULL,
	"name" text NOT NULL,
	"controller_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"groups_only" boolean DEFAULT false NOT NULL,
	"reads_out" boolean DEFAULT false NOT NULL,
	"requires_pin" boolean DEFAULT false NOT NULL,
	"unlock_seconds" integer DEFAULT 5 NOT NULL,
	"open_warning_seconds" integer DEFAULT 30 NOT NULL,
	"extra_seconds" integer DEFAULT 10 NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "door_door_id_client_id_pk" PRIMARY KEY("door_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "door" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "role" (
	"role_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"name" text NOT NULL,
	"is_administrator" boolean DEFAULT false NOT NULL,
	"permissions" text[] NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "role_role_id_client_id_pk" PRIMARY KEY("role_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "role" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "session" (
	"session_id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"token_hash" text NOT NULL,
	"user_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"working_client_id" uuid NOT NULL,
	"created_at" timestamp(3) with time zone NOT NULL,
	"last_active_at" timestamp(3) with time zone NOT NULL,
	CONSTRAINT "session_token_unique" UNIQUE("token_hash")
);
--> statement-breakpoint
CREATE TABLE "user" (
	"user_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"username" text NOT NULL,
	"display_name" text NOT NULL,
	"password_hash" text NOT NULL,
	"force_change_password" boolean DEFAULT false NOT NULL,
	"working_client_id" uuid NOT NULL,
	"theme" smallint DEFAULT 2 NOT NULL,
	"side_menu_expanded" boolean DEFAULT true NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "user_user_id_client_id_pk" PRIMARY KEY("user_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "user" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "user_role" (
	"user_id" uuid NOT NULL,
	"role_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	CONSTRAINT "user_role_user_id_role_id_pk" PRIMARY KEY("user_id","role_id")
);
--> statement-breakpoint
ALTER TABLE "user_role" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "user_site_limit" (
	"user_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	CONSTRAINT "user_site_limit_user_id_site_id_pk" PRIMARY KEY("user_id","site_id")
);
--> statement-breakpoint
ALTER TABLE "user_site_limit" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "import_run" (
	"import_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"subject" text NOT NULL,
	"file_name" text NOT NULL,
	"state" text NOT NULL,
	"stage" text NOT NULL,
	"percent" integer NOT NULL,
	"summary" jsonb,
	"failure" text,
	"started_at" timestamp(3) with time zone NOT NULL,
	"heard_at" timestamp(3) with time zone NOT NULL,
	CONSTRAINT "import_run_import_id_client_id_pk" PRIMARY KEY("import_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "import_run" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "person" (
	"person_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid,
	"title" text,
	"first_name" text NOT NULL,
	"surname" text NOT NULL,
	"name" text GENERATED ALWAYS AS (first_name || ' ' || surname) STORED NOT NULL,
	"company" text,
	"department" text,
	"email" text,
	"phone" text,
	"mobile" text,
	"valid_from" text,
	"valid_to" text,
	"search_text" text GENERATED ALWAYS AS (search_text(array[first_name, surname, company, department, email, phone, mobile])) STORED NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "person_person_id_client_id_pk" PRIMARY KEY("person_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "person" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "area" (
	"area_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"parent_area_id" uuid,
	"path" uuid[] NOT NULL,
	"name" text NOT NULL,
	"full_name" text NOT NULL,
	"area_type_id" uuid NOT NULL,
	"time_zone" text,
	"address" text,
	"position" integer,
	"latitude" double precision,
	"longitude" double precision,
	"roll_call" boolean DEFAULT false NOT NULL,
	"picture_id" uuid,
	"search_text" text GENERATED ALWAYS AS (search_text(array[full_name, address])) STORED NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "area_area_id_client_id_pk" PRIMARY KEY("area_id","client_id"),
	CONSTRAINT "area_time_zone_on_sites_only" CHECK ((parent_area_id is null) = (time_zone is not null))
);
--> statement-breakpoint
ALTER TABLE "area" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "area_type" (
	"area_type_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"name" text NOT NULL,
	"position" integer NOT NULL,
	"can_be_primary" boolean NOT NULL,
	"can_have_doors" boolean NOT NULL,
	"can_have_tokens" boolean NOT NULL,
	"sub_area_type_ids" uuid[] NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "area_type_area_type_id_client_id_pk" PRIMARY KEY("area_type_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "area_type" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "time_profile" (
	"time_profile_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"name" text NOT NULL,
	"profile_number" integer NOT NULL,
	"periods" jsonb NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "time_profile_time_profile_id_client_id_pk" PRIMARY KEY("time_profile_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "time_profile" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "audit_entry" (
	"audit_entry_id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "audit_entry_audit_entry_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"client_id" uuid NOT NULL,
	"site_id" uuid,
	"at" timestamp(3) with time zone NOT NULL,
	"user_id" uuid,
	"actor_name" text NOT NULL,
	"entity" text NOT NULL,
	"action" text NOT NULL,
	"record_id" uuid,
	"person_id" uuid,
	"details" jsonb
);
--> statement-breakpoint
ALTER TABLE "audit_entry" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "file" (
	"file_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid,
	"person_id" uuid,
	"content_type" text NOT NULL,
	"byte_count" integer NOT NULL,
	"created_at" timestamp(3) with time zone NOT NULL,
	CONSTRAINT "file_file_id_client_id_pk" PRIMARY KEY("file_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "file" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "installation" (
	"one" integer PRIMARY KEY DEFAULT 1 NOT NULL,
	"key_fingerprint" text NOT NULL,
	"is_demo" boolean NOT NULL,
	"setup_token_hash" text,
	CONSTRAINT "installation_is_single" CHECK (one = 1)
);
--> statement-breakpoint
CREATE TABLE "throttle" (
	"key" text PRIMARY KEY NOT NULL,
	"attempts" integer NOT NULL,
	"resets_at" timestamp(3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "access_entry" ADD CONSTRAINT "access_entry_controller" FOREIGN KEY ("controller_id","client_id") REFERENCES "public"."controller"("controller_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "access_list" ADD CONSTRAINT "access_list_controller" FOREIGN KEY ("controller_id","client_id") REFERENCES "public"."controller"("controller_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "list_confirmation" ADD CONSTRAINT "list_confirmation_controller" FOREIGN KEY ("controller_id","client_id") REFERENCES "public"."controller"("controller_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "activation" ADD CONSTRAINT "activation_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "activation" ADD CONSTRAINT "activation_fob" FOREIGN KEY ("fob_id","client_id") REFERENCES "public"."fob"("fob_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "activation" ADD CONSTRAINT "activation_person" FOREIGN KEY ("person_id","client_id") REFERENCES "public"."person"("person_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "activation" ADD CONSTRAINT "activation_area" FOREIGN KEY ("area_id","client_id") REFERENCES "public"."area"("area_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "activation" ADD CONSTRAINT "activation_group" FOREIGN KEY ("group_id","client_id") REFERENCES "public"."group"("group_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ended_activation" ADD CONSTRAINT "ended_activation_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "fob" ADD CONSTRAINT "fob_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "fob" ADD CONSTRAINT "fob_site" FOREIGN KEY ("site_id","client_id") REFERENCES "public"."area"("area_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "fob" ADD CONSTRAINT "fob_person" FOREIGN KEY ("person_id","client_id") REFERENCES "public"."person"("person_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "fob" ADD CONSTRAINT "fob_time_profile" FOREIGN KEY ("time_profile_id","client_id") REFERENCES "public"."time_profile"("time_profile_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "journal" ADD CONSTRAINT "journal_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "last_read" ADD CONSTRAINT "last_read_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rollup_cursor" ADD CONSTRAINT "rollup_cursor_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "agent_link" ADD CONSTRAINT "agent_link_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "command" ADD CONSTRAINT "command_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "controller_state" ADD CONSTRAINT "controller_state_controller" FOREIGN KEY ("controller_id","client_id") REFERENCES "public"."controller"("controller_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "enrolment" ADD CONSTRAINT "enrolment_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "enrolment" ADD CONSTRAINT "enrolment_comm_device" FOREIGN KEY ("comm_device_id","client_id") REFERENCES "public"."comm_device"("comm_device_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "group" ADD CONSTRAINT "group_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "group" ADD CONSTRAINT "group_site" FOREIGN KEY ("site_id","client_id") REFERENCES "public"."area"("area_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "group" ADD CONSTRAINT "group_parent" FOREIGN KEY ("parent_group_id","client_id") REFERENCES "public"."group"("group_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "group_grant" ADD CONSTRAINT "group_grant_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "group_grant" ADD CONSTRAINT "group_grant_group" FOREIGN KEY ("group_id","client_id") REFERENCES "public"."group"("group_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "group_grant" ADD CONSTRAINT "group_grant_door" FOREIGN KEY ("door_id","client_id") REFERENCES "public"."door"("door_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "group_grant" ADD CONSTRAINT "group_grant_area" FOREIGN KEY ("area_id","client_id") REFERENCES "public"."area"("area_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "group_grant" ADD CONSTRAINT "group_grant_time_profile" FOREIGN KEY ("time_profile_id","client_id") REFERENCES "public"."time_profile"("time_profile_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "comm_device" ADD CONSTRAINT "comm_device_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "comm_device" ADD CONSTRAINT "comm_device_area" FOREIGN KEY ("area_id","client_id") REFERENCES "public"."area"("area_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "controller" ADD CONSTRAINT "controller_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "controller" ADD CONSTRAINT "controller_area" FOREIGN KEY ("area_id","client_id") REFERENCES "public"."area"("area_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "controller" ADD CONSTRAINT "controller_comm_device" FOREIGN KEY ("comm_device_id","client_id") REFERENCES "public"."comm_device"("comm_device_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "door" ADD CONSTRAINT "door_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "door" ADD CONSTRAINT "door_area" FOREIGN KEY ("area_id","client_id") REFERENCES "public"."area"("area_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "door" ADD CONSTRAINT "door_controller" FOREIGN KEY ("controller_id","client_id") REFERENCES "public"."controller"("controller_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "role" ADD CONSTRAINT "role_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "session" ADD CONSTRAINT "session_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "session" ADD CONSTRAINT "session_working_client_id_client_client_id_fk" FOREIGN KEY ("working_client_id") REFERENCES "public"."client"("client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "session" ADD CONSTRAINT "session_user" FOREIGN KEY ("user_id","client_id") REFERENCES "public"."user"("user_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "user" ADD CONSTRAINT "user_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "user_role" ADD CONSTRAINT "user_role_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "user_role" ADD CONSTRAINT "user_role_user" FOREIGN KEY ("user_id","client_id") REFERENCES "public"."user"("user_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "user_role" ADD CONSTRAINT "user_role_role" FOREIGN KEY ("role_id","client_id") REFERENCES "public"."role"("role_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "user_site_limit" ADD CONSTRAINT "user_site_limit_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "user_site_limit" ADD CONSTRAINT "user_site_limit_user" FOREIGN KEY ("user_id","client_id") REFERENCES "public"."user"("user_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "user_site_limit" ADD CONSTRAINT "user_site_limit_site" FOREIGN KEY ("site_id","client_id") REFERENCES "public"."area"("area_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "import_run" ADD CONSTRAINT "import_run_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "person" ADD CONSTRAINT "person_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "person" ADD CONSTRAINT "person_site" FOREIGN KEY ("site_id","client_id") REFERENCES "public"."area"("area_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "area" ADD CONSTRAINT "area_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "area" ADD CONSTRAINT "area_parent" FOREIGN KEY ("parent_area_id","client_id") REFERENCES "public"."area"("area_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "area" ADD CONSTRAINT "area_area_type" FOREIGN KEY ("area_type_id","client_id") REFERENCES "public"."area_type"("area_type_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "area_type" ADD CONSTRAINT "area_type_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "time_profile" ADD CONSTRAINT "time_profile_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "access_entry_by_revision" ON "access_entry" USING btree ("controller_id","revision");--> statement-breakpoint
CREATE INDEX "access_entry_removals" ON "access_entry" USING btree ("controller_id","revision") WHERE rules is null;--> statement-breakpoint
CREATE UNIQUE INDEX "activation_of_fob" ON "activation" USING btree ("fob_id",coalesce(area_id, group_id)) WHERE fob_id is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "activation_of_person" ON "activation" USING btree ("person_id",coalesce(area_id, group_id)) WHERE person_id is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "activation_one_primary" ON "activation" USING btree ("fob_id") WHERE is_primary;--> statement-breakpoint
CREATE INDEX "activation_by_area" ON "activation" USING btree ("area_id") WHERE area_id is not null;--> statement-breakpoint
CREATE INDEX "activation_by_group" ON "activation" USING btree ("group_id") WHERE group_id is not null;--> statement-breakpoint
CREATE INDEX "ended_activation_by_fob" ON "ended_activation" USING btree ("fob_id") WHERE fob_id is not null;--> statement-breakpoint
CREATE INDEX "ended_activation_by_person" ON "ended_activation" USING btree ("person_id") WHERE person_id is not null;--> statement-breakpoint
CREATE INDEX "ended_activation_by_group" ON "ended_activation" USING btree ("group_id") WHERE group_id is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "client_name_unique" ON "client" USING btree (lower("name"));--> statement-breakpoint
CREATE UNIQUE INDEX "client_one_provider" ON "client" USING btree ("is_provider") WHERE is_provider;--> statement-breakpoint
CREATE UNIQUE INDEX "fob_keycode_unique" ON "fob" USING btree ("client_id","keycode");--> statement-breakpoint
CREATE UNIQUE INDEX "fob_reference_unique" ON "fob" USING btree ("client_id",lower(reference)) WHERE reference is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "fob_plate_unique" ON "fob" USING btree ("client_id","number_plate") WHERE number_plate is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "fob_udn_unique" ON "fob" USING btree ("udn") WHERE udn is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "fob_lone_pin_unique" ON "fob" USING btree ("client_id","pin_digest") WHERE kind = 'pin';--> statement-breakpoint
CREATE INDEX "fob_by_name" ON "fob" USING btree ("client_id","name","fob_id");--> statement-breakpoint
CREATE INDEX "fob_by_person" ON "fob" USING btree ("person_id") WHERE person_id is not null;--> statement-breakpoint
CREATE INDEX "command_by_expiry" ON "command" USING btree ("expires_at");--> statement-breakpoint
CREATE UNIQUE INDEX "enrolment_code" ON "enrolment" USING btree ("code_hash");--> statement-breakpoint
CREATE UNIQUE INDEX "enrolment_secret" ON "enrolment" USING btree ("secret_hash");--> statement-breakpoint
CREATE UNIQUE INDEX "server_instance_one_host" ON "server_instance" USING btree ("is_host") WHERE is_host;--> statement-breakpoint
CREATE UNIQUE INDEX "group_name_unique" ON "group" USING btree (coalesce(parent_group_id, client_id),lower(name));--> statement-breakpoint
CREATE INDEX "group_by_client" ON "group" USING btree ("client_id");--> statement-breakpoint
CREATE INDEX "group_grant_by_group" ON "group_grant" USING btree ("group_id");--> statement-breakpoint
CREATE INDEX "group_grant_by_door" ON "group_grant" USING btree ("door_id");--> statement-breakpoint
CREATE INDEX "group_grant_by_area" ON "group_grant" USING btree ("area_id");--> statement-breakpoint
CREATE INDEX "comm_device_by_site" ON "comm_device" USING btree ("client_id","site_id");--> statement-breakpoint
CREATE INDEX "controller_by_site" ON "controller" USING btree ("client_id","site_id");--> statement-breakpoint
CREATE INDEX "controller_by_comm_device" ON "controller" USING btree ("comm_device_id");--> statement-breakpoint
CREATE UNIQUE INDEX "door_number_unique" ON "door" USING btree ("controller_id","number");--> statement-breakpoint
CREATE UNIQUE INDEX "door_name_unique" ON "door" USING btree ("area_id",lower(name));--> statement-breakpoint
CREATE INDEX "door_by_site" ON "door" USING btree ("client_id","site_id");--> statement-breakpoint
CREATE UNIQUE INDEX "role_name_unique" ON "role" USING btree ("client_id",lower("name"));--> statement-breakpoint
CREATE INDEX "session_by_user" ON "session" USING btree ("user_id");--> statement-breakpoint
CREATE UNIQUE INDEX "user_username_unique" ON "user" USING btree (lower("username"));--> statement-breakpoint
CREATE INDEX "import_run_by_client" ON "import_run" USING btree ("client_id","started_at");--> statement-breakpoint
CREATE UNIQUE INDEX "person_email_unique" ON "person" USING btree ("client_id","email") WHERE email is not null;--> statement-breakpoint
CREATE INDEX "person_by_name" ON "person" USING btree ("client_id",fold(surname),fold(first_name),"person_id");--> statement-breakpoint
CREATE UNIQUE INDEX "area_name_unique" ON "area" USING btree (coalesce(parent_area_id, client_id),lower(name));--> statement-breakpoint
CREATE INDEX "area_by_parent" ON "area" USING btree ("parent_area_id");--> statement-breakpoint
CREATE INDEX "area_by_full_name" ON "area" USING btree ("client_id",natural_key(full_name),"area_id");--> statement-breakpoint
CREATE INDEX "area_by_site" ON "area" USING btree ("site_id");--> statement-breakpoint
CREATE UNIQUE INDEX "area_type_name_unique" ON "area_type" USING btree ("client_id",lower("name"));--> statement-breakpoint
CREATE UNIQUE INDEX "time_profile_name_unique" ON "time_profile" USING btree ("client_id",lower(name));--> statement-breakpoint
CREATE UNIQUE INDEX "time_profile_number_unique" ON "time_profile" USING btree ("client_id","profile_number");--> statement-breakpoint
CREATE INDEX "audit_entry_record" ON "audit_entry" USING btree ("record_id");--> statement-breakpoint
CREATE POLICY "client" ON "access_entry" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "access_entry" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "access_list" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "access_list" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "access_mark" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "client" ON "list_confirmation" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "list_confirmation" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "activation" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "activation" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (site_id is null or site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_insert" ON "activation" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_update" ON "activation" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_delete" ON "activation" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "ended_activation" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "ended_activation" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (site_id is null or site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_insert" ON "ended_activation" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_update" ON "ended_activation" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_delete" ON "ended_activation" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "client" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "client" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "client" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "client" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "client" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "fob" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "fob" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]) or 
  fob_id in (select fob_id from activation where site_id = any((select current_site_ids())::uuid[]))
  or person_id in (select person_id from activation where site_id = any((select current_site_ids())::uuid[])));--> statement-breakpoint
CREATE POLICY "site_insert" ON "fob" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_update" ON "fob" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_delete" ON "fob" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "journal" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "journal" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "last_read" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "client" ON "rollup_cursor" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "client" ON "agent_link" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "agent_link" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "command" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "command" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "controller_state" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "controller_state" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "enrolment" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "enrolment" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "group" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "group" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (site_id is null or site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_insert" ON "group" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_update" ON "group" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_delete" ON "group" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "group_grant" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "group_grant" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "comm_device" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "comm_device" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "controller" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "controller" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "door" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "door" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "role" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "role" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "role" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "role" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "role" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "user" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "user" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "user" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "user" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "user" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "user_role" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "user_role" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "user_role" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "user_role" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "user_role" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "user_site_limit" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "user_site_limit" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "user_site_limit" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "user_site_limit" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "user_site_limit" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "import_run" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "client" ON "person" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "person" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]) or person_id in (
  select coalesce(activation.person_id, fob.person_id) from activation left join fob using (fob_id)
  where activation.site_id = any((select current_site_ids())::uuid[])));--> statement-breakpoint
CREATE POLICY "site_insert" ON "person" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_update" ON "person" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_delete" ON "person" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "area" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "area" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "area_type" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "area_type" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "area_type" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "area_type" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "area_type" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "time_profile" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "time_profile" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "time_profile" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "time_profile" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "time_profile" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "audit_entry" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "audit_entry" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_insert" ON "audit_entry" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (true);--> statement-breakpoint
CREATE POLICY "site_update" ON "audit_entry" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_delete" ON "audit_entry" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "client" ON "file" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "file" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));