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
INSERT INTO "action_steps" VALUES(1,'2baee7ff819180ad62ebede6','ce88619da0ec2cfd0fcab84c','2026-03-10 15:00:00.000000','awaiting_approval','[["new_venue", null]]','',0);
INSERT INTO "action_steps" VALUES(2,'2baee7ff819180ad62ebede6','6119c9a549ec85b421b471d2','2026-03-10 15:00:00.000000','scheduled','[]','',0);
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
INSERT INTO "actions" VALUES('ce88619da0ec2cfd0fcab84c','2baee7ff819180ad62ebede6',NULL,'unknown','acd5a006ea080a10a9712fad','purchase','buy a big red kite with <img src=x onerror=alert(1)>"zyxquorl on it','big red kite with <img src=x onerror=alert(1)>"zyxquorl on it','<img src=x onerror=alert(1)>"zyxquorl','<img src=x onerror=alert(1)>"zyxquorl','5','USD',NULL,NULL,'awaiting_approval','2026-03-10 15:00:00.000000','[]');
INSERT INTO "actions" VALUES('6119c9a549ec85b421b471d2','2baee7ff819180ad62ebede6','cdaa80ecf9b828705c4982fd','personal','76f45426e45310358d59cbe6','reminder','oil <img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,NULL,NULL,'2026-03-11 14:00:00.000000',NULL,'scheduled','2026-03-10 15:00:00.000000','[]');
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
INSERT INTO "alexa_echos" VALUES('1bb8cd57406f2f98858945ee','2baee7ff819180ad62ebede6','8ebd0f4676f2563cdb4fab99','<img src=x onerror=alert(1)>"zyxquorl','3c841f72ee3408825f68ce6e');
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
INSERT INTO "alexa_voices" VALUES('425841680254684f2c16ba07','2baee7ff819180ad62ebede6','cdaa80ecf9b828705c4982fd','cdaa80ecf9b828705c4982fd','1b68a9e4c12ee6f989e8df6b');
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
INSERT INTO "audit" VALUES(1,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','d7a196e2332f6b46e2bb2f3d','cdaa80ecf9b828705c4982fd','personal','76f45426e45310358d59cbe6','a33302f7eb6181e782afd3f7');
INSERT INTO "audit" VALUES(2,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','0eadbadda4edded579a76750','cdaa80ecf9b828705c4982fd','personal','76f45426e45310358d59cbe6','a33302f7eb6181e782afd3f7');
INSERT INTO "audit" VALUES(3,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','168aba95b7d16c54c1ce1de7','cdaa80ecf9b828705c4982fd','personal','76f45426e45310358d59cbe6',NULL);
INSERT INTO "audit" VALUES(4,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','b1942f56130dc1fe91d0daa8','cdaa80ecf9b828705c4982fd','personal','76f45426e45310358d59cbe6',NULL);
INSERT INTO "audit" VALUES(5,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','2a41ce3b3e0ac00b4046f305','cdaa80ecf9b828705c4982fd','personal','76f45426e45310358d59cbe6',NULL);
INSERT INTO "audit" VALUES(6,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','30f41e6936346bea437e6292',NULL,'unknown','acd5a006ea080a10a9712fad',NULL);
INSERT INTO "audit" VALUES(7,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','9fbe6df57779f8931b0f1715','cdaa80ecf9b828705c4982fd','personal','76f45426e45310358d59cbe6',NULL);
INSERT INTO "audit" VALUES(8,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','c3dbf2dfadd7f2488265f1cc','cdaa80ecf9b828705c4982fd','personal','76f45426e45310358d59cbe6',NULL);
INSERT INTO "audit" VALUES(9,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','7255fbea4b0b1214fbbd6609','c2aea417ae2d7fc0dd48b6ed','personal','704fcb070b3483c2e822b0db',NULL);
INSERT INTO "audit" VALUES(10,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','c3dbf2dfadd7f2488265f1cc','c2aea417ae2d7fc0dd48b6ed','personal','704fcb070b3483c2e822b0db',NULL);
INSERT INTO "audit" VALUES(11,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','18f7cba01cdab94301cf32c5',NULL,'unknown','acd5a006ea080a10a9712fad','a33302f7eb6181e782afd3f7');
INSERT INTO "audit" VALUES(12,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','7b7d22b84d8085455a151910','cdaa80ecf9b828705c4982fd','personal','76f45426e45310358d59cbe6',NULL);
INSERT INTO "audit" VALUES(13,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','ce88619da0ec2cfd0fcab84c',NULL,'unknown','acd5a006ea080a10a9712fad',NULL);
INSERT INTO "audit" VALUES(14,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','6119c9a549ec85b421b471d2','cdaa80ecf9b828705c4982fd','personal','76f45426e45310358d59cbe6',NULL);
INSERT INTO "audit" VALUES(15,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','7ae7003232d3c2dd48249385','cdaa80ecf9b828705c4982fd','personal','local:import',NULL);
INSERT INTO "audit" VALUES(16,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','59c38d790ac75ebfc2dd8829','cdaa80ecf9b828705c4982fd','personal','76f45426e45310358d59cbe6',NULL);
INSERT INTO "audit" VALUES(17,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','550c316c07cd3c5eba47c552','cdaa80ecf9b828705c4982fd','personal','76f45426e45310358d59cbe6',NULL);
INSERT INTO "audit" VALUES(18,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','998911a6b7ce1ef96946b1cc','cdaa80ecf9b828705c4982fd','personal','76f45426e45310358d59cbe6',NULL);
INSERT INTO "audit" VALUES(19,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','7c7a207c3528a75403e3ee14','cdaa80ecf9b828705c4982fd','personal','76f45426e45310358d59cbe6',NULL);
INSERT INTO "audit" VALUES(20,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','3f29ebbacbceb6c1198d98c0','cdaa80ecf9b828705c4982fd','personal','76f45426e45310358d59cbe6',NULL);
INSERT INTO "audit" VALUES(21,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','f89d26b8e0c97639a34aae26','cdaa80ecf9b828705c4982fd','personal','76f45426e45310358d59cbe6',NULL);
INSERT INTO "audit" VALUES(22,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','d61b408bbcc06bea98f893d7','cdaa80ecf9b828705c4982fd','personal','76f45426e45310358d59cbe6',NULL);
INSERT INTO "audit" VALUES(23,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','59d3fda2926d96405d37898c','cdaa80ecf9b828705c4982fd','personal','76f45426e45310358d59cbe6',NULL);
INSERT INTO "audit" VALUES(24,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','94b67e87fc438f3398abe04e','c43237ab81cbfab7a68b5e6c','claimed','acd5a006ea080a10a9712fad',NULL);
INSERT INTO "audit" VALUES(25,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','af401004362a3f83ba55ee01','84a80a82e6276ea64068b35e','personal','4a2993e7c28f033c84cc63a4',NULL);
INSERT INTO "audit" VALUES(26,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','e5213337126dfc5cf08b3303','c43237ab81cbfab7a68b5e6c','claimed','acd5a006ea080a10a9712fad',NULL);
INSERT INTO "audit" VALUES(27,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','2bacea8613d5bb7ba1afb659','c43237ab81cbfab7a68b5e6c','personal','b9eb8d736d86b1e280366017',NULL);
INSERT INTO "audit" VALUES(28,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','d7a196e2332f6b46e2bb2f3d','cdaa80ecf9b828705c4982fd','pin','acd5a006ea080a10a9712fad',NULL);
INSERT INTO "audit" VALUES(29,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','0eadbadda4edded579a76750','cdaa80ecf9b828705c4982fd','pin','acd5a006ea080a10a9712fad',NULL);
INSERT INTO "audit" VALUES(30,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','168aba95b7d16c54c1ce1de7','cdaa80ecf9b828705c4982fd','pin','acd5a006ea080a10a9712fad',NULL);
INSERT INTO "audit" VALUES(31,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','b1942f56130dc1fe91d0daa8','cdaa80ecf9b828705c4982fd','pin','acd5a006ea080a10a9712fad',NULL);
INSERT INTO "audit" VALUES(32,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','2a41ce3b3e0ac00b4046f305','cdaa80ecf9b828705c4982fd','pin','acd5a006ea080a10a9712fad',NULL);
INSERT INTO "audit" VALUES(33,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','9fbe6df57779f8931b0f1715','cdaa80ecf9b828705c4982fd','pin','acd5a006ea080a10a9712fad',NULL);
INSERT INTO "audit" VALUES(34,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','c3dbf2dfadd7f2488265f1cc','cdaa80ecf9b828705c4982fd','pin','acd5a006ea080a10a9712fad',NULL);
INSERT INTO "audit" VALUES(35,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','7b7d22b84d8085455a151910','cdaa80ecf9b828705c4982fd','pin','acd5a006ea080a10a9712fad',NULL);
INSERT INTO "audit" VALUES(36,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','6119c9a549ec85b421b471d2','cdaa80ecf9b828705c4982fd','pin','acd5a006ea080a10a9712fad',NULL);
INSERT INTO "audit" VALUES(37,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','7ae7003232d3c2dd48249385','cdaa80ecf9b828705c4982fd','pin','acd5a006ea080a10a9712fad',NULL);
INSERT INTO "audit" VALUES(38,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','59c38d790ac75ebfc2dd8829','cdaa80ecf9b828705c4982fd','pin','acd5a006ea080a10a9712fad',NULL);
INSERT INTO "audit" VALUES(39,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','550c316c07cd3c5eba47c552','cdaa80ecf9b828705c4982fd','pin','acd5a006ea080a10a9712fad',NULL);
INSERT INTO "audit" VALUES(40,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','998911a6b7ce1ef96946b1cc','cdaa80ecf9b828705c4982fd','pin','acd5a006ea080a10a9712fad',NULL);
INSERT INTO "audit" VALUES(41,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','7c7a207c3528a75403e3ee14','cdaa80ecf9b828705c4982fd','pin','acd5a006ea080a10a9712fad',NULL);
INSERT INTO "audit" VALUES(42,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','3f29ebbacbceb6c1198d98c0','cdaa80ecf9b828705c4982fd','pin','acd5a006ea080a10a9712fad',NULL);
INSERT INTO "audit" VALUES(43,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','f89d26b8e0c97639a34aae26','cdaa80ecf9b828705c4982fd','pin','acd5a006ea080a10a9712fad',NULL);
INSERT INTO "audit" VALUES(44,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','d61b408bbcc06bea98f893d7','cdaa80ecf9b828705c4982fd','pin','acd5a006ea080a10a9712fad',NULL);
INSERT INTO "audit" VALUES(45,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','d1f4691793da86d9b4350e27','cdaa80ecf9b828705c4982fd','personal','local:the console',NULL);
INSERT INTO "audit" VALUES(46,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','49964b8007d45540f2148b3d','cdaa80ecf9b828705c4982fd','personal','76f45426e45310358d59cbe6',NULL);
INSERT INTO "audit" VALUES(47,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','ebbd3b741584f6c0b999fd66','cdaa80ecf9b828705c4982fd','personal','76f45426e45310358d59cbe6',NULL);
INSERT INTO "audit" VALUES(48,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','888abe6e2ac9b9a546704230','cdaa80ecf9b828705c4982fd','personal','local:the console',NULL);
INSERT INTO "audit" VALUES(49,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','30f41e6936346bea437e6292','cdaa80ecf9b828705c4982fd','personal','76f45426e45310358d59cbe6',NULL);
INSERT INTO "audit" VALUES(50,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','59c38d790ac75ebfc2dd8829','cdaa80ecf9b828705c4982fd','personal','76f45426e45310358d59cbe6',NULL);
INSERT INTO "audit" VALUES(51,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','30f41e6936346bea437e6292','cdaa80ecf9b828705c4982fd','personal','76f45426e45310358d59cbe6',NULL);
INSERT INTO "audit" VALUES(52,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','59c38d790ac75ebfc2dd8829','cdaa80ecf9b828705c4982fd','personal','76f45426e45310358d59cbe6',NULL);
INSERT INTO "audit" VALUES(53,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','30f41e6936346bea437e6292','cdaa80ecf9b828705c4982fd','personal','76f45426e45310358d59cbe6',NULL);
INSERT INTO "audit" VALUES(54,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','59c38d790ac75ebfc2dd8829','cdaa80ecf9b828705c4982fd','personal','76f45426e45310358d59cbe6',NULL);
INSERT INTO "audit" VALUES(55,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','af401004362a3f83ba55ee01','c43237ab81cbfab7a68b5e6c','claimed','acd5a006ea080a10a9712fad',NULL);
INSERT INTO "audit" VALUES(56,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','d1f4691793da86d9b4350e27','cdaa80ecf9b828705c4982fd','personal','local:the console',NULL);
INSERT INTO "audit" VALUES(57,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','cdab8fafd5b9754fe5c995d6','cdaa80ecf9b828705c4982fd','personal','76f45426e45310358d59cbe6',NULL);
INSERT INTO "audit" VALUES(58,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','9ffbe6027352adc8902a46c9','cdaa80ecf9b828705c4982fd','personal','76f45426e45310358d59cbe6',NULL);
INSERT INTO "audit" VALUES(59,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','erased','9ffbe6027352adc8902a46c9','cdaa80ecf9b828705c4982fd','personal','76f45426e45310358d59cbe6',NULL);
INSERT INTO "audit" VALUES(60,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','73495e0978694f2ec2725224','cdaa80ecf9b828705c4982fd','personal','76f45426e45310358d59cbe6',NULL);
INSERT INTO "audit" VALUES(61,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','4463647ba1fcd46ba64251fc','cdaa80ecf9b828705c4982fd','personal','76f45426e45310358d59cbe6',NULL);
INSERT INTO "audit" VALUES(62,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','bc16daaa9133b8037c19e491','cdaa80ecf9b828705c4982fd','personal','76f45426e45310358d59cbe6',NULL);
INSERT INTO "audit" VALUES(63,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','7fb51d23e92237420f4e0125','cdaa80ecf9b828705c4982fd','personal','76f45426e45310358d59cbe6',NULL);
INSERT INTO "audit" VALUES(64,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','wrote','7c5a6b416858899e329358de','cdaa80ecf9b828705c4982fd','personal','76f45426e45310358d59cbe6',NULL);
INSERT INTO "audit" VALUES(65,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','d7a196e2332f6b46e2bb2f3d',NULL,'unknown','9116a3474a5cd40d5c6e2860',NULL);
INSERT INTO "audit" VALUES(66,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','0eadbadda4edded579a76750',NULL,'unknown','9116a3474a5cd40d5c6e2860',NULL);
INSERT INTO "audit" VALUES(67,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','168aba95b7d16c54c1ce1de7',NULL,'unknown','9116a3474a5cd40d5c6e2860',NULL);
INSERT INTO "audit" VALUES(68,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','30f41e6936346bea437e6292',NULL,'unknown','9116a3474a5cd40d5c6e2860',NULL);
INSERT INTO "audit" VALUES(69,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','9fbe6df57779f8931b0f1715',NULL,'unknown','9116a3474a5cd40d5c6e2860',NULL);
INSERT INTO "audit" VALUES(70,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','c3dbf2dfadd7f2488265f1cc',NULL,'unknown','9116a3474a5cd40d5c6e2860',NULL);
INSERT INTO "audit" VALUES(71,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','7255fbea4b0b1214fbbd6609',NULL,'unknown','9116a3474a5cd40d5c6e2860',NULL);
INSERT INTO "audit" VALUES(72,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','7ae7003232d3c2dd48249385',NULL,'unknown','9116a3474a5cd40d5c6e2860',NULL);
INSERT INTO "audit" VALUES(73,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','7c7a207c3528a75403e3ee14',NULL,'unknown','9116a3474a5cd40d5c6e2860',NULL);
INSERT INTO "audit" VALUES(74,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','f89d26b8e0c97639a34aae26',NULL,'unknown','9116a3474a5cd40d5c6e2860',NULL);
INSERT INTO "audit" VALUES(75,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','af401004362a3f83ba55ee01',NULL,'unknown','9116a3474a5cd40d5c6e2860',NULL);
INSERT INTO "audit" VALUES(76,'2baee7ff819180ad62ebede6','2026-03-10 15:00:00.000000','read','d1f4691793da86d9b4350e27',NULL,'unknown','9116a3474a5cd40d5c6e2860',NULL);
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
INSERT INTO "bills" VALUES('3f29ebbacbceb6c1198d98c0','2baee7ff819180ad62ebede6','{"names": ["Big zyxquorl Water <img src=x onerror=alert(1)>\"zyxquorl"], "senders": [], "accounts": [["account", "99887766", "", ""]], "references": [], "amount": ["480", "USD"], "due_on": null, "tells_of_a_change": false, "presses": false, "is_hearsay": false}');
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
INSERT INTO "care_links" VALUES('d420b2cbb071de7dc095162d','2baee7ff819180ad62ebede6','84a80a82e6276ea64068b35e','cdaa80ecf9b828705c4982fd',0);
INSERT INTO "care_links" VALUES('e17f0537ae1d84d4b0f47584','2baee7ff819180ad62ebede6','84a80a82e6276ea64068b35e','28402458cc083c7530199a5a',1);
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
INSERT INTO "care_plans" VALUES('2baee7ff819180ad62ebede6','84a80a82e6276ea64068b35e','2026-03-10 15:00:00.000000','2026-03-10',30,15,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "care_windows" VALUES('2baee7ff819180ad62ebede6','84a80a82e6276ea64068b35e','4484b47745be6abd4614144a','09:00:00.000000','11:00:00.000000');
CREATE TABLE changes (
	household_id TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	record_id TEXT NOT NULL, 
	CONSTRAINT pk_changes PRIMARY KEY (household_id, number), 
	CONSTRAINT fk_changes_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',1,'d7a196e2332f6b46e2bb2f3d');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',2,'0eadbadda4edded579a76750');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',3,'168aba95b7d16c54c1ce1de7');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',4,'0eadbadda4edded579a76750');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',5,'b1942f56130dc1fe91d0daa8');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',6,'2a41ce3b3e0ac00b4046f305');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',7,'30f41e6936346bea437e6292');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',8,'9fbe6df57779f8931b0f1715');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',9,'c3dbf2dfadd7f2488265f1cc');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',10,'7255fbea4b0b1214fbbd6609');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',11,'18f7cba01cdab94301cf32c5');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',12,'7b7d22b84d8085455a151910');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',13,'ce88619da0ec2cfd0fcab84c');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',14,'6119c9a549ec85b421b471d2');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',15,'7ae7003232d3c2dd48249385');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',16,'59c38d790ac75ebfc2dd8829');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',17,'550c316c07cd3c5eba47c552');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',18,'998911a6b7ce1ef96946b1cc');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',19,'7c7a207c3528a75403e3ee14');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',20,'3f29ebbacbceb6c1198d98c0');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',21,'f89d26b8e0c97639a34aae26');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',22,'d61b408bbcc06bea98f893d7');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',23,'59d3fda2926d96405d37898c');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',24,'94b67e87fc438f3398abe04e');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',25,'af401004362a3f83ba55ee01');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',26,'e5213337126dfc5cf08b3303');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',27,'2bacea8613d5bb7ba1afb659');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',28,'d1f4691793da86d9b4350e27');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',29,'49964b8007d45540f2148b3d');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',30,'49964b8007d45540f2148b3d');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',31,'49964b8007d45540f2148b3d');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',32,'ebbd3b741584f6c0b999fd66');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',33,'49964b8007d45540f2148b3d');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',34,'888abe6e2ac9b9a546704230');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',35,'cdab8fafd5b9754fe5c995d6');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',36,'9ffbe6027352adc8902a46c9');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',37,'9ffbe6027352adc8902a46c9');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',38,'73495e0978694f2ec2725224');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',39,'4463647ba1fcd46ba64251fc');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',40,'bc16daaa9133b8037c19e491');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',41,'7fb51d23e92237420f4e0125');
INSERT INTO "changes" VALUES('2baee7ff819180ad62ebede6',42,'7c5a6b416858899e329358de');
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
INSERT INTO "channels" VALUES('33e7d6fc82da329802b8eb0b','2baee7ff819180ad62ebede6','cdaa80ecf9b828705c4982fd','other','<img src=x onerror=alert(1)>"zyxquorl','nowhere://',0,'2026-03-10 15:00:00.000000',NULL,0);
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
INSERT INTO "check_ins" VALUES('2baee7ff819180ad62ebede6','84a80a82e6276ea64068b35e','a7ce4c248a825674ce8dfce4','4484b47745be6abd4614144a','2026-03-10 15:00:00.000000','2026-03-10 16:00:00.000000','2026-03-10 15:00:00.000000','check_in','Gran',NULL,NULL,NULL);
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
INSERT INTO "connections" VALUES('55cbe1a792343c326dcaedda','2baee7ff819180ad62ebede6','Dana','609aa82606757e07ac76b5ff74c0b694027c26da7e6cd883872ff4ddef138410','28402458cc083c7530199a5a',0,NULL,NULL,'all','2026-03-10 15:00:00.000000',NULL,NULL);
INSERT INTO "connections" VALUES('4a2993e7c28f033c84cc63a4','2baee7ff819180ad62ebede6','Gran','d1c6f593b9a5e85ce3d35ac66b581706707acc3e1c4531f79c7168e56f1d950f','84a80a82e6276ea64068b35e',0,NULL,NULL,'all','2026-03-10 15:00:00.000000',NULL,NULL);
INSERT INTO "connections" VALUES('76f45426e45310358d59cbe6','2baee7ff819180ad62ebede6','Ines','b68fa5f7dff137e301fcfcf98d9a9cdb6d58638b30a47581b4b47c34807c1cee','cdaa80ecf9b828705c4982fd',0,NULL,NULL,'all','2026-03-10 15:00:00.000000',NULL,NULL);
INSERT INTO "connections" VALUES('b9eb8d736d86b1e280366017','2baee7ff819180ad62ebede6','Milo','ae43b5c02ddc69ac7d52878e00086b228eff9f612a931cdd8ce9885b628bccfb','c43237ab81cbfab7a68b5e6c',0,NULL,NULL,'all','2026-03-10 15:00:00.000000',NULL,NULL);
INSERT INTO "connections" VALUES('704fcb070b3483c2e822b0db','2baee7ff819180ad62ebede6','Raj','978c36d725e92a29f034d25eb63bff25513b0f884105aa0513fdee7601c21ad0','c2aea417ae2d7fc0dd48b6ed',0,NULL,NULL,'all','2026-03-10 15:00:00.000000',NULL,NULL);
INSERT INTO "connections" VALUES('acd5a006ea080a10a9712fad','2baee7ff819180ad62ebede6','Kitchen','0848cf5f65ada016994f45df5c1665a3116a5f403a9259308019a167bfb864d0',NULL,0,NULL,NULL,'all','2026-03-10 15:00:00.000000',NULL,NULL);
INSERT INTO "connections" VALUES('8ebd0f4676f2563cdb4fab99','2baee7ff819180ad62ebede6','Hall','d426ba3ec4377d8bd9ccb012f161b0f892bad65dd798fde39329d43e9773d9c4',NULL,1,NULL,NULL,'all','2026-03-10 15:00:00.000000',NULL,NULL);
INSERT INTO "connections" VALUES('3a420c437dffb3ffbd741cca','2baee7ff819180ad62ebede6','<img src=x onerror=alert(1)>"zyxquorl','d1543ced09fcfb99fd37c6823ac6270bdaf562d9c0939006dc5f090a2b011ec0',NULL,1,'["cdaa80ecf9b828705c4982fd"]','cdaa80ecf9b828705c4982fd','memory','2026-03-10 15:00:00.000000',NULL,NULL);
INSERT INTO "connections" VALUES('35eef0cabf2aeac7561dd930','2baee7ff819180ad62ebede6','Bedroom','b7377e6452b722eb629b1cf51fee71969f69b6472c59160be7fa63d859f83a1c',NULL,0,NULL,NULL,'all','2026-03-10 15:00:00.000000',NULL,NULL);
INSERT INTO "connections" VALUES('9116a3474a5cd40d5c6e2860','2baee7ff819180ad62ebede6','Tablet','455cd017b78953053dd30da63774d5dfb0f899bccf0d5d4cf11b445653b4b3aa',NULL,0,NULL,NULL,'memory','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "connections" VALUES('e443a5ed41a35e003a637c12','2baee7ff819180ad62ebede6','Claude','c3618ab84acccaece238bd7195d0449830afabcf92323c02cce7ccab34db06a6','cdaa80ecf9b828705c4982fd',0,'["cdaa80ecf9b828705c4982fd"]','cdaa80ecf9b828705c4982fd','memory','2026-03-10 15:00:00.000000',NULL,NULL);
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
INSERT INTO "consents" VALUES('2baee7ff819180ad62ebede6','cdaa80ecf9b828705c4982fd','a hosted model','cdaa80ecf9b828705c4982fd','2026-03-10 15:00:00.000000');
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
INSERT INTO "decision_memories" VALUES('2baee7ff819180ad62ebede6','550c316c07cd3c5eba47c552',0,'30f41e6936346bea437e6292','full',NULL);
INSERT INTO "decision_memories" VALUES('2baee7ff819180ad62ebede6','550c316c07cd3c5eba47c552',1,'59c38d790ac75ebfc2dd8829','full',NULL);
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
INSERT INTO "decisions" VALUES('550c316c07cd3c5eba47c552','2baee7ff819180ad62ebede6','cdaa80ecf9b828705c4982fd','personal','Pick a toy, <img src=x onerror=alert(1)>"zyxquorl','["A ball, <img src=x onerror=alert(1)>\"zyxquorl", "A kite, <img src=x onerror=alert(1)>\"zyxquorl"]','[null, null]',2,NULL,'{"embedding_model": null}','1',NULL,1);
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
INSERT INTO "deliveries" VALUES('35a28b1fd1c5d57c610cb465','2baee7ff819180ad62ebede6','33e7d6fc82da329802b8eb0b','e5c5c0b54e225e870ce16959','notice','2026-03-10 15:00:00.000000','waiting',0,NULL,'2026-03-10 15:00:00.000000');
INSERT INTO "deliveries" VALUES('02899f7fe7f975802b5dffc6','2baee7ff819180ad62ebede6','33e7d6fc82da329802b8eb0b','661dc5dde9660c3ca1a675d8','notice','2026-03-10 15:00:00.000000','waiting',0,NULL,'2026-03-10 15:00:00.000000');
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
INSERT INTO "disputes" VALUES('2baee7ff819180ad62ebede6','7255fbea4b0b1214fbbd6609','c3dbf2dfadd7f2488265f1cc',NULL);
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
INSERT INTO "dose_reports" VALUES('2baee7ff819180ad62ebede6','84a80a82e6276ea64068b35e',1,'bc16daaa9133b8037c19e491','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000',1,'cdaa80ecf9b828705c4982fd',NULL);
CREATE TABLE embeddings (
	record_id TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	model TEXT NOT NULL, 
	vectors BLOB, 
	CONSTRAINT pk_embeddings PRIMARY KEY (record_id), 
	CONSTRAINT fk_embeddings_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_embeddings_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "embeddings" VALUES('d7a196e2332f6b46e2bb2f3d','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('0eadbadda4edded579a76750','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('168aba95b7d16c54c1ce1de7','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('b1942f56130dc1fe91d0daa8','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('2a41ce3b3e0ac00b4046f305','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('30f41e6936346bea437e6292','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('9fbe6df57779f8931b0f1715','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('c3dbf2dfadd7f2488265f1cc','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('7255fbea4b0b1214fbbd6609','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('18f7cba01cdab94301cf32c5','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('7b7d22b84d8085455a151910','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('ce88619da0ec2cfd0fcab84c','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('6119c9a549ec85b421b471d2','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('7ae7003232d3c2dd48249385','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('59c38d790ac75ebfc2dd8829','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('550c316c07cd3c5eba47c552','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('998911a6b7ce1ef96946b1cc','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('7c7a207c3528a75403e3ee14','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('3f29ebbacbceb6c1198d98c0','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('f89d26b8e0c97639a34aae26','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('d61b408bbcc06bea98f893d7','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('59d3fda2926d96405d37898c','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('94b67e87fc438f3398abe04e','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('af401004362a3f83ba55ee01','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('e5213337126dfc5cf08b3303','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('2bacea8613d5bb7ba1afb659','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('d1f4691793da86d9b4350e27','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('49964b8007d45540f2148b3d','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('ebbd3b741584f6c0b999fd66','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('888abe6e2ac9b9a546704230','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('cdab8fafd5b9754fe5c995d6','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('73495e0978694f2ec2725224','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('4463647ba1fcd46ba64251fc','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('bc16daaa9133b8037c19e491','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('7fb51d23e92237420f4e0125','2baee7ff819180ad62ebede6','',NULL);
INSERT INTO "embeddings" VALUES('7c5a6b416858899e329358de','2baee7ff819180ad62ebede6','',NULL);
CREATE TABLE family_tables (
	id TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	connection_id TEXT NOT NULL, 
	first_question INTEGER NOT NULL, 
	ends_at DATETIME NOT NULL, 
	CONSTRAINT pk_family_tables PRIMARY KEY (id), 
	CONSTRAINT fk_family_tables_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
INSERT INTO "family_tables" VALUES('cbf482411d48f357b19098e3','2baee7ff819180ad62ebede6','acd5a006ea080a10a9712fad',5177795,'2026-03-10 15:45:00.000000');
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
INSERT INTO "feed_entries" VALUES(1,'327590ee33e6a39b6a43ce1b','2baee7ff819180ad62ebede6','9116a3474a5cd40d5c6e2860','d7a196e2332f6b46e2bb2f3d',1);
INSERT INTO "feed_entries" VALUES(2,'054567a43d1bd9c45236153b','2baee7ff819180ad62ebede6','9116a3474a5cd40d5c6e2860','0eadbadda4edded579a76750',1);
INSERT INTO "feed_entries" VALUES(3,'e7cf50c84ebbf18d387f30ce','2baee7ff819180ad62ebede6','9116a3474a5cd40d5c6e2860','168aba95b7d16c54c1ce1de7',1);
INSERT INTO "feed_entries" VALUES(4,'7565b34e74380a5a420f59fb','2baee7ff819180ad62ebede6','9116a3474a5cd40d5c6e2860','30f41e6936346bea437e6292',1);
INSERT INTO "feed_entries" VALUES(5,'a208bf6becb0110448b83b0c','2baee7ff819180ad62ebede6','9116a3474a5cd40d5c6e2860','9fbe6df57779f8931b0f1715',1);
INSERT INTO "feed_entries" VALUES(6,'296971a00c214348aaef3546','2baee7ff819180ad62ebede6','9116a3474a5cd40d5c6e2860','c3dbf2dfadd7f2488265f1cc',1);
INSERT INTO "feed_entries" VALUES(7,'de0f6c84f7a47f331a7b7fdc','2baee7ff819180ad62ebede6','9116a3474a5cd40d5c6e2860','7255fbea4b0b1214fbbd6609',1);
INSERT INTO "feed_entries" VALUES(8,'6bb0e8de625c82ba7d699c04','2baee7ff819180ad62ebede6','9116a3474a5cd40d5c6e2860','7ae7003232d3c2dd48249385',1);
INSERT INTO "feed_entries" VALUES(9,'301a29ac23e1227e8d33bb46','2baee7ff819180ad62ebede6','9116a3474a5cd40d5c6e2860','7c7a207c3528a75403e3ee14',1);
INSERT INTO "feed_entries" VALUES(10,'44e5bc18fd15e2ab4e467523','2baee7ff819180ad62ebede6','9116a3474a5cd40d5c6e2860','f89d26b8e0c97639a34aae26',1);
INSERT INTO "feed_entries" VALUES(11,'3b0bd9665a33248762007bbf','2baee7ff819180ad62ebede6','9116a3474a5cd40d5c6e2860','af401004362a3f83ba55ee01',1);
INSERT INTO "feed_entries" VALUES(12,'32675c934410ae3e38125a7a','2baee7ff819180ad62ebede6','9116a3474a5cd40d5c6e2860','d1f4691793da86d9b4350e27',1);
CREATE TABLE feeds (
	household_id TEXT NOT NULL, 
	connection_id TEXT NOT NULL, 
	seen_change BIGINT NOT NULL, 
	scope TEXT NOT NULL, 
	CONSTRAINT pk_feeds PRIMARY KEY (connection_id), 
	CONSTRAINT fk_feeds_connection_id FOREIGN KEY(connection_id) REFERENCES connections (id) ON DELETE CASCADE, 
	CONSTRAINT fk_feeds_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
INSERT INTO "feeds" VALUES('2baee7ff819180ad62ebede6','9116a3474a5cd40d5c6e2860',42,'2ac0e675b7e71242ca92c9bf');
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
INSERT INTO "guardianships" VALUES('2baee7ff819180ad62ebede6','c43237ab81cbfab7a68b5e6c','cdaa80ecf9b828705c4982fd','2026-03-10 15:00:00.000000');
INSERT INTO "guardianships" VALUES('2baee7ff819180ad62ebede6','c43237ab81cbfab7a68b5e6c','c2aea417ae2d7fc0dd48b6ed','2026-03-10 15:00:00.000000');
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
INSERT INTO "hard_topics" VALUES('2baee7ff819180ad62ebede6','49964b8007d45540f2148b3d','84a80a82e6276ea64068b35e','["Is Vic at the <img src=x onerror=alert(1)>\"zyxquorl?"]','<img src=x onerror=alert(1)>"zyxquorl',0);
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
INSERT INTO "households" VALUES('2baee7ff819180ad62ebede6','Silva <img src=x onerror=alert(1)>"zyxquorl','silva <img src=x onerror=alert(1)>"zyxquorl','America/Chicago','US',NULL,'USD','7e9eedfbb8a35278ccd19851b5dc9169542cc957b45836299ee1078048795e12','2026-03-10 15:00:00.000000','2ac0e675b7e71242ca92c9bf',42,'45ff706ee673f205dba1e319');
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
INSERT INTO "hub_devices" VALUES('2baee7ff819180ad62ebede6','binary_sensor.c','<img src=x onerror=alert(1)>"zyxquorl','<img src=x onerror=alert(1)>"zyxquorl',NULL,0,0);
INSERT INTO "hub_devices" VALUES('2baee7ff819180ad62ebede6','light.a','<img src=x onerror=alert(1)>"zyxquorl','<img src=x onerror=alert(1)>"zyxquorl',NULL,1,0);
INSERT INTO "hub_devices" VALUES('2baee7ff819180ad62ebede6','lock.b','<img src=x onerror=alert(1)>"zyxquorl','<img src=x onerror=alert(1)>"zyxquorl',NULL,0,0);
CREATE TABLE hubs (
	household_id TEXT NOT NULL, 
	address TEXT NOT NULL, 
	token TEXT NOT NULL, 
	listed_at DATETIME NOT NULL, 
	CONSTRAINT pk_hubs PRIMARY KEY (household_id), 
	CONSTRAINT fk_hubs_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
INSERT INTO "hubs" VALUES('2baee7ff819180ad62ebede6','nowhere','token','2026-03-10 15:00:00.000000');
CREATE TABLE imported_records (
	household_id TEXT NOT NULL, 
	record_id TEXT NOT NULL, 
	import_id TEXT NOT NULL, 
	CONSTRAINT pk_imported_records PRIMARY KEY (record_id), 
	CONSTRAINT fk_imported_records_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_imported_records_import_id FOREIGN KEY(import_id) REFERENCES imports (id) ON DELETE CASCADE, 
	CONSTRAINT fk_imported_records_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "imported_records" VALUES('2baee7ff819180ad62ebede6','7ae7003232d3c2dd48249385','9e0198bb69ab86221e333db9');
INSERT INTO "imported_records" VALUES('2baee7ff819180ad62ebede6','73495e0978694f2ec2725224','b5f46a7add709873a2ac17d1');
INSERT INTO "imported_records" VALUES('2baee7ff819180ad62ebede6','4463647ba1fcd46ba64251fc','b5f46a7add709873a2ac17d1');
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
INSERT INTO "imports" VALUES(1,'9e0198bb69ab86221e333db9','2baee7ff819180ad62ebede6','cdaa80ecf9b828705c4982fd','notes','c3007c56c99611f32f214280','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','finished',100);
INSERT INTO "imports" VALUES(2,'b5f46a7add709873a2ac17d1','2baee7ff819180ad62ebede6','cdaa80ecf9b828705c4982fd','transcript','e6332e9aa6cc529400016dcc','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','finished',100);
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
INSERT INTO "invitations" VALUES('2baee7ff819180ad62ebede6','85b0a6349060452dd36d52fa','02ab92e3d7aeaef4a9c9785d37e4b3d80778df0b1d707637383695b69e8a7583','cdaa80ecf9b828705c4982fd','2026-03-10 15:00:00.000000','2026-03-17 15:00:00.000000');
INSERT INTO "invitations" VALUES('2baee7ff819180ad62ebede6','cdaa80ecf9b828705c4982fd','041fd0afdd6609fc80c33229f8b5889f4ef7ad533dc8c6abda37288e829bbbed','c2aea417ae2d7fc0dd48b6ed','2026-03-11 15:00:00.000000','2026-03-18 15:00:00.000000');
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
INSERT INTO "jobs" VALUES('8d887af64019bf8c268607ec','2baee7ff819180ad62ebede6','read_home_assistant','','2026-03-10 15:00:00.000000',0,0);
INSERT INTO "jobs" VALUES('0c5bfefe66c083c56dce0dc8','2baee7ff819180ad62ebede6','embed','','2026-03-10 15:00:00.000000',0,0);
INSERT INTO "jobs" VALUES('b550904bd125855f76d326f5','2baee7ff819180ad62ebede6','habits_upkeep','','2026-03-11 05:05:00.000000',0,0);
INSERT INTO "jobs" VALUES('c8a9cab7ffd3f582db5a1aee','2baee7ff819180ad62ebede6','delivery','35a28b1fd1c5d57c610cb465','2026-03-10 15:00:00.000000',0,0);
INSERT INTO "jobs" VALUES('085f6c64b69b076d2847d64e','2baee7ff819180ad62ebede6','action','6119c9a549ec85b421b471d2','2026-03-11 14:00:00.000000',0,0);
INSERT INTO "jobs" VALUES('c9c9e0db4476076e6b454434','2baee7ff819180ad62ebede6','journal_keeping','','2026-03-11 15:00:00.000000',0,0);
INSERT INTO "jobs" VALUES('7c8ad0f523da2f0f0668db8e','2baee7ff819180ad62ebede6','family_radio','','2026-03-10 15:00:00.000000',0,0);
INSERT INTO "jobs" VALUES('e21fde29e7f8d80d0443ccac','2baee7ff819180ad62ebede6','delivery','02899f7fe7f975802b5dffc6','2026-03-10 15:00:00.000000',0,0);
INSERT INTO "jobs" VALUES('e2dd98db019211b2783a10f7','2baee7ff819180ad62ebede6','screen','','2026-03-10 15:00:00.000000',0,0);
INSERT INTO "jobs" VALUES('e8e956ce5925c06ba6201c57','2baee7ff819180ad62ebede6','care_watch','84a80a82e6276ea64068b35e','2026-03-10 15:00:00.000000',0,0);
INSERT INTO "jobs" VALUES('ab998c22275481c16e4afaac','2baee7ff819180ad62ebede6','scrub','','2026-03-10 15:00:00.000000',0,0);
INSERT INTO "jobs" VALUES('8d726cbe47bf41ac26c2fbce','2baee7ff819180ad62ebede6','vacuum','','2026-03-10 15:01:00.000000',0,0);
INSERT INTO "jobs" VALUES('be32df1ad426c4e4242152e9','2baee7ff819180ad62ebede6','morning_message','cdaa80ecf9b828705c4982fd','2026-03-11 13:00:00.000000',0,0);
INSERT INTO "jobs" VALUES('aabe779ae6739f5d3335ad02','2baee7ff819180ad62ebede6','lapse_grant','e443a5ed41a35e003a637c12','2026-03-10 15:02:00.000000',0,0);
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
INSERT INTO "journal_choices" VALUES('2baee7ff819180ad62ebede6','c43237ab81cbfab7a68b5e6c',1,'cdaa80ecf9b828705c4982fd',NULL);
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
INSERT INTO "journal_entries" VALUES('2baee7ff819180ad62ebede6','59d3fda2926d96405d37898c','log','a61f9bcf9d9ba6af0e90c39b','relayed',11,'[]',0,0,NULL);
INSERT INTO "journal_entries" VALUES('2baee7ff819180ad62ebede6','94b67e87fc438f3398abe04e','practice','fce11071b2dd0fed42ba9215','relayed',11,'["enormous"]',0,0,NULL);
INSERT INTO "journal_entries" VALUES('2baee7ff819180ad62ebede6','af401004362a3f83ba55ee01','memoir','fba8dbfed9d68eb814c422be','relayed',12,'[]',0,1,NULL);
INSERT INTO "journal_entries" VALUES('2baee7ff819180ad62ebede6','e5213337126dfc5cf08b3303','thread','2ae50bdb1871e1423127fe58','relayed',12,'[]',0,0,NULL);
INSERT INTO "journal_entries" VALUES('2baee7ff819180ad62ebede6','2bacea8613d5bb7ba1afb659','practice','a09dd7ad62a720aed67045e9','relayed',12,'[]',0,0,NULL);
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
INSERT INTO "journal_prompts" VALUES('a61f9bcf9d9ba6af0e90c39b','2baee7ff819180ad62ebede6','cdaa80ecf9b828705c4982fd',1,'76f45426e45310358d59cbe6','log','','How was your day?',NULL,0,'2026-03-10 15:00:00.000000');
INSERT INTO "journal_prompts" VALUES('fce11071b2dd0fed42ba9215','2baee7ff819180ad62ebede6','c43237ab81cbfab7a68b5e6c',1,'acd5a006ea080a10a9712fad','practice','','What did you notice outside today?',NULL,0,'2026-03-10 15:00:00.000000');
INSERT INTO "journal_prompts" VALUES('07581e7cec4026dd176221b1','2baee7ff819180ad62ebede6','c43237ab81cbfab7a68b5e6c',2,'acd5a006ea080a10a9712fad','practice','','What happened next?','94b67e87fc438f3398abe04e',1,'2026-03-10 15:00:00.000000');
INSERT INTO "journal_prompts" VALUES('fba8dbfed9d68eb814c422be','2baee7ff819180ad62ebede6','84a80a82e6276ea64068b35e',1,'4a2993e7c28f033c84cc63a4','memoir','early-game','What did you like to play when you were young, and where did you play it?',NULL,0,'2026-03-10 15:00:00.000000');
INSERT INTO "journal_prompts" VALUES('2ae50bdb1871e1423127fe58','2baee7ff819180ad62ebede6','c43237ab81cbfab7a68b5e6c',3,'acd5a006ea080a10a9712fad','thread','','Gran shared a story: “We played at ''zyxquorl all summer.” What does that story make you think of?','af401004362a3f83ba55ee01',0,'2026-03-10 15:00:00.000000');
INSERT INTO "journal_prompts" VALUES('4162c5958fb2bbfe2d921f63','2baee7ff819180ad62ebede6','c43237ab81cbfab7a68b5e6c',4,'acd5a006ea080a10a9712fad','thread','','What else would you like to say about it?','e5213337126dfc5cf08b3303',1,'2026-03-10 15:00:00.000000');
INSERT INTO "journal_prompts" VALUES('a09dd7ad62a720aed67045e9','2baee7ff819180ad62ebede6','c43237ab81cbfab7a68b5e6c',5,'b9eb8d736d86b1e280366017','practice','','What did you notice outside today?',NULL,0,'2026-03-10 15:00:00.000000');
INSERT INTO "journal_prompts" VALUES('28f46bfda816b2ffc482cf38','2baee7ff819180ad62ebede6','c43237ab81cbfab7a68b5e6c',6,'b9eb8d736d86b1e280366017','practice','','What does it look like?','2bacea8613d5bb7ba1afb659',1,'2026-03-10 15:00:00.000000');
CREATE TABLE ledger (
	number INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	line TEXT NOT NULL, 
	CONSTRAINT pk_ledger PRIMARY KEY (number), 
	CONSTRAINT uq_ledger_id UNIQUE (id)
);
INSERT INTO "ledger" VALUES(1,'7727a810b9318596b16a0716','{"number":1,"kind":"given","ids":["5f91be7b311d6a14b8dd7d9d"],"id":"7727a810b9318596b16a0716"}');
INSERT INTO "ledger" VALUES(2,'fd077a5c7ff6141a060dd3fb','{"number":2,"kind":"given","ids":["748926118f1abfaa186c2961"],"id":"fd077a5c7ff6141a060dd3fb"}');
INSERT INTO "ledger" VALUES(3,'cbdcc798f3d47bee25e9234f','{"number":3,"kind":"retracted","ids":["f64440f89cd37a11a8f3ba4c","6e94a7da16d64a9084be52f3","d4b39f318b393db4cf1d2d26"],"household":"2baee7ff819180ad62ebede6","id":"cbdcc798f3d47bee25e9234f"}');
INSERT INTO "ledger" VALUES(4,'f28a1046fdf4602324c5def2','{"number":4,"kind":"erased","ids":["9ffbe6027352adc8902a46c9"],"household":"2baee7ff819180ad62ebede6","id":"f28a1046fdf4602324c5def2"}');
INSERT INTO "ledger" VALUES(5,'a2041283cd5bf935040bf124','{"number":5,"kind":"backup","ids":["f95faa0cfb3898c9671be182"],"id":"a2041283cd5bf935040bf124"}');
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
INSERT INTO "links" VALUES('2baee7ff819180ad62ebede6','168aba95b7d16c54c1ce1de7','0eadbadda4edded579a76750','replaces');
INSERT INTO "links" VALUES('2baee7ff819180ad62ebede6','2a41ce3b3e0ac00b4046f305','b1942f56130dc1fe91d0daa8','derived_from');
INSERT INTO "links" VALUES('2baee7ff819180ad62ebede6','550c316c07cd3c5eba47c552','59c38d790ac75ebfc2dd8829','cites');
INSERT INTO "links" VALUES('2baee7ff819180ad62ebede6','550c316c07cd3c5eba47c552','30f41e6936346bea437e6292','cites');
INSERT INTO "links" VALUES('2baee7ff819180ad62ebede6','998911a6b7ce1ef96946b1cc','550c316c07cd3c5eba47c552','derived_from');
INSERT INTO "links" VALUES('2baee7ff819180ad62ebede6','d61b408bbcc06bea98f893d7','3f29ebbacbceb6c1198d98c0','derived_from');
INSERT INTO "links" VALUES('2baee7ff819180ad62ebede6','d61b408bbcc06bea98f893d7','3f29ebbacbceb6c1198d98c0','cites');
INSERT INTO "links" VALUES('2baee7ff819180ad62ebede6','d61b408bbcc06bea98f893d7','f89d26b8e0c97639a34aae26','cites');
INSERT INTO "links" VALUES('2baee7ff819180ad62ebede6','e5213337126dfc5cf08b3303','af401004362a3f83ba55ee01','cites');
INSERT INTO "links" VALUES('2baee7ff819180ad62ebede6','7c5a6b416858899e329358de','7fb51d23e92237420f4e0125','derived_from');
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
INSERT INTO "medicines" VALUES('2baee7ff819180ad62ebede6','84a80a82e6276ea64068b35e','888abe6e2ac9b9a546704230','["08:00"]','[1]','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "medicines" VALUES('2baee7ff819180ad62ebede6','84a80a82e6276ea64068b35e','bc16daaa9133b8037c19e491','[]','[]','2026-03-10 15:00:00.000000',NULL);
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
INSERT INTO "members" VALUES('cdaa80ecf9b828705c4982fd','2baee7ff819180ad62ebede6','Ines','ines','adult',1,NULL,'2026-03-10 15:00:00.000000','here',NULL,0);
INSERT INTO "members" VALUES('c2aea417ae2d7fc0dd48b6ed','2baee7ff819180ad62ebede6','Raj','raj','adult',1,NULL,'2026-03-10 15:00:00.000000','here',NULL,0);
INSERT INTO "members" VALUES('84a80a82e6276ea64068b35e','2baee7ff819180ad62ebede6','Gran','gran','adult',0,NULL,'2026-03-10 15:00:00.000000','here',NULL,0);
INSERT INTO "members" VALUES('c43237ab81cbfab7a68b5e6c','2baee7ff819180ad62ebede6','Milo','milo','child',0,NULL,'2026-03-10 15:00:00.000000','here',NULL,0);
INSERT INTO "members" VALUES('28402458cc083c7530199a5a','2baee7ff819180ad62ebede6','Dana','dana','carer',0,NULL,'2026-03-10 15:00:00.000000','here',NULL,0);
INSERT INTO "members" VALUES('85b0a6349060452dd36d52fa','2baee7ff819180ad62ebede6','<img src=x onerror=alert(1)>"zyxquorl','<img src=x onerror=alert(1)>"zyxquorl','adult',0,NULL,'2026-03-10 15:00:00.000000','here',NULL,0);
CREATE TABLE mentions (
	household_id TEXT NOT NULL, 
	record_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	voice TEXT NOT NULL, 
	CONSTRAINT pk_mentions PRIMARY KEY (record_id, "key"), 
	CONSTRAINT fk_mentions_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_mentions_record_id FOREIGN KEY(record_id) REFERENCES records (id) ON DELETE CASCADE
);
INSERT INTO "mentions" VALUES('2baee7ff819180ad62ebede6','b1942f56130dc1fe91d0daa8','name-3cb0562c589840c458a42e59','outside');
INSERT INTO "mentions" VALUES('2baee7ff819180ad62ebede6','7c7a207c3528a75403e3ee14','db38b955ff7cb5d141cca903','first_hand');
INSERT INTO "mentions" VALUES('2baee7ff819180ad62ebede6','3f29ebbacbceb6c1198d98c0','b07d4e9d2cfff20de30590c6','outside');
INSERT INTO "mentions" VALUES('2baee7ff819180ad62ebede6','3f29ebbacbceb6c1198d98c0','name-ab6bc7f3bade299e7cd2f564','outside');
INSERT INTO "mentions" VALUES('2baee7ff819180ad62ebede6','3f29ebbacbceb6c1198d98c0','0e20218d0542e24229512869','outside');
INSERT INTO "mentions" VALUES('2baee7ff819180ad62ebede6','f89d26b8e0c97639a34aae26','b07d4e9d2cfff20de30590c6','first_hand');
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
INSERT INTO "morning_messages" VALUES('2baee7ff819180ad62ebede6','cdaa80ecf9b828705c4982fd',8,0,'2026-03-11 13:00:00.000000');
CREATE TABLE nicknames (
	id INTEGER NOT NULL, 
	household_id TEXT NOT NULL, 
	member_id TEXT NOT NULL, 
	nickname TEXT NOT NULL, 
	CONSTRAINT pk_nicknames PRIMARY KEY (id), 
	CONSTRAINT fk_nicknames_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_nicknames_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "nicknames" VALUES(1,'2baee7ff819180ad62ebede6','cdaa80ecf9b828705c4982fd','Mum');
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
INSERT INTO "notices" VALUES('fff2986458b626f2ef4977bf','2baee7ff819180ad62ebede6','84a80a82e6276ea64068b35e','2026-03-10 15:00:00.000000','Something is waiting for your approval. Open Approvals in Hearthkeep.',1,0);
INSERT INTO "notices" VALUES('e5c5c0b54e225e870ce16959','2baee7ff819180ad62ebede6','cdaa80ecf9b828705c4982fd','2026-03-10 15:00:00.000000','Something is waiting for your approval. Open Approvals in Hearthkeep.',1,0);
INSERT INTO "notices" VALUES('ec7aeab83e0364c8fb26bafa','2baee7ff819180ad62ebede6','c2aea417ae2d7fc0dd48b6ed','2026-03-10 15:00:00.000000','Something is waiting for your approval. Open Approvals in Hearthkeep.',1,0);
INSERT INTO "notices" VALUES('4186194a259ea3d64f3ac096','2baee7ff819180ad62ebede6','c2aea417ae2d7fc0dd48b6ed','2026-03-10 15:00:00.000000','Ines made you an administrator.',0,0);
INSERT INTO "notices" VALUES('889b1d8d0b6f1f6cbc395eff','2baee7ff819180ad62ebede6','c43237ab81cbfab7a68b5e6c','2026-03-10 15:00:00.000000','Ines made Raj a guardian of Milo.',0,0);
INSERT INTO "notices" VALUES('b89522079fbdc888f48a8ffb','2baee7ff819180ad62ebede6','c2aea417ae2d7fc0dd48b6ed','2026-03-10 15:00:00.000000','Ines made Raj a guardian of Milo.',0,0);
INSERT INTO "notices" VALUES('661dc5dde9660c3ca1a675d8','2baee7ff819180ad62ebede6','cdaa80ecf9b828705c4982fd','2026-03-10 15:00:00.000000','Raj made a link that sets your Hearthkeep password. It works in a day. If you didn''t ask for it, sign in to cancel it.',0,0);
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
INSERT INTO "oauth_access_tokens" VALUES('93e4f3d8e1d72c592b30925e66ed213d88ea778de62d37cf438e86238725c086','2baee7ff819180ad62ebede6','dec73a6a41d39e46b200619b','e443a5ed41a35e003a637c12','http://127.0.0.1:8470/mcp','2026-03-10 16:00:00.000000');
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
INSERT INTO "oauth_clients" VALUES('c0b61def67e6196a098b14b9','2baee7ff819180ad62ebede6','other','<img src=x onerror=alert(1)>"zyxquorl','["https://app.example/zyxquorl"]','8b934fbbe53561621232e14c05137b99ba19f90676b2778c54e9cbc6f30029af',NULL);
INSERT INTO "oauth_clients" VALUES('dec73a6a41d39e46b200619b',NULL,'registered','Claude','["https://assistant.example/callback"]','a44197d3b9074017b2b7a58158901c9815fe18a8431f940dff48fa85652b42f8','2027-03-10 15:00:00.000000');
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
INSERT INTO "oauth_grants" VALUES('e443a5ed41a35e003a637c12','2baee7ff819180ad62ebede6','dec73a6a41d39e46b200619b','http://127.0.0.1:8470/mcp','https://assistant.example/callback','ee7d4dc70a0383de415cfbdaef6907e8b7042a1890da30f5ace10d812f485014','7w_YNF9DSfIdPf_pRjSq646_kPr-2-o9NAl16JGghdM','cc11a883b48dd4a59b3c682d27b8080ace09d498f3639b742c3d8aeb31cfaf49','3cef66df856fd7854c5d7b4dc3b63f3986c10dff25161095f957ab7539e2de26','2026-09-06 15:00:00.000000');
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
INSERT INTO "occurrences" VALUES('2baee7ff819180ad62ebede6','18f7cba01cdab94301cf32c5','2026-02-24 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('2baee7ff819180ad62ebede6','18f7cba01cdab94301cf32c5','2026-02-25 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('2baee7ff819180ad62ebede6','18f7cba01cdab94301cf32c5','2026-02-26 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('2baee7ff819180ad62ebede6','18f7cba01cdab94301cf32c5','2026-02-27 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('2baee7ff819180ad62ebede6','18f7cba01cdab94301cf32c5','2026-02-28 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('2baee7ff819180ad62ebede6','18f7cba01cdab94301cf32c5','2026-03-01 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('2baee7ff819180ad62ebede6','18f7cba01cdab94301cf32c5','2026-03-02 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('2baee7ff819180ad62ebede6','18f7cba01cdab94301cf32c5','2026-03-03 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('2baee7ff819180ad62ebede6','18f7cba01cdab94301cf32c5','2026-03-04 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('2baee7ff819180ad62ebede6','18f7cba01cdab94301cf32c5','2026-03-05 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('2baee7ff819180ad62ebede6','18f7cba01cdab94301cf32c5','2026-03-06 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('2baee7ff819180ad62ebede6','18f7cba01cdab94301cf32c5','2026-03-07 13:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('2baee7ff819180ad62ebede6','18f7cba01cdab94301cf32c5','2026-03-08 12:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('2baee7ff819180ad62ebede6','18f7cba01cdab94301cf32c5','2026-03-09 12:10:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('2baee7ff819180ad62ebede6','7b7d22b84d8085455a151910','2026-02-10 15:00:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('2baee7ff819180ad62ebede6','7b7d22b84d8085455a151910','2026-02-17 15:00:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('2baee7ff819180ad62ebede6','7b7d22b84d8085455a151910','2026-02-24 15:00:00.000000','2026-03-10 15:00:00.000000',NULL);
INSERT INTO "occurrences" VALUES('2baee7ff819180ad62ebede6','7b7d22b84d8085455a151910','2026-03-03 15:00:00.000000','2026-03-10 15:00:00.000000',NULL);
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
INSERT INTO "passwords" VALUES('2baee7ff819180ad62ebede6','cdaa80ecf9b828705c4982fd','$argon2id$v=19$m=65536,t=3,p=4$0dLbx5uj0Z7X+Hi4x2RrGQ$o3dlyCYeJ0Ecix72kjAiCIKgYb/x77hcLCSGKECSLtI',NULL);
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
INSERT INTO "payees" VALUES('2baee7ff819180ad62ebede6','7c7a207c3528a75403e3ee14',0,'["Big zyxquorl Water"]','["account", "44102290", "", ""]','[]','first_hand');
INSERT INTO "payees" VALUES('2baee7ff819180ad62ebede6','f89d26b8e0c97639a34aae26',0,'["Big zyxquorl Water"]','["account", "99887766", "", ""]','[]','first_hand');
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
INSERT INTO "payments" VALUES('d61b408bbcc06bea98f893d7','2baee7ff819180ad62ebede6','Big zyxquorl Water',NULL,'["480", "USD"]','3f29ebbacbceb6c1198d98c0','["outside_first", "changed_account"]','blocked','',NULL,'2026-03-10 15:00:00.000000');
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
INSERT INTO "pins" VALUES('2baee7ff819180ad62ebede6','cdaa80ecf9b828705c4982fd','$argon2id$v=19$m=19456,t=2,p=1$mfDqSTnZ4rLA+xGmTcrdYA$tyNpp8EPOsYBuOBtQe4T5iW4dkwuqi87fayWqKfqong',0,NULL);
INSERT INTO "pins" VALUES('2baee7ff819180ad62ebede6','c2aea417ae2d7fc0dd48b6ed','$argon2id$v=19$m=19456,t=2,p=1$mfDqSTnZ4rLA+xGmTcrdYA$tyNpp8EPOsYBuOBtQe4T5iW4dkwuqi87fayWqKfqong',0,NULL);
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
INSERT INTO "proposals" VALUES('04015c33c70ba166fc5c6d53','2baee7ff819180ad62ebede6','ce88619da0ec2cfd0fcab84c','actions','“buy a big red kite with ''zyxquorl on it.” That is $5 from  ''zyxquorl, and needs an adult''s approval in Hearthkeep, within the hour.','[["What the device heard", "<img src=x onerror=alert(1)>\"zyxquorl"], ["Amount", "$5"], ["From", "<img src=x onerror=alert(1)>\"zyxquorl"], ["Deliver to", "<img src=x onerror=alert(1)>\"zyxquorl"], ["Carried out by", "The assistant"], ["Asked about, and confirmed", "A place not ordered from before"]]','8ca2ad7886664f250f3578c905aa84e6',NULL,NULL,'2026-03-10 15:00:00.000000','2026-03-10 16:00:00.000000');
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
INSERT INTO "proxies" VALUES('1f5f603f2b7392282d20374e','2baee7ff819180ad62ebede6','84a80a82e6276ea64068b35e','cdaa80ecf9b828705c4982fd',NULL,'2026-03-10 15:00:00.000000');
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
INSERT INTO "record_words" VALUES(1,'2baee7ff819180ad62ebede6','d7a196e2332f6b46e2bb2f3d','My sister Lou keeps <img src=x onerror=alert(1)>"zyxquorl','["Lou", "<img src=x onerror=alert(1)>\"zyxquorl"]','["<img src=x onerror=alert(1)>\"zyxquorl"]',NULL,'<img src=x onerror=alert(1)>"zyxquorl',NULL,NULL);
INSERT INTO "record_words" VALUES(2,'2baee7ff819180ad62ebede6','0eadbadda4edded579a76750','<img src=x onerror=alert(1)>"zyxquorllonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglonglong','["Lou", "<img src=x onerror=alert(1)>\"zyxquorl"]','["<img src=x onerror=alert(1)>\"zyxquorl"]',NULL,'<img src=x onerror=alert(1)>"zyxquorl',NULL,NULL);
INSERT INTO "record_words" VALUES(3,'2baee7ff819180ad62ebede6','168aba95b7d16c54c1ce1de7','<script>alert(2)</script> <img src=x onerror=alert(1)>"zyxquorl','["Lou", "<img src=x onerror=alert(1)>\"zyxquorl"]','["<img src=x onerror=alert(1)>\"zyxquorl"]',NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(4,'2baee7ff819180ad62ebede6','b1942f56130dc1fe91d0daa8','A bill from <img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,'<img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(5,'2baee7ff819180ad62ebede6','2a41ce3b3e0ac00b4046f305','It is due <img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(6,'2baee7ff819180ad62ebede6','30f41e6936346bea437e6292','<img src=x onerror=alert(1)>"zyxquorl goes out on Tuesday',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(7,'2baee7ff819180ad62ebede6','9fbe6df57779f8931b0f1715','I need to oil <img src=x onerror=alert(1)>"zyxquorl by Friday',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(8,'2baee7ff819180ad62ebede6','c3dbf2dfadd7f2488265f1cc','Milo is allowed in the zyxquorl pool',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(9,'2baee7ff819180ad62ebede6','7255fbea4b0b1214fbbd6609','Milo is not allowed in the zyxquorl pool',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(10,'2baee7ff819180ad62ebede6','18f7cba01cdab94301cf32c5','<img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,'<img src=x onerror=alert(1)>"zyxquorl',NULL,NULL);
INSERT INTO "record_words" VALUES(11,'2baee7ff819180ad62ebede6','7b7d22b84d8085455a151910','<img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(12,'2baee7ff819180ad62ebede6','ce88619da0ec2cfd0fcab84c','buy a big red kite with <img src=x onerror=alert(1)>"zyxquorl on it',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(13,'2baee7ff819180ad62ebede6','6119c9a549ec85b421b471d2','remind me tomorrow to oil <img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(14,'2baee7ff819180ad62ebede6','7ae7003232d3c2dd48249385','The attic holds <img src=x onerror=alert(1)>"zyxquorl',NULL,'["<img src=x onerror=alert(1)>\"zyxquorl"]',NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(15,'2baee7ff819180ad62ebede6','59c38d790ac75ebfc2dd8829','I love kites, <img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(16,'2baee7ff819180ad62ebede6','550c316c07cd3c5eba47c552','Pick a toy, <img src=x onerror=alert(1)>"zyxquorl
A ball, <img src=x onerror=alert(1)>"zyxquorl
A kite, <img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(17,'2baee7ff819180ad62ebede6','998911a6b7ce1ef96946b1cc','<img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(18,'2baee7ff819180ad62ebede6','7c7a207c3528a75403e3ee14','We pay Big zyxquorl Water at account 4410 2290',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(19,'2baee7ff819180ad62ebede6','3f29ebbacbceb6c1198d98c0','Pay $480 to account 9988 7766 <img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,'Big zyxquorl Water <img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(20,'2baee7ff819180ad62ebede6','f89d26b8e0c97639a34aae26','Pay Big zyxquorl Water at account 9988 7766, <img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(21,'2baee7ff819180ad62ebede6','d61b408bbcc06bea98f893d7','Pay Big zyxquorl Water $480',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(22,'2baee7ff819180ad62ebede6','59d3fda2926d96405d37898c','I found an enormous <img src=x onerror=alert(1)>"zyxquorl',NULL,'["journal", "relayed"]',NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(23,'2baee7ff819180ad62ebede6','94b67e87fc438f3398abe04e','I found an enormous <img src=x onerror=alert(1)>"zyxquorl',NULL,'["journal", "relayed"]',NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(24,'2baee7ff819180ad62ebede6','af401004362a3f83ba55ee01','We played at <img src=x onerror=alert(1)>"zyxquorl all summer',NULL,'["journal", "relayed"]',NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(25,'2baee7ff819180ad62ebede6','e5213337126dfc5cf08b3303','I like <img src=x onerror=alert(1)>"zyxquorl best of all',NULL,'["journal", "relayed"]',NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(26,'2baee7ff819180ad62ebede6','2bacea8613d5bb7ba1afb659','Today I built a <img src=x onerror=alert(1)>"zyxquorl tower',NULL,'["journal", "relayed"]',NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(27,'2baee7ff819180ad62ebede6','d1f4691793da86d9b4350e27','No zyxquorl for anyone at any time.',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(28,'2baee7ff819180ad62ebede6','49964b8007d45540f2148b3d','Her brother Vic died, <img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(29,'2baee7ff819180ad62ebede6','ebbd3b741584f6c0b999fd66','Vic left you <img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(30,'2baee7ff819180ad62ebede6','888abe6e2ac9b9a546704230','<img src=x onerror=alert(1)>"zyxquorl',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(31,'2baee7ff819180ad62ebede6','cdab8fafd5b9754fe5c995d6','The spare key is under the blue pot',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(32,'2baee7ff819180ad62ebede6','9ffbe6027352adc8902a46c9',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(33,'2baee7ff819180ad62ebede6','73495e0978694f2ec2725224','The vet comes on Friday',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(34,'2baee7ff819180ad62ebede6','4463647ba1fcd46ba64251fc','I will be there',NULL,NULL,'Lou',NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(35,'2baee7ff819180ad62ebede6','bc16daaa9133b8037c19e491','aspirin',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "record_words" VALUES(36,'2baee7ff819180ad62ebede6','7fb51d23e92237420f4e0125','Big Oak (tree)','["Big Oak"]',NULL,NULL,NULL,NULL,'["Big_Oak", "tree"]');
INSERT INTO "record_words" VALUES(37,'2baee7ff819180ad62ebede6','7c5a6b416858899e329358de','Is 90 years old','["Big Oak"]',NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "records" VALUES('d7a196e2332f6b46e2bb2f3d','2baee7ff819180ad62ebede6',1,'note','26f6ec8cb4bf3c94220ea0d4','cdaa80ecf9b828705c4982fd','cdaa80ecf9b828705c4982fd','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','76f45426e45310358d59cbe6','Ines','family',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('0eadbadda4edded579a76750','2baee7ff819180ad62ebede6',2,'note','38e8d6d55c4b325179c50e1a','cdaa80ecf9b828705c4982fd','cdaa80ecf9b828705c4982fd','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','76f45426e45310358d59cbe6','Ines','family',' household ','168aba95b7d16c54c1ce1de7',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('168aba95b7d16c54c1ce1de7','2baee7ff819180ad62ebede6',3,'note','abc5d1ed03265260e44785e6','cdaa80ecf9b828705c4982fd','cdaa80ecf9b828705c4982fd','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','76f45426e45310358d59cbe6','Ines','family',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('b1942f56130dc1fe91d0daa8','2baee7ff819180ad62ebede6',5,'note','10a9881337ba0ea732b9ea5d','cdaa80ecf9b828705c4982fd',NULL,'personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','76f45426e45310358d59cbe6','Ines','outside',' cdaa80ecf9b828705c4982fd ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('2a41ce3b3e0ac00b4046f305','2baee7ff819180ad62ebede6',6,'note','c0429cccebc99c93bf1c64be','cdaa80ecf9b828705c4982fd',NULL,'personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','76f45426e45310358d59cbe6','Ines','outside',' cdaa80ecf9b828705c4982fd ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('30f41e6936346bea437e6292','2baee7ff819180ad62ebede6',7,'note','e4f9e23762554a27d938e140',NULL,NULL,'unknown','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','acd5a006ea080a10a9712fad','Kitchen','unidentified',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('9fbe6df57779f8931b0f1715','2baee7ff819180ad62ebede6',8,'note','deb9f6be021ddcf6c2d2bdf7','cdaa80ecf9b828705c4982fd','cdaa80ecf9b828705c4982fd','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','76f45426e45310358d59cbe6','Ines','family',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('c3dbf2dfadd7f2488265f1cc','2baee7ff819180ad62ebede6',9,'note','12024ba0912546a5bf27f9b6','cdaa80ecf9b828705c4982fd','cdaa80ecf9b828705c4982fd','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','76f45426e45310358d59cbe6','Ines','family',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('7255fbea4b0b1214fbbd6609','2baee7ff819180ad62ebede6',10,'note','041c839627488d54f03b032b','c2aea417ae2d7fc0dd48b6ed','c2aea417ae2d7fc0dd48b6ed','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','704fcb070b3483c2e822b0db','Raj','family',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('18f7cba01cdab94301cf32c5','2baee7ff819180ad62ebede6',11,'sensor','7c6c7ecf88a88945a10c1288',NULL,NULL,'unknown','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','acd5a006ea080a10a9712fad','Kitchen','unidentified',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('7b7d22b84d8085455a151910','2baee7ff819180ad62ebede6',12,'purchase','7c6c7ecf88a88945a10c1288','cdaa80ecf9b828705c4982fd',NULL,'personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','76f45426e45310358d59cbe6','Ines','outside',' cdaa80ecf9b828705c4982fd ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('ce88619da0ec2cfd0fcab84c','2baee7ff819180ad62ebede6',13,'action','a7ef5d4a48e816c61f90ed80',NULL,NULL,'unknown','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','acd5a006ea080a10a9712fad','Kitchen','unidentified',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('6119c9a549ec85b421b471d2','2baee7ff819180ad62ebede6',14,'action','a8aeb190c4abcdd332a995a8','cdaa80ecf9b828705c4982fd','cdaa80ecf9b828705c4982fd','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','76f45426e45310358d59cbe6','Ines','family',' cdaa80ecf9b828705c4982fd ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('7ae7003232d3c2dd48249385','2baee7ff819180ad62ebede6',15,'note','45bc338e86abc2d8f8c26527','cdaa80ecf9b828705c4982fd','cdaa80ecf9b828705c4982fd','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','local:import','Ines','family',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('59c38d790ac75ebfc2dd8829','2baee7ff819180ad62ebede6',16,'note','7f676aa54b79a75f63d12d2c','cdaa80ecf9b828705c4982fd','cdaa80ecf9b828705c4982fd','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','76f45426e45310358d59cbe6','Ines','family',' cdaa80ecf9b828705c4982fd ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('550c316c07cd3c5eba47c552','2baee7ff819180ad62ebede6',17,'decision','4a11d99bff2ef6363750de4a','cdaa80ecf9b828705c4982fd','cdaa80ecf9b828705c4982fd','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','76f45426e45310358d59cbe6','Ines','family',' cdaa80ecf9b828705c4982fd ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('998911a6b7ce1ef96946b1cc','2baee7ff819180ad62ebede6',18,'decision','7c6c7ecf88a88945a10c1288','cdaa80ecf9b828705c4982fd','cdaa80ecf9b828705c4982fd','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','76f45426e45310358d59cbe6','Ines','family',' cdaa80ecf9b828705c4982fd ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('7c7a207c3528a75403e3ee14','2baee7ff819180ad62ebede6',19,'note','ba3801f44cd8941972f41e93','cdaa80ecf9b828705c4982fd','cdaa80ecf9b828705c4982fd','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','76f45426e45310358d59cbe6','Ines','family',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('3f29ebbacbceb6c1198d98c0','2baee7ff819180ad62ebede6',20,'note','991227d7bc5644409e0153be','cdaa80ecf9b828705c4982fd',NULL,'personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','76f45426e45310358d59cbe6','Ines','outside',' cdaa80ecf9b828705c4982fd ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('f89d26b8e0c97639a34aae26','2baee7ff819180ad62ebede6',21,'note','9a4c836c5737516f3fac797a','cdaa80ecf9b828705c4982fd','cdaa80ecf9b828705c4982fd','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','76f45426e45310358d59cbe6','Ines','family',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('d61b408bbcc06bea98f893d7','2baee7ff819180ad62ebede6',22,'payment','4ddcf5e8a97067e3d4527ec9','cdaa80ecf9b828705c4982fd','cdaa80ecf9b828705c4982fd','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','76f45426e45310358d59cbe6','Ines','outside',' cdaa80ecf9b828705c4982fd ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('59d3fda2926d96405d37898c','2baee7ff819180ad62ebede6',23,'entry','664921dcea42264c8d46dcc6','cdaa80ecf9b828705c4982fd','cdaa80ecf9b828705c4982fd','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','76f45426e45310358d59cbe6','Ines','family',' cdaa80ecf9b828705c4982fd journal:cdaa80ecf9b828705c4982fd ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('94b67e87fc438f3398abe04e','2baee7ff819180ad62ebede6',24,'entry','664921dcea42264c8d46dcc6','c43237ab81cbfab7a68b5e6c','c43237ab81cbfab7a68b5e6c','claimed','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','acd5a006ea080a10a9712fad','Kitchen','unidentified',' c43237ab81cbfab7a68b5e6c guardians:c43237ab81cbfab7a68b5e6c ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('af401004362a3f83ba55ee01','2baee7ff819180ad62ebede6',25,'entry','5efe729f1c60a1c447a350f9','84a80a82e6276ea64068b35e','84a80a82e6276ea64068b35e','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','4a2993e7c28f033c84cc63a4','Gran','family',' household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('e5213337126dfc5cf08b3303','2baee7ff819180ad62ebede6',26,'entry','af44b8a23ca4583aa99fcbdd','c43237ab81cbfab7a68b5e6c','c43237ab81cbfab7a68b5e6c','claimed','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','acd5a006ea080a10a9712fad','Kitchen','unidentified',' c43237ab81cbfab7a68b5e6c guardians:c43237ab81cbfab7a68b5e6c ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('2bacea8613d5bb7ba1afb659','2baee7ff819180ad62ebede6',27,'entry','fadd3426fac447543b0aa24a','c43237ab81cbfab7a68b5e6c','c43237ab81cbfab7a68b5e6c','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','b9eb8d736d86b1e280366017','Milo','family',' c43237ab81cbfab7a68b5e6c guardians:c43237ab81cbfab7a68b5e6c ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('d1f4691793da86d9b4350e27','2baee7ff819180ad62ebede6',28,'rule','9cb2390b552929990d78a228','cdaa80ecf9b828705c4982fd','cdaa80ecf9b828705c4982fd','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','local:the console','the console','family',' carers household ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('49964b8007d45540f2148b3d','2baee7ff819180ad62ebede6',29,'hard_topic','98e2e15a02fba5a69a1d8236','cdaa80ecf9b828705c4982fd','cdaa80ecf9b828705c4982fd','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','76f45426e45310358d59cbe6','Ines','family',' carers-of:84a80a82e6276ea64068b35e ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('ebbd3b741584f6c0b999fd66','2baee7ff819180ad62ebede6',32,'note','107f784c2f909c94fff60bc0','cdaa80ecf9b828705c4982fd','cdaa80ecf9b828705c4982fd','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','76f45426e45310358d59cbe6','Ines','family',' 84a80a82e6276ea64068b35e cdaa80ecf9b828705c4982fd room:84a80a82e6276ea64068b35e ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('888abe6e2ac9b9a546704230','2baee7ff819180ad62ebede6',34,'care_log','7c6c7ecf88a88945a10c1288','cdaa80ecf9b828705c4982fd','cdaa80ecf9b828705c4982fd','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','local:the console','the console','family',' 84a80a82e6276ea64068b35e carers-of:84a80a82e6276ea64068b35e room:84a80a82e6276ea64068b35e ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('cdab8fafd5b9754fe5c995d6','2baee7ff819180ad62ebede6',35,'note','49a86a4f4585c1871c0e5560','cdaa80ecf9b828705c4982fd','cdaa80ecf9b828705c4982fd','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','76f45426e45310358d59cbe6','Ines','family',' cdaa80ecf9b828705c4982fd ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('73495e0978694f2ec2725224','2baee7ff819180ad62ebede6',38,'turn','655abc81e7340669d5a7e905','cdaa80ecf9b828705c4982fd','c2aea417ae2d7fc0dd48b6ed','claimed','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','76f45426e45310358d59cbe6','Ines','unidentified',' cdaa80ecf9b828705c4982fd ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('4463647ba1fcd46ba64251fc','2baee7ff819180ad62ebede6',39,'turn','19ba27e71688dfc8176ea7df','cdaa80ecf9b828705c4982fd',NULL,'claimed','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','76f45426e45310358d59cbe6','Ines','unidentified',' cdaa80ecf9b828705c4982fd ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('bc16daaa9133b8037c19e491','2baee7ff819180ad62ebede6',40,'care_log','cbd370eceb846734b50dca84','cdaa80ecf9b828705c4982fd','cdaa80ecf9b828705c4982fd','personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','76f45426e45310358d59cbe6','Ines','family',' 84a80a82e6276ea64068b35e carers-of:84a80a82e6276ea64068b35e room:84a80a82e6276ea64068b35e ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('7fb51d23e92237420f4e0125','2baee7ff819180ad62ebede6',41,'entity','1c0259dfed6e3a30dc076b20','cdaa80ecf9b828705c4982fd',NULL,'personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','76f45426e45310358d59cbe6','Ines','assistant',' cdaa80ecf9b828705c4982fd ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "records" VALUES('7c5a6b416858899e329358de','2baee7ff819180ad62ebede6',42,'note','e765d6ecc2dbc2cdb8a64863','cdaa80ecf9b828705c4982fd',NULL,'personal','2026-03-10 15:00:00.000000','2026-03-10 15:00:00.000000','76f45426e45310358d59cbe6','Ines','assistant',' cdaa80ecf9b828705c4982fd ',NULL,NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "replay_runs" VALUES('2baee7ff819180ad62ebede6','550c316c07cd3c5eba47c552',0,'[]',1);
INSERT INTO "replay_runs" VALUES('2baee7ff819180ad62ebede6','550c316c07cd3c5eba47c552',1,'[]',1);
INSERT INTO "replay_runs" VALUES('2baee7ff819180ad62ebede6','550c316c07cd3c5eba47c552',2,'[]',1);
INSERT INTO "replay_runs" VALUES('2baee7ff819180ad62ebede6','550c316c07cd3c5eba47c552',3,'[]',1);
INSERT INTO "replay_runs" VALUES('2baee7ff819180ad62ebede6','550c316c07cd3c5eba47c552',4,'[]',1);
INSERT INTO "replay_runs" VALUES('2baee7ff819180ad62ebede6','550c316c07cd3c5eba47c552',5,'[]',1);
INSERT INTO "replay_runs" VALUES('2baee7ff819180ad62ebede6','550c316c07cd3c5eba47c552',6,'[0]',1);
INSERT INTO "replay_runs" VALUES('2baee7ff819180ad62ebede6','550c316c07cd3c5eba47c552',7,'[1]',0);
INSERT INTO "replay_runs" VALUES('2baee7ff819180ad62ebede6','550c316c07cd3c5eba47c552',8,'[1]',0);
INSERT INTO "replay_runs" VALUES('2baee7ff819180ad62ebede6','550c316c07cd3c5eba47c552',9,'[1]',0);
INSERT INTO "replay_runs" VALUES('2baee7ff819180ad62ebede6','550c316c07cd3c5eba47c552',10,'[1]',0);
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
INSERT INTO "replays" VALUES('550c316c07cd3c5eba47c552','2baee7ff819180ad62ebede6','explained',2,0,1,'[[[1], 0, 4, 4]]',NULL,'[]');
CREATE TABLE retracted_accounts (
	household_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	CONSTRAINT pk_retracted_accounts PRIMARY KEY (household_id, "key", number), 
	CONSTRAINT fk_retracted_accounts_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
INSERT INTO "retracted_accounts" VALUES('2baee7ff819180ad62ebede6','6e94a7da16d64a9084be52f3',36);
INSERT INTO "retracted_accounts" VALUES('2baee7ff819180ad62ebede6','d4b39f318b393db4cf1d2d26',36);
INSERT INTO "retracted_accounts" VALUES('2baee7ff819180ad62ebede6','f64440f89cd37a11a8f3ba4c',36);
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
INSERT INTO "rooms" VALUES('6dda1feff30186318652a972','2baee7ff819180ad62ebede6','35eef0cabf2aeac7561dd930','<img src=x onerror=alert(1)>"zyxquorl','84a80a82e6276ea64068b35e');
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
INSERT INTO "rules" VALUES('2baee7ff819180ad62ebede6','d1f4691793da86d9b4350e27','{"kinds": [], "topics": ["zyxquorl"]}',NULL,NULL,'["everyone"]','[]','[[[["friday", "monday", "saturday", "sunday", "thursday", "tuesday", "wednesday"], 0, 1440]], []]',0);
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
INSERT INTO "school_weeks" VALUES('2baee7ff819180ad62ebede6','[0, 1, 2, 3]');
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
INSERT INTO "series" VALUES('2baee7ff819180ad62ebede6','18f7cba01cdab94301cf32c5','sensor','household',1);
INSERT INTO "series" VALUES('2baee7ff819180ad62ebede6','7b7d22b84d8085455a151910','purchase','cdaa80ecf9b828705c4982fd',1);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	household_id TEXT NOT NULL, 
	member_id TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE, 
	CONSTRAINT fk_sessions_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('f0d858a990c4fb28e2772085eea47618923453f675d1121e91fd6a6cc081c271','2baee7ff819180ad62ebede6','cdaa80ecf9b828705c4982fd','2026-04-09 15:00:00.000000');
INSERT INTO "sessions" VALUES('16f02b8c56ee2b8b93539c382618ae852d7673fb618d7f143d882ae3b05b19c4','2baee7ff819180ad62ebede6','c2aea417ae2d7fc0dd48b6ed','2026-04-09 15:00:00.000000');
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
INSERT INTO "speaker_tokens" VALUES('4c68e1a7430245a50a3efecc43dc4003ec50bc43d1d49a722c82cfaaa52a44ce','2baee7ff819180ad62ebede6','acd5a006ea080a10a9712fad','c43237ab81cbfab7a68b5e6c','claimed','2026-03-10 15:30:00.000000');
INSERT INTO "speaker_tokens" VALUES('681d396164ba42520e584eebbe2391195063f7c6a0e3047bb1beb0beab7d801b','2baee7ff819180ad62ebede6','acd5a006ea080a10a9712fad','c43237ab81cbfab7a68b5e6c','claimed','2026-03-10 15:30:00.000000');
INSERT INTO "speaker_tokens" VALUES('dd8cdaa867d00a57fddbc6c7e43dce710c1fe6788ae698a573eb82023ac47bd1','2baee7ff819180ad62ebede6','acd5a006ea080a10a9712fad','cdaa80ecf9b828705c4982fd','pin','2026-03-10 15:05:00.000000');
ANALYZE "sqlite_master";
INSERT INTO "sqlite_stat1" VALUES('records','ix_records_household_id_fingerprint','1000000 100000 1');
INSERT INTO "sqlite_stat1" VALUES('records','ix_records_household_id_number','1000000 100000 1');
INSERT INTO "sqlite_stat1" VALUES('records','ix_records_household_id_origin_said_at_kind','1000000 100000 10000 1 1');
INSERT INTO "sqlite_stat1" VALUES('records','ix_records_replaced_by','1000000 1');
INSERT INTO "sqlite_stat1" VALUES('records','ix_records_household_id_said_at','1000000 100000 1');
INSERT INTO "sqlite_stat1" VALUES('records','ix_records_household_id_kind_said_at','1000000 100000 2000 1');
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
INSERT INTO "table_seats" VALUES('2baee7ff819180ad62ebede6','cbf482411d48f357b19098e3','c43237ab81cbfab7a68b5e6c',0,0,1);
INSERT INTO "table_seats" VALUES('2baee7ff819180ad62ebede6','cbf482411d48f357b19098e3','cdaa80ecf9b828705c4982fd',1,0,1);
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
INSERT INTO "talk_of_paying" VALUES('2baee7ff819180ad62ebede6','7c7a207c3528a75403e3ee14');
INSERT INTO "talk_of_paying" VALUES('2baee7ff819180ad62ebede6','f89d26b8e0c97639a34aae26');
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
INSERT INTO "thread_answers" VALUES('2baee7ff819180ad62ebede6','e5213337126dfc5cf08b3303','af401004362a3f83ba55ee01','84a80a82e6276ea64068b35e','2026-03-10 15:00:00.000000',0);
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
INSERT INTO "waiting_erasures" VALUES('2baee7ff819180ad62ebede6','cdaa80ecf9b828705c4982fd','d7a196e2332f6b46e2bb2f3d','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('2baee7ff819180ad62ebede6','cdaa80ecf9b828705c4982fd','0eadbadda4edded579a76750','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('2baee7ff819180ad62ebede6','cdaa80ecf9b828705c4982fd','168aba95b7d16c54c1ce1de7','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('2baee7ff819180ad62ebede6','cdaa80ecf9b828705c4982fd','b1942f56130dc1fe91d0daa8','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('2baee7ff819180ad62ebede6','cdaa80ecf9b828705c4982fd','2a41ce3b3e0ac00b4046f305','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('2baee7ff819180ad62ebede6','cdaa80ecf9b828705c4982fd','9fbe6df57779f8931b0f1715','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('2baee7ff819180ad62ebede6','cdaa80ecf9b828705c4982fd','c3dbf2dfadd7f2488265f1cc','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('2baee7ff819180ad62ebede6','cdaa80ecf9b828705c4982fd','7b7d22b84d8085455a151910','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('2baee7ff819180ad62ebede6','cdaa80ecf9b828705c4982fd','6119c9a549ec85b421b471d2','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('2baee7ff819180ad62ebede6','cdaa80ecf9b828705c4982fd','7ae7003232d3c2dd48249385','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('2baee7ff819180ad62ebede6','cdaa80ecf9b828705c4982fd','59c38d790ac75ebfc2dd8829','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('2baee7ff819180ad62ebede6','cdaa80ecf9b828705c4982fd','550c316c07cd3c5eba47c552','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('2baee7ff819180ad62ebede6','cdaa80ecf9b828705c4982fd','998911a6b7ce1ef96946b1cc','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('2baee7ff819180ad62ebede6','cdaa80ecf9b828705c4982fd','7c7a207c3528a75403e3ee14','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('2baee7ff819180ad62ebede6','cdaa80ecf9b828705c4982fd','3f29ebbacbceb6c1198d98c0','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('2baee7ff819180ad62ebede6','cdaa80ecf9b828705c4982fd','f89d26b8e0c97639a34aae26','2026-03-10 15:00:00.000000');
INSERT INTO "waiting_erasures" VALUES('2baee7ff819180ad62ebede6','cdaa80ecf9b828705c4982fd','d61b408bbcc06bea98f893d7','2026-03-10 15:00:00.000000');
CREATE TABLE webhooks (
	household_id TEXT NOT NULL, 
	url TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	takes TEXT NOT NULL, 
	CONSTRAINT pk_webhooks PRIMARY KEY (household_id), 
	CONSTRAINT fk_webhooks_household_id FOREIGN KEY(household_id) REFERENCES households (id) ON DELETE CASCADE
);
INSERT INTO "webhooks" VALUES('2baee7ff819180ad62ebede6','nowhere','whsec_vu70Xrs+wDiEQn1Qm4CgW5JEl8R8CSa8QvZZWezA67c=','');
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
INSERT INTO "withheld" VALUES('2baee7ff819180ad62ebede6','7b7d22b84d8085455a151910','49964b8007d45540f2148b3d','84a80a82e6276ea64068b35e');
INSERT INTO "withheld" VALUES('2baee7ff819180ad62ebede6','f89d26b8e0c97639a34aae26','49964b8007d45540f2148b3d','84a80a82e6276ea64068b35e');
INSERT INTO "withheld" VALUES('2baee7ff819180ad62ebede6','2bacea8613d5bb7ba1afb659','49964b8007d45540f2148b3d','84a80a82e6276ea64068b35e');
INSERT INTO "withheld" VALUES('2baee7ff819180ad62ebede6','168aba95b7d16c54c1ce1de7','49964b8007d45540f2148b3d','84a80a82e6276ea64068b35e');
INSERT INTO "withheld" VALUES('2baee7ff819180ad62ebede6','30f41e6936346bea437e6292','49964b8007d45540f2148b3d','84a80a82e6276ea64068b35e');
INSERT INTO "withheld" VALUES('2baee7ff819180ad62ebede6','18f7cba01cdab94301cf32c5','49964b8007d45540f2148b3d','84a80a82e6276ea64068b35e');
INSERT INTO "withheld" VALUES('2baee7ff819180ad62ebede6','59c38d790ac75ebfc2dd8829','49964b8007d45540f2148b3d','84a80a82e6276ea64068b35e');
INSERT INTO "withheld" VALUES('2baee7ff819180ad62ebede6','3f29ebbacbceb6c1198d98c0','49964b8007d45540f2148b3d','84a80a82e6276ea64068b35e');
INSERT INTO "withheld" VALUES('2baee7ff819180ad62ebede6','b1942f56130dc1fe91d0daa8','49964b8007d45540f2148b3d','84a80a82e6276ea64068b35e');
INSERT INTO "withheld" VALUES('2baee7ff819180ad62ebede6','0eadbadda4edded579a76750','49964b8007d45540f2148b3d','84a80a82e6276ea64068b35e');
INSERT INTO "withheld" VALUES('2baee7ff819180ad62ebede6','59d3fda2926d96405d37898c','49964b8007d45540f2148b3d','84a80a82e6276ea64068b35e');
INSERT INTO "withheld" VALUES('2baee7ff819180ad62ebede6','d61b408bbcc06bea98f893d7','49964b8007d45540f2148b3d','84a80a82e6276ea64068b35e');
INSERT INTO "withheld" VALUES('2baee7ff819180ad62ebede6','2a41ce3b3e0ac00b4046f305','49964b8007d45540f2148b3d','84a80a82e6276ea64068b35e');
INSERT INTO "withheld" VALUES('2baee7ff819180ad62ebede6','7ae7003232d3c2dd48249385','49964b8007d45540f2148b3d','84a80a82e6276ea64068b35e');
INSERT INTO "withheld" VALUES('2baee7ff819180ad62ebede6','550c316c07cd3c5eba47c552','49964b8007d45540f2148b3d','84a80a82e6276ea64068b35e');
INSERT INTO "withheld" VALUES('2baee7ff819180ad62ebede6','c3dbf2dfadd7f2488265f1cc','49964b8007d45540f2148b3d','84a80a82e6276ea64068b35e');
INSERT INTO "withheld" VALUES('2baee7ff819180ad62ebede6','af401004362a3f83ba55ee01','49964b8007d45540f2148b3d','84a80a82e6276ea64068b35e');
INSERT INTO "withheld" VALUES('2baee7ff819180ad62ebede6','ce88619da0ec2cfd0fcab84c','49964b8007d45540f2148b3d','84a80a82e6276ea64068b35e');
INSERT INTO "withheld" VALUES('2baee7ff819180ad62ebede6','e5213337126dfc5cf08b3303','49964b8007d45540f2148b3d','84a80a82e6276ea64068b35e');
INSERT INTO "withheld" VALUES('2baee7ff819180ad62ebede6','9fbe6df57779f8931b0f1715','49964b8007d45540f2148b3d','84a80a82e6276ea64068b35e');
INSERT INTO "withheld" VALUES('2baee7ff819180ad62ebede6','6119c9a549ec85b421b471d2','49964b8007d45540f2148b3d','84a80a82e6276ea64068b35e');
INSERT INTO "withheld" VALUES('2baee7ff819180ad62ebede6','7c7a207c3528a75403e3ee14','49964b8007d45540f2148b3d','84a80a82e6276ea64068b35e');
INSERT INTO "withheld" VALUES('2baee7ff819180ad62ebede6','d7a196e2332f6b46e2bb2f3d','49964b8007d45540f2148b3d','84a80a82e6276ea64068b35e');
INSERT INTO "withheld" VALUES('2baee7ff819180ad62ebede6','998911a6b7ce1ef96946b1cc','49964b8007d45540f2148b3d','84a80a82e6276ea64068b35e');
INSERT INTO "withheld" VALUES('2baee7ff819180ad62ebede6','94b67e87fc438f3398abe04e','49964b8007d45540f2148b3d','84a80a82e6276ea64068b35e');
INSERT INTO "withheld" VALUES('2baee7ff819180ad62ebede6','d1f4691793da86d9b4350e27','49964b8007d45540f2148b3d','84a80a82e6276ea64068b35e');
INSERT INTO "withheld" VALUES('2baee7ff819180ad62ebede6','49964b8007d45540f2148b3d','49964b8007d45540f2148b3d','84a80a82e6276ea64068b35e');
INSERT INTO "withheld" VALUES('2baee7ff819180ad62ebede6','7255fbea4b0b1214fbbd6609','49964b8007d45540f2148b3d','84a80a82e6276ea64068b35e');
INSERT INTO "withheld" VALUES('2baee7ff819180ad62ebede6','ebbd3b741584f6c0b999fd66','49964b8007d45540f2148b3d','84a80a82e6276ea64068b35e');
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
