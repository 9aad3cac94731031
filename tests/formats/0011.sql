BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0011');
CREATE TABLE "assignments" (
	id TEXT NOT NULL, 
	class_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	type_name TEXT NOT NULL, 
	title TEXT NOT NULL, 
	lesson TEXT, 
	set_at DATETIME NOT NULL, 
	due_at DATETIME, 
	slugs JSON NOT NULL, 
	kind TEXT NOT NULL, 
	bits INTEGER NOT NULL, 
	length INTEGER NOT NULL, 
	timed BOOLEAN NOT NULL, 
	goal INTEGER NOT NULL, 
	attempts INTEGER, 
	counts TEXT NOT NULL, 
	deal BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	opens_at DATETIME, 
	for_chosen BOOLEAN DEFAULT 0 NOT NULL, 
	set_before_upgrade BOOLEAN DEFAULT 0 NOT NULL, 
	paper BIGINT DEFAULT '0' NOT NULL, 
	optional BOOLEAN DEFAULT 0 NOT NULL, 
	weight INTEGER DEFAULT '1' NOT NULL, 
	closed_at DATETIME, 
	catch_up BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_assignments PRIMARY KEY (id), 
	CONSTRAINT fk_assignments_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "assignments" VALUES('7dc35a61937934a9','834dd9a82f6e934b',1,'check','Check: Read the value',NULL,'2026-12-29 18:32:48.832909',NULL,'[]','value',4,4,0,0,NULL,'best',0,'',NULL,0,0,823706402104777,0,1,NULL,0);
INSERT INTO "assignments" VALUES('d704dae2e9ce9594','834dd9a82f6e934b',2,'drill','Practise: Read the value',NULL,'2026-12-29 18:32:48.920519',NULL,'[]','value',4,4,0,80,NULL,'best',0,'',NULL,0,0,790283621602574,0,1,NULL,0);
INSERT INTO "assignments" VALUES('09112676fa81b4b9','834dd9a82f6e934b',3,'sections','Tutorial: Bits, place value and why hex exists',NULL,'2026-12-29 18:32:48.979187',NULL,'["bits"]','',0,0,0,0,NULL,'best',0,'',NULL,0,0,836181132702491,0,1,NULL,0);
INSERT INTO "assignments" VALUES('3be6e4fd81ec86c1','834dd9a82f6e934b',4,'check','Closed',NULL,'2026-12-29 18:32:51.790404',NULL,'[]','value',4,4,0,0,NULL,'best',0,'',NULL,0,0,658828769323231,0,1,'2026-12-29 18:32:52.028351',0);
CREATE TABLE attempts (
	drill_id TEXT NOT NULL, 
	assignment_id TEXT NOT NULL, 
	enrolment_id TEXT NOT NULL, 
	voided BOOLEAN NOT NULL, 
	CONSTRAINT pk_attempts PRIMARY KEY (drill_id), 
	CONSTRAINT fk_attempts_drill_id FOREIGN KEY(drill_id) REFERENCES drills (id) ON DELETE CASCADE, 
	CONSTRAINT fk_attempts_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_attempts_enrolment_id FOREIGN KEY(enrolment_id) REFERENCES enrolments (id) ON DELETE CASCADE
);
INSERT INTO "attempts" VALUES('6bf4903fea2e4684','7dc35a61937934a9','0c2714e57754124d',0);
INSERT INTO "attempts" VALUES('cd1235aa3fde4fbd','d704dae2e9ce9594','0c2714e57754124d',0);
INSERT INTO "attempts" VALUES('a00f00c15a41eb5a','3be6e4fd81ec86c1','f041d978bcecd314',0);
INSERT INTO "attempts" VALUES('9686587514a2e431','3be6e4fd81ec86c1','0c2714e57754124d',0);
CREATE TABLE "classes" (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	code TEXT NOT NULL, 
	joining_open BOOLEAN NOT NULL, 
	solitaire_hidden_until DATETIME, 
	card_runs INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	revision INTEGER DEFAULT '0' NOT NULL, 
	archived_at DATETIME, 
	CONSTRAINT pk_classes PRIMARY KEY (id), 
	CONSTRAINT uq_classes_code UNIQUE (code)
);
INSERT INTO "classes" VALUES('834dd9a82f6e934b','9B','RCW7WT',1,NULL,0,'2026-12-29 18:32:48.533427',12,NULL);
INSERT INTO "classes" VALUES('f38f4e72d830d3a0','Club','WNHPRP',1,NULL,0,'2026-12-29 18:32:51.948849',1,NULL);
CREATE TABLE contact (
	id INTEGER NOT NULL, 
	url TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_contact PRIMARY KEY (id)
);
INSERT INTO "contact" VALUES(1,'http://hex.example.org','2026-12-29 18:32:52.136185');
CREATE TABLE drills (
	id TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	bits INTEGER NOT NULL, 
	mode TEXT NOT NULL, 
	focus JSON NOT NULL, 
	length INTEGER NOT NULL, 
	hand JSON NOT NULL, 
	answered INTEGER NOT NULL, 
	correct INTEGER NOT NULL, 
	spent_ms INTEGER NOT NULL, 
	started_at DATETIME NOT NULL, 
	finished_at DATETIME, 
	utc_offset INTEGER NOT NULL, paper BIGINT DEFAULT '0' NOT NULL, memo JSON DEFAULT '{}' NOT NULL, purpose TEXT DEFAULT 'own' NOT NULL, 
	CONSTRAINT pk_drills PRIMARY KEY (id), 
	CONSTRAINT fk_drills_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "drills" VALUES('6bf4903fea2e4684',3,'value',4,'check','[]',4,'[]',4,3,3600,'2026-12-29 18:32:48.863017','2026-12-29 18:32:48.909090',0,823706402104777,'{}','set_check');
INSERT INTO "drills" VALUES('cd1235aa3fde4fbd',3,'value',4,'check','[]',4,'[[3, "4", null, 0], [4, "E", null, 0]]',2,1,1800,'2026-12-29 18:32:48.939283',NULL,0,790283621602574,'{}','marked_round');
INSERT INTO "drills" VALUES('a00f00c15a41eb5a',4,'value',4,'check','[]',4,'[]',4,2,3600,'2026-12-29 18:32:51.854988','2026-12-29 18:32:51.888491',0,658828769323231,'{}','set_check');
INSERT INTO "drills" VALUES('9686587514a2e431',3,'value',4,'check','[]',4,'[]',4,1,3600,'2026-12-29 18:32:51.901091','2026-12-29 18:32:51.939808',0,658828769323231,'{}','set_check');
INSERT INTO "drills" VALUES('009a5da9516456e2',3,'value',4,'race','[]',3000,'[[1, "9", "9", 0], [2, "1", "1", 0], [3, "2", "2", 0], [4, "8", "8", 0], [5, "0", "0", 0]]',0,0,0,'2026-12-29 18:32:52.130949',NULL,0,0,'{"race": "6e1af9f07b351965", "team": "Antelopes", "ends_at": "2026-12-29T18:37:52.115645+00:00"}','own');
CREATE TABLE enrolments (
	id TEXT NOT NULL, 
	class_id TEXT NOT NULL, 
	player_id INTEGER, 
	name TEXT NOT NULL, 
	school_id TEXT, 
	email TEXT, 
	target_ms INTEGER, 
	joined_at DATETIME NOT NULL, 
	left_at DATETIME, 
	moved_to TEXT, 
	seen_at DATETIME, 
	CONSTRAINT pk_enrolments PRIMARY KEY (id), 
	CONSTRAINT fk_enrolments_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE SET NULL, 
	CONSTRAINT fk_enrolments_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "enrolments" VALUES('3542cdfa8bcb0e25','834dd9a82f6e934b',2,'Zoë Adler','007','zoe@example.org',2000,'2026-12-29 18:32:48.763590',NULL,NULL,NULL);
INSERT INTO "enrolments" VALUES('0c2714e57754124d','834dd9a82f6e934b',3,'李 明',NULL,NULL,2000,'2026-12-29 18:32:48.800134',NULL,NULL,'2026-12-29 18:32:48.806419');
INSERT INTO "enrolments" VALUES('9e92fb7b2041330d','f38f4e72d830d3a0',4,'Mo Ved',NULL,NULL,2000,'2026-12-29 18:32:51.992682',NULL,NULL,'2026-12-29 18:32:51.834935');
INSERT INTO "enrolments" VALUES('f041d978bcecd314','834dd9a82f6e934b',4,'Mo Ved',NULL,NULL,2000,'2026-12-29 18:32:51.826898','2026-12-29 18:32:51.977742','Club',NULL);
CREATE TABLE entries (
	id INTEGER NOT NULL, 
	enrolment_id TEXT NOT NULL, 
	assignment_id TEXT, 
	column_id TEXT, 
	chosen BOOLEAN NOT NULL, 
	owed BOOLEAN NOT NULL, 
	excused BOOLEAN NOT NULL, 
	extended_to DATETIME, 
	score DOUBLE, 
	note TEXT NOT NULL, 
	marked_at DATETIME, 
	late_accepted BOOLEAN NOT NULL, 
	fixed JSON, 
	fixed_at DATETIME, 
	CONSTRAINT pk_entries PRIMARY KEY (id), 
	CONSTRAINT uq_entries_assignment_id_enrolment_id UNIQUE (assignment_id, enrolment_id), 
	CONSTRAINT uq_entries_column_id_enrolment_id UNIQUE (column_id, enrolment_id), 
	CONSTRAINT fk_entries_enrolment_id FOREIGN KEY(enrolment_id) REFERENCES enrolments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_entries_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_entries_column_id FOREIGN KEY(column_id) REFERENCES own_columns (id) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES(1,'f041d978bcecd314','7dc35a61937934a9',NULL,0,0,0,NULL,NULL,'',NULL,0,'{"note": "Not started", "started": false, "mark": null, "amount": 0, "note_is_final": false, "share": null, "lateness": "", "exempt": "spared", "done_at": null, "rounds": [], "counting": []}','2026-12-29 18:32:51.985763');
INSERT INTO "entries" VALUES(2,'f041d978bcecd314','d704dae2e9ce9594',NULL,0,0,0,NULL,NULL,'',NULL,0,'{"note": "Not started", "started": false, "mark": null, "amount": 0, "note_is_final": false, "share": null, "lateness": "", "exempt": "spared", "done_at": null, "rounds": [], "counting": []}','2026-12-29 18:32:51.985847');
INSERT INTO "entries" VALUES(3,'f041d978bcecd314','09112676fa81b4b9',NULL,0,0,0,NULL,NULL,'',NULL,0,'{"note": "Not started", "started": false, "mark": null, "amount": 0, "note_is_final": false, "share": null, "lateness": "", "exempt": "spared", "done_at": null, "rounds": [], "counting": []}','2026-12-29 18:32:51.985910');
INSERT INTO "entries" VALUES(4,'f041d978bcecd314','3be6e4fd81ec86c1',NULL,0,0,0,NULL,NULL,'',NULL,0,'{"note": "2 of 4", "started": true, "mark": 50, "amount": 4, "note_is_final": false, "share": "1/2", "lateness": "", "exempt": null, "done_at": "2026-12-29T18:32:51.888491+00:00", "rounds": [{"drill_id": "a00f00c15a41eb5a", "started_at": "2026-12-29T18:32:51.854988+00:00", "finished_at": "2026-12-29T18:32:51.888491+00:00", "answered": 4, "length": 4, "scored": 2, "voided": false, "spent_ms": 3600}], "counting": ["a00f00c15a41eb5a"]}','2026-12-29 18:32:51.986062');
INSERT INTO "entries" VALUES(5,'3542cdfa8bcb0e25','3be6e4fd81ec86c1',NULL,0,0,1,NULL,NULL,'',NULL,0,'{"note": "Not started", "started": false, "mark": null, "amount": 0, "note_is_final": false, "share": null, "lateness": "", "exempt": null, "done_at": null, "rounds": [], "counting": []}','2026-12-29 18:32:52.032087');
INSERT INTO "entries" VALUES(6,'0c2714e57754124d','3be6e4fd81ec86c1',NULL,0,0,0,NULL,50.0,'Ill','2026-12-29 18:32:52.057683',0,'{"note": "1 of 4", "started": true, "mark": 25, "amount": 4, "note_is_final": false, "share": "1/4", "lateness": "", "exempt": null, "done_at": "2026-12-29T18:32:51.939808+00:00", "rounds": [{"drill_id": "9686587514a2e431", "started_at": "2026-12-29T18:32:51.901091+00:00", "finished_at": "2026-12-29T18:32:51.939808+00:00", "answered": 4, "length": 4, "scored": 1, "voided": false, "spent_ms": 3600}], "counting": ["9686587514a2e431"]}','2026-12-29 18:32:52.032253');
INSERT INTO "entries" VALUES(7,'0c2714e57754124d',NULL,'f3a03c1d072acae4',0,0,0,NULL,17.0,'','2026-12-29 18:32:52.092174',0,NULL,NULL);
CREATE TABLE games (
	id TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	mode TEXT NOT NULL, 
	deal BIGINT NOT NULL, 
	started_from TEXT NOT NULL, 
	short BOOLEAN NOT NULL, 
	status TEXT NOT NULL, 
	turn INTEGER NOT NULL, 
	started_at DATETIME NOT NULL, 
	ended_at DATETIME, 
	utc_offset INTEGER NOT NULL, faces TEXT DEFAULT 'glyph' NOT NULL, called TEXT DEFAULT '' NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES('d9a9d804c3d0673f',3,'classic',479,'',0,'won',89,'2026-12-29 18:32:49.051832','2026-12-29 18:32:49.626134',0,'glyph','');
INSERT INTO "games" VALUES('bcc2dd46c63bb6fc',3,'classic',7,'',0,'lost',1,'2026-12-29 18:32:49.631194','2026-12-29 18:32:49.645991',0,'glyph','');
INSERT INTO "games" VALUES('9e1d2be1af7e8660',3,'coached',1289,'5-4 8-5 deal 2-4 4-2 2-7 1-7 8-3 6-8 6-3 7-6 7-3 4-5 4-2 1-2 5-1 7-5 deal 8-3 8-3 8-4 5-4 5-2 1-3 6-1 6-8 deal 6-7 3-2 7-3 3-2 4-5 1-4 8-4 3-4 2-3 1-5 3-1 3-8 3-7 2-7 2-1 1-8 3-1 3-4 2-4 6-2 6-1 3-6 7-1 3-5 7-3 7-5 7-8 7-6 1-6 7-1 5-7 5-2 5-1 7-1 6-7 5-8 5-3 7-5 5-7 5-4 5-7 deal',1,'playing',0,'2026-12-29 18:32:51.763290',NULL,0,'mixed','');
CREATE TABLE guesses (
	target TEXT NOT NULL, 
	count INTEGER NOT NULL, 
	last_at DATETIME NOT NULL, 
	CONSTRAINT pk_guesses PRIMARY KEY (target)
);
INSERT INTO "guesses" VALUES('3873a66e8600b303c13630d6ac065611b42fe85c741b804be5f8ac877b7da68c',3,'2026-12-29 18:32:52.151039');
INSERT INTO "guesses" VALUES('cf5ea0572b9e741135d93d30111a98eab1746f52937bd5fe433de76bfba7470f',1,'2026-12-29 18:32:52.169663');
CREATE TABLE invitations (
	token_hash TEXT NOT NULL, 
	player_id INTEGER, 
	class_id TEXT, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_invitations PRIMARY KEY (token_hash), 
	CONSTRAINT fk_invitations_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_invitations_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "invitations" VALUES('ba1d22b3e16b3e47db10ea86a7abdcb1422c5f12c3d9f0c903125c4e04d5f42f',1,NULL,'2027-01-05 18:32:48.769866');
CREATE TABLE join_requests (
	id TEXT NOT NULL, 
	class_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	enrolment_id TEXT, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_join_requests PRIMARY KEY (id), 
	CONSTRAINT fk_join_requests_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_join_requests_enrolment_id FOREIGN KEY(enrolment_id) REFERENCES enrolments (id) ON DELETE CASCADE
);
INSERT INTO "join_requests" VALUES('23cb21ad1b5ef2d720617f99d5b25c9f','834dd9a82f6e934b','Zoë Adler',47,NULL,'2026-12-29 18:32:52.165340');
CREATE TABLE moves (
	game_id TEXT NOT NULL, 
	turn INTEGER NOT NULL, 
	move TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	utc_offset INTEGER NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (game_id, turn), 
	CONSTRAINT fk_moves_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',0,'3-8','2026-12-29 18:32:49.063289',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',1,'7-5','2026-12-29 18:32:49.072908',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',2,'7-2','2026-12-29 18:32:49.080410',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',3,'4-1','2026-12-29 18:32:49.087685',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',4,'7-4','2026-12-29 18:32:49.095428',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',5,'3-2','2026-12-29 18:32:49.101875',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',6,'3-1','2026-12-29 18:32:49.110278',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',7,'8-3','2026-12-29 18:32:49.115598',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',8,'8-5','2026-12-29 18:32:49.121088',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',9,'8-6','2026-12-29 18:32:49.126311',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',10,'5-3','2026-12-29 18:32:49.134541',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',11,'4-6','2026-12-29 18:32:49.143904',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',12,'7-6','2026-12-29 18:32:49.150568',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',13,'4-7','2026-12-29 18:32:49.158743',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',14,'8-6','2026-12-29 18:32:49.165590',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',15,'4-8','2026-12-29 18:32:49.173427',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',16,'7-3','2026-12-29 18:32:49.181209',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',17,'5-7','2026-12-29 18:32:49.186811',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',18,'2-8','2026-12-29 18:32:49.194697',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',19,'1-2','2026-12-29 18:32:49.200617',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',20,'deal','2026-12-29 18:32:49.205777',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',21,'6-8','2026-12-29 18:32:49.213063',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',22,'6-5','2026-12-29 18:32:49.226482',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',23,'4-5','2026-12-29 18:32:49.234411',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',24,'4-6','2026-12-29 18:32:49.242240',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',25,'2-6','2026-12-29 18:32:49.250521',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',26,'7-2','2026-12-29 18:32:49.258025',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',27,'8-7','2026-12-29 18:32:49.264698',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',28,'2-8','2026-12-29 18:32:49.270446',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',29,'deal','2026-12-29 18:32:49.275863',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',30,'5-7','2026-12-29 18:32:49.280739',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',31,'7-3','2026-12-29 18:32:49.285547',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',32,'7-1','2026-12-29 18:32:49.291856',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',33,'2-7','2026-12-29 18:32:49.301892',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',34,'6-2','2026-12-29 18:32:49.306573',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',35,'7-8','2026-12-29 18:32:49.311448',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',36,'5-7','2026-12-29 18:32:49.316299',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',37,'deal','2026-12-29 18:32:49.321561',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',38,'6-4','2026-12-29 18:32:49.327763',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',39,'3-1','2026-12-29 18:32:49.332560',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',40,'1-7','2026-12-29 18:32:49.338224',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',41,'6-4','2026-12-29 18:32:49.345741',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',42,'6-7','2026-12-29 18:32:49.350832',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',43,'4-6','2026-12-29 18:32:49.356661',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',44,'8-4','2026-12-29 18:32:49.361765',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',45,'3-7','2026-12-29 18:32:49.368764',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',46,'3-4','2026-12-29 18:32:49.373771',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',47,'1-4','2026-12-29 18:32:49.378633',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',48,'2-1','2026-12-29 18:32:49.384040',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',49,'5-8','2026-12-29 18:32:49.389116',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',50,'5-3','2026-12-29 18:32:49.394469',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',51,'6-5','2026-12-29 18:32:49.399361',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',52,'4-6','2026-12-29 18:32:49.406423',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',53,'2-7','2026-12-29 18:32:49.411809',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',54,'3-2','2026-12-29 18:32:49.418004',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',55,'6-3','2026-12-29 18:32:49.423245',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',56,'deal','2026-12-29 18:32:49.428089',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',57,'5-2','2026-12-29 18:32:49.433084',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',58,'5-1','2026-12-29 18:32:49.437954',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',59,'6-5','2026-12-29 18:32:49.443164',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',60,'7-3','2026-12-29 18:32:49.448815',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',61,'7-1','2026-12-29 18:32:49.454650',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',62,'7-5','2026-12-29 18:32:49.461298',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',63,'3-8','2026-12-29 18:32:49.469869',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',64,'2-3','2026-12-29 18:32:49.475071',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',65,'6-2','2026-12-29 18:32:49.480287',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',66,'6-5','2026-12-29 18:32:49.485613',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',67,'3-2','2026-12-29 18:32:49.490699',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',68,'8-3','2026-12-29 18:32:49.495873',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',69,'5-8','2026-12-29 18:32:49.501367',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',70,'8-6','2026-12-29 18:32:49.506946',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',71,'3-8','2026-12-29 18:32:49.512639',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',72,'2-5','2026-12-29 18:32:49.517978',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',73,'8-2','2026-12-29 18:32:49.523181',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',74,'8-4','2026-12-29 18:32:49.537530',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',75,'8-1','2026-12-29 18:32:49.546843',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',76,'6-8','2026-12-29 18:32:49.557589',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',77,'6-5','2026-12-29 18:32:49.564914',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',78,'6-2','2026-12-29 18:32:49.570263',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',79,'5-4','2026-12-29 18:32:49.577408',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',80,'8-5','2026-12-29 18:32:49.584898',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',81,'8-5','2026-12-29 18:32:49.590563',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',82,'8-1','2026-12-29 18:32:49.595566',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',83,'4-5','2026-12-29 18:32:49.600688',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',84,'1-3','2026-12-29 18:32:49.605739',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',85,'1-4','2026-12-29 18:32:49.610646',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',86,'1-5','2026-12-29 18:32:49.615979',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',87,'5-1','2026-12-29 18:32:49.620962',0);
INSERT INTO "moves" VALUES('d9a9d804c3d0673f',88,'5-4','2026-12-29 18:32:49.625996',0);
INSERT INTO "moves" VALUES('bcc2dd46c63bb6fc',0,'deal','2026-12-29 18:32:49.636084',0);
CREATE TABLE own_columns (
	id TEXT NOT NULL, 
	class_id TEXT NOT NULL, 
	title TEXT NOT NULL, 
	out_of INTEGER NOT NULL, 
	weight INTEGER NOT NULL, 
	added_at DATETIME NOT NULL, 
	CONSTRAINT pk_own_columns PRIMARY KEY (id), 
	CONSTRAINT fk_own_columns_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "own_columns" VALUES('f3a03c1d072acae4','834dd9a82f6e934b','Paper',30,1,'2026-12-29 18:32:52.076497');
CREATE TABLE phone_codes (
	player_id INTEGER NOT NULL, 
	code_hash TEXT NOT NULL, 
	destination TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_phone_codes PRIMARY KEY (player_id), 
	CONSTRAINT fk_phone_codes_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT uq_phone_codes_code_hash UNIQUE (code_hash)
);
INSERT INTO "phone_codes" VALUES(3,'fc256703bce238e0ea58f6be46873bb5b1b37507a910dd930376ec38ae19735e','/tutorial/bits#try-hex','2026-12-29 18:35:49.033246');
CREATE TABLE players (
	id INTEGER NOT NULL, 
	public_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	login TEXT, 
	password_hash TEXT, 
	preferences JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_players PRIMARY KEY (id), 
	CONSTRAINT uq_players_login UNIQUE (login), 
	CONSTRAINT uq_players_public_id UNIQUE (public_id)
);
INSERT INTO "players" VALUES(1,'a9b6815c98894145','Ms Okafor','ms okafor','scrypt:1024:8:1$cXOrWUsIllgbFMgR$d1ea24872bfb1ab357f3dd5f2b1073127853f5db720c05fc1eb74d2526e966c7a035fd1a5ed11b27b16fcf5baa01af5868389d47a26561135ef597e888633e49','{}','2026-12-29 18:32:48.492803');
INSERT INTO "players" VALUES(2,'d1df3a1166f6ac72','Zoë Adler','zoe adler',NULL,'{}','2026-12-29 18:32:48.763342');
INSERT INTO "players" VALUES(3,'ff42ece67f5a7bbe','李 明','李 明','scrypt:1024:8:1$mocxxg1y3HEKCOFS$626adc9c46e2b118ebde510eb14cee432148b7dc5e6ca10e24c2bdff2ae0d48d1fd0b86bf2414e1b320cac0996f7515d958bda4341d9731ea14c1847a3d881b9','{}','2026-12-29 18:32:48.799883');
INSERT INTO "players" VALUES(4,'b6649cd0286631bc','Mo Ved','mo ved','scrypt:1024:8:1$8xFzDHTR5z8P28pq$b7a1f16f288bb0debe60ad63a9854c6ad2c12be6761e3c2b1484ded2cbdc29d35f2e04636322c35f8de8b5d09d4f59f8ffb2e4a6aaa04c41529dfe29c7ecce1c','{}','2026-12-29 18:32:51.822570');
CREATE TABLE pupil_accounts (
	player_id INTEGER NOT NULL, 
	made_by_class BOOLEAN NOT NULL, 
	CONSTRAINT pk_pupil_accounts PRIMARY KEY (player_id), 
	CONSTRAINT fk_pupil_accounts_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "pupil_accounts" VALUES(2,1);
INSERT INTO "pupil_accounts" VALUES(3,1);
INSERT INTO "pupil_accounts" VALUES(4,1);
CREATE TABLE races (
	id TEXT NOT NULL, 
	class_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	bits INTEGER NOT NULL, 
	teams INTEGER NOT NULL, 
	started_at DATETIME NOT NULL, 
	ends_at DATETIME NOT NULL, 
	CONSTRAINT pk_races PRIMARY KEY (id), 
	CONSTRAINT fk_races_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT uq_races_class_id UNIQUE (class_id)
);
INSERT INTO "races" VALUES('6e1af9f07b351965','834dd9a82f6e934b','value',4,1,'2026-12-29 18:32:52.115645','2026-12-29 18:37:52.115645');
CREATE TABLE readings (
	id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	source TEXT NOT NULL, 
	occasion TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	bits INTEGER NOT NULL, 
	item TEXT NOT NULL, 
	expected TEXT NOT NULL, 
	given TEXT NOT NULL, 
	correct BOOLEAN NOT NULL, 
	ms INTEGER, 
	pace INTEGER, 
	skill TEXT NOT NULL, 
	marks JSON NOT NULL, 
	at DATETIME NOT NULL, 
	utc_offset INTEGER NOT NULL, 
	day DATE NOT NULL, shown_ms INTEGER, 
	CONSTRAINT pk_readings PRIMARY KEY (id), 
	CONSTRAINT fk_readings_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "readings" VALUES(1,3,'check','6bf4903fea2e4684',1,'value',4,'5','5','5',1,900,900,'glyph','[["5", "5"]]','2026-12-29 18:32:48.882120',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(2,3,'check','6bf4903fea2e4684',2,'value',4,'C','C','C',1,900,900,'glyph','[["C", "C"]]','2026-12-29 18:32:48.892587',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(3,3,'check','6bf4903fea2e4684',3,'value',4,'E','E','E',1,900,900,'glyph','[["E", "E"]]','2026-12-29 18:32:48.902928',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(4,3,'check','6bf4903fea2e4684',4,'value',4,'4','4','5',0,900,900,'glyph','[["4", "5"]]','2026-12-29 18:32:48.908535',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(5,3,'check','cd1235aa3fde4fbd',1,'value',4,'C','C','C',1,900,900,'glyph','[["C", "C"]]','2026-12-29 18:32:48.954564',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(6,3,'check','cd1235aa3fde4fbd',2,'value',4,'5','5','4',0,900,900,'glyph','[["5", "4"]]','2026-12-29 18:32:48.964138',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(7,3,'refusal','bcc2dd46c63bb6fc',1,'card',8,'19','A','44',0,NULL,NULL,'glyph','[["9", null], ["4", null]]','2026-12-29 18:32:49.640895',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(8,4,'check','a00f00c15a41eb5a',1,'value',4,'C','C','C',1,900,900,'glyph','[["C", "C"]]','2026-12-29 18:32:51.865386',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(9,4,'check','a00f00c15a41eb5a',2,'value',4,'5','5','5',1,900,900,'glyph','[["5", "5"]]','2026-12-29 18:32:51.873128',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(10,4,'check','a00f00c15a41eb5a',3,'value',4,'4','4','5',0,900,900,'glyph','[["4", "5"]]','2026-12-29 18:32:51.880102',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(11,4,'check','a00f00c15a41eb5a',4,'value',4,'E','E','F',0,900,900,'glyph','[["E", "F"]]','2026-12-29 18:32:51.887957',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(12,3,'check','9686587514a2e431',1,'value',4,'E','E','E',1,900,900,'glyph','[["E", "E"]]','2026-12-29 18:32:51.910556',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(13,3,'check','9686587514a2e431',2,'value',4,'5','5','4',0,900,900,'glyph','[["5", "4"]]','2026-12-29 18:32:51.917872',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(14,3,'check','9686587514a2e431',3,'value',4,'4','4','5',0,900,900,'glyph','[["4", "5"]]','2026-12-29 18:32:51.928136',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(15,3,'check','9686587514a2e431',4,'value',4,'C','C','D',0,900,900,'glyph','[["C", "D"]]','2026-12-29 18:32:51.939285',0,'2026-12-29',NULL);
CREATE TABLE reviews (
	game_id TEXT NOT NULL, 
	asked_at DATETIME NOT NULL, 
	lane INTEGER, 
	claimed_until DATETIME NOT NULL, 
	progress DOUBLE NOT NULL, 
	last_winnable INTEGER, 
	first_lost INTEGER, 
	line TEXT NOT NULL, 
	CONSTRAINT pk_reviews PRIMARY KEY (game_id), 
	CONSTRAINT fk_reviews_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('bcc2dd46c63bb6fc','2026-12-29 18:32:49.657793',NULL,'2026-12-29 18:32:51.578681',0.5,1,NULL,'8-2 5-6 6-7 5-4 6-4 6-5 6-8 5-8 5-8 5-3 2-5 5-2 4-5 2-4 2-3 4-2 4-1 4-3 4-3 4-3 7-8 2-1 7-2 6-7 6-8 deal 6-1 8-1 8-4 7-5 6-5 8-6 8-5 6-5 8-6 8-3 8-6 3-8 6-8 5-6 4-5 deal 8-4 4-2 7-4 5-7 7-2 3-6 3-7 deal 4-8 1-2 7-2 7-3 7-1 7-6 4-7 8-4 5-8 4-5 8-4 8-7 8-4 8-2 7-8 4-8 7-4 7-8 1-7 4-8 6-4 1-6 1-5 2-1 7-5 6-7 6-1 3-6 3-2 7-1 5-7 5-2 5-3 7-2 3-7 3-8 5-3 3-5 4-3 3-4 5-3 2-5 2-8 7-2 1-7 4-1 1-4 5-8 1-5 1-8 3-1 8-3 1-8 2-1 5-3 2-5 2-3 2-4 2-7 6-2 2-6 7-2 8-7 8-3 6-3 8-6 3-8 6-3 8-6 8-5 8-7 3-5 8-1 7-1 6-3 3-2');
CREATE TABLE secrets (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_secrets PRIMARY KEY (name)
);
INSERT INTO "secrets" VALUES('cookies','GdlFZQpQOzFlG7NYfnixlhm-klsCFSajuK2EMfmJA_I');
CREATE TABLE sign_ins (
	token_hash TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, kept BOOLEAN DEFAULT 1 NOT NULL, expires_at DATETIME, post_hash TEXT, 
	CONSTRAINT pk_sign_ins PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sign_ins_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "sign_ins" VALUES('76475addbe4b031f797af08fabc0c0d86eba675942d2b9743f375589cdccdf1c',1,'2026-12-29 18:32:48.524336',0,'2026-12-30 00:32:48.523349','738b8c9f639d4cb58be3916d530667c16706ad519c596cbdf78d43beefd7c57a');
INSERT INTO "sign_ins" VALUES('54603147d397138f783426f84aa9a8d32991c89aa6c0cd543aef8cdc8b43ec36',3,'2026-12-29 18:32:48.803693',0,'2026-12-30 00:32:48.802609','4a4ebff111afd67d723ad9c14badb07a3000f42e0c6eb04e99302918538d410e');
INSERT INTO "sign_ins" VALUES('50a680888cfa1e95ab38f7c7f1f000718c190ebaeb0ac33b3d102958c017e360',4,'2026-12-29 18:32:51.829366',0,'2026-12-30 00:32:51.829140','0b5d9b481c75c8dc774ed7b9b11d5b32724f0e1a7ffa601c7bf27e0d127a324c');
CREATE TABLE skill_summaries (
	player_id INTEGER NOT NULL, 
	skill TEXT NOT NULL, 
	state JSON NOT NULL, 
	CONSTRAINT pk_skill_summaries PRIMARY KEY (player_id, skill), 
	CONSTRAINT fk_skill_summaries_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "skill_summaries" VALUES(3,'glyph','{"parts": {"5": [[[true, 900], [false, null], [false, null]], 3, 1, 0, 8, false, [2.3065, 2.118103970459016, 739979, 739980]], "C": [[[true, 900], [true, 900], [false, null]], 3, 2, 0, 10, false, [2.3065, 2.118103970459016, 739979, 739980]], "E": [[[true, 900], [true, 900]], 2, 2, 2, 7, false, [2.3065, 2.118103970459016, 739979, 739981]], "4": [[[false, null], [false, null]], 2, 0, 0, 9, false, [0.212, 6.4133, 739979, 739980]], "9": [[], 0, 0, 0, 0, true, null]}, "kinds": {"value/4": [[[true, 900], [false, 900], [true, 900], [false, 900], [false, 900], [false, 900]], 10, 5, 0, 0, false, null]}, "count": 10}');
INSERT INTO "skill_summaries" VALUES(4,'glyph','{"parts": {"C": [[[true, 900]], 1, 1, 1, 1, false, [2.3065, 2.118103970459016, 739979, 739981]], "5": [[[true, 900]], 1, 1, 1, 2, false, [2.3065, 2.118103970459016, 739979, 739981]], "4": [[[false, null]], 1, 0, 0, 3, false, [0.212, 6.4133, 739979, 739980]], "E": [[[false, null]], 1, 0, 0, 4, false, [0.212, 6.4133, 739979, 739980]]}, "kinds": {"value/4": [[[true, 900], [true, 900], [false, 900], [false, 900]], 4, 2, 0, 0, false, null]}, "count": 4}');
CREATE TABLE teachers (
	player_id INTEGER NOT NULL, 
	CONSTRAINT pk_teachers PRIMARY KEY (player_id), 
	CONSTRAINT fk_teachers_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "teachers" VALUES(1);
CREATE TABLE teaching (
	class_id TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	CONSTRAINT pk_teaching PRIMARY KEY (class_id, player_id), 
	CONSTRAINT fk_teaching_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_teaching_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "teaching" VALUES('834dd9a82f6e934b',1);
INSERT INTO "teaching" VALUES('f38f4e72d830d3a0',1);
CREATE TABLE tutorial_completions (
	player_id INTEGER NOT NULL, 
	slug TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_tutorial_completions PRIMARY KEY (player_id, slug), 
	CONSTRAINT fk_tutorial_completions_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tutorial_completions" VALUES(3,'bits','2026-12-29 18:32:49.019830');
CREATE TABLE tutorial_exercises (
	player_id INTEGER NOT NULL, 
	slug TEXT NOT NULL, 
	exercise TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_tutorial_exercises PRIMARY KEY (player_id, slug, exercise), 
	CONSTRAINT fk_tutorial_exercises_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tutorial_exercises" VALUES(3,'bits','switches','2026-12-29 18:32:49.000329');
INSERT INTO "tutorial_exercises" VALUES(3,'bits','hex','2026-12-29 18:32:49.015446');
CREATE TABLE tutorial_first_tries (
	player_id INTEGER NOT NULL, 
	slug TEXT NOT NULL, 
	exercise TEXT NOT NULL, 
	correct BOOLEAN NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_tutorial_first_tries PRIMARY KEY (player_id, slug, exercise), 
	CONSTRAINT fk_tutorial_first_tries_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tutorial_first_tries" VALUES(3,'bits','switches',1,'2026-12-29 18:32:48.993629');
INSERT INTO "tutorial_first_tries" VALUES(3,'bits','hex',1,'2026-12-29 18:32:49.014367');
CREATE TABLE tutorial_keys (
	slug TEXT NOT NULL, 
	asked JSON NOT NULL, 
	CONSTRAINT pk_tutorial_keys PRIMARY KEY (slug)
);
INSERT INTO "tutorial_keys" VALUES('own','{"1": ["One?", "<code>1</code>"]}');
CREATE INDEX ix_guesses_last_at ON guesses (last_at);
CREATE INDEX ix_drills_player_id_mode_kind ON drills (player_id, mode, kind);
CREATE INDEX ix_games_player_id_mode_status ON games (player_id, mode, status);
CREATE INDEX ix_readings_occasion_number ON readings (occasion, number);
CREATE INDEX ix_readings_player_id_day ON readings (player_id, day);
CREATE INDEX ix_sign_ins_player_id ON sign_ins (player_id);
CREATE INDEX ix_teaching_player_id ON teaching (player_id);
CREATE INDEX ix_reviews_lane ON reviews (lane);
CREATE INDEX ix_sign_ins_post_hash ON sign_ins (post_hash);
CREATE INDEX ix_own_columns_class_id ON own_columns (class_id);
CREATE UNIQUE INDEX ix_enrolments_class_id_player_id ON enrolments (class_id, player_id) WHERE left_at IS NULL;
CREATE INDEX ix_enrolments_class_id ON enrolments (class_id);
CREATE INDEX ix_enrolments_player_id ON enrolments (player_id);
CREATE INDEX ix_attempts_assignment_id ON attempts (assignment_id);
CREATE INDEX ix_attempts_enrolment_id ON attempts (enrolment_id);
CREATE INDEX ix_join_requests_class_id ON join_requests (class_id);
CREATE INDEX ix_entries_enrolment_id ON entries (enrolment_id);
CREATE INDEX ix_entries_extended_to ON entries (extended_to);
CREATE INDEX ix_assignments_class_id_closed_at_number ON assignments (class_id, closed_at, number);
COMMIT;
