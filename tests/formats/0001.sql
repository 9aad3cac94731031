BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE assignments (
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
	CONSTRAINT pk_assignments PRIMARY KEY (id), 
	CONSTRAINT fk_assignments_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "assignments" VALUES('fd82ead169a96dfe','ef62213ea7b1c764',1,'check','Check: Read the value',NULL,'2026-12-25 02:21:59.944829',NULL,0,'[]','value',4,4,0,0,NULL,'best',0,'');
INSERT INTO "assignments" VALUES('b5d634e2f6fa2b13','ef62213ea7b1c764',2,'drill','Practise: Read the value',NULL,'2026-12-25 02:22:00.228228',NULL,0,'[]','value',4,4,0,80,NULL,'best',0,'');
INSERT INTO "assignments" VALUES('21c29fd735b115c1','ef62213ea7b1c764',3,'sections','Tutorial: Bits, place value and why hex exists',NULL,'2026-12-25 02:22:00.386454',NULL,0,'["bits"]','',0,0,0,0,NULL,'best',0,'');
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
INSERT INTO "attempts" VALUES('e8553795b356718b','fd82ead169a96dfe','37fe8d56a070261a',0);
INSERT INTO "attempts" VALUES('2b3a14cabd41e203','b5d634e2f6fa2b13','37fe8d56a070261a',0);
CREATE TABLE classes (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	code TEXT NOT NULL, 
	joining_open BOOLEAN NOT NULL, 
	archived BOOLEAN NOT NULL, 
	solitaire_hidden_until DATETIME, 
	card_runs INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_classes PRIMARY KEY (id), 
	CONSTRAINT uq_classes_code UNIQUE (code)
);
INSERT INTO "classes" VALUES('ef62213ea7b1c764','9B','TDD79D',1,0,NULL,0,'2026-12-25 02:21:59.416651');
CREATE TABLE contact (
	id INTEGER NOT NULL, 
	url TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_contact PRIMARY KEY (id)
);
INSERT INTO "contact" VALUES(1,'http://hex.example.org','2026-12-25 02:22:05.676318');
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
	utc_offset INTEGER NOT NULL, 
	CONSTRAINT pk_drills PRIMARY KEY (id), 
	CONSTRAINT fk_drills_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "drills" VALUES('e8553795b356718b',3,'value',4,'check','[]',4,'[]',4,3,3600,'2026-12-25 02:22:00.015810','2026-12-25 02:22:00.191077',0);
INSERT INTO "drills" VALUES('2b3a14cabd41e203',3,'value',4,'practice','[]',4,'[[3, "F", "F"], [4, "4", "4"]]',2,1,1800,'2026-12-25 02:22:00.268344',NULL,0);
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
	utc_offset INTEGER NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES('16bb4e4eed23ebc2',3,'classic',479,'',0,'won',89,'2026-12-25 02:22:00.606885','2026-12-25 02:22:02.290363',0);
INSERT INTO "games" VALUES('2c9e4cdc293c9e18',3,'classic',7,'',0,'lost',1,'2026-12-25 02:22:02.300205','2026-12-25 02:22:02.339995',0);
INSERT INTO "games" VALUES('40ad886a5fde0a1f',3,'coached',1483,'5-7 4-5 7-4 5-7 8-4 1-7 6-1 6-1 6-4 deal 6-5 4-7 1-8 1-2 2-1 6-5 2-6 deal 2-7 2-6 8-2 6-8 6-2 deal 1-6 3-8 3-5 3-7 7-5 6-7 6-7 2-6 4-2 3-4 3-7 3-6 1-3 6-1 7-6 7-5 7-3 deal 2-6 3-8 5-3 5-4 4-5 8-4 6-3 4-6 5-8 5-4 5-2 8-4 8-2 6-8 5-6 5-7 5-2 1-5 1-2 8-1 8-7 8-3 1-7 8-1 8-4 8-2 8-5 2-5 5-8',1,'playing',0,'2026-12-25 02:22:05.671014',NULL,0);
CREATE TABLE guesses (
	target TEXT NOT NULL, 
	count INTEGER NOT NULL, 
	last_at DATETIME NOT NULL, 
	CONSTRAINT pk_guesses PRIMARY KEY (target)
);
INSERT INTO "guesses" VALUES('3873a66e8600b303c13630d6ac065611b42fe85c741b804be5f8ac877b7da68c',2,'2026-12-25 02:22:05.699766');
INSERT INTO "guesses" VALUES('cf5ea0572b9e741135d93d30111a98eab1746f52937bd5fe433de76bfba7470f',1,'2026-12-25 02:22:05.721498');
CREATE TABLE invitations (
	token_hash TEXT NOT NULL, 
	player_id INTEGER, 
	class_id TEXT, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_invitations PRIMARY KEY (token_hash), 
	CONSTRAINT fk_invitations_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_invitations_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "invitations" VALUES('12fcc62adb9eb1d90fa53a1c4db95fa8e5e62f78144c0f8ade5e5cea909a813c',1,NULL,'2027-01-01 02:21:59.702061');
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
INSERT INTO "knocks" VALUES('ed7420593718bac5','ef62213ea7b1c764','Zoë Adler',99,NULL,'2026-12-25 02:22:05.715777');
CREATE TABLE moves (
	game_id TEXT NOT NULL, 
	turn INTEGER NOT NULL, 
	move TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	utc_offset INTEGER NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (game_id, turn), 
	CONSTRAINT fk_moves_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',0,'3-8','2026-12-25 02:22:00.663688',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',1,'7-5','2026-12-25 02:22:00.705089',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',2,'7-2','2026-12-25 02:22:00.728389',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',3,'4-1','2026-12-25 02:22:00.765824',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',4,'7-4','2026-12-25 02:22:00.802841',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',5,'3-2','2026-12-25 02:22:00.832842',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',6,'3-1','2026-12-25 02:22:00.860425',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',7,'8-3','2026-12-25 02:22:00.894467',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',8,'8-5','2026-12-25 02:22:00.933779',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',9,'8-6','2026-12-25 02:22:00.964113',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',10,'5-3','2026-12-25 02:22:00.993531',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',11,'4-6','2026-12-25 02:22:01.010605',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',12,'7-6','2026-12-25 02:22:01.020647',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',13,'4-7','2026-12-25 02:22:01.029795',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',14,'8-6','2026-12-25 02:22:01.041282',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',15,'4-8','2026-12-25 02:22:01.048554',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',16,'7-3','2026-12-25 02:22:01.062316',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',17,'5-7','2026-12-25 02:22:01.082290',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',18,'2-8','2026-12-25 02:22:01.108930',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',19,'1-2','2026-12-25 02:22:01.134697',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',20,'deal','2026-12-25 02:22:01.158849',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',21,'6-8','2026-12-25 02:22:01.183647',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',22,'6-5','2026-12-25 02:22:01.211708',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',23,'4-5','2026-12-25 02:22:01.225883',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',24,'4-6','2026-12-25 02:22:01.249681',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',25,'2-6','2026-12-25 02:22:01.265040',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',26,'7-2','2026-12-25 02:22:01.279448',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',27,'8-7','2026-12-25 02:22:01.307435',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',28,'2-8','2026-12-25 02:22:01.334991',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',29,'deal','2026-12-25 02:22:01.351754',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',30,'5-7','2026-12-25 02:22:01.369839',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',31,'7-3','2026-12-25 02:22:01.397113',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',32,'7-1','2026-12-25 02:22:01.430675',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',33,'2-7','2026-12-25 02:22:01.450773',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',34,'6-2','2026-12-25 02:22:01.476918',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',35,'7-8','2026-12-25 02:22:01.499877',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',36,'5-7','2026-12-25 02:22:01.521237',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',37,'deal','2026-12-25 02:22:01.541427',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',38,'6-4','2026-12-25 02:22:01.563797',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',39,'3-1','2026-12-25 02:22:01.584204',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',40,'1-7','2026-12-25 02:22:01.600274',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',41,'6-4','2026-12-25 02:22:01.616313',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',42,'6-7','2026-12-25 02:22:01.642845',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',43,'4-6','2026-12-25 02:22:01.658378',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',44,'8-4','2026-12-25 02:22:01.674997',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',45,'3-7','2026-12-25 02:22:01.692915',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',46,'3-4','2026-12-25 02:22:01.715473',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',47,'1-4','2026-12-25 02:22:01.740863',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',48,'2-1','2026-12-25 02:22:01.765219',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',49,'5-8','2026-12-25 02:22:01.782251',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',50,'5-3','2026-12-25 02:22:01.797038',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',51,'6-5','2026-12-25 02:22:01.819764',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',52,'4-6','2026-12-25 02:22:01.840705',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',53,'2-7','2026-12-25 02:22:01.852274',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',54,'3-2','2026-12-25 02:22:01.874524',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',55,'6-3','2026-12-25 02:22:01.891758',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',56,'deal','2026-12-25 02:22:01.910180',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',57,'5-2','2026-12-25 02:22:01.933667',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',58,'5-1','2026-12-25 02:22:01.960433',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',59,'6-5','2026-12-25 02:22:01.985803',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',60,'7-3','2026-12-25 02:22:02.005515',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',61,'7-1','2026-12-25 02:22:02.026153',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',62,'7-5','2026-12-25 02:22:02.041472',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',63,'3-8','2026-12-25 02:22:02.052701',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',64,'2-3','2026-12-25 02:22:02.064946',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',65,'6-2','2026-12-25 02:22:02.077598',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',66,'6-5','2026-12-25 02:22:02.084544',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',67,'3-2','2026-12-25 02:22:02.098558',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',68,'8-3','2026-12-25 02:22:02.104398',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',69,'5-8','2026-12-25 02:22:02.117234',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',70,'8-6','2026-12-25 02:22:02.124365',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',71,'3-8','2026-12-25 02:22:02.137125',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',72,'2-5','2026-12-25 02:22:02.142924',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',73,'8-2','2026-12-25 02:22:02.151899',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',74,'8-4','2026-12-25 02:22:02.160554',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',75,'8-1','2026-12-25 02:22:02.168433',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',76,'6-8','2026-12-25 02:22:02.176326',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',77,'6-5','2026-12-25 02:22:02.184681',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',78,'6-2','2026-12-25 02:22:02.191942',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',79,'5-4','2026-12-25 02:22:02.201464',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',80,'8-5','2026-12-25 02:22:02.208337',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',81,'8-5','2026-12-25 02:22:02.219563',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',82,'8-1','2026-12-25 02:22:02.240051',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',83,'4-5','2026-12-25 02:22:02.246716',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',84,'1-3','2026-12-25 02:22:02.252888',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',85,'1-4','2026-12-25 02:22:02.260405',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',86,'1-5','2026-12-25 02:22:02.268111',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',87,'5-1','2026-12-25 02:22:02.276667',0);
INSERT INTO "moves" VALUES('16bb4e4eed23ebc2',88,'5-4','2026-12-25 02:22:02.290221',0);
INSERT INTO "moves" VALUES('2c9e4cdc293c9e18',0,'deal','2026-12-25 02:22:02.312182',0);
CREATE TABLE phone_codes (
	player_id INTEGER NOT NULL, 
	code_hash TEXT NOT NULL, 
	destination TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_phone_codes PRIMARY KEY (player_id), 
	CONSTRAINT fk_phone_codes_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT uq_phone_codes_code_hash UNIQUE (code_hash)
);
INSERT INTO "phone_codes" VALUES(3,'a31132cf77e2c3a9f705bdb99bf89ea4ef9bbd4846380e849c33dd8e1377598c','/tutorial/bits#try-hex','2026-12-25 02:25:00.534659');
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
INSERT INTO "places" VALUES('149eae89e831e592','ef62213ea7b1c764',2,'Zoë Adler','007','zoe@example.org',2000,'2026-12-25 02:21:59.677926',NULL);
INSERT INTO "places" VALUES('37fe8d56a070261a','ef62213ea7b1c764',3,'李 明',NULL,NULL,2000,'2026-12-25 02:21:59.850965','2026-12-25 02:21:59.862237');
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
INSERT INTO "players" VALUES(1,'920099393a0b005d','Ms Okafor','ms okafor','scrypt:1024:8:1$MrdSMHYTCLi5Fo0b$6fc6b8b4611eda8913fa6f770bee655ea3e481d65e0444ddcd8804b63a9ee2bdb92f464866cdc71e3c7868303a5858b8a6de74c5791b8c578590f375f88943b3','{}','2026-12-25 02:21:59.310905');
INSERT INTO "players" VALUES(2,'178c787d8b7a70df','Zoë Adler','zoe adler',NULL,'{}','2026-12-25 02:21:59.674350');
INSERT INTO "players" VALUES(3,'df411decb28a0c23','李 明','李 明','scrypt:1024:8:1$7Ay8f0hvEKa3PH5H$2d9b08e178b88711acefa933d07bdf62636483bb8d60d596f207854cad8d70f72e6e9823e8d69a39eaef43936a65ddf7c54914cc06cbe4af79d5d6e01dab739c','{}','2026-12-25 02:21:59.849514');
CREATE TABLE pupil_accounts (
	player_id INTEGER NOT NULL, 
	made_by_class BOOLEAN NOT NULL, 
	CONSTRAINT pk_pupil_accounts PRIMARY KEY (player_id), 
	CONSTRAINT fk_pupil_accounts_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "pupil_accounts" VALUES(2,1);
INSERT INTO "pupil_accounts" VALUES(3,1);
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
	day DATE NOT NULL, 
	CONSTRAINT pk_readings PRIMARY KEY (id), 
	CONSTRAINT fk_readings_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "readings" VALUES(1,3,'check','e8553795b356718b',1,'value',4,'E','E','E',1,900,900,'glyph','[["E", "E"]]','2026-12-25 02:22:00.083632',0,'2026-12-25');
INSERT INTO "readings" VALUES(2,3,'check','e8553795b356718b',2,'value',4,'D','D','D',1,900,900,'glyph','[["D", "D"]]','2026-12-25 02:22:00.127642',0,'2026-12-25');
INSERT INTO "readings" VALUES(3,3,'check','e8553795b356718b',3,'value',4,'A','A','A',1,900,900,'glyph','[["A", "A"]]','2026-12-25 02:22:00.156246',0,'2026-12-25');
INSERT INTO "readings" VALUES(4,3,'check','e8553795b356718b',4,'value',4,'F','F','E',0,900,900,'glyph','[["F", "E"]]','2026-12-25 02:22:00.189796',0,'2026-12-25');
INSERT INTO "readings" VALUES(5,3,'practice','2b3a14cabd41e203',1,'value',4,'1','1','1',1,900,900,'glyph','[["1", "1"]]','2026-12-25 02:22:00.325702',0,'2026-12-25');
INSERT INTO "readings" VALUES(6,3,'practice','2b3a14cabd41e203',2,'value',4,'2','2','3',0,900,900,'glyph','[["2", "3"]]','2026-12-25 02:22:00.350230',0,'2026-12-25');
INSERT INTO "readings" VALUES(7,3,'refusal','2c9e4cdc293c9e18',1,'card',8,'19','A','44',0,NULL,NULL,'glyph','[["9", null], ["4", null]]','2026-12-25 02:22:02.329391',0,'2026-12-25');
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
INSERT INTO "reviews" VALUES('2c9e4cdc293c9e18','2026-12-25 02:22:02.366413',NULL,'2026-12-25 02:22:05.587418',0.5,1,NULL,'8-2 5-6 6-7 5-4 6-4 6-5 6-8 5-8 5-8 5-3 2-5 5-2 4-5 2-4 2-3 4-2 4-1 4-3 4-3 4-3 7-8 2-1 7-2 6-7 6-8 deal 6-1 8-1 8-4 7-5 6-5 8-6 8-5 6-5 8-6 8-3 8-6 3-8 6-8 5-6 4-5 deal 8-4 4-2 7-4 5-7 7-2 3-6 3-7 deal 4-8 1-2 7-2 7-3 7-1 7-6 4-7 8-4 5-8 4-5 8-4 8-7 8-4 8-2 7-8 4-8 7-4 7-8 1-7 4-8 6-4 1-6 1-5 2-1 7-5 6-7 6-1 3-6 3-2 7-1 5-7 5-2 5-3 7-2 3-7 3-8 5-3 3-5 4-3 3-4 5-3 2-5 2-8 7-2 1-7 4-1 1-4 5-8 1-5 1-8 3-1 8-3 1-8 2-1 5-3 2-5 2-3 2-4 2-7 6-2 2-6 7-2 8-7 8-3 6-3 8-6 3-8 6-3 8-6 8-5 8-7 3-5 8-1 7-1 6-3 3-2');
CREATE TABLE secrets (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_secrets PRIMARY KEY (name)
);
INSERT INTO "secrets" VALUES('cookies','A6tB1bCKc0PB2D5f-TqHy-u41Ese8zMvJAjR81-Hof4');
CREATE TABLE sign_ins (
	token_hash TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_sign_ins PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sign_ins_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "sign_ins" VALUES('74861956c987060f66b9336f90c35da437803afb7b961551069b17e8ff5c50bc',1,'2026-12-25 02:21:59.383303');
INSERT INTO "sign_ins" VALUES('16c4dfd71c297e70c79c96a091f269d56ef88dec47ac3b6ad43b05b14d9b62e0',3,'2026-12-25 02:21:59.851932');
CREATE TABLE skill_summaries (
	player_id INTEGER NOT NULL, 
	skill TEXT NOT NULL, 
	state JSON NOT NULL, 
	CONSTRAINT pk_skill_summaries PRIMARY KEY (player_id, skill), 
	CONSTRAINT fk_skill_summaries_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "skill_summaries" VALUES(3,'glyph','{"parts": {"E": [[[true, 900]], 1, 1, 1, 1, false, [2.3065, 2.118103970459016, 739975, 739977]], "D": [[[true, 900]], 1, 1, 1, 2, false, [2.3065, 2.118103970459016, 739975, 739977]], "A": [[[true, 900]], 1, 1, 1, 3, false, [2.3065, 2.118103970459016, 739975, 739977]], "F": [[[false, null]], 1, 0, 0, 4, false, [0.212, 6.4133, 739975, 739976]], "1": [[[true, 900]], 1, 1, 1, 5, false, [2.3065, 2.118103970459016, 739975, 739977]], "2": [[[false, null]], 1, 0, 0, 6, false, [0.212, 6.4133, 739975, 739976]], "9": [[], 0, 0, 0, 0, true, null], "4": [[], 0, 0, 0, 0, true, null]}, "kinds": {"value/4": [[[true, 900], [true, 900], [true, 900], [false, 900], [true, 900], [false, 900]], 6, 4, 0, 0, false, null]}, "count": 6, "last_new": 6}');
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
INSERT INTO "teaching" VALUES('ef62213ea7b1c764',1);
CREATE TABLE tutorial_completions (
	player_id INTEGER NOT NULL, 
	slug TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_tutorial_completions PRIMARY KEY (player_id, slug), 
	CONSTRAINT fk_tutorial_completions_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tutorial_completions" VALUES(3,'bits','2026-12-25 02:22:00.500590');
CREATE TABLE tutorial_exercises (
	player_id INTEGER NOT NULL, 
	slug TEXT NOT NULL, 
	exercise TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_tutorial_exercises PRIMARY KEY (player_id, slug, exercise), 
	CONSTRAINT fk_tutorial_exercises_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tutorial_exercises" VALUES(3,'bits','switches','2026-12-25 02:22:00.444054');
INSERT INTO "tutorial_exercises" VALUES(3,'bits','hex','2026-12-25 02:22:00.498750');
CREATE INDEX ix_guesses_last_at ON guesses (last_at);
CREATE INDEX ix_assignments_class_id ON assignments (class_id);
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
COMMIT;
