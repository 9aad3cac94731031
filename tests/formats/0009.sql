BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0009');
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
INSERT INTO "arrangements" VALUES('d3737347b71cd16f','ef6db2f780acffb7',0,1,NULL,0);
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
INSERT INTO "assignments" VALUES('5d57db5b5ad39a5e','8e60d50d25ac657f',1,'check','Check: Read the value',NULL,'2026-12-25 11:28:28.247531',NULL,0,'[]','value',4,4,0,0,NULL,'best',0,'',NULL,0,NULL,0,0,43609285647367,0,1);
INSERT INTO "assignments" VALUES('89568ecbbd012b24','8e60d50d25ac657f',2,'drill','Practise: Read the value',NULL,'2026-12-25 11:28:28.562313',NULL,0,'[]','value',4,4,0,80,NULL,'best',0,'',NULL,0,NULL,0,0,93383114928831,0,1);
INSERT INTO "assignments" VALUES('94161f826ecb691e','8e60d50d25ac657f',3,'sections','Tutorial: Bits, place value and why hex exists',NULL,'2026-12-25 11:28:28.648013',NULL,0,'["bits"]','',0,0,0,0,NULL,'best',0,'',NULL,0,NULL,0,0,14776511159419,0,1);
INSERT INTO "assignments" VALUES('d3737347b71cd16f','8e60d50d25ac657f',4,'check','Closed',NULL,'2026-12-25 11:28:33.267449',NULL,1,'[]','value',4,4,0,0,NULL,'best',0,'','2026-12-25 11:28:33.705454',0,NULL,0,0,100184575303519,0,1);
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
INSERT INTO "attempts" VALUES('93e88c824b411b17','5d57db5b5ad39a5e','8e264d9ffc30cd79',0);
INSERT INTO "attempts" VALUES('3773655796b4f346','89568ecbbd012b24','8e264d9ffc30cd79',0);
INSERT INTO "attempts" VALUES('a8b383e67f0d2c17','d3737347b71cd16f','598c677b3449d6cc',0);
INSERT INTO "attempts" VALUES('803af3cb32c65ba9','d3737347b71cd16f','8e264d9ffc30cd79',0);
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
INSERT INTO "classes" VALUES('8e60d50d25ac657f','9B','CXHMR4',1,0,NULL,0,'2026-12-25 11:28:27.393546',11);
INSERT INTO "classes" VALUES('c1e70cb126f142de','Club','RM7KDJ',1,0,NULL,0,'2026-12-25 11:28:33.542045',0);
CREATE TABLE closed_marks (
	assignment_id TEXT NOT NULL, 
	place_id TEXT NOT NULL, 
	result JSON NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_closed_marks PRIMARY KEY (assignment_id, place_id), 
	CONSTRAINT fk_closed_marks_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_closed_marks_place_id FOREIGN KEY(place_id) REFERENCES places (id) ON DELETE CASCADE
);
INSERT INTO "closed_marks" VALUES('d3737347b71cd16f','ef6db2f780acffb7','{"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": []}','2026-12-25 11:28:33.705149');
INSERT INTO "closed_marks" VALUES('d3737347b71cd16f','8e264d9ffc30cd79','{"note": "1 of 4", "started": true, "mark": 25, "lateness": "", "amount": 4, "accepted": false, "done_at": "2026-12-25T11:28:33.528603+00:00", "rounds": [{"drill_id": "803af3cb32c65ba9", "started_at": "2026-12-25T11:28:33.477093+00:00", "finished_at": "2026-12-25T11:28:33.528603+00:00", "answered": 4, "length": 4, "scored": 1, "voided": false, "spent_ms": 3600}], "counting": ["803af3cb32c65ba9"]}','2026-12-25 11:28:33.705156');
CREATE TABLE contact (
	id INTEGER NOT NULL, 
	url TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_contact PRIMARY KEY (id)
);
INSERT INTO "contact" VALUES(1,'http://hex.example.org','2026-12-25 11:28:33.922518');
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
	utc_offset INTEGER NOT NULL, paper BIGINT DEFAULT '0' NOT NULL, memo JSON DEFAULT '{}' NOT NULL, 
	CONSTRAINT pk_drills PRIMARY KEY (id), 
	CONSTRAINT fk_drills_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "drills" VALUES('93e88c824b411b17',3,'value',4,'check','[]',4,'[]',4,3,3600,'2026-12-25 11:28:28.429983','2026-12-25 11:28:28.515467',0,43609285647367,'{}');
INSERT INTO "drills" VALUES('3773655796b4f346',3,'value',4,'check','[]',4,'[[3, "C", null, 0], [4, "5", null, 0]]',2,1,1800,'2026-12-25 11:28:28.582184',NULL,0,93383114928831,'{}');
INSERT INTO "drills" VALUES('a8b383e67f0d2c17',4,'value',4,'check','[]',4,'[]',4,2,3600,'2026-12-25 11:28:33.387637','2026-12-25 11:28:33.452876',0,100184575303519,'{}');
INSERT INTO "drills" VALUES('803af3cb32c65ba9',3,'value',4,'check','[]',4,'[]',4,1,3600,'2026-12-25 11:28:33.477093','2026-12-25 11:28:33.528603',0,100184575303519,'{}');
INSERT INTO "drills" VALUES('0ddad41dfd0d5e33',3,'value',4,'race','[]',3000,'[[1, "9", "9", 0], [2, "1", "1", 0], [3, "2", "2", 0], [4, "8", "8", 0], [5, "0", "0", 0]]',0,0,0,'2026-12-25 11:28:33.910635',NULL,0,0,'{"race": "a9623791c0f32b69", "team": "Antelopes", "ends_at": "2026-12-25T11:33:33.874368+00:00"}');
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
INSERT INTO "games" VALUES('4cca5882b5d1fd81',3,'classic',479,'',0,'won',89,'2026-12-25 11:28:28.753920','2026-12-25 11:28:30.175049',0,'glyph','');
INSERT INTO "games" VALUES('40490a0af926a79c',3,'classic',7,'',0,'lost',1,'2026-12-25 11:28:30.198195','2026-12-25 11:28:30.231518',0,'glyph','');
INSERT INTO "games" VALUES('5ec38a39f58b58bd',3,'coached',1478,'2-6 1-6 7-1 4-7 7-8 7-8 3-4 1-7 5-1 3-5 3-7 5-3 6-8 6-7 6-5 6-2 6-4 3-2 7-3 deal 7-5 2-3 8-2 5-2 1-8 1-3 deal 3-1 6-3 6-8 6-8 5-8 5-1 6-5 7-6 4-7 4-3 4-8 1-8 5-1 1-5 deal 5-8 1-4 8-1 7-1 2-7 4-2 4-3 5-3 4-6 8-4 8-1 4-8 deal 5-4 2-5 1-3 5-1 6-5 8-6 6-4 8-6 8-7 4-2 4-7 8-4 8-2 3-2 4-3',1,'playing',0,'2026-12-25 11:28:33.227854',NULL,0,'mixed','');
CREATE TABLE guesses (
	target TEXT NOT NULL, 
	count INTEGER NOT NULL, 
	last_at DATETIME NOT NULL, 
	CONSTRAINT pk_guesses PRIMARY KEY (target)
);
INSERT INTO "guesses" VALUES('3873a66e8600b303c13630d6ac065611b42fe85c741b804be5f8ac877b7da68c',3,'2026-12-25 11:28:33.960557');
INSERT INTO "guesses" VALUES('cf5ea0572b9e741135d93d30111a98eab1746f52937bd5fe433de76bfba7470f',1,'2026-12-25 11:28:33.987171');
CREATE TABLE invitations (
	token_hash TEXT NOT NULL, 
	player_id INTEGER, 
	class_id TEXT, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_invitations PRIMARY KEY (token_hash), 
	CONSTRAINT fk_invitations_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_invitations_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "invitations" VALUES('22fa45334beaab24b56a24c03f4ef8e3e3c6da6788257800bb959382a014150d',1,NULL,'2027-01-01 11:28:28.038318');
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
INSERT INTO "knocks" VALUES('e9e1e801f8be79db943ad37c173eb87d','8e60d50d25ac657f','Zoë Adler',42,NULL,'2026-12-25 11:28:33.979091');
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
INSERT INTO "leavers" VALUES('06cdb9a92f5de301','8e60d50d25ac657f','598c677b3449d6cc','Mo Ved',NULL,'moved to Club','2026-12-25 11:28:33.607983','{"5d57db5b5ad39a5e": {"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": [], "excused": false}, "89568ecbbd012b24": {"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": [], "excused": false}, "94161f826ecb691e": {"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": [], "excused": false}, "d3737347b71cd16f": {"note": "2 of 4", "started": true, "mark": 50, "lateness": "", "amount": 4, "accepted": false, "done_at": "2026-12-25T11:28:33.452876+00:00", "rounds": [{"drill_id": "a8b383e67f0d2c17", "started_at": "2026-12-25T11:28:33.387637+00:00", "finished_at": "2026-12-25T11:28:33.452876+00:00", "answered": 4, "length": 4, "scored": 2, "voided": false, "spent_ms": 3600}], "counting": ["a8b383e67f0d2c17"], "excused": false}}');
CREATE TABLE moves (
	game_id TEXT NOT NULL, 
	turn INTEGER NOT NULL, 
	move TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	utc_offset INTEGER NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (game_id, turn), 
	CONSTRAINT fk_moves_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',0,'3-8','2026-12-25 11:28:28.772555',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',1,'7-5','2026-12-25 11:28:28.794011',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',2,'7-2','2026-12-25 11:28:28.807586',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',3,'4-1','2026-12-25 11:28:28.821697',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',4,'7-4','2026-12-25 11:28:28.836937',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',5,'3-2','2026-12-25 11:28:28.850223',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',6,'3-1','2026-12-25 11:28:28.860651',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',7,'8-3','2026-12-25 11:28:28.878077',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',8,'8-5','2026-12-25 11:28:28.888437',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',9,'8-6','2026-12-25 11:28:28.905305',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',10,'5-3','2026-12-25 11:28:28.916536',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',11,'4-6','2026-12-25 11:28:28.930668',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',12,'7-6','2026-12-25 11:28:28.947107',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',13,'4-7','2026-12-25 11:28:28.966904',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',14,'8-6','2026-12-25 11:28:28.978201',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',15,'4-8','2026-12-25 11:28:28.989705',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',16,'7-3','2026-12-25 11:28:29.002427',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',17,'5-7','2026-12-25 11:28:29.014391',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',18,'2-8','2026-12-25 11:28:29.030889',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',19,'1-2','2026-12-25 11:28:29.045272',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',20,'deal','2026-12-25 11:28:29.058481',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',21,'6-8','2026-12-25 11:28:29.076750',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',22,'6-5','2026-12-25 11:28:29.085942',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',23,'4-5','2026-12-25 11:28:29.094330',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',24,'4-6','2026-12-25 11:28:29.106769',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',25,'2-6','2026-12-25 11:28:29.124523',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',26,'7-2','2026-12-25 11:28:29.133043',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',27,'8-7','2026-12-25 11:28:29.142828',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',28,'2-8','2026-12-25 11:28:29.152820',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',29,'deal','2026-12-25 11:28:29.160864',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',30,'5-7','2026-12-25 11:28:29.175197',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',31,'7-3','2026-12-25 11:28:29.192576',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',32,'7-1','2026-12-25 11:28:29.206744',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',33,'2-7','2026-12-25 11:28:29.227298',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',34,'6-2','2026-12-25 11:28:29.249248',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',35,'7-8','2026-12-25 11:28:29.263162',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',36,'5-7','2026-12-25 11:28:29.282875',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',37,'deal','2026-12-25 11:28:29.304131',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',38,'6-4','2026-12-25 11:28:29.315850',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',39,'3-1','2026-12-25 11:28:29.336031',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',40,'1-7','2026-12-25 11:28:29.347316',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',41,'6-4','2026-12-25 11:28:29.372303',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',42,'6-7','2026-12-25 11:28:29.397164',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',43,'4-6','2026-12-25 11:28:29.417133',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',44,'8-4','2026-12-25 11:28:29.441851',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',45,'3-7','2026-12-25 11:28:29.464280',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',46,'3-4','2026-12-25 11:28:29.481502',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',47,'1-4','2026-12-25 11:28:29.493939',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',48,'2-1','2026-12-25 11:28:29.512008',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',49,'5-8','2026-12-25 11:28:29.522255',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',50,'5-3','2026-12-25 11:28:29.534205',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',51,'6-5','2026-12-25 11:28:29.545958',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',52,'4-6','2026-12-25 11:28:29.558204',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',53,'2-7','2026-12-25 11:28:29.570121',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',54,'3-2','2026-12-25 11:28:29.583396',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',55,'6-3','2026-12-25 11:28:29.597700',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',56,'deal','2026-12-25 11:28:29.609685',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',57,'5-2','2026-12-25 11:28:29.622102',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',58,'5-1','2026-12-25 11:28:29.635723',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',59,'6-5','2026-12-25 11:28:29.647725',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',60,'7-3','2026-12-25 11:28:29.667741',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',61,'7-1','2026-12-25 11:28:29.682619',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',62,'7-5','2026-12-25 11:28:29.697081',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',63,'3-8','2026-12-25 11:28:29.715971',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',64,'2-3','2026-12-25 11:28:29.733081',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',65,'6-2','2026-12-25 11:28:29.746208',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',66,'6-5','2026-12-25 11:28:29.763702',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',67,'3-2','2026-12-25 11:28:29.782698',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',68,'8-3','2026-12-25 11:28:29.798574',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',69,'5-8','2026-12-25 11:28:29.821478',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',70,'8-6','2026-12-25 11:28:29.841654',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',71,'3-8','2026-12-25 11:28:29.867108',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',72,'2-5','2026-12-25 11:28:29.887011',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',73,'8-2','2026-12-25 11:28:29.919504',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',74,'8-4','2026-12-25 11:28:29.934681',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',75,'8-1','2026-12-25 11:28:29.950848',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',76,'6-8','2026-12-25 11:28:29.971259',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',77,'6-5','2026-12-25 11:28:29.987723',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',78,'6-2','2026-12-25 11:28:30.006368',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',79,'5-4','2026-12-25 11:28:30.023465',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',80,'8-5','2026-12-25 11:28:30.038315',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',81,'8-5','2026-12-25 11:28:30.052807',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',82,'8-1','2026-12-25 11:28:30.065085',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',83,'4-5','2026-12-25 11:28:30.082071',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',84,'1-3','2026-12-25 11:28:30.102348',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',85,'1-4','2026-12-25 11:28:30.121162',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',86,'1-5','2026-12-25 11:28:30.141084',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',87,'5-1','2026-12-25 11:28:30.158426',0);
INSERT INTO "moves" VALUES('4cca5882b5d1fd81',88,'5-4','2026-12-25 11:28:30.174846',0);
INSERT INTO "moves" VALUES('40490a0af926a79c',0,'deal','2026-12-25 11:28:30.214563',0);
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
INSERT INTO "own_columns" VALUES('369b3f3e4248c7fc','8e60d50d25ac657f','Paper',30,1,'2026-12-25 11:28:33.787160');
CREATE TABLE phone_codes (
	player_id INTEGER NOT NULL, 
	code_hash TEXT NOT NULL, 
	destination TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_phone_codes PRIMARY KEY (player_id), 
	CONSTRAINT fk_phone_codes_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT uq_phone_codes_code_hash UNIQUE (code_hash)
);
INSERT INTO "phone_codes" VALUES(3,'e17f43e8d4e7ef562021d5b66f77c4a65d3f99079a3a5b59e2bd04c071ac5794','/tutorial/bits#try-hex','2026-12-25 11:31:28.731550');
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
INSERT INTO "places" VALUES('ef6db2f780acffb7','8e60d50d25ac657f',2,'Zoë Adler','007','zoe@example.org',2000,'2026-12-25 11:28:28.010624',NULL);
INSERT INTO "places" VALUES('8e264d9ffc30cd79','8e60d50d25ac657f',3,'李 明',NULL,NULL,2000,'2026-12-25 11:28:28.170560','2026-12-25 11:28:28.179017');
INSERT INTO "places" VALUES('598c677b3449d6cc','c1e70cb126f142de',4,'Mo Ved',NULL,NULL,2000,'2026-12-25 11:28:33.335253','2026-12-25 11:28:33.350470');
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
INSERT INTO "players" VALUES(1,'cd167c8fb6571b10','Ms Okafor','ms okafor','scrypt:1024:8:1$5VuOwU8IfMnnVfT0$e8a8d69105a4f4f804e7158213e0b0ce5f252a347c6e2680bf707ca792568fecfb77c59de976a20abac023b8836daafbad01dfa691e3c426fe89570bab424e51','{}','2026-12-25 11:28:27.256092');
INSERT INTO "players" VALUES(2,'7e766169d00d2f45','Zoë Adler','zoe adler',NULL,'{}','2026-12-25 11:28:28.008268');
INSERT INTO "players" VALUES(3,'cb10dafe2715cd98','李 明','李 明','scrypt:1024:8:1$3X8as9hz49iakRCY$91f9be39230ddd9c8b4a876d193a3475c984d24d2316734e60e49efd73a8adc5fe16fdb35007eba2ae9100b17358db2814396592fac7934db3701ce7f5995e3f','{}','2026-12-25 11:28:28.167888');
INSERT INTO "players" VALUES(4,'94df379869241186','Mo Ved','mo ved','scrypt:1024:8:1$4perNKc0RmJtsd3K$e1c269a8834208b25d934774193cb77b5b2f641361d6432156aff538714838dcb82b617e2fd5d3fa8b63cdd92cde30cfa32e93a5991a25612243904d824af468','{}','2026-12-25 11:28:33.334063');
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
INSERT INTO "races" VALUES('a9623791c0f32b69','8e60d50d25ac657f','value',4,1,'2026-12-25 11:28:33.874368','2026-12-25 11:33:33.874368');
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
INSERT INTO "readings" VALUES(1,3,'check','93e88c824b411b17',1,'value',4,'4','4','4',1,900,900,'glyph','[["4", "4"]]','2026-12-25 11:28:28.460923',0,'2026-12-25',NULL);
INSERT INTO "readings" VALUES(2,3,'check','93e88c824b411b17',2,'value',4,'5','5','5',1,900,900,'glyph','[["5", "5"]]','2026-12-25 11:28:28.482712',0,'2026-12-25',NULL);
INSERT INTO "readings" VALUES(3,3,'check','93e88c824b411b17',3,'value',4,'C','C','C',1,900,900,'glyph','[["C", "C"]]','2026-12-25 11:28:28.499993',0,'2026-12-25',NULL);
INSERT INTO "readings" VALUES(4,3,'check','93e88c824b411b17',4,'value',4,'E','E','F',0,900,900,'glyph','[["E", "F"]]','2026-12-25 11:28:28.514341',0,'2026-12-25',NULL);
INSERT INTO "readings" VALUES(5,3,'check','3773655796b4f346',1,'value',4,'4','4','4',1,900,900,'glyph','[["4", "4"]]','2026-12-25 11:28:28.597946',0,'2026-12-25',NULL);
INSERT INTO "readings" VALUES(6,3,'check','3773655796b4f346',2,'value',4,'E','E','F',0,900,900,'glyph','[["E", "F"]]','2026-12-25 11:28:28.610246',0,'2026-12-25',NULL);
INSERT INTO "readings" VALUES(7,3,'refusal','40490a0af926a79c',1,'card',8,'19','A','44',0,NULL,NULL,'glyph','[["9", null], ["4", null]]','2026-12-25 11:28:30.225506',0,'2026-12-25',NULL);
INSERT INTO "readings" VALUES(8,4,'check','a8b383e67f0d2c17',1,'value',4,'E','E','E',1,900,900,'glyph','[["E", "E"]]','2026-12-25 11:28:33.414507',0,'2026-12-25',NULL);
INSERT INTO "readings" VALUES(9,4,'check','a8b383e67f0d2c17',2,'value',4,'5','5','5',1,900,900,'glyph','[["5", "5"]]','2026-12-25 11:28:33.431190',0,'2026-12-25',NULL);
INSERT INTO "readings" VALUES(10,4,'check','a8b383e67f0d2c17',3,'value',4,'4','4','5',0,900,900,'glyph','[["4", "5"]]','2026-12-25 11:28:33.439708',0,'2026-12-25',NULL);
INSERT INTO "readings" VALUES(11,4,'check','a8b383e67f0d2c17',4,'value',4,'C','C','D',0,900,900,'glyph','[["C", "D"]]','2026-12-25 11:28:33.451927',0,'2026-12-25',NULL);
INSERT INTO "readings" VALUES(12,3,'check','803af3cb32c65ba9',1,'value',4,'4','4','4',1,900,900,'glyph','[["4", "4"]]','2026-12-25 11:28:33.491942',0,'2026-12-25',NULL);
INSERT INTO "readings" VALUES(13,3,'check','803af3cb32c65ba9',2,'value',4,'5','5','4',0,900,900,'glyph','[["5", "4"]]','2026-12-25 11:28:33.503280',0,'2026-12-25',NULL);
INSERT INTO "readings" VALUES(14,3,'check','803af3cb32c65ba9',3,'value',4,'C','C','D',0,900,900,'glyph','[["C", "D"]]','2026-12-25 11:28:33.517028',0,'2026-12-25',NULL);
INSERT INTO "readings" VALUES(15,3,'check','803af3cb32c65ba9',4,'value',4,'E','E','F',0,900,900,'glyph','[["E", "F"]]','2026-12-25 11:28:33.523556',0,'2026-12-25',NULL);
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
INSERT INTO "reviews" VALUES('40490a0af926a79c','2026-12-25 11:28:30.260769',NULL,'2026-12-25 11:28:33.046562',0.5,1,NULL,'8-2 5-6 6-7 5-4 6-4 6-5 6-8 5-8 5-8 5-3 2-5 5-2 4-5 2-4 2-3 4-2 4-1 4-3 4-3 4-3 7-8 2-1 7-2 6-7 6-8 deal 6-1 8-1 8-4 7-5 6-5 8-6 8-5 6-5 8-6 8-3 8-6 3-8 6-8 5-6 4-5 deal 8-4 4-2 7-4 5-7 7-2 3-6 3-7 deal 4-8 1-2 7-2 7-3 7-1 7-6 4-7 8-4 5-8 4-5 8-4 8-7 8-4 8-2 7-8 4-8 7-4 7-8 1-7 4-8 6-4 1-6 1-5 2-1 7-5 6-7 6-1 3-6 3-2 7-1 5-7 5-2 5-3 7-2 3-7 3-8 5-3 3-5 4-3 3-4 5-3 2-5 2-8 7-2 1-7 4-1 1-4 5-8 1-5 1-8 3-1 8-3 1-8 2-1 5-3 2-5 2-3 2-4 2-7 6-2 2-6 7-2 8-7 8-3 6-3 8-6 3-8 6-3 8-6 8-5 8-7 3-5 8-1 7-1 6-3 3-2');
CREATE TABLE secrets (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_secrets PRIMARY KEY (name)
);
INSERT INTO "secrets" VALUES('cookies','3jrg0-0JRzZa9ZGhJmzI0XNN8mW4-CUB3TGRJ9VCpac');
CREATE TABLE sign_ins (
	token_hash TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, kept BOOLEAN DEFAULT 1 NOT NULL, expires_at DATETIME, post_hash TEXT, 
	CONSTRAINT pk_sign_ins PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sign_ins_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "sign_ins" VALUES('5814e38b69cceb13aee3809e719174694053ccac994ac150eecd9bcaecbe167d',1,'2026-12-25 11:28:27.350303',0,'2026-12-25 17:28:27.343439','53e00b0fbbf7854fcc1b286f675584e259c3d7605ec3b3629d418e0c9ff08244');
INSERT INTO "sign_ins" VALUES('bc4f2c2df1ee6ec128bafa09dc628105a65042eb0ecd7773530c829024611011',3,'2026-12-25 11:28:28.173945',0,'2026-12-25 17:28:28.173522','472068099e5247e2d0013607eed9d3fb771651d8390dda629d966c7e226dade9');
INSERT INTO "sign_ins" VALUES('99a8dc0ff2d50b9f5bf9899f0262974bce53a259f92eda6ac04614ac398bd028',4,'2026-12-25 11:28:33.342216',0,'2026-12-25 17:28:33.341825','7d67d6e206b680d4163830d6b48cc60bf834c0a106a63a6d5d13de60a32f08ee');
CREATE TABLE skill_summaries (
	player_id INTEGER NOT NULL, 
	skill TEXT NOT NULL, 
	state JSON NOT NULL, 
	CONSTRAINT pk_skill_summaries PRIMARY KEY (player_id, skill), 
	CONSTRAINT fk_skill_summaries_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "skill_summaries" VALUES(3,'glyph','{"parts": {"4": [[[true, 900], [true, 900], [true, 900]], 3, 3, 3, 7, false, [2.3065, 2.118103970459016, 739975, 739977]], "5": [[[true, 900], [false, null]], 2, 1, 0, 8, false, [2.3065, 2.118103970459016, 739975, 739976]], "C": [[[true, 900], [false, null]], 2, 1, 0, 9, false, [2.3065, 2.118103970459016, 739975, 739976]], "E": [[[false, null], [false, null], [false, null]], 3, 0, 0, 10, false, [0.212, 6.4133, 739975, 739976]], "9": [[], 0, 0, 0, 0, true, null]}, "kinds": {"value/4": [[[true, 900], [false, 900], [true, 900], [false, 900], [false, 900], [false, 900]], 10, 5, 0, 0, false, null]}, "count": 10}');
INSERT INTO "skill_summaries" VALUES(4,'glyph','{"parts": {"E": [[[true, 900]], 1, 1, 1, 1, false, [2.3065, 2.118103970459016, 739975, 739977]], "5": [[[true, 900]], 1, 1, 1, 2, false, [2.3065, 2.118103970459016, 739975, 739977]], "4": [[[false, null]], 1, 0, 0, 3, false, [0.212, 6.4133, 739975, 739976]], "C": [[[false, null]], 1, 0, 0, 4, false, [0.212, 6.4133, 739975, 739976]]}, "kinds": {"value/4": [[[true, 900], [true, 900], [false, 900], [false, 900]], 4, 2, 0, 0, false, null]}, "count": 4}');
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
INSERT INTO "teacher_marks" VALUES(1,'d3737347b71cd16f',NULL,'8e264d9ffc30cd79',NULL,50.0,0,'Ill','2026-12-25 11:28:33.762871');
INSERT INTO "teacher_marks" VALUES(2,NULL,'369b3f3e4248c7fc','8e264d9ffc30cd79',NULL,17.0,0,'','2026-12-25 11:28:33.833177');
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
INSERT INTO "teaching" VALUES('8e60d50d25ac657f',1);
INSERT INTO "teaching" VALUES('c1e70cb126f142de',1);
CREATE TABLE tutorial_completions (
	player_id INTEGER NOT NULL, 
	slug TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_tutorial_completions PRIMARY KEY (player_id, slug), 
	CONSTRAINT fk_tutorial_completions_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tutorial_completions" VALUES(3,'bits','2026-12-25 11:28:28.711612');
CREATE TABLE tutorial_exercises (
	player_id INTEGER NOT NULL, 
	slug TEXT NOT NULL, 
	exercise TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_tutorial_exercises PRIMARY KEY (player_id, slug, exercise), 
	CONSTRAINT fk_tutorial_exercises_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tutorial_exercises" VALUES(3,'bits','switches','2026-12-25 11:28:28.685699');
INSERT INTO "tutorial_exercises" VALUES(3,'bits','hex','2026-12-25 11:28:28.710173');
CREATE TABLE tutorial_first_tries (
	player_id INTEGER NOT NULL, 
	slug TEXT NOT NULL, 
	exercise TEXT NOT NULL, 
	correct BOOLEAN NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_tutorial_first_tries PRIMARY KEY (player_id, slug, exercise), 
	CONSTRAINT fk_tutorial_first_tries_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tutorial_first_tries" VALUES(3,'bits','switches',1,'2026-12-25 11:28:28.678012');
INSERT INTO "tutorial_first_tries" VALUES(3,'bits','hex',1,'2026-12-25 11:28:28.709228');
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
