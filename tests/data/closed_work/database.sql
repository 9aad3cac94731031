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
INSERT INTO "assignments" VALUES('d62cd95e7c1856a9','04a2e3bbaf9dfbcb',1,'check','Check: Read the value',NULL,'2026-12-25 10:12:45.186870',NULL,1,'[]','value',4,4,0,0,NULL,'best',0,'');
INSERT INTO "assignments" VALUES('e3c35d459e0323a2','04a2e3bbaf9dfbcb',2,'drill','Practise: Read the value',NULL,'2026-12-25 10:12:45.873610','2020-01-01 23:59:59.000000',1,'[]','value',4,4,0,80,NULL,'best',0,'');
INSERT INTO "assignments" VALUES('cf235677295c8cf6','04a2e3bbaf9dfbcb',3,'check','Check: Read the value',NULL,'2026-12-25 10:12:46.544140',NULL,1,'[]','value',4,4,1,0,NULL,'best',0,'');
INSERT INTO "assignments" VALUES('153ed9324aa64c9b','04a2e3bbaf9dfbcb',4,'sections','Tutorial: Bits, place value and why hex exists, and 1 more',NULL,'2026-12-25 10:12:47.388726',NULL,1,'["bits", "glyph"]','',0,0,0,0,NULL,'best',0,'');
INSERT INTO "assignments" VALUES('d42511b6d7d37eee','04a2e3bbaf9dfbcb',5,'deal','Play deal 7',NULL,'2026-12-25 10:12:47.475735',NULL,1,'[]','',0,0,0,0,NULL,'best',7,'classic');
INSERT INTO "assignments" VALUES('1f7014eb9464d404','06ce508b91ef322f',1,'check','Check: Read the value',NULL,'2026-12-25 10:12:47.988541','2099-01-01 23:59:59.000000',0,'[]','value',4,4,0,0,NULL,'best',0,'');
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
INSERT INTO "attempts" VALUES('cd09191723d2647a','d62cd95e7c1856a9','d582eea45f0fdc7b',0);
INSERT INTO "attempts" VALUES('7fcba30718f99be7','d62cd95e7c1856a9','6a7f1068522f0bb6',0);
INSERT INTO "attempts" VALUES('39f86709dc800075','d62cd95e7c1856a9','9a1055ba578036f3',0);
INSERT INTO "attempts" VALUES('a8210c1bfc6501ba','e3c35d459e0323a2','d582eea45f0fdc7b',0);
INSERT INTO "attempts" VALUES('052574daa96aeec4','e3c35d459e0323a2','d582eea45f0fdc7b',0);
INSERT INTO "attempts" VALUES('dea3e02e84d6c5fc','e3c35d459e0323a2','6a7f1068522f0bb6',0);
INSERT INTO "attempts" VALUES('ef1f20ff1266de87','cf235677295c8cf6','d582eea45f0fdc7b',0);
INSERT INTO "attempts" VALUES('7b2ce23c3c673d07','cf235677295c8cf6','6a7f1068522f0bb6',1);
INSERT INTO "attempts" VALUES('2310c233a13bb44c','1f7014eb9464d404','81801b3abb056beb',0);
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
INSERT INTO "classes" VALUES('04a2e3bbaf9dfbcb','9B','NM7DKM',1,0,NULL,0,'2026-12-25 10:12:44.385662');
INSERT INTO "classes" VALUES('06ce508b91ef322f','Last year','RRHN7J',1,1,NULL,0,'2026-12-25 10:12:44.428078');
INSERT INTO "classes" VALUES('00c6cd3056d7a829','Club','4FCMY4',1,0,NULL,0,'2026-12-25 10:12:44.474529');
CREATE TABLE contact (
	id INTEGER NOT NULL, 
	url TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_contact PRIMARY KEY (id)
);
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
INSERT INTO "drills" VALUES('cd09191723d2647a',2,'value',4,'check','[]',4,'[[2, "A", null], [3, "E", null], [4, "F", null]]',1,1,900,'2026-12-25 10:12:45.268543',NULL,0);
INSERT INTO "drills" VALUES('7fcba30718f99be7',3,'value',4,'check','[]',4,'[]',4,3,3600,'2026-12-25 10:12:45.422269','2026-12-25 10:12:45.587249',0);
INSERT INTO "drills" VALUES('39f86709dc800075',4,'value',4,'check','[]',4,'[]',4,2,3600,'2026-12-25 10:12:45.639588','2026-12-25 10:12:45.838862',0);
INSERT INTO "drills" VALUES('a8210c1bfc6501ba',2,'value',4,'practice','[]',4,'[]',4,2,3600,'2026-12-25 10:12:45.928563','2026-12-25 10:12:46.067111',0);
INSERT INTO "drills" VALUES('052574daa96aeec4',2,'value',4,'practice','[]',4,'[[4, "3", "3"]]',3,3,2700,'2026-12-25 10:12:46.134472',NULL,0);
INSERT INTO "drills" VALUES('dea3e02e84d6c5fc',3,'value',4,'practice','[]',4,'[]',4,4,3600,'2026-12-25 10:12:46.297090','2026-12-25 10:12:46.464719',0);
INSERT INTO "drills" VALUES('ef1f20ff1266de87',2,'value',4,'check','[]',4,'[]',4,4,36000,'2026-12-25 10:12:46.601236','2026-12-25 10:12:46.854402',0);
INSERT INTO "drills" VALUES('7b2ce23c3c673d07',3,'value',4,'check','[]',4,'[]',4,4,3600,'2026-12-25 10:12:46.950797','2026-12-25 10:12:47.247335',0);
INSERT INTO "drills" VALUES('2310c233a13bb44c',2,'value',4,'check','[]',4,'[[3, "F", null], [4, "D", null]]',2,2,1800,'2026-12-25 10:12:48.039254',NULL,0);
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
INSERT INTO "games" VALUES('e0663fc2b9fea050',2,'classic',7,'',0,'playing',1,'2026-12-25 10:12:47.582932',NULL,0);
CREATE TABLE guesses (
	target TEXT NOT NULL, 
	count INTEGER NOT NULL, 
	last_at DATETIME NOT NULL, 
	CONSTRAINT pk_guesses PRIMARY KEY (target)
);
CREATE TABLE invitations (
	token_hash TEXT NOT NULL, 
	player_id INTEGER, 
	class_id TEXT, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_invitations PRIMARY KEY (token_hash), 
	CONSTRAINT fk_invitations_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_invitations_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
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
CREATE TABLE moves (
	game_id TEXT NOT NULL, 
	turn INTEGER NOT NULL, 
	move TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	utc_offset INTEGER NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (game_id, turn), 
	CONSTRAINT fk_moves_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "moves" VALUES('e0663fc2b9fea050',0,'deal','2026-12-25 10:12:47.689638',0);
CREATE TABLE phone_codes (
	player_id INTEGER NOT NULL, 
	code_hash TEXT NOT NULL, 
	destination TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_phone_codes PRIMARY KEY (player_id), 
	CONSTRAINT fk_phone_codes_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT uq_phone_codes_code_hash UNIQUE (code_hash)
);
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
INSERT INTO "places" VALUES('d582eea45f0fdc7b','04a2e3bbaf9dfbcb',2,'Sam Lee',NULL,NULL,2000,'2026-12-25 10:12:44.600233','2026-12-25 10:12:44.625394');
INSERT INTO "places" VALUES('6a7f1068522f0bb6','04a2e3bbaf9dfbcb',3,'Al Ek',NULL,NULL,2000,'2026-12-25 10:12:44.853211','2026-12-25 10:12:44.881488');
INSERT INTO "places" VALUES('9a1055ba578036f3','00c6cd3056d7a829',4,'Mo Ved',NULL,NULL,2000,'2026-12-25 10:12:44.979120','2026-12-25 10:12:45.003692');
INSERT INTO "places" VALUES('32f9893966f037b5','04a2e3bbaf9dfbcb',5,'Never Came',NULL,NULL,2000,'2026-12-25 10:12:45.088629','2026-12-25 10:12:45.114599');
INSERT INTO "places" VALUES('81801b3abb056beb','06ce508b91ef322f',2,'Sam Lee',NULL,NULL,2000,'2026-12-25 10:12:47.930591','2026-12-25 10:12:47.948030');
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
INSERT INTO "players" VALUES(1,'438aef433efe8e4b','Ms Okafor','ms okafor','scrypt:1024:8:1$ciAWxtyi08wPrsWB$e3e0ea2d17663c2eaf5e6cc8dd38ff2fecac7734f844e5acbc28340a9dbedd8102becc437da5bbc7276134081426079097bd4950f6f21da6f87b09f9a822e621','{}','2026-12-25 10:12:44.227230');
INSERT INTO "players" VALUES(2,'e4cebfa414a22b6d','Sam Lee','sam lee','scrypt:1024:8:1$jy8j9ipbgc8I7Qn1$712bb9df5fc80ad1a2243396a3d09595adb1f4a39b4a9d9019aa8c214ee042c5362905af39aac8de7b08a1419964ca36058a40910b44c36048a480cc34b64ed5','{}','2026-12-25 10:12:44.584330');
INSERT INTO "players" VALUES(3,'6dde997eeef87fcd','Al Ek','al ek','scrypt:1024:8:1$gxuGpXr6l8KezeYN$762550ea01b76340325a0c14e5827516abad539aa53521c393d4736e7c0f13a5e48fc08b3c59d1817b33831fd2354b947f4da01f45df2b63c03f8461def1a12f','{}','2026-12-25 10:12:44.852322');
INSERT INTO "players" VALUES(4,'262c38a0bd8f7f5a','Mo Ved','mo ved','scrypt:1024:8:1$s2QIFOCMhXcSjeXt$0e740b7100cc176d86973d2b3099b7582de418247cbbff22d63858c4284270872be1d3786f039c2c3a8a6b4598c92601a572c09dd14d78a7f7648327384a2c2a','{}','2026-12-25 10:12:44.965625');
INSERT INTO "players" VALUES(5,'a7822f8d5e584c22','Never Came','never came','scrypt:1024:8:1$1Npw8OMR2DFc9XZX$100b050f54f93fb3e0ba7119c6f699397914f0d2864ffc94aab1c30d7d76f07c52eea4e8227654f1a0e63b2a48ddb7bd2c1268ddf96edbbcaf1df61a70d4290c','{}','2026-12-25 10:12:45.087905');
CREATE TABLE pupil_accounts (
	player_id INTEGER NOT NULL, 
	made_by_class BOOLEAN NOT NULL, 
	CONSTRAINT pk_pupil_accounts PRIMARY KEY (player_id), 
	CONSTRAINT fk_pupil_accounts_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "pupil_accounts" VALUES(2,1);
INSERT INTO "pupil_accounts" VALUES(3,1);
INSERT INTO "pupil_accounts" VALUES(4,1);
INSERT INTO "pupil_accounts" VALUES(5,1);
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
INSERT INTO "readings" VALUES(1,2,'check','cd09191723d2647a',1,'value',4,'D','D','D',1,900,900,'glyph','[["D", "D"]]','2026-12-25 10:12:45.355889',0,'2026-12-25');
INSERT INTO "readings" VALUES(2,3,'check','7fcba30718f99be7',1,'value',4,'F','F','F',1,900,900,'glyph','[["F", "F"]]','2026-12-25 10:12:45.449174',0,'2026-12-25');
INSERT INTO "readings" VALUES(3,3,'check','7fcba30718f99be7',2,'value',4,'A','A','A',1,900,900,'glyph','[["A", "A"]]','2026-12-25 10:12:45.503485',0,'2026-12-25');
INSERT INTO "readings" VALUES(4,3,'check','7fcba30718f99be7',3,'value',4,'D','D','D',1,900,900,'glyph','[["D", "D"]]','2026-12-25 10:12:45.532057',0,'2026-12-25');
INSERT INTO "readings" VALUES(5,3,'check','7fcba30718f99be7',4,'value',4,'E','E','F',0,900,900,'glyph','[["E", "F"]]','2026-12-25 10:12:45.585008',0,'2026-12-25');
INSERT INTO "readings" VALUES(6,4,'check','39f86709dc800075',1,'value',4,'F','F','F',1,900,900,'glyph','[["F", "F"]]','2026-12-25 10:12:45.692965',0,'2026-12-25');
INSERT INTO "readings" VALUES(7,4,'check','39f86709dc800075',2,'value',4,'E','E','E',1,900,900,'glyph','[["E", "E"]]','2026-12-25 10:12:45.743007',0,'2026-12-25');
INSERT INTO "readings" VALUES(8,4,'check','39f86709dc800075',3,'value',4,'D','D','C',0,900,900,'glyph','[["D", "C"]]','2026-12-25 10:12:45.783769',0,'2026-12-25');
INSERT INTO "readings" VALUES(9,4,'check','39f86709dc800075',4,'value',4,'A','A','B',0,900,900,'glyph','[["A", "B"]]','2026-12-25 10:12:45.821613',0,'2026-12-25');
INSERT INTO "readings" VALUES(10,2,'practice','a8210c1bfc6501ba',1,'value',4,'1','1','1',1,900,900,'glyph','[["1", "1"]]','2026-12-25 10:12:45.985238',0,'2026-12-25');
INSERT INTO "readings" VALUES(11,2,'practice','a8210c1bfc6501ba',2,'value',4,'2','2','2',1,900,900,'glyph','[["2", "2"]]','2026-12-25 10:12:46.009206',0,'2026-12-25');
INSERT INTO "readings" VALUES(12,2,'practice','a8210c1bfc6501ba',3,'value',4,'4','4','5',0,900,900,'glyph','[["4", "5"]]','2026-12-25 10:12:46.038122',0,'2026-12-25');
INSERT INTO "readings" VALUES(13,2,'practice','a8210c1bfc6501ba',4,'value',4,'8','8','9',0,900,900,'glyph','[["8", "9"]]','2026-12-25 10:12:46.066122',0,'2026-12-25');
INSERT INTO "readings" VALUES(14,2,'practice','052574daa96aeec4',1,'value',4,'0','0','0',1,900,900,'glyph','[["0", "0"]]','2026-12-25 10:12:46.173011',0,'2026-12-25');
INSERT INTO "readings" VALUES(15,2,'practice','052574daa96aeec4',2,'value',4,'4','4','4',1,900,900,'glyph','[["4", "4"]]','2026-12-25 10:12:46.209201',0,'2026-12-25');
INSERT INTO "readings" VALUES(16,2,'practice','052574daa96aeec4',3,'value',4,'8','8','8',1,900,900,'glyph','[["8", "8"]]','2026-12-25 10:12:46.245709',0,'2026-12-25');
INSERT INTO "readings" VALUES(17,3,'practice','dea3e02e84d6c5fc',1,'value',4,'1','1','1',1,900,900,'glyph','[["1", "1"]]','2026-12-25 10:12:46.354897',0,'2026-12-25');
INSERT INTO "readings" VALUES(18,3,'practice','dea3e02e84d6c5fc',2,'value',4,'2','2','2',1,900,900,'glyph','[["2", "2"]]','2026-12-25 10:12:46.386249',0,'2026-12-25');
INSERT INTO "readings" VALUES(19,3,'practice','dea3e02e84d6c5fc',3,'value',4,'E','E','E',1,900,900,'glyph','[["E", "E"]]','2026-12-25 10:12:46.413652',0,'2026-12-25');
INSERT INTO "readings" VALUES(20,3,'practice','dea3e02e84d6c5fc',4,'value',4,'4','4','4',1,900,900,'glyph','[["4", "4"]]','2026-12-25 10:12:46.463761',0,'2026-12-25');
INSERT INTO "readings" VALUES(21,2,'check','ef1f20ff1266de87',1,'value',4,'F','F','F',1,9000,9000,'glyph','[["F", "F"]]','2026-12-25 10:12:46.669449',0,'2026-12-25');
INSERT INTO "readings" VALUES(22,2,'check','ef1f20ff1266de87',2,'value',4,'D','D','D',1,9000,9000,'glyph','[["D", "D"]]','2026-12-25 10:12:46.716568',0,'2026-12-25');
INSERT INTO "readings" VALUES(23,2,'check','ef1f20ff1266de87',3,'value',4,'A','A','A',1,9000,9000,'glyph','[["A", "A"]]','2026-12-25 10:12:46.752342',0,'2026-12-25');
INSERT INTO "readings" VALUES(24,2,'check','ef1f20ff1266de87',4,'value',4,'E','E','E',1,9000,9000,'glyph','[["E", "E"]]','2026-12-25 10:12:46.828945',0,'2026-12-25');
INSERT INTO "readings" VALUES(25,3,'check','7b2ce23c3c673d07',1,'value',4,'A','A','A',1,900,900,'glyph','[["A", "A"]]','2026-12-25 10:12:47.051335',0,'2026-12-25');
INSERT INTO "readings" VALUES(26,3,'check','7b2ce23c3c673d07',2,'value',4,'E','E','E',1,900,900,'glyph','[["E", "E"]]','2026-12-25 10:12:47.122925',0,'2026-12-25');
INSERT INTO "readings" VALUES(27,3,'check','7b2ce23c3c673d07',3,'value',4,'F','F','F',1,900,900,'glyph','[["F", "F"]]','2026-12-25 10:12:47.180671',0,'2026-12-25');
INSERT INTO "readings" VALUES(28,3,'check','7b2ce23c3c673d07',4,'value',4,'D','D','D',1,900,900,'glyph','[["D", "D"]]','2026-12-25 10:12:47.246335',0,'2026-12-25');
INSERT INTO "readings" VALUES(29,2,'check','2310c233a13bb44c',1,'value',4,'E','E','E',1,900,900,'glyph','[["E", "E"]]','2026-12-25 10:12:48.084402',0,'2026-12-25');
INSERT INTO "readings" VALUES(30,2,'check','2310c233a13bb44c',2,'value',4,'A','A','A',1,900,900,'glyph','[["A", "A"]]','2026-12-25 10:12:48.127250',0,'2026-12-25');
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
CREATE TABLE secrets (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_secrets PRIMARY KEY (name)
);
INSERT INTO "secrets" VALUES('cookies','dUrCHSnnuijsUTBotMXf50jtOliXfy5_aJ4PsO4hC5w');
CREATE TABLE sign_ins (
	token_hash TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_sign_ins PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sign_ins_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "sign_ins" VALUES('ab06c660f73df8ab611bc93c6b7272697398b61a6b3fbb2e31354ffac1829441',1,'2026-12-25 10:12:44.325996');
INSERT INTO "sign_ins" VALUES('9acc52742291731bbc2f0fd93ff6dfe45c6bdf9147ffd8abb2ede97052d94a75',2,'2026-12-25 10:12:44.608692');
INSERT INTO "sign_ins" VALUES('9c1b99a48b07160dff7340c4e90c63882fc69b81ccb04a8914879219b2177708',3,'2026-12-25 10:12:44.867073');
INSERT INTO "sign_ins" VALUES('c0b46795c5f390c9390744bcda840511c73f2c2b35dfa8dab0305fd31282020d',4,'2026-12-25 10:12:44.980213');
INSERT INTO "sign_ins" VALUES('998a848d5e645a3fea0f73bf852b44ade76891383e61aef4d7b5abccdbe12141',5,'2026-12-25 10:12:45.089474');
CREATE TABLE skill_summaries (
	player_id INTEGER NOT NULL, 
	skill TEXT NOT NULL, 
	state JSON NOT NULL, 
	CONSTRAINT pk_skill_summaries PRIMARY KEY (player_id, skill), 
	CONSTRAINT fk_skill_summaries_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "skill_summaries" VALUES(2,'glyph','{"parts": {"D": [[[true, 900], [true, 9000]], 2, 2, 2, 10, false, [2.3065, 2.118103970459016, 739975, 739977]], "1": [[[true, 900]], 1, 1, 1, 2, false, [2.3065, 2.118103970459016, 739975, 739977]], "2": [[[true, 900]], 1, 1, 1, 3, false, [2.3065, 2.118103970459016, 739975, 739977]], "4": [[[false, null], [true, 900]], 2, 1, 1, 7, false, [0.212, 6.4133, 739975, 739976]], "8": [[[false, null], [true, 900]], 2, 1, 1, 8, false, [0.212, 6.4133, 739975, 739976]], "0": [[[true, 900]], 1, 1, 1, 6, false, [2.3065, 2.118103970459016, 739975, 739977]], "F": [[[true, 9000]], 1, 1, 1, 9, false, [1.2931, 5.112170705601056, 739975, 739976]], "A": [[[true, 9000], [true, 900]], 2, 2, 2, 14, false, [1.2931, 5.112170705601056, 739975, 739976]], "E": [[[true, 9000], [true, 900]], 2, 2, 2, 13, false, [1.2931, 5.112170705601056, 739975, 739976]]}, "kinds": {"value/4": [[[true, 9000], [true, 9000], [true, 9000], [true, 9000], [true, 900], [true, 900]], 14, 12, 9, 0, false, null]}, "count": 14, "last_new": 12}');
INSERT INTO "skill_summaries" VALUES(3,'glyph','{"parts": {"F": [[[true, 900], [true, 900]], 2, 2, 2, 11, false, [2.3065, 2.118103970459016, 739975, 739977]], "A": [[[true, 900], [true, 900]], 2, 2, 2, 9, false, [2.3065, 2.118103970459016, 739975, 739977]], "D": [[[true, 900], [true, 900]], 2, 2, 2, 12, false, [2.3065, 2.118103970459016, 739975, 739977]], "E": [[[false, null], [true, 900], [true, 900]], 3, 2, 2, 10, false, [0.212, 6.4133, 739975, 739976]], "1": [[[true, 900]], 1, 1, 1, 5, false, [2.3065, 2.118103970459016, 739975, 739977]], "2": [[[true, 900]], 1, 1, 1, 6, false, [2.3065, 2.118103970459016, 739975, 739977]], "4": [[[true, 900]], 1, 1, 1, 8, false, [2.3065, 2.118103970459016, 739975, 739977]]}, "kinds": {"value/4": [[[true, 900], [true, 900], [true, 900], [true, 900], [true, 900], [true, 900]], 12, 11, 8, 0, false, null]}, "count": 12, "last_new": 8}');
INSERT INTO "skill_summaries" VALUES(4,'glyph','{"parts": {"F": [[[true, 900]], 1, 1, 1, 1, false, [2.3065, 2.118103970459016, 739975, 739977]], "E": [[[true, 900]], 1, 1, 1, 2, false, [2.3065, 2.118103970459016, 739975, 739977]], "D": [[[false, null]], 1, 0, 0, 3, false, [0.212, 6.4133, 739975, 739976]], "A": [[[false, null]], 1, 0, 0, 4, false, [0.212, 6.4133, 739975, 739976]]}, "kinds": {"value/4": [[[true, 900], [true, 900], [false, 900], [false, 900]], 4, 2, 0, 0, false, null]}, "count": 4, "last_new": 4}');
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
INSERT INTO "teaching" VALUES('04a2e3bbaf9dfbcb',1);
INSERT INTO "teaching" VALUES('06ce508b91ef322f',1);
INSERT INTO "teaching" VALUES('00c6cd3056d7a829',1);
CREATE TABLE tutorial_completions (
	player_id INTEGER NOT NULL, 
	slug TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_tutorial_completions PRIMARY KEY (player_id, slug), 
	CONSTRAINT fk_tutorial_completions_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tutorial_completions" VALUES(2,'bits','2026-12-25 10:12:47.526402');
CREATE TABLE tutorial_exercises (
	player_id INTEGER NOT NULL, 
	slug TEXT NOT NULL, 
	exercise TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_tutorial_exercises PRIMARY KEY (player_id, slug, exercise), 
	CONSTRAINT fk_tutorial_exercises_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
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
