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
INSERT INTO "assignments" VALUES('4cae0a2f97920f5c','f7cba5c073527968',1,'check','Check: Read the value',NULL,'2026-12-29 18:04:05.143513',NULL,'[]','value',4,4,0,0,NULL,'best',0,'',NULL,0,0,27876291143106,0,1,NULL,0);
INSERT INTO "assignments" VALUES('4ddf3deffae69f37','f7cba5c073527968',2,'drill','Practise: Read the value',NULL,'2026-12-29 18:04:05.201865',NULL,'[]','value',4,4,0,80,NULL,'best',0,'',NULL,0,0,91098018716009,0,1,NULL,0);
INSERT INTO "assignments" VALUES('ad643b2c273f1cd7','f7cba5c073527968',3,'sections','Tutorial: Bits, place value and why hex exists',NULL,'2026-12-29 18:04:05.234351',NULL,'["bits"]','',0,0,0,0,NULL,'best',0,'',NULL,0,0,197213376674466,0,1,NULL,0);
INSERT INTO "assignments" VALUES('51fc4c92c7ef3e62','f7cba5c073527968',4,'check','Closed',NULL,'2026-12-29 18:04:07.211832',NULL,'[]','value',4,4,0,0,NULL,'best',0,'',NULL,0,0,21519484905480,0,1,'2026-12-29 18:04:07.349266',0);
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
INSERT INTO "attempts" VALUES('327a39a6929779a8','4cae0a2f97920f5c','00f54936e8318e9e',0);
INSERT INTO "attempts" VALUES('5808817888d076d4','4ddf3deffae69f37','00f54936e8318e9e',0);
INSERT INTO "attempts" VALUES('9282e85896126f18','51fc4c92c7ef3e62','a71f234355da676d',0);
INSERT INTO "attempts" VALUES('3a539c2a17b00b6b','51fc4c92c7ef3e62','00f54936e8318e9e',0);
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
INSERT INTO "classes" VALUES('f7cba5c073527968','9B','37RKNW',1,NULL,0,'2026-12-29 18:04:04.874904',12,NULL);
INSERT INTO "classes" VALUES('17f43cbde899f8ee','Club','FK34ND',1,NULL,0,'2026-12-29 18:04:07.296998',1,NULL);
CREATE TABLE contact (
	id INTEGER NOT NULL, 
	url TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_contact PRIMARY KEY (id)
);
INSERT INTO "contact" VALUES(1,'http://hex.example.org','2026-12-29 18:04:07.420866');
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
INSERT INTO "drills" VALUES('327a39a6929779a8',3,'value',4,'check','[]',4,'[]',4,3,3600,'2026-12-29 18:04:05.162560','2026-12-29 18:04:05.189584',0,27876291143106,'{}','set_check');
INSERT INTO "drills" VALUES('5808817888d076d4',3,'value',4,'check','[]',4,'[[3, "4", null, 0], [4, "C", null, 0]]',2,1,1800,'2026-12-29 18:04:05.211456',NULL,0,91098018716009,'{}','marked_round');
INSERT INTO "drills" VALUES('9282e85896126f18',4,'value',4,'check','[]',4,'[]',4,2,3600,'2026-12-29 18:04:07.244030','2026-12-29 18:04:07.264053',0,21519484905480,'{}','set_check');
INSERT INTO "drills" VALUES('3a539c2a17b00b6b',3,'value',4,'check','[]',4,'[]',4,1,3600,'2026-12-29 18:04:07.271908','2026-12-29 18:04:07.292410',0,21519484905480,'{}','set_check');
INSERT INTO "drills" VALUES('0d5a07b3bfd81abd',3,'value',4,'race','[]',3000,'[[1, "9", "9", 0], [2, "1", "1", 0], [3, "2", "2", 0], [4, "8", "8", 0], [5, "0", "0", 0]]',0,0,0,'2026-12-29 18:04:07.416844',NULL,0,0,'{"race": "64208322dfccb823", "team": "Antelopes", "ends_at": "2026-12-29T18:09:07.406108+00:00"}','own');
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
INSERT INTO "enrolments" VALUES('6423b19f018accf9','f7cba5c073527968',2,'Zoë Adler','007','zoe@example.org',2000,'2026-12-29 18:04:05.086465',NULL,NULL,NULL);
INSERT INTO "enrolments" VALUES('00f54936e8318e9e','f7cba5c073527968',3,'李 明',NULL,NULL,2000,'2026-12-29 18:04:05.118952',NULL,NULL,'2026-12-29 18:04:05.122491');
INSERT INTO "enrolments" VALUES('ccb55ff0b1420f5f','17f43cbde899f8ee',4,'Mo Ved',NULL,NULL,2000,'2026-12-29 18:04:07.323892',NULL,NULL,'2026-12-29 18:04:07.233036');
INSERT INTO "enrolments" VALUES('a71f234355da676d','f7cba5c073527968',4,'Mo Ved',NULL,NULL,2000,'2026-12-29 18:04:07.229349','2026-12-29 18:04:07.314215','Club',NULL);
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
INSERT INTO "entries" VALUES(1,'a71f234355da676d','4cae0a2f97920f5c',NULL,0,0,0,NULL,NULL,'',NULL,0,'{"note": "Not started", "started": false, "mark": null, "amount": 0, "note_is_final": false, "share": null, "lateness": "", "exempt": "spared", "done_at": null, "rounds": [], "counting": []}','2026-12-29 18:04:07.319733');
INSERT INTO "entries" VALUES(2,'a71f234355da676d','4ddf3deffae69f37',NULL,0,0,0,NULL,NULL,'',NULL,0,'{"note": "Not started", "started": false, "mark": null, "amount": 0, "note_is_final": false, "share": null, "lateness": "", "exempt": "spared", "done_at": null, "rounds": [], "counting": []}','2026-12-29 18:04:07.319809');
INSERT INTO "entries" VALUES(3,'a71f234355da676d','ad643b2c273f1cd7',NULL,0,0,0,NULL,NULL,'',NULL,0,'{"note": "Not started", "started": false, "mark": null, "amount": 0, "note_is_final": false, "share": null, "lateness": "", "exempt": "spared", "done_at": null, "rounds": [], "counting": []}','2026-12-29 18:04:07.319868');
INSERT INTO "entries" VALUES(4,'a71f234355da676d','51fc4c92c7ef3e62',NULL,0,0,0,NULL,NULL,'',NULL,0,'{"note": "2 of 4", "started": true, "mark": 50, "amount": 4, "note_is_final": false, "share": "1/2", "lateness": "", "exempt": null, "done_at": "2026-12-29T18:04:07.264053+00:00", "rounds": [{"drill_id": "9282e85896126f18", "started_at": "2026-12-29T18:04:07.244030+00:00", "finished_at": "2026-12-29T18:04:07.264053+00:00", "answered": 4, "length": 4, "scored": 2, "voided": false, "spent_ms": 3600}], "counting": ["9282e85896126f18"]}','2026-12-29 18:04:07.320051');
INSERT INTO "entries" VALUES(5,'6423b19f018accf9','51fc4c92c7ef3e62',NULL,0,0,1,NULL,NULL,'',NULL,0,'{"note": "Not started", "started": false, "mark": null, "amount": 0, "note_is_final": false, "share": null, "lateness": "", "exempt": null, "done_at": null, "rounds": [], "counting": []}','2026-12-29 18:04:07.353133');
INSERT INTO "entries" VALUES(6,'00f54936e8318e9e','51fc4c92c7ef3e62',NULL,0,0,0,NULL,50.0,'Ill','2026-12-29 18:04:07.368468',0,'{"note": "1 of 4", "started": true, "mark": 25, "amount": 4, "note_is_final": false, "share": "1/4", "lateness": "", "exempt": null, "done_at": "2026-12-29T18:04:07.292410+00:00", "rounds": [{"drill_id": "3a539c2a17b00b6b", "started_at": "2026-12-29T18:04:07.271908+00:00", "finished_at": "2026-12-29T18:04:07.292410+00:00", "answered": 4, "length": 4, "scored": 1, "voided": false, "spent_ms": 3600}], "counting": ["3a539c2a17b00b6b"]}','2026-12-29 18:04:07.353303');
INSERT INTO "entries" VALUES(7,'00f54936e8318e9e',NULL,'30ac03ca801d5617',0,0,0,NULL,17.0,'','2026-12-29 18:04:07.388182',0,NULL,NULL);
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
INSERT INTO "games" VALUES('1fbb2eb3ea6ffc3c',3,'classic',479,'',0,'won',89,'2026-12-29 18:04:05.272515','2026-12-29 18:04:05.727438',0,'glyph','');
INSERT INTO "games" VALUES('9c76119fda5eed1a',3,'classic',7,'',0,'lost',1,'2026-12-29 18:04:05.732591','2026-12-29 18:04:05.747495',0,'glyph','');
INSERT INTO "games" VALUES('6c92ad8a1ab47c2d',3,'coached',1123,'7-1 7-8 deal 8-5 7-2 4-8 4-6 1-6 4-5 1-4 2-1 2-4 6-2 7-4 2-4 8-2 6-8 6-4 8-6 8-3 2-8 deal 1-7 2-7 5-2 5-2 5-6 5-4 5-7 5-4 5-1 deal 4-5 7-4 4-2 3-8 3-2 3-5 6-3 3-4 3-8 2-7 2-8 6-2 5-6 2-5 6-2 6-8 6-7 1-6 5-1 5-7 8-5 8-7 5-7 4-5 2-4 4-2 3-2 8-3 4-8 deal 1-8 1-8',1,'playing',0,'2026-12-29 18:04:07.197407',NULL,0,'mixed','');
CREATE TABLE guesses (
	target TEXT NOT NULL, 
	count INTEGER NOT NULL, 
	last_at DATETIME NOT NULL, 
	CONSTRAINT pk_guesses PRIMARY KEY (target)
);
INSERT INTO "guesses" VALUES('3873a66e8600b303c13630d6ac065611b42fe85c741b804be5f8ac877b7da68c',3,'2026-12-29 18:04:07.433475');
INSERT INTO "guesses" VALUES('cf5ea0572b9e741135d93d30111a98eab1746f52937bd5fe433de76bfba7470f',1,'2026-12-29 18:04:07.444271');
CREATE TABLE invitations (
	token_hash TEXT NOT NULL, 
	player_id INTEGER, 
	class_id TEXT, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_invitations PRIMARY KEY (token_hash), 
	CONSTRAINT fk_invitations_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_invitations_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "invitations" VALUES('d867e3ec1d23f0c6f9c6ce9563b59763269a04a1e772a82f0ab1ea07928cfc45',1,NULL,'2027-01-05 18:04:05.092374');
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
INSERT INTO "join_requests" VALUES('52e25ec1df966af24f6537c5afe8b648','f7cba5c073527968','Zoë Adler',90,NULL,'2026-12-29 18:04:07.441358');
CREATE TABLE moves (
	game_id TEXT NOT NULL, 
	turn INTEGER NOT NULL, 
	move TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	utc_offset INTEGER NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (game_id, turn), 
	CONSTRAINT fk_moves_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',0,'3-8','2026-12-29 18:04:05.281955',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',1,'7-5','2026-12-29 18:04:05.287772',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',2,'7-2','2026-12-29 18:04:05.292600',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',3,'4-1','2026-12-29 18:04:05.297416',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',4,'7-4','2026-12-29 18:04:05.302086',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',5,'3-2','2026-12-29 18:04:05.306752',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',6,'3-1','2026-12-29 18:04:05.311441',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',7,'8-3','2026-12-29 18:04:05.316121',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',8,'8-5','2026-12-29 18:04:05.320778',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',9,'8-6','2026-12-29 18:04:05.325523',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',10,'5-3','2026-12-29 18:04:05.330350',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',11,'4-6','2026-12-29 18:04:05.335105',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',12,'7-6','2026-12-29 18:04:05.339841',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',13,'4-7','2026-12-29 18:04:05.344478',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',14,'8-6','2026-12-29 18:04:05.349127',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',15,'4-8','2026-12-29 18:04:05.353756',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',16,'7-3','2026-12-29 18:04:05.358376',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',17,'5-7','2026-12-29 18:04:05.363069',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',18,'2-8','2026-12-29 18:04:05.367792',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',19,'1-2','2026-12-29 18:04:05.372776',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',20,'deal','2026-12-29 18:04:05.377408',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',21,'6-8','2026-12-29 18:04:05.382071',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',22,'6-5','2026-12-29 18:04:05.386714',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',23,'4-5','2026-12-29 18:04:05.391376',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',24,'4-6','2026-12-29 18:04:05.396004',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',25,'2-6','2026-12-29 18:04:05.400674',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',26,'7-2','2026-12-29 18:04:05.405302',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',27,'8-7','2026-12-29 18:04:05.409898',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',28,'2-8','2026-12-29 18:04:05.414560',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',29,'deal','2026-12-29 18:04:05.419199',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',30,'5-7','2026-12-29 18:04:05.423973',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',31,'7-3','2026-12-29 18:04:05.428950',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',32,'7-1','2026-12-29 18:04:05.433778',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',33,'2-7','2026-12-29 18:04:05.438632',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',34,'6-2','2026-12-29 18:04:05.443784',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',35,'7-8','2026-12-29 18:04:05.449176',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',36,'5-7','2026-12-29 18:04:05.454242',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',37,'deal','2026-12-29 18:04:05.459373',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',38,'6-4','2026-12-29 18:04:05.464567',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',39,'3-1','2026-12-29 18:04:05.469757',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',40,'1-7','2026-12-29 18:04:05.475016',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',41,'6-4','2026-12-29 18:04:05.480217',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',42,'6-7','2026-12-29 18:04:05.485522',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',43,'4-6','2026-12-29 18:04:05.490881',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',44,'8-4','2026-12-29 18:04:05.496499',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',45,'3-7','2026-12-29 18:04:05.501980',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',46,'3-4','2026-12-29 18:04:05.507624',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',47,'1-4','2026-12-29 18:04:05.513311',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',48,'2-1','2026-12-29 18:04:05.518987',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',49,'5-8','2026-12-29 18:04:05.524422',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',50,'5-3','2026-12-29 18:04:05.530149',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',51,'6-5','2026-12-29 18:04:05.535986',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',52,'4-6','2026-12-29 18:04:05.541410',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',53,'2-7','2026-12-29 18:04:05.546625',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',54,'3-2','2026-12-29 18:04:05.551820',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',55,'6-3','2026-12-29 18:04:05.557069',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',56,'deal','2026-12-29 18:04:05.562221',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',57,'5-2','2026-12-29 18:04:05.567282',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',58,'5-1','2026-12-29 18:04:05.572361',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',59,'6-5','2026-12-29 18:04:05.577404',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',60,'7-3','2026-12-29 18:04:05.582579',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',61,'7-1','2026-12-29 18:04:05.587743',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',62,'7-5','2026-12-29 18:04:05.592944',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',63,'3-8','2026-12-29 18:04:05.598318',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',64,'2-3','2026-12-29 18:04:05.603596',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',65,'6-2','2026-12-29 18:04:05.608722',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',66,'6-5','2026-12-29 18:04:05.613875',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',67,'3-2','2026-12-29 18:04:05.619042',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',68,'8-3','2026-12-29 18:04:05.624161',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',69,'5-8','2026-12-29 18:04:05.629337',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',70,'8-6','2026-12-29 18:04:05.634527',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',71,'3-8','2026-12-29 18:04:05.639749',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',72,'2-5','2026-12-29 18:04:05.644993',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',73,'8-2','2026-12-29 18:04:05.650111',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',74,'8-4','2026-12-29 18:04:05.655167',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',75,'8-1','2026-12-29 18:04:05.660205',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',76,'6-8','2026-12-29 18:04:05.665238',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',77,'6-5','2026-12-29 18:04:05.670237',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',78,'6-2','2026-12-29 18:04:05.675267',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',79,'5-4','2026-12-29 18:04:05.680332',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',80,'8-5','2026-12-29 18:04:05.685458',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',81,'8-5','2026-12-29 18:04:05.690494',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',82,'8-1','2026-12-29 18:04:05.695597',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',83,'4-5','2026-12-29 18:04:05.700745',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',84,'1-3','2026-12-29 18:04:05.705808',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',85,'1-4','2026-12-29 18:04:05.710916',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',86,'1-5','2026-12-29 18:04:05.716693',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',87,'5-1','2026-12-29 18:04:05.721956',0);
INSERT INTO "moves" VALUES('1fbb2eb3ea6ffc3c',88,'5-4','2026-12-29 18:04:05.727289',0);
INSERT INTO "moves" VALUES('9c76119fda5eed1a',0,'deal','2026-12-29 18:04:05.738060',0);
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
INSERT INTO "own_columns" VALUES('30ac03ca801d5617','f7cba5c073527968','Paper',30,1,'2026-12-29 18:04:07.377325');
CREATE TABLE phone_codes (
	player_id INTEGER NOT NULL, 
	code_hash TEXT NOT NULL, 
	destination TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_phone_codes PRIMARY KEY (player_id), 
	CONSTRAINT fk_phone_codes_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT uq_phone_codes_code_hash UNIQUE (code_hash)
);
INSERT INTO "phone_codes" VALUES(3,'406df1e4ab9fec905cc6d7d2d8090828d561fd3d973efff4cb30118fcd13cb65','/tutorial/bits#try-hex','2026-12-29 18:07:05.257828');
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
INSERT INTO "players" VALUES(1,'120ac2ae0ce7a44d','Ms Okafor','ms okafor','scrypt:1024:8:1$B3XicDBcA0m5GmW0$62b9d767f7dc846f0a01610d3ca6d864232bf617078e35d0fb0462ffee9194ffef2c0baa596c907136366b31218236f9d99157d84e8de9ec23d9aba676386c9d','{}','2026-12-29 18:04:04.839701');
INSERT INTO "players" VALUES(2,'6b5dac5bbff7b0b8','Zoë Adler','zoe adler',NULL,'{}','2026-12-29 18:04:05.085422');
INSERT INTO "players" VALUES(3,'a5bde425b40f1c3f','李 明','李 明','scrypt:1024:8:1$BMJhHISwK5vqtl3F$3376fbab9246edfb0f4487ca9f68730508324c6b9400fbcaed334b44046010c5102a8b73b0aee2f586ced881a88a3989744630dc06b21bc0b46ed150a546b6c5','{}','2026-12-29 18:04:05.117690');
INSERT INTO "players" VALUES(4,'24bcd10cfe15618f','Mo Ved','mo ved','scrypt:1024:8:1$8oxvBmcBAF8tx35Z$c20adae3132aecfa4a4775f6173144ec4d9ad5d4f9773f8688cf4e9bd14826c11f2fc817c24ae04c73eba514dcd7d49aca8e52d799808d519e78d5abc105290a','{}','2026-12-29 18:04:07.228561');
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
INSERT INTO "races" VALUES('64208322dfccb823','f7cba5c073527968','value',4,1,'2026-12-29 18:04:07.406108','2026-12-29 18:09:07.406108');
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
INSERT INTO "readings" VALUES(1,3,'check','327a39a6929779a8',1,'value',4,'C','C','C',1,900,900,'glyph','[["C", "C"]]','2026-12-29 18:04:05.173634',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(2,3,'check','327a39a6929779a8',2,'value',4,'E','E','E',1,900,900,'glyph','[["E", "E"]]','2026-12-29 18:04:05.180337',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(3,3,'check','327a39a6929779a8',3,'value',4,'5','5','5',1,900,900,'glyph','[["5", "5"]]','2026-12-29 18:04:05.184707',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(4,3,'check','327a39a6929779a8',4,'value',4,'4','4','5',0,900,900,'glyph','[["4", "5"]]','2026-12-29 18:04:05.189053',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(5,3,'check','5808817888d076d4',1,'value',4,'E','E','E',1,900,900,'glyph','[["E", "E"]]','2026-12-29 18:04:05.218188',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(6,3,'check','5808817888d076d4',2,'value',4,'5','5','4',0,900,900,'glyph','[["5", "4"]]','2026-12-29 18:04:05.222867',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(7,3,'refusal','9c76119fda5eed1a',1,'card',8,'19','A','44',0,NULL,NULL,'glyph','[["9", null], ["4", null]]','2026-12-29 18:04:05.743054',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(8,4,'check','9282e85896126f18',1,'value',4,'C','C','C',1,900,900,'glyph','[["C", "C"]]','2026-12-29 18:04:07.250286',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(9,4,'check','9282e85896126f18',2,'value',4,'4','4','4',1,900,900,'glyph','[["4", "4"]]','2026-12-29 18:04:07.254734',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(10,4,'check','9282e85896126f18',3,'value',4,'5','5','4',0,900,900,'glyph','[["5", "4"]]','2026-12-29 18:04:07.259243',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(11,4,'check','9282e85896126f18',4,'value',4,'E','E','F',0,900,900,'glyph','[["E", "F"]]','2026-12-29 18:04:07.263482',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(12,3,'check','3a539c2a17b00b6b',1,'value',4,'C','C','C',1,900,900,'glyph','[["C", "C"]]','2026-12-29 18:04:07.278534',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(13,3,'check','3a539c2a17b00b6b',2,'value',4,'4','4','5',0,900,900,'glyph','[["4", "5"]]','2026-12-29 18:04:07.283169',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(14,3,'check','3a539c2a17b00b6b',3,'value',4,'5','5','4',0,900,900,'glyph','[["5", "4"]]','2026-12-29 18:04:07.287631',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(15,3,'check','3a539c2a17b00b6b',4,'value',4,'E','E','F',0,900,900,'glyph','[["E", "F"]]','2026-12-29 18:04:07.291874',0,'2026-12-29',NULL);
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
INSERT INTO "reviews" VALUES('9c76119fda5eed1a','2026-12-29 18:04:05.753573',NULL,'2026-12-29 18:04:07.109010',0.5,1,NULL,'8-2 5-6 6-7 5-4 6-4 6-5 6-8 5-8 5-8 5-3 2-5 5-2 4-5 2-4 2-3 4-2 4-1 4-3 4-3 4-3 7-8 2-1 7-2 6-7 6-8 deal 6-1 8-1 8-4 7-5 6-5 8-6 8-5 6-5 8-6 8-3 8-6 3-8 6-8 5-6 4-5 deal 8-4 4-2 7-4 5-7 7-2 3-6 3-7 deal 4-8 1-2 7-2 7-3 7-1 7-6 4-7 8-4 5-8 4-5 8-4 8-7 8-4 8-2 7-8 4-8 7-4 7-8 1-7 4-8 6-4 1-6 1-5 2-1 7-5 6-7 6-1 3-6 3-2 7-1 5-7 5-2 5-3 7-2 3-7 3-8 5-3 3-5 4-3 3-4 5-3 2-5 2-8 7-2 1-7 4-1 1-4 5-8 1-5 1-8 3-1 8-3 1-8 2-1 5-3 2-5 2-3 2-4 2-7 6-2 2-6 7-2 8-7 8-3 6-3 8-6 3-8 6-3 8-6 8-5 8-7 3-5 8-1 7-1 6-3 3-2');
CREATE TABLE secrets (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_secrets PRIMARY KEY (name)
);
INSERT INTO "secrets" VALUES('cookies','qEUaDNgx19XesV3qclOGpUD8g9qCYQvS8vF_zTO_3gI');
CREATE TABLE sign_ins (
	token_hash TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, kept BOOLEAN DEFAULT 1 NOT NULL, expires_at DATETIME, post_hash TEXT, 
	CONSTRAINT pk_sign_ins PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sign_ins_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "sign_ins" VALUES('77104a27e0c8a57edcdc02ac383328a2a4e4bff809a3782396997971f63368e3',1,'2026-12-29 18:04:04.866842',0,'2026-12-30 00:04:04.865989','8c9d1d0ec460c29af1b0e6db9914c995e33cf07ec15a6f207b5996cf94093869');
INSERT INTO "sign_ins" VALUES('32448e889381d8ae5e9770dec1a79ed80ddb9d9476dcf8fd9b7733f1e4be08af',3,'2026-12-29 18:04:05.120476',0,'2026-12-30 00:04:05.120270','929ccc0df74d3f6c3645fb3b3043d1575fa5dea8a3e0e17c05755fc8a7488404');
INSERT INTO "sign_ins" VALUES('5ac37d404b3218ebb139fa2056413e512a8a3b26481341b9a1fa6fda9a6db18d',4,'2026-12-29 18:04:07.230864',0,'2026-12-30 00:04:07.230633','391d353a062bb23a04d58460046b2fe202c2f7025c84a8ff9acdd77e7fdbac57');
CREATE TABLE skill_summaries (
	player_id INTEGER NOT NULL, 
	skill TEXT NOT NULL, 
	state JSON NOT NULL, 
	CONSTRAINT pk_skill_summaries PRIMARY KEY (player_id, skill), 
	CONSTRAINT fk_skill_summaries_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "skill_summaries" VALUES(3,'glyph','{"parts": {"C": [[[true, 900], [true, 900]], 2, 2, 2, 7, false, [2.3065, 2.118103970459016, 739979, 739981]], "E": [[[true, 900], [true, 900], [false, null]], 3, 2, 0, 10, false, [2.3065, 2.118103970459016, 739979, 739980]], "5": [[[true, 900], [false, null], [false, null]], 3, 1, 0, 9, false, [2.3065, 2.118103970459016, 739979, 739980]], "4": [[[false, null], [false, null]], 2, 0, 0, 8, false, [0.212, 6.4133, 739979, 739980]], "9": [[], 0, 0, 0, 0, true, null]}, "kinds": {"value/4": [[[true, 900], [false, 900], [true, 900], [false, 900], [false, 900], [false, 900]], 10, 5, 0, 0, false, null]}, "count": 10}');
INSERT INTO "skill_summaries" VALUES(4,'glyph','{"parts": {"C": [[[true, 900]], 1, 1, 1, 1, false, [2.3065, 2.118103970459016, 739979, 739981]], "4": [[[true, 900]], 1, 1, 1, 2, false, [2.3065, 2.118103970459016, 739979, 739981]], "5": [[[false, null]], 1, 0, 0, 3, false, [0.212, 6.4133, 739979, 739980]], "E": [[[false, null]], 1, 0, 0, 4, false, [0.212, 6.4133, 739979, 739980]]}, "kinds": {"value/4": [[[true, 900], [true, 900], [false, 900], [false, 900]], 4, 2, 0, 0, false, null]}, "count": 4}');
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
INSERT INTO "teaching" VALUES('f7cba5c073527968',1);
INSERT INTO "teaching" VALUES('17f43cbde899f8ee',1);
CREATE TABLE tutorial_completions (
	player_id INTEGER NOT NULL, 
	slug TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_tutorial_completions PRIMARY KEY (player_id, slug), 
	CONSTRAINT fk_tutorial_completions_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tutorial_completions" VALUES(3,'bits','2026-12-29 18:04:05.253186');
CREATE TABLE tutorial_exercises (
	player_id INTEGER NOT NULL, 
	slug TEXT NOT NULL, 
	exercise TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_tutorial_exercises PRIMARY KEY (player_id, slug, exercise), 
	CONSTRAINT fk_tutorial_exercises_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tutorial_exercises" VALUES(3,'bits','switches','2026-12-29 18:04:05.244125');
INSERT INTO "tutorial_exercises" VALUES(3,'bits','hex','2026-12-29 18:04:05.251886');
CREATE TABLE tutorial_first_tries (
	player_id INTEGER NOT NULL, 
	slug TEXT NOT NULL, 
	exercise TEXT NOT NULL, 
	correct BOOLEAN NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_tutorial_first_tries PRIMARY KEY (player_id, slug, exercise), 
	CONSTRAINT fk_tutorial_first_tries_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tutorial_first_tries" VALUES(3,'bits','switches',1,'2026-12-29 18:04:05.241873');
INSERT INTO "tutorial_first_tries" VALUES(3,'bits','hex',1,'2026-12-29 18:04:05.251301');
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
