CREATE TABLE "access_version" (
	"version_id" bigint GENERATED ALWAYS AS IDENTITY (sequence name "access_version_version_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"client_id" uuid NOT NULL,
	"table_name" text NOT NULL,
	"until" timestamp(3) with time zone NOT NULL,
	"changed_by" text NOT NULL,
	"was_deleted" boolean NOT NULL,
	"state" jsonb NOT NULL,
	"person_id" uuid,
	"details" jsonb,
	CONSTRAINT "access_version_client_id_table_name_until_version_id_pk" PRIMARY KEY("client_id","table_name","until","version_id")
);
--> statement-breakpoint
ALTER TABLE "access_version" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "list_delay" (
	"client_id" uuid NOT NULL,
	"controller_id" uuid NOT NULL,
	"revision" integer NOT NULL,
	"made_at" timestamp(3) with time zone NOT NULL,
	"confirmed_at" timestamp(3) with time zone
);
--> statement-breakpoint
ALTER TABLE "list_delay" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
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
	"given_by" text DEFAULT change_author() NOT NULL,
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
CREATE TABLE "read_hour" (
	"client_id" uuid NOT NULL,
	"hour" timestamp(3) with time zone NOT NULL,
	"site_id" uuid NOT NULL,
	"door_id" uuid,
	"reason" text NOT NULL,
	"count" integer NOT NULL,
	CONSTRAINT "read_hour_unique" UNIQUE NULLS NOT DISTINCT("client_id","hour","site_id","door_id","reason")
);
--> statement-breakpoint
ALTER TABLE "read_hour" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "event_alarm" (
	"event_alarm_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"event_id" bigint NOT NULL,
	"date_time" timestamp(3) with time zone NOT NULL,
	"controller_id" uuid NOT NULL,
	"door_id" uuid,
	"fob_id" uuid,
	"alarm_priority" smallint NOT NULL,
	"cause" text,
	"raised_at" timestamp(3) with time zone NOT NULL,
	"acknowledged_at" timestamp(3) with time zone,
	"acknowledged_by" text,
	"note" text,
	CONSTRAINT "event_alarm_event_alarm_id_client_id_pk" PRIMARY KEY("event_alarm_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "event_alarm" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "alert_delivery" (
	"message_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid,
	"is_of_customers" boolean NOT NULL,
	"alert_person_id" uuid NOT NULL,
	"alert_person_name" text NOT NULL,
	"event_count" integer NOT NULL,
	"created_at" timestamp(3) with time zone NOT NULL,
	CONSTRAINT "alert_delivery_message_id_client_id_pk" PRIMARY KEY("message_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "alert_delivery" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "alert_firing" (
	"alert_firing_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"alert_trigger_id" uuid NOT NULL,
	"trigger_name" text NOT NULL,
	"wait_minutes" integer NOT NULL,
	"alarm_priority" smallint NOT NULL,
	"event_client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"event_id" bigint NOT NULL,
	"date_time" timestamp(3) with time zone NOT NULL,
	"received_at" timestamp(3) with time zone NOT NULL,
	"event_type" text NOT NULL,
	"reason" text,
	"detail" text,
	"place_name" text NOT NULL,
	"site_name" text NOT NULL,
	"time_zone" text NOT NULL,
	"subject" text NOT NULL,
	"state" text DEFAULT 'waiting' NOT NULL,
	"due_at" timestamp(3) with time zone,
	"fired_at" timestamp(3) with time zone,
	"ended_at" timestamp(3) with time zone,
	"told_count" integer DEFAULT 0 NOT NULL,
	"created_at" timestamp(3) with time zone NOT NULL,
	CONSTRAINT "alert_firing_alert_firing_id_client_id_pk" PRIMARY KEY("alert_firing_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "alert_firing" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "alert_notice" (
	"alert_trigger_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"alert_person_id" uuid NOT NULL,
	"is_escalation" boolean NOT NULL,
	"alert_firing_id" uuid NOT NULL,
	"due_at" timestamp(3) with time zone NOT NULL,
	CONSTRAINT "alert_notice_key" PRIMARY KEY("alert_person_id","alert_firing_id","is_escalation")
);
--> statement-breakpoint
ALTER TABLE "alert_notice" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "alert_person" (
	"alert_person_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid,
	"name" text NOT NULL,
	"email" text,
	"mobile" text,
	"texts_only_alarms" boolean DEFAULT false NOT NULL,
	"time_profile_id" uuid,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "alert_person_alert_person_id_client_id_pk" PRIMARY KEY("alert_person_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "alert_person" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "alert_recipient" (
	"alert_trigger_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"alert_person_id" uuid NOT NULL,
	"is_escalation" boolean NOT NULL,
	CONSTRAINT "alert_recipient_key" PRIMARY KEY("alert_trigger_id","alert_person_id","is_escalation","client_id")
);
--> statement-breakpoint
ALTER TABLE "alert_recipient" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "alert_told" (
	"alert_person_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"subject" text NOT NULL,
	"told_at" timestamp(3) with time zone NOT NULL,
	"times" integer NOT NULL,
	"alarm_priority" smallint NOT NULL,
	CONSTRAINT "alert_told_alert_person_id_subject_pk" PRIMARY KEY("alert_person_id","subject")
);
--> statement-breakpoint
ALTER TABLE "alert_told" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "alert_trigger" (
	"alert_trigger_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid,
	"name" text NOT NULL,
	"enabled" boolean DEFAULT true NOT NULL,
	"event_types" text[] NOT NULL,
	"reasons" text[] DEFAULT '{}' NOT NULL,
	"area_id" uuid,
	"door_id" uuid,
	"fob_id" uuid,
	"group_id" uuid,
	"time_profile_id" uuid,
	"watches_customers" boolean DEFAULT false NOT NULL,
	"wait_minutes" integer DEFAULT 0 NOT NULL,
	"alarm_priority" smallint DEFAULT 10 NOT NULL,
	"escalate_minutes" integer,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "alert_trigger_alert_trigger_id_client_id_pk" PRIMARY KEY("alert_trigger_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "alert_trigger" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "announcement" (
	"announcement_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"announcement_type" smallint NOT NULL,
	"announcement_theme" smallint NOT NULL,
	"announcement_message" text NOT NULL,
	"hidden" boolean DEFAULT false NOT NULL,
	"for_every_client" boolean DEFAULT false NOT NULL,
	"pushed_at" timestamp(3) with time zone,
	"pushed_up_to" uuid,
	"pushed_count" integer,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "announcement_announcement_id_client_id_pk" PRIMARY KEY("announcement_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "announcement" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "api_key" (
	"api_key_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"name" text NOT NULL,
	"secret_digest" text,
	"secret_ending" text,
	"owner_user_id" uuid NOT NULL,
	"owner_name" text NOT NULL,
	"owner_relationship_id" uuid,
	"permissions" text[] NOT NULL,
	"site_ids" uuid[],
	"valid_to" text,
	"requests_per_minute" integer NOT NULL,
	"last_used_at" timestamp(3) with time zone,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "api_key_api_key_id_client_id_pk" PRIMARY KEY("api_key_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "api_key" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "attendance_correction" (
	"correction_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"zone_id" uuid NOT NULL,
	"zone_name" text NOT NULL,
	"time_zone" text NOT NULL,
	"person_id" uuid,
	"fob_id" uuid,
	"details" jsonb,
	"at" timestamp(3) with time zone NOT NULL,
	"direction" text NOT NULL,
	"event_id" bigint,
	"made_by" text NOT NULL,
	"created_at" timestamp(3) with time zone NOT NULL,
	"withdrawn_at" timestamp(3) with time zone,
	"withdrawn_by" text,
	CONSTRAINT "attendance_correction_correction_id_client_id_pk" PRIMARY KEY("correction_id","client_id"),
	CONSTRAINT "attendance_correction_has_one_holder" CHECK (num_nonnulls(person_id, fob_id) = 1)
);
--> statement-breakpoint
ALTER TABLE "attendance_correction" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "backup_run" (
	"backup_run_id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"started_at" timestamp(3) with time zone NOT NULL,
	"slot" timestamp(3) with time zone,
	"alive_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"finished_at" timestamp(3) with time zone,
	"location" text NOT NULL,
	"byte_count" bigint,
	"failure" text
);
--> statement-breakpoint
CREATE TABLE "badge_design" (
	"badge_design_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"name" text NOT NULL,
	"description" text,
	"layout" jsonb NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "badge_design_badge_design_id_client_id_pk" PRIMARY KEY("badge_design_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "badge_design" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "badge_print" (
	"badge_print_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"badge_design_id" uuid NOT NULL,
	"shop_order_item_id" uuid,
	"layout" jsonb NOT NULL,
	"person_ids" uuid[] NOT NULL,
	"has_bleed" boolean NOT NULL,
	"state" text NOT NULL,
	"done_count" integer DEFAULT 0 NOT NULL,
	"file_id" uuid,
	"started_by" text NOT NULL,
	"created_at" timestamp(3) with time zone NOT NULL,
	"heard_at" timestamp(3) with time zone NOT NULL,
	CONSTRAINT "badge_print_badge_print_id_client_id_pk" PRIMARY KEY("badge_print_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "badge_print" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "camera" (
	"camera_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"area_id" uuid NOT NULL,
	"name" text NOT NULL,
	"comm_device_id" uuid,
	"protocol" text NOT NULL,
	"host" text NOT NULL,
	"port" integer NOT NULL,
	"high_path" text,
	"mid_path" text,
	"low_path" text,
	"username" text,
	"password_sealed" text,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "camera_camera_id_client_id_pk" PRIMARY KEY("camera_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "camera" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "camera_door" (
	"camera_id" uuid NOT NULL,
	"door_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	CONSTRAINT "camera_door_camera_id_door_id_pk" PRIMARY KEY("camera_id","door_id")
);
--> statement-breakpoint
ALTER TABLE "camera_door" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "camera_frame" (
	"camera_id" uuid NOT NULL,
	"quality" text NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"asked_at" timestamp(3) with time zone,
	"answered_at" timestamp(3) with time zone,
	"fault" text,
	"picture" text,
	"taken_at" timestamp(3) with time zone,
	CONSTRAINT "camera_frame_camera_id_quality_pk" PRIMARY KEY("camera_id","quality")
);
--> statement-breakpoint
ALTER TABLE "camera_frame" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "event_still" (
	"event_still_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"event_id" bigint NOT NULL,
	"event_type" text NOT NULL,
	"door_id" uuid NOT NULL,
	"fob_id" uuid,
	"camera_id" uuid NOT NULL,
	"camera_name" text NOT NULL,
	"file_id" uuid NOT NULL,
	"taken_at" timestamp(3) with time zone NOT NULL,
	"stored_at" timestamp(3) with time zone NOT NULL,
	CONSTRAINT "event_still_event_still_id_client_id_pk" PRIMARY KEY("event_still_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "event_still" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "client_part_price" (
	"client_part_price_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"part_number_id" uuid NOT NULL,
	"price" integer NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "client_part_price_client_part_price_id_client_id_pk" PRIMARY KEY("client_part_price_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "client_part_price" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "part_category" (
	"part_category_id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"name" text NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "part_category" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "part_number" (
	"part_number_id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"code" text NOT NULL,
	"name" text NOT NULL,
	"description" text,
	"part_category_id" uuid,
	"kind" text NOT NULL,
	"device_type" text,
	"units" integer DEFAULT 1 NOT NULL,
	"list_price" integer NOT NULL,
	"vat_rate" integer NOT NULL,
	"is_on_sale" boolean DEFAULT true NOT NULL,
	"picture_id" uuid,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "part_number_amounts" CHECK (list_price >= 0 and vat_rate >= 0 and units > 0)
);
--> statement-breakpoint
ALTER TABLE "part_number" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "address" (
	"address_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"name" text,
	"line1" text NOT NULL,
	"line2" text,
	"town" text NOT NULL,
	"county" text,
	"postcode" text NOT NULL,
	"latitude" double precision,
	"longitude" double precision,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "address_address_id_client_id_pk" PRIMARY KEY("address_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "address" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "client_contact" (
	"client_contact_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"name" text NOT NULL,
	"job_title" text,
	"email" text,
	"phone" text,
	"notes" text,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "client_contact_client_contact_id_client_id_pk" PRIMARY KEY("client_contact_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "client_contact" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "client_message" (
	"client_message_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"sender_name" text NOT NULL,
	"subject" text NOT NULL,
	"body" text NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "client_message_client_message_id_client_id_pk" PRIMARY KEY("client_message_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "client_message" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "client_message_receipt" (
	"client_message_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"sender_client_id" uuid NOT NULL,
	"client_name" text NOT NULL,
	"acknowledged_at" timestamp(3) with time zone,
	"acknowledged_by" text,
	CONSTRAINT "client_message_receipt_client_message_id_client_id_pk" PRIMARY KEY("client_message_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "client_message_receipt" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "client" (
	"client_id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"name" text NOT NULL,
	"is_provider" boolean DEFAULT false NOT NULL,
	"is_engineer" boolean DEFAULT false NOT NULL,
	"type" text,
	"email" text,
	"phone" text,
	"bio" text,
	"links" text[] DEFAULT '{}' NOT NULL,
	"client_picture_id" uuid,
	"domain" text,
	"cloud_token_prefix" text,
	"offline_comms_report_email" text,
	"offline_comms_report_frequency" text DEFAULT 'none' NOT NULL,
	"sign_off_form_text" text,
	"monthly_billing" boolean DEFAULT false NOT NULL,
	"shared_resources" boolean DEFAULT false NOT NULL,
	"holders_may_invite" boolean DEFAULT false NOT NULL,
	"two_factor_required" boolean DEFAULT false NOT NULL,
	"required_password_strength" text DEFAULT 'weak' NOT NULL,
	"locked_out_for_non_payment" boolean DEFAULT false NOT NULL,
	"trial_ends_at" timestamp(3) with time zone,
	"feature_ids" uuid[] DEFAULT '{}' NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "client" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "comm_device" (
	"comm_device_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"area_id" uuid NOT NULL,
	"name" text NOT NULL,
	"udn" text,
	"imei" text,
	"ports" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"sim_id" uuid,
	"set_up_at" timestamp(3) with time zone,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "comm_device_comm_device_id_client_id_pk" PRIMARY KEY("comm_device_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "comm_device" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "certificate" (
	"certificate_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"comm_device_id" uuid NOT NULL,
	"comm_device_name" text NOT NULL,
	"time_zone" text NOT NULL,
	"number" integer NOT NULL,
	"area_name" text NOT NULL,
	"signed_by" text NOT NULL,
	"engineer_name" text NOT NULL,
	"signed_at" timestamp(3) with time zone NOT NULL,
	"doors" jsonb NOT NULL,
	"pdf" "bytea" NOT NULL,
	CONSTRAINT "certificate_certificate_id_client_id_pk" PRIMARY KEY("certificate_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "certificate" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "commissioning" (
	"comm_device_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"state" text NOT NULL,
	"started_at" timestamp(3) with time zone NOT NULL,
	"not_fitted" jsonb NOT NULL,
	CONSTRAINT "commissioning_comm_device_id_client_id_pk" PRIMARY KEY("comm_device_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "commissioning" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "door_rewiring" (
	"door_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"changed_at" timestamp(3) with time zone NOT NULL,
	CONSTRAINT "door_rewiring_door_id_client_id_pk" PRIMARY KEY("door_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "door_rewiring" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "inspection" (
	"inspection_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"comm_device_id" uuid NOT NULL,
	"comm_device_name" text NOT NULL,
	"time_zone" text NOT NULL,
	"inspected_at" timestamp(3) with time zone NOT NULL,
	"inspector_name" text NOT NULL,
	"checklist" jsonb NOT NULL,
	"notes" text,
	CONSTRAINT "inspection_inspection_id_client_id_pk" PRIMARY KEY("inspection_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "inspection" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "cloud_number" (
	"client_id" uuid NOT NULL,
	"prefix" text NOT NULL,
	"last" integer NOT NULL,
	CONSTRAINT "cloud_number_client_id_prefix_pk" PRIMARY KEY("client_id","prefix")
);
--> statement-breakpoint
ALTER TABLE "cloud_number" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "fob" (
	"fob_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid,
	"relationship_id" uuid,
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
	"fob_type_id" uuid,
	"fob_colour_id" uuid,
	"style" text,
	"notes" text,
	"is_cloud" boolean DEFAULT false NOT NULL,
	"custom_values" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"search_text" text GENERATED ALWAYS AS (search_text(array[reference, keycode, number_plate, udn, custom_text(nullif(custom_values, '{}'))])) STORED NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "fob_fob_id_client_id_pk" PRIMARY KEY("fob_id","client_id"),
	CONSTRAINT "fob_keycode_is_hex" CHECK (keycode ~ '^[0-9A-F]{8}$')
);
--> statement-breakpoint
ALTER TABLE "fob" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "credit_entry" (
	"credit_entry_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"amount" integer NOT NULL,
	"balance" integer NOT NULL,
	"reason" text NOT NULL,
	"fob_id" uuid,
	"note" text NOT NULL,
	"made_by" text DEFAULT change_author() NOT NULL,
	"made_at" timestamp(3) with time zone NOT NULL,
	CONSTRAINT "credit_entry_credit_entry_id_client_id_pk" PRIMARY KEY("credit_entry_id","client_id"),
	CONSTRAINT "credit_never_overdrawn" CHECK (balance >= 0)
);
--> statement-breakpoint
ALTER TABLE "credit_entry" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "custom_field" (
	"custom_field_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"object_type" text NOT NULL,
	"name" text NOT NULL,
	"data_type" text NOT NULL,
	"choices" text[] DEFAULT '{}' NOT NULL,
	"required" boolean DEFAULT false NOT NULL,
	"show_in_table" boolean DEFAULT false NOT NULL,
	"show_in_tile" boolean DEFAULT false NOT NULL,
	"public" boolean DEFAULT false NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "custom_field_custom_field_id_client_id_pk" PRIMARY KEY("custom_field_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "custom_field" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "device_state" (
	"device_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"answers" boolean NOT NULL,
	"last_seen_at" timestamp(3) with time zone,
	"clock_error_ms" double precision,
	"firmware_version" text,
	"tamper" boolean,
	"mains" boolean,
	"battery_percent" smallint,
	"signal_dbm" smallint,
	"is_suspect" boolean GENERATED ALWAYS AS (not answers or tamper or not mains or battery_percent <= 20 or signal_dbm <= -100 or abs(clock_error_ms) >= 60000) STORED,
	CONSTRAINT "device_state_device_id_client_id_pk" PRIMARY KEY("device_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "device_state" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "signal_hour" (
	"comm_device_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"hour" timestamp(3) with time zone NOT NULL,
	"lowest" smallint NOT NULL,
	"highest" smallint NOT NULL,
	"total" integer NOT NULL,
	"reading_count" integer NOT NULL,
	CONSTRAINT "signal_hour_comm_device_id_hour_pk" PRIMARY KEY("comm_device_id","hour")
);
--> statement-breakpoint
ALTER TABLE "signal_hour" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "door_entry_link_door" (
	"door_entry_link_door_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"door_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"description" text NOT NULL,
	"language" integer DEFAULT 0 NOT NULL,
	"block_select" integer DEFAULT 0 NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "door_entry_link_door_door_entry_link_door_id_client_id_pk" PRIMARY KEY("door_entry_link_door_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "door_entry_link_door" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "handset" (
	"handset_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"door_entry_link_door_id" uuid NOT NULL,
	"area_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"can_release" boolean DEFAULT true NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "handset_handset_id_client_id_pk" PRIMARY KEY("handset_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "handset" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "door_group" (
	"door_group_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid,
	"name" text NOT NULL,
	"description" text,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "door_group_door_group_id_client_id_pk" PRIMARY KEY("door_group_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "door_group" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "door_group_member" (
	"door_group_id" uuid NOT NULL,
	"door_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"given_at" timestamp(3) with time zone DEFAULT change_time() NOT NULL,
	"given_by" text DEFAULT change_author() NOT NULL,
	CONSTRAINT "door_group_member_door_group_id_door_id_pk" PRIMARY KEY("door_group_id","door_id")
);
--> statement-breakpoint
ALTER TABLE "door_group_member" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "document" (
	"document_id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"title" text NOT NULL,
	"description" text NOT NULL,
	"tags" text[] NOT NULL,
	"text" text NOT NULL,
	"folded_text" text GENERATED ALWAYS AS (fold("text")) STORED,
	"text_state" text NOT NULL,
	"uploaded_at" timestamp(3) with time zone NOT NULL,
	"is_shared" boolean NOT NULL,
	"file_id" uuid NOT NULL,
	"file_name" text NOT NULL,
	"byte_count" integer NOT NULL,
	"sha256" text NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "software" (
	"software_id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"name" text NOT NULL,
	"platform" text NOT NULL,
	"software_version" text NOT NULL,
	"notes" text NOT NULL,
	"is_shared" boolean NOT NULL,
	"file_id" uuid NOT NULL,
	"file_name" text NOT NULL,
	"byte_count" integer NOT NULL,
	"sha256" text NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "event_cursor" (
	"client_id" uuid NOT NULL,
	"consumer" text NOT NULL,
	"event_id" bigint NOT NULL,
	CONSTRAINT "event_cursor_client_id_consumer_pk" PRIMARY KEY("client_id","consumer")
);
--> statement-breakpoint
ALTER TABLE "event_cursor" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "journal" (
	"device_id" uuid NOT NULL,
	"journal_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"received" jsonb NOT NULL,
	"progress" jsonb,
	CONSTRAINT "journal_device_id_journal_id_pk" PRIMARY KEY("device_id","journal_id")
);
--> statement-breakpoint
ALTER TABLE "journal" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "last_read" (
	"fob_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"at" timestamp(3) with time zone NOT NULL,
	CONSTRAINT "last_read_client_id_fob_id_site_id_pk" PRIMARY KEY("client_id","fob_id","site_id")
);
--> statement-breakpoint
ALTER TABLE "last_read" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "favourite" (
	"favourite_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"name" text NOT NULL,
	"icon" text NOT NULL,
	"url" text NOT NULL,
	"homepage" boolean DEFAULT false NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "favourite_favourite_id_client_id_pk" PRIMARY KEY("favourite_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "favourite" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "feature" (
	"feature_id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"built_in_key" text,
	"name" text NOT NULL,
	"description" text,
	"permissions" text[] NOT NULL,
	"default_for_admin" boolean DEFAULT false NOT NULL,
	"default_for_office_staff" boolean DEFAULT false NOT NULL,
	"default_for_engineer" boolean DEFAULT false NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "feature_key_unique" UNIQUE("built_in_key")
);
--> statement-breakpoint
ALTER TABLE "feature" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "feedback" (
	"feedback_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"thumbs_up" boolean,
	"message" text,
	"contact_okay" boolean NOT NULL,
	"current_url" text,
	"created_at" timestamp(3) with time zone NOT NULL,
	"read_at" timestamp(3) with time zone,
	CONSTRAINT "feedback_feedback_id_client_id_pk" PRIMARY KEY("feedback_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "feedback" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "firmware_beta_client" (
	"client_id" uuid PRIMARY KEY NOT NULL,
	"created_at" timestamp(3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "firmware_beta_client" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "firmware_image" (
	"firmware_image_id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"device_type" text NOT NULL,
	"firmware_version" text NOT NULL,
	"channel" text NOT NULL,
	"notes" text,
	"file_id" uuid NOT NULL,
	"byte_count" integer NOT NULL,
	"sha256" text NOT NULL,
	"withdrawn_at" timestamp(3) with time zone,
	"withdrawal_reason" text,
	"created_at" timestamp(3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "firmware_image" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "firmware_update" (
	"firmware_update_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"device_id" uuid NOT NULL,
	"firmware_image_id" uuid NOT NULL,
	"from_version" text,
	"to_version" text NOT NULL,
	"byte_count" integer NOT NULL,
	"received_bytes" integer DEFAULT 0 NOT NULL,
	"install" boolean NOT NULL,
	"state" text DEFAULT 'waiting' NOT NULL,
	"failure" text,
	"requested_by" text NOT NULL,
	"created_at" timestamp(3) with time zone NOT NULL,
	CONSTRAINT "firmware_update_firmware_update_id_client_id_pk" PRIMARY KEY("firmware_update_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "firmware_update" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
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
	"terminal_states" jsonb,
	"warnings" jsonb DEFAULT '[]'::jsonb NOT NULL,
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
	"is_host" boolean DEFAULT false NOT NULL,
	"report" jsonb
);
--> statement-breakpoint
CREATE TABLE "group" (
	"group_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid,
	"parent_group_id" uuid,
	"name" text NOT NULL,
	"description" text,
	"passes_lockdown" boolean DEFAULT false NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "group_group_id_client_id_pk" PRIMARY KEY("group_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "group" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "group_grant" (
	"group_grant_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid,
	"group_id" uuid NOT NULL,
	"door_id" uuid,
	"door_group_id" uuid,
	"area_id" uuid,
	"time_profile_id" uuid,
	"given_at" timestamp(3) with time zone DEFAULT change_time() NOT NULL,
	"given_by" text DEFAULT change_author() NOT NULL,
	CONSTRAINT "group_grant_group_grant_id_client_id_pk" PRIMARY KEY("group_grant_id","client_id"),
	CONSTRAINT "group_grant_has_one_target" CHECK (num_nonnulls(door_id, door_group_id, area_id) = 1)
);
--> statement-breakpoint
ALTER TABLE "group_grant" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "controller" (
	"controller_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"area_id" uuid NOT NULL,
	"name" text NOT NULL,
	"driver" text NOT NULL,
	"udn" text,
	"comm_device_id" uuid,
	"address" text,
	"serial_number" integer,
	"card_days" integer,
	"baud_rate" integer,
	"settings" jsonb DEFAULT '{"tamperAlarm":true,"mainsDelaySeconds":0,"defaultFormat":"32-bit","defaultByteOrder":"as-sent"}'::jsonb NOT NULL,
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
	"lock_controller_id" uuid,
	"number" integer NOT NULL,
	"groups_only" boolean DEFAULT false NOT NULL,
	"reads_out" boolean DEFAULT false NOT NULL,
	"requires_pin" boolean DEFAULT false NOT NULL,
	"refuses_remote_unlock" boolean DEFAULT false NOT NULL,
	"unlock_seconds" integer DEFAULT 5 NOT NULL,
	"open_warning_seconds" integer DEFAULT 30 NOT NULL,
	"extra_seconds" integer DEFAULT 10 NOT NULL,
	"hold_open_profile_id" uuid,
	"zone_id" uuid,
	"door_type_id" uuid,
	"lock_type_id" uuid,
	"custom_values" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "door_door_id_client_id_pk" PRIMARY KEY("door_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "door" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "node" (
	"node_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"area_id" uuid NOT NULL,
	"name" text NOT NULL,
	"controller_id" uuid NOT NULL,
	"type" text NOT NULL,
	"udn" text,
	"parent_node_id" uuid,
	"osdp_address" integer,
	"wrapped_key" text,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "node_node_id_client_id_pk" PRIMARY KEY("node_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "node" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "holiday_calendar" (
	"holiday_calendar_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"name" text NOT NULL,
	"division" text,
	"own_days" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"removed_days" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "holiday_calendar_holiday_calendar_id_client_id_pk" PRIMARY KEY("holiday_calendar_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "holiday_calendar" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "hosting_contract" (
	"hosting_contract_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"shop_order_item_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"site_name" text NOT NULL,
	"installer_client_id" uuid,
	"installer_name" text,
	"po_number" text,
	"dispatched_at" timestamp(3) with time zone NOT NULL,
	"start_date" date NOT NULL,
	"end_date" date NOT NULL,
	"cancelled_at" timestamp(3) with time zone,
	"cancel_reason" text,
	"reminded_at_days" integer,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "hosting_contract_hosting_contract_id_client_id_pk" PRIMARY KEY("hosting_contract_id","client_id"),
	CONSTRAINT "hosting_contract_term" CHECK (start_date <= end_date)
);
--> statement-breakpoint
ALTER TABLE "hosting_contract" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "idempotent_call" (
	"key_digest" text PRIMARY KEY NOT NULL,
	"client_id" uuid NOT NULL,
	"request_digest" text NOT NULL,
	"outcome_sealed" text,
	"created_at" timestamp(3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "role" (
	"role_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"name" text NOT NULL,
	"is_administrator" boolean DEFAULT false NOT NULL,
	"feature_ids" uuid[] DEFAULT '{}' NOT NULL,
	"permissions" text[] DEFAULT '{}' NOT NULL,
	"stays_signed_in" boolean DEFAULT false NOT NULL,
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
	"address" text,
	"user_agent" text,
	"method" text DEFAULT 'password' NOT NULL,
	"passkey_id" uuid,
	CONSTRAINT "session_token_unique" UNIQUE("token_hash")
);
--> statement-breakpoint
CREATE TABLE "user" (
	"user_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"username" text NOT NULL,
	"first_name" text,
	"surname" text,
	"display_name" text NOT NULL,
	"email" text,
	"sms_number" text,
	"password_hash" text,
	"force_change_password" boolean DEFAULT false NOT NULL,
	"two_factor_type" text DEFAULT 'none' NOT NULL,
	"two_factor_sealed" text,
	"totp_last_step" integer,
	"allow_installer_app" boolean DEFAULT false NOT NULL,
	"is_disabled" boolean DEFAULT false NOT NULL,
	"last_sign_in_at" timestamp(3) with time zone,
	"working_client_id" uuid NOT NULL,
	"theme" smallint DEFAULT 2 NOT NULL,
	"side_menu_expanded" boolean DEFAULT true NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "user_user_id_client_id_pk" PRIMARY KEY("user_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "user" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "user_code" (
	"code_hash" text PRIMARY KEY NOT NULL,
	"user_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"purpose" text NOT NULL,
	"created_at" timestamp(3) with time zone NOT NULL,
	"expires_at" timestamp(3) with time zone
);
--> statement-breakpoint
ALTER TABLE "user_code" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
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
CREATE TABLE "door_unlock_invitation" (
	"door_unlock_invitation_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"relationship_id" uuid,
	"name" text NOT NULL,
	"email" text,
	"mobile" text,
	"starts_at" timestamp(3) with time zone NOT NULL,
	"ends_at" timestamp(3) with time zone NOT NULL,
	"max_uses" integer,
	"uses" integer DEFAULT 0 NOT NULL,
	"secret_hash" text NOT NULL,
	"inviter_user_id" uuid,
	"inviter_fob_id" uuid,
	"person_id" uuid,
	"inviter_name" text NOT NULL,
	"revoked_at" timestamp(3) with time zone,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "door_unlock_invitation_door_unlock_invitation_id_client_id_pk" PRIMARY KEY("door_unlock_invitation_id","client_id"),
	CONSTRAINT "invitation_within_uses" CHECK (uses <= max_uses),
	CONSTRAINT "invitation_has_one_inviter" CHECK (num_nonnulls(inviter_user_id, inviter_fob_id) = 1)
);
--> statement-breakpoint
ALTER TABLE "door_unlock_invitation" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "invitation_door" (
	"door_unlock_invitation_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"door_id" uuid NOT NULL,
	CONSTRAINT "invitation_door_key" PRIMARY KEY("door_unlock_invitation_id","door_id")
);
--> statement-breakpoint
ALTER TABLE "invitation_door" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "lockdown" (
	"lockdown_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid,
	"door_id" uuid,
	"place_name" text NOT NULL,
	"residents_may_go_home" boolean NOT NULL,
	"reason" text,
	"began_by" text NOT NULL,
	"ended_at" timestamp(3) with time zone,
	"ended_by" text,
	"created_at" timestamp(3) with time zone NOT NULL,
	CONSTRAINT "lockdown_lockdown_id_client_id_pk" PRIMARY KEY("lockdown_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "lockdown" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "lockdown_delivery" (
	"lockdown_id" uuid NOT NULL,
	"controller_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"began_revision" integer NOT NULL,
	"ended_revision" integer,
	CONSTRAINT "lockdown_delivery_lockdown_id_controller_id_pk" PRIMARY KEY("lockdown_id","controller_id")
);
--> statement-breakpoint
ALTER TABLE "lockdown_delivery" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "door_type" (
	"door_type_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"name" text NOT NULL,
	"description" text,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "door_type_door_type_id_client_id_pk" PRIMARY KEY("door_type_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "door_type" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "fob_colour" (
	"fob_colour_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"name" text NOT NULL,
	"description" text,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	"swatch" text NOT NULL,
	CONSTRAINT "fob_colour_fob_colour_id_client_id_pk" PRIMARY KEY("fob_colour_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "fob_colour" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "fob_type" (
	"fob_type_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"name" text NOT NULL,
	"description" text,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "fob_type_fob_type_id_client_id_pk" PRIMARY KEY("fob_type_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "fob_type" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "lock_type" (
	"lock_type_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"name" text NOT NULL,
	"description" text,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "lock_type_lock_type_id_client_id_pk" PRIMARY KEY("lock_type_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "lock_type" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "outbox_message" (
	"message_id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "outbox_message_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"client_id" uuid NOT NULL,
	"user_id" uuid,
	"person_id" uuid,
	"channel" text NOT NULL,
	"recipient" text NOT NULL,
	"push_subscription_id" uuid,
	"subject" text NOT NULL,
	"content_sealed" text,
	"status" text DEFAULT 'waiting' NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL,
	"last_error" text,
	"reference" text,
	"created_at" timestamp(3) with time zone NOT NULL,
	"next_attempt_at" timestamp(3) with time zone,
	"sent_at" timestamp(3) with time zone,
	"expires_at" timestamp(3) with time zone
);
--> statement-breakpoint
ALTER TABLE "outbox_message" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "push_subscription" (
	"push_subscription_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"alert_person_id" uuid,
	"user_id" uuid,
	"fob_id" uuid,
	"device_hash" text,
	"label" text NOT NULL,
	"endpoint_hash" text NOT NULL,
	"subscription_sealed" text NOT NULL,
	"created_at" timestamp(3) with time zone NOT NULL,
	CONSTRAINT "push_subscription_push_subscription_id_client_id_pk" PRIMARY KEY("push_subscription_id","client_id"),
	CONSTRAINT "push_subscription_has_one_owner" CHECK ((num_nonnulls(alert_person_id, user_id), num_nonnulls(fob_id, device_hash)) in ((2, 0), (0, 2)))
);
--> statement-breakpoint
ALTER TABLE "push_subscription" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "notice_board" (
	"digital_notice_board_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"area_id" uuid NOT NULL,
	"name" text NOT NULL,
	"type" text NOT NULL,
	"transition" text NOT NULL,
	"speed_seconds" integer NOT NULL,
	"ticker_tape" text,
	"live_clock" boolean NOT NULL,
	"night_mode" jsonb,
	"footer" text,
	"theme_id" uuid NOT NULL,
	"device_id" uuid,
	"message_order" uuid[] DEFAULT '{}' NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "notice_board_digital_notice_board_id_client_id_pk" PRIMARY KEY("digital_notice_board_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "notice_board" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "notice_emergency" (
	"notice_emergency_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"title" text NOT NULL,
	"text" text,
	"began_by" text NOT NULL,
	"created_at" timestamp(3) with time zone NOT NULL,
	CONSTRAINT "notice_emergency_notice_emergency_id_client_id_pk" PRIMARY KEY("notice_emergency_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "notice_emergency" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "notice_message" (
	"notice_message_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid,
	"title" text NOT NULL,
	"text" text,
	"text_colour" text,
	"background_colour" text,
	"picture_id" uuid,
	"valid_from" text,
	"valid_to" text,
	"periods" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"sticky" boolean DEFAULT false NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "notice_message_notice_message_id_client_id_pk" PRIMARY KEY("notice_message_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "notice_message" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "notice_picture" (
	"picture_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"uploader_user_id" uuid,
	"width" integer NOT NULL,
	"height" integer NOT NULL,
	"created_at" timestamp(3) with time zone NOT NULL,
	CONSTRAINT "notice_picture_picture_id_client_id_pk" PRIMARY KEY("picture_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "notice_picture" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "notice_publication" (
	"client_id" uuid NOT NULL,
	"notice_message_id" uuid NOT NULL,
	"digital_notice_board_id" uuid,
	"area_id" uuid,
	CONSTRAINT "notice_publication_has_one_target" CHECK (num_nonnulls(digital_notice_board_id, area_id) = 1)
);
--> statement-breakpoint
ALTER TABLE "notice_publication" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "notice_layout" (
	"layout_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"name" text NOT NULL,
	"orientation" text NOT NULL,
	"regions" jsonb NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "notice_layout_layout_id_client_id_pk" PRIMARY KEY("layout_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "notice_layout" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "notice_theme" (
	"theme_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"name" text NOT NULL,
	"look" jsonb NOT NULL,
	"landscape_layout_id" uuid NOT NULL,
	"portrait_layout_id" uuid NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "notice_theme_theme_id_client_id_pk" PRIMARY KEY("theme_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "notice_theme" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "offline_report" (
	"client_id" uuid PRIMARY KEY NOT NULL,
	"sent_at" timestamp(3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "offline_report" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "card_payment" (
	"shop_order_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"intent_id" text NOT NULL,
	"status" text NOT NULL,
	"decline" text,
	"received" integer DEFAULT 0 NOT NULL,
	"refunded" integer DEFAULT 0 NOT NULL,
	"refunding" integer DEFAULT 0 NOT NULL,
	"refunded_at" timestamp(3) with time zone,
	"refund_failure" text,
	"failures_forgiven" integer DEFAULT 0 NOT NULL,
	"repaid_note" text,
	"looks_begun" integer DEFAULT 0 NOT NULL,
	"look_applied" integer DEFAULT 0 NOT NULL,
	"checked_at" timestamp(3) with time zone NOT NULL,
	CONSTRAINT "card_payment_shop_order_id_client_id_pk" PRIMARY KEY("shop_order_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "card_payment" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "payment_event" (
	"event_id" text PRIMARY KEY NOT NULL,
	"received_at" timestamp(3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "consent" (
	"consent_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"person_id" uuid NOT NULL,
	"purpose" text NOT NULL,
	"details" text,
	"agreed_on" text NOT NULL,
	"recorded_by" text NOT NULL,
	"created_at" timestamp(3) with time zone NOT NULL,
	"withdrawn_at" timestamp(3) with time zone,
	"withdrawn_by" text,
	CONSTRAINT "consent_consent_id_client_id_pk" PRIMARY KEY("consent_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "consent" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "person" (
	"person_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid,
	"relationship_id" uuid,
	"external_id" text,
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
	"picture_id" uuid,
	"custom_values" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"search_text" text GENERATED ALWAYS AS (search_text(array[first_name, surname, company, department, email, phone, mobile, external_id, custom_text(nullif(custom_values, '{}'))])) STORED NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "person_person_id_client_id_pk" PRIMARY KEY("person_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "person" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "phone_credential" (
	"fob_id" uuid PRIMARY KEY NOT NULL,
	"client_id" uuid NOT NULL,
	"link_hash" text,
	"link_expires_at" timestamp(3) with time zone NOT NULL,
	"sent_at" timestamp(3) with time zone NOT NULL,
	"sent_by" text NOT NULL,
	"device_hash" text,
	"device_name" text,
	"accepted_at" timestamp(3) with time zone,
	"was_accepted" boolean DEFAULT false NOT NULL,
	"revoked_at" timestamp(3) with time zone
);
--> statement-breakpoint
ALTER TABLE "phone_credential" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "client_export" (
	"client_export_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"state" text NOT NULL,
	"percent" integer DEFAULT 0 NOT NULL,
	"permissions" text[] NOT NULL,
	"left_out" text[] NOT NULL,
	"parts" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"requested_by" text NOT NULL,
	"requested_at" timestamp(3) with time zone NOT NULL,
	CONSTRAINT "client_export_client_export_id_client_id_pk" PRIMARY KEY("client_export_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "client_export" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "erasure" (
	"erasure_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"person_id" uuid NOT NULL,
	"reference" text,
	"requested_by" text NOT NULL,
	"requested_at" timestamp(3) with time zone NOT NULL,
	"subject_sealed" text,
	"waiting_for" uuid[] NOT NULL,
	"swept_at" timestamp(3) with time zone,
	"finished_at" timestamp(3) with time zone,
	CONSTRAINT "erasure_erasure_id_client_id_pk" PRIMARY KEY("erasure_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "erasure" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "movement_view" (
	"movement_view_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"person_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"viewer_name" text NOT NULL,
	"kind" text NOT NULL,
	"hour" timestamp(3) with time zone NOT NULL,
	"at" timestamp(3) with time zone NOT NULL,
	CONSTRAINT "movement_view_movement_view_id_client_id_pk" PRIMARY KEY("movement_view_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "movement_view" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "quote" (
	"quote_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"quote_number" integer GENERATED BY DEFAULT AS IDENTITY (sequence name "quote_quote_number_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 501 CACHE 1),
	"reference" text,
	"quoted_site_id" uuid NOT NULL,
	"site_client_id" uuid NOT NULL,
	"site_name" text NOT NULL,
	"owner_name" text NOT NULL,
	"requested_at" timestamp(3) with time zone NOT NULL,
	"survey" jsonb NOT NULL,
	"survey_digest" text NOT NULL,
	"choices" jsonb NOT NULL,
	"workings" jsonb NOT NULL,
	"quoted_total" integer NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "quote_quote_id_client_id_pk" PRIMARY KEY("quote_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "quote" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "held_block" (
	"client_id" uuid NOT NULL,
	"fob_id" uuid NOT NULL,
	"keycode" text,
	"number_plate" text,
	CONSTRAINT "held_block_client_id_fob_id_pk" PRIMARY KEY("client_id","fob_id")
);
--> statement-breakpoint
ALTER TABLE "held_block" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "list_difference" (
	"controller_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"fob_id" uuid NOT NULL,
	"effect" text NOT NULL,
	"changes" text[] NOT NULL,
	"held_as" text,
	CONSTRAINT "list_difference_controller_id_fob_id_pk" PRIMARY KEY("controller_id","fob_id")
);
--> statement-breakpoint
ALTER TABLE "list_difference" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "list_hold" (
	"controller_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"held_since" timestamp(3) with time zone NOT NULL,
	"reported_at" timestamp(3) with time zone,
	"report_number" integer,
	"fob_count" integer,
	"stray_count" integer DEFAULT 0 NOT NULL,
	"lockdown_changes" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"rule_changes" text[] DEFAULT '{}' NOT NULL,
	"removed_fob_ids" uuid[] DEFAULT '{}' NOT NULL,
	"lockdowns" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"restricted_at" timestamp(3) with time zone,
	CONSTRAINT "list_hold_controller_id_client_id_pk" PRIMARY KEY("controller_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "list_hold" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "restoration" (
	"restoration_id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"backup_taken_at" timestamp(3) with time zone NOT NULL,
	"restored_at" timestamp(3) with time zone NOT NULL,
	"secured_at" timestamp(3) with time zone,
	"report_count" integer DEFAULT 0 NOT NULL,
	"lists_released_at" timestamp(3) with time zone,
	"last_invoice_number" integer
);
--> statement-breakpoint
ALTER TABLE "restoration" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "public_registration" (
	"public_registration_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"email" text NOT NULL,
	"is_engineer" boolean NOT NULL,
	"verify_datetime" timestamp(3) with time zone,
	"apply_datetime" timestamp(3) with time zone,
	"approve_datetime" timestamp(3) with time zone,
	"complete_datetime" timestamp(3) with time zone,
	"cancel_datetime" timestamp(3) with time zone,
	"notes" text,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "public_registration_public_registration_id_client_id_pk" PRIMARY KEY("public_registration_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "public_registration" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "appointment" (
	"site_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"relationship_id" uuid NOT NULL,
	"start_date" text NOT NULL,
	"end_date" text,
	"warned_of" text,
	"given_at" timestamp(3) with time zone DEFAULT change_time() NOT NULL,
	CONSTRAINT "appointment_site_id_client_id_pk" PRIMARY KEY("site_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "appointment" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "relationship" (
	"relationship_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"other_client_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"is_setting_up" boolean DEFAULT false NOT NULL,
	"residents" text DEFAULT 'hidden' NOT NULL,
	"edits_details" boolean DEFAULT false NOT NULL,
	"group_ids" uuid[] DEFAULT '{}' NOT NULL,
	"ended_at" timestamp(3) with time zone,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "relationship_relationship_id_client_id_pk" PRIMARY KEY("relationship_id","client_id"),
	CONSTRAINT "relationship_is_with_another" CHECK (client_id <> other_client_id)
);
--> statement-breakpoint
ALTER TABLE "relationship" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "read_month" (
	"client_id" uuid NOT NULL,
	"month" date NOT NULL,
	"fob_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"running_totals" integer[] NOT NULL,
	CONSTRAINT "read_month_client_id_month_fob_id_site_id_pk" PRIMARY KEY("client_id","month","fob_id","site_id")
);
--> statement-breakpoint
ALTER TABLE "read_month" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "retention" (
	"retention_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid PRIMARY KEY NOT NULL,
	"event_days" integer,
	"still_days" integer NOT NULL,
	"audit_days" integer,
	"held_at" timestamp(3) with time zone,
	"held_by" text,
	"hold_reason" text,
	"purges_from" timestamp(3) with time zone,
	"events_purged_before" timestamp(3) with time zone,
	"last_purge_at" timestamp(3) with time zone,
	"last_purge_count" bigint,
	"version" integer DEFAULT 1 NOT NULL
);
--> statement-breakpoint
ALTER TABLE "retention" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "rma" (
	"rma_id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"rma_number" integer GENERATED BY DEFAULT AS IDENTITY (sequence name "rma_rma_number_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 5001 CACHE 1),
	"udn" text NOT NULL,
	"device_type" text NOT NULL,
	"sender_id" uuid,
	"client_name" text,
	"place" text,
	"symptom" text NOT NULL,
	"reference" text,
	"contact_email" text,
	"status" text DEFAULT 'awaiting-return' NOT NULL,
	"fault" text,
	"outcome" text,
	"replacement_udn" text,
	"created_at" timestamp(3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rma_step" (
	"rma_step_id" integer PRIMARY KEY GENERATED BY DEFAULT AS IDENTITY (sequence name "rma_step_rma_step_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"rma_id" uuid NOT NULL,
	"at" timestamp(3) with time zone NOT NULL,
	"by" text NOT NULL,
	"what" text NOT NULL,
	"note" text
);
--> statement-breakpoint
CREATE TABLE "door_sighting" (
	"door_id" uuid NOT NULL,
	"holder_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"entered_at" timestamp(3) with time zone,
	"left_at" timestamp(3) with time zone,
	CONSTRAINT "door_sighting_door_id_holder_id_client_id_pk" PRIMARY KEY("door_id","holder_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "door_sighting" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "muster_point" (
	"door_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	CONSTRAINT "muster_point_door_id_client_id_pk" PRIMARY KEY("door_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "muster_point" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "roll_call" (
	"roll_call_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"site_name" text NOT NULL,
	"time_zone" text NOT NULL,
	"is_drill" boolean NOT NULL,
	"warnings" jsonb NOT NULL,
	"began_at" timestamp(3) with time zone NOT NULL,
	"began_by" text NOT NULL,
	"ended_at" timestamp(3) with time zone,
	"ended_by" text,
	"listed_count" integer,
	"missing_count" integer,
	"notes" text,
	CONSTRAINT "roll_call_roll_call_id_client_id_pk" PRIMARY KEY("roll_call_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "roll_call" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "roll_call_entry" (
	"roll_call_entry_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"roll_call_id" uuid NOT NULL,
	"person_id" uuid,
	"fob_id" uuid,
	"details" jsonb,
	"listing" text NOT NULL,
	"places" jsonb NOT NULL,
	"last_read_at" timestamp(3) with time zone,
	"last_read_door" text,
	"last_read_direction" text,
	"entered_at" timestamp(3) with time zone,
	"ticked_at" timestamp(3) with time zone,
	"ticked_by" text,
	"mustered_at" timestamp(3) with time zone,
	"mustered_by" text,
	"undone_at" timestamp(3) with time zone,
	CONSTRAINT "roll_call_entry_roll_call_entry_id_client_id_pk" PRIMARY KEY("roll_call_entry_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "roll_call_entry" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "report_delivery" (
	"report_run_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"client_id" uuid NOT NULL,
	"name" text NOT NULL,
	"is_user" boolean NOT NULL,
	"message_id" uuid,
	"withheld" text,
	CONSTRAINT "report_delivery_key" PRIMARY KEY("report_run_id","position")
);
--> statement-breakpoint
ALTER TABLE "report_delivery" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "report_recipient" (
	"scheduled_report_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"alert_person_id" uuid NOT NULL,
	CONSTRAINT "report_recipient_key" PRIMARY KEY("scheduled_report_id","alert_person_id")
);
--> statement-breakpoint
ALTER TABLE "report_recipient" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "report_run" (
	"report_run_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"scheduled_report_id" uuid NOT NULL,
	"site_id" uuid,
	"name" text NOT NULL,
	"time_zone" text NOT NULL,
	"slot" text,
	"requested_by" text,
	"due_at" timestamp(3) with time zone NOT NULL,
	"status" text NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL,
	"next_attempt_at" timestamp(3) with time zone,
	"finished_at" timestamp(3) with time zone,
	"problem" text,
	"row_count" integer,
	"warnings" jsonb DEFAULT '[]'::jsonb NOT NULL,
	CONSTRAINT "report_run_report_run_id_client_id_pk" PRIMARY KEY("report_run_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "report_run" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "scheduled_report" (
	"scheduled_report_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid,
	"name" text NOT NULL,
	"report_type" text NOT NULL,
	"filters" jsonb NOT NULL,
	"format" text NOT NULL,
	"schedule" jsonb NOT NULL,
	"is_paused" boolean NOT NULL,
	"owner_user_id" uuid NOT NULL,
	"owner_name" text NOT NULL,
	"email_owner" boolean NOT NULL,
	"next_run_at" timestamp(3) with time zone,
	"last_slot" text,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "scheduled_report_scheduled_report_id_client_id_pk" PRIMARY KEY("scheduled_report_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "scheduled_report" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "screen" (
	"screen_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"digital_notice_board_id" uuid NOT NULL,
	"name" text NOT NULL,
	"turn" text NOT NULL,
	"browser" text NOT NULL,
	"secret_hash" text NOT NULL,
	"is_connected" boolean DEFAULT false NOT NULL,
	"last_seen_at" timestamp(3) with time zone,
	"revision" text,
	"showing" jsonb,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "screen_screen_id_client_id_pk" PRIMARY KEY("screen_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "screen" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "screen_code" (
	"code" text PRIMARY KEY NOT NULL,
	"secret_hash" text NOT NULL,
	"address_hash" text NOT NULL,
	"browser" text NOT NULL,
	"expires_at" timestamp(3) with time zone NOT NULL,
	CONSTRAINT "screen_code_secretHash_unique" UNIQUE("secret_hash")
);
--> statement-breakpoint
CREATE TABLE "mailed_statement" (
	"client_id" uuid NOT NULL,
	"month" text NOT NULL,
	"mailed_at" timestamp(3) with time zone NOT NULL,
	CONSTRAINT "mailed_statement_client_id_month_pk" PRIMARY KEY("client_id","month")
);
--> statement-breakpoint
ALTER TABLE "mailed_statement" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "shop_order" (
	"shop_order_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"order_number" integer GENERATED BY DEFAULT AS IDENTITY (sequence name "shop_order_order_number_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1001 CACHE 1),
	"checkout_key" uuid NOT NULL,
	"status" integer NOT NULL,
	"payment_method" text NOT NULL,
	"is_billed_monthly" boolean NOT NULL,
	"po_number" text,
	"placed_by" text NOT NULL,
	"contact_email" text,
	"address" jsonb NOT NULL,
	"delivery_notes" text,
	"bill_to" text[] NOT NULL,
	"net" integer NOT NULL,
	"vat" integer NOT NULL,
	"total" integer NOT NULL,
	"credits_delivered" integer DEFAULT 0 NOT NULL,
	"invoice_number" integer,
	"invoiced_at" timestamp(3) with time zone,
	"seller" jsonb,
	"credit_note_number" integer,
	"statement_month" text,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "shop_order_shop_order_id_client_id_pk" PRIMARY KEY("shop_order_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "shop_order" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "shop_order_item" (
	"shop_order_item_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"shop_order_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"part_number_id" uuid NOT NULL,
	"code" text NOT NULL,
	"name" text NOT NULL,
	"kind" text NOT NULL,
	"device_type" text,
	"units" integer NOT NULL,
	"type_data" jsonb,
	"detail" text,
	"quantity" integer NOT NULL,
	"unit_price" integer NOT NULL,
	"vat_rate" integer NOT NULL,
	CONSTRAINT "shop_order_item_shop_order_item_id_client_id_pk" PRIMARY KEY("shop_order_item_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "shop_order_item" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "shop_order_step" (
	"shop_order_step_id" integer PRIMARY KEY GENERATED BY DEFAULT AS IDENTITY (sequence name "shop_order_step_shop_order_step_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"client_id" uuid NOT NULL,
	"shop_order_id" uuid NOT NULL,
	"status" integer NOT NULL,
	"at" timestamp(3) with time zone NOT NULL,
	"by" text DEFAULT change_author() NOT NULL,
	"note" text
);
--> statement-breakpoint
ALTER TABLE "shop_order_step" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "shop_order_unit" (
	"client_id" uuid NOT NULL,
	"shop_order_item_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"udn" text,
	"keycode" text,
	CONSTRAINT "shop_order_unit_shop_order_item_id_position_pk" PRIMARY KEY("shop_order_item_id","position")
);
--> statement-breakpoint
ALTER TABLE "shop_order_unit" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "shop_settings" (
	"is_only" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"legal_name" text,
	"address" text,
	"vat_number" text,
	"how_to_pay" text,
	"order_email" text,
	"terms" text,
	"terms_url" text,
	"version" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "shop_settings_one_row" CHECK (is_only)
);
--> statement-breakpoint
ALTER TABLE "shop_settings" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "ceremony" (
	"key_hash" text PRIMARY KEY NOT NULL,
	"sealed" text NOT NULL,
	"expires_at" timestamp(3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "identity_provider" (
	"identity_provider_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"name" text NOT NULL,
	"issuer" text NOT NULL,
	"client_identifier" text NOT NULL,
	"client_secret" text NOT NULL,
	"mode" text NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "identity_provider_identity_provider_id_client_id_pk" PRIMARY KEY("identity_provider_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "identity_provider" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "passkey" (
	"passkey_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"name" text NOT NULL,
	"credential_id" text NOT NULL,
	"public_key" text NOT NULL,
	"counter" bigint NOT NULL,
	"relying_party" text NOT NULL,
	"is_synced" boolean NOT NULL,
	"created_at" timestamp(3) with time zone NOT NULL,
	"last_used_at" timestamp(3) with time zone,
	CONSTRAINT "passkey_passkey_id_client_id_pk" PRIMARY KEY("passkey_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "passkey" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "sign_on_link" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"client_id" uuid NOT NULL,
	"issuer" text NOT NULL,
	"subject" text NOT NULL,
	"account" text NOT NULL,
	"created_at" timestamp(3) with time zone NOT NULL,
	"last_used_at" timestamp(3) with time zone
);
--> statement-breakpoint
ALTER TABLE "sign_on_link" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "sim" (
	"sim_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"reference" text NOT NULL,
	"name" text GENERATED ALWAYS AS (reference) STORED NOT NULL,
	"iccid" text NOT NULL,
	"phone_number" text,
	"data_number" text,
	"pin_sealed" text,
	"sim_network_provider_id" uuid,
	"sim_type_id" uuid,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "sim_sim_id_client_id_pk" PRIMARY KEY("sim_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "sim" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "sim_network_provider" (
	"sim_network_provider_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"name" text NOT NULL,
	"description" text,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "sim_network_provider_sim_network_provider_id_client_id_pk" PRIMARY KEY("sim_network_provider_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "sim_network_provider" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "sim_text" (
	"sim_text_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"sim_id" uuid NOT NULL,
	"at" timestamp(3) with time zone NOT NULL,
	"number" text NOT NULL,
	"body" text NOT NULL,
	"sender_name" text,
	"status" text,
	"problem" text,
	"reference" text,
	CONSTRAINT "sim_text_sim_text_id_client_id_pk" PRIMARY KEY("sim_text_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "sim_text" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "sim_type" (
	"sim_type_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"name" text NOT NULL,
	"description" text,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "sim_type_sim_type_id_client_id_pk" PRIMARY KEY("sim_type_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "sim_type" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "site_plan" (
	"site_plan_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"area_id" uuid NOT NULL,
	"name" text NOT NULL,
	"picture_id" uuid NOT NULL,
	"width" integer NOT NULL,
	"height" integer NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "site_plan_site_plan_id_client_id_pk" PRIMARY KEY("site_plan_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "site_plan" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "site_plan_marker" (
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"site_plan_id" uuid NOT NULL,
	"door_id" uuid,
	"camera_id" uuid,
	"x" double precision NOT NULL,
	"y" double precision NOT NULL,
	CONSTRAINT "site_plan_marker_of_one_thing" CHECK ((door_id is null) <> (camera_id is null))
);
--> statement-breakpoint
ALTER TABLE "site_plan_marker" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "area" (
	"area_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"parent_area_id" uuid,
	"path" uuid[] NOT NULL,
	"name" text NOT NULL,
	"full_name" text NOT NULL,
	"external_id" text,
	"area_type_id" uuid NOT NULL,
	"time_zone" text,
	"address" text,
	"position" integer,
	"latitude" double precision,
	"longitude" double precision,
	"roll_call" boolean DEFAULT false NOT NULL,
	"picture_id" uuid,
	"holiday_calendar_id" uuid,
	"custom_values" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"search_text" text GENERATED ALWAYS AS (search_text(array[full_name, address, external_id, custom_text(nullif(custom_values, '{}'))])) STORED NOT NULL,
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
CREATE TABLE "custody_entry" (
	"custody_entry_id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "custody_entry_custody_entry_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"client_id" uuid NOT NULL,
	"site_id" uuid,
	"at" timestamp(3) with time zone NOT NULL,
	"kind" text NOT NULL,
	"identifier" text NOT NULL,
	"action" text NOT NULL,
	"other_client_name" text,
	"place" text,
	"note" text,
	"actor_name" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "custody_entry" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "stock_item" (
	"stock_item_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"udn" text NOT NULL,
	"type" text NOT NULL,
	"state" text DEFAULT 'in-stock' NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "stock_item_stock_item_id_client_id_pk" PRIMARY KEY("stock_item_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "stock_item" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "time_profile" (
	"time_profile_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"name" text NOT NULL,
	"profile_number" integer NOT NULL,
	"periods" jsonb NOT NULL,
	"on_holidays" text DEFAULT 'usual' NOT NULL,
	"holiday_periods" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "time_profile_time_profile_id_client_id_pk" PRIMARY KEY("time_profile_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "time_profile" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "site_transfer" (
	"site_transfer_id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"site_id" uuid NOT NULL,
	"from_client_id" uuid NOT NULL,
	"at" timestamp(3) with time zone NOT NULL,
	"new_ids" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "udn_batch" (
	"udn_batch_id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"batch_number" integer GENERATED BY DEFAULT AS IDENTITY (sequence name "udn_batch_batch_number_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"request_key" uuid,
	"device_type" text NOT NULL,
	"quantity" integer NOT NULL,
	"first_udn" text NOT NULL,
	"last_udn" text NOT NULL,
	"skipped" text[] NOT NULL,
	"next_udn" text,
	"note" text,
	"created_by" text NOT NULL,
	"created_at" timestamp(3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "udn_change" (
	"udn_change_id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "udn_change_udn_change_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"udn" text NOT NULL,
	"status" text NOT NULL,
	"at" timestamp(3) with time zone NOT NULL,
	"by" text NOT NULL,
	"note" text
);
--> statement-breakpoint
CREATE TABLE "udn_device" (
	"udn" text PRIMARY KEY NOT NULL,
	"device_type" text NOT NULL,
	"udn_batch_id" uuid,
	"status" text DEFAULT 'generated' NOT NULL,
	"dispatched_at" timestamp(3) with time zone
);
--> statement-breakpoint
CREATE TABLE "user_invitation" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"client_id" uuid NOT NULL,
	"invited_by" text NOT NULL,
	"sent_at" timestamp(3) with time zone NOT NULL,
	"expires_at" timestamp(3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "user_invitation" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "user_link" (
	"user_link_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"person_id" uuid,
	"alert_person_id" uuid,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "user_link_user_link_id_client_id_pk" PRIMARY KEY("user_link_id","client_id"),
	CONSTRAINT "user_link_has_another_end" CHECK (num_nonnulls(person_id, alert_person_id) > 0)
);
--> statement-breakpoint
ALTER TABLE "user_link" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "webhook" (
	"webhook_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"name" text NOT NULL,
	"url" text NOT NULL,
	"types" text[] NOT NULL,
	"site_ids" uuid[],
	"owner_user_id" uuid NOT NULL,
	"owner_name" text NOT NULL,
	"secret_sealed" text NOT NULL,
	"old_secret_sealed" text,
	"old_secret_ends_at" timestamp(3) with time zone,
	"stopped_at" timestamp(3) with time zone,
	"disabled_because" text,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "webhook_webhook_id_client_id_pk" PRIMARY KEY("webhook_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "webhook" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "webhook_delivery" (
	"webhook_delivery_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"webhook_id" uuid NOT NULL,
	"kind" text,
	"type" text NOT NULL,
	"site_id" uuid,
	"event_id" bigint,
	"record_id" uuid,
	"audit_entry_id" bigint,
	"happened_at" timestamp(3) with time zone NOT NULL,
	"created_at" timestamp(3) with time zone NOT NULL,
	"status" text DEFAULT 'waiting' NOT NULL,
	"skipped_because" text,
	"due_at" timestamp(3) with time zone,
	"failures" integer DEFAULT 0 NOT NULL,
	"attempts" jsonb DEFAULT '[]'::jsonb NOT NULL,
	CONSTRAINT "webhook_delivery_webhook_delivery_id_client_id_pk" PRIMARY KEY("webhook_delivery_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "webhook_delivery" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "webhook_progress" (
	"webhook_id" uuid PRIMARY KEY NOT NULL,
	"client_id" uuid NOT NULL,
	"event_id" bigint,
	"lease_id" uuid,
	"lease_ends_at" timestamp(3) with time zone,
	"failed_batches" integer DEFAULT 0 NOT NULL,
	"failing_since" timestamp(3) with time zone,
	"rests_until" timestamp(3) with time zone,
	"last_delivered_at" timestamp(3) with time zone,
	"owes_notice" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
ALTER TABLE "webhook_progress" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "input" (
	"input_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"controller_id" uuid NOT NULL,
	"node_id" uuid,
	"name" text NOT NULL,
	"reader_id" uuid,
	"number" integer NOT NULL,
	"function" text NOT NULL,
	"door_id" uuid,
	"normally_closed" boolean DEFAULT false NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "input_input_id_client_id_pk" PRIMARY KEY("input_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "input" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "output" (
	"output_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"controller_id" uuid NOT NULL,
	"node_id" uuid,
	"name" text NOT NULL,
	"reader_id" uuid,
	"number" integer NOT NULL,
	"function" text NOT NULL,
	"door_id" uuid,
	"inverted" boolean DEFAULT false NOT NULL,
	"pulse_seconds" integer,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "output_output_id_client_id_pk" PRIMARY KEY("output_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "output" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "reader" (
	"reader_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"controller_id" uuid NOT NULL,
	"node_id" uuid,
	"name" text NOT NULL,
	"door_id" uuid NOT NULL,
	"udn" text,
	"instance" integer NOT NULL,
	"direction" text NOT NULL,
	"format" text DEFAULT '32-bit' NOT NULL,
	"byte_order" text DEFAULT 'as-sent' NOT NULL,
	"sounder" boolean DEFAULT true NOT NULL,
	"long_range" boolean DEFAULT false NOT NULL,
	"led_colour" text DEFAULT 'red' NOT NULL,
	"osdp_address" integer,
	"wrapped_key" text,
	"osdp_type" text,
	"wiegand_channel" integer,
	"area_number" integer,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "reader_reader_id_client_id_pk" PRIMARY KEY("reader_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "reader" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "zone" (
	"zone_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"name" text NOT NULL,
	"max_occupancy" integer,
	"anti_passback" text DEFAULT 'off' NOT NULL,
	"reset_time" text,
	"time_and_attendance" boolean DEFAULT false NOT NULL,
	"forgiven_at" timestamp(3) with time zone,
	"version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "zone_zone_id_client_id_pk" PRIMARY KEY("zone_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "zone" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "zone_presence" (
	"presence_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"site_id" uuid NOT NULL,
	"zone_id" uuid NOT NULL,
	"holder_id" uuid NOT NULL,
	"fob_id" uuid NOT NULL,
	"door_id" uuid,
	"inside" boolean NOT NULL,
	"at" timestamp(3) with time zone NOT NULL,
	"forgiven_at" timestamp(3) with time zone,
	"revision" bigint NOT NULL,
	CONSTRAINT "zone_presence_presence_id_client_id_pk" PRIMARY KEY("presence_id","client_id")
);
--> statement-breakpoint
ALTER TABLE "zone_presence" ENABLE ROW LEVEL SECURITY;--> statement-breakpoint
CREATE TABLE "audit_chain" (
	"client_id" uuid PRIMARY KEY NOT NULL,
	"start_position" bigint NOT NULL,
	"start_seal" text NOT NULL,
	"end_position" bigint NOT NULL,
	"end_seal" text NOT NULL,
	"broken_at" timestamp(3) with time zone,
	"proof" text NOT NULL
);
--> statement-breakpoint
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
	"details" jsonb,
	"position" bigint,
	"salt" text,
	"digest" text,
	"seal" text,
	"redaction_proof" text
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
ALTER TABLE "read_hour" ADD CONSTRAINT "read_hour_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "event_alarm" ADD CONSTRAINT "event_alarm_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "alert_delivery" ADD CONSTRAINT "alert_delivery_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "alert_firing" ADD CONSTRAINT "alert_firing_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "alert_notice" ADD CONSTRAINT "alert_notice_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "alert_notice" ADD CONSTRAINT "alert_notice_recipient" FOREIGN KEY ("alert_trigger_id","alert_person_id","is_escalation","client_id") REFERENCES "public"."alert_recipient"("alert_trigger_id","alert_person_id","is_escalation","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "alert_person" ADD CONSTRAINT "alert_person_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "alert_person" ADD CONSTRAINT "alert_person_site" FOREIGN KEY ("site_id","client_id") REFERENCES "public"."area"("area_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "alert_person" ADD CONSTRAINT "alert_person_time_profile" FOREIGN KEY ("time_profile_id","client_id") REFERENCES "public"."time_profile"("time_profile_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "alert_recipient" ADD CONSTRAINT "alert_recipient_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "alert_recipient" ADD CONSTRAINT "alert_recipient_trigger" FOREIGN KEY ("alert_trigger_id","client_id") REFERENCES "public"."alert_trigger"("alert_trigger_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "alert_recipient" ADD CONSTRAINT "alert_recipient_person" FOREIGN KEY ("alert_person_id","client_id") REFERENCES "public"."alert_person"("alert_person_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "alert_told" ADD CONSTRAINT "alert_told_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "alert_told" ADD CONSTRAINT "alert_told_person" FOREIGN KEY ("alert_person_id","client_id") REFERENCES "public"."alert_person"("alert_person_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "alert_trigger" ADD CONSTRAINT "alert_trigger_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "alert_trigger" ADD CONSTRAINT "alert_trigger_site" FOREIGN KEY ("site_id","client_id") REFERENCES "public"."area"("area_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "alert_trigger" ADD CONSTRAINT "alert_trigger_area" FOREIGN KEY ("area_id","client_id") REFERENCES "public"."area"("area_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "alert_trigger" ADD CONSTRAINT "alert_trigger_door" FOREIGN KEY ("door_id","client_id") REFERENCES "public"."door"("door_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "alert_trigger" ADD CONSTRAINT "alert_trigger_fob" FOREIGN KEY ("fob_id","client_id") REFERENCES "public"."fob"("fob_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "alert_trigger" ADD CONSTRAINT "alert_trigger_group" FOREIGN KEY ("group_id","client_id") REFERENCES "public"."group"("group_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "alert_trigger" ADD CONSTRAINT "alert_trigger_time_profile" FOREIGN KEY ("time_profile_id","client_id") REFERENCES "public"."time_profile"("time_profile_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "announcement" ADD CONSTRAINT "announcement_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "api_key" ADD CONSTRAINT "api_key_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "attendance_correction" ADD CONSTRAINT "attendance_correction_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "badge_design" ADD CONSTRAINT "badge_design_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "badge_print" ADD CONSTRAINT "badge_print_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "camera" ADD CONSTRAINT "camera_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "camera" ADD CONSTRAINT "camera_area" FOREIGN KEY ("area_id","client_id") REFERENCES "public"."area"("area_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "camera" ADD CONSTRAINT "camera_comm_device" FOREIGN KEY ("comm_device_id","client_id") REFERENCES "public"."comm_device"("comm_device_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "camera_door" ADD CONSTRAINT "camera_door_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "camera_door" ADD CONSTRAINT "camera_door_camera" FOREIGN KEY ("camera_id","client_id") REFERENCES "public"."camera"("camera_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "camera_door" ADD CONSTRAINT "camera_door_door" FOREIGN KEY ("door_id","client_id") REFERENCES "public"."door"("door_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "camera_frame" ADD CONSTRAINT "camera_frame_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "camera_frame" ADD CONSTRAINT "camera_frame_camera" FOREIGN KEY ("camera_id","client_id") REFERENCES "public"."camera"("camera_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "event_still" ADD CONSTRAINT "event_still_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "client_part_price" ADD CONSTRAINT "client_part_price_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "client_part_price" ADD CONSTRAINT "client_part_price_part_number_id_part_number_part_number_id_fk" FOREIGN KEY ("part_number_id") REFERENCES "public"."part_number"("part_number_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "part_number" ADD CONSTRAINT "part_number_part_category_id_part_category_part_category_id_fk" FOREIGN KEY ("part_category_id") REFERENCES "public"."part_category"("part_category_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "address" ADD CONSTRAINT "address_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "client_contact" ADD CONSTRAINT "client_contact_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "client_message" ADD CONSTRAINT "client_message_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "client_message_receipt" ADD CONSTRAINT "client_message_receipt_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "client_message_receipt" ADD CONSTRAINT "client_message_receipt_message" FOREIGN KEY ("client_message_id","sender_client_id") REFERENCES "public"."client_message"("client_message_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "comm_device" ADD CONSTRAINT "comm_device_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "comm_device" ADD CONSTRAINT "comm_device_area" FOREIGN KEY ("area_id","client_id") REFERENCES "public"."area"("area_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "comm_device" ADD CONSTRAINT "comm_device_sim" FOREIGN KEY ("sim_id","client_id") REFERENCES "public"."sim"("sim_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "certificate" ADD CONSTRAINT "certificate_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "commissioning" ADD CONSTRAINT "commissioning_comm_device" FOREIGN KEY ("comm_device_id","client_id") REFERENCES "public"."comm_device"("comm_device_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "door_rewiring" ADD CONSTRAINT "door_rewiring_door" FOREIGN KEY ("door_id","client_id") REFERENCES "public"."door"("door_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inspection" ADD CONSTRAINT "inspection_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cloud_number" ADD CONSTRAINT "cloud_number_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "fob" ADD CONSTRAINT "fob_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "fob" ADD CONSTRAINT "fob_site" FOREIGN KEY ("site_id","client_id") REFERENCES "public"."area"("area_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "fob" ADD CONSTRAINT "fob_relationship" FOREIGN KEY ("relationship_id","client_id") REFERENCES "public"."relationship"("relationship_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "fob" ADD CONSTRAINT "fob_person" FOREIGN KEY ("person_id","client_id") REFERENCES "public"."person"("person_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "fob" ADD CONSTRAINT "fob_time_profile" FOREIGN KEY ("time_profile_id","client_id") REFERENCES "public"."time_profile"("time_profile_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "fob" ADD CONSTRAINT "fob_fob_type" FOREIGN KEY ("fob_type_id","client_id") REFERENCES "public"."fob_type"("fob_type_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "fob" ADD CONSTRAINT "fob_fob_colour" FOREIGN KEY ("fob_colour_id","client_id") REFERENCES "public"."fob_colour"("fob_colour_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "credit_entry" ADD CONSTRAINT "credit_entry_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "custom_field" ADD CONSTRAINT "custom_field_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "device_state" ADD CONSTRAINT "device_state_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "signal_hour" ADD CONSTRAINT "signal_hour_comm_device" FOREIGN KEY ("comm_device_id","client_id") REFERENCES "public"."comm_device"("comm_device_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "door_entry_link_door" ADD CONSTRAINT "door_entry_link_door_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "door_entry_link_door" ADD CONSTRAINT "door_entry_link_door_door" FOREIGN KEY ("door_id","client_id") REFERENCES "public"."door"("door_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "handset" ADD CONSTRAINT "handset_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "handset" ADD CONSTRAINT "handset_door_entry_link_door" FOREIGN KEY ("door_entry_link_door_id","client_id") REFERENCES "public"."door_entry_link_door"("door_entry_link_door_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "handset" ADD CONSTRAINT "handset_area" FOREIGN KEY ("area_id","client_id") REFERENCES "public"."area"("area_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "door_group" ADD CONSTRAINT "door_group_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "door_group" ADD CONSTRAINT "door_group_site" FOREIGN KEY ("site_id","client_id") REFERENCES "public"."area"("area_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "door_group_member" ADD CONSTRAINT "door_group_member_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "door_group_member" ADD CONSTRAINT "door_group_member_group" FOREIGN KEY ("door_group_id","client_id") REFERENCES "public"."door_group"("door_group_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "door_group_member" ADD CONSTRAINT "door_group_member_door" FOREIGN KEY ("door_id","client_id") REFERENCES "public"."door"("door_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "event_cursor" ADD CONSTRAINT "event_cursor_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "journal" ADD CONSTRAINT "journal_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "last_read" ADD CONSTRAINT "last_read_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "favourite" ADD CONSTRAINT "favourite_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "favourite" ADD CONSTRAINT "favourite_user" FOREIGN KEY ("user_id","client_id") REFERENCES "public"."user"("user_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "feedback" ADD CONSTRAINT "feedback_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "firmware_beta_client" ADD CONSTRAINT "firmware_beta_client_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "firmware_update" ADD CONSTRAINT "firmware_update_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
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
ALTER TABLE "group_grant" ADD CONSTRAINT "group_grant_door_group" FOREIGN KEY ("door_group_id","client_id") REFERENCES "public"."door_group"("door_group_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "group_grant" ADD CONSTRAINT "group_grant_area" FOREIGN KEY ("area_id","client_id") REFERENCES "public"."area"("area_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "group_grant" ADD CONSTRAINT "group_grant_time_profile" FOREIGN KEY ("time_profile_id","client_id") REFERENCES "public"."time_profile"("time_profile_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "controller" ADD CONSTRAINT "controller_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "controller" ADD CONSTRAINT "controller_area" FOREIGN KEY ("area_id","client_id") REFERENCES "public"."area"("area_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "controller" ADD CONSTRAINT "controller_comm_device" FOREIGN KEY ("comm_device_id","client_id") REFERENCES "public"."comm_device"("comm_device_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "door" ADD CONSTRAINT "door_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "door" ADD CONSTRAINT "door_area" FOREIGN KEY ("area_id","client_id") REFERENCES "public"."area"("area_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "door" ADD CONSTRAINT "door_controller" FOREIGN KEY ("controller_id","client_id") REFERENCES "public"."controller"("controller_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "door" ADD CONSTRAINT "door_hold_open_profile" FOREIGN KEY ("hold_open_profile_id","client_id") REFERENCES "public"."time_profile"("time_profile_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "door" ADD CONSTRAINT "door_lock_controller" FOREIGN KEY ("lock_controller_id","client_id") REFERENCES "public"."node"("node_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "door" ADD CONSTRAINT "door_zone" FOREIGN KEY ("zone_id","client_id") REFERENCES "public"."zone"("zone_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "door" ADD CONSTRAINT "door_door_type" FOREIGN KEY ("door_type_id","client_id") REFERENCES "public"."door_type"("door_type_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "door" ADD CONSTRAINT "door_lock_type" FOREIGN KEY ("lock_type_id","client_id") REFERENCES "public"."lock_type"("lock_type_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "node" ADD CONSTRAINT "node_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "node" ADD CONSTRAINT "node_area" FOREIGN KEY ("area_id","client_id") REFERENCES "public"."area"("area_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "node" ADD CONSTRAINT "node_controller" FOREIGN KEY ("controller_id","client_id") REFERENCES "public"."controller"("controller_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "node" ADD CONSTRAINT "node_parent" FOREIGN KEY ("parent_node_id","client_id") REFERENCES "public"."node"("node_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "holiday_calendar" ADD CONSTRAINT "holiday_calendar_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "hosting_contract" ADD CONSTRAINT "hosting_contract_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "hosting_contract" ADD CONSTRAINT "hosting_contract_item" FOREIGN KEY ("shop_order_item_id","client_id") REFERENCES "public"."shop_order_item"("shop_order_item_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "idempotent_call" ADD CONSTRAINT "idempotent_call_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "role" ADD CONSTRAINT "role_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "session" ADD CONSTRAINT "session_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "session" ADD CONSTRAINT "session_working_client_id_client_client_id_fk" FOREIGN KEY ("working_client_id") REFERENCES "public"."client"("client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "session" ADD CONSTRAINT "session_user" FOREIGN KEY ("user_id","client_id") REFERENCES "public"."user"("user_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "user" ADD CONSTRAINT "user_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "user_code" ADD CONSTRAINT "user_code_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "user_code" ADD CONSTRAINT "user_code_user" FOREIGN KEY ("user_id","client_id") REFERENCES "public"."user"("user_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "user_role" ADD CONSTRAINT "user_role_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "user_role" ADD CONSTRAINT "user_role_user" FOREIGN KEY ("user_id","client_id") REFERENCES "public"."user"("user_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "user_role" ADD CONSTRAINT "user_role_role" FOREIGN KEY ("role_id","client_id") REFERENCES "public"."role"("role_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "user_site_limit" ADD CONSTRAINT "user_site_limit_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "user_site_limit" ADD CONSTRAINT "user_site_limit_user" FOREIGN KEY ("user_id","client_id") REFERENCES "public"."user"("user_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "user_site_limit" ADD CONSTRAINT "user_site_limit_site" FOREIGN KEY ("site_id","client_id") REFERENCES "public"."area"("area_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "import_run" ADD CONSTRAINT "import_run_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "door_unlock_invitation" ADD CONSTRAINT "door_unlock_invitation_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "door_unlock_invitation" ADD CONSTRAINT "invitation_site" FOREIGN KEY ("site_id","client_id") REFERENCES "public"."area"("area_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "door_unlock_invitation" ADD CONSTRAINT "invitation_relationship" FOREIGN KEY ("relationship_id","client_id") REFERENCES "public"."relationship"("relationship_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "door_unlock_invitation" ADD CONSTRAINT "invitation_person" FOREIGN KEY ("person_id","client_id") REFERENCES "public"."person"("person_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitation_door" ADD CONSTRAINT "invitation_door_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitation_door" ADD CONSTRAINT "invitation_door_invitation" FOREIGN KEY ("door_unlock_invitation_id","client_id") REFERENCES "public"."door_unlock_invitation"("door_unlock_invitation_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitation_door" ADD CONSTRAINT "invitation_door_door" FOREIGN KEY ("door_id","client_id") REFERENCES "public"."door"("door_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lockdown" ADD CONSTRAINT "lockdown_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lockdown_delivery" ADD CONSTRAINT "lockdown_delivery_lockdown" FOREIGN KEY ("lockdown_id","client_id") REFERENCES "public"."lockdown"("lockdown_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lockdown_delivery" ADD CONSTRAINT "lockdown_delivery_controller" FOREIGN KEY ("controller_id","client_id") REFERENCES "public"."controller"("controller_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "door_type" ADD CONSTRAINT "door_type_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "fob_colour" ADD CONSTRAINT "fob_colour_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "fob_type" ADD CONSTRAINT "fob_type_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lock_type" ADD CONSTRAINT "lock_type_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "push_subscription" ADD CONSTRAINT "push_subscription_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "push_subscription" ADD CONSTRAINT "push_subscription_alert_person" FOREIGN KEY ("alert_person_id","client_id") REFERENCES "public"."alert_person"("alert_person_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "push_subscription" ADD CONSTRAINT "push_subscription_user" FOREIGN KEY ("user_id","client_id") REFERENCES "public"."user"("user_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "push_subscription" ADD CONSTRAINT "push_subscription_fob" FOREIGN KEY ("fob_id","client_id") REFERENCES "public"."fob"("fob_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notice_board" ADD CONSTRAINT "notice_board_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notice_board" ADD CONSTRAINT "notice_board_area" FOREIGN KEY ("area_id","client_id") REFERENCES "public"."area"("area_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notice_board" ADD CONSTRAINT "notice_board_theme" FOREIGN KEY ("theme_id","client_id") REFERENCES "public"."notice_theme"("theme_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notice_emergency" ADD CONSTRAINT "notice_emergency_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notice_emergency" ADD CONSTRAINT "notice_emergency_site" FOREIGN KEY ("site_id","client_id") REFERENCES "public"."area"("area_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notice_message" ADD CONSTRAINT "notice_message_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notice_message" ADD CONSTRAINT "notice_message_site" FOREIGN KEY ("site_id","client_id") REFERENCES "public"."area"("area_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notice_message" ADD CONSTRAINT "notice_message_picture" FOREIGN KEY ("picture_id","client_id") REFERENCES "public"."notice_picture"("picture_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notice_picture" ADD CONSTRAINT "notice_picture_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notice_publication" ADD CONSTRAINT "notice_publication_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notice_publication" ADD CONSTRAINT "notice_publication_message" FOREIGN KEY ("notice_message_id","client_id") REFERENCES "public"."notice_message"("notice_message_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notice_publication" ADD CONSTRAINT "notice_publication_board" FOREIGN KEY ("digital_notice_board_id","client_id") REFERENCES "public"."notice_board"("digital_notice_board_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notice_publication" ADD CONSTRAINT "notice_publication_area" FOREIGN KEY ("area_id","client_id") REFERENCES "public"."area"("area_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notice_layout" ADD CONSTRAINT "notice_layout_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notice_theme" ADD CONSTRAINT "notice_theme_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notice_theme" ADD CONSTRAINT "notice_theme_landscape" FOREIGN KEY ("landscape_layout_id","client_id") REFERENCES "public"."notice_layout"("layout_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notice_theme" ADD CONSTRAINT "notice_theme_portrait" FOREIGN KEY ("portrait_layout_id","client_id") REFERENCES "public"."notice_layout"("layout_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "offline_report" ADD CONSTRAINT "offline_report_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "card_payment" ADD CONSTRAINT "card_payment_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "card_payment" ADD CONSTRAINT "card_payment_order" FOREIGN KEY ("shop_order_id","client_id") REFERENCES "public"."shop_order"("shop_order_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "consent" ADD CONSTRAINT "consent_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "consent" ADD CONSTRAINT "consent_person" FOREIGN KEY ("person_id","client_id") REFERENCES "public"."person"("person_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "person" ADD CONSTRAINT "person_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "person" ADD CONSTRAINT "person_site" FOREIGN KEY ("site_id","client_id") REFERENCES "public"."area"("area_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "person" ADD CONSTRAINT "person_relationship" FOREIGN KEY ("relationship_id","client_id") REFERENCES "public"."relationship"("relationship_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "phone_credential" ADD CONSTRAINT "phone_credential_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "phone_credential" ADD CONSTRAINT "phone_credential_fob" FOREIGN KEY ("fob_id","client_id") REFERENCES "public"."fob"("fob_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "client_export" ADD CONSTRAINT "client_export_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "erasure" ADD CONSTRAINT "erasure_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "movement_view" ADD CONSTRAINT "movement_view_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "quote" ADD CONSTRAINT "quote_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "held_block" ADD CONSTRAINT "held_block_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "list_difference" ADD CONSTRAINT "list_difference_hold" FOREIGN KEY ("controller_id","client_id") REFERENCES "public"."list_hold"("controller_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "list_hold" ADD CONSTRAINT "list_hold_controller" FOREIGN KEY ("controller_id","client_id") REFERENCES "public"."controller"("controller_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "public_registration" ADD CONSTRAINT "public_registration_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "appointment" ADD CONSTRAINT "appointment_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "appointment" ADD CONSTRAINT "appointment_site" FOREIGN KEY ("site_id","client_id") REFERENCES "public"."area"("area_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "appointment" ADD CONSTRAINT "appointment_relationship" FOREIGN KEY ("relationship_id","client_id") REFERENCES "public"."relationship"("relationship_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "relationship" ADD CONSTRAINT "relationship_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "relationship" ADD CONSTRAINT "relationship_other_client_id_client_client_id_fk" FOREIGN KEY ("other_client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "read_month" ADD CONSTRAINT "read_month_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "retention" ADD CONSTRAINT "retention_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rma_step" ADD CONSTRAINT "rma_step_rma_id_rma_rma_id_fk" FOREIGN KEY ("rma_id") REFERENCES "public"."rma"("rma_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "door_sighting" ADD CONSTRAINT "door_sighting_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "muster_point" ADD CONSTRAINT "muster_point_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "muster_point" ADD CONSTRAINT "muster_point_door" FOREIGN KEY ("door_id","client_id") REFERENCES "public"."door"("door_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "roll_call" ADD CONSTRAINT "roll_call_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "roll_call_entry" ADD CONSTRAINT "roll_call_entry_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "roll_call_entry" ADD CONSTRAINT "roll_call_entry_roll_call" FOREIGN KEY ("roll_call_id","client_id") REFERENCES "public"."roll_call"("roll_call_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "report_delivery" ADD CONSTRAINT "report_delivery_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "report_delivery" ADD CONSTRAINT "report_delivery_run" FOREIGN KEY ("report_run_id","client_id") REFERENCES "public"."report_run"("report_run_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "report_recipient" ADD CONSTRAINT "report_recipient_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "report_recipient" ADD CONSTRAINT "report_recipient_report" FOREIGN KEY ("scheduled_report_id","client_id") REFERENCES "public"."scheduled_report"("scheduled_report_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "report_recipient" ADD CONSTRAINT "report_recipient_person" FOREIGN KEY ("alert_person_id","client_id") REFERENCES "public"."alert_person"("alert_person_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "report_run" ADD CONSTRAINT "report_run_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "scheduled_report" ADD CONSTRAINT "scheduled_report_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "scheduled_report" ADD CONSTRAINT "scheduled_report_site" FOREIGN KEY ("site_id","client_id") REFERENCES "public"."area"("area_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "screen" ADD CONSTRAINT "screen_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "screen" ADD CONSTRAINT "screen_board" FOREIGN KEY ("digital_notice_board_id","client_id") REFERENCES "public"."notice_board"("digital_notice_board_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mailed_statement" ADD CONSTRAINT "mailed_statement_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shop_order" ADD CONSTRAINT "shop_order_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shop_order_item" ADD CONSTRAINT "shop_order_item_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shop_order_item" ADD CONSTRAINT "shop_order_item_part_number_id_part_number_part_number_id_fk" FOREIGN KEY ("part_number_id") REFERENCES "public"."part_number"("part_number_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shop_order_item" ADD CONSTRAINT "shop_order_item_order" FOREIGN KEY ("shop_order_id","client_id") REFERENCES "public"."shop_order"("shop_order_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shop_order_step" ADD CONSTRAINT "shop_order_step_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shop_order_step" ADD CONSTRAINT "shop_order_step_order" FOREIGN KEY ("shop_order_id","client_id") REFERENCES "public"."shop_order"("shop_order_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shop_order_unit" ADD CONSTRAINT "shop_order_unit_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shop_order_unit" ADD CONSTRAINT "shop_order_unit_item" FOREIGN KEY ("shop_order_item_id","client_id") REFERENCES "public"."shop_order_item"("shop_order_item_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "identity_provider" ADD CONSTRAINT "identity_provider_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "passkey" ADD CONSTRAINT "passkey_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "passkey" ADD CONSTRAINT "passkey_user" FOREIGN KEY ("user_id","client_id") REFERENCES "public"."user"("user_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sign_on_link" ADD CONSTRAINT "sign_on_link_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sign_on_link" ADD CONSTRAINT "sign_on_link_user" FOREIGN KEY ("user_id","client_id") REFERENCES "public"."user"("user_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sim" ADD CONSTRAINT "sim_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sim" ADD CONSTRAINT "sim_provider" FOREIGN KEY ("sim_network_provider_id","client_id") REFERENCES "public"."sim_network_provider"("sim_network_provider_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sim" ADD CONSTRAINT "sim_sim_type" FOREIGN KEY ("sim_type_id","client_id") REFERENCES "public"."sim_type"("sim_type_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sim_network_provider" ADD CONSTRAINT "sim_network_provider_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sim_text" ADD CONSTRAINT "sim_text_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sim_type" ADD CONSTRAINT "sim_type_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "site_plan" ADD CONSTRAINT "site_plan_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "site_plan" ADD CONSTRAINT "site_plan_area" FOREIGN KEY ("area_id","client_id") REFERENCES "public"."area"("area_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "site_plan_marker" ADD CONSTRAINT "site_plan_marker_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "site_plan_marker" ADD CONSTRAINT "site_plan_marker_plan" FOREIGN KEY ("site_plan_id","client_id") REFERENCES "public"."site_plan"("site_plan_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "site_plan_marker" ADD CONSTRAINT "site_plan_marker_door" FOREIGN KEY ("door_id","client_id") REFERENCES "public"."door"("door_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "site_plan_marker" ADD CONSTRAINT "site_plan_marker_camera" FOREIGN KEY ("camera_id","client_id") REFERENCES "public"."camera"("camera_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "area" ADD CONSTRAINT "area_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "area" ADD CONSTRAINT "area_parent" FOREIGN KEY ("parent_area_id","client_id") REFERENCES "public"."area"("area_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "area" ADD CONSTRAINT "area_area_type" FOREIGN KEY ("area_type_id","client_id") REFERENCES "public"."area_type"("area_type_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "area" ADD CONSTRAINT "area_holiday_calendar" FOREIGN KEY ("holiday_calendar_id","client_id") REFERENCES "public"."holiday_calendar"("holiday_calendar_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "area_type" ADD CONSTRAINT "area_type_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "custody_entry" ADD CONSTRAINT "custody_entry_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stock_item" ADD CONSTRAINT "stock_item_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "time_profile" ADD CONSTRAINT "time_profile_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "user_invitation" ADD CONSTRAINT "user_invitation_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "user_invitation" ADD CONSTRAINT "user_invitation_user" FOREIGN KEY ("user_id","client_id") REFERENCES "public"."user"("user_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "user_link" ADD CONSTRAINT "user_link_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "user_link" ADD CONSTRAINT "user_link_user" FOREIGN KEY ("user_id","client_id") REFERENCES "public"."user"("user_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "user_link" ADD CONSTRAINT "user_link_person" FOREIGN KEY ("person_id","client_id") REFERENCES "public"."person"("person_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "user_link" ADD CONSTRAINT "user_link_alert_person" FOREIGN KEY ("alert_person_id","client_id") REFERENCES "public"."alert_person"("alert_person_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "webhook" ADD CONSTRAINT "webhook_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "webhook_delivery" ADD CONSTRAINT "webhook_delivery_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "webhook_delivery" ADD CONSTRAINT "webhook_delivery_webhook" FOREIGN KEY ("webhook_id","client_id") REFERENCES "public"."webhook"("webhook_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "webhook_progress" ADD CONSTRAINT "webhook_progress_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "webhook_progress" ADD CONSTRAINT "webhook_progress_webhook" FOREIGN KEY ("webhook_id","client_id") REFERENCES "public"."webhook"("webhook_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "input" ADD CONSTRAINT "input_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "input" ADD CONSTRAINT "input_controller" FOREIGN KEY ("controller_id","client_id") REFERENCES "public"."controller"("controller_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "input" ADD CONSTRAINT "input_node" FOREIGN KEY ("node_id","client_id") REFERENCES "public"."node"("node_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "input" ADD CONSTRAINT "input_door" FOREIGN KEY ("door_id","client_id") REFERENCES "public"."door"("door_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "input" ADD CONSTRAINT "input_reader" FOREIGN KEY ("reader_id","client_id") REFERENCES "public"."reader"("reader_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "output" ADD CONSTRAINT "output_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "output" ADD CONSTRAINT "output_controller" FOREIGN KEY ("controller_id","client_id") REFERENCES "public"."controller"("controller_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "output" ADD CONSTRAINT "output_node" FOREIGN KEY ("node_id","client_id") REFERENCES "public"."node"("node_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "output" ADD CONSTRAINT "output_door" FOREIGN KEY ("door_id","client_id") REFERENCES "public"."door"("door_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "output" ADD CONSTRAINT "output_reader" FOREIGN KEY ("reader_id","client_id") REFERENCES "public"."reader"("reader_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reader" ADD CONSTRAINT "reader_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reader" ADD CONSTRAINT "reader_controller" FOREIGN KEY ("controller_id","client_id") REFERENCES "public"."controller"("controller_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reader" ADD CONSTRAINT "reader_node" FOREIGN KEY ("node_id","client_id") REFERENCES "public"."node"("node_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reader" ADD CONSTRAINT "reader_door" FOREIGN KEY ("door_id","client_id") REFERENCES "public"."door"("door_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "zone" ADD CONSTRAINT "zone_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "zone" ADD CONSTRAINT "zone_site" FOREIGN KEY ("site_id","client_id") REFERENCES "public"."area"("area_id","client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "zone_presence" ADD CONSTRAINT "zone_presence_client_id_client_client_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."client"("client_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "zone_presence" ADD CONSTRAINT "zone_presence_zone" FOREIGN KEY ("zone_id","client_id") REFERENCES "public"."zone"("zone_id","client_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "list_delay_by_controller" ON "list_delay" USING btree ("controller_id","confirmed_at");--> statement-breakpoint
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
CREATE UNIQUE INDEX "event_alarm_event_unique" ON "event_alarm" USING btree ("client_id","event_id");--> statement-breakpoint
CREATE INDEX "event_alarm_by_time" ON "event_alarm" USING btree ("client_id","alarm_priority","date_time");--> statement-breakpoint
CREATE INDEX "event_alarm_unacknowledged" ON "event_alarm" USING btree ("client_id","alarm_priority","date_time") WHERE acknowledged_at is null;--> statement-breakpoint
CREATE INDEX "alert_delivery_by_time" ON "alert_delivery" USING btree ("client_id","created_at");--> statement-breakpoint
CREATE UNIQUE INDEX "alert_firing_once" ON "alert_firing" USING btree ("alert_trigger_id","event_id");--> statement-breakpoint
CREATE INDEX "alert_firing_by_time" ON "alert_firing" USING btree ("client_id","date_time");--> statement-breakpoint
CREATE INDEX "alert_firing_due" ON "alert_firing" USING btree ("due_at") WHERE due_at is not null;--> statement-breakpoint
CREATE INDEX "alert_notice_due" ON "alert_notice" USING btree ("due_at");--> statement-breakpoint
CREATE UNIQUE INDEX "alert_person_name_unique" ON "alert_person" USING btree ("client_id",lower(name));--> statement-breakpoint
CREATE INDEX "alert_recipient_by_person" ON "alert_recipient" USING btree ("alert_person_id");--> statement-breakpoint
CREATE UNIQUE INDEX "alert_trigger_name_unique" ON "alert_trigger" USING btree ("client_id",lower(name));--> statement-breakpoint
CREATE INDEX "announcement_by_client" ON "announcement" USING btree ("client_id");--> statement-breakpoint
CREATE UNIQUE INDEX "api_key_name_unique" ON "api_key" USING btree ("client_id",lower(name));--> statement-breakpoint
CREATE UNIQUE INDEX "api_key_by_secret" ON "api_key" USING btree ("secret_digest");--> statement-breakpoint
CREATE INDEX "attendance_correction_by_time" ON "attendance_correction" USING btree ("client_id","at");--> statement-breakpoint
CREATE UNIQUE INDEX "attendance_correction_of_read" ON "attendance_correction" USING btree ("client_id","event_id") WHERE withdrawn_at is null;--> statement-breakpoint
CREATE UNIQUE INDEX "attendance_correction_of_passage" ON "attendance_correction" USING btree ("zone_id",coalesce(person_id, fob_id),"at","direction") WHERE withdrawn_at is null and event_id is null;--> statement-breakpoint
CREATE UNIQUE INDEX "badge_design_name_unique" ON "badge_design" USING btree ("client_id",lower(name));--> statement-breakpoint
CREATE UNIQUE INDEX "camera_name_unique" ON "camera" USING btree ("site_id",lower("name"));--> statement-breakpoint
CREATE INDEX "camera_door_by_door" ON "camera_door" USING btree ("door_id");--> statement-breakpoint
CREATE UNIQUE INDEX "event_still_unique" ON "event_still" USING btree ("client_id","event_id","camera_id");--> statement-breakpoint
CREATE INDEX "event_still_by_door" ON "event_still" USING btree ("door_id","stored_at");--> statement-breakpoint
CREATE INDEX "event_still_by_age" ON "event_still" USING btree ("client_id","stored_at");--> statement-breakpoint
CREATE UNIQUE INDEX "client_part_price_unique" ON "client_part_price" USING btree ("client_id","part_number_id");--> statement-breakpoint
CREATE UNIQUE INDEX "part_category_name_unique" ON "part_category" USING btree (lower(name));--> statement-breakpoint
CREATE UNIQUE INDEX "part_number_code_unique" ON "part_number" USING btree (lower(code));--> statement-breakpoint
CREATE INDEX "address_by_client" ON "address" USING btree ("client_id");--> statement-breakpoint
CREATE INDEX "client_contact_by_client" ON "client_contact" USING btree ("client_id");--> statement-breakpoint
CREATE INDEX "client_message_receipt_by_client" ON "client_message_receipt" USING btree ("client_id");--> statement-breakpoint
CREATE UNIQUE INDEX "client_name_unique" ON "client" USING btree (lower("name"));--> statement-breakpoint
CREATE UNIQUE INDEX "client_domain_unique" ON "client" USING btree ("domain");--> statement-breakpoint
CREATE UNIQUE INDEX "client_prefix_unique" ON "client" USING btree ("cloud_token_prefix");--> statement-breakpoint
CREATE UNIQUE INDEX "client_one_provider" ON "client" USING btree ("is_provider") WHERE is_provider;--> statement-breakpoint
CREATE UNIQUE INDEX "comm_device_udn_unique" ON "comm_device" USING btree ("udn") WHERE udn is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "comm_device_imei_unique" ON "comm_device" USING btree ("client_id","imei");--> statement-breakpoint
CREATE UNIQUE INDEX "comm_device_sim_unique" ON "comm_device" USING btree ("sim_id");--> statement-breakpoint
CREATE INDEX "comm_device_by_site" ON "comm_device" USING btree ("client_id","site_id");--> statement-breakpoint
CREATE UNIQUE INDEX "certificate_number_unique" ON "certificate" USING btree ("client_id","number","site_id");--> statement-breakpoint
CREATE INDEX "certificate_by_comm_device" ON "certificate" USING btree ("comm_device_id");--> statement-breakpoint
CREATE INDEX "inspection_by_comm_device" ON "inspection" USING btree ("client_id","comm_device_id");--> statement-breakpoint
CREATE INDEX "fob_by_relationship" ON "fob" USING btree ("relationship_id") WHERE relationship_id is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "fob_keycode_unique" ON "fob" USING btree ("client_id","keycode");--> statement-breakpoint
CREATE UNIQUE INDEX "fob_reference_unique" ON "fob" USING btree ("client_id",lower(reference)) WHERE reference is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "fob_plate_unique" ON "fob" USING btree ("client_id","number_plate") WHERE number_plate is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "fob_udn_unique" ON "fob" USING btree ("udn") WHERE udn is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "fob_lone_pin_unique" ON "fob" USING btree ("client_id","pin_digest") WHERE kind = 'pin';--> statement-breakpoint
CREATE INDEX "fob_by_name" ON "fob" USING btree ("client_id","name","fob_id");--> statement-breakpoint
CREATE INDEX "fob_by_person" ON "fob" USING btree ("person_id") WHERE person_id is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "credit_entry_in_order" ON "credit_entry" USING btree ("client_id","number");--> statement-breakpoint
CREATE UNIQUE INDEX "credit_entry_once_for_a_fob" ON "credit_entry" USING btree ("fob_id","reason");--> statement-breakpoint
CREATE UNIQUE INDEX "custom_field_name_unique" ON "custom_field" USING btree ("client_id","object_type",lower(name));--> statement-breakpoint
CREATE INDEX "device_state_by_site" ON "device_state" USING btree ("client_id","site_id");--> statement-breakpoint
CREATE INDEX "device_state_suspects" ON "device_state" USING btree ("client_id") WHERE is_suspect;--> statement-breakpoint
CREATE UNIQUE INDEX "door_entry_number_unique" ON "door_entry_link_door" USING btree ("site_id","number");--> statement-breakpoint
CREATE UNIQUE INDEX "door_entry_description_unique" ON "door_entry_link_door" USING btree ("site_id",lower(description));--> statement-breakpoint
CREATE UNIQUE INDEX "handset_number_unique" ON "handset" USING btree ("door_entry_link_door_id","number");--> statement-breakpoint
CREATE INDEX "handset_by_area" ON "handset" USING btree ("area_id");--> statement-breakpoint
CREATE UNIQUE INDEX "door_group_name_unique" ON "door_group" USING btree ("client_id",lower(name));--> statement-breakpoint
CREATE INDEX "door_group_member_by_door" ON "door_group_member" USING btree ("door_id");--> statement-breakpoint
CREATE UNIQUE INDEX "document_title_unique" ON "document" USING btree (lower(title));--> statement-breakpoint
CREATE UNIQUE INDEX "software_version_unique" ON "software" USING btree (lower(name),"platform",lower(software_version));--> statement-breakpoint
CREATE UNIQUE INDEX "favourite_url_unique" ON "favourite" USING btree ("user_id","url");--> statement-breakpoint
CREATE UNIQUE INDEX "favourite_one_homepage" ON "favourite" USING btree ("user_id") WHERE homepage;--> statement-breakpoint
CREATE UNIQUE INDEX "feature_name_unique" ON "feature" USING btree (lower("name"));--> statement-breakpoint
CREATE UNIQUE INDEX "firmware_image_version_unique" ON "firmware_image" USING btree ("device_type",lower(firmware_version));--> statement-breakpoint
CREATE UNIQUE INDEX "firmware_update_one_in_hand" ON "firmware_update" USING btree ("device_id") WHERE state in ('waiting', 'downloading', 'staged', 'installing');--> statement-breakpoint
CREATE INDEX "firmware_update_by_device" ON "firmware_update" USING btree ("device_id");--> statement-breakpoint
CREATE INDEX "firmware_update_by_time" ON "firmware_update" USING btree ("client_id","created_at");--> statement-breakpoint
CREATE INDEX "command_by_expiry" ON "command" USING btree ("expires_at");--> statement-breakpoint
CREATE UNIQUE INDEX "enrolment_code" ON "enrolment" USING btree ("code_hash");--> statement-breakpoint
CREATE UNIQUE INDEX "enrolment_secret" ON "enrolment" USING btree ("secret_hash");--> statement-breakpoint
CREATE UNIQUE INDEX "server_instance_one_host" ON "server_instance" USING btree ("is_host") WHERE is_host;--> statement-breakpoint
CREATE UNIQUE INDEX "group_name_unique" ON "group" USING btree (coalesce(parent_group_id, client_id),lower(name));--> statement-breakpoint
CREATE INDEX "group_by_client" ON "group" USING btree ("client_id");--> statement-breakpoint
CREATE INDEX "group_grant_by_group" ON "group_grant" USING btree ("group_id");--> statement-breakpoint
CREATE INDEX "group_grant_by_door" ON "group_grant" USING btree ("door_id");--> statement-breakpoint
CREATE INDEX "group_grant_by_area" ON "group_grant" USING btree ("area_id");--> statement-breakpoint
CREATE UNIQUE INDEX "controller_udn_unique" ON "controller" USING btree ("udn") WHERE udn is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "controller_serial_number_unique" ON "controller" USING btree ("client_id","serial_number");--> statement-breakpoint
CREATE UNIQUE INDEX "controller_bus_unique" ON "controller" USING btree ("comm_device_id","address") WHERE driver = 'osdp';--> statement-breakpoint
CREATE INDEX "controller_by_site" ON "controller" USING btree ("client_id","site_id");--> statement-breakpoint
CREATE INDEX "controller_by_comm_device" ON "controller" USING btree ("comm_device_id");--> statement-breakpoint
CREATE UNIQUE INDEX "door_number_unique" ON "door" USING btree ("controller_id","number");--> statement-breakpoint
CREATE UNIQUE INDEX "door_name_unique" ON "door" USING btree ("area_id",lower(name));--> statement-breakpoint
CREATE INDEX "door_by_site" ON "door" USING btree ("client_id","site_id");--> statement-breakpoint
CREATE INDEX "door_by_zone" ON "door" USING btree ("client_id","zone_id") WHERE zone_id is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "node_udn_unique" ON "node" USING btree ("udn") WHERE udn is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "node_osdp_address_unique" ON "node" USING btree ("controller_id","osdp_address");--> statement-breakpoint
CREATE UNIQUE INDEX "node_name_unique" ON "node" USING btree ("controller_id",lower(name));--> statement-breakpoint
CREATE UNIQUE INDEX "holiday_calendar_name_unique" ON "holiday_calendar" USING btree ("client_id",lower(name));--> statement-breakpoint
CREATE UNIQUE INDEX "hosting_contract_once_for_an_item" ON "hosting_contract" USING btree ("shop_order_item_id");--> statement-breakpoint
CREATE INDEX "hosting_contract_by_site" ON "hosting_contract" USING btree ("site_id");--> statement-breakpoint
CREATE INDEX "idempotent_call_by_client" ON "idempotent_call" USING btree ("client_id");--> statement-breakpoint
CREATE UNIQUE INDEX "role_name_unique" ON "role" USING btree ("client_id",lower("name"));--> statement-breakpoint
CREATE INDEX "session_by_user" ON "session" USING btree ("user_id");--> statement-breakpoint
CREATE UNIQUE INDEX "user_username_unique" ON "user" USING btree (lower("username"));--> statement-breakpoint
CREATE UNIQUE INDEX "user_email_unique" ON "user" USING btree ("email");--> statement-breakpoint
CREATE INDEX "user_by_client" ON "user" USING btree ("client_id");--> statement-breakpoint
CREATE INDEX "user_code_by_user" ON "user_code" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "import_run_by_client" ON "import_run" USING btree ("client_id","started_at");--> statement-breakpoint
CREATE UNIQUE INDEX "invitation_by_secret" ON "door_unlock_invitation" USING btree ("secret_hash");--> statement-breakpoint
CREATE UNIQUE INDEX "invitation_name_unique" ON "door_unlock_invitation" USING btree ("client_id",lower(name)) WHERE person_id is null;--> statement-breakpoint
CREATE INDEX "invitation_by_end" ON "door_unlock_invitation" USING btree ("client_id","ends_at");--> statement-breakpoint
CREATE INDEX "invitation_by_person" ON "door_unlock_invitation" USING btree ("person_id") WHERE person_id is not null;--> statement-breakpoint
CREATE INDEX "invitation_door_by_door" ON "invitation_door" USING btree ("door_id");--> statement-breakpoint
CREATE INDEX "lockdown_by_end" ON "lockdown" USING btree ("client_id","ended_at");--> statement-breakpoint
CREATE INDEX "lockdown_delivery_by_controller" ON "lockdown_delivery" USING btree ("controller_id");--> statement-breakpoint
CREATE UNIQUE INDEX "door_type_name_unique" ON "door_type" USING btree ("client_id",lower(name));--> statement-breakpoint
CREATE UNIQUE INDEX "fob_colour_name_unique" ON "fob_colour" USING btree ("client_id",lower(name));--> statement-breakpoint
CREATE UNIQUE INDEX "fob_type_name_unique" ON "fob_type" USING btree ("client_id",lower(name));--> statement-breakpoint
CREATE UNIQUE INDEX "lock_type_name_unique" ON "lock_type" USING btree ("client_id",lower(name));--> statement-breakpoint
CREATE INDEX "outbox_message_by_time" ON "outbox_message" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "outbox_message_unsent" ON "outbox_message" USING btree ("channel","expires_at","position") WHERE content_sealed is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "push_subscription_unique" ON "push_subscription" USING btree ("alert_person_id","endpoint_hash");--> statement-breakpoint
CREATE UNIQUE INDEX "push_subscription_by_fob" ON "push_subscription" USING btree ("fob_id");--> statement-breakpoint
CREATE UNIQUE INDEX "notice_board_name_unique" ON "notice_board" USING btree ("client_id",lower("name"));--> statement-breakpoint
CREATE INDEX "notice_board_by_device" ON "notice_board" USING btree ("device_id") WHERE device_id is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "notice_emergency_one_for_each_site" ON "notice_emergency" USING btree ("site_id");--> statement-breakpoint
CREATE UNIQUE INDEX "notice_message_one_for_each_picture" ON "notice_message" USING btree ("picture_id","client_id");--> statement-breakpoint
CREATE UNIQUE INDEX "notice_message_title_unique" ON "notice_message" USING btree ("client_id",lower(title));--> statement-breakpoint
CREATE UNIQUE INDEX "notice_publication_unique" ON "notice_publication" USING btree ("notice_message_id",coalesce(digital_notice_board_id, area_id));--> statement-breakpoint
CREATE INDEX "notice_publication_by_board" ON "notice_publication" USING btree ("digital_notice_board_id");--> statement-breakpoint
CREATE INDEX "notice_publication_by_area" ON "notice_publication" USING btree ("area_id");--> statement-breakpoint
CREATE UNIQUE INDEX "notice_layout_name_unique" ON "notice_layout" USING btree ("client_id",lower(name));--> statement-breakpoint
CREATE UNIQUE INDEX "notice_theme_name_unique" ON "notice_theme" USING btree ("client_id",lower(name));--> statement-breakpoint
CREATE UNIQUE INDEX "card_payment_intent_unique" ON "card_payment" USING btree ("intent_id");--> statement-breakpoint
CREATE INDEX "payment_event_by_time" ON "payment_event" USING btree ("received_at");--> statement-breakpoint
CREATE INDEX "consent_by_person" ON "consent" USING btree ("person_id");--> statement-breakpoint
CREATE INDEX "person_by_relationship" ON "person" USING btree ("relationship_id") WHERE relationship_id is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "person_email_unique" ON "person" USING btree ("client_id","email") WHERE email is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "person_external_id_unique" ON "person" USING btree ("client_id","external_id") WHERE external_id is not null;--> statement-breakpoint
CREATE INDEX "person_by_name" ON "person" USING btree ("client_id",fold(surname),fold(first_name),"person_id");--> statement-breakpoint
CREATE UNIQUE INDEX "phone_credential_by_link" ON "phone_credential" USING btree ("link_hash");--> statement-breakpoint
CREATE UNIQUE INDEX "phone_credential_by_device" ON "phone_credential" USING btree ("device_hash");--> statement-breakpoint
CREATE INDEX "erasure_by_person" ON "erasure" USING btree ("person_id");--> statement-breakpoint
CREATE INDEX "erasure_unfinished" ON "erasure" USING btree ("requested_at") WHERE finished_at is null;--> statement-breakpoint
CREATE UNIQUE INDEX "movement_view_once" ON "movement_view" USING btree ("person_id","hour","user_id","viewer_name","kind","client_id");--> statement-breakpoint
CREATE UNIQUE INDEX "public_registration_one_a_client" ON "public_registration" USING btree ("client_id");--> statement-breakpoint
CREATE INDEX "appointment_by_relationship" ON "appointment" USING btree ("relationship_id");--> statement-breakpoint
CREATE UNIQUE INDEX "relationship_one_in_force" ON "relationship" USING btree ("other_client_id","client_id") WHERE ended_at is null;--> statement-breakpoint
CREATE INDEX "relationship_by_client" ON "relationship" USING btree ("client_id");--> statement-breakpoint
CREATE UNIQUE INDEX "rma_one_open" ON "rma" USING btree ("udn") WHERE status not in ('closed', 'cancelled');--> statement-breakpoint
CREATE INDEX "rma_by_udn" ON "rma" USING btree ("udn");--> statement-breakpoint
CREATE INDEX "rma_step_by_rma" ON "rma_step" USING btree ("rma_id");--> statement-breakpoint
CREATE UNIQUE INDEX "roll_call_one_running" ON "roll_call" USING btree ("site_id") WHERE ended_at is null;--> statement-breakpoint
CREATE INDEX "roll_call_by_time" ON "roll_call" USING btree ("client_id","began_at");--> statement-breakpoint
CREATE UNIQUE INDEX "roll_call_entry_holder" ON "roll_call_entry" USING btree ("roll_call_id",coalesce(person_id, fob_id));--> statement-breakpoint
CREATE INDEX "report_delivery_by_message" ON "report_delivery" USING btree ("message_id");--> statement-breakpoint
CREATE INDEX "report_recipient_by_person" ON "report_recipient" USING btree ("alert_person_id");--> statement-breakpoint
CREATE UNIQUE INDEX "report_run_once" ON "report_run" USING btree ("scheduled_report_id","slot");--> statement-breakpoint
CREATE INDEX "report_run_by_time" ON "report_run" USING btree ("client_id","due_at");--> statement-breakpoint
CREATE INDEX "report_run_unfinished" ON "report_run" USING btree ("next_attempt_at") WHERE next_attempt_at is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "scheduled_report_name_unique" ON "scheduled_report" USING btree ("client_id",lower(name));--> statement-breakpoint
CREATE INDEX "scheduled_report_due" ON "scheduled_report" USING btree ("next_run_at") WHERE next_run_at is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "screen_secret_unique" ON "screen" USING btree ("secret_hash");--> statement-breakpoint
CREATE INDEX "screen_by_board" ON "screen" USING btree ("digital_notice_board_id");--> statement-breakpoint
CREATE UNIQUE INDEX "shop_order_once" ON "shop_order" USING btree ("client_id","checkout_key");--> statement-breakpoint
CREATE UNIQUE INDEX "shop_order_invoice_unique" ON "shop_order" USING btree ("invoice_number");--> statement-breakpoint
CREATE UNIQUE INDEX "shop_order_credit_note_unique" ON "shop_order" USING btree ("credit_note_number");--> statement-breakpoint
CREATE INDEX "shop_order_by_status" ON "shop_order" USING btree ("status");--> statement-breakpoint
CREATE INDEX "shop_order_item_by_order" ON "shop_order_item" USING btree ("shop_order_id");--> statement-breakpoint
CREATE INDEX "shop_order_step_by_order" ON "shop_order_step" USING btree ("shop_order_id");--> statement-breakpoint
CREATE INDEX "shop_order_unit_by_udn" ON "shop_order_unit" USING btree ("udn");--> statement-breakpoint
CREATE UNIQUE INDEX "identity_provider_one_each" ON "identity_provider" USING btree ("client_id");--> statement-breakpoint
CREATE UNIQUE INDEX "passkey_credential" ON "passkey" USING btree ("credential_id");--> statement-breakpoint
CREATE INDEX "passkey_by_user" ON "passkey" USING btree ("user_id");--> statement-breakpoint
CREATE UNIQUE INDEX "sign_on_link_identity" ON "sign_on_link" USING btree ("client_id","issuer","subject");--> statement-breakpoint
CREATE UNIQUE INDEX "sim_reference_unique" ON "sim" USING btree ("client_id",lower(reference));--> statement-breakpoint
CREATE UNIQUE INDEX "sim_iccid_unique" ON "sim" USING btree ("client_id","iccid");--> statement-breakpoint
CREATE INDEX "sim_by_phone_number" ON "sim" USING btree ("phone_number");--> statement-breakpoint
CREATE INDEX "sim_by_data_number" ON "sim" USING btree ("data_number");--> statement-breakpoint
CREATE UNIQUE INDEX "sim_network_provider_name_unique" ON "sim_network_provider" USING btree ("client_id",lower(name));--> statement-breakpoint
CREATE INDEX "sim_text_by_sim" ON "sim_text" USING btree ("sim_id","at");--> statement-breakpoint
CREATE UNIQUE INDEX "sim_text_reference_unique" ON "sim_text" USING btree ("reference");--> statement-breakpoint
CREATE UNIQUE INDEX "sim_type_name_unique" ON "sim_type" USING btree ("client_id",lower(name));--> statement-breakpoint
CREATE UNIQUE INDEX "site_plan_name_unique" ON "site_plan" USING btree ("site_id",lower("name"));--> statement-breakpoint
CREATE UNIQUE INDEX "site_plan_marker_unique" ON "site_plan_marker" USING btree ("site_plan_id",coalesce(door_id, camera_id));--> statement-breakpoint
CREATE UNIQUE INDEX "area_name_unique" ON "area" USING btree (coalesce(parent_area_id, client_id),lower(name));--> statement-breakpoint
CREATE UNIQUE INDEX "area_external_id_unique" ON "area" USING btree ("client_id","external_id") WHERE external_id is not null;--> statement-breakpoint
CREATE INDEX "area_by_parent" ON "area" USING btree ("parent_area_id");--> statement-breakpoint
CREATE INDEX "area_by_full_name" ON "area" USING btree ("client_id",natural_key(full_name),"area_id");--> statement-breakpoint
CREATE INDEX "area_by_holiday_calendar" ON "area" USING btree ("holiday_calendar_id") WHERE holiday_calendar_id is not null;--> statement-breakpoint
CREATE INDEX "area_by_site" ON "area" USING btree ("site_id");--> statement-breakpoint
CREATE UNIQUE INDEX "area_type_name_unique" ON "area_type" USING btree ("client_id",lower("name"));--> statement-breakpoint
CREATE INDEX "custody_entry_by_client" ON "custody_entry" USING btree ("client_id","custody_entry_id");--> statement-breakpoint
CREATE INDEX "custody_entry_by_item" ON "custody_entry" USING btree ("client_id","identifier");--> statement-breakpoint
CREATE UNIQUE INDEX "stock_item_udn_unique" ON "stock_item" USING btree ("udn");--> statement-breakpoint
CREATE INDEX "stock_item_by_state" ON "stock_item" USING btree ("client_id","state");--> statement-breakpoint
CREATE UNIQUE INDEX "time_profile_name_unique" ON "time_profile" USING btree ("client_id",lower(name));--> statement-breakpoint
CREATE UNIQUE INDEX "time_profile_number_unique" ON "time_profile" USING btree ("client_id","profile_number");--> statement-breakpoint
CREATE INDEX "site_transfer_by_site" ON "site_transfer" USING btree ("site_id");--> statement-breakpoint
CREATE UNIQUE INDEX "udn_batch_once" ON "udn_batch" USING btree ("request_key");--> statement-breakpoint
CREATE INDEX "udn_change_by_udn" ON "udn_change" USING btree ("udn");--> statement-breakpoint
CREATE INDEX "udn_device_by_batch" ON "udn_device" USING btree ("udn_batch_id");--> statement-breakpoint
CREATE UNIQUE INDEX "user_link_user_unique" ON "user_link" USING btree ("user_id");--> statement-breakpoint
CREATE UNIQUE INDEX "user_link_person_unique" ON "user_link" USING btree ("person_id");--> statement-breakpoint
CREATE UNIQUE INDEX "user_link_alert_person_unique" ON "user_link" USING btree ("alert_person_id");--> statement-breakpoint
CREATE UNIQUE INDEX "webhook_name_unique" ON "webhook" USING btree ("client_id",lower(name));--> statement-breakpoint
CREATE INDEX "webhook_delivery_due" ON "webhook_delivery" USING btree ("webhook_id","kind","due_at") WHERE due_at is not null;--> statement-breakpoint
CREATE INDEX "webhook_delivery_by_time" ON "webhook_delivery" USING btree ("webhook_id","created_at");--> statement-breakpoint
CREATE UNIQUE INDEX "input_name_unique" ON "input" USING btree ("controller_id",lower(name));--> statement-breakpoint
CREATE INDEX "input_by_door" ON "input" USING btree ("door_id");--> statement-breakpoint
CREATE UNIQUE INDEX "input_number_unique" ON "input" USING btree (coalesce(reader_id, node_id, controller_id),number);--> statement-breakpoint
CREATE UNIQUE INDEX "output_name_unique" ON "output" USING btree ("controller_id",lower(name));--> statement-breakpoint
CREATE INDEX "output_by_door" ON "output" USING btree ("door_id");--> statement-breakpoint
CREATE UNIQUE INDEX "output_number_unique" ON "output" USING btree (coalesce(reader_id, node_id, controller_id),number);--> statement-breakpoint
CREATE UNIQUE INDEX "reader_name_unique" ON "reader" USING btree ("controller_id",lower(name));--> statement-breakpoint
CREATE INDEX "reader_by_door" ON "reader" USING btree ("door_id");--> statement-breakpoint
CREATE UNIQUE INDEX "reader_udn_unique" ON "reader" USING btree ("udn") WHERE udn is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "reader_instance_unique" ON "reader" USING btree ("door_id","instance");--> statement-breakpoint
CREATE UNIQUE INDEX "reader_osdp_address_unique" ON "reader" USING btree (coalesce(node_id, controller_id),"osdp_address");--> statement-breakpoint
CREATE UNIQUE INDEX "reader_wiegand_channel_unique" ON "reader" USING btree (coalesce(node_id, controller_id),"wiegand_channel");--> statement-breakpoint
CREATE UNIQUE INDEX "zone_name_unique" ON "zone" USING btree ("site_id",lower(name));--> statement-breakpoint
CREATE UNIQUE INDEX "zone_presence_holder" ON "zone_presence" USING btree ("zone_id","holder_id");--> statement-breakpoint
CREATE INDEX "zone_presence_by_revision" ON "zone_presence" USING btree ("zone_id","revision");--> statement-breakpoint
CREATE INDEX "audit_entry_record" ON "audit_entry" USING btree ("record_id");--> statement-breakpoint
CREATE INDEX "audit_entry_by_client" ON "audit_entry" USING btree ("client_id","audit_entry_id");--> statement-breakpoint
CREATE INDEX "audit_entry_unsealed" ON "audit_entry" USING btree ("client_id","audit_entry_id") WHERE position is null;--> statement-breakpoint
CREATE UNIQUE INDEX "audit_entry_position" ON "audit_entry" USING btree ("client_id","position") WHERE position is not null;--> statement-breakpoint
CREATE POLICY "read" ON "access_version" AS PERMISSIVE FOR SELECT TO "lintel_client" USING (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "read" ON "list_delay" AS PERMISSIVE FOR SELECT TO "lintel_client" USING (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "client" ON "access_entry" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "access_entry" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "access_list" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "access_list" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "access_mark" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "add" ON "access_mark" AS PERMISSIVE FOR INSERT TO "lintel_client", "lintel_contractor", "lintel_site" WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "client" ON "list_confirmation" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "list_confirmation" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "activation" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "activation" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (site_id is null or site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_insert" ON "activation" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_update" ON "activation" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_delete" ON "activation" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "contractor_select" ON "activation" AS PERMISSIVE FOR SELECT TO "lintel_contractor" USING (client_id = (select current_client_id()) and (group_id in (select unnest(group_ids) from relationship)
  and (fob_id in (select fob_id from fob) or person_id in (select person_id from person))));--> statement-breakpoint
CREATE POLICY "contractor_write" ON "activation" AS PERMISSIVE FOR ALL TO "lintel_contractor" USING (client_id = (select current_client_id()) and (group_id in (select unnest(group_ids) from relationship)
  and (fob_id in (select fob_id from fob) or person_id in (select person_id from person))));--> statement-breakpoint
CREATE POLICY "client" ON "ended_activation" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "ended_activation" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (site_id is null or site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_insert" ON "ended_activation" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_update" ON "ended_activation" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_delete" ON "ended_activation" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "contractor_select" ON "ended_activation" AS PERMISSIVE FOR SELECT TO "lintel_contractor" USING (client_id = (select current_client_id()) and (group_id in (select unnest(group_ids) from relationship)
  and (fob_id in (select fob_id from fob) or person_id in (select person_id from person))));--> statement-breakpoint
CREATE POLICY "contractor_write" ON "ended_activation" AS PERMISSIVE FOR ALL TO "lintel_contractor" USING (client_id = (select current_client_id()) and (group_id in (select unnest(group_ids) from relationship)
  and (fob_id in (select fob_id from fob) or person_id in (select person_id from person))));--> statement-breakpoint
CREATE POLICY "client" ON "read_hour" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "read_hour" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]) and (select current_resident_access() <> 'hidden'));--> statement-breakpoint
CREATE POLICY "site_insert" ON "read_hour" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "read_hour" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "read_hour" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "event_alarm" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "event_alarm" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]) and ((select current_resident_access() <> 'hidden') or fob_id is null or fob_id in (select fob_id from fob)));--> statement-breakpoint
CREATE POLICY "site_insert" ON "event_alarm" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (site_id = any((select current_site_ids())::uuid[]) and ((select current_resident_access() <> 'hidden') or fob_id is null or fob_id in (select fob_id from fob)));--> statement-breakpoint
CREATE POLICY "site_update" ON "event_alarm" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]) and ((select current_resident_access() <> 'hidden') or fob_id is null or fob_id in (select fob_id from fob)));--> statement-breakpoint
CREATE POLICY "site_delete" ON "event_alarm" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]) and ((select current_resident_access() <> 'hidden') or fob_id is null or fob_id in (select fob_id from fob)));--> statement-breakpoint
CREATE POLICY "client" ON "alert_delivery" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "alert_delivery" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "alert_firing" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "alert_firing" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "alert_notice" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "client" ON "alert_person" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "alert_person" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (site_id is null or site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_insert" ON "alert_person" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_update" ON "alert_person" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_delete" ON "alert_person" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "alert_recipient" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "client" ON "alert_told" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "client" ON "alert_trigger" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "alert_trigger" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (site_id is null or site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_insert" ON "alert_trigger" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_update" ON "alert_trigger" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_delete" ON "alert_trigger" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "announcement" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "announcement" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "announcement" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "announcement" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "announcement" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "api_key" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "api_key" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_insert" ON "api_key" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "api_key" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "api_key" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "attendance_correction" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "attendance_correction" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "badge_design" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "badge_design" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "badge_design" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "badge_design" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "badge_design" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "badge_print" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "badge_print" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_insert" ON "badge_print" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "badge_print" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "badge_print" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "camera" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "camera" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "camera_door" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "camera_door" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "camera_frame" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "camera_frame" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "event_still" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "event_still" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]) and ((select current_resident_access() <> 'hidden') or fob_id is null or fob_id in (select fob_id from fob)));--> statement-breakpoint
CREATE POLICY "site_insert" ON "event_still" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "event_still" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "event_still" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "client_part_price" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "client_part_price" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "client_part_price" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "client_part_price" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "client_part_price" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "read" ON "part_category" AS PERMISSIVE FOR SELECT TO "lintel_client", "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "read" ON "part_number" AS PERMISSIVE FOR SELECT TO "lintel_client", "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "client" ON "address" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "address" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "address" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "address" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "address" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "client_contact" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "client_contact" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "client_contact" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "client_contact" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "client_contact" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "client_message" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "received" ON "client_message" AS PERMISSIVE FOR SELECT TO "lintel_client", "lintel_site" USING (client_message_id in (select client_message_id from client_message_receipt where client_id = (select current_client_id())));--> statement-breakpoint
CREATE POLICY "client" ON "client_message_receipt" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "sent" ON "client_message_receipt" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (sender_client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "client" ON "client" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "client" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "client" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "client" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "client" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "comm_device" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "comm_device" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "certificate" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "certificate" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "commissioning" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "commissioning" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "door_rewiring" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "door_rewiring" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "inspection" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "inspection" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "cloud_number" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "client" ON "fob" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "fob" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (relationship_id = (select current_relationship_id()) or ((select current_resident_access() <> 'hidden') and (site_id = any((select current_site_ids())::uuid[]) or 
  fob_id in (select fob_id from activation where site_id = any((select current_site_ids())::uuid[]))
  or person_id in (select person_id from activation where site_id = any((select current_site_ids())::uuid[])))));--> statement-breakpoint
CREATE POLICY "site_insert" ON "fob" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (relationship_id = (select current_relationship_id()) or ((select current_resident_access() = 'editable') and site_id = any((select current_site_ids())::uuid[])));--> statement-breakpoint
CREATE POLICY "site_update" ON "fob" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (relationship_id = (select current_relationship_id()) or ((select current_resident_access() = 'editable') and site_id = any((select current_site_ids())::uuid[])));--> statement-breakpoint
CREATE POLICY "site_delete" ON "fob" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (relationship_id = (select current_relationship_id()) or ((select current_resident_access() = 'editable') and site_id = any((select current_site_ids())::uuid[])));--> statement-breakpoint
CREATE POLICY "contractor_select" ON "fob" AS PERMISSIVE FOR SELECT TO "lintel_contractor" USING (client_id = (select current_client_id()) and (relationship_id = (select current_relationship_id())));--> statement-breakpoint
CREATE POLICY "contractor_write" ON "fob" AS PERMISSIVE FOR ALL TO "lintel_contractor" USING (client_id = (select current_client_id()) and (relationship_id = (select current_relationship_id())));--> statement-breakpoint
CREATE POLICY "client" ON "credit_entry" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "credit_entry" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_insert" ON "credit_entry" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "credit_entry" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "credit_entry" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "custom_field" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "custom_field" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "custom_field" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "custom_field" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "custom_field" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "contractor_select" ON "custom_field" AS PERMISSIVE FOR SELECT TO "lintel_contractor" USING (client_id = (select current_client_id()) and (true));--> statement-breakpoint
CREATE POLICY "client" ON "device_state" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "device_state" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "signal_hour" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "signal_hour" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "door_entry_link_door" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "door_entry_link_door" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "handset" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "handset" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "door_group" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "door_group" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (site_id is null or site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_insert" ON "door_group" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_update" ON "door_group" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_delete" ON "door_group" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "door_group_member" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "door_group_member" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "event_cursor" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "client" ON "journal" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "journal" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "last_read" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "last_read" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "contractor_select" ON "last_read" AS PERMISSIVE FOR SELECT TO "lintel_contractor" USING (client_id = (select current_client_id()) and (fob_id in (select fob_id from fob)));--> statement-breakpoint
CREATE POLICY "client" ON "favourite" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "favourite" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "favourite" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "favourite" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "favourite" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "read" ON "feature" AS PERMISSIVE FOR SELECT TO "lintel_client", "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "add" ON "feedback" AS PERMISSIVE FOR INSERT TO "lintel_client", "lintel_contractor", "lintel_site" WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "client" ON "firmware_beta_client" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "firmware_beta_client" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "firmware_beta_client" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "firmware_beta_client" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "firmware_beta_client" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "read" ON "firmware_image" AS PERMISSIVE FOR SELECT TO "lintel_client", "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "client" ON "firmware_update" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "firmware_update" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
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
CREATE POLICY "contractor_select" ON "group" AS PERMISSIVE FOR SELECT TO "lintel_contractor" USING (client_id = (select current_client_id()) and (group_id in (select unnest(group_ids) from relationship)));--> statement-breakpoint
CREATE POLICY "client" ON "group_grant" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "group_grant" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (site_id is null or site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_insert" ON "group_grant" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_update" ON "group_grant" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_delete" ON "group_grant" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "controller" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "controller" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "door" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "door" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "node" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "node" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "holiday_calendar" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "holiday_calendar" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "holiday_calendar" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "holiday_calendar" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "holiday_calendar" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "hosting_contract" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "hosting_contract" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "hosting_contract" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "hosting_contract" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "hosting_contract" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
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
CREATE POLICY "client" ON "user_code" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "user_code" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "user_code" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "user_code" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "user_code" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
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
CREATE POLICY "client" ON "door_unlock_invitation" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "door_unlock_invitation" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]) and (person_id is null or (select current_resident_access() <> 'hidden')));--> statement-breakpoint
CREATE POLICY "site_insert" ON "door_unlock_invitation" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (site_id = any((select current_site_ids())::uuid[]) and (relationship_id = (select current_relationship_id()) or (select current_relationship_id()) is null));--> statement-breakpoint
CREATE POLICY "site_update" ON "door_unlock_invitation" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]) and (relationship_id = (select current_relationship_id()) or (select current_relationship_id()) is null));--> statement-breakpoint
CREATE POLICY "site_delete" ON "door_unlock_invitation" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]) and (relationship_id = (select current_relationship_id()) or (select current_relationship_id()) is null));--> statement-breakpoint
CREATE POLICY "client" ON "invitation_door" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "invitation_door" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (door_unlock_invitation_id in (select door_unlock_invitation_id from door_unlock_invitation));--> statement-breakpoint
CREATE POLICY "site_insert" ON "invitation_door" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (door_unlock_invitation_id in (select door_unlock_invitation_id from door_unlock_invitation));--> statement-breakpoint
CREATE POLICY "site_update" ON "invitation_door" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (door_unlock_invitation_id in (select door_unlock_invitation_id from door_unlock_invitation));--> statement-breakpoint
CREATE POLICY "site_delete" ON "invitation_door" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (door_unlock_invitation_id in (select door_unlock_invitation_id from door_unlock_invitation));--> statement-breakpoint
CREATE POLICY "client" ON "lockdown" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "lockdown" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (site_id is null or site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_insert" ON "lockdown" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_update" ON "lockdown" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_delete" ON "lockdown" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "lockdown_delivery" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "lockdown_delivery" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "door_type" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "door_type" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "door_type" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "door_type" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "door_type" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "contractor_select" ON "door_type" AS PERMISSIVE FOR SELECT TO "lintel_contractor" USING (client_id = (select current_client_id()) and (true));--> statement-breakpoint
CREATE POLICY "client" ON "fob_colour" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "fob_colour" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "fob_colour" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "fob_colour" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "fob_colour" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "contractor_select" ON "fob_colour" AS PERMISSIVE FOR SELECT TO "lintel_contractor" USING (client_id = (select current_client_id()) and (true));--> statement-breakpoint
CREATE POLICY "client" ON "fob_type" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "fob_type" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "fob_type" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "fob_type" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "fob_type" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "contractor_select" ON "fob_type" AS PERMISSIVE FOR SELECT TO "lintel_contractor" USING (client_id = (select current_client_id()) and (true));--> statement-breakpoint
CREATE POLICY "client" ON "lock_type" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "lock_type" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "lock_type" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "lock_type" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "lock_type" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "contractor_select" ON "lock_type" AS PERMISSIVE FOR SELECT TO "lintel_contractor" USING (client_id = (select current_client_id()) and (true));--> statement-breakpoint
CREATE POLICY "add" ON "outbox_message" AS PERMISSIVE FOR INSERT TO "lintel_client", "lintel_contractor", "lintel_site" WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "read" ON "outbox_message" AS PERMISSIVE FOR SELECT TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id()) and (exists (select from alert_delivery sent where sent.message_id = outbox_message.message_id)
        or exists (select from report_delivery sent where sent.message_id = outbox_message.message_id)));--> statement-breakpoint
CREATE POLICY "client" ON "push_subscription" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "push_subscription" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (alert_person_id in (select alert_person_id from alert_person));--> statement-breakpoint
CREATE POLICY "site_insert" ON "push_subscription" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (alert_person_id in (select alert_person_id from alert_person));--> statement-breakpoint
CREATE POLICY "site_update" ON "push_subscription" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (alert_person_id in (select alert_person_id from alert_person));--> statement-breakpoint
CREATE POLICY "site_delete" ON "push_subscription" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (alert_person_id in (select alert_person_id from alert_person));--> statement-breakpoint
CREATE POLICY "client" ON "notice_board" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "notice_board" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "notice_emergency" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "notice_emergency" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "notice_message" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "notice_message" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (site_id is null or site_id = any((select current_site_ids())::uuid[]) or notice_message_id in (select notice_message_id from notice_publication));--> statement-breakpoint
CREATE POLICY "site_insert" ON "notice_message" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_update" ON "notice_message" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_delete" ON "notice_message" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "notice_picture" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "client" ON "notice_publication" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "notice_publication" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (exists (select from area where area.area_id = notice_publication.area_id)
  or digital_notice_board_id in (select digital_notice_board_id from notice_board));--> statement-breakpoint
CREATE POLICY "site_insert" ON "notice_publication" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (exists (select from area where area.area_id = notice_publication.area_id)
  or digital_notice_board_id in (select digital_notice_board_id from notice_board));--> statement-breakpoint
CREATE POLICY "site_update" ON "notice_publication" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (exists (select from area where area.area_id = notice_publication.area_id)
  or digital_notice_board_id in (select digital_notice_board_id from notice_board));--> statement-breakpoint
CREATE POLICY "site_delete" ON "notice_publication" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (exists (select from area where area.area_id = notice_publication.area_id)
  or digital_notice_board_id in (select digital_notice_board_id from notice_board));--> statement-breakpoint
CREATE POLICY "client" ON "notice_layout" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "notice_layout" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "notice_layout" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "notice_layout" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "notice_layout" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "notice_theme" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "notice_theme" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "notice_theme" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "notice_theme" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "notice_theme" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "offline_report" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "offline_report" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "offline_report" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "offline_report" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "offline_report" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "card_payment" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "card_payment" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "card_payment" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "card_payment" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "card_payment" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "consent" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "consent" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (exists (select from person where person.person_id = consent.person_id));--> statement-breakpoint
CREATE POLICY "site_insert" ON "consent" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (exists (select from person where person.person_id = consent.person_id));--> statement-breakpoint
CREATE POLICY "site_update" ON "consent" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (exists (select from person where person.person_id = consent.person_id));--> statement-breakpoint
CREATE POLICY "site_delete" ON "consent" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (exists (select from person where person.person_id = consent.person_id));--> statement-breakpoint
CREATE POLICY "contractor_select" ON "consent" AS PERMISSIVE FOR SELECT TO "lintel_contractor" USING (client_id = (select current_client_id()) and (exists (select from person where person.person_id = consent.person_id)));--> statement-breakpoint
CREATE POLICY "contractor_write" ON "consent" AS PERMISSIVE FOR ALL TO "lintel_contractor" USING (client_id = (select current_client_id()) and (exists (select from person where person.person_id = consent.person_id)));--> statement-breakpoint
CREATE POLICY "client" ON "person" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "person" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (relationship_id = (select current_relationship_id()) or ((select current_resident_access() <> 'hidden') and (site_id = any((select current_site_ids())::uuid[]) or person_id in (
  select coalesce(activation.person_id, fob.person_id) from activation left join fob using (fob_id)
  where activation.site_id = any((select current_site_ids())::uuid[])))));--> statement-breakpoint
CREATE POLICY "site_insert" ON "person" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (relationship_id = (select current_relationship_id()) or ((select current_resident_access() = 'editable') and site_id = any((select current_site_ids())::uuid[])));--> statement-breakpoint
CREATE POLICY "site_update" ON "person" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (relationship_id = (select current_relationship_id()) or ((select current_resident_access() = 'editable') and site_id = any((select current_site_ids())::uuid[])));--> statement-breakpoint
CREATE POLICY "site_delete" ON "person" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (relationship_id = (select current_relationship_id()) or ((select current_resident_access() = 'editable') and site_id = any((select current_site_ids())::uuid[])));--> statement-breakpoint
CREATE POLICY "contractor_select" ON "person" AS PERMISSIVE FOR SELECT TO "lintel_contractor" USING (client_id = (select current_client_id()) and (relationship_id = (select current_relationship_id())));--> statement-breakpoint
CREATE POLICY "contractor_write" ON "person" AS PERMISSIVE FOR ALL TO "lintel_contractor" USING (client_id = (select current_client_id()) and (relationship_id = (select current_relationship_id())));--> statement-breakpoint
CREATE POLICY "client" ON "phone_credential" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "phone_credential" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (fob_id in (select fob_id from fob));--> statement-breakpoint
CREATE POLICY "site_insert" ON "phone_credential" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (fob_id in (select fob_id from fob));--> statement-breakpoint
CREATE POLICY "site_update" ON "phone_credential" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (fob_id in (select fob_id from fob));--> statement-breakpoint
CREATE POLICY "site_delete" ON "phone_credential" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (fob_id in (select fob_id from fob));--> statement-breakpoint
CREATE POLICY "contractor_select" ON "phone_credential" AS PERMISSIVE FOR SELECT TO "lintel_contractor" USING (client_id = (select current_client_id()) and (fob_id in (select fob_id from fob)));--> statement-breakpoint
CREATE POLICY "contractor_write" ON "phone_credential" AS PERMISSIVE FOR ALL TO "lintel_contractor" USING (client_id = (select current_client_id()) and (fob_id in (select fob_id from fob)));--> statement-breakpoint
CREATE POLICY "client" ON "client_export" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "client_export" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "client_export" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "client_export" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "client_export" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "erasure" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "erasure" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "erasure" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "erasure" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "erasure" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "movement_view" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "movement_view" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "movement_view" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "movement_view" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "movement_view" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "quote" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "quote" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "quote" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "quote" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "quote" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "read" ON "held_block" AS PERMISSIVE FOR SELECT TO "lintel_client" USING (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "client" ON "list_difference" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "list_difference" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "list_hold" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "list_hold" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "read" ON "restoration" AS PERMISSIVE FOR SELECT TO "lintel_client", "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "client" ON "public_registration" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "public_registration" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "public_registration" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "public_registration" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "public_registration" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "appointment" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "appointment" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_insert" ON "appointment" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "appointment" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "appointment" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "relationship" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "relationship" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "relationship" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "relationship" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "relationship" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "contractor_select" ON "relationship" AS PERMISSIVE FOR SELECT TO "lintel_contractor" USING (client_id = (select current_client_id()) and (relationship_id = (select current_relationship_id())));--> statement-breakpoint
CREATE POLICY "client" ON "read_month" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "read_month" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "retention" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "retention" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "retention" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "retention" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "retention" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "door_sighting" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "door_sighting" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "muster_point" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "muster_point" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "roll_call" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "roll_call" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "roll_call_entry" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "roll_call_entry" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "report_delivery" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "report_delivery" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (report_run_id in (select report_run_id from report_run));--> statement-breakpoint
CREATE POLICY "site_insert" ON "report_delivery" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "report_delivery" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "report_delivery" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "report_recipient" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "report_recipient" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (scheduled_report_id in (select scheduled_report_id from scheduled_report));--> statement-breakpoint
CREATE POLICY "site_insert" ON "report_recipient" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (scheduled_report_id in (select scheduled_report_id from scheduled_report));--> statement-breakpoint
CREATE POLICY "site_update" ON "report_recipient" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (scheduled_report_id in (select scheduled_report_id from scheduled_report));--> statement-breakpoint
CREATE POLICY "site_delete" ON "report_recipient" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (scheduled_report_id in (select scheduled_report_id from scheduled_report));--> statement-breakpoint
CREATE POLICY "client" ON "report_run" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "report_run" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "scheduled_report" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "scheduled_report" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "screen" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "screen" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (digital_notice_board_id in (select digital_notice_board_id from notice_board));--> statement-breakpoint
CREATE POLICY "site_insert" ON "screen" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (digital_notice_board_id in (select digital_notice_board_id from notice_board));--> statement-breakpoint
CREATE POLICY "site_update" ON "screen" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (digital_notice_board_id in (select digital_notice_board_id from notice_board));--> statement-breakpoint
CREATE POLICY "site_delete" ON "screen" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (digital_notice_board_id in (select digital_notice_board_id from notice_board));--> statement-breakpoint
CREATE POLICY "client" ON "mailed_statement" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "mailed_statement" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "mailed_statement" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "mailed_statement" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "mailed_statement" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "shop_order" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "shop_order" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "shop_order" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "shop_order" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "shop_order" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "shop_order_item" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "shop_order_item" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "shop_order_item" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "shop_order_item" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "shop_order_item" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "shop_order_step" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "shop_order_step" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "shop_order_step" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "shop_order_step" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "shop_order_step" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "shop_order_unit" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "shop_order_unit" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "shop_order_unit" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "shop_order_unit" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "shop_order_unit" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "read" ON "shop_settings" AS PERMISSIVE FOR SELECT TO "lintel_client", "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "client" ON "identity_provider" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "identity_provider" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "identity_provider" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "identity_provider" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "identity_provider" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "passkey" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "passkey" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "passkey" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "passkey" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "passkey" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "sign_on_link" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "sign_on_link" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "sign_on_link" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "sign_on_link" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "sign_on_link" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "sim" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "sim" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (coalesce(site_of_sim(sim_id) = any((select current_site_ids())::uuid[]), true));--> statement-breakpoint
CREATE POLICY "site_insert" ON "sim" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (site_of_sim(sim_id) = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_update" ON "sim" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (site_of_sim(sim_id) = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "site_delete" ON "sim" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (site_of_sim(sim_id) = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "sim_network_provider" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "sim_network_provider" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "sim_network_provider" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "sim_network_provider" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "sim_network_provider" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "contractor_select" ON "sim_network_provider" AS PERMISSIVE FOR SELECT TO "lintel_contractor" USING (client_id = (select current_client_id()) and (true));--> statement-breakpoint
CREATE POLICY "client" ON "sim_text" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "sim_text" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (sim_id in (select sim_id from sim));--> statement-breakpoint
CREATE POLICY "site_insert" ON "sim_text" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (sim_id in (select sim_id from sim));--> statement-breakpoint
CREATE POLICY "site_update" ON "sim_text" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (sim_id in (select sim_id from sim));--> statement-breakpoint
CREATE POLICY "site_delete" ON "sim_text" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (sim_id in (select sim_id from sim));--> statement-breakpoint
CREATE POLICY "client" ON "sim_type" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "sim_type" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "sim_type" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "sim_type" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "sim_type" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "contractor_select" ON "sim_type" AS PERMISSIVE FOR SELECT TO "lintel_contractor" USING (client_id = (select current_client_id()) and (true));--> statement-breakpoint
CREATE POLICY "client" ON "site_plan" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "site_plan" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "site_plan_marker" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "site_plan_marker" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "area" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "area" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "area_type" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "area_type" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "area_type" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "area_type" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "area_type" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "custody_entry" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "custody_entry" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (case kind when 'credential' then (select current_resident_access() <> 'hidden') and site_id = any((select current_site_ids())::uuid[]) else site_id is null or site_id = any((select current_site_ids())::uuid[]) end);--> statement-breakpoint
CREATE POLICY "site_insert" ON "custody_entry" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (true);--> statement-breakpoint
CREATE POLICY "site_update" ON "custody_entry" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_delete" ON "custody_entry" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "client" ON "stock_item" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "stock_item" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "stock_item" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "stock_item" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "stock_item" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "time_profile" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "time_profile" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "time_profile" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "time_profile" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "time_profile" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "user_invitation" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "user_invitation" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "user_invitation" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "user_invitation" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "user_invitation" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "user_link" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "user_link" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_insert" ON "user_link" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "user_link" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "user_link" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "webhook" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "webhook" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_insert" ON "webhook" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "webhook" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "webhook" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "webhook_delivery" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "webhook_delivery" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_insert" ON "webhook_delivery" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "webhook_delivery" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "webhook_delivery" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "webhook_progress" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "webhook_progress" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_insert" ON "webhook_progress" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (false);--> statement-breakpoint
CREATE POLICY "site_update" ON "webhook_progress" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "site_delete" ON "webhook_progress" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (false);--> statement-breakpoint
CREATE POLICY "client" ON "input" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "input" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "output" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "output" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "reader" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "reader" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "zone" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "zone" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "zone_presence" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "zone_presence" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));--> statement-breakpoint
CREATE POLICY "client" ON "audit_entry" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site_select" ON "audit_entry" AS RESTRICTIVE FOR SELECT TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[]) and ((select current_resident_access() <> 'hidden') or (person_id is null and entity <> 'fob')));--> statement-breakpoint
CREATE POLICY "site_insert" ON "audit_entry" AS RESTRICTIVE FOR INSERT TO "lintel_site" WITH CHECK (true);--> statement-breakpoint
CREATE POLICY "site_update" ON "audit_entry" AS RESTRICTIVE FOR UPDATE TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "site_delete" ON "audit_entry" AS RESTRICTIVE FOR DELETE TO "lintel_site" USING (true);--> statement-breakpoint
CREATE POLICY "add" ON "audit_entry" AS PERMISSIVE FOR INSERT TO "lintel_client", "lintel_contractor", "lintel_site" WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "client" ON "file" AS PERMISSIVE FOR ALL TO "lintel_client", "lintel_site" USING (client_id = (select current_client_id())) WITH CHECK (client_id = (select current_client_id()));--> statement-breakpoint
CREATE POLICY "site" ON "file" AS RESTRICTIVE FOR ALL TO "lintel_site" USING (site_id = any((select current_site_ids())::uuid[])) WITH CHECK (site_id = any((select current_site_ids())::uuid[]));