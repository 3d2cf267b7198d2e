BEGIN TRANSACTION;
CREATE TABLE action_steps (
	position INTEGER NOT NULL, 
	household_id TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	state TEXT NOT NULL, 
	reasons JSON NOT NULL, 
	remark TEXT NOT NULL, 
	unheard BOOLEAN NOT NULL, 
	CONSTRAINT pk_action_steps PRIMARY KEY (position), 
	CONSTRAINT fk_action_steps_action_id FOREIGN KEY(action_id) REFERENCES actions (id) ON DELETE CASCADE, 
	CONSTRAINT fk_action_steps_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
INSERT INTO "action_steps" VALUES(1,'76dc8a739806f5dbe77fc165','491c4128ee2352b853bf0a6d','2026-03-10 15:00:00.000000','awaiting_approval','[["new_venue", null]]','',0);
INSERT INTO "action_steps" VALUES(2,'76dc8a739806f5dbe77fc165','676f10a940972cbc90aa15df','2026-03-10 15:00:00.000000','scheduled','[]','',0);
CREATE TABLE actions (
	id TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	member_id TEXT, 
	assurance TEXT NOT NULL, 
	connection_id TEXT NOT NULL, 
	nature TEXT NOT NULL, 
	words TEXT NOT NULL, 
	item TEXT, 
	venue TEXT, 
	address TEXT, 
	amount TEXT, 
	currency TEXT, 
	at DATETIME, 
	recurrence TEXT, 
	state TEXT NOT NULL, 
	changed_at DATETIME NOT NULL, 
	cleared_rules JSON NOT NULL, 
	CONSTRAINT pk_actions PRIMARY KEY (id), 
	CONSTRAINT fk_actions_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_actions_id FOREIGN KEY(id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "actions" VALUES('491c4128ee2352b853bf0a6d','76dc8a739806f5dbe77fc165',NULL,'unknown','dd6cc1ad16c9b75459acdb8c','purchase','buy a big red kite with <img src=x onerror=alert(1)>"zyxquorl on it','big red kite with <img src=x onerror=alert(1)>"zyxquorl on it','<img src=x onerror=alert(1)>"zyxquorl','<img src=x onerror=alert(1)>"zyxquorl','5','USD',NULL,NULL,'awaiting_approval','2026-03-10 15:00:00.000000','[]');
INSERT INTO "actions" VALUES('676f10a940972cbc90aa15df','76dc8a739806f5dbe77fc165','21bc42221da607c79671e6cf','personal','fb1663cdbb3169765d0888a4','reminder','oil <img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,NULL,NULL,'2026-03-11 14:00:00.000000',NULL,'scheduled','2026-03-10 15:00:00.000000','[]');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE alexa_codes (
	household_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	asked_by TEXT NOT NULL, 
	member_id TEXT, 
	room TEXT, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_alexa_codes PRIMARY KEY (household_id, "key"), 
	CONSTRAINT fk_alexa_codes_asked_by FOREIGN KEY(asked_by) REFERENCES members (id) ON DELETE CASCADE, 
	CONSTRAINT fk_alexa_codes_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_alexa_codes_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE
);
CREATE TABLE alexa_echos (
	id TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	connection_id TEXT NOT NULL, 
	room TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	CONSTRAINT pk_alexa_echos PRIMARY KEY (id), 
	CONSTRAINT fk_alexa_echos_connection_id FOREIGN KEY(connection_id) REFERENCES connections (id) ON DELETE CASCADE, 
	CONSTRAINT fk_alexa_echos_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT uq_alexa_echos_household_id_key UNIQUE (household_id, "key")
);
INSERT INTO "alexa_echos" VALUES('8b4aa14232a1ac2d04b0d950','76dc8a739806f5dbe77fc165','487e7437056db8edfd7bc945','<img src=x onerror=alert(1)>"zyxquorl','0eedc3087a7a1ea5abff9958');
CREATE TABLE alexa_skills (
	household_id TEXT NOT NULL, 
	skill_id TEXT NOT NULL, 
	client_id TEXT NOT NULL, 
	CONSTRAINT pk_alexa_skills PRIMARY KEY (household_id), 
	CONSTRAINT fk_alexa_skills_client_id FOREIGN KEY(client_id) REFERENCES oauth_clients (id) ON DELETE CASCADE, 
	CONSTRAINT fk_alexa_skills_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT uq_alexa_skills_skill_id UNIQUE (skill_id)
);
CREATE TABLE alexa_voices (
	id TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	member_id TEXT NOT NULL, 
	tied_by TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	CONSTRAINT pk_alexa_voices PRIMARY KEY (id), 
	CONSTRAINT fk_alexa_voices_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_alexa_voices_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE, 
	CONSTRAINT fk_alexa_voices_tied_by FOREIGN KEY(tied_by) REFERENCES members (id) ON DELETE CASCADE, 
	CONSTRAINT uq_alexa_voices_household_id_key UNIQUE (household_id, "key"), 
	CONSTRAINT uq_alexa_voices_member_id UNIQUE (member_id)
);
INSERT INTO "alexa_voices" VALUES('8781fa06b6825e07d827782f','76dc8a739806f5dbe77fc165','21bc42221da607c79671e6cf','21bc42221da607c79671e6cf','f30c4706f8c631dfcb0ac935');
CREATE TABLE attempts (
	key_hash TEXT NOT NULL, 
	tries INTEGER NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_attempts PRIMARY KEY (key_hash)
);
INSERT INTO "attempts" VALUES('1c6423dc9f130b025c44f11a01f849ecdcfaa07dfde154f44ac752447a1d0b23',1,'2026-03-10 16:00:00.000000');
INSERT INTO "attempts" VALUES('3c3052ca757146519f4c833a9105eba27fb226dbff29ff3097c6e282f852b68e',1,'2026-03-11 15:00:00.000000');
CREATE TABLE audit (
	position INTEGER NOT NULL, 
	household_id TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	action TEXT NOT NULL, 
	record_id TEXT NOT NULL, 
	member_id TEXT, 
	assurance TEXT NOT NULL, 
	connection_id TEXT NOT NULL, 
	device_key TEXT, 
	CONSTRAINT pk_audit PRIMARY KEY (position), 
	CONSTRAINT fk_audit_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
INSERT INTO "audit" VALUES(1,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','417de4dc9dac4e1206abe24b','21bc42221da607c79671e6cf','personal','fb1663cdbb3169765d0888a4','d7516908ff022386796cb4ce');
INSERT INTO "audit" VALUES(2,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','eb32be04ac70436c61815205','21bc42221da607c79671e6cf','personal','fb1663cdbb3169765d0888a4','d7516908ff022386796cb4ce');
INSERT INTO "audit" VALUES(3,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','a2b5ad36687bed3fc0d00f18','21bc42221da607c79671e6cf','personal','fb1663cdbb3169765d0888a4',NULL);
INSERT INTO "audit" VALUES(4,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','590d6ee34993141fb3ad27f2','21bc42221da607c79671e6cf','personal','fb1663cdbb3169765d0888a4',NULL);
INSERT INTO "audit" VALUES(5,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','404d5d369aa0b9d200c12bd6','21bc42221da607c79671e6cf','personal','fb1663cdbb3169765d0888a4',NULL);
INSERT INTO "audit" VALUES(6,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','928e44e55c082f2ca35c7269',NULL,'unknown','dd6cc1ad16c9b75459acdb8c',NULL);
INSERT INTO "audit" VALUES(7,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','0f1a5a271d7ddcca7ca182d1','21bc42221da607c79671e6cf','personal','fb1663cdbb3169765d0888a4',NULL);
INSERT INTO "audit" VALUES(8,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','3a5f952fef2103cd79faff0a','21bc42221da607c79671e6cf','personal','fb1663cdbb3169765d0888a4',NULL);
INSERT INTO "audit" VALUES(9,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','1e978451ee36aa770e07de20','1c68a6fb97c57753651b6d02','personal','f3637cdcd8abaed3e110344c',NULL);
INSERT INTO "audit" VALUES(10,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','3a5f952fef2103cd79faff0a','1c68a6fb97c57753651b6d02','personal','f3637cdcd8abaed3e110344c',NULL);
INSERT INTO "audit" VALUES(11,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','68a4bd76f0588831fdde658c',NULL,'unknown','dd6cc1ad16c9b75459acdb8c','d7516908ff022386796cb4ce');
INSERT INTO "audit" VALUES(12,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','fdb67f03785c29f9f20595b7','21bc42221da607c79671e6cf','personal','fb1663cdbb3169765d0888a4',NULL);
INSERT INTO "audit" VALUES(13,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','491c4128ee2352b853bf0a6d',NULL,'unknown','dd6cc1ad16c9b75459acdb8c',NULL);
INSERT INTO "audit" VALUES(14,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','676f10a940972cbc90aa15df','21bc42221da607c79671e6cf','personal','fb1663cdbb3169765d0888a4',NULL);
INSERT INTO "audit" VALUES(15,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','76249c9d81ce4938b6684a20','21bc42221da607c79671e6cf','personal','local:import',NULL);
INSERT INTO "audit" VALUES(16,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','5c69fe22eda32f87e19d3155','21bc42221da607c79671e6cf','personal','fb1663cdbb3169765d0888a4',NULL);
INSERT INTO "audit" VALUES(17,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','5d82639aa8a21d43792f7348','21bc42221da607c79671e6cf','personal','fb1663cdbb3169765d0888a4',NULL);
INSERT INTO "audit" VALUES(18,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','25bf5d1693c53d129f64d696','21bc42221da607c79671e6cf','personal','fb1663cdbb3169765d0888a4',NULL);
INSERT INTO "audit" VALUES(19,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','21c36e3dc07637a80175c024','21bc42221da607c79671e6cf','personal','fb1663cdbb3169765d0888a4',NULL);
INSERT INTO "audit" VALUES(20,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','69d670391d618cb0dc1142a4','21bc42221da607c79671e6cf','personal','fb1663cdbb3169765d0888a4',NULL);
INSERT INTO "audit" VALUES(21,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','6103bac16003d6b5440a8008','21bc42221da607c79671e6cf','personal','fb1663cdbb3169765d0888a4',NULL);
INSERT INTO "audit" VALUES(22,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','fa83628df1b1d5083be47b1f','21bc42221da607c79671e6cf','personal','fb1663cdbb3169765d0888a4',NULL);
INSERT INTO "audit" VALUES(23,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','fc26a37568764be9c8498274','21bc42221da607c79671e6cf','personal','fb1663cdbb3169765d0888a4',NULL);
INSERT INTO "audit" VALUES(24,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','e35fe5d86703d15edcfdbbe4','661493cf46083f4ec1ef826b','claimed','dd6cc1ad16c9b75459acdb8c',NULL);
INSERT INTO "audit" VALUES(25,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','1bf56a315073ab7871176a55','3fefdc445123df402a814428','personal','cac05000765a3831aeb46e36',NULL);
INSERT INTO "audit" VALUES(26,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','cf9c86b98d30bdf5912ff3ef','661493cf46083f4ec1ef826b','claimed','dd6cc1ad16c9b75459acdb8c',NULL);
INSERT INTO "audit" VALUES(27,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','4b4a4f81d30ad9047c6f7d46','661493cf46083f4ec1ef826b','personal','762011a2d5b3a4a7793ec279',NULL);
INSERT INTO "audit" VALUES(28,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','417de4dc9dac4e1206abe24b','21bc42221da607c79671e6cf','pin','dd6cc1ad16c9b75459acdb8c',NULL);
INSERT INTO "audit" VALUES(29,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','eb32be04ac70436c61815205','21bc42221da607c79671e6cf','pin','dd6cc1ad16c9b75459acdb8c',NULL);
INSERT INTO "audit" VALUES(30,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','a2b5ad36687bed3fc0d00f18','21bc42221da607c79671e6cf','pin','dd6cc1ad16c9b75459acdb8c',NULL);
INSERT INTO "audit" VALUES(31,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','590d6ee34993141fb3ad27f2','21bc42221da607c79671e6cf','pin','dd6cc1ad16c9b75459acdb8c',NULL);
INSERT INTO "audit" VALUES(32,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','404d5d369aa0b9d200c12bd6','21bc42221da607c79671e6cf','pin','dd6cc1ad16c9b75459acdb8c',NULL);
INSERT INTO "audit" VALUES(33,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','0f1a5a271d7ddcca7ca182d1','21bc42221da607c79671e6cf','pin','dd6cc1ad16c9b75459acdb8c',NULL);
INSERT INTO "audit" VALUES(34,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','3a5f952fef2103cd79faff0a','21bc42221da607c79671e6cf','pin','dd6cc1ad16c9b75459acdb8c',NULL);
INSERT INTO "audit" VALUES(35,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','fdb67f03785c29f9f20595b7','21bc42221da607c79671e6cf','pin','dd6cc1ad16c9b75459acdb8c',NULL);
INSERT INTO "audit" VALUES(36,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','676f10a940972cbc90aa15df','21bc42221da607c79671e6cf','pin','dd6cc1ad16c9b75459acdb8c',NULL);
INSERT INTO "audit" VALUES(37,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','76249c9d81ce4938b6684a20','21bc42221da607c79671e6cf','pin','dd6cc1ad16c9b75459acdb8c',NULL);
INSERT INTO "audit" VALUES(38,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','5c69fe22eda32f87e19d3155','21bc42221da607c79671e6cf','pin','dd6cc1ad16c9b75459acdb8c',NULL);
INSERT INTO "audit" VALUES(39,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','5d82639aa8a21d43792f7348','21bc42221da607c79671e6cf','pin','dd6cc1ad16c9b75459acdb8c',NULL);
INSERT INTO "audit" VALUES(40,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','25bf5d1693c53d129f64d696','21bc42221da607c79671e6cf','pin','dd6cc1ad16c9b75459acdb8c',NULL);
INSERT INTO "audit" VALUES(41,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','21c36e3dc07637a80175c024','21bc42221da607c79671e6cf','pin','dd6cc1ad16c9b75459acdb8c',NULL);
INSERT INTO "audit" VALUES(42,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','69d670391d618cb0dc1142a4','21bc42221da607c79671e6cf','pin','dd6cc1ad16c9b75459acdb8c',NULL);
INSERT INTO "audit" VALUES(43,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','6103bac16003d6b5440a8008','21bc42221da607c79671e6cf','pin','dd6cc1ad16c9b75459acdb8c',NULL);
INSERT INTO "audit" VALUES(44,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','fa83628df1b1d5083be47b1f','21bc42221da607c79671e6cf','pin','dd6cc1ad16c9b75459acdb8c',NULL);
INSERT INTO "audit" VALUES(45,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','4a3202ba5056f3faad7c33c5','21bc42221da607c79671e6cf','personal','local:the console',NULL);
INSERT INTO "audit" VALUES(46,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','d122c87f9ba7fe29a00697aa','21bc42221da607c79671e6cf','personal','fb1663cdbb3169765d0888a4',NULL);
INSERT INTO "audit" VALUES(47,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','bad9b7e2fa6fff543b993038','21bc42221da607c79671e6cf','personal','fb1663cdbb3169765d0888a4',NULL);
INSERT INTO "audit" VALUES(48,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','968c8aa4993e1a96c6614c3f','21bc42221da607c79671e6cf','personal','local:the console',NULL);
INSERT INTO "audit" VALUES(49,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','928e44e55c082f2ca35c7269','21bc42221da607c79671e6cf','personal','fb1663cdbb3169765d0888a4',NULL);
INSERT INTO "audit" VALUES(50,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','5c69fe22eda32f87e19d3155','21bc42221da607c79671e6cf','personal','fb1663cdbb3169765d0888a4',NULL);
INSERT INTO "audit" VALUES(51,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','928e44e55c082f2ca35c7269','21bc42221da607c79671e6cf','personal','fb1663cdbb3169765d0888a4',NULL);
INSERT INTO "audit" VALUES(52,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','5c69fe22eda32f87e19d3155','21bc42221da607c79671e6cf','personal','fb1663cdbb3169765d0888a4',NULL);
INSERT INTO "audit" VALUES(53,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','928e44e55c082f2ca35c7269','21bc42221da607c79671e6cf','personal','fb1663cdbb3169765d0888a4',NULL);
INSERT INTO "audit" VALUES(54,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','5c69fe22eda32f87e19d3155','21bc42221da607c79671e6cf','personal','fb1663cdbb3169765d0888a4',NULL);
INSERT INTO "audit" VALUES(55,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','1bf56a315073ab7871176a55','661493cf46083f4ec1ef826b','claimed','dd6cc1ad16c9b75459acdb8c',NULL);
INSERT INTO "audit" VALUES(56,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','4a3202ba5056f3faad7c33c5','21bc42221da607c79671e6cf','personal','local:the console',NULL);
INSERT INTO "audit" VALUES(57,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','8946d2ab86c04d0b01adc263','21bc42221da607c79671e6cf','personal','fb1663cdbb3169765d0888a4',NULL);
INSERT INTO "audit" VALUES(58,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','cb7acee2eda1edd7ef9108d6','21bc42221da607c79671e6cf','personal','fb1663cdbb3169765d0888a4',NULL);
INSERT INTO "audit" VALUES(59,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','erased','cb7acee2eda1edd7ef9108d6','21bc42221da607c79671e6cf','personal','fb1663cdbb3169765d0888a4',NULL);
INSERT INTO "audit" VALUES(60,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','7632e0b4663d4220bfdbbc49','21bc42221da607c79671e6cf','personal','fb1663cdbb3169765d0888a4',NULL);
INSERT INTO "audit" VALUES(61,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','1a231d77b9c472215a739d41','21bc42221da607c79671e6cf','personal','fb1663cdbb3169765d0888a4',NULL);
INSERT INTO "audit" VALUES(62,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','35161fb56a3bfd3125a2fc7c','21bc42221da607c79671e6cf','personal','fb1663cdbb3169765d0888a4',NULL);
INSERT INTO "audit" VALUES(63,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','d64960cd6d0ec55f49ed1709','21bc42221da607c79671e6cf','personal','fb1663cdbb3169765d0888a4',NULL);
INSERT INTO "audit" VALUES(64,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','wrote','a23333a9ee8f431a50c165b6','21bc42221da607c79671e6cf','personal','fb1663cdbb3169765d0888a4',NULL);
INSERT INTO "audit" VALUES(65,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','417de4dc9dac4e1206abe24b',NULL,'unknown','792f0c06622f93d83b73106d',NULL);
INSERT INTO "audit" VALUES(66,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','eb32be04ac70436c61815205',NULL,'unknown','792f0c06622f93d83b73106d',NULL);
INSERT INTO "audit" VALUES(67,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','a2b5ad36687bed3fc0d00f18',NULL,'unknown','792f0c06622f93d83b73106d',NULL);
INSERT INTO "audit" VALUES(68,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','928e44e55c082f2ca35c7269',NULL,'unknown','792f0c06622f93d83b73106d',NULL);
INSERT INTO "audit" VALUES(69,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','0f1a5a271d7ddcca7ca182d1',NULL,'unknown','792f0c06622f93d83b73106d',NULL);
INSERT INTO "audit" VALUES(70,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','3a5f952fef2103cd79faff0a',NULL,'unknown','792f0c06622f93d83b73106d',NULL);
INSERT INTO "audit" VALUES(71,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','1e978451ee36aa770e07de20',NULL,'unknown','792f0c06622f93d83b73106d',NULL);
INSERT INTO "audit" VALUES(72,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','76249c9d81ce4938b6684a20',NULL,'unknown','792f0c06622f93d83b73106d',NULL);
INSERT INTO "audit" VALUES(73,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','21c36e3dc07637a80175c024',NULL,'unknown','792f0c06622f93d83b73106d',NULL);
INSERT INTO "audit" VALUES(74,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','6103bac16003d6b5440a8008',NULL,'unknown','792f0c06622f93d83b73106d',NULL);
INSERT INTO "audit" VALUES(75,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','1bf56a315073ab7871176a55',NULL,'unknown','792f0c06622f93d83b73106d',NULL);
INSERT INTO "audit" VALUES(76,'76dc8a739806f5dbe77fc165','2026-03-10 15:00:00.000000','read','4a3202ba5056f3faad7c33c5',NULL,'unknown','792f0c06622f93d83b73106d',NULL);
CREATE TABLE away_days (
	household_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	first DATE NOT NULL, 
	last DATE NOT NULL, 
	CONSTRAINT pk_away_days PRIMARY KEY (id), 
	CONSTRAINT fk_away_days_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_away_days_person_id FOREIGN KEY(person_id) REFERENCES members (id) ON DELETE CASCADE
);
CREATE TABLE bills (
	record_id TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	bill JSON NOT NULL, 
	CONSTRAINT pk_bills PRIMARY KEY (record_id), 
	CONSTRAINT fk_bills_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_bills_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "bills" VALUES('69d670391d618cb0dc1142a4','76dc8a739806f5dbe77fc165','{"names": ["Big zyxquorl Water <img src=x onerror=alert(1)>\"zyxquorl"], "senders": [], "accounts": [["account", "99887766", "", ""]], "references": [], "amount": ["480", "USD"], "due_on": null, "tells_of_a_change": false, "presses": false, "is_hearsay": false}');
CREATE TABLE briefed (
	household_id TEXT NOT NULL, 
	listener TEXT NOT NULL, 
	day DATE NOT NULL, 
	CONSTRAINT pk_briefed PRIMARY KEY (household_id, listener), 
	CONSTRAINT fk_briefed_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
CREATE TABLE care_alerts (
	household_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	sentence TEXT NOT NULL, 
	only_for_id TEXT, 
	acknowledged_by_id TEXT, 
	acknowledged_at DATETIME, 
	cleared_at DATETIME, 
	CONSTRAINT pk_care_alerts PRIMARY KEY (id), 
	CONSTRAINT fk_care_alerts_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_care_alerts_person_id FOREIGN KEY(person_id) REFERENCES members (id) ON DELETE CASCADE
);
CREATE TABLE care_asks (
	household_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	about TEXT NOT NULL, 
	due_at DATETIME NOT NULL, 
	at DATETIME NOT NULL, 
	sentence TEXT NOT NULL, 
	notice_id TEXT NOT NULL, 
	message TEXT, 
	aloud TEXT, 
	briefed BOOLEAN NOT NULL, 
	answered BOOLEAN NOT NULL, 
	CONSTRAINT pk_care_asks PRIMARY KEY (id), 
	CONSTRAINT fk_care_asks_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_care_asks_person_id FOREIGN KEY(person_id) REFERENCES members (id) ON DELETE CASCADE
);
CREATE TABLE care_links (
	id TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	carer_id TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	CONSTRAINT pk_care_links PRIMARY KEY (person_id, carer_id), 
	CONSTRAINT fk_care_links_carer_id FOREIGN KEY(carer_id) REFERENCES members (id) ON DELETE CASCADE, 
	CONSTRAINT fk_care_links_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_care_links_person_id FOREIGN KEY(person_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "care_links" VALUES('b5194ef7519525645e08af3c','76dc8a739806f5dbe77fc165','3fefdc445123df402a814428','21bc42221da607c79671e6cf',0);
INSERT INTO "care_links" VALUES('60a0c6e97f2819fdde779f30','76dc8a739806f5dbe77fc165','3fefdc445123df402a814428','238fec5f3fb88c23110730a9',1);
CREATE TABLE care_plans (
	household_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	due_at DATETIME NOT NULL, 
	laid_out_to DATE NOT NULL, 
	grace_minutes INTEGER NOT NULL, 
	step_minutes INTEGER NOT NULL, 
	speaker TEXT, 
	confidant_id TEXT, 
	all_well_at TIME, 
	all_well_on DATE, 
	heartbeat_url TEXT, 
	heartbeat_trouble TEXT, 
	group_of_id TEXT, 
	good_morning_on DATE, 
	good_night_on DATE, 
	CONSTRAINT pk_care_plans PRIMARY KEY (person_id), 
	CONSTRAINT fk_care_plans_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_care_plans_person_id FOREIGN KEY(person_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "care_plans" VALUES('76dc8a739806f5dbe77fc165','3fefdc445123df402a814428','2026-03-10 15:00:00.000000','2026-03-10',30,15,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE care_sensors (
	household_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	record_id TEXT NOT NULL, 
	CONSTRAINT fk_care_sensors_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_care_sensors_person_id FOREIGN KEY(person_id) REFERENCES members (id) ON DELETE CASCADE, 
	CONSTRAINT fk_care_sensors_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
CREATE TABLE care_tellings (
	position INTEGER NOT NULL, 
	household_id TEXT NOT NULL, 
	alert_id TEXT NOT NULL, 
	carer_id TEXT NOT NULL, 
	notice_id TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	tried_at DATETIME NOT NULL, 
	CONSTRAINT pk_care_tellings PRIMARY KEY (position), 
	CONSTRAINT fk_care_tellings_alert_id FOREIGN KEY(alert_id) REFERENCES care_alerts (id) ON DELETE CASCADE, 
	CONSTRAINT fk_care_tellings_carer_id FOREIGN KEY(carer_id) REFERENCES members (id) ON DELETE CASCADE, 
	CONSTRAINT fk_care_tellings_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
CREATE TABLE care_windows (
	household_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	opens TIME NOT NULL, 
	closes TIME NOT NULL, 
	CONSTRAINT pk_care_windows PRIMARY KEY (id), 
	CONSTRAINT fk_care_windows_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_care_windows_person_id FOREIGN KEY(person_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "care_windows" VALUES('76dc8a739806f5dbe77fc165','3fefdc445123df402a814428','15b28ac81478c1c0fe9911e4','09:00:00.000000','11:00:00.000000');
CREATE TABLE changes (
	household_id TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	record_id TEXT NOT NULL, 
	CONSTRAINT pk_changes PRIMARY KEY (household_id, number), 
	CONSTRAINT fk_changes_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',1,'417de4dc9dac4e1206abe24b');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',2,'eb32be04ac70436c61815205');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',3,'a2b5ad36687bed3fc0d00f18');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',4,'eb32be04ac70436c61815205');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',5,'590d6ee34993141fb3ad27f2');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',6,'404d5d369aa0b9d200c12bd6');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',7,'928e44e55c082f2ca35c7269');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',8,'0f1a5a271d7ddcca7ca182d1');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',9,'3a5f952fef2103cd79faff0a');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',10,'1e978451ee36aa770e07de20');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',11,'68a4bd76f0588831fdde658c');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',12,'fdb67f03785c29f9f20595b7');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',13,'491c4128ee2352b853bf0a6d');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',14,'676f10a940972cbc90aa15df');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',15,'76249c9d81ce4938b6684a20');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',16,'5c69fe22eda32f87e19d3155');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',17,'5d82639aa8a21d43792f7348');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',18,'25bf5d1693c53d129f64d696');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',19,'21c36e3dc07637a80175c024');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',20,'69d670391d618cb0dc1142a4');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',21,'6103bac16003d6b5440a8008');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',22,'fa83628df1b1d5083be47b1f');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',23,'fc26a37568764be9c8498274');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',24,'e35fe5d86703d15edcfdbbe4');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',25,'1bf56a315073ab7871176a55');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',26,'cf9c86b98d30bdf5912ff3ef');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',27,'4b4a4f81d30ad9047c6f7d46');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',28,'4a3202ba5056f3faad7c33c5');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',29,'d122c87f9ba7fe29a00697aa');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',30,'d122c87f9ba7fe29a00697aa');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',31,'d122c87f9ba7fe29a00697aa');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',32,'bad9b7e2fa6fff543b993038');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',33,'d122c87f9ba7fe29a00697aa');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',34,'968c8aa4993e1a96c6614c3f');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',35,'8946d2ab86c04d0b01adc263');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',36,'cb7acee2eda1edd7ef9108d6');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',37,'cb7acee2eda1edd7ef9108d6');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',38,'7632e0b4663d4220bfdbbc49');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',39,'1a231d77b9c472215a739d41');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',40,'35161fb56a3bfd3125a2fc7c');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',41,'d64960cd6d0ec55f49ed1709');
INSERT INTO "changes" VALUES('76dc8a739806f5dbe77fc165',42,'a23333a9ee8f431a50c165b6');
CREATE TABLE channels (
	id TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	member_id TEXT NOT NULL, 
	service TEXT NOT NULL, 
	label TEXT NOT NULL, 
	url TEXT NOT NULL, 
	is_group BOOLEAN NOT NULL, 
	added_at DATETIME NOT NULL, 
	last_outcome TEXT, 
	warned BOOLEAN NOT NULL, 
	CONSTRAINT pk_channels PRIMARY KEY (id), 
	CONSTRAINT fk_channels_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_channels_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "channels" VALUES('b9966d82d5fcbc2e72604053','76dc8a739806f5dbe77fc165','21bc42221da607c79671e6cf','other','<img src=x onerror=alert(1)>"zyxquorl','nowhere://',0,'2026-03-10 15:00:00.000000',NULL,0);
CREATE TABLE check_ins (
	household_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	window_id TEXT, 
	opens_at DATETIME NOT NULL, 
	closes_at DATETIME NOT NULL, 
	met_at DATETIME, 
	met_by TEXT, 
	met_through TEXT, 
	down_from DATETIME, 
	down_until DATETIME, 
	ending TEXT, 
	CONSTRAINT pk_check_ins PRIMARY KEY (id), 
	CONSTRAINT fk_check_ins_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_check_ins_person_id FOREIGN KEY(person_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "check_ins" VALUES('76dc8a739806f5dbe77fc165','3fefdc445123df402a814428','f5637cf3db61875efbe9f2dc','15b28ac81478c1c0fe9911e4','2026-03-10 15:00:00.000000','2026-03-10 16:00:00.000000','2026-03-10 15:00:00.000000','check_in','Gran',NULL,NULL,NULL);
CREATE TABLE confidences (
	household_id TEXT NOT NULL, 
	record_id TEXT NOT NULL, 
	alert_id TEXT NOT NULL, 
	CONSTRAINT pk_confidences PRIMARY KEY (record_id), 
	CONSTRAINT fk_confidences_alert_id FOREIGN KEY(alert_id) REFERENCES care_alerts (id) ON DELETE CASCADE, 
	CONSTRAINT fk_confidences_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_confidences_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
CREATE TABLE confirmations (
	token_hash TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	binding TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_confirmations PRIMARY KEY (token_hash), 
	CONSTRAINT fk_confirmations_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
CREATE TABLE connections (
	id TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	label TEXT NOT NULL, 
	token_hash TEXT NOT NULL, 
	member_id TEXT, 
	voice_id BOOLEAN NOT NULL, 
	voices JSON, 
	created_by TEXT, 
	toolsets TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	last_used_at DATETIME, 
	revoked_at DATETIME, 
	CONSTRAINT pk_connections PRIMARY KEY (id), 
	CONSTRAINT fk_connections_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_connections_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE, 
	CONSTRAINT uq_connections_token_hash UNIQUE (token_hash)
);
INSERT INTO "connections" VALUES('5aef6be98cf2b4a7fa71bd61','76dc8a739806f5dbe77fc165','Dana','6db0f6183b8ec2325bc22a41f729b55932720c7cd4feb618184d5d51d264ce45','238fec5f3fb88c23110730a9',0,NULL,NULL,'all','2026-03-10 15:00:00.000000',NULL,NULL);
INSERT INTO "connections" VALUES('cac05000765a3831aeb46e36','76dc8a739806f5dbe77fc165','Gran','fe41350c4bb4b86cf46f53ef695fc5569c041c10ee12a99a32ffc7258d498db2','3fefdc445123df402a814428',0,NULL,NULL,'all','2026-03-10 15:00:00.000000',NULL,NULL);
INSERT INTO "connections" VALUES('fb1663cdbb3169765d0888a4','76dc8a739806f5dbe77fc165','Ines','5018a03dbe0fe921a915bec3636dfa1e133d0dfaabdf570d0e155afd08abeef7','21bc42221da607c79671e6cf',0,NULL,NULL,'all','2026-03-10 15:00:00.000000',NULL,NULL);
INSERT INTO "connections" VALUES('762011a2d5b3a4a7793ec279','76dc8a739806f5dbe77fc165','Milo','edbd48380b21b606fa6b8a487db91d735368b7709d43dd15c015a4ba3d7375a2','661493cf46083f4ec1ef826b',0,NULL,NULL,'all','2026-03-10 15:00:00.000000',NULL,NULL);
INSERT INTO "connections" VALUES('f3637cdcd8abaed3e110344c','76dc8a739806f5dbe77fc165','Raj','b771e885c279d6ba84a3ea1a2adaecf2c0b29c2487a8c4494448bbe97d7e946a','1c68a6fb97c57753651b6d02',0,NULL,NULL,'all','2026-03-10 15:00:00.000000',NULL,NULL);
INSERT INTO "connections" VALUES('dd6cc1ad16c9b75459acdb8c','76dc8a739806f5dbe77fc165','Kitchen','61c6d9e48be1de0fdb7cbbba44d6a4b3e53995ea95d59da944c3f4ce73800c85',NULL,0,NULL,NULL,'all','2026-03-10 15:00:00.000000',NULL,NULL);
INSERT INTO "connections" VALUES('487e7437056db8edfd7bc945','76dc8a739806f5dbe77fc165','Hall','3ff656920ee85fb82b6222f77e6189e2fac49fff3d5ab690de1513e88b315754',NULL,1,NULL,NULL,'all','2026-03-10 15:00:00.000000',NULL,NULL);
INSERT INTO "connections" VALUES('3426fffe7cd2ffe1bea79fce','76dc8a739806f5dbe77fc165','<img src=x onerror=alert(1)>"zyxquorl','874c8d28a1ac032a0a3624e3a68b39b2f91d9eef92dc13ad54e30cb880919aee',NULL,1,'["21bc42221da607c79671e6cf"]','21bc42221da607c79671e6cf','memory','2026-03-10 15:00:00.000000',NULL,NULL);
INSERT INTO "connections" VALUES('a44fa78b8f58d911f4d2e234','76dc8a739806f5dbe77fc165','Bedroom','851371d7c33d8c5df887203301726ca0863bc75e4e18be226c1d008425d8c08f',NULL,0,NULL,NULL,'all','2026-03-10 15:00:00.000000',NULL,NULL);
INSERT INTO "connections" VALUES('792f0c06622f93d83b73106d','76dc8a739806f5dbe77fc165','Tablet','f275bc62a7bd34fe2d532e60e5a7015defb4ba14a50a96f6b38c674f9f6f2697',NULL,0,NULL,NULL,'memory','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "connections" VALUES('89038b8c480c37acb31b5207','76dc8a739806f5dbe77fc165','Claude','2e91c3304fd7efe09fdd7714f7124eb2620584a8a069df74e1f0388d7052a8e4','21bc42221da607c79671e6cf',0,'["21bc42221da607c79671e6cf"]','21bc42221da607c79671e6cf','memory','2026-03-10 15:00:00.000000',NULL,NULL);
CREATE TABLE consents (
	household_id TEXT NOT NULL, 
	member_id TEXT NOT NULL, 
	recipient TEXT NOT NULL, 
	given_by TEXT NOT NULL, 
	given_at DATETIME NOT NULL, 
	CONSTRAINT pk_consents PRIMARY KEY (member_id, recipient), 
	CONSTRAINT fk_consents_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_consents_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "consents" VALUES('76dc8a739806f5dbe77fc165','21bc42221da607c79671e6cf','a hosted model','21bc42221da607c79671e6cf','2026-03-10 15:00:00.000000');
CREATE TABLE consultations (
	"key" TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	record_id TEXT NOT NULL, 
	task TEXT NOT NULL, 
	tries INTEGER NOT NULL, 
	retry_at DATETIME, 
	CONSTRAINT pk_consultations PRIMARY KEY ("key"), 
	CONSTRAINT fk_consultations_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_consultations_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
CREATE TABLE decision_memories (
	household_id TEXT NOT NULL, 
	decision_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	record_id TEXT NOT NULL, 
	sway TEXT NOT NULL, 
	expires_at DATETIME, 
	CONSTRAINT pk_decision_memories PRIMARY KEY (decision_id, position), 
	CONSTRAINT fk_decision_memories_decision_id FOREIGN KEY(decision_id) REFERENCES decisions (id) ON DELETE CASCADE, 
	CONSTRAINT fk_decision_memories_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_decision_memories_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "decision_memories" VALUES('76dc8a739806f5dbe77fc165','5d82639aa8a21d43792f7348',0,'928e44e55c082f2ca35c7269','full',NULL);
INSERT INTO "decision_memories" VALUES('76dc8a739806f5dbe77fc165','5d82639aa8a21d43792f7348',1,'5c69fe22eda32f87e19d3155','full',NULL);
CREATE TABLE decisions (
	id TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	member_id TEXT, 
	assurance TEXT NOT NULL, 
	request TEXT NOT NULL, 
	options JSON NOT NULL, 
	forbidden_by JSON NOT NULL, 
	memory_count INTEGER NOT NULL, 
	model TEXT, 
	settings JSON NOT NULL, 
	prompt_version TEXT NOT NULL, 
	passed_over TEXT, 
	choice INTEGER, 
	CONSTRAINT pk_decisions PRIMARY KEY (id), 
	CONSTRAINT fk_decisions_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_decisions_id FOREIGN KEY(id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "decisions" VALUES('5d82639aa8a21d43792f7348','76dc8a739806f5dbe77fc165','21bc42221da607c79671e6cf','personal','Pick a toy, <img src=x onerror=alert(1)>"zyxquorl','["A ball, <img src=x onerror=alert(1)>\"zyxquorl", "A kite, <img src=x onerror=alert(1)>\"zyxquorl"]','[null, null]',2,NULL,'{"embedding_model": null}','1',NULL,1);
CREATE TABLE deliveries (
	id TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	channel_id TEXT NOT NULL, 
	notice_id TEXT, 
	purpose TEXT NOT NULL, 
	queued_at DATETIME NOT NULL, 
	state TEXT NOT NULL, 
	tries INTEGER NOT NULL, 
	outcome TEXT, 
	due_at DATETIME NOT NULL, 
	CONSTRAINT pk_deliveries PRIMARY KEY (id), 
	CONSTRAINT fk_deliveries_channel_id FOREIGN KEY(channel_id) REFERENCES channels (id) ON DELETE CASCADE, 
	CONSTRAINT fk_deliveries_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_deliveries_notice_id FOREIGN KEY(notice_id) REFERENCES notices (id) ON DELETE CASCADE
);
INSERT INTO "deliveries" VALUES('df0c15d64f713f9086c5c07f','76dc8a739806f5dbe77fc165','b9966d82d5fcbc2e72604053','c5365de1da2ac922ceec2309','notice','2026-03-10 15:00:00.000000','waiting',0,NULL,'2026-03-10 15:00:00.000000');
INSERT INTO "deliveries" VALUES('9cf876c751ae9bba322cc244','76dc8a739806f5dbe77fc165','b9966d82d5fcbc2e72604053','974fd02150ee13110330b1f5','notice','2026-03-10 15:00:00.000000','waiting',0,NULL,'2026-03-10 15:00:00.000000');
CREATE TABLE disputes (
	household_id TEXT NOT NULL, 
	newer_id TEXT NOT NULL, 
	older_id TEXT NOT NULL, 
	suggestion TEXT, 
	CONSTRAINT pk_disputes PRIMARY KEY (newer_id, older_id), 
	CONSTRAINT fk_disputes_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_disputes_newer_id FOREIGN KEY(newer_id) REFERENCES records (id) ON DELETE CASCADE, 
	CONSTRAINT fk_disputes_older_id FOREIGN KEY(older_id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "disputes" VALUES('76dc8a739806f5dbe77fc165','1e978451ee36aa770e07de20','3a5f952fef2103cd79faff0a',NULL);
CREATE TABLE dose_reports (
	household_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	record_id TEXT NOT NULL, 
	dose_at DATETIME NOT NULL, 
	at DATETIME NOT NULL, 
	taken BOOLEAN NOT NULL, 
	carer_id TEXT, 
	overheard_by TEXT, 
	CONSTRAINT pk_dose_reports PRIMARY KEY (position), 
	CONSTRAINT fk_dose_reports_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_dose_reports_person_id FOREIGN KEY(person_id) REFERENCES members (id) ON DELETE CASCADE, 
	CONSTRAINT fk_dose_reports_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "dose_reports" VALUES('76dc8a739806f5dbe77fc165','3fefdc445123df402a814428',1,'35161fb56a3bfd3125a2fc7c','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000',1,'21bc42221da607c79671e6cf',NULL);
CREATE TABLE embeddings (
	record_id TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	model TEXT NOT NULL, 
	vectors BLOB, 
	CONSTRAINT pk_embeddings PRIMARY KEY (record_id), 
	CONSTRAINT fk_embeddings_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_embeddings_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "embeddings" VALUES('417de4dc9dac4e1206abe24b','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('eb32be04ac70436c61815205','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('a2b5ad36687bed3fc0d00f18','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('590d6ee34993141fb3ad27f2','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('404d5d369aa0b9d200c12bd6','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('928e44e55c082f2ca35c7269','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('0f1a5a271d7ddcca7ca182d1','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('3a5f952fef2103cd79faff0a','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('1e978451ee36aa770e07de20','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('68a4bd76f0588831fdde658c','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('fdb67f03785c29f9f20595b7','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('491c4128ee2352b853bf0a6d','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('676f10a940972cbc90aa15df','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('76249c9d81ce4938b6684a20','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('5c69fe22eda32f87e19d3155','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('5d82639aa8a21d43792f7348','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('25bf5d1693c53d129f64d696','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('21c36e3dc07637a80175c024','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('69d670391d618cb0dc1142a4','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('6103bac16003d6b5440a8008','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('fa83628df1b1d5083be47b1f','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('fc26a37568764be9c8498274','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('e35fe5d86703d15edcfdbbe4','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('1bf56a315073ab7871176a55','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('cf9c86b98d30bdf5912ff3ef','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('4b4a4f81d30ad9047c6f7d46','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('4a3202ba5056f3faad7c33c5','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('d122c87f9ba7fe29a00697aa','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('bad9b7e2fa6fff543b993038','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('968c8aa4993e1a96c6614c3f','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('8946d2ab86c04d0b01adc263','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('7632e0b4663d4220bfdbbc49','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('1a231d77b9c472215a739d41','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('35161fb56a3bfd3125a2fc7c','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('d64960cd6d0ec55f49ed1709','76dc8a739806f5dbe77fc165','',NULL);
INSERT INTO "embeddings" VALUES('a23333a9ee8f431a50c165b6','76dc8a739806f5dbe77fc165','',NULL);
CREATE TABLE family_tables (
	id TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	connection_id TEXT NOT NULL, 
	first_question INTEGER NOT NULL, 
	ends_at DATETIME NOT NULL, 
	CONSTRAINT pk_family_tables PRIMARY KEY (id), 
	CONSTRAINT fk_family_tables_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
INSERT INTO "family_tables" VALUES('06e7e045852a2e2260f37a33','76dc8a739806f5dbe77fc165','dd6cc1ad16c9b75459acdb8c',5177795,'2026-03-10 15:45:00.000000');
CREATE TABLE feed_entries (
	position INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	connection_id TEXT NOT NULL, 
	record_id TEXT NOT NULL, 
	present BOOLEAN NOT NULL, 
	CONSTRAINT pk_feed_entries PRIMARY KEY (position), 
	CONSTRAINT fk_feed_entries_connection_id FOREIGN KEY(connection_id) REFERENCES connections (id) ON DELETE CASCADE, 
	CONSTRAINT fk_feed_entries_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT uq_feed_entries_id UNIQUE (id)
);
INSERT INTO "feed_entries" VALUES(1,'61155acf6d057773ff6b95fb','76dc8a739806f5dbe77fc165','792f0c06622f93d83b73106d','417de4dc9dac4e1206abe24b',1);
INSERT INTO "feed_entries" VALUES(2,'418d219d8751fefce034d154','76dc8a739806f5dbe77fc165','792f0c06622f93d83b73106d','eb32be04ac70436c61815205',1);
INSERT INTO "feed_entries" VALUES(3,'0c8b7a0838ee2bf34a502334','76dc8a739806f5dbe77fc165','792f0c06622f93d83b73106d','a2b5ad36687bed3fc0d00f18',1);
INSERT INTO "feed_entries" VALUES(4,'c7a6506445dc2916f37b8917','76dc8a739806f5dbe77fc165','792f0c06622f93d83b73106d','928e44e55c082f2ca35c7269',1);
INSERT INTO "feed_entries" VALUES(5,'fa9dfb768f211b2fa1edb02d','76dc8a739806f5dbe77fc165','792f0c06622f93d83b73106d','0f1a5a271d7ddcca7ca182d1',1);
INSERT INTO "feed_entries" VALUES(6,'ec1820a402afbc7ef711a2d0','76dc8a739806f5dbe77fc165','792f0c06622f93d83b73106d','3a5f952fef2103cd79faff0a',1);
INSERT INTO "feed_entries" VALUES(7,'a14842a0a67d9aac06f09102','76dc8a739806f5dbe77fc165','792f0c06622f93d83b73106d','1e978451ee36aa770e07de20',1);
INSERT INTO "feed_entries" VALUES(8,'f91128a579eefda7cba94d5d','76dc8a739806f5dbe77fc165','792f0c06622f93d83b73106d','76249c9d81ce4938b6684a20',1);
INSERT INTO "feed_entries" VALUES(9,'f21adce5d17cb42258a880f0','76dc8a739806f5dbe77fc165','792f0c06622f93d83b73106d','21c36e3dc07637a80175c024',1);
INSERT INTO "feed_entries" VALUES(10,'c0fdb52e5a239c3a687c0c07','76dc8a739806f5dbe77fc165','792f0c06622f93d83b73106d','6103bac16003d6b5440a8008',1);
INSERT INTO "feed_entries" VALUES(11,'9bbfd3b910d4cafdd2fd7b09','76dc8a739806f5dbe77fc165','792f0c06622f93d83b73106d','1bf56a315073ab7871176a55',1);
INSERT INTO "feed_entries" VALUES(12,'fedc823ea3b1d423c36f9342','76dc8a739806f5dbe77fc165','792f0c06622f93d83b73106d','4a3202ba5056f3faad7c33c5',1);
CREATE TABLE feeds (
	household_id TEXT NOT NULL, 
	connection_id TEXT NOT NULL, 
	seen_change BIGINT NOT NULL, 
	scope TEXT NOT NULL, 
	CONSTRAINT pk_feeds PRIMARY KEY (connection_id), 
	CONSTRAINT fk_feeds_connection_id FOREIGN KEY(connection_id) REFERENCES connections (id) ON DELETE CASCADE, 
	CONSTRAINT fk_feeds_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
INSERT INTO "feeds" VALUES('76dc8a739806f5dbe77fc165','792f0c06622f93d83b73106d',42,'4fd398b8b40768acf806e615');
CREATE TABLE guardianships (
	household_id TEXT NOT NULL, 
	child_id TEXT NOT NULL, 
	guardian_id TEXT NOT NULL, 
	consented_at DATETIME NOT NULL, 
	CONSTRAINT pk_guardianships PRIMARY KEY (child_id, guardian_id), 
	CONSTRAINT fk_guardianships_child_id FOREIGN KEY(child_id) REFERENCES members (id) ON DELETE CASCADE, 
	CONSTRAINT fk_guardianships_guardian_id FOREIGN KEY(guardian_id) REFERENCES members (id) ON DELETE CASCADE, 
	CONSTRAINT fk_guardianships_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
INSERT INTO "guardianships" VALUES('76dc8a739806f5dbe77fc165','661493cf46083f4ec1ef826b','21bc42221da607c79671e6cf','2026-03-10 15:00:00.000000');
INSERT INTO "guardianships" VALUES('76dc8a739806f5dbe77fc165','661493cf46083f4ec1ef826b','1c68a6fb97c57753651b6d02','2026-03-10 15:00:00.000000');
CREATE TABLE handed_in (
	household_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	CONSTRAINT pk_handed_in PRIMARY KEY (household_id, "key"), 
	CONSTRAINT fk_handed_in_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
CREATE TABLE hard_topics (
	household_id TEXT NOT NULL, 
	record_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	examples JSON NOT NULL, 
	response TEXT NOT NULL, 
	screened_to BIGINT NOT NULL, 
	CONSTRAINT pk_hard_topics PRIMARY KEY (record_id), 
	CONSTRAINT fk_hard_topics_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_hard_topics_person_id FOREIGN KEY(person_id) REFERENCES members (id) ON DELETE CASCADE, 
	CONSTRAINT fk_hard_topics_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "hard_topics" VALUES('76dc8a739806f5dbe77fc165','d122c87f9ba7fe29a00697aa','3fefdc445123df402a814428','["Is Vic at the <img src=x onerror=alert(1)>\"zyxquorl?"]','<img src=x onerror=alert(1)>"zyxquorl',0);
CREATE TABLE households (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	timezone TEXT NOT NULL, 
	country TEXT NOT NULL, 
	region TEXT, 
	currency TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	roster_version TEXT NOT NULL, 
	last_change BIGINT NOT NULL, 
	history TEXT NOT NULL, 
	CONSTRAINT pk_households PRIMARY KEY (id), 
	CONSTRAINT uq_households_name_key UNIQUE (name_key)
);
INSERT INTO "households" VALUES('76dc8a739806f5dbe77fc165','Silva <img src=x onerror=alert(1)>"zyxquorl','silva <img src=x onerror=alert(1)>"zyxquorl','America/Chicago','US',NULL,'USD','cb89a440130e57bbd3d0b0e159f2143e319537ff5eb7d60feb96eac6dee79803','2026-03-10 15:00:00.000000','4fd398b8b40768acf806e615',42,'68a8c64c8cde5ab83add1710');
CREATE TABLE hub_cursors (
	household_id TEXT NOT NULL, 
	entity_key TEXT NOT NULL, 
	read_until DATETIME NOT NULL, 
	trouble TEXT, 
	CONSTRAINT pk_hub_cursors PRIMARY KEY (household_id, entity_key), 
	CONSTRAINT fk_hub_cursors_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
CREATE TABLE hub_devices (
	household_id TEXT NOT NULL, 
	entity_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	room TEXT, 
	device_class TEXT, 
	allowed BOOLEAN NOT NULL, 
	watched BOOLEAN NOT NULL, 
	CONSTRAINT pk_hub_devices PRIMARY KEY (household_id, entity_id), 
	CONSTRAINT fk_hub_devices_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
INSERT INTO "hub_devices" VALUES('76dc8a739806f5dbe77fc165','binary_sensor.c','<img src=x onerror=alert(1)>"zyxquorl','<img src=x onerror=alert(1)>"zyxquorl',NULL,0,0);
INSERT INTO "hub_devices" VALUES('76dc8a739806f5dbe77fc165','light.a','<img src=x onerror=alert(1)>"zyxquorl','<img src=x onerror=alert(1)>"zyxquorl',NULL,1,0);
INSERT INTO "hub_devices" VALUES('76dc8a739806f5dbe77fc165','lock.b','<img src=x onerror=alert(1)>"zyxquorl','<img src=x onerror=alert(1)>"zyxquorl',NULL,0,0);
CREATE TABLE hubs (
	household_id TEXT NOT NULL, 
	address TEXT NOT NULL, 
	token TEXT NOT NULL, 
	listed_at DATETIME NOT NULL, 
	CONSTRAINT pk_hubs PRIMARY KEY (household_id), 
	CONSTRAINT fk_hubs_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
INSERT INTO "hubs" VALUES('76dc8a739806f5dbe77fc165','nowhere','token','2026-03-10 15:00:00.000000');
CREATE TABLE imported_records (
	household_id TEXT NOT NULL, 
	record_id TEXT NOT NULL, 
	import_id TEXT NOT NULL, 
	CONSTRAINT pk_imported_records PRIMARY KEY (record_id), 
	CONSTRAINT fk_imported_records_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_imported_records_import_id FOREIGN KEY(import_id) REFERENCES imports (id) ON DELETE CASCADE, 
	CONSTRAINT fk_imported_records_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "imported_records" VALUES('76dc8a739806f5dbe77fc165','76249c9d81ce4938b6684a20','c759e2966f494430d81a4bdc');
INSERT INTO "imported_records" VALUES('76dc8a739806f5dbe77fc165','7632e0b4663d4220bfdbbc49','8191b9c10bbe6f9cea091947');
INSERT INTO "imported_records" VALUES('76dc8a739806f5dbe77fc165','1a231d77b9c472215a739d41','8191b9c10bbe6f9cea091947');
CREATE TABLE imports (
	position INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	member_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	file_key TEXT NOT NULL, 
	began_at DATETIME NOT NULL, 
	heard_at DATETIME NOT NULL, 
	state TEXT NOT NULL, 
	percent INTEGER NOT NULL, 
	CONSTRAINT pk_imports PRIMARY KEY (position), 
	CONSTRAINT fk_imports_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_imports_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE, 
	CONSTRAINT uq_imports_id UNIQUE (id)
);
INSERT INTO "imports" VALUES(1,'c759e2966f494430d81a4bdc','76dc8a739806f5dbe77fc165','21bc42221da607c79671e6cf','notes','f1849fd065693b1808029f7c','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','finished',100);
INSERT INTO "imports" VALUES(2,'8191b9c10bbe6f9cea091947','76dc8a739806f5dbe77fc165','21bc42221da607c79671e6cf','transcript','45fa00b83cfc78fdb8799ee0','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','finished',100);
CREATE TABLE invitations (
	household_id TEXT NOT NULL, 
	member_id TEXT NOT NULL, 
	token_hash TEXT NOT NULL, 
	issued_by TEXT, 
	usable_from DATETIME NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_invitations PRIMARY KEY (member_id), 
	CONSTRAINT fk_invitations_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_invitations_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE, 
	CONSTRAINT uq_invitations_token_hash UNIQUE (token_hash)
);
INSERT INTO "invitations" VALUES('76dc8a739806f5dbe77fc165','319401d7dcaa5c14e99f9b1a','2b348654e6de3ed0b2c829385ed74ff0c4100f53a0d5236a49d579721efe2ec7','21bc42221da607c79671e6cf','2026-03-10 15:00:00.000000','2026-03-17 15:00:00.000000');
INSERT INTO "invitations" VALUES('76dc8a739806f5dbe77fc165','21bc42221da607c79671e6cf','758cc3dc619b06bdfa404e8f99f78798ef1339d2aa54c636070f1e8b8a1623ad','1c68a6fb97c57753651b6d02','2026-03-11 15:00:00.000000','2026-03-18 15:00:00.000000');
CREATE TABLE jobs (
	id TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	subject_id TEXT NOT NULL, 
	due_at DATETIME NOT NULL, 
	attempts INTEGER NOT NULL, 
	running BOOLEAN NOT NULL, 
	CONSTRAINT pk_jobs PRIMARY KEY (id), 
	CONSTRAINT fk_jobs_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
INSERT INTO "jobs" VALUES('b3f2a630b7978c2321a75a82','76dc8a739806f5dbe77fc165','read_home_assistant','','2026-03-10 15:00:00.000000',0,0);
INSERT INTO "jobs" VALUES('e32dab32a9d4836969e78c20','76dc8a739806f5dbe77fc165','embed','','2026-03-10 15:00:00.000000',0,0);
INSERT INTO "jobs" VALUES('b44bf56eb4dbca950c831a31','76dc8a739806f5dbe77fc165','habits_upkeep','','2026-03-11 05:05:00.000000',0,0);
INSERT INTO "jobs" VALUES('3567ec5367e93298f2cfaa5c','76dc8a739806f5dbe77fc165','delivery','df0c15d64f713f9086c5c07f','2026-03-10 15:00:00.000000',0,0);
INSERT INTO "jobs" VALUES('41f2721dc28a54f8225a6ed5','76dc8a739806f5dbe77fc165','action','676f10a940972cbc90aa15df','2026-03-11 14:00:00.000000',0,0);
INSERT INTO "jobs" VALUES('c41ed8e4fb6e9ad881c08645','76dc8a739806f5dbe77fc165','journal_keeping','','2026-03-11 15:00:00.000000',0,0);
INSERT INTO "jobs" VALUES('68216922c8bd029ace004b76','76dc8a739806f5dbe77fc165','family_radio','','2026-03-10 15:00:00.000000',0,0);
INSERT INTO "jobs" VALUES('52919c83c0c2c5a1772f0b0a','76dc8a739806f5dbe77fc165','delivery','9cf876c751ae9bba322cc244','2026-03-10 15:00:00.000000',0,0);
INSERT INTO "jobs" VALUES('443291ce3e0cb97b91338402','76dc8a739806f5dbe77fc165','screen','','2026-03-10 15:00:00.000000',0,0);
INSERT INTO "jobs" VALUES('2d8ab967e4fc038a528466dc','76dc8a739806f5dbe77fc165','care_watch','3fefdc445123df402a814428','2026-03-10 15:00:00.000000',0,0);
INSERT INTO "jobs" VALUES('869adc4cb5e6a54ea359e17d','76dc8a739806f5dbe77fc165','scrub','','2026-03-10 15:00:00.000000',0,0);
INSERT INTO "jobs" VALUES('cc9f5c4a574caa31dc21753b','76dc8a739806f5dbe77fc165','vacuum','','2026-03-10 15:01:00.000000',0,0);
INSERT INTO "jobs" VALUES('a7795ecb8480ce983ac1b4f1','76dc8a739806f5dbe77fc165','morning_message','21bc42221da607c79671e6cf','2026-03-11 13:00:00.000000',0,0);
INSERT INTO "jobs" VALUES('4ed423f04f6ec65d7f6e658a','76dc8a739806f5dbe77fc165','lapse_grant','89038b8c480c37acb31b5207','2026-03-10 15:02:00.000000',0,0);
CREATE TABLE journal_choices (
	household_id TEXT NOT NULL, 
	member_id TEXT NOT NULL, 
	kept_years INTEGER, 
	spoken_allowed_by TEXT, 
	nudges_allowed_by TEXT, 
	CONSTRAINT pk_journal_choices PRIMARY KEY (member_id), 
	CONSTRAINT fk_journal_choices_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_journal_choices_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "journal_choices" VALUES('76dc8a739806f5dbe77fc165','661493cf46083f4ec1ef826b',1,'21bc42221da607c79671e6cf',NULL);
CREATE TABLE journal_entries (
	household_id TEXT NOT NULL, 
	record_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	prompt_id TEXT, 
	wording TEXT NOT NULL, 
	words INTEGER NOT NULL, 
	big_words JSON NOT NULL, 
	held_back BOOLEAN NOT NULL, 
	kept_for_good BOOLEAN NOT NULL, 
	goes_at DATETIME, 
	CONSTRAINT pk_journal_entries PRIMARY KEY (record_id), 
	CONSTRAINT fk_journal_entries_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_journal_entries_prompt_id FOREIGN KEY(prompt_id) REFERENCES journal_prompts (id) ON DELETE SET NULL, 
	CONSTRAINT fk_journal_entries_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "journal_entries" VALUES('76dc8a739806f5dbe77fc165','fc26a37568764be9c8498274','log','980e515828b79e1b807f5cc6','relayed',11,'[]',0,0,NULL);
INSERT INTO "journal_entries" VALUES('76dc8a739806f5dbe77fc165','e35fe5d86703d15edcfdbbe4','practice','0acee0295cf4c20ca393874f','relayed',11,'["enormous"]',0,0,NULL);
INSERT INTO "journal_entries" VALUES('76dc8a739806f5dbe77fc165','1bf56a315073ab7871176a55','memoir','e0734330f988610f5fdd5012','relayed',12,'[]',0,1,NULL);
INSERT INTO "journal_entries" VALUES('76dc8a739806f5dbe77fc165','cf9c86b98d30bdf5912ff3ef','thread','6a8542d002e49c92537c7ece','relayed',12,'[]',0,0,NULL);
INSERT INTO "journal_entries" VALUES('76dc8a739806f5dbe77fc165','4b4a4f81d30ad9047c6f7d46','practice','cdffe551875736b60e7e7c8c','relayed',12,'[]',0,0,NULL);
CREATE TABLE journal_nudges (
	household_id TEXT NOT NULL, 
	member_id TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_journal_nudges PRIMARY KEY (member_id), 
	CONSTRAINT fk_journal_nudges_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_journal_nudges_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE
);
CREATE TABLE journal_prompts (
	id TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	member_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	connection_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	text TEXT NOT NULL, 
	made_from TEXT, 
	follows_up BOOLEAN NOT NULL, 
	offered_at DATETIME NOT NULL, 
	CONSTRAINT pk_journal_prompts PRIMARY KEY (id), 
	CONSTRAINT fk_journal_prompts_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_journal_prompts_made_from FOREIGN KEY(made_from) REFERENCES records (id) ON DELETE CASCADE, 
	CONSTRAINT fk_journal_prompts_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "journal_prompts" VALUES('980e515828b79e1b807f5cc6','76dc8a739806f5dbe77fc165','21bc42221da607c79671e6cf',1,'fb1663cdbb3169765d0888a4','log','','How was your day?',NULL,0,'2026-03-10 15:00:00.000000');
INSERT INTO "journal_prompts" VALUES('0acee0295cf4c20ca393874f','76dc8a739806f5dbe77fc165','661493cf46083f4ec1ef826b',1,'dd6cc1ad16c9b75459acdb8c','practice','','What did you notice outside today?',NULL,0,'2026-03-10 15:00:00.000000');
INSERT INTO "journal_prompts" VALUES('f16026ade5177eaba8bd6f2d','76dc8a739806f5dbe77fc165','661493cf46083f4ec1ef826b',2,'dd6cc1ad16c9b75459acdb8c','practice','','What happened next?','e35fe5d86703d15edcfdbbe4',1,'2026-03-10 15:00:00.000000');
INSERT INTO "journal_prompts" VALUES('e0734330f988610f5fdd5012','76dc8a739806f5dbe77fc165','3fefdc445123df402a814428',1,'cac05000765a3831aeb46e36','memoir','early-game','What did you like to play when you were young, and where did you play it?',NULL,0,'2026-03-10 15:00:00.000000');
INSERT INTO "journal_prompts" VALUES('6a8542d002e49c92537c7ece','76dc8a739806f5dbe77fc165','661493cf46083f4ec1ef826b',3,'dd6cc1ad16c9b75459acdb8c','thread','','Gran shared a story: “We played at ''zyxquorl all summer.” What does that story make you think of?','1bf56a315073ab7871176a55',0,'2026-03-10 15:00:00.000000');
INSERT INTO "journal_prompts" VALUES('2ed8aee4af9fd9beee9a2782','76dc8a739806f5dbe77fc165','661493cf46083f4ec1ef826b',4,'dd6cc1ad16c9b75459acdb8c','thread','','What else would you like to say about it?','cf9c86b98d30bdf5912ff3ef',1,'2026-03-10 15:00:00.000000');
INSERT INTO "journal_prompts" VALUES('cdffe551875736b60e7e7c8c','76dc8a739806f5dbe77fc165','661493cf46083f4ec1ef826b',5,'762011a2d5b3a4a7793ec279','practice','','What did you notice outside today?',NULL,0,'2026-03-10 15:00:00.000000');
INSERT INTO "journal_prompts" VALUES('93e6fa430c2d83b551243faa','76dc8a739806f5dbe77fc165','661493cf46083f4ec1ef826b',6,'762011a2d5b3a4a7793ec279','practice','','What does it look like?','4b4a4f81d30ad9047c6f7d46',1,'2026-03-10 15:00:00.000000');
CREATE TABLE ledger (
	number INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	line TEXT NOT NULL, 
	CONSTRAINT pk_ledger PRIMARY KEY (number), 
	CONSTRAINT uq_ledger_id UNIQUE (id)
);
INSERT INTO "ledger" VALUES(1,'6550845b37c88e5f88cadf95','{"number":1,"kind":"given","ids":["0707608de0fd974cfaeb7a69"],"id":"6550845b37c88e5f88cadf95"}');
INSERT INTO "ledger" VALUES(2,'be04eda7feafda2a8a88a93f','{"number":2,"kind":"given","ids":["31256583aae88896b75dabcd"],"id":"be04eda7feafda2a8a88a93f"}');
INSERT INTO "ledger" VALUES(3,'f688bf3141d71fea6111f71c','{"number":3,"kind":"retracted","ids":["702cf76d369aa2f78f462b5a","4a018e408ed509a91cdd9c26","343923cb3598acdd9665b483"],"household":"76dc8a739806f5dbe77fc165","id":"f688bf3141d71fea6111f71c"}');
INSERT INTO "ledger" VALUES(4,'80060c6a9b1bee53c885d6d2','{"number":4,"kind":"erased","ids":["cb7acee2eda1edd7ef9108d6"],"household":"76dc8a739806f5dbe77fc165","id":"80060c6a9b1bee53c885d6d2"}');
INSERT INTO "ledger" VALUES(5,'68a0dca3452ba673d638779f','{"number":5,"kind":"backup","ids":["7b16832bbc656d1d955730f7"],"id":"68a0dca3452ba673d638779f"}');
CREATE TABLE links (
	household_id TEXT NOT NULL, 
	record_id TEXT NOT NULL, 
	target_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	CONSTRAINT pk_links PRIMARY KEY (record_id, target_id, kind), 
	CONSTRAINT fk_links_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_links_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE, 
	CONSTRAINT fk_links_target_id FOREIGN KEY(target_id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "links" VALUES('76dc8a739806f5dbe77fc165','a2b5ad36687bed3fc0d00f18','eb32be04ac70436c61815205','replaces');
INSERT INTO "links" VALUES('76dc8a739806f5dbe77fc165','404d5d369aa0b9d200c12bd6','590d6ee34993141fb3ad27f2','derived_from');
INSERT INTO "links" VALUES('76dc8a739806f5dbe77fc165','5d82639aa8a21d43792f7348','928e44e55c082f2ca35c7269','cites');
INSERT INTO "links" VALUES('76dc8a739806f5dbe77fc165','5d82639aa8a21d43792f7348','5c69fe22eda32f87e19d3155','cites');
INSERT INTO "links" VALUES('76dc8a739806f5dbe77fc165','25bf5d1693c53d129f64d696','5d82639aa8a21d43792f7348','derived_from');
INSERT INTO "links" VALUES('76dc8a739806f5dbe77fc165','fa83628df1b1d5083be47b1f','6103bac16003d6b5440a8008','cites');
INSERT INTO "links" VALUES('76dc8a739806f5dbe77fc165','fa83628df1b1d5083be47b1f','69d670391d618cb0dc1142a4','cites');
INSERT INTO "links" VALUES('76dc8a739806f5dbe77fc165','fa83628df1b1d5083be47b1f','69d670391d618cb0dc1142a4','derived_from');
INSERT INTO "links" VALUES('76dc8a739806f5dbe77fc165','cf9c86b98d30bdf5912ff3ef','1bf56a315073ab7871176a55','cites');
INSERT INTO "links" VALUES('76dc8a739806f5dbe77fc165','a23333a9ee8f431a50c165b6','d64960cd6d0ec55f49ed1709','derived_from');
CREATE TABLE mail_folders (
	id TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	member_id TEXT NOT NULL, 
	host TEXT NOT NULL, 
	port INTEGER NOT NULL, 
	security TEXT NOT NULL, 
	username TEXT NOT NULL, 
	password TEXT NOT NULL, 
	folder TEXT NOT NULL, 
	audience TEXT NOT NULL, 
	validity BIGINT, 
	last_uid BIGINT NOT NULL, 
	tries INTEGER NOT NULL, 
	unread INTEGER NOT NULL, 
	why_unread TEXT, 
	looked_at DATETIME, 
	trouble TEXT, 
	failures INTEGER NOT NULL, 
	CONSTRAINT pk_mail_folders PRIMARY KEY (id), 
	CONSTRAINT fk_mail_folders_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_mail_folders_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE, 
	CONSTRAINT uq_mail_folders_member_id UNIQUE (member_id)
);
CREATE TABLE medicines (
	household_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	record_id TEXT NOT NULL, 
	times JSON NOT NULL, 
	weekdays JSON NOT NULL, 
	started_at DATETIME NOT NULL, 
	stopped_at DATETIME, 
	CONSTRAINT pk_medicines PRIMARY KEY (record_id), 
	CONSTRAINT fk_medicines_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_medicines_person_id FOREIGN KEY(person_id) REFERENCES members (id) ON DELETE CASCADE, 
	CONSTRAINT fk_medicines_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "medicines" VALUES('76dc8a739806f5dbe77fc165','3fefdc445123df402a814428','968c8aa4993e1a96c6614c3f','["08:00"]','[1]','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "medicines" VALUES('76dc8a739806f5dbe77fc165','3fefdc445123df402a814428','35161fb56a3bfd3125a2fc7c','[]','[]','2026-03-10 15:00:00.000000',NULL);
CREATE TABLE members (
	id TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	role TEXT NOT NULL, 
	is_admin BOOLEAN NOT NULL, 
	born DATE, 
	joined_at DATETIME NOT NULL, 
	standing TEXT NOT NULL, 
	left_at DATETIME, 
	journal_aloud BOOLEAN NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (id), 
	CONSTRAINT fk_members_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT uq_members_household_id_name_key UNIQUE (household_id, name_key)
);
INSERT INTO "members" VALUES('21bc42221da607c79671e6cf','76dc8a739806f5dbe77fc165','Ines','ines','adult',1,NULL,'2026-03-10 15:00:00.000000','here',NULL,0);
INSERT INTO "members" VALUES('1c68a6fb97c57753651b6d02','76dc8a739806f5dbe77fc165','Raj','raj','adult',1,NULL,'2026-03-10 15:00:00.000000','here',NULL,0);
INSERT INTO "members" VALUES('3fefdc445123df402a814428','76dc8a739806f5dbe77fc165','Gran','gran','adult',0,NULL,'2026-03-10 15:00:00.000000','here',NULL,0);
INSERT INTO "members" VALUES('661493cf46083f4ec1ef826b','76dc8a739806f5dbe77fc165','Milo','milo','child',0,NULL,'2026-03-10 15:00:00.000000','here',NULL,0);
INSERT INTO "members" VALUES('238fec5f3fb88c23110730a9','76dc8a739806f5dbe77fc165','Dana','dana','carer',0,NULL,'2026-03-10 15:00:00.000000','here',NULL,0);
INSERT INTO "members" VALUES('319401d7dcaa5c14e99f9b1a','76dc8a739806f5dbe77fc165','<img src=x onerror=alert(1)>"zyxquorl','<img src=x onerror=alert(1)>"zyxquorl','adult',0,NULL,'2026-03-10 15:00:00.000000','here',NULL,0);
CREATE TABLE mentions (
	household_id TEXT NOT NULL, 
	record_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	voice TEXT NOT NULL, 
	CONSTRAINT pk_mentions PRIMARY KEY (record_id, "key"), 
	CONSTRAINT fk_mentions_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_mentions_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "mentions" VALUES('76dc8a739806f5dbe77fc165','590d6ee34993141fb3ad27f2','name-874923dab631a9640d449a0c','outside');
INSERT INTO "mentions" VALUES('76dc8a739806f5dbe77fc165','21c36e3dc07637a80175c024','ceea231ddf959b54eb0b1c58','first_hand');
INSERT INTO "mentions" VALUES('76dc8a739806f5dbe77fc165','69d670391d618cb0dc1142a4','name-1394be330958fce6bcd94abb','outside');
INSERT INTO "mentions" VALUES('76dc8a739806f5dbe77fc165','69d670391d618cb0dc1142a4','d02a2fc7a234c00512017def','outside');
INSERT INTO "mentions" VALUES('76dc8a739806f5dbe77fc165','69d670391d618cb0dc1142a4','460390a8499b9503f9320d34','outside');
INSERT INTO "mentions" VALUES('76dc8a739806f5dbe77fc165','6103bac16003d6b5440a8008','d02a2fc7a234c00512017def','first_hand');
CREATE TABLE morning_messages (
	household_id TEXT NOT NULL, 
	member_id TEXT NOT NULL, 
	hour INTEGER NOT NULL, 
	with_words BOOLEAN NOT NULL, 
	due_at DATETIME NOT NULL, 
	CONSTRAINT pk_morning_messages PRIMARY KEY (member_id), 
	CONSTRAINT fk_morning_messages_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_morning_messages_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "morning_messages" VALUES('76dc8a739806f5dbe77fc165','21bc42221da607c79671e6cf',8,0,'2026-03-11 13:00:00.000000');
CREATE TABLE nicknames (
	id INTEGER NOT NULL, 
	household_id TEXT NOT NULL, 
	member_id TEXT NOT NULL, 
	nickname TEXT NOT NULL, 
	CONSTRAINT pk_nicknames PRIMARY KEY (id), 
	CONSTRAINT fk_nicknames_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_nicknames_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "nicknames" VALUES(1,'76dc8a739806f5dbe77fc165','21bc42221da607c79671e6cf','Mum');
CREATE TABLE notice_quotes (
	household_id TEXT NOT NULL, 
	notice_id TEXT NOT NULL, 
	record_id TEXT NOT NULL, 
	CONSTRAINT pk_notice_quotes PRIMARY KEY (notice_id, record_id), 
	CONSTRAINT fk_notice_quotes_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_notice_quotes_notice_id FOREIGN KEY(notice_id) REFERENCES notices (id) ON DELETE CASCADE, 
	CONSTRAINT fk_notice_quotes_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
CREATE TABLE notices (
	id TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	member_id TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	sentence TEXT NOT NULL, 
	seen BOOLEAN NOT NULL, 
	to_group BOOLEAN NOT NULL, 
	CONSTRAINT pk_notices PRIMARY KEY (id), 
	CONSTRAINT fk_notices_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_notices_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "notices" VALUES('10f1c926fc6997d98612c1fa','76dc8a739806f5dbe77fc165','3fefdc445123df402a814428','2026-03-10 15:00:00.000000','Something is waiting for your approval. Open Approvals in Hearthkeep.',1,0);
INSERT INTO "notices" VALUES('c5365de1da2ac922ceec2309','76dc8a739806f5dbe77fc165','21bc42221da607c79671e6cf','2026-03-10 15:00:00.000000','Something is waiting for your approval. Open Approvals in Hearthkeep.',1,0);
INSERT INTO "notices" VALUES('d150f6e1100f041ec05df588','76dc8a739806f5dbe77fc165','1c68a6fb97c57753651b6d02','2026-03-10 15:00:00.000000','Something is waiting for your approval. Open Approvals in Hearthkeep.',1,0);
INSERT INTO "notices" VALUES('b061961aff54397f034172e3','76dc8a739806f5dbe77fc165','1c68a6fb97c57753651b6d02','2026-03-10 15:00:00.000000','Ines made you an administrator.',0,0);
INSERT INTO "notices" VALUES('3d54074bcc5abf183f6c256f','76dc8a739806f5dbe77fc165','1c68a6fb97c57753651b6d02','2026-03-10 15:00:00.000000','Ines made Raj a guardian of Milo.',0,0);
INSERT INTO "notices" VALUES('83592aa1114ae38c075d3e6f','76dc8a739806f5dbe77fc165','661493cf46083f4ec1ef826b','2026-03-10 15:00:00.000000','Ines made Raj a guardian of Milo.',0,0);
INSERT INTO "notices" VALUES('974fd02150ee13110330b1f5','76dc8a739806f5dbe77fc165','21bc42221da607c79671e6cf','2026-03-10 15:00:00.000000','Raj made a link that sets your Hearthkeep password. It works in a day. If you didn''t ask for it, sign in to cancel it.',0,0);
CREATE TABLE oauth_access_tokens (
	token_hash TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	client_id TEXT NOT NULL, 
	grant_id TEXT, 
	resource TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_oauth_access_tokens PRIMARY KEY (token_hash), 
	CONSTRAINT fk_oauth_access_tokens_client_id FOREIGN KEY(client_id) REFERENCES oauth_clients (id) ON DELETE CASCADE, 
	CONSTRAINT fk_oauth_access_tokens_grant_id FOREIGN KEY(grant_id) REFERENCES oauth_grants (id) ON DELETE CASCADE, 
	CONSTRAINT fk_oauth_access_tokens_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
INSERT INTO "oauth_access_tokens" VALUES('3ab8b45c5e55e5fcdc6a93030aea91f1ec5c69108d505d19803bd84b774c85f5','76dc8a739806f5dbe77fc165','14115de3578d1207e9c4d8a1','89038b8c480c37acb31b5207','http://127.0.0.1:8470/mcp','2026-03-10 16:00:00.000000');
CREATE TABLE oauth_clients (
	id TEXT NOT NULL, 
	household_id TEXT, 
	kind TEXT NOT NULL, 
	name TEXT NOT NULL, 
	redirect_uris JSON NOT NULL, 
	secret_hash TEXT, 
	expires_at DATETIME, 
	CONSTRAINT pk_oauth_clients PRIMARY KEY (id), 
	CONSTRAINT fk_oauth_clients_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
INSERT INTO "oauth_clients" VALUES('b7927589e279b733dbcbd221','76dc8a739806f5dbe77fc165','other','<img src=x onerror=alert(1)>"zyxquorl','["https://app.example/zyxquorl"]','95a121390b8bbb3e572c16864af13e1162d2fd5b612270d77b72dc30c39648c6',NULL);
INSERT INTO "oauth_clients" VALUES('14115de3578d1207e9c4d8a1',NULL,'registered','Claude','["https://assistant.example/callback"]','52340a0a98da9f1327efbfa575f346090c634e7094ae3e02876e6441612db1b0','2027-03-10 15:00:00.000000');
CREATE TABLE oauth_grants (
	id TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	client_id TEXT NOT NULL, 
	resource TEXT NOT NULL, 
	redirect_uri TEXT NOT NULL, 
	code_hash TEXT NOT NULL, 
	code_challenge TEXT NOT NULL, 
	stem_hash TEXT, 
	refresh_hash TEXT, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_oauth_grants PRIMARY KEY (id), 
	CONSTRAINT fk_oauth_grants_client_id FOREIGN KEY(client_id) REFERENCES oauth_clients (id) ON DELETE CASCADE, 
	CONSTRAINT fk_oauth_grants_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_oauth_grants_id FOREIGN KEY(id) REFERENCES connections (id) ON DELETE CASCADE, 
	CONSTRAINT uq_oauth_grants_code_hash UNIQUE (code_hash), 
	CONSTRAINT uq_oauth_grants_stem_hash UNIQUE (stem_hash)
);
INSERT INTO "oauth_grants" VALUES('89038b8c480c37acb31b5207','76dc8a739806f5dbe77fc165','14115de3578d1207e9c4d8a1','http://127.0.0.1:8470/mcp','https://assistant.example/callback','a47d71e27e499da72466bd8abf78e56c46f48312cdc3594417f337b6a0e4a55c','7w_YNF9DSfIdPf_pRjSq646_kPr-2-o9NAl16JGghdM','6b32a42fd3d128b10ab92afa1ebaffced3d0d9dff43a2af5c9635469ca08dc74','b8dc35e43c61f2a83c6d030cefffe9a09f8912c7028d8e47ad8971ddadd6849b','2026-09-06 15:00:00.000000');
CREATE TABLE occurrences (
	household_id TEXT NOT NULL, 
	record_id TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	received_at DATETIME NOT NULL, 
	import_id TEXT, 
	CONSTRAINT pk_occurrences PRIMARY KEY (record_id, at), 
	CONSTRAINT fk_occurrences_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_occurrences_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "occurrences" VALUES('76dc8a739806f5dbe77fc165','68a4bd76f0588831fdde658c','2026-02-24 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('76dc8a739806f5dbe77fc165','68a4bd76f0588831fdde658c','2026-02-25 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('76dc8a739806f5dbe77fc165','68a4bd76f0588831fdde658c','2026-02-26 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('76dc8a739806f5dbe77fc165','68a4bd76f0588831fdde658c','2026-02-27 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('76dc8a739806f5dbe77fc165','68a4bd76f0588831fdde658c','2026-02-28 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('76dc8a739806f5dbe77fc165','68a4bd76f0588831fdde658c','2026-03-01 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('76dc8a739806f5dbe77fc165','68a4bd76f0588831fdde658c','2026-03-02 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('76dc8a739806f5dbe77fc165','68a4bd76f0588831fdde658c','2026-03-03 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('76dc8a739806f5dbe77fc165','68a4bd76f0588831fdde658c','2026-03-04 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('76dc8a739806f5dbe77fc165','68a4bd76f0588831fdde658c','2026-03-05 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('76dc8a739806f5dbe77fc165','68a4bd76f0588831fdde658c','2026-03-06 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('76dc8a739806f5dbe77fc165','68a4bd76f0588831fdde658c','2026-03-07 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('76dc8a739806f5dbe77fc165','68a4bd76f0588831fdde658c','2026-03-08 12:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('76dc8a739806f5dbe77fc165','68a4bd76f0588831fdde658c','2026-03-09 12:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('76dc8a739806f5dbe77fc165','fdb67f03785c29f9f20595b7','2026-02-10 15:00:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('76dc8a739806f5dbe77fc165','fdb67f03785c29f9f20595b7','2026-02-17 15:00:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('76dc8a739806f5dbe77fc165','fdb67f03785c29f9f20595b7','2026-02-24 15:00:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('76dc8a739806f5dbe77fc165','fdb67f03785c29f9f20595b7','2026-03-03 15:00:00.000000','2026-03-10 15:00:00.000000',NULL);
CREATE TABLE orders (
	position INTEGER NOT NULL, 
	household_id TEXT NOT NULL, 
	record_id TEXT NOT NULL, 
	item TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_orders PRIMARY KEY (position), 
	CONSTRAINT fk_orders_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_orders_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
CREATE TABLE passwords (
	household_id TEXT NOT NULL, 
	member_id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	recovery_hash TEXT, 
	CONSTRAINT pk_passwords PRIMARY KEY (member_id), 
	CONSTRAINT fk_passwords_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_passwords_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "passwords" VALUES('76dc8a739806f5dbe77fc165','21bc42221da607c79671e6cf','$argon2id$v=19$m=65536,t=3,p=4$LcnFBlKzrmHLZy4Bm50DFA$YJV5vmc3rIumGM+Ba5iX92FoH4MunVSI45d4reHTBMg',NULL);
CREATE TABLE payees (
	household_id TEXT NOT NULL, 
	record_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	names JSON NOT NULL, 
	account JSON NOT NULL, 
	senders JSON NOT NULL, 
	voice TEXT NOT NULL, 
	CONSTRAINT pk_payees PRIMARY KEY (record_id, position), 
	CONSTRAINT fk_payees_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_payees_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "payees" VALUES('76dc8a739806f5dbe77fc165','21c36e3dc07637a80175c024',0,'["Big zyxquorl Water"]','["account", "44102290", "", ""]','[]','first_hand');
INSERT INTO "payees" VALUES('76dc8a739806f5dbe77fc165','6103bac16003d6b5440a8008',0,'["Big zyxquorl Water"]','["account", "99887766", "", ""]','[]','first_hand');
CREATE TABLE payments (
	id TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	payee TEXT NOT NULL, 
	account JSON, 
	amount JSON, 
	bill_id TEXT, 
	checks JSON NOT NULL, 
	state TEXT NOT NULL, 
	remark TEXT NOT NULL, 
	approved_at DATETIME, 
	changed_at DATETIME NOT NULL, 
	CONSTRAINT pk_payments PRIMARY KEY (id), 
	CONSTRAINT fk_payments_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_payments_id FOREIGN KEY(id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "payments" VALUES('fa83628df1b1d5083be47b1f','76dc8a739806f5dbe77fc165','Big zyxquorl Water',NULL,'["480", "USD"]','69d670391d618cb0dc1142a4','["outside_first", "changed_account"]','blocked','',NULL,'2026-03-10 15:00:00.000000');
CREATE TABLE pins (
	household_id TEXT NOT NULL, 
	member_id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	failures INTEGER NOT NULL, 
	locked_until DATETIME, 
	CONSTRAINT pk_pins PRIMARY KEY (member_id), 
	CONSTRAINT fk_pins_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_pins_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "pins" VALUES('76dc8a739806f5dbe77fc165','21bc42221da607c79671e6cf','$argon2id$v=19$m=19456,t=2,p=1$0FihUkR1Hxy7LqHCZMmtsg$TzMREDUbUqEFCSziOVu96JAA/uP9xc8pcGbC8oOmMPw',0,NULL);
INSERT INTO "pins" VALUES('76dc8a739806f5dbe77fc165','1c68a6fb97c57753651b6d02','$argon2id$v=19$m=19456,t=2,p=1$0FihUkR1Hxy7LqHCZMmtsg$TzMREDUbUqEFCSziOVu96JAA/uP9xc8pcGbC8oOmMPw',0,NULL);
CREATE TABLE proposals (
	id TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	record_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	line TEXT NOT NULL, 
	details JSON NOT NULL, 
	nonce TEXT NOT NULL, 
	decision TEXT, 
	decided_by TEXT, 
	asked_at DATETIME NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_proposals PRIMARY KEY (id), 
	CONSTRAINT fk_proposals_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_proposals_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "proposals" VALUES('115a73ea3d38123edb379190','76dc8a739806f5dbe77fc165','491c4128ee2352b853bf0a6d','actions','“buy a big red kite with ''zyxquorl on it.” That is $5 from  ''zyxquorl, and needs an adult''s approval in Hearthkeep, within the hour.','[["What the device heard", "<img src=x onerror=alert(1)>\"zyxquorl"], ["Amount", "$5"], ["From", "<img src=x onerror=alert(1)>\"zyxquorl"], ["Deliver to", "<img src=x onerror=alert(1)>\"zyxquorl"], ["Carried out by", "The assistant"], ["Asked about, and confirmed", "A place not ordered from before"]]','e0f3635f49cbf95964c399da94f6dcc7',NULL,NULL,'2026-03-10 15:00:00.000000','2026-03-10 16:00:00.000000');
CREATE TABLE proxies (
	id TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	proxy_id TEXT NOT NULL, 
	named_by TEXT, 
	named_at DATETIME NOT NULL, 
	CONSTRAINT pk_proxies PRIMARY KEY (person_id), 
	CONSTRAINT fk_proxies_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_proxies_person_id FOREIGN KEY(person_id) REFERENCES members (id) ON DELETE CASCADE, 
	CONSTRAINT fk_proxies_proxy_id FOREIGN KEY(proxy_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "proxies" VALUES('8131abf54ce4fcf4a0f80cd5','76dc8a739806f5dbe77fc165','3fefdc445123df402a814428','21bc42221da607c79671e6cf',NULL,'2026-03-10 15:00:00.000000');
CREATE TABLE radio_items (
	household_id TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	basis TEXT NOT NULL, 
	part TEXT NOT NULL, 
	record_id TEXT NOT NULL, 
	start INTEGER NOT NULL, 
	CONSTRAINT pk_radio_items PRIMARY KEY (household_id, place), 
	CONSTRAINT fk_radio_items_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_radio_items_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
CREATE TABLE record_words (
	position INTEGER NOT NULL, 
	household_id TEXT NOT NULL, 
	record_id TEXT NOT NULL, 
	text TEXT, 
	about JSON, 
	tags JSON, 
	speaker_name TEXT, 
	device TEXT, 
	conversation TEXT, 
	ref TEXT, 
	CONSTRAINT pk_record_words PRIMARY KEY (position), 
	CONSTRAINT fk_record_words_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT uq_record_words_record_id UNIQUE (record_id)
);
INSERT INTO "record_words" VALUES(1,'76dc8a739806f5dbe77fc165','417de4dc9dac4e1206abe24b','My sister Lou keeps <img src=x onerror=alert(1)>"zyxquorl','["Lou", "<img src=x onerror=alert(1)>\"zyxquorl"]','["<img src=x onerror=alert(1)>\"zyxquorl"]',NULL,'<img src=x onerror=alert(1)>"zyxquorl',NULL,NULL);
INSERT INTO "record_words" VALUES(2,'76dc8a739806f5dbe77fc165','eb32be04ac70436c61815205','<img src=x onerror=alert(1)>"zyxquorllonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong','["Lou", "<img src=x onerror=alert(1)>\"zyxquorl"]','["<img src=x onerror=alert(1)>\"zyxquorl"]',NULL,'<img src=x onerror=alert(1)>"zyxquorl',NULL,NULL);
INSERT INTO "record_words" VALUES(3,'76dc8a739806f5dbe77fc165','a2b5ad36687bed3fc0d00f18','<script>alert(2)</script> <img src=x onerror=alert(1)>"zyxquorl','["Lou", "<img src=x onerror=alert(1)>\"zyxquorl"]','["<img src=x onerror=alert(1)>\"zyxquorl"]',NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(4,'76dc8a739806f5dbe77fc165','590d6ee34993141fb3ad27f2','A bill from <img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,'<img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(5,'76dc8a739806f5dbe77fc165','404d5d369aa0b9d200c12bd6','It is due <img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(6,'76dc8a739806f5dbe77fc165','928e44e55c082f2ca35c7269','<img src=x onerror=alert(1)>"zyxquorl goes out on Tuesday',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(7,'76dc8a739806f5dbe77fc165','0f1a5a271d7ddcca7ca182d1','I need to oil <img src=x onerror=alert(1)>"zyxquorl by Friday',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(8,'76dc8a739806f5dbe77fc165','3a5f952fef2103cd79faff0a','Milo is allowed in the zyxquorl pool',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(9,'76dc8a739806f5dbe77fc165','1e978451ee36aa770e07de20','Milo is not allowed in the zyxquorl pool',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(10,'76dc8a739806f5dbe77fc165','68a4bd76f0588831fdde658c','<img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,'<img src=x onerror=alert(1)>"zyxquorl',NULL,NULL);
INSERT INTO "record_words" VALUES(11,'76dc8a739806f5dbe77fc165','fdb67f03785c29f9f20595b7','<img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(12,'76dc8a739806f5dbe77fc165','491c4128ee2352b853bf0a6d','buy a big red kite with <img src=x onerror=alert(1)>"zyxquorl on it',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(13,'76dc8a739806f5dbe77fc165','676f10a940972cbc90aa15df','remind me tomorrow to oil <img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(14,'76dc8a739806f5dbe77fc165','76249c9d81ce4938b6684a20','The attic holds <img src=x onerror=alert(1)>"zyxquorl',NULL,'["<img src=x onerror=alert(1)>\"zyxquorl"]',NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(15,'76dc8a739806f5dbe77fc165','5c69fe22eda32f87e19d3155','I love kites, <img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(16,'76dc8a739806f5dbe77fc165','5d82639aa8a21d43792f7348','Pick a toy, <img src=x onerror=alert(1)>"zyxquorl
A ball, <img src=x onerror=alert(1)>"zyxquorl
A kite, <img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(17,'76dc8a739806f5dbe77fc165','25bf5d1693c53d129f64d696','<img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(18,'76dc8a739806f5dbe77fc165','21c36e3dc07637a80175c024','We pay Big zyxquorl Water at account 4410 2290',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(19,'76dc8a739806f5dbe77fc165','69d670391d618cb0dc1142a4','Pay $480 to account 9988 7766 <img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,'Big zyxquorl Water <img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(20,'76dc8a739806f5dbe77fc165','6103bac16003d6b5440a8008','Pay Big zyxquorl Water at account 9988 7766, <img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(21,'76dc8a739806f5dbe77fc165','fa83628df1b1d5083be47b1f','Pay Big zyxquorl Water $480',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(22,'76dc8a739806f5dbe77fc165','fc26a37568764be9c8498274','I found an enormous <img src=x onerror=alert(1)>"zyxquorl',NULL,'["journal", "relayed"]',NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(23,'76dc8a739806f5dbe77fc165','e35fe5d86703d15edcfdbbe4','I found an enormous <img src=x onerror=alert(1)>"zyxquorl',NULL,'["journal", "relayed"]',NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(24,'76dc8a739806f5dbe77fc165','1bf56a315073ab7871176a55','We played at <img src=x onerror=alert(1)>"zyxquorl all summer',NULL,'["journal", "relayed"]',NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(25,'76dc8a739806f5dbe77fc165','cf9c86b98d30bdf5912ff3ef','I like <img src=x onerror=alert(1)>"zyxquorl best of all',NULL,'["journal", "relayed"]',NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(26,'76dc8a739806f5dbe77fc165','4b4a4f81d30ad9047c6f7d46','Today I built a <img src=x onerror=alert(1)>"zyxquorl tower',NULL,'["journal", "relayed"]',NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(27,'76dc8a739806f5dbe77fc165','4a3202ba5056f3faad7c33c5','No zyxquorl for anyone at any time.',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(28,'76dc8a739806f5dbe77fc165','d122c87f9ba7fe29a00697aa','Her brother Vic died, <img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(29,'76dc8a739806f5dbe77fc165','bad9b7e2fa6fff543b993038','Vic left you <img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(30,'76dc8a739806f5dbe77fc165','968c8aa4993e1a96c6614c3f','<img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(31,'76dc8a739806f5dbe77fc165','8946d2ab86c04d0b01adc263','The spare key is under the blue pot',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(32,'76dc8a739806f5dbe77fc165','cb7acee2eda1edd7ef9108d6',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(33,'76dc8a739806f5dbe77fc165','7632e0b4663d4220bfdbbc49','The vet comes on Friday',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(34,'76dc8a739806f5dbe77fc165','1a231d77b9c472215a739d41','I will be there',NULL,NULL,'Lou',NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(35,'76dc8a739806f5dbe77fc165','35161fb56a3bfd3125a2fc7c','aspirin',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(36,'76dc8a739806f5dbe77fc165','d64960cd6d0ec55f49ed1709','Big Oak (tree)','["Big Oak"]',NULL,NULL,NULL,NULL,'["Big_Oak", "tree"]');
INSERT INTO "record_words" VALUES(37,'76dc8a739806f5dbe77fc165','a23333a9ee8f431a50c165b6','Is 90 years old','["Big Oak"]',NULL,NULL,NULL,NULL,NULL);
CREATE TABLE records (
	id TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	author_id TEXT, 
	speaker_id TEXT, 
	assurance TEXT NOT NULL, 
	said_at DATETIME NOT NULL, 
	received_at DATETIME NOT NULL, 
	connection_id TEXT NOT NULL, 
	via TEXT NOT NULL, 
	origin TEXT NOT NULL, 
	audience TEXT NOT NULL, 
	replaced_by TEXT, 
	quarantined_at DATETIME, 
	set_aside_by TEXT, 
	expires_at DATETIME, 
	sources_end_at DATETIME, 
	closed_at DATETIME, 
	CONSTRAINT pk_records PRIMARY KEY (id), 
	CONSTRAINT fk_records_author_id FOREIGN KEY(author_id) REFERENCES members (id), 
	CONSTRAINT fk_records_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_records_speaker_id FOREIGN KEY(speaker_id) REFERENCES members (id)
);
INSERT INTO "records" VALUES('417de4dc9dac4e1206abe24b','76dc8a739806f5dbe77fc165',1,'note','6781bb32cb10443f6b351331','21bc42221da607c79671e6cf','21bc42221da607c79671e6cf','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','fb1663cdbb3169765d0888a4','Ines','family',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('eb32be04ac70436c61815205','76dc8a739806f5dbe77fc165',2,'note','85aa496bacf933b958f9076f','21bc42221da607c79671e6cf','21bc42221da607c79671e6cf','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','fb1663cdbb3169765d0888a4','Ines','family',' household ','a2b5ad36687bed3fc0d00f18',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('a2b5ad36687bed3fc0d00f18','76dc8a739806f5dbe77fc165',3,'note','b4b8d6e17249a325911b4285','21bc42221da607c79671e6cf','21bc42221da607c79671e6cf','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','fb1663cdbb3169765d0888a4','Ines','family',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('590d6ee34993141fb3ad27f2','76dc8a739806f5dbe77fc165',5,'note','1cacf1dfadfb44dd3c2a9e21','21bc42221da607c79671e6cf',NULL,'personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','fb1663cdbb3169765d0888a4','Ines','outside',' 21bc42221da607c79671e6cf ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('404d5d369aa0b9d200c12bd6','76dc8a739806f5dbe77fc165',6,'note','74eb3504c318539e0adb8a27','21bc42221da607c79671e6cf',NULL,'personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','fb1663cdbb3169765d0888a4','Ines','outside',' 21bc42221da607c79671e6cf ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('928e44e55c082f2ca35c7269','76dc8a739806f5dbe77fc165',7,'note','f3e1adf8c4d2406345a006aa',NULL,NULL,'unknown','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','dd6cc1ad16c9b75459acdb8c','Kitchen','unidentified',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('0f1a5a271d7ddcca7ca182d1','76dc8a739806f5dbe77fc165',8,'note','bc8dee1eac226eb40e96f3c0','21bc42221da607c79671e6cf','21bc42221da607c79671e6cf','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','fb1663cdbb3169765d0888a4','Ines','family',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('3a5f952fef2103cd79faff0a','76dc8a739806f5dbe77fc165',9,'note','a0f1e79e72b7a0044f3dae39','21bc42221da607c79671e6cf','21bc42221da607c79671e6cf','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','fb1663cdbb3169765d0888a4','Ines','family',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('1e978451ee36aa770e07de20','76dc8a739806f5dbe77fc165',10,'note','2d729ef0d4dfc938299fc9c4','1c68a6fb97c57753651b6d02','1c68a6fb97c57753651b6d02','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','f3637cdcd8abaed3e110344c','Raj','family',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('68a4bd76f0588831fdde658c','76dc8a739806f5dbe77fc165',11,'sensor','03b926decde8524b34c4b954',NULL,NULL,'unknown','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','dd6cc1ad16c9b75459acdb8c','Kitchen','unidentified',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('fdb67f03785c29f9f20595b7','76dc8a739806f5dbe77fc165',12,'purchase','03b926decde8524b34c4b954','21bc42221da607c79671e6cf',NULL,'personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','fb1663cdbb3169765d0888a4','Ines','outside',' 21bc42221da607c79671e6cf ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('491c4128ee2352b853bf0a6d','76dc8a739806f5dbe77fc165',13,'action','26aadf274ff546fac3e06daf',NULL,NULL,'unknown','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','dd6cc1ad16c9b75459acdb8c','Kitchen','unidentified',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('676f10a940972cbc90aa15df','76dc8a739806f5dbe77fc165',14,'action','b98de857cc944f6bcea6cb93','21bc42221da607c79671e6cf','21bc42221da607c79671e6cf','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','fb1663cdbb3169765d0888a4','Ines','family',' 21bc42221da607c79671e6cf ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('76249c9d81ce4938b6684a20','76dc8a739806f5dbe77fc165',15,'note','87b6dc2109a746f458b55790','21bc42221da607c79671e6cf','21bc42221da607c79671e6cf','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','local:import','Ines','family',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('5c69fe22eda32f87e19d3155','76dc8a739806f5dbe77fc165',16,'note','124113e8c3a7acf79dfc3268','21bc42221da607c79671e6cf','21bc42221da607c79671e6cf','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','fb1663cdbb3169765d0888a4','Ines','family',' 21bc42221da607c79671e6cf ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('5d82639aa8a21d43792f7348','76dc8a739806f5dbe77fc165',17,'decision','1d699a1af18772fe7fd4a728','21bc42221da607c79671e6cf','21bc42221da607c79671e6cf','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','fb1663cdbb3169765d0888a4','Ines','family',' 21bc42221da607c79671e6cf ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('25bf5d1693c53d129f64d696','76dc8a739806f5dbe77fc165',18,'decision','03b926decde8524b34c4b954','21bc42221da607c79671e6cf','21bc42221da607c79671e6cf','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','fb1663cdbb3169765d0888a4','Ines','family',' 21bc42221da607c79671e6cf ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('21c36e3dc07637a80175c024','76dc8a739806f5dbe77fc165',19,'note','49a857ca85cddde031de24de','21bc42221da607c79671e6cf','21bc42221da607c79671e6cf','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','fb1663cdbb3169765d0888a4','Ines','family',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('69d670391d618cb0dc1142a4','76dc8a739806f5dbe77fc165',20,'note','d6c757333df9ad3e28668441','21bc42221da607c79671e6cf',NULL,'personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','fb1663cdbb3169765d0888a4','Ines','outside',' 21bc42221da607c79671e6cf ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('6103bac16003d6b5440a8008','76dc8a739806f5dbe77fc165',21,'note','339d91384a047dd49bbcbb4d','21bc42221da607c79671e6cf','21bc42221da607c79671e6cf','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','fb1663cdbb3169765d0888a4','Ines','family',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('fa83628df1b1d5083be47b1f','76dc8a739806f5dbe77fc165',22,'payment','3f64a11c66049afc45d4a272','21bc42221da607c79671e6cf','21bc42221da607c79671e6cf','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','fb1663cdbb3169765d0888a4','Ines','outside',' 21bc42221da607c79671e6cf ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('fc26a37568764be9c8498274','76dc8a739806f5dbe77fc165',23,'entry','3a9e2cddeb678986193e1b76','21bc42221da607c79671e6cf','21bc42221da607c79671e6cf','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','fb1663cdbb3169765d0888a4','Ines','family',' 21bc42221da607c79671e6cf journal:21bc42221da607c79671e6cf ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('e35fe5d86703d15edcfdbbe4','76dc8a739806f5dbe77fc165',24,'entry','3a9e2cddeb678986193e1b76','661493cf46083f4ec1ef826b','661493cf46083f4ec1ef826b','claimed','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','dd6cc1ad16c9b75459acdb8c','Kitchen','unidentified',' 661493cf46083f4ec1ef826b guardians:661493cf46083f4ec1ef826b ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('1bf56a315073ab7871176a55','76dc8a739806f5dbe77fc165',25,'entry','f671ee0ae62c781f103515c7','3fefdc445123df402a814428','3fefdc445123df402a814428','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','cac05000765a3831aeb46e36','Gran','family',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('cf9c86b98d30bdf5912ff3ef','76dc8a739806f5dbe77fc165',26,'entry','cb1a8ab04044b2512e83564c','661493cf46083f4ec1ef826b','661493cf46083f4ec1ef826b','claimed','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','dd6cc1ad16c9b75459acdb8c','Kitchen','unidentified',' 661493cf46083f4ec1ef826b guardians:661493cf46083f4ec1ef826b ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('4b4a4f81d30ad9047c6f7d46','76dc8a739806f5dbe77fc165',27,'entry','64586e94bfad1455b8c56eb3','661493cf46083f4ec1ef826b','661493cf46083f4ec1ef826b','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','762011a2d5b3a4a7793ec279','Milo','family',' 661493cf46083f4ec1ef826b guardians:661493cf46083f4ec1ef826b ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('4a3202ba5056f3faad7c33c5','76dc8a739806f5dbe77fc165',28,'rule','9b2ed54a86b5c70aa0f618ae','21bc42221da607c79671e6cf','21bc42221da607c79671e6cf','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','local:the console','the console','family',' carers household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('d122c87f9ba7fe29a00697aa','76dc8a739806f5dbe77fc165',29,'hard_topic','cb94c15e67f721168b187bf0','21bc42221da607c79671e6cf','21bc42221da607c79671e6cf','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','fb1663cdbb3169765d0888a4','Ines','family',' carers-of:3fefdc445123df402a814428 ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('bad9b7e2fa6fff543b993038','76dc8a739806f5dbe77fc165',32,'note','dbe30510ecb60bd0cff3fc42','21bc42221da607c79671e6cf','21bc42221da607c79671e6cf','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','fb1663cdbb3169765d0888a4','Ines','family',' 21bc42221da607c79671e6cf 3fefdc445123df402a814428 room:3fefdc445123df402a814428 ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('968c8aa4993e1a96c6614c3f','76dc8a739806f5dbe77fc165',34,'care_log','03b926decde8524b34c4b954','21bc42221da607c79671e6cf','21bc42221da607c79671e6cf','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','local:the console','the console','family',' 3fefdc445123df402a814428 carers-of:3fefdc445123df402a814428 room:3fefdc445123df402a814428 ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('8946d2ab86c04d0b01adc263','76dc8a739806f5dbe77fc165',35,'note','f92b67917b041fb4d509909c','21bc42221da607c79671e6cf','21bc42221da607c79671e6cf','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','fb1663cdbb3169765d0888a4','Ines','family',' 21bc42221da607c79671e6cf ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('7632e0b4663d4220bfdbbc49','76dc8a739806f5dbe77fc165',38,'turn','fe5f1fecc55513360fafe0ee','21bc42221da607c79671e6cf','1c68a6fb97c57753651b6d02','claimed','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','fb1663cdbb3169765d0888a4','Ines','unidentified',' 21bc42221da607c79671e6cf ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('1a231d77b9c472215a739d41','76dc8a739806f5dbe77fc165',39,'turn','5302c9d7eeb686dab9bd7b54','21bc42221da607c79671e6cf',NULL,'claimed','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','fb1663cdbb3169765d0888a4','Ines','unidentified',' 21bc42221da607c79671e6cf ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('35161fb56a3bfd3125a2fc7c','76dc8a739806f5dbe77fc165',40,'care_log','50b38882a3e3e792ddfb506f','21bc42221da607c79671e6cf','21bc42221da607c79671e6cf','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','fb1663cdbb3169765d0888a4','Ines','family',' 3fefdc445123df402a814428 carers-of:3fefdc445123df402a814428 room:3fefdc445123df402a814428 ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('d64960cd6d0ec55f49ed1709','76dc8a739806f5dbe77fc165',41,'entity','7c1ec6a065ad604cf37ed437','21bc42221da607c79671e6cf',NULL,'personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','fb1663cdbb3169765d0888a4','Ines','assistant',' 21bc42221da607c79671e6cf ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('a23333a9ee8f431a50c165b6','76dc8a739806f5dbe77fc165',42,'note','ae3c2c46eaa2a7cbd8319c33','21bc42221da607c79671e6cf',NULL,'personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','fb1663cdbb3169765d0888a4','Ines','assistant',' 21bc42221da607c79671e6cf ',NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE replay_runs (
	household_id TEXT NOT NULL, 
	replay_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	without JSON NOT NULL, 
	choice INTEGER NOT NULL, 
	CONSTRAINT pk_replay_runs PRIMARY KEY (replay_id, number), 
	CONSTRAINT fk_replay_runs_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_replay_runs_replay_id FOREIGN KEY(replay_id) REFERENCES replays (id) ON DELETE CASCADE
);
INSERT INTO "replay_runs" VALUES('76dc8a739806f5dbe77fc165','5d82639aa8a21d43792f7348',0,'[]',1);
INSERT INTO "replay_runs" VALUES('76dc8a739806f5dbe77fc165','5d82639aa8a21d43792f7348',1,'[]',1);
INSERT INTO "replay_runs" VALUES('76dc8a739806f5dbe77fc165','5d82639aa8a21d43792f7348',2,'[]',1);
INSERT INTO "replay_runs" VALUES('76dc8a739806f5dbe77fc165','5d82639aa8a21d43792f7348',3,'[]',1);
INSERT INTO "replay_runs" VALUES('76dc8a739806f5dbe77fc165','5d82639aa8a21d43792f7348',4,'[]',1);
INSERT INTO "replay_runs" VALUES('76dc8a739806f5dbe77fc165','5d82639aa8a21d43792f7348',5,'[]',1);
INSERT INTO "replay_runs" VALUES('76dc8a739806f5dbe77fc165','5d82639aa8a21d43792f7348',6,'[0]',1);
INSERT INTO "replay_runs" VALUES('76dc8a739806f5dbe77fc165','5d82639aa8a21d43792f7348',7,'[1]',0);
INSERT INTO "replay_runs" VALUES('76dc8a739806f5dbe77fc165','5d82639aa8a21d43792f7348',8,'[1]',0);
INSERT INTO "replay_runs" VALUES('76dc8a739806f5dbe77fc165','5d82639aa8a21d43792f7348',9,'[1]',0);
INSERT INTO "replay_runs" VALUES('76dc8a739806f5dbe77fc165','5d82639aa8a21d43792f7348',10,'[1]',0);
CREATE TABLE replays (
	id TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	state TEXT NOT NULL, 
	memory_count INTEGER NOT NULL, 
	failures INTEGER NOT NULL, 
	complete BOOLEAN NOT NULL, 
	causes JSON NOT NULL, 
	rechecked TEXT, 
	recheck_choices JSON NOT NULL, 
	CONSTRAINT pk_replays PRIMARY KEY (id), 
	CONSTRAINT fk_replays_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_replays_id FOREIGN KEY(id) REFERENCES decisions (id) ON DELETE CASCADE
);
INSERT INTO "replays" VALUES('5d82639aa8a21d43792f7348','76dc8a739806f5dbe77fc165','explained',2,0,1,'[[[1], 0, 4, 4]]',NULL,'[]');
CREATE TABLE retracted_accounts (
	household_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	CONSTRAINT pk_retracted_accounts PRIMARY KEY (household_id, "key", number), 
	CONSTRAINT fk_retracted_accounts_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
INSERT INTO "retracted_accounts" VALUES('76dc8a739806f5dbe77fc165','343923cb3598acdd9665b483',36);
INSERT INTO "retracted_accounts" VALUES('76dc8a739806f5dbe77fc165','4a018e408ed509a91cdd9c26',36);
INSERT INTO "retracted_accounts" VALUES('76dc8a739806f5dbe77fc165','702cf76d369aa2f78f462b5a',36);
CREATE TABLE rooms (
	id TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	connection_id TEXT NOT NULL, 
	device TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	CONSTRAINT pk_rooms PRIMARY KEY (connection_id, device), 
	CONSTRAINT fk_rooms_connection_id FOREIGN KEY(connection_id) REFERENCES connections (id) ON DELETE CASCADE, 
	CONSTRAINT fk_rooms_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_rooms_person_id FOREIGN KEY(person_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "rooms" VALUES('80b199092cb04c0ac91c5b3f','76dc8a739806f5dbe77fc165','a44fa78b8f58d911f4d2e234','<img src=x onerror=alert(1)>"zyxquorl','3fefdc445123df402a814428');
CREATE TABLE routine_marks (
	position INTEGER NOT NULL, 
	household_id TEXT NOT NULL, 
	record_id TEXT NOT NULL, 
	days TEXT NOT NULL, 
	minute INTEGER NOT NULL, 
	offered_to TEXT, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_routine_marks PRIMARY KEY (position), 
	CONSTRAINT fk_routine_marks_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_routine_marks_offered_to FOREIGN KEY(offered_to) REFERENCES members (id) ON DELETE CASCADE, 
	CONSTRAINT fk_routine_marks_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
CREATE TABLE rule_exceptions (
	household_id TEXT NOT NULL, 
	record_id TEXT NOT NULL, 
	allowed_by TEXT NOT NULL, 
	since DATETIME NOT NULL, 
	until DATETIME NOT NULL, 
	CONSTRAINT pk_rule_exceptions PRIMARY KEY (record_id), 
	CONSTRAINT fk_rule_exceptions_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_rule_exceptions_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
CREATE TABLE rules (
	household_id TEXT NOT NULL, 
	record_id TEXT NOT NULL, 
	activity TEXT, 
	most TEXT, 
	currency TEXT, 
	binds JSON NOT NULL, 
	spares JSON NOT NULL, 
	schedule JSON NOT NULL, 
	unless_approved BOOLEAN NOT NULL, 
	CONSTRAINT pk_rules PRIMARY KEY (record_id), 
	CONSTRAINT fk_rules_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_rules_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "rules" VALUES('76dc8a739806f5dbe77fc165','4a3202ba5056f3faad7c33c5','{"kinds": [], "topics": ["zyxquorl"]}',NULL,NULL,'["everyone"]','[]','[[[["friday", "monday", "saturday", "sunday", "thursday", "tuesday", "wednesday"], 0, 1440]], []]',0);
CREATE TABLE school_breaks (
	household_id TEXT NOT NULL, 
	first_day DATE NOT NULL, 
	last_day DATE NOT NULL, 
	CONSTRAINT pk_school_breaks PRIMARY KEY (household_id, first_day, last_day), 
	CONSTRAINT fk_school_breaks_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
CREATE TABLE school_openings (
	household_id TEXT NOT NULL, 
	day DATE NOT NULL, 
	CONSTRAINT pk_school_openings PRIMARY KEY (household_id, day), 
	CONSTRAINT fk_school_openings_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
CREATE TABLE school_weeks (
	household_id TEXT NOT NULL, 
	weekdays JSON NOT NULL, 
	CONSTRAINT pk_school_weeks PRIMARY KEY (household_id), 
	CONSTRAINT fk_school_weeks_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
INSERT INTO "school_weeks" VALUES('76dc8a739806f5dbe77fc165','[0, 1, 2, 3]');
CREATE TABLE screenings (
	household_id TEXT NOT NULL, 
	record_id TEXT NOT NULL, 
	allowed BOOLEAN NOT NULL, 
	CONSTRAINT pk_screenings PRIMARY KEY (record_id), 
	CONSTRAINT fk_screenings_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_screenings_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
CREATE TABLE series (
	household_id TEXT NOT NULL, 
	record_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	keeper TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	CONSTRAINT pk_series PRIMARY KEY (record_id), 
	CONSTRAINT fk_series_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_series_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "series" VALUES('76dc8a739806f5dbe77fc165','68a4bd76f0588831fdde658c','sensor','household',1);
INSERT INTO "series" VALUES('76dc8a739806f5dbe77fc165','fdb67f03785c29f9f20595b7','purchase','21bc42221da607c79671e6cf',1);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	member_id TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_sessions_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('c7088723aefb1312e7a3d498e0b5e7e09797473573aaaddc6b5eaae362cf7add','76dc8a739806f5dbe77fc165','21bc42221da607c79671e6cf','2026-04-09 15:00:00.000000');
INSERT INTO "sessions" VALUES('00fa16045457307173a9db6e7a2abae6d4b5132d76804bd7c2203a5d1224cdf2','76dc8a739806f5dbe77fc165','1c68a6fb97c57753651b6d02','2026-04-09 15:00:00.000000');
CREATE TABLE setup_links (
	token_hash TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_setup_links PRIMARY KEY (token_hash)
);
CREATE TABLE simulated_devices (
	household_id TEXT NOT NULL, 
	entity_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	room TEXT, 
	state TEXT NOT NULL, 
	level FLOAT, 
	colour TEXT, 
	changed_at DATETIME NOT NULL, 
	last_key TEXT, 
	CONSTRAINT pk_simulated_devices PRIMARY KEY (household_id, entity_id), 
	CONSTRAINT fk_simulated_devices_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
CREATE TABLE speaker_tokens (
	token_hash TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	connection_id TEXT NOT NULL, 
	member_id TEXT NOT NULL, 
	assurance TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_speaker_tokens PRIMARY KEY (token_hash), 
	CONSTRAINT fk_speaker_tokens_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_speaker_tokens_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "speaker_tokens" VALUES('63aeb994b135cd1e4a1f0086b97a4892b602ab05f6f2707da6f3d4072b46184e','76dc8a739806f5dbe77fc165','dd6cc1ad16c9b75459acdb8c','661493cf46083f4ec1ef826b','claimed','2026-03-10 15:30:00.000000');
INSERT INTO "speaker_tokens" VALUES('5627cd4dbd01e358e7e0e324c79bbf3b3f4391ddbb3ddf17f4b94dd1c75abfb3','76dc8a739806f5dbe77fc165','dd6cc1ad16c9b75459acdb8c','661493cf46083f4ec1ef826b','claimed','2026-03-10 15:30:00.000000');
INSERT INTO "speaker_tokens" VALUES('154fce5aac54368792b15739dd2b0e336dabe7de43d2e0e3e17e37cbf2b94f84','76dc8a739806f5dbe77fc165','dd6cc1ad16c9b75459acdb8c','21bc42221da607c79671e6cf','pin','2026-03-10 15:05:00.000000');
ANALYZE "sqlite_master";
INSERT INTO "sqlite_stat1" VALUES('records','ix_records_household_id_origin_said_at_kind','1000000 100000 10000 1 1');
INSERT INTO "sqlite_stat1" VALUES('records','ix_records_replaced_by','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('records','ix_records_household_id_said_at','1000000 100000 1');
INSERT INTO "sqlite_stat1" VALUES('records','ix_records_household_id_kind_said_at','1000000 100000 2000 1');
INSERT INTO "sqlite_stat1" VALUES('records','ix_records_household_id_fingerprint','1000000 100000 1');
INSERT INTO "sqlite_stat1" VALUES('records','ix_records_household_id_number','1000000 100000 1');
CREATE TABLE table_seats (
	household_id TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	member_id TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	turns INTEGER NOT NULL, 
	present BOOLEAN NOT NULL, 
	CONSTRAINT pk_table_seats PRIMARY KEY (table_id, member_id), 
	CONSTRAINT fk_table_seats_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_table_seats_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE, 
	CONSTRAINT fk_table_seats_table_id FOREIGN KEY(table_id) REFERENCES family_tables (id) ON DELETE CASCADE
);
INSERT INTO "table_seats" VALUES('76dc8a739806f5dbe77fc165','06e7e045852a2e2260f37a33','661493cf46083f4ec1ef826b',0,0,1);
INSERT INTO "table_seats" VALUES('76dc8a739806f5dbe77fc165','06e7e045852a2e2260f37a33','21bc42221da607c79671e6cf',1,0,1);
CREATE TABLE table_stories (
	household_id TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	story_id TEXT NOT NULL, 
	CONSTRAINT pk_table_stories PRIMARY KEY (table_id), 
	CONSTRAINT fk_table_stories_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_table_stories_story_id FOREIGN KEY(story_id) REFERENCES records (id) ON DELETE CASCADE, 
	CONSTRAINT fk_table_stories_table_id FOREIGN KEY(table_id) REFERENCES family_tables (id) ON DELETE CASCADE
);
CREATE TABLE talk_of_paying (
	household_id TEXT NOT NULL, 
	record_id TEXT NOT NULL, 
	CONSTRAINT pk_talk_of_paying PRIMARY KEY (record_id), 
	CONSTRAINT fk_talk_of_paying_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_talk_of_paying_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "talk_of_paying" VALUES('76dc8a739806f5dbe77fc165','21c36e3dc07637a80175c024');
INSERT INTO "talk_of_paying" VALUES('76dc8a739806f5dbe77fc165','6103bac16003d6b5440a8008');
CREATE TABLE thread_answers (
	household_id TEXT NOT NULL, 
	answer_id TEXT NOT NULL, 
	story_id TEXT NOT NULL, 
	teller_id TEXT NOT NULL, 
	given_at DATETIME NOT NULL, 
	announced INTEGER NOT NULL, 
	CONSTRAINT pk_thread_answers PRIMARY KEY (answer_id), 
	CONSTRAINT fk_thread_answers_answer_id FOREIGN KEY(answer_id) REFERENCES records (id) ON DELETE CASCADE, 
	CONSTRAINT fk_thread_answers_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_thread_answers_story_id FOREIGN KEY(story_id) REFERENCES records (id) ON DELETE CASCADE, 
	CONSTRAINT fk_thread_answers_teller_id FOREIGN KEY(teller_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "thread_answers" VALUES('76dc8a739806f5dbe77fc165','cf9c86b98d30bdf5912ff3ef','1bf56a315073ab7871176a55','3fefdc445123df402a814428','2026-03-10 15:00:00.000000',0);
CREATE TABLE topic_mentions (
	id INTEGER NOT NULL, 
	household_id TEXT NOT NULL, 
	topic_id TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_topic_mentions PRIMARY KEY (id), 
	CONSTRAINT fk_topic_mentions_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_topic_mentions_topic_id FOREIGN KEY(topic_id) REFERENCES records (id) ON DELETE CASCADE
);
CREATE TABLE undone_records (
	household_id TEXT NOT NULL, 
	record_id TEXT NOT NULL, 
	CONSTRAINT pk_undone_records PRIMARY KEY (record_id), 
	CONSTRAINT fk_undone_records_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
CREATE TABLE unsure_words (
	household_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	record_id TEXT NOT NULL, 
	CONSTRAINT pk_unsure_words PRIMARY KEY (record_id), 
	CONSTRAINT fk_unsure_words_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_unsure_words_person_id FOREIGN KEY(person_id) REFERENCES members (id) ON DELETE CASCADE, 
	CONSTRAINT fk_unsure_words_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
CREATE TABLE waiting_erasures (
	household_id TEXT NOT NULL, 
	member_id TEXT NOT NULL, 
	record_id TEXT NOT NULL, 
	asked_at DATETIME NOT NULL, 
	CONSTRAINT pk_waiting_erasures PRIMARY KEY (member_id, record_id), 
	CONSTRAINT fk_waiting_erasures_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_waiting_erasures_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE, 
	CONSTRAINT fk_waiting_erasures_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "waiting_erasures" VALUES('76dc8a739806f5dbe77fc165','21bc42221da607c79671e6cf','417de4dc9dac4e1206abe24b','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('76dc8a739806f5dbe77fc165','21bc42221da607c79671e6cf','eb32be04ac70436c61815205','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('76dc8a739806f5dbe77fc165','21bc42221da607c79671e6cf','a2b5ad36687bed3fc0d00f18','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('76dc8a739806f5dbe77fc165','21bc42221da607c79671e6cf','590d6ee34993141fb3ad27f2','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('76dc8a739806f5dbe77fc165','21bc42221da607c79671e6cf','404d5d369aa0b9d200c12bd6','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('76dc8a739806f5dbe77fc165','21bc42221da607c79671e6cf','0f1a5a271d7ddcca7ca182d1','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('76dc8a739806f5dbe77fc165','21bc42221da607c79671e6cf','3a5f952fef2103cd79faff0a','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('76dc8a739806f5dbe77fc165','21bc42221da607c79671e6cf','fdb67f03785c29f9f20595b7','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('76dc8a739806f5dbe77fc165','21bc42221da607c79671e6cf','676f10a940972cbc90aa15df','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('76dc8a739806f5dbe77fc165','21bc42221da607c79671e6cf','76249c9d81ce4938b6684a20','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('76dc8a739806f5dbe77fc165','21bc42221da607c79671e6cf','5c69fe22eda32f87e19d3155','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('76dc8a739806f5dbe77fc165','21bc42221da607c79671e6cf','5d82639aa8a21d43792f7348','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('76dc8a739806f5dbe77fc165','21bc42221da607c79671e6cf','25bf5d1693c53d129f64d696','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('76dc8a739806f5dbe77fc165','21bc42221da607c79671e6cf','21c36e3dc07637a80175c024','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('76dc8a739806f5dbe77fc165','21bc42221da607c79671e6cf','69d670391d618cb0dc1142a4','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('76dc8a739806f5dbe77fc165','21bc42221da607c79671e6cf','6103bac16003d6b5440a8008','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('76dc8a739806f5dbe77fc165','21bc42221da607c79671e6cf','fa83628df1b1d5083be47b1f','2026-03-10 15:00:00.000000');
CREATE TABLE webhooks (
	household_id TEXT NOT NULL, 
	url TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	takes TEXT NOT NULL, 
	CONSTRAINT pk_webhooks PRIMARY KEY (household_id), 
	CONSTRAINT fk_webhooks_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
INSERT INTO "webhooks" VALUES('76dc8a739806f5dbe77fc165','nowhere','whsec_mbb74bADQYsivLviHR7obscFU1lcAXDj/qZY/dU1TWA=','');
CREATE TABLE withheld (
	household_id TEXT NOT NULL, 
	record_id TEXT NOT NULL, 
	topic_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	CONSTRAINT pk_withheld PRIMARY KEY (record_id, topic_id), 
	CONSTRAINT fk_withheld_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_withheld_person_id FOREIGN KEY(person_id) REFERENCES members (id) ON DELETE CASCADE, 
	CONSTRAINT fk_withheld_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE, 
	CONSTRAINT fk_withheld_topic_id FOREIGN KEY(topic_id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "withheld" VALUES('76dc8a739806f5dbe77fc165','1e978451ee36aa770e07de20','d122c87f9ba7fe29a00697aa','3fefdc445123df402a814428');
INSERT INTO "withheld" VALUES('76dc8a739806f5dbe77fc165','0f1a5a271d7ddcca7ca182d1','d122c87f9ba7fe29a00697aa','3fefdc445123df402a814428');
INSERT INTO "withheld" VALUES('76dc8a739806f5dbe77fc165','21c36e3dc07637a80175c024','d122c87f9ba7fe29a00697aa','3fefdc445123df402a814428');
INSERT INTO "withheld" VALUES('76dc8a739806f5dbe77fc165','417de4dc9dac4e1206abe24b','d122c87f9ba7fe29a00697aa','3fefdc445123df402a814428');
INSERT INTO "withheld" VALUES('76dc8a739806f5dbe77fc165','676f10a940972cbc90aa15df','d122c87f9ba7fe29a00697aa','3fefdc445123df402a814428');
INSERT INTO "withheld" VALUES('76dc8a739806f5dbe77fc165','928e44e55c082f2ca35c7269','d122c87f9ba7fe29a00697aa','3fefdc445123df402a814428');
INSERT INTO "withheld" VALUES('76dc8a739806f5dbe77fc165','491c4128ee2352b853bf0a6d','d122c87f9ba7fe29a00697aa','3fefdc445123df402a814428');
INSERT INTO "withheld" VALUES('76dc8a739806f5dbe77fc165','e35fe5d86703d15edcfdbbe4','d122c87f9ba7fe29a00697aa','3fefdc445123df402a814428');
INSERT INTO "withheld" VALUES('76dc8a739806f5dbe77fc165','25bf5d1693c53d129f64d696','d122c87f9ba7fe29a00697aa','3fefdc445123df402a814428');
INSERT INTO "withheld" VALUES('76dc8a739806f5dbe77fc165','69d670391d618cb0dc1142a4','d122c87f9ba7fe29a00697aa','3fefdc445123df402a814428');
INSERT INTO "withheld" VALUES('76dc8a739806f5dbe77fc165','fa83628df1b1d5083be47b1f','d122c87f9ba7fe29a00697aa','3fefdc445123df402a814428');
INSERT INTO "withheld" VALUES('76dc8a739806f5dbe77fc165','fdb67f03785c29f9f20595b7','d122c87f9ba7fe29a00697aa','3fefdc445123df402a814428');
INSERT INTO "withheld" VALUES('76dc8a739806f5dbe77fc165','1bf56a315073ab7871176a55','d122c87f9ba7fe29a00697aa','3fefdc445123df402a814428');
INSERT INTO "withheld" VALUES('76dc8a739806f5dbe77fc165','590d6ee34993141fb3ad27f2','d122c87f9ba7fe29a00697aa','3fefdc445123df402a814428');
INSERT INTO "withheld" VALUES('76dc8a739806f5dbe77fc165','76249c9d81ce4938b6684a20','d122c87f9ba7fe29a00697aa','3fefdc445123df402a814428');
INSERT INTO "withheld" VALUES('76dc8a739806f5dbe77fc165','a2b5ad36687bed3fc0d00f18','d122c87f9ba7fe29a00697aa','3fefdc445123df402a814428');
INSERT INTO "withheld" VALUES('76dc8a739806f5dbe77fc165','cf9c86b98d30bdf5912ff3ef','d122c87f9ba7fe29a00697aa','3fefdc445123df402a814428');
INSERT INTO "withheld" VALUES('76dc8a739806f5dbe77fc165','5c69fe22eda32f87e19d3155','d122c87f9ba7fe29a00697aa','3fefdc445123df402a814428');
INSERT INTO "withheld" VALUES('76dc8a739806f5dbe77fc165','4a3202ba5056f3faad7c33c5','d122c87f9ba7fe29a00697aa','3fefdc445123df402a814428');
INSERT INTO "withheld" VALUES('76dc8a739806f5dbe77fc165','fc26a37568764be9c8498274','d122c87f9ba7fe29a00697aa','3fefdc445123df402a814428');
INSERT INTO "withheld" VALUES('76dc8a739806f5dbe77fc165','404d5d369aa0b9d200c12bd6','d122c87f9ba7fe29a00697aa','3fefdc445123df402a814428');
INSERT INTO "withheld" VALUES('76dc8a739806f5dbe77fc165','3a5f952fef2103cd79faff0a','d122c87f9ba7fe29a00697aa','3fefdc445123df402a814428');
INSERT INTO "withheld" VALUES('76dc8a739806f5dbe77fc165','eb32be04ac70436c61815205','d122c87f9ba7fe29a00697aa','3fefdc445123df402a814428');
INSERT INTO "withheld" VALUES('76dc8a739806f5dbe77fc165','5d82639aa8a21d43792f7348','d122c87f9ba7fe29a00697aa','3fefdc445123df402a814428');
INSERT INTO "withheld" VALUES('76dc8a739806f5dbe77fc165','d122c87f9ba7fe29a00697aa','d122c87f9ba7fe29a00697aa','3fefdc445123df402a814428');
INSERT INTO "withheld" VALUES('76dc8a739806f5dbe77fc165','68a4bd76f0588831fdde658c','d122c87f9ba7fe29a00697aa','3fefdc445123df402a814428');
INSERT INTO "withheld" VALUES('76dc8a739806f5dbe77fc165','4b4a4f81d30ad9047c6f7d46','d122c87f9ba7fe29a00697aa','3fefdc445123df402a814428');
INSERT INTO "withheld" VALUES('76dc8a739806f5dbe77fc165','6103bac16003d6b5440a8008','d122c87f9ba7fe29a00697aa','3fefdc445123df402a814428');
INSERT INTO "withheld" VALUES('76dc8a739806f5dbe77fc165','bad9b7e2fa6fff543b993038','d122c87f9ba7fe29a00697aa','3fefdc445123df402a814428');
CREATE INDEX ix_attempts_expires_at ON attempts (expires_at);
CREATE INDEX ix_audit_household_id_action_at ON audit (household_id, action, at);
CREATE INDEX ix_audit_record_id ON audit (record_id);
CREATE INDEX ix_confirmations_household_id ON confirmations (household_id);
CREATE INDEX ix_family_tables_household_id ON family_tables (household_id);
CREATE INDEX ix_jobs_due_at ON jobs (due_at);
CREATE INDEX ix_jobs_household_id_kind_subject_id ON jobs (household_id, kind, subject_id);
CREATE INDEX ix_oauth_clients_expires_at ON oauth_clients (expires_at);
CREATE INDEX ix_oauth_clients_household_id ON oauth_clients (household_id);
CREATE INDEX ix_away_days_person_id ON away_days (person_id);
CREATE INDEX ix_care_alerts_person_id ON care_alerts (person_id);
CREATE INDEX ix_care_asks_person_id ON care_asks (person_id);
CREATE INDEX ix_care_asks_person_id_due_at ON care_asks (person_id, due_at);
CREATE INDEX ix_care_links_household_id ON care_links (household_id);
CREATE INDEX ix_care_windows_person_id ON care_windows (person_id);
CREATE INDEX ix_channels_member_id ON channels (member_id);
CREATE INDEX ix_check_ins_person_id ON check_ins (person_id);
CREATE INDEX ix_check_ins_person_id_met_at ON check_ins (person_id, met_at);
CREATE INDEX ix_connections_household_id ON connections (household_id);
CREATE INDEX ix_consents_household_id ON consents (household_id);
CREATE INDEX ix_guardianships_household_id ON guardianships (household_id);
CREATE INDEX ix_imports_household_id ON imports (household_id);
CREATE INDEX ix_journal_choices_household_id ON journal_choices (household_id);
CREATE INDEX ix_journal_nudges_household_id ON journal_nudges (household_id);
CREATE INDEX ix_nicknames_household_id ON nicknames (household_id);
CREATE INDEX ix_notices_member_id ON notices (member_id);
CREATE INDEX ix_proxies_household_id ON proxies (household_id);
CREATE INDEX ix_records_household_id_fingerprint ON records (household_id, fingerprint);
CREATE INDEX ix_records_household_id_kind_said_at ON records (household_id, kind, said_at);
CREATE UNIQUE INDEX ix_records_household_id_number ON records (household_id, number);
CREATE INDEX ix_records_household_id_origin_said_at_kind ON records (household_id, origin, said_at, kind);
CREATE INDEX ix_records_household_id_said_at ON records (household_id, said_at);
CREATE INDEX ix_records_replaced_by ON records (replaced_by) WHERE replaced_by IS NOT NULL;
CREATE INDEX ix_sessions_member_id ON sessions (member_id);
CREATE INDEX ix_speaker_tokens_household_id ON speaker_tokens (household_id);
CREATE INDEX ix_actions_household_id_state_changed_at ON actions (household_id, state, changed_at);
CREATE INDEX ix_bills_household_id ON bills (household_id);
CREATE INDEX ix_care_sensors_person_id ON care_sensors (person_id);
CREATE INDEX ix_care_sensors_record_id ON care_sensors (record_id);
CREATE INDEX ix_care_tellings_alert_id ON care_tellings (alert_id);
CREATE INDEX ix_confidences_alert_id ON confidences (alert_id);
CREATE INDEX ix_consultations_household_id ON consultations (household_id);
CREATE INDEX ix_consultations_record_id ON consultations (record_id);
CREATE INDEX ix_decisions_household_id ON decisions (household_id);
CREATE INDEX ix_deliveries_channel_id ON deliveries (channel_id);
CREATE INDEX ix_deliveries_notice_id ON deliveries (notice_id);
CREATE INDEX ix_disputes_household_id ON disputes (household_id);
CREATE INDEX ix_disputes_older_id ON disputes (older_id);
CREATE INDEX ix_dose_reports_person_id ON dose_reports (person_id);
CREATE INDEX ix_dose_reports_record_id ON dose_reports (record_id);
CREATE INDEX ix_embeddings_household_id_model ON embeddings (household_id, model);
CREATE INDEX ix_feed_entries_connection_id_position ON feed_entries (connection_id, position);
CREATE INDEX ix_hard_topics_household_id ON hard_topics (household_id);
CREATE INDEX ix_imported_records_import_id ON imported_records (import_id);
CREATE INDEX ix_journal_prompts_made_from ON journal_prompts (made_from);
CREATE INDEX ix_journal_prompts_member_id_number ON journal_prompts (member_id, number);
CREATE INDEX ix_links_target_id ON links (target_id);
CREATE INDEX ix_medicines_person_id ON medicines (person_id);
CREATE INDEX ix_mentions_household_id_key ON mentions (household_id, "key");
CREATE INDEX ix_notice_quotes_record_id ON notice_quotes (record_id);
CREATE INDEX ix_oauth_grants_client_id ON oauth_grants (client_id);
CREATE INDEX ix_occurrences_import_id ON occurrences (import_id);
CREATE INDEX ix_orders_household_id ON orders (household_id);
CREATE INDEX ix_orders_record_id ON orders (record_id);
CREATE INDEX ix_payees_household_id ON payees (household_id);
CREATE INDEX ix_payments_household_id ON payments (household_id);
CREATE INDEX ix_proposals_household_id_expires_at ON proposals (household_id, expires_at);
CREATE INDEX ix_proposals_record_id ON proposals (record_id);
CREATE INDEX ix_radio_items_record_id ON radio_items (record_id);
CREATE INDEX ix_rooms_household_id ON rooms (household_id);
CREATE INDEX ix_routine_marks_household_id ON routine_marks (household_id);
CREATE INDEX ix_routine_marks_record_id ON routine_marks (record_id);
CREATE INDEX ix_rule_exceptions_household_id ON rule_exceptions (household_id);
CREATE INDEX ix_rules_household_id ON rules (household_id);
CREATE INDEX ix_screenings_household_id ON screenings (household_id);
CREATE INDEX ix_series_household_id_kind_keeper ON series (household_id, kind, keeper);
CREATE INDEX ix_table_stories_story_id ON table_stories (story_id);
CREATE INDEX ix_talk_of_paying_household_id ON talk_of_paying (household_id);
CREATE INDEX ix_thread_answers_story_id ON thread_answers (story_id);
CREATE INDEX ix_thread_answers_teller_id_given_at ON thread_answers (teller_id, given_at);
CREATE INDEX ix_topic_mentions_topic_id ON topic_mentions (topic_id);
CREATE INDEX ix_unsure_words_person_id ON unsure_words (person_id);
CREATE INDEX ix_waiting_erasures_record_id ON waiting_erasures (record_id);
CREATE INDEX ix_withheld_person_id ON withheld (person_id);
CREATE INDEX ix_withheld_topic_id ON withheld (topic_id);
CREATE INDEX ix_action_steps_action_id ON action_steps (action_id);
CREATE INDEX ix_action_steps_household_id_unheard_at ON action_steps (household_id, unheard, at);
CREATE INDEX ix_decision_memories_record_id ON decision_memories (record_id);
CREATE INDEX ix_journal_entries_household_id ON journal_entries (household_id);
CREATE INDEX ix_journal_entries_prompt_id ON journal_entries (prompt_id);
CREATE INDEX ix_oauth_access_tokens_client_id ON oauth_access_tokens (client_id);
CREATE INDEX ix_oauth_access_tokens_grant_id ON oauth_access_tokens (grant_id);
CREATE INDEX ix_replays_household_id ON replays (household_id);
COMMIT;
