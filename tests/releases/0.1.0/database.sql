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
INSERT INTO "action_steps" VALUES(1,'9e35dbe91df10a89155ccbc2','cdff2c36db8c78b4fbb0cfb1','2026-03-10 15:00:00.000000','awaiting_approval','[["new_venue", null]]','',0);
INSERT INTO "action_steps" VALUES(2,'9e35dbe91df10a89155ccbc2','4f3a773093402362a88c5f93','2026-03-10 15:00:00.000000','scheduled','[]','',0);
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
	CONSTRAINT fk_actions_id FOREIGN KEY(id) REFERENCES records (id) ON DELETE CASCADE, 
	CONSTRAINT fk_actions_member_id FOREIGN KEY(member_id) REFERENCES members (id)
);
INSERT INTO "actions" VALUES('cdff2c36db8c78b4fbb0cfb1','9e35dbe91df10a89155ccbc2',NULL,'unknown','edbc986434b701c8949d81ae','purchase','buy a big red kite with <img src=x onerror=alert(1)>"zyxquorl on it','big red kite with <img src=x onerror=alert(1)>"zyxquorl on it','<img src=x onerror=alert(1)>"zyxquorl','<img src=x onerror=alert(1)>"zyxquorl','5','USD',NULL,NULL,'awaiting_approval','2026-03-10 15:00:00.000000','[]');
INSERT INTO "actions" VALUES('4f3a773093402362a88c5f93','9e35dbe91df10a89155ccbc2','ee3e569e3249f637802c739b','personal','78e6558f26fba1ded9c57cdb','reminder','oil <img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,NULL,NULL,'2026-03-11 14:00:00.000000',NULL,'scheduled','2026-03-10 15:00:00.000000','[]');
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
INSERT INTO "alexa_echos" VALUES('639a3b5c0231a012842ce3bf','9e35dbe91df10a89155ccbc2','7283bbdc17337ac302fbb889','<img src=x onerror=alert(1)>"zyxquorl','c3cf7421b7cc49d0e6dbed4d');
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
INSERT INTO "alexa_voices" VALUES('f8635af7638050d08b44c67d','9e35dbe91df10a89155ccbc2','ee3e569e3249f637802c739b','ee3e569e3249f637802c739b','f482463be97a5e419dd3719b');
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
INSERT INTO "audit" VALUES(1,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','00d9c27006d2c744e55df955','ee3e569e3249f637802c739b','personal','78e6558f26fba1ded9c57cdb','7fac7be727972f068a9f7579');
INSERT INTO "audit" VALUES(2,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','ad789e9c91693e4429359234','ee3e569e3249f637802c739b','personal','78e6558f26fba1ded9c57cdb','7fac7be727972f068a9f7579');
INSERT INTO "audit" VALUES(3,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','deb94696a19ab4311a0722e2','ee3e569e3249f637802c739b','personal','78e6558f26fba1ded9c57cdb',NULL);
INSERT INTO "audit" VALUES(4,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','5e749215ff6906492c64803c','ee3e569e3249f637802c739b','personal','78e6558f26fba1ded9c57cdb',NULL);
INSERT INTO "audit" VALUES(5,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','7751ecd6860b3942c8f55385','ee3e569e3249f637802c739b','personal','78e6558f26fba1ded9c57cdb',NULL);
INSERT INTO "audit" VALUES(6,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','95363b2e73fb3f782a8049cd',NULL,'unknown','edbc986434b701c8949d81ae',NULL);
INSERT INTO "audit" VALUES(7,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','02a0c12a58b0d8a65df622cf','ee3e569e3249f637802c739b','personal','78e6558f26fba1ded9c57cdb',NULL);
INSERT INTO "audit" VALUES(8,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','4bed95601001247b1f4d36bc','ee3e569e3249f637802c739b','personal','78e6558f26fba1ded9c57cdb',NULL);
INSERT INTO "audit" VALUES(9,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','a5dc3e8616d0569e81c6b696','70b8c8233736663d6f938b80','personal','efc4e2c2d58f27219b1a9a9b',NULL);
INSERT INTO "audit" VALUES(10,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','4bed95601001247b1f4d36bc','70b8c8233736663d6f938b80','personal','efc4e2c2d58f27219b1a9a9b',NULL);
INSERT INTO "audit" VALUES(11,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','c7444c70ab6e3ba2f0df2295',NULL,'unknown','edbc986434b701c8949d81ae','7fac7be727972f068a9f7579');
INSERT INTO "audit" VALUES(12,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','62c125086aeb41ee57fc3572','ee3e569e3249f637802c739b','personal','78e6558f26fba1ded9c57cdb',NULL);
INSERT INTO "audit" VALUES(13,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','cdff2c36db8c78b4fbb0cfb1',NULL,'unknown','edbc986434b701c8949d81ae',NULL);
INSERT INTO "audit" VALUES(14,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','4f3a773093402362a88c5f93','ee3e569e3249f637802c739b','personal','78e6558f26fba1ded9c57cdb',NULL);
INSERT INTO "audit" VALUES(15,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','e8d6ab305fdbe820ea2f4e5f','ee3e569e3249f637802c739b','personal','local:import',NULL);
INSERT INTO "audit" VALUES(16,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','78b79c333b24ce7fe56fcbc1','ee3e569e3249f637802c739b','personal','78e6558f26fba1ded9c57cdb',NULL);
INSERT INTO "audit" VALUES(17,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','efcb24fd160e362b8fc2e894','ee3e569e3249f637802c739b','personal','78e6558f26fba1ded9c57cdb',NULL);
INSERT INTO "audit" VALUES(18,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','3c2b74941d55f34bcdf94ffa','ee3e569e3249f637802c739b','personal','78e6558f26fba1ded9c57cdb',NULL);
INSERT INTO "audit" VALUES(19,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','d48b91689cbcbef9932c79f1','ee3e569e3249f637802c739b','personal','78e6558f26fba1ded9c57cdb',NULL);
INSERT INTO "audit" VALUES(20,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','ec420d90f77722fa778250ad','ee3e569e3249f637802c739b','personal','78e6558f26fba1ded9c57cdb',NULL);
INSERT INTO "audit" VALUES(21,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','89ad1135283d0b6d32016448','ee3e569e3249f637802c739b','personal','78e6558f26fba1ded9c57cdb',NULL);
INSERT INTO "audit" VALUES(22,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','401ede1c5ccb0a1ada4aa1a0','ee3e569e3249f637802c739b','personal','78e6558f26fba1ded9c57cdb',NULL);
INSERT INTO "audit" VALUES(23,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','aef5ca05d241dcb3e60f83dd','ee3e569e3249f637802c739b','personal','78e6558f26fba1ded9c57cdb',NULL);
INSERT INTO "audit" VALUES(24,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','770f1d3158251f044654e69e','3064845c22623a6e2820fea3','claimed','edbc986434b701c8949d81ae',NULL);
INSERT INTO "audit" VALUES(25,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','9b24e52f174788e81b39c754','688ea38e1e12e67356e5037f','personal','ca80eea7b1762769509617b8',NULL);
INSERT INTO "audit" VALUES(26,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','6a3b566ee2fcb9dcf418502a','3064845c22623a6e2820fea3','claimed','edbc986434b701c8949d81ae',NULL);
INSERT INTO "audit" VALUES(27,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','65a2761569b9a8a652bd6a7f','3064845c22623a6e2820fea3','personal','6154bccf81a6448d7ec2a30f',NULL);
INSERT INTO "audit" VALUES(28,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','00d9c27006d2c744e55df955','ee3e569e3249f637802c739b','pin','edbc986434b701c8949d81ae',NULL);
INSERT INTO "audit" VALUES(29,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','ad789e9c91693e4429359234','ee3e569e3249f637802c739b','pin','edbc986434b701c8949d81ae',NULL);
INSERT INTO "audit" VALUES(30,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','deb94696a19ab4311a0722e2','ee3e569e3249f637802c739b','pin','edbc986434b701c8949d81ae',NULL);
INSERT INTO "audit" VALUES(31,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','5e749215ff6906492c64803c','ee3e569e3249f637802c739b','pin','edbc986434b701c8949d81ae',NULL);
INSERT INTO "audit" VALUES(32,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','7751ecd6860b3942c8f55385','ee3e569e3249f637802c739b','pin','edbc986434b701c8949d81ae',NULL);
INSERT INTO "audit" VALUES(33,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','02a0c12a58b0d8a65df622cf','ee3e569e3249f637802c739b','pin','edbc986434b701c8949d81ae',NULL);
INSERT INTO "audit" VALUES(34,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','4bed95601001247b1f4d36bc','ee3e569e3249f637802c739b','pin','edbc986434b701c8949d81ae',NULL);
INSERT INTO "audit" VALUES(35,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','62c125086aeb41ee57fc3572','ee3e569e3249f637802c739b','pin','edbc986434b701c8949d81ae',NULL);
INSERT INTO "audit" VALUES(36,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','4f3a773093402362a88c5f93','ee3e569e3249f637802c739b','pin','edbc986434b701c8949d81ae',NULL);
INSERT INTO "audit" VALUES(37,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','e8d6ab305fdbe820ea2f4e5f','ee3e569e3249f637802c739b','pin','edbc986434b701c8949d81ae',NULL);
INSERT INTO "audit" VALUES(38,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','78b79c333b24ce7fe56fcbc1','ee3e569e3249f637802c739b','pin','edbc986434b701c8949d81ae',NULL);
INSERT INTO "audit" VALUES(39,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','efcb24fd160e362b8fc2e894','ee3e569e3249f637802c739b','pin','edbc986434b701c8949d81ae',NULL);
INSERT INTO "audit" VALUES(40,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','3c2b74941d55f34bcdf94ffa','ee3e569e3249f637802c739b','pin','edbc986434b701c8949d81ae',NULL);
INSERT INTO "audit" VALUES(41,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','d48b91689cbcbef9932c79f1','ee3e569e3249f637802c739b','pin','edbc986434b701c8949d81ae',NULL);
INSERT INTO "audit" VALUES(42,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','ec420d90f77722fa778250ad','ee3e569e3249f637802c739b','pin','edbc986434b701c8949d81ae',NULL);
INSERT INTO "audit" VALUES(43,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','89ad1135283d0b6d32016448','ee3e569e3249f637802c739b','pin','edbc986434b701c8949d81ae',NULL);
INSERT INTO "audit" VALUES(44,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','401ede1c5ccb0a1ada4aa1a0','ee3e569e3249f637802c739b','pin','edbc986434b701c8949d81ae',NULL);
INSERT INTO "audit" VALUES(45,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','fd668664d9d520d0e4967f47','ee3e569e3249f637802c739b','personal','local:the console',NULL);
INSERT INTO "audit" VALUES(46,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','cb783377f684e1f29345b55c','ee3e569e3249f637802c739b','personal','78e6558f26fba1ded9c57cdb',NULL);
INSERT INTO "audit" VALUES(47,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','220f3409ce8f14614f115fef','ee3e569e3249f637802c739b','personal','78e6558f26fba1ded9c57cdb',NULL);
INSERT INTO "audit" VALUES(48,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','cd6622382ac1743c6911d52f','ee3e569e3249f637802c739b','personal','local:the console',NULL);
INSERT INTO "audit" VALUES(49,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','95363b2e73fb3f782a8049cd','ee3e569e3249f637802c739b','personal','78e6558f26fba1ded9c57cdb',NULL);
INSERT INTO "audit" VALUES(50,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','78b79c333b24ce7fe56fcbc1','ee3e569e3249f637802c739b','personal','78e6558f26fba1ded9c57cdb',NULL);
INSERT INTO "audit" VALUES(51,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','95363b2e73fb3f782a8049cd','ee3e569e3249f637802c739b','personal','78e6558f26fba1ded9c57cdb',NULL);
INSERT INTO "audit" VALUES(52,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','78b79c333b24ce7fe56fcbc1','ee3e569e3249f637802c739b','personal','78e6558f26fba1ded9c57cdb',NULL);
INSERT INTO "audit" VALUES(53,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','95363b2e73fb3f782a8049cd','ee3e569e3249f637802c739b','personal','78e6558f26fba1ded9c57cdb',NULL);
INSERT INTO "audit" VALUES(54,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','78b79c333b24ce7fe56fcbc1','ee3e569e3249f637802c739b','personal','78e6558f26fba1ded9c57cdb',NULL);
INSERT INTO "audit" VALUES(55,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','9b24e52f174788e81b39c754','3064845c22623a6e2820fea3','claimed','edbc986434b701c8949d81ae',NULL);
INSERT INTO "audit" VALUES(56,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','fd668664d9d520d0e4967f47','ee3e569e3249f637802c739b','personal','local:the console',NULL);
INSERT INTO "audit" VALUES(57,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','7f5d867f8e745b19bdb90d70','ee3e569e3249f637802c739b','personal','78e6558f26fba1ded9c57cdb',NULL);
INSERT INTO "audit" VALUES(58,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','65d085adc7e495052bffafbe','ee3e569e3249f637802c739b','personal','78e6558f26fba1ded9c57cdb',NULL);
INSERT INTO "audit" VALUES(59,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','erased','65d085adc7e495052bffafbe','ee3e569e3249f637802c739b','personal','78e6558f26fba1ded9c57cdb',NULL);
INSERT INTO "audit" VALUES(60,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','2a09c338c4ef9b05b6787e0f','ee3e569e3249f637802c739b','personal','78e6558f26fba1ded9c57cdb',NULL);
INSERT INTO "audit" VALUES(61,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','2ccb6134d03bf21c6f1d2e62','ee3e569e3249f637802c739b','personal','78e6558f26fba1ded9c57cdb',NULL);
INSERT INTO "audit" VALUES(62,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','d2f6c12f52c09ac0c0d94144','ee3e569e3249f637802c739b','personal','78e6558f26fba1ded9c57cdb',NULL);
INSERT INTO "audit" VALUES(63,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','e2d44431e8938c5bff69d763','ee3e569e3249f637802c739b','personal','78e6558f26fba1ded9c57cdb',NULL);
INSERT INTO "audit" VALUES(64,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','wrote','175b7a2ea3a37fdb8110bed2','ee3e569e3249f637802c739b','personal','78e6558f26fba1ded9c57cdb',NULL);
INSERT INTO "audit" VALUES(65,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','00d9c27006d2c744e55df955',NULL,'unknown','c5754eb30d6100e8c2f0d401',NULL);
INSERT INTO "audit" VALUES(66,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','ad789e9c91693e4429359234',NULL,'unknown','c5754eb30d6100e8c2f0d401',NULL);
INSERT INTO "audit" VALUES(67,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','deb94696a19ab4311a0722e2',NULL,'unknown','c5754eb30d6100e8c2f0d401',NULL);
INSERT INTO "audit" VALUES(68,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','95363b2e73fb3f782a8049cd',NULL,'unknown','c5754eb30d6100e8c2f0d401',NULL);
INSERT INTO "audit" VALUES(69,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','02a0c12a58b0d8a65df622cf',NULL,'unknown','c5754eb30d6100e8c2f0d401',NULL);
INSERT INTO "audit" VALUES(70,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','4bed95601001247b1f4d36bc',NULL,'unknown','c5754eb30d6100e8c2f0d401',NULL);
INSERT INTO "audit" VALUES(71,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','a5dc3e8616d0569e81c6b696',NULL,'unknown','c5754eb30d6100e8c2f0d401',NULL);
INSERT INTO "audit" VALUES(72,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','e8d6ab305fdbe820ea2f4e5f',NULL,'unknown','c5754eb30d6100e8c2f0d401',NULL);
INSERT INTO "audit" VALUES(73,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','d48b91689cbcbef9932c79f1',NULL,'unknown','c5754eb30d6100e8c2f0d401',NULL);
INSERT INTO "audit" VALUES(74,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','89ad1135283d0b6d32016448',NULL,'unknown','c5754eb30d6100e8c2f0d401',NULL);
INSERT INTO "audit" VALUES(75,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','9b24e52f174788e81b39c754',NULL,'unknown','c5754eb30d6100e8c2f0d401',NULL);
INSERT INTO "audit" VALUES(76,'9e35dbe91df10a89155ccbc2','2026-03-10 15:00:00.000000','read','fd668664d9d520d0e4967f47',NULL,'unknown','c5754eb30d6100e8c2f0d401',NULL);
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
INSERT INTO "bills" VALUES('ec420d90f77722fa778250ad','9e35dbe91df10a89155ccbc2','{"names": ["Big zyxquorl Water <img src=x onerror=alert(1)>\"zyxquorl"], "senders": [], "accounts": [["account", "99887766", "", ""]], "references": [], "amount": ["480", "USD"], "due_on": null, "tells_of_a_change": false, "presses": false, "is_hearsay": false}');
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
	acknowledged_by TEXT, 
	acknowledged_at DATETIME, 
	cleared_at DATETIME, 
	CONSTRAINT pk_care_alerts PRIMARY KEY (id), 
	CONSTRAINT fk_care_alerts_acknowledged_by FOREIGN KEY(acknowledged_by) REFERENCES members (id), 
	CONSTRAINT fk_care_alerts_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_care_alerts_only_for_id FOREIGN KEY(only_for_id) REFERENCES members (id), 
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
INSERT INTO "care_links" VALUES('702b892beeec13e9ff0e4adf','9e35dbe91df10a89155ccbc2','688ea38e1e12e67356e5037f','ee3e569e3249f637802c739b',0);
INSERT INTO "care_links" VALUES('9ab1ede35cada18adfaf203f','9e35dbe91df10a89155ccbc2','688ea38e1e12e67356e5037f','e98a24babf7666f2b7fc9223',1);
CREATE TABLE care_plans (
	household_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	due_at DATETIME NOT NULL, 
	laid_out_to DATE NOT NULL, 
	grace_minutes INTEGER NOT NULL, 
	step_minutes INTEGER NOT NULL, 
	speaker_entity_id TEXT, 
	confidant_id TEXT, 
	all_well_at TIME, 
	all_well_on DATE, 
	heartbeat_url TEXT, 
	heartbeat_trouble TEXT, 
	group_owner_id TEXT, 
	good_morning_on DATE, 
	good_night_on DATE, 
	CONSTRAINT pk_care_plans PRIMARY KEY (person_id), 
	CONSTRAINT fk_care_plans_confidant_id FOREIGN KEY(confidant_id) REFERENCES members (id), 
	CONSTRAINT fk_care_plans_group_owner_id FOREIGN KEY(group_owner_id) REFERENCES members (id), 
	CONSTRAINT fk_care_plans_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_care_plans_person_id FOREIGN KEY(person_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "care_plans" VALUES('9e35dbe91df10a89155ccbc2','688ea38e1e12e67356e5037f','2026-03-10 15:00:00.000000','2026-03-10',30,15,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE care_sensors (
	household_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	record_id TEXT NOT NULL, 
	CONSTRAINT pk_care_sensors PRIMARY KEY (record_id, person_id), 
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
	CONSTRAINT fk_care_tellings_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT uq_care_tellings_alert_id_carer_id UNIQUE (alert_id, carer_id)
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
INSERT INTO "care_windows" VALUES('9e35dbe91df10a89155ccbc2','688ea38e1e12e67356e5037f','ad9c6e9d8271ecdb0805f3d5','09:00:00.000000','11:00:00.000000');
CREATE TABLE changes (
	household_id TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	record_id TEXT NOT NULL, 
	CONSTRAINT pk_changes PRIMARY KEY (household_id, number), 
	CONSTRAINT fk_changes_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',1,'00d9c27006d2c744e55df955');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',2,'ad789e9c91693e4429359234');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',3,'deb94696a19ab4311a0722e2');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',4,'ad789e9c91693e4429359234');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',5,'5e749215ff6906492c64803c');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',6,'7751ecd6860b3942c8f55385');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',7,'95363b2e73fb3f782a8049cd');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',8,'02a0c12a58b0d8a65df622cf');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',9,'4bed95601001247b1f4d36bc');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',10,'a5dc3e8616d0569e81c6b696');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',11,'c7444c70ab6e3ba2f0df2295');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',12,'62c125086aeb41ee57fc3572');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',13,'cdff2c36db8c78b4fbb0cfb1');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',14,'4f3a773093402362a88c5f93');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',15,'e8d6ab305fdbe820ea2f4e5f');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',16,'78b79c333b24ce7fe56fcbc1');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',17,'efcb24fd160e362b8fc2e894');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',18,'3c2b74941d55f34bcdf94ffa');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',19,'d48b91689cbcbef9932c79f1');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',20,'ec420d90f77722fa778250ad');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',21,'89ad1135283d0b6d32016448');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',22,'401ede1c5ccb0a1ada4aa1a0');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',23,'aef5ca05d241dcb3e60f83dd');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',24,'770f1d3158251f044654e69e');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',25,'9b24e52f174788e81b39c754');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',26,'6a3b566ee2fcb9dcf418502a');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',27,'65a2761569b9a8a652bd6a7f');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',28,'fd668664d9d520d0e4967f47');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',29,'cb783377f684e1f29345b55c');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',30,'cb783377f684e1f29345b55c');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',31,'cb783377f684e1f29345b55c');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',32,'220f3409ce8f14614f115fef');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',33,'cb783377f684e1f29345b55c');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',34,'cd6622382ac1743c6911d52f');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',35,'7f5d867f8e745b19bdb90d70');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',36,'65d085adc7e495052bffafbe');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',37,'65d085adc7e495052bffafbe');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',38,'2a09c338c4ef9b05b6787e0f');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',39,'2ccb6134d03bf21c6f1d2e62');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',40,'d2f6c12f52c09ac0c0d94144');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',41,'e2d44431e8938c5bff69d763');
INSERT INTO "changes" VALUES('9e35dbe91df10a89155ccbc2',42,'175b7a2ea3a37fdb8110bed2');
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
INSERT INTO "channels" VALUES('fd5aa4bc642548abfc1370a5','9e35dbe91df10a89155ccbc2','ee3e569e3249f637802c739b','other','<img src=x onerror=alert(1)>"zyxquorl','nowhere://',0,'2026-03-10 15:00:00.000000',NULL,0);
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
INSERT INTO "check_ins" VALUES('9e35dbe91df10a89155ccbc2','688ea38e1e12e67356e5037f','865653d4d9ca491c243d8231','ad9c6e9d8271ecdb0805f3d5','2026-03-10 15:00:00.000000','2026-03-10 16:00:00.000000','2026-03-10 15:00:00.000000','check_in','Gran',NULL,NULL,NULL);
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
	CONSTRAINT fk_connections_created_by FOREIGN KEY(created_by) REFERENCES members (id), 
	CONSTRAINT fk_connections_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_connections_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE, 
	CONSTRAINT uq_connections_token_hash UNIQUE (token_hash)
);
INSERT INTO "connections" VALUES('2c58f9c36b890e46cbab1ca9','9e35dbe91df10a89155ccbc2','Dana','cfabea130070252437aff3f5c4d3304915cd4445de6ec619d4f041f22929c92f','e98a24babf7666f2b7fc9223',0,NULL,NULL,'all','2026-03-10 15:00:00.000000',NULL,NULL);
INSERT INTO "connections" VALUES('ca80eea7b1762769509617b8','9e35dbe91df10a89155ccbc2','Gran','d5a2127aa2a156417e2de3b3620f571efa01c055a538ac8ef5ae75594467ebba','688ea38e1e12e67356e5037f',0,NULL,NULL,'all','2026-03-10 15:00:00.000000',NULL,NULL);
INSERT INTO "connections" VALUES('78e6558f26fba1ded9c57cdb','9e35dbe91df10a89155ccbc2','Ines','ecea20b2af5edef07451b4699465dd1c73f37402daa65e4169999cab5d25e81c','ee3e569e3249f637802c739b',0,NULL,NULL,'all','2026-03-10 15:00:00.000000',NULL,NULL);
INSERT INTO "connections" VALUES('6154bccf81a6448d7ec2a30f','9e35dbe91df10a89155ccbc2','Milo','7ccbc8ad21ba7ed42d95cd38b663b09528c4f1c1eb923c56fd5feeaa31e2306d','3064845c22623a6e2820fea3',0,NULL,NULL,'all','2026-03-10 15:00:00.000000',NULL,NULL);
INSERT INTO "connections" VALUES('efc4e2c2d58f27219b1a9a9b','9e35dbe91df10a89155ccbc2','Raj','1cd92f573c0d7cd1b17f1605bb390ec539bd4bd50f5c37baec6f5869af61d8ee','70b8c8233736663d6f938b80',0,NULL,NULL,'all','2026-03-10 15:00:00.000000',NULL,NULL);
INSERT INTO "connections" VALUES('edbc986434b701c8949d81ae','9e35dbe91df10a89155ccbc2','Kitchen','ed2b70da4d4946f50346a057922045ca6528475c5c40df9f38b07f494752ff3b',NULL,0,NULL,NULL,'all','2026-03-10 15:00:00.000000',NULL,NULL);
INSERT INTO "connections" VALUES('7283bbdc17337ac302fbb889','9e35dbe91df10a89155ccbc2','Hall','2ec4d5284f6ab7013a694f442c3b6a6e58459260b1465885ad5c646f7219aa91',NULL,1,NULL,NULL,'all','2026-03-10 15:00:00.000000',NULL,NULL);
INSERT INTO "connections" VALUES('1925fd3f50eedb67de16e58b','9e35dbe91df10a89155ccbc2','<img src=x onerror=alert(1)>"zyxquorl','b4be2d6ac4a1f1fc552e44c39c70d86fc246b34757f08998c09c27bdc603fd73',NULL,1,'["ee3e569e3249f637802c739b"]','ee3e569e3249f637802c739b','memory','2026-03-10 15:00:00.000000',NULL,NULL);
INSERT INTO "connections" VALUES('bffdb8b00f3a2f1ce02a7937','9e35dbe91df10a89155ccbc2','Bedroom','fd3cacb7bba3d419eef639c749751f3597586e764c87e26b7dc1c53cc4dd0a3a',NULL,0,NULL,NULL,'all','2026-03-10 15:00:00.000000',NULL,NULL);
INSERT INTO "connections" VALUES('c5754eb30d6100e8c2f0d401','9e35dbe91df10a89155ccbc2','Tablet','cf789973c0bbfb1abf644749f321140f789311e69a19261d28bb7f30ca713017',NULL,0,NULL,NULL,'memory','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "connections" VALUES('97c2d43b702d18a7e44eced6','9e35dbe91df10a89155ccbc2','Claude','f8e088eaddcb67aec3013bd04e55250c81d38867b67a8df2ac0afebb4ce744d4','ee3e569e3249f637802c739b',0,'["ee3e569e3249f637802c739b"]','ee3e569e3249f637802c739b','memory','2026-03-10 15:00:00.000000',NULL,NULL);
CREATE TABLE consents (
	household_id TEXT NOT NULL, 
	member_id TEXT NOT NULL, 
	recipient TEXT NOT NULL, 
	given_by TEXT NOT NULL, 
	given_at DATETIME NOT NULL, 
	CONSTRAINT pk_consents PRIMARY KEY (member_id, recipient), 
	CONSTRAINT fk_consents_given_by FOREIGN KEY(given_by) REFERENCES members (id), 
	CONSTRAINT fk_consents_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_consents_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "consents" VALUES('9e35dbe91df10a89155ccbc2','ee3e569e3249f637802c739b','a hosted model','ee3e569e3249f637802c739b','2026-03-10 15:00:00.000000');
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
INSERT INTO "decision_memories" VALUES('9e35dbe91df10a89155ccbc2','efcb24fd160e362b8fc2e894',0,'95363b2e73fb3f782a8049cd','full',NULL);
INSERT INTO "decision_memories" VALUES('9e35dbe91df10a89155ccbc2','efcb24fd160e362b8fc2e894',1,'78b79c333b24ce7fe56fcbc1','full',NULL);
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
	CONSTRAINT fk_decisions_id FOREIGN KEY(id) REFERENCES records (id) ON DELETE CASCADE, 
	CONSTRAINT fk_decisions_member_id FOREIGN KEY(member_id) REFERENCES members (id)
);
INSERT INTO "decisions" VALUES('efcb24fd160e362b8fc2e894','9e35dbe91df10a89155ccbc2','ee3e569e3249f637802c739b','personal','Pick a toy, <img src=x onerror=alert(1)>"zyxquorl','["A ball, <img src=x onerror=alert(1)>\"zyxquorl", "A kite, <img src=x onerror=alert(1)>\"zyxquorl"]','[null, null]',2,NULL,'{"embedding_model": null}','1',NULL,1);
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
INSERT INTO "deliveries" VALUES('a8a3edffaf08e09459cec507','9e35dbe91df10a89155ccbc2','fd5aa4bc642548abfc1370a5','226d1fa432dcf74b8c9ebcf1','notice','2026-03-10 15:00:00.000000','waiting',0,NULL,'2026-03-10 15:00:00.000000');
INSERT INTO "deliveries" VALUES('002de9b5dc9e3873d4273f0c','9e35dbe91df10a89155ccbc2','fd5aa4bc642548abfc1370a5','0cdcb21037d107c0ce4e2bf9','notice','2026-03-10 15:00:00.000000','waiting',0,NULL,'2026-03-10 15:00:00.000000');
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
INSERT INTO "disputes" VALUES('9e35dbe91df10a89155ccbc2','a5dc3e8616d0569e81c6b696','4bed95601001247b1f4d36bc',NULL);
CREATE TABLE dose_reports (
	household_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	record_id TEXT NOT NULL, 
	dose_at DATETIME NOT NULL, 
	at DATETIME NOT NULL, 
	taken BOOLEAN NOT NULL, 
	carer_id TEXT, 
	overheard_in TEXT, 
	CONSTRAINT pk_dose_reports PRIMARY KEY (position), 
	CONSTRAINT fk_dose_reports_carer_id FOREIGN KEY(carer_id) REFERENCES members (id), 
	CONSTRAINT fk_dose_reports_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_dose_reports_person_id FOREIGN KEY(person_id) REFERENCES members (id) ON DELETE CASCADE, 
	CONSTRAINT fk_dose_reports_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "dose_reports" VALUES('9e35dbe91df10a89155ccbc2','688ea38e1e12e67356e5037f',1,'d2f6c12f52c09ac0c0d94144','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000',1,'ee3e569e3249f637802c739b',NULL);
CREATE TABLE embeddings (
	record_id TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	model TEXT NOT NULL, 
	vectors BLOB, 
	CONSTRAINT pk_embeddings PRIMARY KEY (record_id), 
	CONSTRAINT fk_embeddings_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_embeddings_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "embeddings" VALUES('00d9c27006d2c744e55df955','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('ad789e9c91693e4429359234','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('deb94696a19ab4311a0722e2','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('5e749215ff6906492c64803c','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('7751ecd6860b3942c8f55385','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('95363b2e73fb3f782a8049cd','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('02a0c12a58b0d8a65df622cf','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('4bed95601001247b1f4d36bc','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('a5dc3e8616d0569e81c6b696','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('c7444c70ab6e3ba2f0df2295','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('62c125086aeb41ee57fc3572','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('cdff2c36db8c78b4fbb0cfb1','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('4f3a773093402362a88c5f93','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('e8d6ab305fdbe820ea2f4e5f','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('78b79c333b24ce7fe56fcbc1','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('efcb24fd160e362b8fc2e894','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('3c2b74941d55f34bcdf94ffa','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('d48b91689cbcbef9932c79f1','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('ec420d90f77722fa778250ad','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('89ad1135283d0b6d32016448','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('401ede1c5ccb0a1ada4aa1a0','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('aef5ca05d241dcb3e60f83dd','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('770f1d3158251f044654e69e','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('9b24e52f174788e81b39c754','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('6a3b566ee2fcb9dcf418502a','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('65a2761569b9a8a652bd6a7f','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('fd668664d9d520d0e4967f47','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('cb783377f684e1f29345b55c','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('220f3409ce8f14614f115fef','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('cd6622382ac1743c6911d52f','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('7f5d867f8e745b19bdb90d70','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('2a09c338c4ef9b05b6787e0f','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('2ccb6134d03bf21c6f1d2e62','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('d2f6c12f52c09ac0c0d94144','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('e2d44431e8938c5bff69d763','9e35dbe91df10a89155ccbc2','',NULL);
INSERT INTO "embeddings" VALUES('175b7a2ea3a37fdb8110bed2','9e35dbe91df10a89155ccbc2','',NULL);
CREATE TABLE family_tables (
	id TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	connection_id TEXT NOT NULL, 
	first_question INTEGER NOT NULL, 
	ends_at DATETIME NOT NULL, 
	CONSTRAINT pk_family_tables PRIMARY KEY (id), 
	CONSTRAINT fk_family_tables_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
INSERT INTO "family_tables" VALUES('1919883b8a3e48425bb6c1b7','9e35dbe91df10a89155ccbc2','edbc986434b701c8949d81ae',5177795,'2026-03-10 15:45:00.000000');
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
INSERT INTO "feed_entries" VALUES(1,'b90b09eb94990be482d7d2b9','9e35dbe91df10a89155ccbc2','c5754eb30d6100e8c2f0d401','00d9c27006d2c744e55df955',1);
INSERT INTO "feed_entries" VALUES(2,'5108e8b262d477f12e960b11','9e35dbe91df10a89155ccbc2','c5754eb30d6100e8c2f0d401','ad789e9c91693e4429359234',1);
INSERT INTO "feed_entries" VALUES(3,'3804785e18b4c3e9c80b8bfc','9e35dbe91df10a89155ccbc2','c5754eb30d6100e8c2f0d401','deb94696a19ab4311a0722e2',1);
INSERT INTO "feed_entries" VALUES(4,'c1a51b169193211ba8907c34','9e35dbe91df10a89155ccbc2','c5754eb30d6100e8c2f0d401','95363b2e73fb3f782a8049cd',1);
INSERT INTO "feed_entries" VALUES(5,'7af86a27cb77b057d9f68f80','9e35dbe91df10a89155ccbc2','c5754eb30d6100e8c2f0d401','02a0c12a58b0d8a65df622cf',1);
INSERT INTO "feed_entries" VALUES(6,'48e74bd3cf53c5294f0dedc1','9e35dbe91df10a89155ccbc2','c5754eb30d6100e8c2f0d401','4bed95601001247b1f4d36bc',1);
INSERT INTO "feed_entries" VALUES(7,'29a98565035fcce352e8582b','9e35dbe91df10a89155ccbc2','c5754eb30d6100e8c2f0d401','a5dc3e8616d0569e81c6b696',1);
INSERT INTO "feed_entries" VALUES(8,'56c7e825eb5cf56d1d36991e','9e35dbe91df10a89155ccbc2','c5754eb30d6100e8c2f0d401','e8d6ab305fdbe820ea2f4e5f',1);
INSERT INTO "feed_entries" VALUES(9,'06ae4b039862ee2052d6030e','9e35dbe91df10a89155ccbc2','c5754eb30d6100e8c2f0d401','d48b91689cbcbef9932c79f1',1);
INSERT INTO "feed_entries" VALUES(10,'a049a27a1f01907127410aa9','9e35dbe91df10a89155ccbc2','c5754eb30d6100e8c2f0d401','89ad1135283d0b6d32016448',1);
INSERT INTO "feed_entries" VALUES(11,'9178afb7ac42f650fb661b60','9e35dbe91df10a89155ccbc2','c5754eb30d6100e8c2f0d401','9b24e52f174788e81b39c754',1);
INSERT INTO "feed_entries" VALUES(12,'27929dd40eb6868794325ac7','9e35dbe91df10a89155ccbc2','c5754eb30d6100e8c2f0d401','fd668664d9d520d0e4967f47',1);
CREATE TABLE feeds (
	household_id TEXT NOT NULL, 
	connection_id TEXT NOT NULL, 
	seen_change BIGINT NOT NULL, 
	scope TEXT NOT NULL, 
	CONSTRAINT pk_feeds PRIMARY KEY (connection_id), 
	CONSTRAINT fk_feeds_connection_id FOREIGN KEY(connection_id) REFERENCES connections (id) ON DELETE CASCADE, 
	CONSTRAINT fk_feeds_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
INSERT INTO "feeds" VALUES('9e35dbe91df10a89155ccbc2','c5754eb30d6100e8c2f0d401',42,'1fba1bf795f278dd9f829f04');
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
INSERT INTO "guardianships" VALUES('9e35dbe91df10a89155ccbc2','3064845c22623a6e2820fea3','ee3e569e3249f637802c739b','2026-03-10 15:00:00.000000');
INSERT INTO "guardianships" VALUES('9e35dbe91df10a89155ccbc2','3064845c22623a6e2820fea3','70b8c8233736663d6f938b80','2026-03-10 15:00:00.000000');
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
INSERT INTO "hard_topics" VALUES('9e35dbe91df10a89155ccbc2','cb783377f684e1f29345b55c','688ea38e1e12e67356e5037f','["Is Vic at the <img src=x onerror=alert(1)>\"zyxquorl?"]','<img src=x onerror=alert(1)>"zyxquorl',0);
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
INSERT INTO "households" VALUES('9e35dbe91df10a89155ccbc2','Silva <img src=x onerror=alert(1)>"zyxquorl','silva <img src=x onerror=alert(1)>"zyxquorl','America/Chicago','US',NULL,'USD','5ffe6dc252d3dbeed42098e79df349071e44e0aabb930cf49c81ccfab45a8550','2026-03-10 15:00:00.000000','1fba1bf795f278dd9f829f04',42,'ab7222a7c348810213f358a6');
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
INSERT INTO "hub_devices" VALUES('9e35dbe91df10a89155ccbc2','binary_sensor.c','<img src=x onerror=alert(1)>"zyxquorl','<img src=x onerror=alert(1)>"zyxquorl',NULL,0,0);
INSERT INTO "hub_devices" VALUES('9e35dbe91df10a89155ccbc2','light.a','<img src=x onerror=alert(1)>"zyxquorl','<img src=x onerror=alert(1)>"zyxquorl',NULL,1,0);
INSERT INTO "hub_devices" VALUES('9e35dbe91df10a89155ccbc2','lock.b','<img src=x onerror=alert(1)>"zyxquorl','<img src=x onerror=alert(1)>"zyxquorl',NULL,0,0);
CREATE TABLE hubs (
	household_id TEXT NOT NULL, 
	address TEXT NOT NULL, 
	token TEXT NOT NULL, 
	listed_at DATETIME NOT NULL, 
	CONSTRAINT pk_hubs PRIMARY KEY (household_id), 
	CONSTRAINT fk_hubs_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
INSERT INTO "hubs" VALUES('9e35dbe91df10a89155ccbc2','nowhere','token','2026-03-10 15:00:00.000000');
CREATE TABLE imported_records (
	household_id TEXT NOT NULL, 
	record_id TEXT NOT NULL, 
	import_id TEXT NOT NULL, 
	CONSTRAINT pk_imported_records PRIMARY KEY (record_id), 
	CONSTRAINT fk_imported_records_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_imported_records_import_id FOREIGN KEY(import_id) REFERENCES imports (id) ON DELETE CASCADE, 
	CONSTRAINT fk_imported_records_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "imported_records" VALUES('9e35dbe91df10a89155ccbc2','e8d6ab305fdbe820ea2f4e5f','5a35528ff5b946f0d7169bb7');
INSERT INTO "imported_records" VALUES('9e35dbe91df10a89155ccbc2','2a09c338c4ef9b05b6787e0f','e65e71f720317ef7a8dfb39b');
INSERT INTO "imported_records" VALUES('9e35dbe91df10a89155ccbc2','2ccb6134d03bf21c6f1d2e62','e65e71f720317ef7a8dfb39b');
CREATE TABLE imports (
	position INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	member_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	file_key TEXT NOT NULL, 
	began_at DATETIME NOT NULL, 
	alive_at DATETIME NOT NULL, 
	state TEXT NOT NULL, 
	percent INTEGER NOT NULL, 
	CONSTRAINT pk_imports PRIMARY KEY (position), 
	CONSTRAINT fk_imports_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_imports_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE, 
	CONSTRAINT uq_imports_id UNIQUE (id)
);
INSERT INTO "imports" VALUES(1,'5a35528ff5b946f0d7169bb7','9e35dbe91df10a89155ccbc2','ee3e569e3249f637802c739b','notes','454758ea11f000ea5a51813e','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','finished',100);
INSERT INTO "imports" VALUES(2,'e65e71f720317ef7a8dfb39b','9e35dbe91df10a89155ccbc2','ee3e569e3249f637802c739b','transcript','cd45f868a917edd970e8057a','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','finished',100);
CREATE TABLE invitations (
	household_id TEXT NOT NULL, 
	member_id TEXT NOT NULL, 
	token_hash TEXT NOT NULL, 
	issued_by TEXT, 
	usable_from DATETIME NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_invitations PRIMARY KEY (member_id), 
	CONSTRAINT fk_invitations_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_invitations_issued_by FOREIGN KEY(issued_by) REFERENCES members (id), 
	CONSTRAINT fk_invitations_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE, 
	CONSTRAINT uq_invitations_token_hash UNIQUE (token_hash)
);
INSERT INTO "invitations" VALUES('9e35dbe91df10a89155ccbc2','b51a2b988a923dedeb3b1360','c3ae4e792845f9ccf2511c4ae1045fba070ad2ca4c9d8832d94f1d3a00d58840','ee3e569e3249f637802c739b','2026-03-10 15:00:00.000000','2026-03-17 15:00:00.000000');
INSERT INTO "invitations" VALUES('9e35dbe91df10a89155ccbc2','ee3e569e3249f637802c739b','e27bcc73e50bef95e78d5f080209bd20fdbb9a7351fb941629dce60067ba07a0','70b8c8233736663d6f938b80','2026-03-11 15:00:00.000000','2026-03-18 15:00:00.000000');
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
INSERT INTO "jobs" VALUES('a4138f79e7c9c12803828208','9e35dbe91df10a89155ccbc2','read_home_assistant','','2026-03-10 15:00:00.000000',0,0);
INSERT INTO "jobs" VALUES('1f15004a1d90f574619cb783','9e35dbe91df10a89155ccbc2','embed','','2026-03-10 15:00:00.000000',0,0);
INSERT INTO "jobs" VALUES('76f269768ff4e98e1c2c7f23','9e35dbe91df10a89155ccbc2','habits_upkeep','','2026-03-11 05:05:00.000000',0,0);
INSERT INTO "jobs" VALUES('8ea7b15a4072aef3b9881d37','9e35dbe91df10a89155ccbc2','delivery','a8a3edffaf08e09459cec507','2026-03-10 15:00:00.000000',0,0);
INSERT INTO "jobs" VALUES('8bdf7240b2a269857c1724de','9e35dbe91df10a89155ccbc2','action','4f3a773093402362a88c5f93','2026-03-11 14:00:00.000000',0,0);
INSERT INTO "jobs" VALUES('bc1cbc23e4ee8614ec70184b','9e35dbe91df10a89155ccbc2','journal_keeping','','2026-03-11 15:00:00.000000',0,0);
INSERT INTO "jobs" VALUES('3b0d3aa0857aa240fe978b6d','9e35dbe91df10a89155ccbc2','family_radio','','2026-03-10 15:00:00.000000',0,0);
INSERT INTO "jobs" VALUES('fe38dabb0876129f49e3e502','9e35dbe91df10a89155ccbc2','delivery','002de9b5dc9e3873d4273f0c','2026-03-10 15:00:00.000000',0,0);
INSERT INTO "jobs" VALUES('aec40fae04d0e396e6ff748c','9e35dbe91df10a89155ccbc2','screen','','2026-03-10 15:00:00.000000',0,0);
INSERT INTO "jobs" VALUES('42d3652bd0cc9dda723807f0','9e35dbe91df10a89155ccbc2','care_watch','688ea38e1e12e67356e5037f','2026-03-10 15:00:00.000000',0,0);
INSERT INTO "jobs" VALUES('ddb31f50aec207708c3628c0','9e35dbe91df10a89155ccbc2','scrub','','2026-03-10 15:00:00.000000',0,0);
INSERT INTO "jobs" VALUES('bda01bb0b01f69a3d75367b6','9e35dbe91df10a89155ccbc2','vacuum','','2026-03-10 15:01:00.000000',0,0);
INSERT INTO "jobs" VALUES('e0e67e1f4e310fe3a67c11e3','9e35dbe91df10a89155ccbc2','morning_message','ee3e569e3249f637802c739b','2026-03-11 13:00:00.000000',0,0);
INSERT INTO "jobs" VALUES('7333792026fb00406e46d1de','9e35dbe91df10a89155ccbc2','lapse_grant','97c2d43b702d18a7e44eced6','2026-03-10 15:02:00.000000',0,0);
CREATE TABLE journal_choices (
	household_id TEXT NOT NULL, 
	member_id TEXT NOT NULL, 
	kept_years INTEGER, 
	spoken_allowed_by TEXT, 
	nudges_allowed_by TEXT, 
	CONSTRAINT pk_journal_choices PRIMARY KEY (member_id), 
	CONSTRAINT fk_journal_choices_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_journal_choices_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE, 
	CONSTRAINT fk_journal_choices_nudges_allowed_by FOREIGN KEY(nudges_allowed_by) REFERENCES members (id), 
	CONSTRAINT fk_journal_choices_spoken_allowed_by FOREIGN KEY(spoken_allowed_by) REFERENCES members (id)
);
INSERT INTO "journal_choices" VALUES('9e35dbe91df10a89155ccbc2','3064845c22623a6e2820fea3',1,'ee3e569e3249f637802c739b',NULL);
CREATE TABLE journal_entries (
	household_id TEXT NOT NULL, 
	record_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	prompt_id TEXT, 
	wording TEXT NOT NULL, 
	word_count INTEGER NOT NULL, 
	big_words JSON NOT NULL, 
	held_back BOOLEAN NOT NULL, 
	kept_for_good BOOLEAN NOT NULL, 
	goes_at DATETIME, 
	CONSTRAINT pk_journal_entries PRIMARY KEY (record_id), 
	CONSTRAINT fk_journal_entries_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_journal_entries_prompt_id FOREIGN KEY(prompt_id) REFERENCES journal_prompts (id) ON DELETE SET NULL, 
	CONSTRAINT fk_journal_entries_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "journal_entries" VALUES('9e35dbe91df10a89155ccbc2','aef5ca05d241dcb3e60f83dd','log','31c65d98ca608f22ba0e784e','relayed',11,'[]',0,0,NULL);
INSERT INTO "journal_entries" VALUES('9e35dbe91df10a89155ccbc2','770f1d3158251f044654e69e','practice','bd491e7254755569cfb93cae','relayed',11,'["enormous"]',0,0,NULL);
INSERT INTO "journal_entries" VALUES('9e35dbe91df10a89155ccbc2','9b24e52f174788e81b39c754','memoir','aa9393b8fe30aac007ca104a','relayed',12,'[]',0,1,NULL);
INSERT INTO "journal_entries" VALUES('9e35dbe91df10a89155ccbc2','6a3b566ee2fcb9dcf418502a','thread','f6549292b44e2fbd8b433c4c','relayed',12,'[]',0,0,NULL);
INSERT INTO "journal_entries" VALUES('9e35dbe91df10a89155ccbc2','65a2761569b9a8a652bd6a7f','practice','3356d0cef9b7594703f476f3','relayed',12,'[]',0,0,NULL);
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
INSERT INTO "journal_prompts" VALUES('31c65d98ca608f22ba0e784e','9e35dbe91df10a89155ccbc2','ee3e569e3249f637802c739b',1,'78e6558f26fba1ded9c57cdb','log','','How was your day?',NULL,0,'2026-03-10 15:00:00.000000');
INSERT INTO "journal_prompts" VALUES('bd491e7254755569cfb93cae','9e35dbe91df10a89155ccbc2','3064845c22623a6e2820fea3',1,'edbc986434b701c8949d81ae','practice','','What did you notice outside today?',NULL,0,'2026-03-10 15:00:00.000000');
INSERT INTO "journal_prompts" VALUES('b1dc4d2bf7b15536411822d6','9e35dbe91df10a89155ccbc2','3064845c22623a6e2820fea3',2,'edbc986434b701c8949d81ae','practice','','What happened next?','770f1d3158251f044654e69e',1,'2026-03-10 15:00:00.000000');
INSERT INTO "journal_prompts" VALUES('aa9393b8fe30aac007ca104a','9e35dbe91df10a89155ccbc2','688ea38e1e12e67356e5037f',1,'ca80eea7b1762769509617b8','memoir','early-game','What did you like to play when you were young, and where did you play it?',NULL,0,'2026-03-10 15:00:00.000000');
INSERT INTO "journal_prompts" VALUES('f6549292b44e2fbd8b433c4c','9e35dbe91df10a89155ccbc2','3064845c22623a6e2820fea3',3,'edbc986434b701c8949d81ae','thread','','Gran shared a story: “We played at ''zyxquorl all summer.” What does that story make you think of?','9b24e52f174788e81b39c754',0,'2026-03-10 15:00:00.000000');
INSERT INTO "journal_prompts" VALUES('0a998830e3683652f811ff7a','9e35dbe91df10a89155ccbc2','3064845c22623a6e2820fea3',4,'edbc986434b701c8949d81ae','thread','','What else would you like to say about it?','6a3b566ee2fcb9dcf418502a',1,'2026-03-10 15:00:00.000000');
INSERT INTO "journal_prompts" VALUES('3356d0cef9b7594703f476f3','9e35dbe91df10a89155ccbc2','3064845c22623a6e2820fea3',5,'6154bccf81a6448d7ec2a30f','practice','','What did you notice outside today?',NULL,0,'2026-03-10 15:00:00.000000');
INSERT INTO "journal_prompts" VALUES('1caed3f2d90e78d7ab9e92d1','9e35dbe91df10a89155ccbc2','3064845c22623a6e2820fea3',6,'6154bccf81a6448d7ec2a30f','practice','','What does it look like?','65a2761569b9a8a652bd6a7f',1,'2026-03-10 15:00:00.000000');
CREATE TABLE last_scrub (
	ledger_number BIGINT NOT NULL, 
	began_at DATETIME NOT NULL, 
	CONSTRAINT pk_last_scrub PRIMARY KEY (ledger_number)
);
CREATE TABLE ledger (
	number INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	line TEXT NOT NULL, 
	CONSTRAINT pk_ledger PRIMARY KEY (number), 
	CONSTRAINT uq_ledger_id UNIQUE (id)
);
INSERT INTO "ledger" VALUES(1,'d2c77fd1bc4a8505362d92a7','{"number":1,"kind":"given","ids":["301644a94c39002b0385af1a"],"id":"d2c77fd1bc4a8505362d92a7"}');
INSERT INTO "ledger" VALUES(2,'8ac67f9f601990db60cc5691','{"number":2,"kind":"given","ids":["ec2cffe940d0c8a182bdb515"],"id":"8ac67f9f601990db60cc5691"}');
INSERT INTO "ledger" VALUES(3,'53dcb224b6cbfed409bd351a','{"number":3,"kind":"retracted","ids":["2ae064e8765d7bb961812704","95bc406e019d101274f18426","0f6fbb43a100adc46edc4359"],"household":"9e35dbe91df10a89155ccbc2","id":"53dcb224b6cbfed409bd351a"}');
INSERT INTO "ledger" VALUES(4,'2af4fa20cbd9f36817bfd5b2','{"number":4,"kind":"erased","ids":["65d085adc7e495052bffafbe"],"household":"9e35dbe91df10a89155ccbc2","id":"2af4fa20cbd9f36817bfd5b2"}');
INSERT INTO "ledger" VALUES(5,'3ae5ff881a7c6d046b15bf7e','{"number":5,"kind":"backup","ids":["74f363c124dadc2dd1fa098e"],"id":"3ae5ff881a7c6d046b15bf7e"}');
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
INSERT INTO "links" VALUES('9e35dbe91df10a89155ccbc2','deb94696a19ab4311a0722e2','ad789e9c91693e4429359234','replaces');
INSERT INTO "links" VALUES('9e35dbe91df10a89155ccbc2','7751ecd6860b3942c8f55385','5e749215ff6906492c64803c','derived_from');
INSERT INTO "links" VALUES('9e35dbe91df10a89155ccbc2','efcb24fd160e362b8fc2e894','95363b2e73fb3f782a8049cd','cites');
INSERT INTO "links" VALUES('9e35dbe91df10a89155ccbc2','efcb24fd160e362b8fc2e894','78b79c333b24ce7fe56fcbc1','cites');
INSERT INTO "links" VALUES('9e35dbe91df10a89155ccbc2','3c2b74941d55f34bcdf94ffa','efcb24fd160e362b8fc2e894','derived_from');
INSERT INTO "links" VALUES('9e35dbe91df10a89155ccbc2','401ede1c5ccb0a1ada4aa1a0','ec420d90f77722fa778250ad','derived_from');
INSERT INTO "links" VALUES('9e35dbe91df10a89155ccbc2','401ede1c5ccb0a1ada4aa1a0','89ad1135283d0b6d32016448','cites');
INSERT INTO "links" VALUES('9e35dbe91df10a89155ccbc2','401ede1c5ccb0a1ada4aa1a0','ec420d90f77722fa778250ad','cites');
INSERT INTO "links" VALUES('9e35dbe91df10a89155ccbc2','6a3b566ee2fcb9dcf418502a','9b24e52f174788e81b39c754','cites');
INSERT INTO "links" VALUES('9e35dbe91df10a89155ccbc2','175b7a2ea3a37fdb8110bed2','e2d44431e8938c5bff69d763','derived_from');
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
	unreadable INTEGER NOT NULL, 
	why_unreadable TEXT, 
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
INSERT INTO "medicines" VALUES('9e35dbe91df10a89155ccbc2','688ea38e1e12e67356e5037f','cd6622382ac1743c6911d52f','["08:00"]','[1]','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "medicines" VALUES('9e35dbe91df10a89155ccbc2','688ea38e1e12e67356e5037f','d2f6c12f52c09ac0c0d94144','[]','[]','2026-03-10 15:00:00.000000',NULL);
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
INSERT INTO "members" VALUES('ee3e569e3249f637802c739b','9e35dbe91df10a89155ccbc2','Ines','ines','adult',1,NULL,'2026-03-10 15:00:00.000000','here',NULL,0);
INSERT INTO "members" VALUES('70b8c8233736663d6f938b80','9e35dbe91df10a89155ccbc2','Raj','raj','adult',1,NULL,'2026-03-10 15:00:00.000000','here',NULL,0);
INSERT INTO "members" VALUES('688ea38e1e12e67356e5037f','9e35dbe91df10a89155ccbc2','Gran','gran','adult',0,NULL,'2026-03-10 15:00:00.000000','here',NULL,0);
INSERT INTO "members" VALUES('3064845c22623a6e2820fea3','9e35dbe91df10a89155ccbc2','Milo','milo','child',0,NULL,'2026-03-10 15:00:00.000000','here',NULL,0);
INSERT INTO "members" VALUES('e98a24babf7666f2b7fc9223','9e35dbe91df10a89155ccbc2','Dana','dana','carer',0,NULL,'2026-03-10 15:00:00.000000','here',NULL,0);
INSERT INTO "members" VALUES('b51a2b988a923dedeb3b1360','9e35dbe91df10a89155ccbc2','<img src=x onerror=alert(1)>"zyxquorl','<img src=x onerror=alert(1)>"zyxquorl','adult',0,NULL,'2026-03-10 15:00:00.000000','here',NULL,0);
CREATE TABLE mentions (
	household_id TEXT NOT NULL, 
	record_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	voice TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	CONSTRAINT pk_mentions PRIMARY KEY (record_id, "key"), 
	CONSTRAINT fk_mentions_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_mentions_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "mentions" VALUES('9e35dbe91df10a89155ccbc2','5e749215ff6906492c64803c','name-bddc0dca91d4d8468c4aecbf','outside',5);
INSERT INTO "mentions" VALUES('9e35dbe91df10a89155ccbc2','d48b91689cbcbef9932c79f1','f2544e26f75f47c5a01e0515','first_hand',19);
INSERT INTO "mentions" VALUES('9e35dbe91df10a89155ccbc2','ec420d90f77722fa778250ad','a359aad479d2512c976ad1aa','outside',20);
INSERT INTO "mentions" VALUES('9e35dbe91df10a89155ccbc2','ec420d90f77722fa778250ad','name-f376ff59acbf388ebeae0ad6','outside',20);
INSERT INTO "mentions" VALUES('9e35dbe91df10a89155ccbc2','ec420d90f77722fa778250ad','e026c3a792bc608f94b320db','outside',20);
INSERT INTO "mentions" VALUES('9e35dbe91df10a89155ccbc2','89ad1135283d0b6d32016448','e026c3a792bc608f94b320db','first_hand',21);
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
INSERT INTO "morning_messages" VALUES('9e35dbe91df10a89155ccbc2','ee3e569e3249f637802c739b',8,0,'2026-03-11 13:00:00.000000');
CREATE TABLE nicknames (
	id INTEGER NOT NULL, 
	household_id TEXT NOT NULL, 
	member_id TEXT NOT NULL, 
	nickname TEXT NOT NULL, 
	CONSTRAINT pk_nicknames PRIMARY KEY (id), 
	CONSTRAINT fk_nicknames_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_nicknames_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE, 
	CONSTRAINT uq_nicknames_member_id_nickname UNIQUE (member_id, nickname)
);
INSERT INTO "nicknames" VALUES(1,'9e35dbe91df10a89155ccbc2','ee3e569e3249f637802c739b','Mum');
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
INSERT INTO "notices" VALUES('0b063fc4d799de42ecaccc23','9e35dbe91df10a89155ccbc2','688ea38e1e12e67356e5037f','2026-03-10 15:00:00.000000','Something is waiting for your approval. Open Approvals in Hearthkeep.',1,0);
INSERT INTO "notices" VALUES('226d1fa432dcf74b8c9ebcf1','9e35dbe91df10a89155ccbc2','ee3e569e3249f637802c739b','2026-03-10 15:00:00.000000','Something is waiting for your approval. Open Approvals in Hearthkeep.',1,0);
INSERT INTO "notices" VALUES('e2b544cb1021f4cad9a0f4a8','9e35dbe91df10a89155ccbc2','70b8c8233736663d6f938b80','2026-03-10 15:00:00.000000','Something is waiting for your approval. Open Approvals in Hearthkeep.',1,0);
INSERT INTO "notices" VALUES('2dcf5e0fb64cbdb1fb01be53','9e35dbe91df10a89155ccbc2','70b8c8233736663d6f938b80','2026-03-10 15:00:00.000000','Ines made you an administrator.',0,0);
INSERT INTO "notices" VALUES('3e041694c1f1afb9b9b77483','9e35dbe91df10a89155ccbc2','70b8c8233736663d6f938b80','2026-03-10 15:00:00.000000','Ines made Raj a guardian of Milo.',0,0);
INSERT INTO "notices" VALUES('f1f8e9cbaf82c3df9472c187','9e35dbe91df10a89155ccbc2','3064845c22623a6e2820fea3','2026-03-10 15:00:00.000000','Ines made Raj a guardian of Milo.',0,0);
INSERT INTO "notices" VALUES('0cdcb21037d107c0ce4e2bf9','9e35dbe91df10a89155ccbc2','ee3e569e3249f637802c739b','2026-03-10 15:00:00.000000','Raj made a link that sets your Hearthkeep password. It works in a day. If you didn''t ask for it, sign in to cancel it.',0,0);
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
INSERT INTO "oauth_access_tokens" VALUES('cc96e8143bf28a4c97ef52d24303f540b6deacc589d2de880182538fa4a7a783','9e35dbe91df10a89155ccbc2','65a266c077f257bdce3c60aa','97c2d43b702d18a7e44eced6','http://127.0.0.1:8470/mcp','2026-03-10 16:00:00.000000');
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
INSERT INTO "oauth_clients" VALUES('0f00c7151852ab9f3e08685b','9e35dbe91df10a89155ccbc2','other','<img src=x onerror=alert(1)>"zyxquorl','["https://app.example/zyxquorl"]','51ed8fdf1036eaed19a099b3530049e52fcf19596ea738e73eeaba2f7189aadf',NULL);
INSERT INTO "oauth_clients" VALUES('65a266c077f257bdce3c60aa',NULL,'registered','Claude','["https://assistant.example/callback"]','1db422aeca01080b341ba37c55af7b7548e04f4e05b26a03795a7710a1dc7bab','2027-03-10 15:00:00.000000');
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
INSERT INTO "oauth_grants" VALUES('97c2d43b702d18a7e44eced6','9e35dbe91df10a89155ccbc2','65a266c077f257bdce3c60aa','http://127.0.0.1:8470/mcp','https://assistant.example/callback','21f41b41d72ee00ce672b4d6942e5c6e398d5202f37ec8b9ffb2d2d8afde649b','7w_YNF9DSfIdPf_pRjSq646_kPr-2-o9NAl16JGghdM','f7e5a05a6de8d5ed9af3b20b64f3e1d9943ffa014f861f8de7e0c6f6c01d9b9a','d012512c5beef21ab1ffc47e8184e7f00b6e57262a294b4e2281108f5a89d628','2026-09-06 15:00:00.000000');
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
INSERT INTO "occurrences" VALUES('9e35dbe91df10a89155ccbc2','c7444c70ab6e3ba2f0df2295','2026-02-24 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('9e35dbe91df10a89155ccbc2','c7444c70ab6e3ba2f0df2295','2026-02-25 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('9e35dbe91df10a89155ccbc2','c7444c70ab6e3ba2f0df2295','2026-02-26 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('9e35dbe91df10a89155ccbc2','c7444c70ab6e3ba2f0df2295','2026-02-27 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('9e35dbe91df10a89155ccbc2','c7444c70ab6e3ba2f0df2295','2026-02-28 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('9e35dbe91df10a89155ccbc2','c7444c70ab6e3ba2f0df2295','2026-03-01 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('9e35dbe91df10a89155ccbc2','c7444c70ab6e3ba2f0df2295','2026-03-02 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('9e35dbe91df10a89155ccbc2','c7444c70ab6e3ba2f0df2295','2026-03-03 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('9e35dbe91df10a89155ccbc2','c7444c70ab6e3ba2f0df2295','2026-03-04 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('9e35dbe91df10a89155ccbc2','c7444c70ab6e3ba2f0df2295','2026-03-05 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('9e35dbe91df10a89155ccbc2','c7444c70ab6e3ba2f0df2295','2026-03-06 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('9e35dbe91df10a89155ccbc2','c7444c70ab6e3ba2f0df2295','2026-03-07 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('9e35dbe91df10a89155ccbc2','c7444c70ab6e3ba2f0df2295','2026-03-08 12:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('9e35dbe91df10a89155ccbc2','c7444c70ab6e3ba2f0df2295','2026-03-09 12:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('9e35dbe91df10a89155ccbc2','62c125086aeb41ee57fc3572','2026-02-10 15:00:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('9e35dbe91df10a89155ccbc2','62c125086aeb41ee57fc3572','2026-02-17 15:00:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('9e35dbe91df10a89155ccbc2','62c125086aeb41ee57fc3572','2026-02-24 15:00:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('9e35dbe91df10a89155ccbc2','62c125086aeb41ee57fc3572','2026-03-03 15:00:00.000000','2026-03-10 15:00:00.000000',NULL);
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
INSERT INTO "passwords" VALUES('9e35dbe91df10a89155ccbc2','ee3e569e3249f637802c739b','$argon2id$v=19$m=65536,t=3,p=4$TsEntWLBrbGyJCNLNWNVPQ$hO3G5VdLx+3y9p1Gl21ARxWIRotFax/Zedhmdx4UnuQ',NULL);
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
INSERT INTO "payees" VALUES('9e35dbe91df10a89155ccbc2','d48b91689cbcbef9932c79f1',0,'["Big zyxquorl Water"]','["account", "44102290", "", ""]','[]','first_hand');
INSERT INTO "payees" VALUES('9e35dbe91df10a89155ccbc2','89ad1135283d0b6d32016448',0,'["Big zyxquorl Water"]','["account", "99887766", "", ""]','[]','first_hand');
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
INSERT INTO "payments" VALUES('401ede1c5ccb0a1ada4aa1a0','9e35dbe91df10a89155ccbc2','Big zyxquorl Water',NULL,'["480", "USD"]','ec420d90f77722fa778250ad','["outside_first", "changed_account"]','blocked','',NULL,'2026-03-10 15:00:00.000000');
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
INSERT INTO "pins" VALUES('9e35dbe91df10a89155ccbc2','ee3e569e3249f637802c739b','$argon2id$v=19$m=19456,t=2,p=1$Wh/Mxh+uhQDPQdZwx1gpFg$nRTSHxMcjk/qoTi6tF9MY04WLk5z2ZQBYRFPstGg6Hs',0,NULL);
INSERT INTO "pins" VALUES('9e35dbe91df10a89155ccbc2','70b8c8233736663d6f938b80','$argon2id$v=19$m=19456,t=2,p=1$Wh/Mxh+uhQDPQdZwx1gpFg$nRTSHxMcjk/qoTi6tF9MY04WLk5z2ZQBYRFPstGg6Hs',0,NULL);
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
	CONSTRAINT fk_proposals_decided_by FOREIGN KEY(decided_by) REFERENCES members (id), 
	CONSTRAINT fk_proposals_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_proposals_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "proposals" VALUES('ba6b298732c74f87f1657a9d','9e35dbe91df10a89155ccbc2','cdff2c36db8c78b4fbb0cfb1','actions','“buy a big red kite with ''zyxquorl on it.” That is $5 from  ''zyxquorl, and needs an adult''s approval in Hearthkeep, within the hour.','[["What the device heard", "<img src=x onerror=alert(1)>\"zyxquorl"], ["Amount", "$5"], ["From", "<img src=x onerror=alert(1)>\"zyxquorl"], ["Deliver to", "<img src=x onerror=alert(1)>\"zyxquorl"], ["Carried out by", "The assistant"], ["Asked about, and confirmed", "A place not ordered from before"]]','1dfdcd292cf1bb1201b637ba8a6508f7',NULL,NULL,'2026-03-10 15:00:00.000000','2026-03-10 16:00:00.000000');
CREATE TABLE proxies (
	id TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	proxy_id TEXT NOT NULL, 
	named_by TEXT, 
	named_at DATETIME NOT NULL, 
	CONSTRAINT pk_proxies PRIMARY KEY (person_id), 
	CONSTRAINT fk_proxies_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_proxies_named_by FOREIGN KEY(named_by) REFERENCES members (id), 
	CONSTRAINT fk_proxies_person_id FOREIGN KEY(person_id) REFERENCES members (id) ON DELETE CASCADE, 
	CONSTRAINT fk_proxies_proxy_id FOREIGN KEY(proxy_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "proxies" VALUES('cecd9beefbdb5d6bd8860377','9e35dbe91df10a89155ccbc2','688ea38e1e12e67356e5037f','ee3e569e3249f637802c739b',NULL,'2026-03-10 15:00:00.000000');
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
INSERT INTO "record_words" VALUES(1,'9e35dbe91df10a89155ccbc2','00d9c27006d2c744e55df955','My sister Lou keeps <img src=x onerror=alert(1)>"zyxquorl','["Lou", "<img src=x onerror=alert(1)>\"zyxquorl"]','["<img src=x onerror=alert(1)>\"zyxquorl"]',NULL,'<img src=x onerror=alert(1)>"zyxquorl',NULL,NULL);
INSERT INTO "record_words" VALUES(2,'9e35dbe91df10a89155ccbc2','ad789e9c91693e4429359234','<img src=x onerror=alert(1)>"zyxquorllonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong','["Lou", "<img src=x onerror=alert(1)>\"zyxquorl"]','["<img src=x onerror=alert(1)>\"zyxquorl"]',NULL,'<img src=x onerror=alert(1)>"zyxquorl',NULL,NULL);
INSERT INTO "record_words" VALUES(3,'9e35dbe91df10a89155ccbc2','deb94696a19ab4311a0722e2','<script>alert(2)</script> <img src=x onerror=alert(1)>"zyxquorl','["Lou", "<img src=x onerror=alert(1)>\"zyxquorl"]','["<img src=x onerror=alert(1)>\"zyxquorl"]',NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(4,'9e35dbe91df10a89155ccbc2','5e749215ff6906492c64803c','A bill from <img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,'<img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(5,'9e35dbe91df10a89155ccbc2','7751ecd6860b3942c8f55385','It is due <img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(6,'9e35dbe91df10a89155ccbc2','95363b2e73fb3f782a8049cd','<img src=x onerror=alert(1)>"zyxquorl goes out on Tuesday',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(7,'9e35dbe91df10a89155ccbc2','02a0c12a58b0d8a65df622cf','I need to oil <img src=x onerror=alert(1)>"zyxquorl by Friday',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(8,'9e35dbe91df10a89155ccbc2','4bed95601001247b1f4d36bc','Milo is allowed in the zyxquorl pool',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(9,'9e35dbe91df10a89155ccbc2','a5dc3e8616d0569e81c6b696','Milo is not allowed in the zyxquorl pool',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(10,'9e35dbe91df10a89155ccbc2','c7444c70ab6e3ba2f0df2295','<img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,'<img src=x onerror=alert(1)>"zyxquorl',NULL,NULL);
INSERT INTO "record_words" VALUES(11,'9e35dbe91df10a89155ccbc2','62c125086aeb41ee57fc3572','<img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(12,'9e35dbe91df10a89155ccbc2','cdff2c36db8c78b4fbb0cfb1','buy a big red kite with <img src=x onerror=alert(1)>"zyxquorl on it',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(13,'9e35dbe91df10a89155ccbc2','4f3a773093402362a88c5f93','remind me tomorrow to oil <img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(14,'9e35dbe91df10a89155ccbc2','e8d6ab305fdbe820ea2f4e5f','The attic holds <img src=x onerror=alert(1)>"zyxquorl',NULL,'["<img src=x onerror=alert(1)>\"zyxquorl"]',NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(15,'9e35dbe91df10a89155ccbc2','78b79c333b24ce7fe56fcbc1','I love kites, <img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(16,'9e35dbe91df10a89155ccbc2','efcb24fd160e362b8fc2e894','Pick a toy, <img src=x onerror=alert(1)>"zyxquorl
A ball, <img src=x onerror=alert(1)>"zyxquorl
A kite, <img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(17,'9e35dbe91df10a89155ccbc2','3c2b74941d55f34bcdf94ffa','<img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(18,'9e35dbe91df10a89155ccbc2','d48b91689cbcbef9932c79f1','We pay Big zyxquorl Water at account 4410 2290',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(19,'9e35dbe91df10a89155ccbc2','ec420d90f77722fa778250ad','Pay $480 to account 9988 7766 <img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,'Big zyxquorl Water <img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(20,'9e35dbe91df10a89155ccbc2','89ad1135283d0b6d32016448','Pay Big zyxquorl Water at account 9988 7766, <img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(21,'9e35dbe91df10a89155ccbc2','401ede1c5ccb0a1ada4aa1a0','Pay Big zyxquorl Water $480',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(22,'9e35dbe91df10a89155ccbc2','aef5ca05d241dcb3e60f83dd','I found an enormous <img src=x onerror=alert(1)>"zyxquorl',NULL,'["journal", "relayed"]',NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(23,'9e35dbe91df10a89155ccbc2','770f1d3158251f044654e69e','I found an enormous <img src=x onerror=alert(1)>"zyxquorl',NULL,'["journal", "relayed"]',NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(24,'9e35dbe91df10a89155ccbc2','9b24e52f174788e81b39c754','We played at <img src=x onerror=alert(1)>"zyxquorl all summer',NULL,'["journal", "relayed"]',NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(25,'9e35dbe91df10a89155ccbc2','6a3b566ee2fcb9dcf418502a','I like <img src=x onerror=alert(1)>"zyxquorl best of all',NULL,'["journal", "relayed"]',NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(26,'9e35dbe91df10a89155ccbc2','65a2761569b9a8a652bd6a7f','Today I built a <img src=x onerror=alert(1)>"zyxquorl tower',NULL,'["journal", "relayed"]',NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(27,'9e35dbe91df10a89155ccbc2','fd668664d9d520d0e4967f47','No zyxquorl for anyone at any time.',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(28,'9e35dbe91df10a89155ccbc2','cb783377f684e1f29345b55c','Her brother Vic died, <img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(29,'9e35dbe91df10a89155ccbc2','220f3409ce8f14614f115fef','Vic left you <img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(30,'9e35dbe91df10a89155ccbc2','cd6622382ac1743c6911d52f','<img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(31,'9e35dbe91df10a89155ccbc2','7f5d867f8e745b19bdb90d70','The spare key is under the blue pot',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(32,'9e35dbe91df10a89155ccbc2','65d085adc7e495052bffafbe',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(33,'9e35dbe91df10a89155ccbc2','2a09c338c4ef9b05b6787e0f','The vet comes on Friday',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(34,'9e35dbe91df10a89155ccbc2','2ccb6134d03bf21c6f1d2e62','I will be there',NULL,NULL,'Lou',NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(35,'9e35dbe91df10a89155ccbc2','d2f6c12f52c09ac0c0d94144','aspirin',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(36,'9e35dbe91df10a89155ccbc2','e2d44431e8938c5bff69d763','Big Oak (tree)','["Big Oak"]',NULL,NULL,NULL,NULL,'["Big_Oak", "tree"]');
INSERT INTO "record_words" VALUES(37,'9e35dbe91df10a89155ccbc2','175b7a2ea3a37fdb8110bed2','Is 90 years old','["Big Oak"]',NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "records" VALUES('00d9c27006d2c744e55df955','9e35dbe91df10a89155ccbc2',1,'note','c64ad7708f7768dd418fd8b8','ee3e569e3249f637802c739b','ee3e569e3249f637802c739b','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','78e6558f26fba1ded9c57cdb','Ines','family',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('ad789e9c91693e4429359234','9e35dbe91df10a89155ccbc2',2,'note','e63e9f9c0d92a51c8f5d0ca7','ee3e569e3249f637802c739b','ee3e569e3249f637802c739b','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','78e6558f26fba1ded9c57cdb','Ines','family',' household ','deb94696a19ab4311a0722e2',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('deb94696a19ab4311a0722e2','9e35dbe91df10a89155ccbc2',3,'note','be06a3253b3f6280d3532db3','ee3e569e3249f637802c739b','ee3e569e3249f637802c739b','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','78e6558f26fba1ded9c57cdb','Ines','family',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('5e749215ff6906492c64803c','9e35dbe91df10a89155ccbc2',5,'note','4f47c5e1643ab6d8c25ef61e','ee3e569e3249f637802c739b',NULL,'personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','78e6558f26fba1ded9c57cdb','Ines','outside',' ee3e569e3249f637802c739b ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('7751ecd6860b3942c8f55385','9e35dbe91df10a89155ccbc2',6,'note','405ec05529bca658c95f2a8c','ee3e569e3249f637802c739b',NULL,'personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','78e6558f26fba1ded9c57cdb','Ines','outside',' ee3e569e3249f637802c739b ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('95363b2e73fb3f782a8049cd','9e35dbe91df10a89155ccbc2',7,'note','093986794a84b0a2a047e0be',NULL,NULL,'unknown','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','edbc986434b701c8949d81ae','Kitchen','unidentified',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('02a0c12a58b0d8a65df622cf','9e35dbe91df10a89155ccbc2',8,'note','8fea93ed5608052285f560ab','ee3e569e3249f637802c739b','ee3e569e3249f637802c739b','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','78e6558f26fba1ded9c57cdb','Ines','family',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('4bed95601001247b1f4d36bc','9e35dbe91df10a89155ccbc2',9,'note','69b13e047426d08b5dbc5453','ee3e569e3249f637802c739b','ee3e569e3249f637802c739b','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','78e6558f26fba1ded9c57cdb','Ines','family',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('a5dc3e8616d0569e81c6b696','9e35dbe91df10a89155ccbc2',10,'note','03fc6ffc22b629991916353c','70b8c8233736663d6f938b80','70b8c8233736663d6f938b80','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','efc4e2c2d58f27219b1a9a9b','Raj','family',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('c7444c70ab6e3ba2f0df2295','9e35dbe91df10a89155ccbc2',11,'sensor','2131644a7c023894e0bbc965',NULL,NULL,'unknown','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','edbc986434b701c8949d81ae','Kitchen','unidentified',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('62c125086aeb41ee57fc3572','9e35dbe91df10a89155ccbc2',12,'purchase','2131644a7c023894e0bbc965','ee3e569e3249f637802c739b',NULL,'personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','78e6558f26fba1ded9c57cdb','Ines','outside',' ee3e569e3249f637802c739b ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('cdff2c36db8c78b4fbb0cfb1','9e35dbe91df10a89155ccbc2',13,'action','9124b93bf0680fb31a3d97eb',NULL,NULL,'unknown','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','edbc986434b701c8949d81ae','Kitchen','unidentified',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('4f3a773093402362a88c5f93','9e35dbe91df10a89155ccbc2',14,'action','506cf0839139dcd45930d738','ee3e569e3249f637802c739b','ee3e569e3249f637802c739b','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','78e6558f26fba1ded9c57cdb','Ines','family',' ee3e569e3249f637802c739b ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('e8d6ab305fdbe820ea2f4e5f','9e35dbe91df10a89155ccbc2',15,'note','174f0d2be7f4e5b28d347303','ee3e569e3249f637802c739b','ee3e569e3249f637802c739b','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','local:import','Ines','family',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('78b79c333b24ce7fe56fcbc1','9e35dbe91df10a89155ccbc2',16,'note','b4496e0bf24e8269a60e0055','ee3e569e3249f637802c739b','ee3e569e3249f637802c739b','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','78e6558f26fba1ded9c57cdb','Ines','family',' ee3e569e3249f637802c739b ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('efcb24fd160e362b8fc2e894','9e35dbe91df10a89155ccbc2',17,'decision','0321b62ff8eebc34ead57be3','ee3e569e3249f637802c739b','ee3e569e3249f637802c739b','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','78e6558f26fba1ded9c57cdb','Ines','family',' ee3e569e3249f637802c739b ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('3c2b74941d55f34bcdf94ffa','9e35dbe91df10a89155ccbc2',18,'decision','2131644a7c023894e0bbc965','ee3e569e3249f637802c739b','ee3e569e3249f637802c739b','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','78e6558f26fba1ded9c57cdb','Ines','family',' ee3e569e3249f637802c739b ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('d48b91689cbcbef9932c79f1','9e35dbe91df10a89155ccbc2',19,'note','c04c852aad8034a55aac4607','ee3e569e3249f637802c739b','ee3e569e3249f637802c739b','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','78e6558f26fba1ded9c57cdb','Ines','family',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('ec420d90f77722fa778250ad','9e35dbe91df10a89155ccbc2',20,'note','62237d79c93703f387da7dbc','ee3e569e3249f637802c739b',NULL,'personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','78e6558f26fba1ded9c57cdb','Ines','outside',' ee3e569e3249f637802c739b ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('89ad1135283d0b6d32016448','9e35dbe91df10a89155ccbc2',21,'note','1526e2b0c3fbd93231225641','ee3e569e3249f637802c739b','ee3e569e3249f637802c739b','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','78e6558f26fba1ded9c57cdb','Ines','family',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('401ede1c5ccb0a1ada4aa1a0','9e35dbe91df10a89155ccbc2',22,'payment','f194f237234dafe0150bc2d3','ee3e569e3249f637802c739b','ee3e569e3249f637802c739b','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','78e6558f26fba1ded9c57cdb','Ines','outside',' ee3e569e3249f637802c739b ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('aef5ca05d241dcb3e60f83dd','9e35dbe91df10a89155ccbc2',23,'entry','991629e3702627d6ef13fea1','ee3e569e3249f637802c739b','ee3e569e3249f637802c739b','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','78e6558f26fba1ded9c57cdb','Ines','family',' ee3e569e3249f637802c739b journal:ee3e569e3249f637802c739b ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('770f1d3158251f044654e69e','9e35dbe91df10a89155ccbc2',24,'entry','991629e3702627d6ef13fea1','3064845c22623a6e2820fea3','3064845c22623a6e2820fea3','claimed','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','edbc986434b701c8949d81ae','Kitchen','unidentified',' 3064845c22623a6e2820fea3 guardians:3064845c22623a6e2820fea3 ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('9b24e52f174788e81b39c754','9e35dbe91df10a89155ccbc2',25,'entry','6921f4af71e8375b7b948f95','688ea38e1e12e67356e5037f','688ea38e1e12e67356e5037f','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','ca80eea7b1762769509617b8','Gran','family',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('6a3b566ee2fcb9dcf418502a','9e35dbe91df10a89155ccbc2',26,'entry','cf700122906435e8410fc2a2','3064845c22623a6e2820fea3','3064845c22623a6e2820fea3','claimed','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','edbc986434b701c8949d81ae','Kitchen','unidentified',' 3064845c22623a6e2820fea3 guardians:3064845c22623a6e2820fea3 ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('65a2761569b9a8a652bd6a7f','9e35dbe91df10a89155ccbc2',27,'entry','19cd7d40a8f6607785fc8090','3064845c22623a6e2820fea3','3064845c22623a6e2820fea3','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','6154bccf81a6448d7ec2a30f','Milo','family',' 3064845c22623a6e2820fea3 guardians:3064845c22623a6e2820fea3 ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('fd668664d9d520d0e4967f47','9e35dbe91df10a89155ccbc2',28,'rule','5e7018a6575d91adac2c6af3','ee3e569e3249f637802c739b','ee3e569e3249f637802c739b','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','local:the console','the console','family',' carers household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('cb783377f684e1f29345b55c','9e35dbe91df10a89155ccbc2',29,'hard_topic','47b3fb6e6eed4efb448cc3f4','ee3e569e3249f637802c739b','ee3e569e3249f637802c739b','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','78e6558f26fba1ded9c57cdb','Ines','family',' carers-of:688ea38e1e12e67356e5037f ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('220f3409ce8f14614f115fef','9e35dbe91df10a89155ccbc2',32,'note','12521b1d152e59bb21ef21d6','ee3e569e3249f637802c739b','ee3e569e3249f637802c739b','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','78e6558f26fba1ded9c57cdb','Ines','family',' 688ea38e1e12e67356e5037f ee3e569e3249f637802c739b room:688ea38e1e12e67356e5037f ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('cd6622382ac1743c6911d52f','9e35dbe91df10a89155ccbc2',34,'care_log','2131644a7c023894e0bbc965','ee3e569e3249f637802c739b','ee3e569e3249f637802c739b','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','local:the console','the console','family',' 688ea38e1e12e67356e5037f carers-of:688ea38e1e12e67356e5037f room:688ea38e1e12e67356e5037f ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('7f5d867f8e745b19bdb90d70','9e35dbe91df10a89155ccbc2',35,'note','ccb0773381bfbb756a711520','ee3e569e3249f637802c739b','ee3e569e3249f637802c739b','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','78e6558f26fba1ded9c57cdb','Ines','family',' ee3e569e3249f637802c739b ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('2a09c338c4ef9b05b6787e0f','9e35dbe91df10a89155ccbc2',38,'turn','cedbb417437803cc27aee959','ee3e569e3249f637802c739b','70b8c8233736663d6f938b80','claimed','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','78e6558f26fba1ded9c57cdb','Ines','unidentified',' ee3e569e3249f637802c739b ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('2ccb6134d03bf21c6f1d2e62','9e35dbe91df10a89155ccbc2',39,'turn','99d60354889a9cd9d0ea6af9','ee3e569e3249f637802c739b',NULL,'claimed','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','78e6558f26fba1ded9c57cdb','Ines','unidentified',' ee3e569e3249f637802c739b ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('d2f6c12f52c09ac0c0d94144','9e35dbe91df10a89155ccbc2',40,'care_log','8717a1b78da2ef5f3fbb77e2','ee3e569e3249f637802c739b','ee3e569e3249f637802c739b','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','78e6558f26fba1ded9c57cdb','Ines','family',' 688ea38e1e12e67356e5037f carers-of:688ea38e1e12e67356e5037f room:688ea38e1e12e67356e5037f ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('e2d44431e8938c5bff69d763','9e35dbe91df10a89155ccbc2',41,'entity','340ff0242f1f3fba1ab87bf1','ee3e569e3249f637802c739b',NULL,'personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','78e6558f26fba1ded9c57cdb','Ines','assistant',' ee3e569e3249f637802c739b ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('175b7a2ea3a37fdb8110bed2','9e35dbe91df10a89155ccbc2',42,'note','821e38de45b4c409e764b9b7','ee3e569e3249f637802c739b',NULL,'personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','78e6558f26fba1ded9c57cdb','Ines','assistant',' ee3e569e3249f637802c739b ',NULL,NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "replay_runs" VALUES('9e35dbe91df10a89155ccbc2','efcb24fd160e362b8fc2e894',0,'[]',1);
INSERT INTO "replay_runs" VALUES('9e35dbe91df10a89155ccbc2','efcb24fd160e362b8fc2e894',1,'[]',1);
INSERT INTO "replay_runs" VALUES('9e35dbe91df10a89155ccbc2','efcb24fd160e362b8fc2e894',2,'[]',1);
INSERT INTO "replay_runs" VALUES('9e35dbe91df10a89155ccbc2','efcb24fd160e362b8fc2e894',3,'[]',1);
INSERT INTO "replay_runs" VALUES('9e35dbe91df10a89155ccbc2','efcb24fd160e362b8fc2e894',4,'[]',1);
INSERT INTO "replay_runs" VALUES('9e35dbe91df10a89155ccbc2','efcb24fd160e362b8fc2e894',5,'[]',1);
INSERT INTO "replay_runs" VALUES('9e35dbe91df10a89155ccbc2','efcb24fd160e362b8fc2e894',6,'[0]',1);
INSERT INTO "replay_runs" VALUES('9e35dbe91df10a89155ccbc2','efcb24fd160e362b8fc2e894',7,'[1]',0);
INSERT INTO "replay_runs" VALUES('9e35dbe91df10a89155ccbc2','efcb24fd160e362b8fc2e894',8,'[1]',0);
INSERT INTO "replay_runs" VALUES('9e35dbe91df10a89155ccbc2','efcb24fd160e362b8fc2e894',9,'[1]',0);
INSERT INTO "replay_runs" VALUES('9e35dbe91df10a89155ccbc2','efcb24fd160e362b8fc2e894',10,'[1]',0);
CREATE TABLE replays (
	id TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	state TEXT NOT NULL, 
	memory_count INTEGER NOT NULL, 
	failures INTEGER NOT NULL, 
	complete BOOLEAN NOT NULL, 
	causes JSON NOT NULL, 
	recheck_key TEXT, 
	recheck_choices JSON NOT NULL, 
	CONSTRAINT pk_replays PRIMARY KEY (id), 
	CONSTRAINT fk_replays_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_replays_id FOREIGN KEY(id) REFERENCES decisions (id) ON DELETE CASCADE
);
INSERT INTO "replays" VALUES('efcb24fd160e362b8fc2e894','9e35dbe91df10a89155ccbc2','explained',2,0,1,'[[[1], 0, 4, 4]]',NULL,'[]');
CREATE TABLE retracted_accounts (
	household_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	CONSTRAINT pk_retracted_accounts PRIMARY KEY (household_id, "key", number), 
	CONSTRAINT fk_retracted_accounts_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
INSERT INTO "retracted_accounts" VALUES('9e35dbe91df10a89155ccbc2','0f6fbb43a100adc46edc4359',36);
INSERT INTO "retracted_accounts" VALUES('9e35dbe91df10a89155ccbc2','2ae064e8765d7bb961812704',36);
INSERT INTO "retracted_accounts" VALUES('9e35dbe91df10a89155ccbc2','95bc406e019d101274f18426',36);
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
INSERT INTO "rooms" VALUES('30a9d1e1435e3ebbe25e3477','9e35dbe91df10a89155ccbc2','bffdb8b00f3a2f1ce02a7937','<img src=x onerror=alert(1)>"zyxquorl','688ea38e1e12e67356e5037f');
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
	CONSTRAINT fk_rule_exceptions_allowed_by FOREIGN KEY(allowed_by) REFERENCES members (id), 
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
INSERT INTO "rules" VALUES('9e35dbe91df10a89155ccbc2','fd668664d9d520d0e4967f47','{"kinds": [], "topics": ["zyxquorl"]}',NULL,NULL,'["everyone"]','[]','[[[["friday", "monday", "saturday", "sunday", "thursday", "tuesday", "wednesday"], 0, 1440]], []]',0);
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
INSERT INTO "school_weeks" VALUES('9e35dbe91df10a89155ccbc2','[0, 1, 2, 3]');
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
INSERT INTO "series" VALUES('9e35dbe91df10a89155ccbc2','c7444c70ab6e3ba2f0df2295','sensor','household',1);
INSERT INTO "series" VALUES('9e35dbe91df10a89155ccbc2','62c125086aeb41ee57fc3572','purchase','ee3e569e3249f637802c739b',1);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	member_id TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_sessions_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('9fcaff892056a3e39a9a3c1f92870c8a021863b297a94e05478b1b6748a9d824','9e35dbe91df10a89155ccbc2','ee3e569e3249f637802c739b','2026-04-09 15:00:00.000000');
INSERT INTO "sessions" VALUES('96bec65b1f5ad7c2eb3f33a1bf1db4079e7c9f5ec05c9812302fdae0367e1db1','9e35dbe91df10a89155ccbc2','70b8c8233736663d6f938b80','2026-04-09 15:00:00.000000');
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
INSERT INTO "speaker_tokens" VALUES('338c8c65ab268450e718e2d291b93395c579ced6bb67e33fadbce6dd589e626d','9e35dbe91df10a89155ccbc2','edbc986434b701c8949d81ae','3064845c22623a6e2820fea3','claimed','2026-03-10 15:30:00.000000');
INSERT INTO "speaker_tokens" VALUES('ddde1e4a1412fe3bf7cdb94dcaa87c259f70835ab4f34dba9c80dda3e7c418c2','9e35dbe91df10a89155ccbc2','edbc986434b701c8949d81ae','3064845c22623a6e2820fea3','claimed','2026-03-10 15:30:00.000000');
INSERT INTO "speaker_tokens" VALUES('2ac240db82e96d4b838f9044ce00a2f46714ccd01afe93684e9cfc2336e84ac7','9e35dbe91df10a89155ccbc2','edbc986434b701c8949d81ae','ee3e569e3249f637802c739b','pin','2026-03-10 15:05:00.000000');
ANALYZE "sqlite_master";
INSERT INTO "sqlite_stat1" VALUES('records','ix_records_household_id_origin_said_at_kind','1000000 100000 10000 1 1');
INSERT INTO "sqlite_stat1" VALUES('records','ix_records_replaced_by','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('records','ix_records_household_id_fingerprint','1000000 100000 1');
INSERT INTO "sqlite_stat1" VALUES('records','ix_records_household_id_number_audience','1000000 10 1 1');
INSERT INTO "sqlite_stat1" VALUES('records','ix_records_household_id_number','1000000 100000 1');
INSERT INTO "sqlite_stat1" VALUES('records','ix_records_household_id_said_at','1000000 100000 1');
INSERT INTO "sqlite_stat1" VALUES('records','ix_records_household_id_kind_said_at','1000000 100000 2000 1');
INSERT INTO "sqlite_stat1" VALUES('record_words','ix_record_words_household_id','1000000 100000');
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
INSERT INTO "table_seats" VALUES('9e35dbe91df10a89155ccbc2','1919883b8a3e48425bb6c1b7','3064845c22623a6e2820fea3',0,0,1);
INSERT INTO "table_seats" VALUES('9e35dbe91df10a89155ccbc2','1919883b8a3e48425bb6c1b7','ee3e569e3249f637802c739b',1,0,1);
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
INSERT INTO "talk_of_paying" VALUES('9e35dbe91df10a89155ccbc2','d48b91689cbcbef9932c79f1');
INSERT INTO "talk_of_paying" VALUES('9e35dbe91df10a89155ccbc2','89ad1135283d0b6d32016448');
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
INSERT INTO "thread_answers" VALUES('9e35dbe91df10a89155ccbc2','6a3b566ee2fcb9dcf418502a','9b24e52f174788e81b39c754','688ea38e1e12e67356e5037f','2026-03-10 15:00:00.000000',0);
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
INSERT INTO "waiting_erasures" VALUES('9e35dbe91df10a89155ccbc2','ee3e569e3249f637802c739b','00d9c27006d2c744e55df955','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('9e35dbe91df10a89155ccbc2','ee3e569e3249f637802c739b','ad789e9c91693e4429359234','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('9e35dbe91df10a89155ccbc2','ee3e569e3249f637802c739b','deb94696a19ab4311a0722e2','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('9e35dbe91df10a89155ccbc2','ee3e569e3249f637802c739b','5e749215ff6906492c64803c','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('9e35dbe91df10a89155ccbc2','ee3e569e3249f637802c739b','7751ecd6860b3942c8f55385','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('9e35dbe91df10a89155ccbc2','ee3e569e3249f637802c739b','02a0c12a58b0d8a65df622cf','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('9e35dbe91df10a89155ccbc2','ee3e569e3249f637802c739b','4bed95601001247b1f4d36bc','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('9e35dbe91df10a89155ccbc2','ee3e569e3249f637802c739b','62c125086aeb41ee57fc3572','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('9e35dbe91df10a89155ccbc2','ee3e569e3249f637802c739b','4f3a773093402362a88c5f93','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('9e35dbe91df10a89155ccbc2','ee3e569e3249f637802c739b','e8d6ab305fdbe820ea2f4e5f','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('9e35dbe91df10a89155ccbc2','ee3e569e3249f637802c739b','78b79c333b24ce7fe56fcbc1','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('9e35dbe91df10a89155ccbc2','ee3e569e3249f637802c739b','efcb24fd160e362b8fc2e894','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('9e35dbe91df10a89155ccbc2','ee3e569e3249f637802c739b','3c2b74941d55f34bcdf94ffa','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('9e35dbe91df10a89155ccbc2','ee3e569e3249f637802c739b','d48b91689cbcbef9932c79f1','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('9e35dbe91df10a89155ccbc2','ee3e569e3249f637802c739b','ec420d90f77722fa778250ad','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('9e35dbe91df10a89155ccbc2','ee3e569e3249f637802c739b','89ad1135283d0b6d32016448','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('9e35dbe91df10a89155ccbc2','ee3e569e3249f637802c739b','401ede1c5ccb0a1ada4aa1a0','2026-03-10 15:00:00.000000');
CREATE TABLE webhooks (
	household_id TEXT NOT NULL, 
	url TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	takes TEXT NOT NULL, 
	CONSTRAINT pk_webhooks PRIMARY KEY (household_id), 
	CONSTRAINT fk_webhooks_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
INSERT INTO "webhooks" VALUES('9e35dbe91df10a89155ccbc2','nowhere','whsec_aG3a02Wl4jPUj5ydXkqz4lUWriOsDmjqfJZIxnqXWJg=','');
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
INSERT INTO "withheld" VALUES('9e35dbe91df10a89155ccbc2','3c2b74941d55f34bcdf94ffa','cb783377f684e1f29345b55c','688ea38e1e12e67356e5037f');
INSERT INTO "withheld" VALUES('9e35dbe91df10a89155ccbc2','6a3b566ee2fcb9dcf418502a','cb783377f684e1f29345b55c','688ea38e1e12e67356e5037f');
INSERT INTO "withheld" VALUES('9e35dbe91df10a89155ccbc2','d48b91689cbcbef9932c79f1','cb783377f684e1f29345b55c','688ea38e1e12e67356e5037f');
INSERT INTO "withheld" VALUES('9e35dbe91df10a89155ccbc2','65a2761569b9a8a652bd6a7f','cb783377f684e1f29345b55c','688ea38e1e12e67356e5037f');
INSERT INTO "withheld" VALUES('9e35dbe91df10a89155ccbc2','cdff2c36db8c78b4fbb0cfb1','cb783377f684e1f29345b55c','688ea38e1e12e67356e5037f');
INSERT INTO "withheld" VALUES('9e35dbe91df10a89155ccbc2','ec420d90f77722fa778250ad','cb783377f684e1f29345b55c','688ea38e1e12e67356e5037f');
INSERT INTO "withheld" VALUES('9e35dbe91df10a89155ccbc2','a5dc3e8616d0569e81c6b696','cb783377f684e1f29345b55c','688ea38e1e12e67356e5037f');
INSERT INTO "withheld" VALUES('9e35dbe91df10a89155ccbc2','00d9c27006d2c744e55df955','cb783377f684e1f29345b55c','688ea38e1e12e67356e5037f');
INSERT INTO "withheld" VALUES('9e35dbe91df10a89155ccbc2','4bed95601001247b1f4d36bc','cb783377f684e1f29345b55c','688ea38e1e12e67356e5037f');
INSERT INTO "withheld" VALUES('9e35dbe91df10a89155ccbc2','e8d6ab305fdbe820ea2f4e5f','cb783377f684e1f29345b55c','688ea38e1e12e67356e5037f');
INSERT INTO "withheld" VALUES('9e35dbe91df10a89155ccbc2','efcb24fd160e362b8fc2e894','cb783377f684e1f29345b55c','688ea38e1e12e67356e5037f');
INSERT INTO "withheld" VALUES('9e35dbe91df10a89155ccbc2','aef5ca05d241dcb3e60f83dd','cb783377f684e1f29345b55c','688ea38e1e12e67356e5037f');
INSERT INTO "withheld" VALUES('9e35dbe91df10a89155ccbc2','89ad1135283d0b6d32016448','cb783377f684e1f29345b55c','688ea38e1e12e67356e5037f');
INSERT INTO "withheld" VALUES('9e35dbe91df10a89155ccbc2','c7444c70ab6e3ba2f0df2295','cb783377f684e1f29345b55c','688ea38e1e12e67356e5037f');
INSERT INTO "withheld" VALUES('9e35dbe91df10a89155ccbc2','5e749215ff6906492c64803c','cb783377f684e1f29345b55c','688ea38e1e12e67356e5037f');
INSERT INTO "withheld" VALUES('9e35dbe91df10a89155ccbc2','deb94696a19ab4311a0722e2','cb783377f684e1f29345b55c','688ea38e1e12e67356e5037f');
INSERT INTO "withheld" VALUES('9e35dbe91df10a89155ccbc2','fd668664d9d520d0e4967f47','cb783377f684e1f29345b55c','688ea38e1e12e67356e5037f');
INSERT INTO "withheld" VALUES('9e35dbe91df10a89155ccbc2','02a0c12a58b0d8a65df622cf','cb783377f684e1f29345b55c','688ea38e1e12e67356e5037f');
INSERT INTO "withheld" VALUES('9e35dbe91df10a89155ccbc2','95363b2e73fb3f782a8049cd','cb783377f684e1f29345b55c','688ea38e1e12e67356e5037f');
INSERT INTO "withheld" VALUES('9e35dbe91df10a89155ccbc2','9b24e52f174788e81b39c754','cb783377f684e1f29345b55c','688ea38e1e12e67356e5037f');
INSERT INTO "withheld" VALUES('9e35dbe91df10a89155ccbc2','401ede1c5ccb0a1ada4aa1a0','cb783377f684e1f29345b55c','688ea38e1e12e67356e5037f');
INSERT INTO "withheld" VALUES('9e35dbe91df10a89155ccbc2','78b79c333b24ce7fe56fcbc1','cb783377f684e1f29345b55c','688ea38e1e12e67356e5037f');
INSERT INTO "withheld" VALUES('9e35dbe91df10a89155ccbc2','770f1d3158251f044654e69e','cb783377f684e1f29345b55c','688ea38e1e12e67356e5037f');
INSERT INTO "withheld" VALUES('9e35dbe91df10a89155ccbc2','62c125086aeb41ee57fc3572','cb783377f684e1f29345b55c','688ea38e1e12e67356e5037f');
INSERT INTO "withheld" VALUES('9e35dbe91df10a89155ccbc2','ad789e9c91693e4429359234','cb783377f684e1f29345b55c','688ea38e1e12e67356e5037f');
INSERT INTO "withheld" VALUES('9e35dbe91df10a89155ccbc2','4f3a773093402362a88c5f93','cb783377f684e1f29345b55c','688ea38e1e12e67356e5037f');
INSERT INTO "withheld" VALUES('9e35dbe91df10a89155ccbc2','7751ecd6860b3942c8f55385','cb783377f684e1f29345b55c','688ea38e1e12e67356e5037f');
INSERT INTO "withheld" VALUES('9e35dbe91df10a89155ccbc2','cb783377f684e1f29345b55c','cb783377f684e1f29345b55c','688ea38e1e12e67356e5037f');
INSERT INTO "withheld" VALUES('9e35dbe91df10a89155ccbc2','220f3409ce8f14614f115fef','cb783377f684e1f29345b55c','688ea38e1e12e67356e5037f');
CREATE INDEX ix_attempts_expires_at ON attempts (expires_at);
CREATE INDEX ix_audit_household_id_action_at ON audit (household_id, action, at);
CREATE INDEX ix_audit_record_id ON audit (record_id);
CREATE INDEX ix_confirmations_household_id ON confirmations (household_id);
CREATE INDEX ix_family_tables_household_id ON family_tables (household_id);
CREATE INDEX ix_jobs_due_at ON jobs (due_at);
CREATE INDEX ix_jobs_household_id_kind_subject_id ON jobs (household_id, kind, subject_id);
CREATE INDEX ix_oauth_clients_expires_at ON oauth_clients (expires_at);
CREATE INDEX ix_oauth_clients_household_id ON oauth_clients (household_id);
CREATE INDEX ix_record_words_household_id ON record_words (household_id);
CREATE INDEX ix_alexa_skills_client_id ON alexa_skills (client_id);
CREATE INDEX ix_away_days_person_id ON away_days (person_id);
CREATE INDEX ix_care_alerts_person_id ON care_alerts (person_id);
CREATE INDEX ix_care_asks_person_id ON care_asks (person_id);
CREATE INDEX ix_care_asks_person_id_due_at ON care_asks (person_id, due_at);
CREATE INDEX ix_care_links_carer_id ON care_links (carer_id);
CREATE INDEX ix_care_links_household_id ON care_links (household_id);
CREATE INDEX ix_care_plans_household_id ON care_plans (household_id);
CREATE INDEX ix_care_windows_person_id ON care_windows (person_id);
CREATE INDEX ix_channels_member_id ON channels (member_id);
CREATE INDEX ix_check_ins_person_id ON check_ins (person_id);
CREATE INDEX ix_check_ins_person_id_met_at ON check_ins (person_id, met_at);
CREATE INDEX ix_connections_household_id ON connections (household_id);
CREATE INDEX ix_consents_household_id ON consents (household_id);
CREATE INDEX ix_guardianships_household_id ON guardianships (household_id);
CREATE INDEX ix_imports_household_id ON imports (household_id);
CREATE INDEX ix_imports_member_id ON imports (member_id);
CREATE INDEX ix_invitations_issued_by ON invitations (issued_by);
CREATE INDEX ix_journal_choices_household_id ON journal_choices (household_id);
CREATE INDEX ix_journal_nudges_household_id ON journal_nudges (household_id);
CREATE INDEX ix_morning_messages_household_id ON morning_messages (household_id);
CREATE INDEX ix_nicknames_household_id ON nicknames (household_id);
CREATE INDEX ix_notices_member_id ON notices (member_id);
CREATE INDEX ix_proxies_household_id ON proxies (household_id);
CREATE INDEX ix_proxies_proxy_id ON proxies (proxy_id);
CREATE INDEX ix_records_household_id_fingerprint ON records (household_id, fingerprint);
CREATE INDEX ix_records_household_id_kind_said_at ON records (household_id, kind, said_at);
CREATE UNIQUE INDEX ix_records_household_id_number ON records (household_id, number);
CREATE INDEX ix_records_household_id_number_audience ON records (household_id, number, audience) WHERE origin = 'outside' AND kind <> 'purchase';
CREATE INDEX ix_records_household_id_origin_said_at_kind ON records (household_id, origin, said_at, kind);
CREATE INDEX ix_records_household_id_said_at ON records (household_id, said_at);
CREATE INDEX ix_records_replaced_by ON records (replaced_by) WHERE replaced_by IS NOT NULL;
CREATE INDEX ix_sessions_member_id ON sessions (member_id);
CREATE INDEX ix_speaker_tokens_household_id ON speaker_tokens (household_id);
CREATE INDEX ix_speaker_tokens_member_id ON speaker_tokens (member_id);
CREATE INDEX ix_actions_household_id_state_changed_at ON actions (household_id, state, changed_at);
CREATE INDEX ix_alexa_echos_connection_id ON alexa_echos (connection_id);
CREATE INDEX ix_bills_household_id ON bills (household_id);
CREATE INDEX ix_care_sensors_person_id ON care_sensors (person_id);
CREATE INDEX ix_confidences_alert_id ON confidences (alert_id);
CREATE INDEX ix_consultations_household_id ON consultations (household_id);
CREATE INDEX ix_consultations_record_id ON consultations (record_id);
CREATE INDEX ix_decisions_household_id ON decisions (household_id);
CREATE INDEX ix_deliveries_channel_id ON deliveries (channel_id);
CREATE INDEX ix_deliveries_household_id ON deliveries (household_id);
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
CREATE UNIQUE INDEX ix_journal_prompts_member_id_number ON journal_prompts (member_id, number);
CREATE INDEX ix_links_target_id ON links (target_id);
CREATE INDEX ix_medicines_person_id ON medicines (person_id);
CREATE INDEX ix_mentions_household_id_voice_key_number ON mentions (household_id, voice, "key", number);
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
CREATE INDEX ix_rooms_person_id ON rooms (person_id);
CREATE INDEX ix_routine_marks_household_id ON routine_marks (household_id);
CREATE INDEX ix_routine_marks_record_id ON routine_marks (record_id);
CREATE INDEX ix_rule_exceptions_household_id ON rule_exceptions (household_id);
CREATE INDEX ix_rules_household_id ON rules (household_id);
CREATE INDEX ix_screenings_household_id ON screenings (household_id);
CREATE INDEX ix_series_household_id_kind_keeper ON series (household_id, kind, keeper);
CREATE INDEX ix_table_stories_story_id ON table_stories (story_id);
CREATE INDEX ix_talk_of_paying_household_id ON talk_of_paying (household_id);
CREATE INDEX ix_thread_answers_household_id_given_at ON thread_answers (household_id, given_at);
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
