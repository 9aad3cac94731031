BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0012');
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
INSERT INTO "assignments" VALUES('11329c2a197e0427','064d259f815d14d2',1,'check','Check: Read the value',NULL,'2026-12-29 21:45:25.049744',NULL,'[]','value',4,4,0,0,NULL,'best',0,'',NULL,0,0,669757063179949,0,1,NULL,0);
INSERT INTO "assignments" VALUES('51306099259b750c','064d259f815d14d2',2,'drill','Practise: Read the value',NULL,'2026-12-29 21:45:25.121462',NULL,'[]','value',4,4,0,80,NULL,'best',0,'',NULL,0,0,574722485994181,0,1,NULL,0);
INSERT INTO "assignments" VALUES('7345e7840a2a9bf7','064d259f815d14d2',3,'sections','Tutorial: Bits, place value and why hex exists',NULL,'2026-12-29 21:45:25.163655',NULL,'["bits"]','',0,0,0,0,NULL,'best',0,'',NULL,0,0,793398840892883,0,1,NULL,0);
INSERT INTO "assignments" VALUES('c303a453d0779504','064d259f815d14d2',4,'check','Closed',NULL,'2026-12-29 21:45:27.641275',NULL,'[]','value',4,4,0,0,NULL,'best',0,'',NULL,0,0,763007636733082,0,1,'2026-12-29 21:45:27.849930',0);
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
INSERT INTO "attempts" VALUES('ff78a7a2d074ceaf','11329c2a197e0427','359e7e6993d2622c',0);
INSERT INTO "attempts" VALUES('104c0dc48338b5c9','51306099259b750c','359e7e6993d2622c',0);
INSERT INTO "attempts" VALUES('78a8b1a0383461d9','c303a453d0779504','dd7ef847640c7049',0);
INSERT INTO "attempts" VALUES('91dad3c36f280bf5','c303a453d0779504','359e7e6993d2622c',0);
CREATE TABLE cards_read (
	id INTEGER NOT NULL, 
	game_id TEXT NOT NULL, 
	turn INTEGER NOT NULL, 
	face TEXT NOT NULL, 
	value TEXT NOT NULL, 
	outcome TEXT NOT NULL, 
	CONSTRAINT pk_cards_read PRIMARY KEY (id), 
	CONSTRAINT fk_cards_read_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "cards_read" VALUES(1,'16c09121660b8efe',0,'glyph','D','with digit');
INSERT INTO "cards_read" VALUES(2,'16c09121660b8efe',0,'glyph','E','with digit');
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
INSERT INTO "classes" VALUES('064d259f815d14d2','9B','XR4W73',1,NULL,0,'2026-12-29 21:45:24.784013',12,NULL);
INSERT INTO "classes" VALUES('8f4bfd15260abd8f','Club','YHXMHF',1,NULL,0,'2026-12-29 21:45:27.765406',1,NULL);
CREATE TABLE contact (
	id INTEGER NOT NULL, 
	url TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_contact PRIMARY KEY (id)
);
INSERT INTO "contact" VALUES(1,'http://hex.example.org','2026-12-29 21:45:27.947099');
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
INSERT INTO "drills" VALUES('ff78a7a2d074ceaf',3,'value',4,'check','[]',4,'[]',4,3,3600,'2026-12-29 21:45:25.074743','2026-12-29 21:45:25.108427',0,669757063179949,'{}','set_check');
INSERT INTO "drills" VALUES('104c0dc48338b5c9',3,'value',4,'check','[]',4,'[[3, "5", null, 0], [4, "E", null, 0]]',2,1,1800,'2026-12-29 21:45:25.134388',NULL,0,574722485994181,'{}','marked_round');
INSERT INTO "drills" VALUES('78a8b1a0383461d9',4,'value',4,'check','[]',4,'[]',4,2,3600,'2026-12-29 21:45:27.690498','2026-12-29 21:45:27.719061',0,763007636733082,'{}','set_check');
INSERT INTO "drills" VALUES('91dad3c36f280bf5',3,'value',4,'check','[]',4,'[]',4,1,3600,'2026-12-29 21:45:27.732944','2026-12-29 21:45:27.759387',0,763007636733082,'{}','set_check');
INSERT INTO "drills" VALUES('9e5251e6b77a7ac3',3,'value',4,'race','[]',3000,'[[1, "9", "9", 0], [2, "1", "1", 0], [3, "2", "2", 0], [4, "8", "8", 0], [5, "0", "0", 0]]',0,0,0,'2026-12-29 21:45:27.939355',NULL,0,0,'{"race": "2d5dd52b3a128119", "team": "Antelopes", "ends_at": "2026-12-29T21:50:27.927022+00:00"}','own');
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
INSERT INTO "enrolments" VALUES('0133c31dd65bd167','064d259f815d14d2',2,'Zoë Adler','007','zoe@example.org',2000,'2026-12-29 21:45:24.977771',NULL,NULL,NULL);
INSERT INTO "enrolments" VALUES('359e7e6993d2622c','064d259f815d14d2',3,'李 明',NULL,NULL,2000,'2026-12-29 21:45:25.012626',NULL,NULL,'2026-12-29 21:45:25.018063');
INSERT INTO "enrolments" VALUES('fbf8381685a9f43e','8f4bfd15260abd8f',4,'Mo Ved',NULL,NULL,2000,'2026-12-29 21:45:27.812686',NULL,NULL,'2026-12-29 21:45:27.671206');
INSERT INTO "enrolments" VALUES('dd7ef847640c7049','064d259f815d14d2',4,'Mo Ved',NULL,NULL,2000,'2026-12-29 21:45:27.665812','2026-12-29 21:45:27.801534','Club',NULL);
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
INSERT INTO "entries" VALUES(1,'dd7ef847640c7049','11329c2a197e0427',NULL,0,0,0,0,NULL,NULL,'',NULL,0,'{"note": "Not started", "started": false, "mark": null, "amount": 0, "note_is_final": false, "share": null, "lateness": "", "exempt": "spared", "done_at": null, "rounds": [], "counting": []}','2026-12-29 21:45:27.802631');
INSERT INTO "entries" VALUES(2,'dd7ef847640c7049','51306099259b750c',NULL,0,0,0,0,NULL,NULL,'',NULL,0,'{"note": "Not started", "started": false, "mark": null, "amount": 0, "note_is_final": false, "share": null, "lateness": "", "exempt": "spared", "done_at": null, "rounds": [], "counting": []}','2026-12-29 21:45:27.802631');
INSERT INTO "entries" VALUES(3,'dd7ef847640c7049','7345e7840a2a9bf7',NULL,0,0,0,0,NULL,NULL,'',NULL,0,'{"note": "Not started", "started": false, "mark": null, "amount": 0, "note_is_final": false, "share": null, "lateness": "", "exempt": "spared", "done_at": null, "rounds": [], "counting": []}','2026-12-29 21:45:27.802631');
INSERT INTO "entries" VALUES(4,'dd7ef847640c7049','c303a453d0779504',NULL,0,0,0,0,NULL,NULL,'',NULL,0,'{"note": "2 of 4", "started": true, "mark": 50, "amount": 4, "note_is_final": false, "share": "1/2", "lateness": "", "exempt": null, "done_at": "2026-12-29T21:45:27.719061+00:00", "rounds": [{"drill_id": "78a8b1a0383461d9", "started_at": "2026-12-29T21:45:27.690498+00:00", "finished_at": "2026-12-29T21:45:27.719061+00:00", "answered": 4, "length": 4, "scored": 2, "voided": false, "spent_ms": 3600}], "counting": ["78a8b1a0383461d9"]}','2026-12-29 21:45:27.802631');
INSERT INTO "entries" VALUES(5,'0133c31dd65bd167','c303a453d0779504',NULL,0,0,0,1,NULL,NULL,'',NULL,0,'{"note": "Not started", "started": false, "mark": null, "amount": 0, "note_is_final": false, "share": null, "lateness": "", "exempt": null, "done_at": null, "rounds": [], "counting": []}','2026-12-29 21:45:27.854779');
INSERT INTO "entries" VALUES(6,'359e7e6993d2622c','c303a453d0779504',NULL,0,0,0,0,NULL,50.0,'Ill','2026-12-29 21:45:27.872371',0,'{"note": "1 of 4", "started": true, "mark": 25, "amount": 4, "note_is_final": false, "share": "1/4", "lateness": "", "exempt": null, "done_at": "2026-12-29T21:45:27.759387+00:00", "rounds": [{"drill_id": "91dad3c36f280bf5", "started_at": "2026-12-29T21:45:27.732944+00:00", "finished_at": "2026-12-29T21:45:27.759387+00:00", "answered": 4, "length": 4, "scored": 1, "voided": false, "spent_ms": 3600}], "counting": ["91dad3c36f280bf5"]}','2026-12-29 21:45:27.851481');
INSERT INTO "entries" VALUES(7,'359e7e6993d2622c',NULL,'d949ed57fe6c3e94',0,0,0,0,NULL,17.0,'','2026-12-29 21:45:27.902347',0,NULL,NULL);
CREATE TABLE former_classes (
	class_id TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	CONSTRAINT pk_former_classes PRIMARY KEY (class_id, player_id), 
	CONSTRAINT fk_former_classes_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_former_classes_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "former_classes" VALUES('064d259f815d14d2',4);
CREATE TABLE "games" (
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
	utc_offset INTEGER NOT NULL, 
	faces TEXT DEFAULT 'glyph' NOT NULL, 
	called TEXT DEFAULT ('') NOT NULL, 
	suits INTEGER DEFAULT 4 NOT NULL, 
	undos INTEGER DEFAULT 0 NOT NULL, 
	helped_turn INTEGER, 
	known_moves TEXT DEFAULT '' NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES('bc1cce1979be1e6b',3,'classic',479,'',0,'won',89,'2026-12-29 21:45:25.207187','2026-12-29 21:45:25.850352',0,'glyph','',4,0,NULL,'');
INSERT INTO "games" VALUES('66905496687d2424',3,'classic',7,'',0,'lost',1,'2026-12-29 21:45:25.856316','2026-12-29 21:45:25.875015',0,'glyph','',4,0,NULL,'');
INSERT INTO "games" VALUES('16c09121660b8efe',3,'coached',7,'',0,'lost',3,'2026-12-29 21:45:27.569132','2026-12-29 21:45:27.622348',0,'glyph','',2,1,NULL,'8D:8E');
INSERT INTO "games" VALUES('49ee474e32fb0331',3,'coached',1322,'1-4 8-1 3-8 8-5 7-6 3-7 2-6 5-2 5-4 5-2 8-2 5-1 5-7 5-4 8-5 8-3 8-3 8-7 6-8 1-6 5-1 deal 7-8 7-5 7-2 7-6 5-2 5-6 7-5 7-8 7-2 4-2 1-6 1-8 7-1 7-2 1-7 deal 7-6 4-1 4-1 deal 4-7 3-4 3-2 3-6 4-7 3-1 3-2 6-3 1-2 1-6 2-6 2-1 2-7 5-2 2-4 8-5 6-1 8-1 3-8 6-3 6-4 3-4 6-3 7-6 2-3 2-7 3-7 3-2 6-3 6-5 6-1 5-6 7-2 deal 8-1 8-3 5-8 7-6 1-7 1-4 8-1 3-8 7-4 8-7 8-1 1-8 6-7 1-7 8-7 6-8 1-6',1,'playing',0,'2026-12-29 21:45:27.622364',NULL,0,'mixed','',4,0,NULL,'');
CREATE TABLE guesses (
	target TEXT NOT NULL, 
	count INTEGER NOT NULL, 
	last_at DATETIME NOT NULL, 
	CONSTRAINT pk_guesses PRIMARY KEY (target)
);
INSERT INTO "guesses" VALUES('3873a66e8600b303c13630d6ac065611b42fe85c741b804be5f8ac877b7da68c',3,'2026-12-29 21:45:27.962488');
INSERT INTO "guesses" VALUES('cf5ea0572b9e741135d93d30111a98eab1746f52937bd5fe433de76bfba7470f',1,'2026-12-29 21:45:27.978768');
CREATE TABLE invitations (
	token_hash TEXT NOT NULL, 
	player_id INTEGER, 
	class_id TEXT, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_invitations PRIMARY KEY (token_hash), 
	CONSTRAINT fk_invitations_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_invitations_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "invitations" VALUES('2d29498409b45996ae820e2013eb0647f1fb66c2b96b9a38c856eebfb73c2165',1,NULL,'2027-01-05 21:45:24.983837');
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
INSERT INTO "join_requests" VALUES('d406e2547934cbfdb7c091e0b7c8360b','064d259f815d14d2','Zoë Adler',93,NULL,'2026-12-29 21:45:27.974329');
CREATE TABLE moves (
	game_id TEXT NOT NULL, 
	turn INTEGER NOT NULL, 
	move TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	utc_offset INTEGER NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (game_id, turn), 
	CONSTRAINT fk_moves_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',0,'3-8','2026-12-29 21:45:25.215696',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',1,'7-5','2026-12-29 21:45:25.223112',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',2,'7-2','2026-12-29 21:45:25.228733',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',3,'4-1','2026-12-29 21:45:25.234679',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',4,'7-4','2026-12-29 21:45:25.240255',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',5,'3-2','2026-12-29 21:45:25.245944',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',6,'3-1','2026-12-29 21:45:25.252017',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',7,'8-3','2026-12-29 21:45:25.258725',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',8,'8-5','2026-12-29 21:45:25.264858',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',9,'8-6','2026-12-29 21:45:25.269961',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',10,'5-3','2026-12-29 21:45:25.274888',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',11,'4-6','2026-12-29 21:45:25.280473',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',12,'7-6','2026-12-29 21:45:25.285714',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',13,'4-7','2026-12-29 21:45:25.290679',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',14,'8-6','2026-12-29 21:45:25.296292',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',15,'4-8','2026-12-29 21:45:25.302141',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',16,'7-3','2026-12-29 21:45:25.307622',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',17,'5-7','2026-12-29 21:45:25.313358',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',18,'2-8','2026-12-29 21:45:25.318772',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',19,'1-2','2026-12-29 21:45:25.324529',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',20,'deal','2026-12-29 21:45:25.331584',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',21,'6-8','2026-12-29 21:45:25.338365',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',22,'6-5','2026-12-29 21:45:25.345637',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',23,'4-5','2026-12-29 21:45:25.352456',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',24,'4-6','2026-12-29 21:45:25.358926',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',25,'2-6','2026-12-29 21:45:25.364762',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',26,'7-2','2026-12-29 21:45:25.370969',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',27,'8-7','2026-12-29 21:45:25.376565',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',28,'2-8','2026-12-29 21:45:25.382089',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',29,'deal','2026-12-29 21:45:25.388078',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',30,'5-7','2026-12-29 21:45:25.393636',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',31,'7-3','2026-12-29 21:45:25.400174',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',32,'7-1','2026-12-29 21:45:25.406823',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',33,'2-7','2026-12-29 21:45:25.413187',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',34,'6-2','2026-12-29 21:45:25.420045',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',35,'7-8','2026-12-29 21:45:25.427025',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',36,'5-7','2026-12-29 21:45:25.433542',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',37,'deal','2026-12-29 21:45:25.439706',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',38,'6-4','2026-12-29 21:45:25.445608',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',39,'3-1','2026-12-29 21:45:25.451391',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',40,'1-7','2026-12-29 21:45:25.457221',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',41,'6-4','2026-12-29 21:45:25.463295',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',42,'6-7','2026-12-29 21:45:25.468951',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',43,'4-6','2026-12-29 21:45:25.474912',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',44,'8-4','2026-12-29 21:45:25.480626',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',45,'3-7','2026-12-29 21:45:25.486289',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',46,'3-4','2026-12-29 21:45:25.491831',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',47,'1-4','2026-12-29 21:45:25.497389',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',48,'2-1','2026-12-29 21:45:25.503178',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',49,'5-8','2026-12-29 21:45:25.509197',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',50,'5-3','2026-12-29 21:45:25.515312',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',51,'6-5','2026-12-29 21:45:25.521938',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',52,'4-6','2026-12-29 21:45:25.531541',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',53,'2-7','2026-12-29 21:45:25.540676',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',54,'3-2','2026-12-29 21:45:25.552013',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',55,'6-3','2026-12-29 21:45:25.562263',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',56,'deal','2026-12-29 21:45:25.571786',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',57,'5-2','2026-12-29 21:45:25.582115',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',58,'5-1','2026-12-29 21:45:25.590595',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',59,'6-5','2026-12-29 21:45:25.600936',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',60,'7-3','2026-12-29 21:45:25.608681',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',61,'7-1','2026-12-29 21:45:25.616618',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',62,'7-5','2026-12-29 21:45:25.624111',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',63,'3-8','2026-12-29 21:45:25.633735',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',64,'2-3','2026-12-29 21:45:25.644113',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',65,'6-2','2026-12-29 21:45:25.653510',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',66,'6-5','2026-12-29 21:45:25.663175',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',67,'3-2','2026-12-29 21:45:25.672353',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',68,'8-3','2026-12-29 21:45:25.680466',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',69,'5-8','2026-12-29 21:45:25.688608',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',70,'8-6','2026-12-29 21:45:25.696543',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',71,'3-8','2026-12-29 21:45:25.703920',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',72,'2-5','2026-12-29 21:45:25.710880',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',73,'8-2','2026-12-29 21:45:25.719415',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',74,'8-4','2026-12-29 21:45:25.727420',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',75,'8-1','2026-12-29 21:45:25.734459',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',76,'6-8','2026-12-29 21:45:25.740650',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',77,'6-5','2026-12-29 21:45:25.747497',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',78,'6-2','2026-12-29 21:45:25.758211',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',79,'5-4','2026-12-29 21:45:25.769888',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',80,'8-5','2026-12-29 21:45:25.783911',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',81,'8-5','2026-12-29 21:45:25.792378',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',82,'8-1','2026-12-29 21:45:25.806209',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',83,'4-5','2026-12-29 21:45:25.816428',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',84,'1-3','2026-12-29 21:45:25.825229',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',85,'1-4','2026-12-29 21:45:25.831530',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',86,'1-5','2026-12-29 21:45:25.838185',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',87,'5-1','2026-12-29 21:45:25.844268',0);
INSERT INTO "moves" VALUES('bc1cce1979be1e6b',88,'5-4','2026-12-29 21:45:25.850191',0);
INSERT INTO "moves" VALUES('66905496687d2424',0,'deal','2026-12-29 21:45:25.862879',0);
INSERT INTO "moves" VALUES('16c09121660b8efe',0,'7-6','2026-12-29 21:45:27.583852',0);
INSERT INTO "moves" VALUES('16c09121660b8efe',1,'undo','2026-12-29 21:45:27.595422',0);
INSERT INTO "moves" VALUES('16c09121660b8efe',2,'7-6','2026-12-29 21:45:27.611557',0);
CREATE TABLE name_owners (
	what TEXT NOT NULL, 
	name TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	CONSTRAINT pk_name_owners PRIMARY KEY (what, name)
);
INSERT INTO "name_owners" VALUES('drill','add','');
INSERT INTO "name_owners" VALUES('drill','add-three','');
INSERT INTO "name_owners" VALUES('drill','arithmetic-shift','');
INSERT INTO "name_owners" VALUES('drill','bin-dec','');
INSERT INTO "name_owners" VALUES('drill','bin-hex','');
INSERT INTO "name_owners" VALUES('drill','build','');
INSERT INTO "name_owners" VALUES('drill','byte','');
INSERT INTO "name_owners" VALUES('drill','card','');
INSERT INTO "name_owners" VALUES('drill','characters','');
INSERT INTO "name_owners" VALUES('drill','colour','');
INSERT INTO "name_owners" VALUES('drill','dec-bin','');
INSERT INTO "name_owners" VALUES('drill','dec-hex','');
INSERT INTO "name_owners" VALUES('drill','dump','');
INSERT INTO "name_owners" VALUES('drill','fields','');
INSERT INTO "name_owners" VALUES('drill','file-size','');
INSERT INTO "name_owners" VALUES('drill','files','');
INSERT INTO "name_owners" VALUES('drill','fixed-point','');
INSERT INTO "name_owners" VALUES('drill','floating-point','');
INSERT INTO "name_owners" VALUES('drill','hex-bin','');
INSERT INTO "name_owners" VALUES('drill','hex-dec','');
INSERT INTO "name_owners" VALUES('drill','mask','');
INSERT INTO "name_owners" VALUES('drill','overflow','');
INSERT INTO "name_owners" VALUES('drill','range','');
INSERT INTO "name_owners" VALUES('drill','shift','');
INSERT INTO "name_owners" VALUES('drill','shift-effect','');
INSERT INTO "name_owners" VALUES('drill','sign-magnitude','');
INSERT INTO "name_owners" VALUES('drill','subtract','');
INSERT INTO "name_owners" VALUES('drill','twos','');
INSERT INTO "name_owners" VALUES('drill','units','');
INSERT INTO "name_owners" VALUES('drill','value','');
INSERT INTO "name_owners" VALUES('lesson','adding','');
INSERT INTO "name_owners" VALUES('lesson','binary','');
INSERT INTO "name_owners" VALUES('lesson','bits','');
INSERT INTO "name_owners" VALUES('lesson','characters','');
INSERT INTO "name_owners" VALUES('lesson','colour','');
INSERT INTO "name_owners" VALUES('lesson','dumps','');
INSERT INTO "name_owners" VALUES('lesson','examples','');
INSERT INTO "name_owners" VALUES('lesson','fields','');
INSERT INTO "name_owners" VALUES('lesson','file-sizes','');
INSERT INTO "name_owners" VALUES('lesson','floating-point','');
INSERT INTO "name_owners" VALUES('lesson','fractions','');
INSERT INTO "name_owners" VALUES('lesson','glyph','');
INSERT INTO "name_owners" VALUES('lesson','hex','');
INSERT INTO "name_owners" VALUES('lesson','history','');
INSERT INTO "name_owners" VALUES('lesson','names','');
INSERT INTO "name_owners" VALUES('lesson','negatives','');
INSERT INTO "name_owners" VALUES('lesson','networks','');
INSERT INTO "name_owners" VALUES('lesson','overflow','');
INSERT INTO "name_owners" VALUES('lesson','own','mine');
INSERT INTO "name_owners" VALUES('lesson','ranges','');
INSERT INTO "name_owners" VALUES('lesson','record','');
INSERT INTO "name_owners" VALUES('lesson','rules','');
INSERT INTO "name_owners" VALUES('lesson','shifts','');
INSERT INTO "name_owners" VALUES('lesson','signed-shifts','');
INSERT INTO "name_owners" VALUES('lesson','strategy','');
INSERT INTO "name_owners" VALUES('lesson','subtracting','');
INSERT INTO "name_owners" VALUES('lesson','sums','');
INSERT INTO "name_owners" VALUES('lesson','table','');
INSERT INTO "name_owners" VALUES('lesson','units','');
INSERT INTO "name_owners" VALUES('lesson','utf-8','');
INSERT INTO "name_owners" VALUES('lesson','wild','');
INSERT INTO "name_owners" VALUES('lesson','writing-floats','');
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
INSERT INTO "own_columns" VALUES('d949ed57fe6c3e94','064d259f815d14d2','Paper',30,1,'2026-12-29 21:45:27.887614');
CREATE TABLE phone_codes (
	player_id INTEGER NOT NULL, 
	code_hash TEXT NOT NULL, 
	destination TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_phone_codes PRIMARY KEY (player_id), 
	CONSTRAINT fk_phone_codes_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT uq_phone_codes_code_hash UNIQUE (code_hash)
);
INSERT INTO "phone_codes" VALUES(3,'f3d6479fd9b33abee56a6275e02ac3e04c4c8a76c53354ea6d8443bccc72494f','/tutorial/bits#try-hex','2026-12-29 21:48:25.192496');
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
INSERT INTO "players" VALUES(1,'25833a3216fae44d','Ms Okafor','ms okafor','scrypt:1024:8:1$eXHCv3sm8BsRvCi4$6245944152205f9cdef6c097703f90a7decfdc14698ae2464031701db47206e4880d2832fcdc4b46032afe4681628f2838924fbfb9112410a0aa6899265c72ae','{}','2026-12-29 21:45:24.743114');
INSERT INTO "players" VALUES(2,'31d1575c428ef8d1','Zoë Adler','zoe adler',NULL,'{}','2026-12-29 21:45:24.977491');
INSERT INTO "players" VALUES(3,'5e281cadc5bb7c04','李 明','李 明','scrypt:1024:8:1$FNOTep7sj1T1Mgxz$9a696e62d1be66840fd1725db96d5070922d6c700f78020bdc2e4623b221d9b4c735d580065caab02a263887fa58e39b1d86582614bd3ee3f5f7442632beae7d','{}','2026-12-29 21:45:25.012351');
INSERT INTO "players" VALUES(4,'471a346db526478f','Mo Ved','mo ved','scrypt:1024:8:1$8pibZmUi68DP6dN9$54fa23fdfd923a7227e63b7ced0be649d66bab88b429549cf8c69beea6aa03bfc39c2e3a561cfcfe15e8899ac53a219a7a5f02f9fa6296a536d094b2d2a180b7','{}','2026-12-29 21:45:27.665087');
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
INSERT INTO "races" VALUES('2d5dd52b3a128119','064d259f815d14d2','value',4,1,'2026-12-29 21:45:27.927022','2026-12-29 21:50:27.927022');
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
INSERT INTO "readings" VALUES(1,3,'check','ff78a7a2d074ceaf',1,'value',4,'4','4','4',1,900,900,'glyph','[["4", "4"]]','2026-12-29 21:45:25.087396',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(2,3,'check','ff78a7a2d074ceaf',2,'value',4,'5','5','5',1,900,900,'glyph','[["5", "5"]]','2026-12-29 21:45:25.095177',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(3,3,'check','ff78a7a2d074ceaf',3,'value',4,'C','C','C',1,900,900,'glyph','[["C", "C"]]','2026-12-29 21:45:25.102445',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(4,3,'check','ff78a7a2d074ceaf',4,'value',4,'E','E','F',0,900,900,'glyph','[["E", "F"]]','2026-12-29 21:45:25.107757',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(5,3,'check','104c0dc48338b5c9',1,'value',4,'4','4','4',1,900,900,'glyph','[["4", "4"]]','2026-12-29 21:45:25.143795',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(6,3,'check','104c0dc48338b5c9',2,'value',4,'C','C','D',0,900,900,'glyph','[["C", "D"]]','2026-12-29 21:45:25.150628',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(7,3,'refusal','66905496687d2424',1,'card',8,'19','A','44',0,NULL,NULL,'glyph','[["9", null], ["4", null]]','2026-12-29 21:45:25.869355',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(8,4,'check','78a8b1a0383461d9',1,'value',4,'C','C','C',1,900,900,'glyph','[["C", "C"]]','2026-12-29 21:45:27.698398',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(9,4,'check','78a8b1a0383461d9',2,'value',4,'4','4','4',1,900,900,'glyph','[["4", "4"]]','2026-12-29 21:45:27.704207',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(10,4,'check','78a8b1a0383461d9',3,'value',4,'E','E','F',0,900,900,'glyph','[["E", "F"]]','2026-12-29 21:45:27.711023',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(11,4,'check','78a8b1a0383461d9',4,'value',4,'5','5','4',0,900,900,'glyph','[["5", "4"]]','2026-12-29 21:45:27.718302',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(12,3,'check','91dad3c36f280bf5',1,'value',4,'4','4','4',1,900,900,'glyph','[["4", "4"]]','2026-12-29 21:45:27.740896',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(13,3,'check','91dad3c36f280bf5',2,'value',4,'E','E','F',0,900,900,'glyph','[["E", "F"]]','2026-12-29 21:45:27.746371',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(14,3,'check','91dad3c36f280bf5',3,'value',4,'C','C','D',0,900,900,'glyph','[["C", "D"]]','2026-12-29 21:45:27.752839',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(15,3,'check','91dad3c36f280bf5',4,'value',4,'5','5','4',0,900,900,'glyph','[["5", "4"]]','2026-12-29 21:45:27.758753',0,'2026-12-29',NULL);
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
INSERT INTO "reviews" VALUES('66905496687d2424','2026-12-29 21:45:25.883804',NULL,'2026-12-29 21:45:27.447411',0.5,1,NULL,'8-2 5-6 6-7 5-4 6-4 6-5 6-8 5-8 5-8 5-3 2-5 5-2 4-5 2-4 2-3 4-2 4-1 4-3 4-3 4-3 7-8 2-1 7-2 6-7 6-8 deal 6-1 8-1 8-4 7-5 6-5 8-6 8-5 6-5 8-6 8-3 8-6 3-8 6-8 5-6 4-5 deal 8-4 4-2 7-4 5-7 7-2 3-6 3-7 deal 4-8 1-2 7-2 7-3 7-1 7-6 4-7 8-4 5-8 4-5 8-4 8-7 8-4 8-2 7-8 4-8 7-4 7-8 1-7 4-8 6-4 1-6 1-5 2-1 7-5 6-7 6-1 3-6 3-2 7-1 5-7 5-2 5-3 7-2 3-7 3-8 5-3 3-5 4-3 3-4 5-3 2-5 2-8 7-2 1-7 4-1 1-4 5-8 1-5 1-8 3-1 8-3 1-8 2-1 5-3 2-5 2-3 2-4 2-7 6-2 2-6 7-2 8-7 8-3 6-3 8-6 3-8 6-3 8-6 8-5 8-7 3-5 8-1 7-1 6-3 3-2');
CREATE TABLE secrets (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_secrets PRIMARY KEY (name)
);
INSERT INTO "secrets" VALUES('cookies','f9cm30-ML3AO-ajS1-ykEpamVZ8LZgnt5GsIiP5cGDM');
CREATE TABLE sign_ins (
	token_hash TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, kept BOOLEAN DEFAULT 1 NOT NULL, expires_at DATETIME, post_hash TEXT, present_at DATETIME, 
	CONSTRAINT pk_sign_ins PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sign_ins_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "sign_ins" VALUES('2ec6885c4d50b4b21fbe50807e1df82ac86acb291be447e361703a97f0fde25c',1,'2026-12-29 21:45:24.774452',0,'2026-12-30 03:45:24.773541','7198cc5c524a12891d3c70759e289f3fffc5e5ff2ec3cd92ff7623066b5bb2f6','2026-12-29 21:45:24.773598');
INSERT INTO "sign_ins" VALUES('012d6eb6c3a695fddb87e5a8edc8b224c0b5662818a1759b790085a1f05bea1c',3,'2026-12-29 21:45:25.015671',0,'2026-12-30 03:45:25.015445','7c5a215141f5d0628c5b4dd715e1934ba283927f08b0467d5d378e486c25a7fc','2026-12-29 21:45:27.936348');
INSERT INTO "sign_ins" VALUES('b7ec3e7cc1dab9a7360e7d9d6cdca5b4cc135d056221ae33e1380b09332b301a',4,'2026-12-29 21:45:27.668359',0,'2026-12-30 03:45:27.668078','b1921de7c1cb7eedb0a976edfba24ae80ee93cf1bdcadc0111ab668a01038f31','2026-12-29 21:45:27.689343');
CREATE TABLE skill_summaries (
	player_id INTEGER NOT NULL, 
	skill TEXT NOT NULL, 
	state JSON NOT NULL, 
	CONSTRAINT pk_skill_summaries PRIMARY KEY (player_id, skill), 
	CONSTRAINT fk_skill_summaries_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "skill_summaries" VALUES(3,'glyph','{"parts": {"4": [[[true, 900], [true, 900], [true, 900]], 3, 3, 3, 7, false, [2.3065, 2.118103970459016, 739979, 739981], false], "5": [[[true, 900], [false, null]], 2, 1, 0, 10, false, [2.3065, 2.118103970459016, 739979, 739980], false], "C": [[[true, 900], [false, null], [false, null]], 3, 1, 0, 9, false, [2.3065, 2.118103970459016, 739979, 739980], false], "E": [[[false, null], [false, null]], 2, 0, 0, 8, false, [0.212, 6.4133, 739979, 739980], false], "9": [[], 0, 0, 0, 0, false, null, true]}, "kinds": {"value/4": [[[true, 900], [false, 900], [true, 900], [false, 900], [false, 900], [false, 900]], 10, 5, 0, 0, false, null, false]}, "count": 10}');
INSERT INTO "skill_summaries" VALUES(4,'glyph','{"parts": {"C": [[[true, 900]], 1, 1, 1, 1, false, [2.3065, 2.118103970459016, 739979, 739981], false], "4": [[[true, 900]], 1, 1, 1, 2, false, [2.3065, 2.118103970459016, 739979, 739981], false], "E": [[[false, null]], 1, 0, 0, 3, false, [0.212, 6.4133, 739979, 739980], false], "5": [[[false, null]], 1, 0, 0, 4, false, [0.212, 6.4133, 739979, 739980], false]}, "kinds": {"value/4": [[[true, 900], [true, 900], [false, 900], [false, 900]], 4, 2, 0, 0, false, null, false]}, "count": 4}');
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
INSERT INTO "teaching" VALUES('064d259f815d14d2',1);
INSERT INTO "teaching" VALUES('8f4bfd15260abd8f',1);
CREATE TABLE tutorial_completions (
	player_id INTEGER NOT NULL, 
	slug TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_tutorial_completions PRIMARY KEY (player_id, slug), 
	CONSTRAINT fk_tutorial_completions_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tutorial_completions" VALUES(3,'bits','2026-12-29 21:45:25.186772');
CREATE TABLE tutorial_exercises (
	player_id INTEGER NOT NULL, 
	slug TEXT NOT NULL, 
	exercise TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_tutorial_exercises PRIMARY KEY (player_id, slug, exercise), 
	CONSTRAINT fk_tutorial_exercises_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tutorial_exercises" VALUES(3,'bits','switches','2026-12-29 21:45:25.175957');
INSERT INTO "tutorial_exercises" VALUES(3,'bits','hex','2026-12-29 21:45:25.184861');
CREATE TABLE tutorial_first_tries (
	player_id INTEGER NOT NULL, 
	slug TEXT NOT NULL, 
	exercise TEXT NOT NULL, 
	correct BOOLEAN NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_tutorial_first_tries PRIMARY KEY (player_id, slug, exercise), 
	CONSTRAINT fk_tutorial_first_tries_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tutorial_first_tries" VALUES(3,'bits','switches',1,'2026-12-29 21:45:25.173505');
INSERT INTO "tutorial_first_tries" VALUES(3,'bits','hex',1,'2026-12-29 21:45:25.184171');
CREATE TABLE tutorial_keys (
	slug TEXT NOT NULL, 
	asked JSON NOT NULL, 
	CONSTRAINT pk_tutorial_keys PRIMARY KEY (slug)
);
INSERT INTO "tutorial_keys" VALUES('own','{"1": ["One?", "<code>1</code>"]}');
CREATE INDEX ix_guesses_last_at ON guesses (last_at);
CREATE INDEX ix_drills_player_id_mode_kind ON drills (player_id, mode, kind);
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
CREATE INDEX ix_cards_read_game_id ON cards_read (game_id);
CREATE INDEX ix_games_player_id_mode_status ON games (player_id, mode, status);
CREATE INDEX ix_former_classes_player_id ON former_classes (player_id);
COMMIT;
