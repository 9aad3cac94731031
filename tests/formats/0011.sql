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
INSERT INTO "assignments" VALUES('8211f86b1bf449ba','eba0a47a2dee5e73',1,'check','Check: Read the value',NULL,'2026-12-29 19:16:59.330779',NULL,'[]','value',4,4,0,0,NULL,'best',0,'',NULL,0,0,589279949154419,0,1,NULL,0);
INSERT INTO "assignments" VALUES('6d902b03284d770c','eba0a47a2dee5e73',2,'drill','Practise: Read the value',NULL,'2026-12-29 19:16:59.402473',NULL,'[]','value',4,4,0,80,NULL,'best',0,'',NULL,0,0,819761341870222,0,1,NULL,0);
INSERT INTO "assignments" VALUES('2cdcdafd0d0308b7','eba0a47a2dee5e73',3,'sections','Tutorial: Bits, place value and why hex exists',NULL,'2026-12-29 19:16:59.432749',NULL,'["bits"]','',0,0,0,0,NULL,'best',0,'',NULL,0,0,612625281883334,0,1,NULL,0);
INSERT INTO "assignments" VALUES('1377f6e6319cddbb','eba0a47a2dee5e73',4,'check','Closed',NULL,'2026-12-29 19:17:01.392725',NULL,'[]','value',4,4,0,0,NULL,'best',0,'',NULL,0,0,761729630911202,0,1,'2026-12-29 19:17:01.542165',0);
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
INSERT INTO "attempts" VALUES('0705cfe9dfdf48a7','8211f86b1bf449ba','f5c2726ef4d9364b',0);
INSERT INTO "attempts" VALUES('3d68e6a891c908dd','6d902b03284d770c','f5c2726ef4d9364b',0);
INSERT INTO "attempts" VALUES('a7e4a9bd13247158','1377f6e6319cddbb','7aa5adba0883809b',0);
INSERT INTO "attempts" VALUES('5db46d5fda285408','1377f6e6319cddbb','f5c2726ef4d9364b',0);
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
INSERT INTO "classes" VALUES('eba0a47a2dee5e73','9B','XNKKMY',1,NULL,0,'2026-12-29 19:16:59.081384',12,NULL);
INSERT INTO "classes" VALUES('b75a18381e47e8d1','Club','4MJC4W',1,NULL,0,'2026-12-29 19:17:01.482070',1,NULL);
CREATE TABLE contact (
	id INTEGER NOT NULL, 
	url TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_contact PRIMARY KEY (id)
);
INSERT INTO "contact" VALUES(1,'http://hex.example.org','2026-12-29 19:17:01.612835');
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
INSERT INTO "drills" VALUES('0705cfe9dfdf48a7',3,'value',4,'check','[]',4,'[]',4,3,3600,'2026-12-29 19:16:59.363309','2026-12-29 19:16:59.391035',0,589279949154419,'{}','set_check');
INSERT INTO "drills" VALUES('3d68e6a891c908dd',3,'value',4,'check','[]',4,'[[3, "5", null, 0], [4, "4", null, 0]]',2,1,1800,'2026-12-29 19:16:59.412503',NULL,0,819761341870222,'{}','marked_round');
INSERT INTO "drills" VALUES('a7e4a9bd13247158',4,'value',4,'check','[]',4,'[]',4,2,3600,'2026-12-29 19:17:01.427111','2026-12-29 19:17:01.448864',0,761729630911202,'{}','set_check');
INSERT INTO "drills" VALUES('5db46d5fda285408',3,'value',4,'check','[]',4,'[]',4,1,3600,'2026-12-29 19:17:01.457438','2026-12-29 19:17:01.477444',0,761729630911202,'{}','set_check');
INSERT INTO "drills" VALUES('5d2f24e26ad92426',3,'value',4,'race','[]',3000,'[[1, "9", "9", 0], [2, "1", "1", 0], [3, "2", "2", 0], [4, "8", "8", 0], [5, "0", "0", 0]]',0,0,0,'2026-12-29 19:17:01.608752',NULL,0,0,'{"race": "052539565085b911", "team": "Antelopes", "ends_at": "2026-12-29T19:22:01.597966+00:00"}','own');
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
INSERT INTO "enrolments" VALUES('c3311541d1b81fcd','eba0a47a2dee5e73',2,'Zoë Adler','007','zoe@example.org',2000,'2026-12-29 19:16:59.260342',NULL,NULL,NULL);
INSERT INTO "enrolments" VALUES('f5c2726ef4d9364b','eba0a47a2dee5e73',3,'李 明',NULL,NULL,2000,'2026-12-29 19:16:59.296462',NULL,NULL,'2026-12-29 19:16:59.300942');
INSERT INTO "enrolments" VALUES('a1119d7e68eb3504','b75a18381e47e8d1',4,'Mo Ved',NULL,NULL,2000,'2026-12-29 19:17:01.514395',NULL,NULL,'2026-12-29 19:17:01.415211');
INSERT INTO "enrolments" VALUES('7aa5adba0883809b','eba0a47a2dee5e73',4,'Mo Ved',NULL,NULL,2000,'2026-12-29 19:17:01.410566','2026-12-29 19:17:01.505986','Club',NULL);
CREATE TABLE entries (
	id INTEGER NOT NULL, 
	enrolment_id TEXT NOT NULL, 
	assignment_id TEXT, 
	column_id TEXT, 
	chosen BOOLEAN NOT NULL, 
	owed BOOLEAN NOT NULL, 
	spared BOOLEAN NOT NULL, 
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
INSERT INTO "entries" VALUES(1,'7aa5adba0883809b','8211f86b1bf449ba',NULL,0,0,0,0,NULL,NULL,'',NULL,0,'{"note": "Not started", "started": false, "mark": null, "amount": 0, "note_is_final": false, "share": null, "lateness": "", "exempt": "spared", "done_at": null, "rounds": [], "counting": []}','2026-12-29 19:17:01.506896');
INSERT INTO "entries" VALUES(2,'7aa5adba0883809b','6d902b03284d770c',NULL,0,0,0,0,NULL,NULL,'',NULL,0,'{"note": "Not started", "started": false, "mark": null, "amount": 0, "note_is_final": false, "share": null, "lateness": "", "exempt": "spared", "done_at": null, "rounds": [], "counting": []}','2026-12-29 19:17:01.506896');
INSERT INTO "entries" VALUES(3,'7aa5adba0883809b','2cdcdafd0d0308b7',NULL,0,0,0,0,NULL,NULL,'',NULL,0,'{"note": "Not started", "started": false, "mark": null, "amount": 0, "note_is_final": false, "share": null, "lateness": "", "exempt": "spared", "done_at": null, "rounds": [], "counting": []}','2026-12-29 19:17:01.506896');
INSERT INTO "entries" VALUES(4,'7aa5adba0883809b','1377f6e6319cddbb',NULL,0,0,0,0,NULL,NULL,'',NULL,0,'{"note": "2 of 4", "started": true, "mark": 50, "amount": 4, "note_is_final": false, "share": "1/2", "lateness": "", "exempt": null, "done_at": "2026-12-29T19:17:01.448864+00:00", "rounds": [{"drill_id": "a7e4a9bd13247158", "started_at": "2026-12-29T19:17:01.427111+00:00", "finished_at": "2026-12-29T19:17:01.448864+00:00", "answered": 4, "length": 4, "scored": 2, "voided": false, "spent_ms": 3600}], "counting": ["a7e4a9bd13247158"]}','2026-12-29 19:17:01.506896');
INSERT INTO "entries" VALUES(5,'c3311541d1b81fcd','1377f6e6319cddbb',NULL,0,0,0,1,NULL,NULL,'',NULL,0,'{"note": "Not started", "started": false, "mark": null, "amount": 0, "note_is_final": false, "share": null, "lateness": "", "exempt": null, "done_at": null, "rounds": [], "counting": []}','2026-12-29 19:17:01.545955');
INSERT INTO "entries" VALUES(6,'f5c2726ef4d9364b','1377f6e6319cddbb',NULL,0,0,0,0,NULL,50.0,'Ill','2026-12-29 19:17:01.562502',0,'{"note": "1 of 4", "started": true, "mark": 25, "amount": 4, "note_is_final": false, "share": "1/4", "lateness": "", "exempt": null, "done_at": "2026-12-29T19:17:01.477444+00:00", "rounds": [{"drill_id": "5db46d5fda285408", "started_at": "2026-12-29T19:17:01.457438+00:00", "finished_at": "2026-12-29T19:17:01.477444+00:00", "answered": 4, "length": 4, "scored": 1, "voided": false, "spent_ms": 3600}], "counting": ["5db46d5fda285408"]}','2026-12-29 19:17:01.543246');
INSERT INTO "entries" VALUES(7,'f5c2726ef4d9364b',NULL,'cf6abf63c33a123a',0,0,0,0,NULL,17.0,'','2026-12-29 19:17:01.580930',0,NULL,NULL);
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
INSERT INTO "games" VALUES('2d30827603ec099f',3,'classic',479,'',0,'won',89,'2026-12-29 19:16:59.469159','2026-12-29 19:16:59.905530',0,'glyph','');
INSERT INTO "games" VALUES('ae0b94d262849622',3,'classic',7,'',0,'lost',1,'2026-12-29 19:16:59.910860','2026-12-29 19:16:59.925358',0,'glyph','');
INSERT INTO "games" VALUES('fac212e83682bd10',3,'coached',1340,'5-1 deal 8-7 8-2 7-4 5-7 6-5 3-6 3-7 1-7 6-7 8-6 3-1 5-1 8-5 3-5 6-3 6-1 3-6 2-3 6-3 5-2 1-5 2-1 deal deal 4-5 1-6 6-2 6-8 8-6 3-6 3-4 3-6 3-2 7-3 7-3 7-1 6-3 6-1 5-6 8-4 5-2 7-5 5-4 5-4 5-8 7-5 1-7 6-4 7-6 2-7 7-6 3-7 4-3 7-4 5-1 6-5 7-6 4-7 deal 4-8 4-8 6-4 7-6 7-8 3-7 3-1 4-3 4-7 3-7 4-3',1,'playing',0,'2026-12-29 19:17:01.377589',NULL,0,'mixed','');
CREATE TABLE guesses (
	target TEXT NOT NULL, 
	count INTEGER NOT NULL, 
	last_at DATETIME NOT NULL, 
	CONSTRAINT pk_guesses PRIMARY KEY (target)
);
INSERT INTO "guesses" VALUES('3873a66e8600b303c13630d6ac065611b42fe85c741b804be5f8ac877b7da68c',3,'2026-12-29 19:17:01.625407');
INSERT INTO "guesses" VALUES('cf5ea0572b9e741135d93d30111a98eab1746f52937bd5fe433de76bfba7470f',1,'2026-12-29 19:17:01.635853');
CREATE TABLE invitations (
	token_hash TEXT NOT NULL, 
	player_id INTEGER, 
	class_id TEXT, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_invitations PRIMARY KEY (token_hash), 
	CONSTRAINT fk_invitations_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_invitations_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "invitations" VALUES('2383de402ce03d2378eac1c74eeafb3552789656d2d555660c3231bab98ecb2f',1,NULL,'2027-01-05 19:16:59.268440');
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
INSERT INTO "join_requests" VALUES('d496f77057cbedcbd07796594929e115','eba0a47a2dee5e73','Zoë Adler',49,NULL,'2026-12-29 19:17:01.633210');
CREATE TABLE moves (
	game_id TEXT NOT NULL, 
	turn INTEGER NOT NULL, 
	move TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	utc_offset INTEGER NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (game_id, turn), 
	CONSTRAINT fk_moves_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "moves" VALUES('2d30827603ec099f',0,'3-8','2026-12-29 19:16:59.476442',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',1,'7-5','2026-12-29 19:16:59.481961',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',2,'7-2','2026-12-29 19:16:59.486497',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',3,'4-1','2026-12-29 19:16:59.491018',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',4,'7-4','2026-12-29 19:16:59.496229',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',5,'3-2','2026-12-29 19:16:59.502398',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',6,'3-1','2026-12-29 19:16:59.507032',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',7,'8-3','2026-12-29 19:16:59.511577',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',8,'8-5','2026-12-29 19:16:59.516168',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',9,'8-6','2026-12-29 19:16:59.520754',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',10,'5-3','2026-12-29 19:16:59.525443',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',11,'4-6','2026-12-29 19:16:59.530171',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',12,'7-6','2026-12-29 19:16:59.534830',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',13,'4-7','2026-12-29 19:16:59.539445',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',14,'8-6','2026-12-29 19:16:59.544026',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',15,'4-8','2026-12-29 19:16:59.548594',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',16,'7-3','2026-12-29 19:16:59.553156',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',17,'5-7','2026-12-29 19:16:59.557721',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',18,'2-8','2026-12-29 19:16:59.562370',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',19,'1-2','2026-12-29 19:16:59.566977',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',20,'deal','2026-12-29 19:16:59.571577',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',21,'6-8','2026-12-29 19:16:59.576148',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',22,'6-5','2026-12-29 19:16:59.580779',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',23,'4-5','2026-12-29 19:16:59.585435',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',24,'4-6','2026-12-29 19:16:59.590135',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',25,'2-6','2026-12-29 19:16:59.594903',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',26,'7-2','2026-12-29 19:16:59.599532',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',27,'8-7','2026-12-29 19:16:59.604246',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',28,'2-8','2026-12-29 19:16:59.608960',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',29,'deal','2026-12-29 19:16:59.613653',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',30,'5-7','2026-12-29 19:16:59.618288',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',31,'7-3','2026-12-29 19:16:59.622997',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',32,'7-1','2026-12-29 19:16:59.627661',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',33,'2-7','2026-12-29 19:16:59.632341',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',34,'6-2','2026-12-29 19:16:59.637053',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',35,'7-8','2026-12-29 19:16:59.641970',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',36,'5-7','2026-12-29 19:16:59.646712',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',37,'deal','2026-12-29 19:16:59.651438',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',38,'6-4','2026-12-29 19:16:59.656199',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',39,'3-1','2026-12-29 19:16:59.660961',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',40,'1-7','2026-12-29 19:16:59.665724',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',41,'6-4','2026-12-29 19:16:59.670476',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',42,'6-7','2026-12-29 19:16:59.675329',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',43,'4-6','2026-12-29 19:16:59.680168',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',44,'8-4','2026-12-29 19:16:59.684943',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',45,'3-7','2026-12-29 19:16:59.689710',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',46,'3-4','2026-12-29 19:16:59.694444',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',47,'1-4','2026-12-29 19:16:59.699279',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',48,'2-1','2026-12-29 19:16:59.704043',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',49,'5-8','2026-12-29 19:16:59.708809',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',50,'5-3','2026-12-29 19:16:59.713771',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',51,'6-5','2026-12-29 19:16:59.718586',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',52,'4-6','2026-12-29 19:16:59.723443',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',53,'2-7','2026-12-29 19:16:59.728382',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',54,'3-2','2026-12-29 19:16:59.733283',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',55,'6-3','2026-12-29 19:16:59.738166',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',56,'deal','2026-12-29 19:16:59.743026',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',57,'5-2','2026-12-29 19:16:59.747899',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',58,'5-1','2026-12-29 19:16:59.752763',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',59,'6-5','2026-12-29 19:16:59.757648',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',60,'7-3','2026-12-29 19:16:59.762827',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',61,'7-1','2026-12-29 19:16:59.767684',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',62,'7-5','2026-12-29 19:16:59.772632',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',63,'3-8','2026-12-29 19:16:59.777551',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',64,'2-3','2026-12-29 19:16:59.782462',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',65,'6-2','2026-12-29 19:16:59.787403',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',66,'6-5','2026-12-29 19:16:59.792399',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',67,'3-2','2026-12-29 19:16:59.797381',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',68,'8-3','2026-12-29 19:16:59.802298',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',69,'5-8','2026-12-29 19:16:59.807243',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',70,'8-6','2026-12-29 19:16:59.812153',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',71,'3-8','2026-12-29 19:16:59.817097',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',72,'2-5','2026-12-29 19:16:59.822216',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',73,'8-2','2026-12-29 19:16:59.827558',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',74,'8-4','2026-12-29 19:16:59.832589',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',75,'8-1','2026-12-29 19:16:59.837857',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',76,'6-8','2026-12-29 19:16:59.842966',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',77,'6-5','2026-12-29 19:16:59.847925',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',78,'6-2','2026-12-29 19:16:59.852943',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',79,'5-4','2026-12-29 19:16:59.858039',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',80,'8-5','2026-12-29 19:16:59.863385',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',81,'8-5','2026-12-29 19:16:59.868697',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',82,'8-1','2026-12-29 19:16:59.873919',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',83,'4-5','2026-12-29 19:16:59.879094',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',84,'1-3','2026-12-29 19:16:59.884189',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',85,'1-4','2026-12-29 19:16:59.889346',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',86,'1-5','2026-12-29 19:16:59.894784',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',87,'5-1','2026-12-29 19:16:59.899987',0);
INSERT INTO "moves" VALUES('2d30827603ec099f',88,'5-4','2026-12-29 19:16:59.905384',0);
INSERT INTO "moves" VALUES('ae0b94d262849622',0,'deal','2026-12-29 19:16:59.916161',0);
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
INSERT INTO "own_columns" VALUES('cf6abf63c33a123a','eba0a47a2dee5e73','Paper',30,1,'2026-12-29 19:17:01.570906');
CREATE TABLE phone_codes (
	player_id INTEGER NOT NULL, 
	code_hash TEXT NOT NULL, 
	destination TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_phone_codes PRIMARY KEY (player_id), 
	CONSTRAINT fk_phone_codes_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT uq_phone_codes_code_hash UNIQUE (code_hash)
);
INSERT INTO "phone_codes" VALUES(3,'ab1446d7ce4b03c856bbaa6db58c189102a079bc9e3921d60a83844f3793004f','/tutorial/bits#try-hex','2026-12-29 19:19:59.455053');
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
INSERT INTO "players" VALUES(1,'2f15127dda91fcf4','Ms Okafor','ms okafor','scrypt:1024:8:1$a8rKUu0b2WJKswnh$92a71db901be98f5eb752f39ab8dec6eeec624447e91ea012761521b52c6a906c71734f7fe090e2ab0143c50eed027aa1277134d6fba9660f84f2d96c04998cb','{}','2026-12-29 19:16:59.042520');
INSERT INTO "players" VALUES(2,'4c78853a68eae9bd','Zoë Adler','zoe adler',NULL,'{}','2026-12-29 19:16:59.260010');
INSERT INTO "players" VALUES(3,'a73e91aae772c2ab','李 明','李 明','scrypt:1024:8:1$wWzNWrAhZ3IB77NZ$79bd4ed918bb363b532c1d03de844188a0d5c8e41554101486f840362f11bb4096f92124a9a6db5db48271fe5efd4c3b4c5f1cf58b2f05039f208d2e7049f67c','{}','2026-12-29 19:16:59.296253');
INSERT INTO "players" VALUES(4,'51a09deb5b40b7f5','Mo Ved','mo ved','scrypt:1024:8:1$U4bYVD5IuNRFCXBB$cd7c593c1a0b9b317bdcb313fb4113c892cf78a704abd66fb1a7641ff2b70b4c8164908320619b2ddfefa8c3fb6c51cec19396d350a3ff6abcc9b115347c4230','{}','2026-12-29 19:17:01.410340');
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
INSERT INTO "races" VALUES('052539565085b911','eba0a47a2dee5e73','value',4,1,'2026-12-29 19:17:01.597966','2026-12-29 19:22:01.597966');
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
INSERT INTO "readings" VALUES(1,3,'check','0705cfe9dfdf48a7',1,'value',4,'E','E','E',1,900,900,'glyph','[["E", "E"]]','2026-12-29 19:16:59.375684',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(2,3,'check','0705cfe9dfdf48a7',2,'value',4,'C','C','C',1,900,900,'glyph','[["C", "C"]]','2026-12-29 19:16:59.382114',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(3,3,'check','0705cfe9dfdf48a7',3,'value',4,'4','4','4',1,900,900,'glyph','[["4", "4"]]','2026-12-29 19:16:59.386359',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(4,3,'check','0705cfe9dfdf48a7',4,'value',4,'5','5','4',0,900,900,'glyph','[["5", "4"]]','2026-12-29 19:16:59.390474',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(5,3,'check','3d68e6a891c908dd',1,'value',4,'E','E','E',1,900,900,'glyph','[["E", "E"]]','2026-12-29 19:16:59.418770',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(6,3,'check','3d68e6a891c908dd',2,'value',4,'C','C','D',0,900,900,'glyph','[["C", "D"]]','2026-12-29 19:16:59.423059',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(7,3,'refusal','ae0b94d262849622',1,'card',8,'19','A','44',0,NULL,NULL,'glyph','[["9", null], ["4", null]]','2026-12-29 19:16:59.920978',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(8,4,'check','a7e4a9bd13247158',1,'value',4,'E','E','E',1,900,900,'glyph','[["E", "E"]]','2026-12-29 19:17:01.434288',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(9,4,'check','a7e4a9bd13247158',2,'value',4,'4','4','4',1,900,900,'glyph','[["4", "4"]]','2026-12-29 19:17:01.439179',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(10,4,'check','a7e4a9bd13247158',3,'value',4,'5','5','4',0,900,900,'glyph','[["5", "4"]]','2026-12-29 19:17:01.443891',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(11,4,'check','a7e4a9bd13247158',4,'value',4,'C','C','D',0,900,900,'glyph','[["C", "D"]]','2026-12-29 19:17:01.448299',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(12,3,'check','5db46d5fda285408',1,'value',4,'E','E','E',1,900,900,'glyph','[["E", "E"]]','2026-12-29 19:17:01.464010',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(13,3,'check','5db46d5fda285408',2,'value',4,'5','5','4',0,900,900,'glyph','[["5", "4"]]','2026-12-29 19:17:01.468389',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(14,3,'check','5db46d5fda285408',3,'value',4,'4','4','5',0,900,900,'glyph','[["4", "5"]]','2026-12-29 19:17:01.472744',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(15,3,'check','5db46d5fda285408',4,'value',4,'C','C','D',0,900,900,'glyph','[["C", "D"]]','2026-12-29 19:17:01.476977',0,'2026-12-29',NULL);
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
INSERT INTO "reviews" VALUES('ae0b94d262849622','2026-12-29 19:16:59.931503',NULL,'2026-12-29 19:17:01.284259',0.5,1,NULL,'8-2 5-6 6-7 5-4 6-4 6-5 6-8 5-8 5-8 5-3 2-5 5-2 4-5 2-4 2-3 4-2 4-1 4-3 4-3 4-3 7-8 2-1 7-2 6-7 6-8 deal 6-1 8-1 8-4 7-5 6-5 8-6 8-5 6-5 8-6 8-3 8-6 3-8 6-8 5-6 4-5 deal 8-4 4-2 7-4 5-7 7-2 3-6 3-7 deal 4-8 1-2 7-2 7-3 7-1 7-6 4-7 8-4 5-8 4-5 8-4 8-7 8-4 8-2 7-8 4-8 7-4 7-8 1-7 4-8 6-4 1-6 1-5 2-1 7-5 6-7 6-1 3-6 3-2 7-1 5-7 5-2 5-3 7-2 3-7 3-8 5-3 3-5 4-3 3-4 5-3 2-5 2-8 7-2 1-7 4-1 1-4 5-8 1-5 1-8 3-1 8-3 1-8 2-1 5-3 2-5 2-3 2-4 2-7 6-2 2-6 7-2 8-7 8-3 6-3 8-6 3-8 6-3 8-6 8-5 8-7 3-5 8-1 7-1 6-3 3-2');
CREATE TABLE secrets (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_secrets PRIMARY KEY (name)
);
INSERT INTO "secrets" VALUES('cookies','0N-dz8cG4eYSPajezGql43HDYL8xZxofeVuI-lqxxUQ');
CREATE TABLE sign_ins (
	token_hash TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, kept BOOLEAN DEFAULT 1 NOT NULL, expires_at DATETIME, post_hash TEXT, 
	CONSTRAINT pk_sign_ins PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sign_ins_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "sign_ins" VALUES('463383e8835c18c426dfb84648695959e464353a5f59c139a391b97b78ba4e02',1,'2026-12-29 19:16:59.073210',0,'2026-12-30 01:16:59.072328','0c9cf87c23e0863e03e76f3b2ef15c4b59c0516bf5ac7b58a75b9761c01d9a3a');
INSERT INTO "sign_ins" VALUES('0c43970496336970b4e2112a62e50bd4259b65ac1f8dbc8a44c969f10a38da4f',3,'2026-12-29 19:16:59.298988',0,'2026-12-30 01:16:59.298781','769908a40e09e664b0fe4cd34bbd934deef0cb56b20199a35f166d1cc9438088');
INSERT INTO "sign_ins" VALUES('3bdf6429dfcb7476bee7816b6957b40d561212716aa9ca5ac1d54521449896c6',4,'2026-12-29 19:17:01.412780',0,'2026-12-30 01:17:01.412542','149d1f686cebf859422454ecdf608f9652b352c2b02a9b5d52ca2a0003fd7d76');
CREATE TABLE skill_summaries (
	player_id INTEGER NOT NULL, 
	skill TEXT NOT NULL, 
	state JSON NOT NULL, 
	CONSTRAINT pk_skill_summaries PRIMARY KEY (player_id, skill), 
	CONSTRAINT fk_skill_summaries_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "skill_summaries" VALUES(3,'glyph','{"parts": {"E": [[[true, 900], [true, 900], [true, 900]], 3, 3, 3, 7, false, [2.3065, 2.118103970459016, 739979, 739981]], "C": [[[true, 900], [false, null], [false, null]], 3, 1, 0, 10, false, [2.3065, 2.118103970459016, 739979, 739980]], "4": [[[true, 900], [false, null]], 2, 1, 0, 9, false, [2.3065, 2.118103970459016, 739979, 739980]], "5": [[[false, null], [false, null]], 2, 0, 0, 8, false, [0.212, 6.4133, 739979, 739980]], "9": [[], 0, 0, 0, 0, true, null]}, "kinds": {"value/4": [[[true, 900], [false, 900], [true, 900], [false, 900], [false, 900], [false, 900]], 10, 5, 0, 0, false, null]}, "count": 10}');
INSERT INTO "skill_summaries" VALUES(4,'glyph','{"parts": {"E": [[[true, 900]], 1, 1, 1, 1, false, [2.3065, 2.118103970459016, 739979, 739981]], "4": [[[true, 900]], 1, 1, 1, 2, false, [2.3065, 2.118103970459016, 739979, 739981]], "5": [[[false, null]], 1, 0, 0, 3, false, [0.212, 6.4133, 739979, 739980]], "C": [[[false, null]], 1, 0, 0, 4, false, [0.212, 6.4133, 739979, 739980]]}, "kinds": {"value/4": [[[true, 900], [true, 900], [false, 900], [false, 900]], 4, 2, 0, 0, false, null]}, "count": 4}');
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
INSERT INTO "teaching" VALUES('eba0a47a2dee5e73',1);
INSERT INTO "teaching" VALUES('b75a18381e47e8d1',1);
CREATE TABLE tutorial_completions (
	player_id INTEGER NOT NULL, 
	slug TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_tutorial_completions PRIMARY KEY (player_id, slug), 
	CONSTRAINT fk_tutorial_completions_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tutorial_completions" VALUES(3,'bits','2026-12-29 19:16:59.450853');
CREATE TABLE tutorial_exercises (
	player_id INTEGER NOT NULL, 
	slug TEXT NOT NULL, 
	exercise TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_tutorial_exercises PRIMARY KEY (player_id, slug, exercise), 
	CONSTRAINT fk_tutorial_exercises_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tutorial_exercises" VALUES(3,'bits','switches','2026-12-29 19:16:59.442461');
INSERT INTO "tutorial_exercises" VALUES(3,'bits','hex','2026-12-29 19:16:59.449641');
CREATE TABLE tutorial_first_tries (
	player_id INTEGER NOT NULL, 
	slug TEXT NOT NULL, 
	exercise TEXT NOT NULL, 
	correct BOOLEAN NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_tutorial_first_tries PRIMARY KEY (player_id, slug, exercise), 
	CONSTRAINT fk_tutorial_first_tries_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tutorial_first_tries" VALUES(3,'bits','switches',1,'2026-12-29 19:16:59.440491');
INSERT INTO "tutorial_first_tries" VALUES(3,'bits','hex',1,'2026-12-29 19:16:59.449069');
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
