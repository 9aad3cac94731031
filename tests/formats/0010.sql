BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0010');
CREATE TABLE arrangements (
	assignment_id TEXT NOT NULL, 
	place_id TEXT NOT NULL, 
	chosen BOOLEAN NOT NULL, 
	excused BOOLEAN NOT NULL, 
	due_at DATETIME, 
	still_open BOOLEAN NOT NULL, 
	CONSTRAINT pk_arrangements PRIMARY KEY (assignment_id, place_id), 
	CONSTRAINT fk_arrangements_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_arrangements_place_id FOREIGN KEY(place_id) REFERENCES places (id) ON DELETE CASCADE
);
INSERT INTO "arrangements" VALUES('6bd743068d216e95','bec211c01a693289',0,1,NULL,0);
CREATE TABLE "assignments" (
	id TEXT NOT NULL, 
	class_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	task TEXT NOT NULL, 
	title TEXT NOT NULL, 
	lesson TEXT, 
	set_at DATETIME NOT NULL, 
	due_at DATETIME, 
	closed BOOLEAN NOT NULL, 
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
	fixed_at DATETIME, 
	closed_before_upgrade BOOLEAN DEFAULT 0 NOT NULL, 
	opens_at DATETIME, 
	for_chosen BOOLEAN DEFAULT 0 NOT NULL, 
	set_before_upgrade BOOLEAN DEFAULT 0 NOT NULL, 
	paper BIGINT DEFAULT '0' NOT NULL, 
	optional BOOLEAN DEFAULT 0 NOT NULL, 
	weight INTEGER DEFAULT '1' NOT NULL, 
	CONSTRAINT pk_assignments PRIMARY KEY (id), 
	CONSTRAINT fk_assignments_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "assignments" VALUES('e8fb0ce402e3ae8a','4d2aab2128ccddbe',1,'check','Check: Read the value',NULL,'2026-12-29 17:43:36.832929',NULL,0,'[]','value',4,4,0,0,NULL,'best',0,'',NULL,0,NULL,0,0,260399038315230,0,1);
INSERT INTO "assignments" VALUES('a21d1529930a4a92','4d2aab2128ccddbe',2,'drill','Practise: Read the value',NULL,'2026-12-29 17:43:36.982967',NULL,0,'[]','value',4,4,0,80,NULL,'best',0,'',NULL,0,NULL,0,0,238282722372880,0,1);
INSERT INTO "assignments" VALUES('ba04058890157c0d','4d2aab2128ccddbe',3,'sections','Tutorial: Bits, place value and why hex exists',NULL,'2026-12-29 17:43:37.015982',NULL,0,'["bits"]','',0,0,0,0,NULL,'best',0,'',NULL,0,NULL,0,0,135216775854600,0,1);
INSERT INTO "assignments" VALUES('6bd743068d216e95','4d2aab2128ccddbe',4,'check','Closed',NULL,'2026-12-29 17:43:38.979123',NULL,1,'[]','value',4,4,0,0,NULL,'best',0,'','2026-12-29 17:43:39.132229',0,NULL,0,0,184936309201211,0,1);
CREATE TABLE attempts (
	drill_id TEXT NOT NULL, 
	assignment_id TEXT NOT NULL, 
	place_id TEXT NOT NULL, 
	voided BOOLEAN NOT NULL, 
	CONSTRAINT pk_attempts PRIMARY KEY (drill_id), 
	CONSTRAINT fk_attempts_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_attempts_drill_id FOREIGN KEY(drill_id) REFERENCES drills (id) ON DELETE CASCADE, 
	CONSTRAINT fk_attempts_place_id FOREIGN KEY(place_id) REFERENCES places (id) ON DELETE CASCADE
);
INSERT INTO "attempts" VALUES('a9c865ab18522751','e8fb0ce402e3ae8a','8ec88ace92f5f44f',0);
INSERT INTO "attempts" VALUES('afa361e87b94e935','a21d1529930a4a92','8ec88ace92f5f44f',0);
INSERT INTO "attempts" VALUES('6acb7806b44532c0','6bd743068d216e95','db3fbdcaeb7a9137',0);
INSERT INTO "attempts" VALUES('f30e887c6fd6c6a6','6bd743068d216e95','8ec88ace92f5f44f',0);
CREATE TABLE classes (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	code TEXT NOT NULL, 
	joining_open BOOLEAN NOT NULL, 
	archived BOOLEAN NOT NULL, 
	solitaire_hidden_until DATETIME, 
	card_runs INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, revision INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_classes PRIMARY KEY (id), 
	CONSTRAINT uq_classes_code UNIQUE (code)
);
INSERT INTO "classes" VALUES('4d2aab2128ccddbe','9B','YHX9JF',1,0,NULL,0,'2026-12-29 17:43:36.622242',12);
INSERT INTO "classes" VALUES('40e11c6d08397adc','Club','YRKTRJ',1,0,NULL,0,'2026-12-29 17:43:39.065044',1);
CREATE TABLE closed_marks (
	assignment_id TEXT NOT NULL, 
	place_id TEXT NOT NULL, 
	result JSON NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_closed_marks PRIMARY KEY (assignment_id, place_id), 
	CONSTRAINT fk_closed_marks_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_closed_marks_place_id FOREIGN KEY(place_id) REFERENCES places (id) ON DELETE CASCADE
);
INSERT INTO "closed_marks" VALUES('6bd743068d216e95','bec211c01a693289','{"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": []}','2026-12-29 17:43:39.131977');
INSERT INTO "closed_marks" VALUES('6bd743068d216e95','8ec88ace92f5f44f','{"note": "1 of 4", "started": true, "mark": 25, "lateness": "", "amount": 4, "accepted": false, "done_at": "2026-12-29T17:43:39.057475+00:00", "rounds": [{"drill_id": "f30e887c6fd6c6a6", "started_at": "2026-12-29T17:43:39.037169+00:00", "finished_at": "2026-12-29T17:43:39.057475+00:00", "answered": 4, "length": 4, "scored": 1, "voided": false, "spent_ms": 3600}], "counting": ["f30e887c6fd6c6a6"]}','2026-12-29 17:43:39.131983');
CREATE TABLE contact (
	id INTEGER NOT NULL, 
	url TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_contact PRIMARY KEY (id)
);
INSERT INTO "contact" VALUES(1,'http://hex.example.org','2026-12-29 17:43:39.203228');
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
INSERT INTO "drills" VALUES('a9c865ab18522751',3,'value',4,'check','[]',4,'[]',4,3,3600,'2026-12-29 17:43:36.938990','2026-12-29 17:43:36.970105',0,260399038315230,'{}','set_check');
INSERT INTO "drills" VALUES('afa361e87b94e935',3,'value',4,'check','[]',4,'[[3, "4", null, 0], [4, "C", null, 0]]',2,1,1800,'2026-12-29 17:43:36.993495',NULL,0,238282722372880,'{}','marked_round');
INSERT INTO "drills" VALUES('6acb7806b44532c0',4,'value',4,'check','[]',4,'[]',4,2,3600,'2026-12-29 17:43:39.009302','2026-12-29 17:43:39.028533',0,184936309201211,'{}','set_check');
INSERT INTO "drills" VALUES('f30e887c6fd6c6a6',3,'value',4,'check','[]',4,'[]',4,1,3600,'2026-12-29 17:43:39.037169','2026-12-29 17:43:39.057475',0,184936309201211,'{}','set_check');
INSERT INTO "drills" VALUES('638d427280dfc877',3,'value',4,'race','[]',3000,'[[1, "9", "9", 0], [2, "1", "1", 0], [3, "2", "2", 0], [4, "8", "8", 0], [5, "0", "0", 0]]',0,0,0,'2026-12-29 17:43:39.199619',NULL,0,0,'{"race": "2421fd20d54e134f", "team": "Antelopes", "ends_at": "2026-12-29T17:48:39.188873+00:00"}','own');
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
INSERT INTO "games" VALUES('056e508a132cb6c0',3,'classic',479,'',0,'won',89,'2026-12-29 17:43:37.054126','2026-12-29 17:43:37.483589',0,'glyph','');
INSERT INTO "games" VALUES('369702cbb95b6b3d',3,'classic',7,'',0,'lost',1,'2026-12-29 17:43:37.488409','2026-12-29 17:43:37.501496',0,'glyph','');
INSERT INTO "games" VALUES('bbec46359f0f7dad',3,'coached',1548,'deal deal deal 7-5 7-8 5-8 5-8 4-6 4-2 2-5 5-2 5-7 4-7 4-2 4-2 4-1 3-1 3-4 6-3 deal 6-4 1-3 4-8 1-8 5-1 4-7 3-4 3-7 3-1 2-1 6-2 3-1 3-6 6-3 8-6 4-7 2-4 5-2 2-7 2-1 2-8 4-2 6-4 1-6 2-8 6-2 4-6 6-4 6-2 3-2 8-3 8-6 6-8 8-6 4-6 8-4 8-2 8-7 4-7 8-4 3-4 8-3 4-8 8-4 3-8 8-3',1,'playing',0,'2026-12-29 17:43:38.966130',NULL,0,'mixed','');
CREATE TABLE guesses (
	target TEXT NOT NULL, 
	count INTEGER NOT NULL, 
	last_at DATETIME NOT NULL, 
	CONSTRAINT pk_guesses PRIMARY KEY (target)
);
INSERT INTO "guesses" VALUES('3873a66e8600b303c13630d6ac065611b42fe85c741b804be5f8ac877b7da68c',3,'2026-12-29 17:43:39.214397');
INSERT INTO "guesses" VALUES('cf5ea0572b9e741135d93d30111a98eab1746f52937bd5fe433de76bfba7470f',1,'2026-12-29 17:43:39.223775');
CREATE TABLE invitations (
	token_hash TEXT NOT NULL, 
	player_id INTEGER, 
	class_id TEXT, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_invitations PRIMARY KEY (token_hash), 
	CONSTRAINT fk_invitations_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_invitations_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "invitations" VALUES('4a4abc96f7ad42384d7cfa885a23e1ab8d930a41628168357e98e94c16b5da2f',1,NULL,'2027-01-05 17:43:36.777094');
CREATE TABLE knocks (
	id TEXT NOT NULL, 
	class_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	place_id TEXT, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_knocks PRIMARY KEY (id), 
	CONSTRAINT fk_knocks_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_knocks_place_id FOREIGN KEY(place_id) REFERENCES places (id) ON DELETE CASCADE
);
INSERT INTO "knocks" VALUES('78c811fb7f0d13a40c5f70567893c8b1','4d2aab2128ccddbe','Zoë Adler',60,NULL,'2026-12-29 17:43:39.221279');
CREATE TABLE leavers (
	id TEXT NOT NULL, 
	class_id TEXT NOT NULL, 
	place_id TEXT, 
	name TEXT NOT NULL, 
	school_id TEXT, 
	why TEXT NOT NULL, 
	at DATETIME, 
	results JSON NOT NULL, 
	CONSTRAINT pk_leavers PRIMARY KEY (id), 
	CONSTRAINT fk_leavers_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_leavers_place_id FOREIGN KEY(place_id) REFERENCES places (id) ON DELETE SET NULL
);
INSERT INTO "leavers" VALUES('268f96a7c8c8516c','4d2aab2128ccddbe','db3fbdcaeb7a9137','Mo Ved',NULL,'moved to Club','2026-12-29 17:43:39.087627','{"e8fb0ce402e3ae8a": {"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": [], "excused": false}, "a21d1529930a4a92": {"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": [], "excused": false}, "ba04058890157c0d": {"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": [], "excused": false}, "6bd743068d216e95": {"note": "2 of 4", "started": true, "mark": 50, "lateness": "", "amount": 4, "accepted": false, "done_at": "2026-12-29T17:43:39.028533+00:00", "rounds": [{"drill_id": "6acb7806b44532c0", "started_at": "2026-12-29T17:43:39.009302+00:00", "finished_at": "2026-12-29T17:43:39.028533+00:00", "answered": 4, "length": 4, "scored": 2, "voided": false, "spent_ms": 3600}], "counting": ["6acb7806b44532c0"], "excused": false}}');
CREATE TABLE moves (
	game_id TEXT NOT NULL, 
	turn INTEGER NOT NULL, 
	move TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	utc_offset INTEGER NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (game_id, turn), 
	CONSTRAINT fk_moves_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "moves" VALUES('056e508a132cb6c0',0,'3-8','2026-12-29 17:43:37.061509',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',1,'7-5','2026-12-29 17:43:37.066808',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',2,'7-2','2026-12-29 17:43:37.071221',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',3,'4-1','2026-12-29 17:43:37.075601',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',4,'7-4','2026-12-29 17:43:37.079977',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',5,'3-2','2026-12-29 17:43:37.084381',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',6,'3-1','2026-12-29 17:43:37.088784',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',7,'8-3','2026-12-29 17:43:37.093154',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',8,'8-5','2026-12-29 17:43:37.097547',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',9,'8-6','2026-12-29 17:43:37.101906',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',10,'5-3','2026-12-29 17:43:37.106286',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',11,'4-6','2026-12-29 17:43:37.110672',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',12,'7-6','2026-12-29 17:43:37.115041',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',13,'4-7','2026-12-29 17:43:37.120949',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',14,'8-6','2026-12-29 17:43:37.125392',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',15,'4-8','2026-12-29 17:43:37.129825',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',16,'7-3','2026-12-29 17:43:37.134276',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',17,'5-7','2026-12-29 17:43:37.138732',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',18,'2-8','2026-12-29 17:43:37.143208',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',19,'1-2','2026-12-29 17:43:37.147670',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',20,'deal','2026-12-29 17:43:37.152162',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',21,'6-8','2026-12-29 17:43:37.156665',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',22,'6-5','2026-12-29 17:43:37.163108',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',23,'4-5','2026-12-29 17:43:37.167678',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',24,'4-6','2026-12-29 17:43:37.172226',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',25,'2-6','2026-12-29 17:43:37.176763',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',26,'7-2','2026-12-29 17:43:37.181342',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',27,'8-7','2026-12-29 17:43:37.185870',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',28,'2-8','2026-12-29 17:43:37.190448',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',29,'deal','2026-12-29 17:43:37.195030',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',30,'5-7','2026-12-29 17:43:37.199606',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',31,'7-3','2026-12-29 17:43:37.204343',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',32,'7-1','2026-12-29 17:43:37.208902',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',33,'2-7','2026-12-29 17:43:37.213520',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',34,'6-2','2026-12-29 17:43:37.218181',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',35,'7-8','2026-12-29 17:43:37.222817',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',36,'5-7','2026-12-29 17:43:37.227426',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',37,'deal','2026-12-29 17:43:37.232036',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',38,'6-4','2026-12-29 17:43:37.236680',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',39,'3-1','2026-12-29 17:43:37.241281',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',40,'1-7','2026-12-29 17:43:37.245893',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',41,'6-4','2026-12-29 17:43:37.250491',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',42,'6-7','2026-12-29 17:43:37.255267',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',43,'4-6','2026-12-29 17:43:37.263023',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',44,'8-4','2026-12-29 17:43:37.267755',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',45,'3-7','2026-12-29 17:43:37.272458',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',46,'3-4','2026-12-29 17:43:37.277126',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',47,'1-4','2026-12-29 17:43:37.281945',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',48,'2-1','2026-12-29 17:43:37.286644',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',49,'5-8','2026-12-29 17:43:37.291394',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',50,'5-3','2026-12-29 17:43:37.296058',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',51,'6-5','2026-12-29 17:43:37.300767',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',52,'4-6','2026-12-29 17:43:37.305507',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',53,'2-7','2026-12-29 17:43:37.310230',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',54,'3-2','2026-12-29 17:43:37.314888',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',55,'6-3','2026-12-29 17:43:37.319675',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',56,'deal','2026-12-29 17:43:37.324409',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',57,'5-2','2026-12-29 17:43:37.329206',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',58,'5-1','2026-12-29 17:43:37.334147',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',59,'6-5','2026-12-29 17:43:37.339021',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',60,'7-3','2026-12-29 17:43:37.343853',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',61,'7-1','2026-12-29 17:43:37.348736',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',62,'7-5','2026-12-29 17:43:37.353554',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',63,'3-8','2026-12-29 17:43:37.358527',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',64,'2-3','2026-12-29 17:43:37.363415',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',65,'6-2','2026-12-29 17:43:37.368315',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',66,'6-5','2026-12-29 17:43:37.373996',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',67,'3-2','2026-12-29 17:43:37.379822',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',68,'8-3','2026-12-29 17:43:37.385089',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',69,'5-8','2026-12-29 17:43:37.389930',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',70,'8-6','2026-12-29 17:43:37.394748',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',71,'3-8','2026-12-29 17:43:37.399582',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',72,'2-5','2026-12-29 17:43:37.404570',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',73,'8-2','2026-12-29 17:43:37.409519',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',74,'8-4','2026-12-29 17:43:37.414353',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',75,'8-1','2026-12-29 17:43:37.419293',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',76,'6-8','2026-12-29 17:43:37.424142',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',77,'6-5','2026-12-29 17:43:37.429030',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',78,'6-2','2026-12-29 17:43:37.433976',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',79,'5-4','2026-12-29 17:43:37.438892',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',80,'8-5','2026-12-29 17:43:37.443797',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',81,'8-5','2026-12-29 17:43:37.448762',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',82,'8-1','2026-12-29 17:43:37.453673',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',83,'4-5','2026-12-29 17:43:37.458537',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',84,'1-3','2026-12-29 17:43:37.463465',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',85,'1-4','2026-12-29 17:43:37.468393',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',86,'1-5','2026-12-29 17:43:37.473339',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',87,'5-1','2026-12-29 17:43:37.478444',0);
INSERT INTO "moves" VALUES('056e508a132cb6c0',88,'5-4','2026-12-29 17:43:37.483450',0);
INSERT INTO "moves" VALUES('369702cbb95b6b3d',0,'deal','2026-12-29 17:43:37.493181',0);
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
INSERT INTO "own_columns" VALUES('98424eb37a04fafc','4d2aab2128ccddbe','Paper',30,1,'2026-12-29 17:43:39.160492');
CREATE TABLE phone_codes (
	player_id INTEGER NOT NULL, 
	code_hash TEXT NOT NULL, 
	destination TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_phone_codes PRIMARY KEY (player_id), 
	CONSTRAINT fk_phone_codes_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT uq_phone_codes_code_hash UNIQUE (code_hash)
);
INSERT INTO "phone_codes" VALUES(3,'b4dbe1c6f67eb50644c3f8724ab40fcdce3e58980d922b5b22b30efc0250a5e7','/tutorial/bits#try-hex','2026-12-29 17:46:37.039556');
CREATE TABLE places (
	id TEXT NOT NULL, 
	class_id TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	school_id TEXT, 
	email TEXT, 
	target_ms INTEGER, 
	added_at DATETIME NOT NULL, 
	seen_at DATETIME, 
	CONSTRAINT pk_places PRIMARY KEY (id), 
	CONSTRAINT fk_places_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_places_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT uq_places_class_id_player_id UNIQUE (class_id, player_id)
);
INSERT INTO "places" VALUES('bec211c01a693289','4d2aab2128ccddbe',2,'Zoë Adler','007','zoe@example.org',2000,'2026-12-29 17:43:36.770894',NULL);
INSERT INTO "places" VALUES('8ec88ace92f5f44f','4d2aab2128ccddbe',3,'李 明',NULL,NULL,2000,'2026-12-29 17:43:36.804921','2026-12-29 17:43:36.809011');
INSERT INTO "places" VALUES('db3fbdcaeb7a9137','40e11c6d08397adc',4,'Mo Ved',NULL,NULL,2000,'2026-12-29 17:43:38.996078','2026-12-29 17:43:38.999259');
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
INSERT INTO "players" VALUES(1,'eccfd0ff01a2c29c','Ms Okafor','ms okafor','scrypt:1024:8:1$vmEyPgIGd16bsB0I$07b16eff77c7b3935d66f2c9a286278445b66b5d07cb61478d961bc60ed1c50640b4c8701f56f83c73f4a1a8b822c42eed9bcc39132f62c04024c4630fe603b1','{}','2026-12-29 17:43:36.587902');
INSERT INTO "players" VALUES(2,'367c9cb21a14c22b','Zoë Adler','zoe adler',NULL,'{}','2026-12-29 17:43:36.769739');
INSERT INTO "players" VALUES(3,'0d9780ba9c046b04','李 明','李 明','scrypt:1024:8:1$S0dF0NaDVmdwBrEV$0678acd4a6e7b88e18147b7a29846b26117091db3c42cefa56a41b2b1400e560dcefcc83087b4259f1f3e945fcf584a9791b4dda028a05e6490dc32956be2a27','{}','2026-12-29 17:43:36.803451');
INSERT INTO "players" VALUES(4,'9f3ac2a3db1c1ce9','Mo Ved','mo ved','scrypt:1024:8:1$0YqfF8cxu09grkFP$1638182809e6dec613ced0a411024974d7676bf6ea4601a5b58ed65ab4b519eabc1a6290acc03d276a3f1b7ec3720e571e23b3eded8a89e0f7fcd325013f5356','{}','2026-12-29 17:43:38.995318');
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
INSERT INTO "races" VALUES('2421fd20d54e134f','4d2aab2128ccddbe','value',4,1,'2026-12-29 17:43:39.188873','2026-12-29 17:48:39.188873');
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
INSERT INTO "readings" VALUES(1,3,'check','a9c865ab18522751',1,'value',4,'4','4','4',1,900,900,'glyph','[["4", "4"]]','2026-12-29 17:43:36.953004',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(2,3,'check','a9c865ab18522751',2,'value',4,'C','C','C',1,900,900,'glyph','[["C", "C"]]','2026-12-29 17:43:36.960279',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(3,3,'check','a9c865ab18522751',3,'value',4,'E','E','E',1,900,900,'glyph','[["E", "E"]]','2026-12-29 17:43:36.964784',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(4,3,'check','a9c865ab18522751',4,'value',4,'5','5','4',0,900,900,'glyph','[["5", "4"]]','2026-12-29 17:43:36.969442',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(5,3,'check','afa361e87b94e935',1,'value',4,'E','E','E',1,900,900,'glyph','[["E", "E"]]','2026-12-29 17:43:37.000363',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(6,3,'check','afa361e87b94e935',2,'value',4,'5','5','4',0,900,900,'glyph','[["5", "4"]]','2026-12-29 17:43:37.004811',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(7,3,'refusal','369702cbb95b6b3d',1,'card',8,'19','A','44',0,NULL,NULL,'glyph','[["9", null], ["4", null]]','2026-12-29 17:43:37.497542',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(8,4,'check','6acb7806b44532c0',1,'value',4,'4','4','4',1,900,900,'glyph','[["4", "4"]]','2026-12-29 17:43:39.015145',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(9,4,'check','6acb7806b44532c0',2,'value',4,'E','E','E',1,900,900,'glyph','[["E", "E"]]','2026-12-29 17:43:39.019530',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(10,4,'check','6acb7806b44532c0',3,'value',4,'C','C','D',0,900,900,'glyph','[["C", "D"]]','2026-12-29 17:43:39.023787',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(11,4,'check','6acb7806b44532c0',4,'value',4,'5','5','4',0,900,900,'glyph','[["5", "4"]]','2026-12-29 17:43:39.028001',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(12,3,'check','f30e887c6fd6c6a6',1,'value',4,'E','E','E',1,900,900,'glyph','[["E", "E"]]','2026-12-29 17:43:39.043765',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(13,3,'check','f30e887c6fd6c6a6',2,'value',4,'4','4','5',0,900,900,'glyph','[["4", "5"]]','2026-12-29 17:43:39.047957',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(14,3,'check','f30e887c6fd6c6a6',3,'value',4,'C','C','D',0,900,900,'glyph','[["C", "D"]]','2026-12-29 17:43:39.052228',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(15,3,'check','f30e887c6fd6c6a6',4,'value',4,'5','5','4',0,900,900,'glyph','[["5", "4"]]','2026-12-29 17:43:39.056842',0,'2026-12-29',NULL);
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
INSERT INTO "reviews" VALUES('369702cbb95b6b3d','2026-12-29 17:43:37.506720',NULL,'2026-12-29 17:43:38.893315',0.5,1,NULL,'8-2 5-6 6-7 5-4 6-4 6-5 6-8 5-8 5-8 5-3 2-5 5-2 4-5 2-4 2-3 4-2 4-1 4-3 4-3 4-3 7-8 2-1 7-2 6-7 6-8 deal 6-1 8-1 8-4 7-5 6-5 8-6 8-5 6-5 8-6 8-3 8-6 3-8 6-8 5-6 4-5 deal 8-4 4-2 7-4 5-7 7-2 3-6 3-7 deal 4-8 1-2 7-2 7-3 7-1 7-6 4-7 8-4 5-8 4-5 8-4 8-7 8-4 8-2 7-8 4-8 7-4 7-8 1-7 4-8 6-4 1-6 1-5 2-1 7-5 6-7 6-1 3-6 3-2 7-1 5-7 5-2 5-3 7-2 3-7 3-8 5-3 3-5 4-3 3-4 5-3 2-5 2-8 7-2 1-7 4-1 1-4 5-8 1-5 1-8 3-1 8-3 1-8 2-1 5-3 2-5 2-3 2-4 2-7 6-2 2-6 7-2 8-7 8-3 6-3 8-6 3-8 6-3 8-6 8-5 8-7 3-5 8-1 7-1 6-3 3-2');
CREATE TABLE secrets (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_secrets PRIMARY KEY (name)
);
INSERT INTO "secrets" VALUES('cookies','Z1Xc_t9uancbVQdTmIVfJAY1_MR9AM3DzMDcHp4y-Pc');
CREATE TABLE sign_ins (
	token_hash TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, kept BOOLEAN DEFAULT 1 NOT NULL, expires_at DATETIME, post_hash TEXT, 
	CONSTRAINT pk_sign_ins PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sign_ins_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "sign_ins" VALUES('17ddb75535e86ffb1087a1e5f1cd06fa5dcdde9e54f704831546ad347242584c',1,'2026-12-29 17:43:36.613903',0,'2026-12-29 23:43:36.613055','e494e91673a0283d1b8bea87f21ec5f16b0ad2bed0b6e8ad2fe90b0daeb503bb');
INSERT INTO "sign_ins" VALUES('6893c4de52fc75705d8aa6632e6abc93a056f8a48a1f47fdfb037950baed53bb',3,'2026-12-29 17:43:36.806694',0,'2026-12-29 23:43:36.806428','e29a088017ede67f13dbfd026e2a1339cce937ffacb2b789d7e7c0461b21e97d');
INSERT INTO "sign_ins" VALUES('16d8365c9927197610020f9ee35900f1b14542b660c452b2550bade8131c51d5',4,'2026-12-29 17:43:38.997487',0,'2026-12-29 23:43:38.997292','27d261997cd8b5ac09e73f7ea893daa946533de98625ae3503ae4a5eb4fc019c');
CREATE TABLE skill_summaries (
	player_id INTEGER NOT NULL, 
	skill TEXT NOT NULL, 
	state JSON NOT NULL, 
	CONSTRAINT pk_skill_summaries PRIMARY KEY (player_id, skill), 
	CONSTRAINT fk_skill_summaries_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "skill_summaries" VALUES(3,'glyph','{"parts": {"4": [[[true, 900], [false, null]], 2, 1, 0, 8, false, [2.3065, 2.118103970459016, 739979, 739980]], "C": [[[true, 900], [false, null]], 2, 1, 0, 9, false, [2.3065, 2.118103970459016, 739979, 739980]], "E": [[[true, 900], [true, 900], [true, 900]], 3, 3, 3, 7, false, [2.3065, 2.118103970459016, 739979, 739981]], "5": [[[false, null], [false, null], [false, null]], 3, 0, 0, 10, false, [0.212, 6.4133, 739979, 739980]], "9": [[], 0, 0, 0, 0, true, null]}, "kinds": {"value/4": [[[true, 900], [false, 900], [true, 900], [false, 900], [false, 900], [false, 900]], 10, 5, 0, 0, false, null]}, "count": 10}');
INSERT INTO "skill_summaries" VALUES(4,'glyph','{"parts": {"4": [[[true, 900]], 1, 1, 1, 1, false, [2.3065, 2.118103970459016, 739979, 739981]], "E": [[[true, 900]], 1, 1, 1, 2, false, [2.3065, 2.118103970459016, 739979, 739981]], "C": [[[false, null]], 1, 0, 0, 3, false, [0.212, 6.4133, 739979, 739980]], "5": [[[false, null]], 1, 0, 0, 4, false, [0.212, 6.4133, 739979, 739980]]}, "kinds": {"value/4": [[[true, 900], [true, 900], [false, 900], [false, 900]], 4, 2, 0, 0, false, null]}, "count": 4}');
CREATE TABLE teacher_marks (
	id INTEGER NOT NULL, 
	assignment_id TEXT, 
	column_id TEXT, 
	place_id TEXT, 
	leaver_id TEXT, 
	score DOUBLE, 
	excused BOOLEAN NOT NULL, 
	note TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_teacher_marks PRIMARY KEY (id), 
	CONSTRAINT fk_teacher_marks_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_teacher_marks_column_id FOREIGN KEY(column_id) REFERENCES own_columns (id) ON DELETE CASCADE, 
	CONSTRAINT fk_teacher_marks_leaver_id FOREIGN KEY(leaver_id) REFERENCES leavers (id) ON DELETE CASCADE, 
	CONSTRAINT fk_teacher_marks_place_id FOREIGN KEY(place_id) REFERENCES places (id) ON DELETE CASCADE
);
INSERT INTO "teacher_marks" VALUES(1,'6bd743068d216e95',NULL,'8ec88ace92f5f44f',NULL,50.0,0,'Ill','2026-12-29 17:43:39.151242');
INSERT INTO "teacher_marks" VALUES(2,NULL,'98424eb37a04fafc','8ec88ace92f5f44f',NULL,17.0,0,'','2026-12-29 17:43:39.174005');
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
INSERT INTO "teaching" VALUES('4d2aab2128ccddbe',1);
INSERT INTO "teaching" VALUES('40e11c6d08397adc',1);
CREATE TABLE tutorial_completions (
	player_id INTEGER NOT NULL, 
	slug TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_tutorial_completions PRIMARY KEY (player_id, slug), 
	CONSTRAINT fk_tutorial_completions_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tutorial_completions" VALUES(3,'bits','2026-12-29 17:43:37.034979');
CREATE TABLE tutorial_exercises (
	player_id INTEGER NOT NULL, 
	slug TEXT NOT NULL, 
	exercise TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_tutorial_exercises PRIMARY KEY (player_id, slug, exercise), 
	CONSTRAINT fk_tutorial_exercises_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tutorial_exercises" VALUES(3,'bits','switches','2026-12-29 17:43:37.026327');
INSERT INTO "tutorial_exercises" VALUES(3,'bits','hex','2026-12-29 17:43:37.033893');
CREATE TABLE tutorial_first_tries (
	player_id INTEGER NOT NULL, 
	slug TEXT NOT NULL, 
	exercise TEXT NOT NULL, 
	correct BOOLEAN NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_tutorial_first_tries PRIMARY KEY (player_id, slug, exercise), 
	CONSTRAINT fk_tutorial_first_tries_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tutorial_first_tries" VALUES(3,'bits','switches',1,'2026-12-29 17:43:37.024179');
INSERT INTO "tutorial_first_tries" VALUES(3,'bits','hex',1,'2026-12-29 17:43:37.033334');
CREATE TABLE tutorial_keys (
	slug TEXT NOT NULL, 
	asked JSON NOT NULL, 
	CONSTRAINT pk_tutorial_keys PRIMARY KEY (slug)
);
INSERT INTO "tutorial_keys" VALUES('own','{"1": ["One?", "<code>1</code>"]}');
CREATE INDEX ix_guesses_last_at ON guesses (last_at);
CREATE INDEX ix_drills_player_id_mode_kind ON drills (player_id, mode, kind);
CREATE INDEX ix_games_player_id_mode_status ON games (player_id, mode, status);
CREATE INDEX ix_places_player_id ON places (player_id);
CREATE INDEX ix_readings_occasion_number ON readings (occasion, number);
CREATE INDEX ix_readings_player_id_day ON readings (player_id, day);
CREATE INDEX ix_sign_ins_player_id ON sign_ins (player_id);
CREATE INDEX ix_teaching_player_id ON teaching (player_id);
CREATE INDEX ix_attempts_assignment_id ON attempts (assignment_id);
CREATE INDEX ix_attempts_place_id ON attempts (place_id);
CREATE INDEX ix_knocks_class_id ON knocks (class_id);
CREATE INDEX ix_reviews_lane ON reviews (lane);
CREATE INDEX ix_sign_ins_post_hash ON sign_ins (post_hash);
CREATE INDEX ix_closed_marks_place_id ON closed_marks (place_id);
CREATE INDEX ix_leavers_class_id ON leavers (class_id);
CREATE INDEX ix_leavers_place_id ON leavers (place_id);
CREATE INDEX ix_own_columns_class_id ON own_columns (class_id);
CREATE INDEX ix_teacher_marks_assignment_id ON teacher_marks (assignment_id);
CREATE INDEX ix_teacher_marks_column_id ON teacher_marks (column_id);
CREATE INDEX ix_teacher_marks_leaver_id ON teacher_marks (leaver_id);
CREATE INDEX ix_teacher_marks_place_id ON teacher_marks (place_id);
CREATE INDEX ix_arrangements_place_id ON arrangements (place_id);
CREATE INDEX ix_assignments_class_id_fixed_at_number ON assignments (class_id, fixed_at, number);
COMMIT;
