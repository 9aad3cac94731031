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
INSERT INTO "arrangements" VALUES('ef694be883f32b06','378d013db87ffa90',0,0,'2027-01-28 18:10:00.000000',1);
INSERT INTO "arrangements" VALUES('ce9b93b5d748b6b9','1a17dff0c052be61',0,1,NULL,0);
INSERT INTO "arrangements" VALUES('ce9b93b5d748b6b9','cdc03c7ee25fecdf',0,1,NULL,0);
INSERT INTO "arrangements" VALUES('51f2b2609d63cf50','1a17dff0c052be61',1,0,NULL,0);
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
INSERT INTO "assignments" VALUES('ef694be883f32b06','6d06f1e1289ce9d8',1,'check','Quiz',NULL,'2026-12-29 18:10:22.827060','2026-12-29 18:20:00.000000',1,'[]','value',4,4,0,0,NULL,'best',0,'','2026-12-29 18:30:26.199720',0,NULL,0,0,263327870320839,0,1);
INSERT INTO "assignments" VALUES('ce9b93b5d748b6b9','6d06f1e1289ce9d8',2,'drill','Long',NULL,'2026-12-29 18:10:23.392812',NULL,1,'[]','value',4,200,0,100,NULL,'best',0,'','2026-12-29 18:30:26.199720',0,NULL,0,0,18828361388937,0,1);
INSERT INTO "assignments" VALUES('2b9c27ce97699ce3','6d06f1e1289ce9d8',3,'sections','Tutorial: Bits, place value and why hex exists, and 1 more',NULL,'2026-12-29 18:10:25.919889',NULL,1,'["bits", "glyph"]','',0,0,0,0,NULL,'best',0,'','2026-12-29 18:30:26.199720',0,NULL,0,0,38920574701606,0,1);
INSERT INTO "assignments" VALUES('2502ccb69e4512a4','6d06f1e1289ce9d8',4,'deal','Play deal 1447',NULL,'2026-12-29 18:10:26.009140',NULL,1,'[]','',0,0,0,0,NULL,'best',1447,'classic','2026-12-29 18:30:26.199720',0,NULL,0,0,209354606106924,0,1);
INSERT INTO "assignments" VALUES('233965d1e8602b29','6d06f1e1289ce9d8',5,'check','Homework',NULL,'2026-12-29 18:30:26.341310','2027-01-03 18:30:00.000000',0,'[]','value',4,16,0,0,NULL,'best',0,'',NULL,0,NULL,0,0,58709698102841,0,1);
INSERT INTO "assignments" VALUES('e2cb9c2b3028a8c4','6d06f1e1289ce9d8',6,'check','Untouched',NULL,'2026-12-29 18:30:26.613129','2027-01-03 18:30:00.000000',0,'[]','value',4,4,0,0,NULL,'best',0,'',NULL,0,NULL,0,0,18171225618156,0,1);
INSERT INTO "assignments" VALUES('19270823a70ed953','6d06f1e1289ce9d8',7,'check','Overdue',NULL,'2026-12-29 18:30:26.644552','2026-12-29 18:29:00.000000',0,'[]','value',4,4,0,0,NULL,'best',0,'',NULL,0,NULL,0,0,220360564853024,0,1);
INSERT INTO "assignments" VALUES('3ba85196e774483c','6d06f1e1289ce9d8',8,'check','Reopened',NULL,'2026-12-29 18:30:26.754157',NULL,0,'[]','value',4,4,0,0,NULL,'best',0,'',NULL,0,NULL,0,0,109649637808797,0,1);
INSERT INTO "assignments" VALUES('51f2b2609d63cf50','6d06f1e1289ce9d8',9,'drill','Chosen',NULL,'2026-12-29 18:30:26.900020',NULL,0,'[]','value',4,4,0,80,NULL,'best',0,'',NULL,0,NULL,1,0,44889410734076,0,1);
INSERT INTO "assignments" VALUES('4653425c942c9606','c045c56281aaf7f9',1,'check','Before they came',NULL,'2026-12-29 18:30:27.294284',NULL,1,'[]','value',4,4,0,0,NULL,'best',0,'','2026-12-29 18:30:27.320415',0,NULL,0,0,114007606838457,0,1);
INSERT INTO "assignments" VALUES('afb94ad90acd57f3','c045c56281aaf7f9',2,'check','Club quiz',NULL,'2026-12-29 18:35:27.406992',NULL,0,'[]','value',4,4,0,0,NULL,'best',0,'',NULL,0,NULL,0,0,247650763054282,0,1);
INSERT INTO "assignments" VALUES('5995a665a9a3f1f7','f1d7625cef58a7a0',1,'check','Exam',NULL,'2026-12-29 18:35:27.682320',NULL,0,'[]','value',4,4,0,0,NULL,'best',0,'','2026-12-29 18:35:27.834850',0,NULL,0,0,246685616637224,0,1);
INSERT INTO "assignments" VALUES('a358f0e5cf61bc54','f1d7625cef58a7a0',2,'check','Not due',NULL,'2026-12-29 18:35:27.805020','2027-01-01 18:35:00.000000',0,'[]','value',4,4,0,0,NULL,'best',0,'','2026-12-29 18:35:27.834850',0,NULL,0,0,131903105306316,0,1);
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
INSERT INTO "attempts" VALUES('980f62c11b3cb242','ef694be883f32b06','05be374f3f740f98',0);
INSERT INTO "attempts" VALUES('2a18492b70a5667d','ef694be883f32b06','1a17dff0c052be61',0);
INSERT INTO "attempts" VALUES('2e4fb89d958350d0','ef694be883f32b06','cdc03c7ee25fecdf',0);
INSERT INTO "attempts" VALUES('468c52789a6e96d0','ef694be883f32b06','9a223d7e87cd4530',0);
INSERT INTO "attempts" VALUES('1d38ca203012d122','ef694be883f32b06','40296e0b72e2bf70',1);
INSERT INTO "attempts" VALUES('f93e874b018c6781','ef694be883f32b06','ae451646b7e96ecd',0);
INSERT INTO "attempts" VALUES('279d49bb6687954f','ce9b93b5d748b6b9','05be374f3f740f98',0);
INSERT INTO "attempts" VALUES('3f1d7e7f681e1bd4','233965d1e8602b29','cdc03c7ee25fecdf',0);
INSERT INTO "attempts" VALUES('5f10d1585aab98b0','233965d1e8602b29','05be374f3f740f98',0);
INSERT INTO "attempts" VALUES('09ad06a21a7bd4ed','19270823a70ed953','40296e0b72e2bf70',0);
INSERT INTO "attempts" VALUES('5453812cfbb7eb59','3ba85196e774483c','40296e0b72e2bf70',0);
INSERT INTO "attempts" VALUES('af35f274a5807a90','afb94ad90acd57f3','cdc03c7ee25fecdf',0);
INSERT INTO "attempts" VALUES('b803beaae8f364ed','19270823a70ed953','0cd5e5e6e0ec0ef6',0);
INSERT INTO "attempts" VALUES('3bf06e4a7d14a448','5995a665a9a3f1f7','a2020bbf809aa9c9',0);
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
INSERT INTO "classes" VALUES('6d06f1e1289ce9d8','9B','9TXJMP',1,0,NULL,0,'2026-12-29 18:10:22.261833',28);
INSERT INTO "classes" VALUES('c045c56281aaf7f9','Club','J7JYJM',1,0,NULL,0,'2026-12-29 18:10:22.280644',5);
INSERT INTO "classes" VALUES('f1d7625cef58a7a0','Last year','YY3FCP',1,1,NULL,0,'2026-12-29 18:10:22.291512',3);
CREATE TABLE closed_marks (
	assignment_id TEXT NOT NULL, 
	place_id TEXT NOT NULL, 
	result JSON NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_closed_marks PRIMARY KEY (assignment_id, place_id), 
	CONSTRAINT fk_closed_marks_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_closed_marks_place_id FOREIGN KEY(place_id) REFERENCES places (id) ON DELETE CASCADE
);
INSERT INTO "closed_marks" VALUES('ef694be883f32b06','05be374f3f740f98','{"note": "3 of 4", "started": true, "mark": 75, "lateness": "", "amount": 4, "accepted": false, "done_at": "2026-12-29T18:10:23.074627+00:00", "rounds": [{"drill_id": "980f62c11b3cb242", "started_at": "2026-12-29T18:10:22.876678+00:00", "finished_at": "2026-12-29T18:10:23.074627+00:00", "answered": 4, "length": 4, "scored": 3, "voided": false, "spent_ms": 3600}], "counting": ["980f62c11b3cb242"]}','2026-12-29 18:30:26.197805');
INSERT INTO "closed_marks" VALUES('ef694be883f32b06','1a17dff0c052be61','{"note": "4 of 4", "started": true, "mark": 100, "lateness": "Late", "amount": 4, "accepted": true, "done_at": "2026-12-29T18:30:26.258386+00:00", "rounds": [{"drill_id": "2a18492b70a5667d", "started_at": "2026-12-29T18:10:23.089899+00:00", "finished_at": "2026-12-29T18:30:26.258386+00:00", "answered": 4, "length": 4, "scored": 4, "voided": false, "spent_ms": 3600}], "counting": ["2a18492b70a5667d"]}','2026-12-29 18:30:26.281146');
INSERT INTO "closed_marks" VALUES('ef694be883f32b06','40296e0b72e2bf70','{"note": "Voided, to do again", "started": false, "mark": null, "lateness": "Overdue", "amount": 0, "accepted": false, "done_at": null, "rounds": [{"drill_id": "1d38ca203012d122", "started_at": "2026-12-29T18:10:23.238344+00:00", "finished_at": "2026-12-29T18:10:23.283019+00:00", "answered": 4, "length": 4, "scored": 0, "voided": true, "spent_ms": 3600}], "counting": []}','2026-12-29 18:30:27.229015');
INSERT INTO "closed_marks" VALUES('ef694be883f32b06','ae451646b7e96ecd','{"note": "2 of 4 answered, 2 right", "started": true, "mark": 50, "lateness": "Overdue", "amount": 2, "accepted": false, "done_at": null, "rounds": [{"drill_id": "f93e874b018c6781", "started_at": "2026-12-29T18:10:23.329211+00:00", "finished_at": null, "answered": 2, "length": 4, "scored": 2, "voided": false, "spent_ms": 1800}], "counting": ["f93e874b018c6781"]}','2026-12-29 18:30:26.197821');
INSERT INTO "closed_marks" VALUES('ef694be883f32b06','378d013db87ffa90','{"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": []}','2026-12-29 18:30:26.197824');
INSERT INTO "closed_marks" VALUES('ce9b93b5d748b6b9','05be374f3f740f98','{"note": "Goal met", "started": true, "mark": 100, "lateness": "", "amount": 200, "accepted": false, "done_at": "2026-12-29T18:10:25.896652+00:00", "rounds": [{"drill_id": "279d49bb6687954f", "started_at": "2026-12-29T18:10:23.452811+00:00", "finished_at": "2026-12-29T18:10:25.896652+00:00", "answered": 200, "length": 200, "scored": 199, "voided": false, "spent_ms": 180000}], "counting": ["279d49bb6687954f"]}','2026-12-29 18:30:26.197826');
INSERT INTO "closed_marks" VALUES('ce9b93b5d748b6b9','1a17dff0c052be61','{"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": []}','2026-12-29 18:30:26.197828');
INSERT INTO "closed_marks" VALUES('ce9b93b5d748b6b9','40296e0b72e2bf70','{"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": []}','2026-12-29 18:30:26.197831');
INSERT INTO "closed_marks" VALUES('ce9b93b5d748b6b9','ae451646b7e96ecd','{"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": []}','2026-12-29 18:30:26.197833');
INSERT INTO "closed_marks" VALUES('ce9b93b5d748b6b9','378d013db87ffa90','{"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": []}','2026-12-29 18:30:26.197837');
INSERT INTO "closed_marks" VALUES('2b9c27ce97699ce3','05be374f3f740f98','{"note": "1 of 2 read", "started": true, "mark": 50, "lateness": "", "amount": 3, "accepted": false, "done_at": null, "rounds": [], "counting": []}','2026-12-29 18:30:26.197839');
INSERT INTO "closed_marks" VALUES('2b9c27ce97699ce3','1a17dff0c052be61','{"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": []}','2026-12-29 18:30:26.197841');
INSERT INTO "closed_marks" VALUES('2b9c27ce97699ce3','40296e0b72e2bf70','{"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": []}','2026-12-29 18:30:26.197845');
INSERT INTO "closed_marks" VALUES('2b9c27ce97699ce3','ae451646b7e96ecd','{"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": []}','2026-12-29 18:30:26.197846');
INSERT INTO "closed_marks" VALUES('2b9c27ce97699ce3','378d013db87ffa90','{"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": []}','2026-12-29 18:30:26.197850');
INSERT INTO "closed_marks" VALUES('2502ccb69e4512a4','05be374f3f740f98','{"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": []}','2026-12-29 18:30:26.197852');
INSERT INTO "closed_marks" VALUES('2502ccb69e4512a4','1a17dff0c052be61','{"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": []}','2026-12-29 18:30:26.197854');
INSERT INTO "closed_marks" VALUES('2502ccb69e4512a4','40296e0b72e2bf70','{"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": []}','2026-12-29 18:30:26.197858');
INSERT INTO "closed_marks" VALUES('2502ccb69e4512a4','ae451646b7e96ecd','{"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": []}','2026-12-29 18:30:26.197859');
INSERT INTO "closed_marks" VALUES('2502ccb69e4512a4','378d013db87ffa90','{"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": []}','2026-12-29 18:30:26.197863');
INSERT INTO "closed_marks" VALUES('3ba85196e774483c','40296e0b72e2bf70','{"note": "4 of 4", "started": true, "mark": 100, "lateness": "Late", "amount": 4, "accepted": true, "done_at": "2026-12-29T18:30:26.854528+00:00", "rounds": [{"drill_id": "5453812cfbb7eb59", "started_at": "2026-12-29T18:30:26.778711+00:00", "finished_at": "2026-12-29T18:30:26.854528+00:00", "answered": 4, "length": 4, "scored": 4, "voided": false, "spent_ms": 3600}], "counting": ["5453812cfbb7eb59"]}','2026-12-29 18:30:27.229459');
INSERT INTO "closed_marks" VALUES('5995a665a9a3f1f7','a2020bbf809aa9c9','{"note": "2 of 4 answered, 1 right", "started": true, "mark": 25, "lateness": "", "amount": 2, "accepted": false, "done_at": null, "rounds": [{"drill_id": "3bf06e4a7d14a448", "started_at": "2026-12-29T18:35:27.757560+00:00", "finished_at": null, "answered": 2, "length": 4, "scored": 1, "voided": false, "spent_ms": 1800}], "counting": ["3bf06e4a7d14a448"]}','2026-12-29 18:35:27.830641');
INSERT INTO "closed_marks" VALUES('a358f0e5cf61bc54','a2020bbf809aa9c9','{"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": []}','2026-12-29 18:35:27.834671');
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
	utc_offset INTEGER NOT NULL, paper BIGINT DEFAULT '0' NOT NULL, memo JSON DEFAULT '{}' NOT NULL, 
	CONSTRAINT pk_drills PRIMARY KEY (id), 
	CONSTRAINT fk_drills_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "drills" VALUES('980f62c11b3cb242',2,'value',4,'check','[]',4,'[]',4,3,3600,'2026-12-29 18:10:22.876678','2026-12-29 18:10:23.074627',0,263327870320839,'{}');
INSERT INTO "drills" VALUES('2a18492b70a5667d',3,'value',4,'check','[]',4,'[]',4,4,3600,'2026-12-29 18:10:23.089899','2026-12-29 18:30:26.258386',0,263327870320839,'{}');
INSERT INTO "drills" VALUES('2e4fb89d958350d0',4,'value',4,'check','[]',4,'[]',4,2,3600,'2026-12-29 18:10:23.113156','2026-12-29 18:10:23.170985',0,263327870320839,'{}');
INSERT INTO "drills" VALUES('468c52789a6e96d0',7,'value',4,'check','[]',4,'[]',4,1,3600,'2026-12-29 18:10:23.185855','2026-12-29 18:10:23.230501',0,263327870320839,'{}');
INSERT INTO "drills" VALUES('1d38ca203012d122',5,'value',4,'check','[]',4,'[]',4,0,3600,'2026-12-29 18:10:23.238344','2026-12-29 18:10:23.283019',0,263327870320839,'{}');
INSERT INTO "drills" VALUES('f93e874b018c6781',6,'value',4,'check','[]',4,'[]',4,4,3600,'2026-12-29 18:10:23.329211','2026-12-29 18:30:26.318896',0,263327870320839,'{}');
INSERT INTO "drills" VALUES('279d49bb6687954f',2,'value',4,'check','[]',200,'[]',200,199,180000,'2026-12-29 18:10:23.452811','2026-12-29 18:10:25.896652',0,18828361388937,'{}');
INSERT INTO "drills" VALUES('3f1d7e7f681e1bd4',4,'value',4,'check','[]',16,'[[4, "5", null, 0], [5, "E", null, 0], [6, "A", null, 0], [7, "2", null, 0], [8, "6", null, 0], [9, "1", null, 0], [10, "7", null, 0], [11, "3", null, 0], [12, "8", null, 0], [13, "9", null, 0], [14, "4", null, 0], [15, "F", null, 0], [16, "C", null, 0]]',3,3,2700,'2026-12-29 18:30:26.369088',NULL,0,58709698102841,'{}');
INSERT INTO "drills" VALUES('5f10d1585aab98b0',2,'value',4,'check','[]',16,'[]',16,10,14400,'2026-12-29 18:30:26.433956','2026-12-29 18:30:26.590540',0,58709698102841,'{}');
INSERT INTO "drills" VALUES('09ad06a21a7bd4ed',5,'value',4,'check','[]',4,'[]',4,2,3600,'2026-12-29 18:30:26.676767','2026-12-29 18:30:26.726728',0,220360564853024,'{}');
INSERT INTO "drills" VALUES('5453812cfbb7eb59',5,'value',4,'check','[]',4,'[]',4,4,3600,'2026-12-29 18:30:26.778711','2026-12-29 18:30:26.854528',0,109649637808797,'{}');
INSERT INTO "drills" VALUES('af35f274a5807a90',4,'value',4,'check','[]',4,'[]',4,4,3600,'2026-12-29 18:35:27.427810','2026-12-29 18:35:27.462775',0,247650763054282,'{}');
INSERT INTO "drills" VALUES('b803beaae8f364ed',9,'value',4,'check','[]',4,'[]',4,3,3600,'2026-12-29 18:35:27.543523','2026-12-29 18:35:27.586492',0,220360564853024,'{}');
INSERT INTO "drills" VALUES('3bf06e4a7d14a448',11,'value',4,'check','[]',4,'[[3, "E", null, 0], [4, "5", null, 0]]',2,1,1800,'2026-12-29 18:35:27.757560',NULL,0,246685616637224,'{}');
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
INSERT INTO "leavers" VALUES('aa2be304f58ee986','6d06f1e1289ce9d8','cdc03c7ee25fecdf','Mo Ved',NULL,'moved to Club','2026-12-29 18:35:27.355562','{"ef694be883f32b06": {"note": "2 of 4", "started": true, "mark": 50, "lateness": "", "amount": 4, "accepted": false, "done_at": "2026-12-29T18:10:23.170985+00:00", "rounds": [{"drill_id": "2e4fb89d958350d0", "started_at": "2026-12-29T18:10:23.113156+00:00", "finished_at": "2026-12-29T18:10:23.170985+00:00", "answered": 4, "length": 4, "scored": 2, "voided": false, "spent_ms": 3600}], "counting": ["2e4fb89d958350d0"], "excused": false}, "ce9b93b5d748b6b9": {"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": [], "excused": true}, "2b9c27ce97699ce3": {"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": [], "excused": false}, "2502ccb69e4512a4": {"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": [], "excused": false}, "233965d1e8602b29": {"note": "3 of 16 answered, 3 right", "started": true, "mark": 19, "lateness": "", "amount": 3, "accepted": false, "done_at": null, "rounds": [{"drill_id": "3f1d7e7f681e1bd4", "started_at": "2026-12-29T18:30:26.369088+00:00", "finished_at": null, "answered": 3, "length": 16, "scored": 3, "voided": false, "spent_ms": 2700}], "counting": ["3f1d7e7f681e1bd4"], "excused": false}, "e2cb9c2b3028a8c4": {"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": [], "excused": false}, "19270823a70ed953": {"note": "Not started", "started": false, "mark": null, "lateness": "Overdue", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": [], "excused": false}, "3ba85196e774483c": {"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": [], "excused": false}}');
INSERT INTO "leavers" VALUES('bafeb2b4cc5d84e7','6d06f1e1289ce9d8','9a223d7e87cd4530','Kim Back',NULL,'moved to Club','2026-12-29 18:35:27.384008','{"ef694be883f32b06": {"note": "1 of 4", "started": true, "mark": 25, "lateness": "", "amount": 4, "accepted": false, "done_at": "2026-12-29T18:10:23.230501+00:00", "rounds": [{"drill_id": "468c52789a6e96d0", "started_at": "2026-12-29T18:10:23.185855+00:00", "finished_at": "2026-12-29T18:10:23.230501+00:00", "answered": 4, "length": 4, "scored": 1, "voided": false, "spent_ms": 3600}], "counting": ["468c52789a6e96d0"], "excused": false}, "ce9b93b5d748b6b9": {"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": [], "excused": false}, "2b9c27ce97699ce3": {"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": [], "excused": false}, "2502ccb69e4512a4": {"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": [], "excused": false}, "233965d1e8602b29": {"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": [], "excused": false}, "e2cb9c2b3028a8c4": {"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": [], "excused": false}, "19270823a70ed953": {"note": "Not started", "started": false, "mark": null, "lateness": "Overdue", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": [], "excused": false}, "3ba85196e774483c": {"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": [], "excused": false}}');
INSERT INTO "leavers" VALUES('dffa7cf7cb46f157','f1d7625cef58a7a0',NULL,'Gus Gone',NULL,'account deleted','2026-12-29 18:35:27.865046','{"5995a665a9a3f1f7": {"note": "3 of 4", "started": true, "mark": 75, "lateness": "", "amount": 4, "accepted": false, "done_at": "2026-12-29T18:35:27.750482+00:00", "rounds": [{"drill_id": "19b0128ee1c3dd71", "started_at": "2026-12-29T18:35:27.702604+00:00", "finished_at": "2026-12-29T18:35:27.750482+00:00", "answered": 4, "length": 4, "scored": 3, "voided": false, "spent_ms": 3600}], "counting": ["19b0128ee1c3dd71"], "excused": false}, "a358f0e5cf61bc54": {"note": "Not started", "started": false, "mark": null, "lateness": "", "amount": 0, "accepted": false, "done_at": null, "rounds": [], "counting": [], "excused": false}}');
CREATE TABLE moves (
	game_id TEXT NOT NULL, 
	turn INTEGER NOT NULL, 
	move TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	utc_offset INTEGER NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (game_id, turn), 
	CONSTRAINT fk_moves_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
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
INSERT INTO "own_columns" VALUES('4753811c2fc19fb6','6d06f1e1289ce9d8','Paper',30,1,'2026-12-29 18:30:26.927745');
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
INSERT INTO "places" VALUES('05be374f3f740f98','6d06f1e1289ce9d8',2,'Sam Lee',NULL,NULL,2000,'2026-12-29 18:10:22.327209','2026-12-29 18:10:22.335406');
INSERT INTO "places" VALUES('1a17dff0c052be61','6d06f1e1289ce9d8',3,'Al Ek',NULL,NULL,2000,'2026-12-29 18:10:22.542303','2026-12-29 18:10:22.550268');
INSERT INTO "places" VALUES('cdc03c7ee25fecdf','c045c56281aaf7f9',4,'Mo Ved',NULL,NULL,2000,'2026-12-29 18:10:22.577784','2026-12-29 18:10:22.590240');
INSERT INTO "places" VALUES('40296e0b72e2bf70','6d06f1e1289ce9d8',5,'Bo Roy',NULL,NULL,2000,'2026-12-29 18:10:22.635327','2026-12-29 18:30:27.159793');
INSERT INTO "places" VALUES('ae451646b7e96ecd','6d06f1e1289ce9d8',6,'Twin Dahl',NULL,NULL,2000,'2026-12-29 18:10:22.676752','2026-12-29 18:10:22.686165');
INSERT INTO "places" VALUES('9a223d7e87cd4530','c045c56281aaf7f9',7,'Kim Back',NULL,NULL,2000,'2026-12-29 18:10:22.722407','2026-12-29 18:35:27.490311');
INSERT INTO "places" VALUES('378d013db87ffa90','6d06f1e1289ce9d8',8,'Ida Idle',NULL,NULL,2000,'2026-12-29 18:10:22.761210','2026-12-29 18:10:22.775745');
INSERT INTO "places" VALUES('c9a9a4d0374806f6','6d06f1e1289ce9d8',7,'Kim Back',NULL,NULL,2000,'2026-12-29 18:35:27.483526','2026-12-29 18:35:27.490311');
INSERT INTO "places" VALUES('0cd5e5e6e0ec0ef6','6d06f1e1289ce9d8',9,'Lee Late',NULL,NULL,2000,'2026-12-29 18:35:27.518781','2026-12-29 18:35:27.523675');
INSERT INTO "places" VALUES('a2020bbf809aa9c9','f1d7625cef58a7a0',11,'Una Stays',NULL,NULL,2000,'2026-12-29 18:35:27.647306','2026-12-29 18:35:27.651740');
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
INSERT INTO "players" VALUES(1,'278c67c6a5a962c7','Ms Okafor','ms okafor','scrypt:1024:8:1$gUvf6H5Y4zEidfw2$ecf3cb9a63f1fe38cbe74428f18193e113f3b8bd843d1d500393ef6e8673015656f47fab3ff6091592c4016cb291a2cdea0eab5c87cb064111a740088745a06f','{}','2026-12-29 18:10:22.203575');
INSERT INTO "players" VALUES(2,'8152304be703f8c2','Sam Lee','sam lee','scrypt:1024:8:1$tebi12SuADlhBek5$1b1d0ca8d274c53491505c5bc3ad6cfc6ea55e5012227ab71f086f38560ab8cc8f31f24b297697e6adbf0c5be901dd0d27284471c94fd40766e276908eff8a7d','{}','2026-12-29 18:10:22.321346');
INSERT INTO "players" VALUES(3,'9bb3eb75b7c096b3','Al Ek','al ek','scrypt:1024:8:1$VWskTC5k1462LVWN$04c0e0b70cf3ad0c3a9cd2e76a83d58f8978b252c750d3a1d8716c49af743e59bce5627ad5656858a7f74b87c82817a5d9554261ee5a12508fa80056b9073756','{}','2026-12-29 18:10:22.541285');
INSERT INTO "players" VALUES(4,'9bf3682edbce4d93','Mo Ved','mo ved','scrypt:1024:8:1$zc8a0CGlsCizh8hv$3afd56cdc3ee6fa4b677a825765eabab380ba46282a333eb594c871e974d482306011cb5fdeb758b732d13a859a82b86205b21c8b734082c7693437169c74290','{}','2026-12-29 18:10:22.576961');
INSERT INTO "players" VALUES(5,'8e304a9694b44d94','Bo Roy','bo roy','scrypt:1024:8:1$baeiF80nhohjYIFn$787e2078e05b7c1c1323ae97c356c0cfe99c21599813e44f5a04d5db90872649b1f48e7d49ddfc26573fce12cce6deb55981c57c3e12930e92e3464b28f84eb4','{}','2026-12-29 18:10:22.632163');
INSERT INTO "players" VALUES(6,'b9c5de40f099da30','Twin Dahl','twin dahl','scrypt:1024:8:1$LMZmdXz1OWtoxSTR$8e54853c7fc63f6b104461fd5c0006cecb4b48c00f8c3494f621c2698ea87719df0fda513b52106007c8a603b6c017405db277506243bacc3dd3d84a13b17a68','{}','2026-12-29 18:10:22.675970');
INSERT INTO "players" VALUES(7,'1c25087f882b5d41','Kim Back','kim back','scrypt:1024:8:1$RgOlhDgKMfVaa4Ba$99eb8477004813074ad3bb7c7503202d2a6245d41d12065530c3e322c2bf96ff5184920875bbd2d2fb441460e9a71e3ebf6f35aec741387f9b0269b96559c04f','{}','2026-12-29 18:10:22.721625');
INSERT INTO "players" VALUES(8,'c8c6074800a67a4a','Ida Idle','ida idle','scrypt:1024:8:1$kQzbHaZuiUwfmBum$e141d66b5e307c3146e07a64bba444a74cd0557d6d8aa573221be389ef7a05019625c59f7f551eb5e9025d7133ee13b2f8b0822d5b5be39eb887560dd81471dd','{}','2026-12-29 18:10:22.760470');
INSERT INTO "players" VALUES(9,'2d1975888e5e3f3a','Lee Late','lee late','scrypt:1024:8:1$ntfTHJzmHfDi0IZb$4015d17ad56dfa587f98e790e3dacfee3c4295d0169acd5b99c688fc42b4fef405b0e076b49ebea830846038be5d52fd6c2af339cdae15d31ba2c671f0a93f58','{}','2026-12-29 18:35:27.513967');
INSERT INTO "players" VALUES(11,'a06def4c4b2938b8','Una Stays','una stays','scrypt:1024:8:1$qypwkpYmUsI2KDgv$8b10f5df5baae3e1c5c005895007369124f302fc8bf290b1dcc963b97508873b739849e55e87eb900df634b30c6f2628615020e35cb6388b734565ae4d7ee837','{}','2026-12-29 18:35:27.646508');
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
INSERT INTO "pupil_accounts" VALUES(6,1);
INSERT INTO "pupil_accounts" VALUES(7,1);
INSERT INTO "pupil_accounts" VALUES(8,1);
INSERT INTO "pupil_accounts" VALUES(9,1);
INSERT INTO "pupil_accounts" VALUES(11,1);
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
INSERT INTO "readings" VALUES(1,2,'check','980f62c11b3cb242',1,'value',4,'4','4','4',1,900,900,'glyph','[["4", "4"]]','2026-12-29 18:10:23.028362',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(2,2,'check','980f62c11b3cb242',2,'value',4,'C','C','C',1,900,900,'glyph','[["C", "C"]]','2026-12-29 18:10:23.046220',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(3,2,'check','980f62c11b3cb242',3,'value',4,'5','5','5',1,900,900,'glyph','[["5", "5"]]','2026-12-29 18:10:23.058234',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(4,2,'check','980f62c11b3cb242',4,'value',4,'E','E','F',0,900,900,'glyph','[["E", "F"]]','2026-12-29 18:10:23.074039',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(5,3,'check','2a18492b70a5667d',1,'value',4,'C','C','C',1,900,900,'glyph','[["C", "C"]]','2026-12-29 18:10:23.103345',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(6,4,'check','2e4fb89d958350d0',1,'value',4,'5','5','5',1,900,900,'glyph','[["5", "5"]]','2026-12-29 18:10:23.131334',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(7,4,'check','2e4fb89d958350d0',2,'value',4,'E','E','E',1,900,900,'glyph','[["E", "E"]]','2026-12-29 18:10:23.136790',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(8,4,'check','2e4fb89d958350d0',3,'value',4,'C','C','D',0,900,900,'glyph','[["C", "D"]]','2026-12-29 18:10:23.158902',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(9,4,'check','2e4fb89d958350d0',4,'value',4,'4','4','5',0,900,900,'glyph','[["4", "5"]]','2026-12-29 18:10:23.166312',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(10,7,'check','468c52789a6e96d0',1,'value',4,'5','5','5',1,900,900,'glyph','[["5", "5"]]','2026-12-29 18:10:23.203403',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(11,7,'check','468c52789a6e96d0',2,'value',4,'C','C','D',0,900,900,'glyph','[["C", "D"]]','2026-12-29 18:10:23.210050',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(12,7,'check','468c52789a6e96d0',3,'value',4,'4','4','5',0,900,900,'glyph','[["4", "5"]]','2026-12-29 18:10:23.222001',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(13,7,'check','468c52789a6e96d0',4,'value',4,'E','E','F',0,900,900,'glyph','[["E", "F"]]','2026-12-29 18:10:23.229948',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(14,5,'check','1d38ca203012d122',1,'value',4,'5','5','4',0,900,900,'glyph','[["5", "4"]]','2026-12-29 18:10:23.248390',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(15,5,'check','1d38ca203012d122',2,'value',4,'4','4','5',0,900,900,'glyph','[["4", "5"]]','2026-12-29 18:10:23.258880',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(16,5,'check','1d38ca203012d122',3,'value',4,'E','E','F',0,900,900,'glyph','[["E", "F"]]','2026-12-29 18:10:23.269929',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(17,5,'check','1d38ca203012d122',4,'value',4,'C','C','D',0,900,900,'glyph','[["C", "D"]]','2026-12-29 18:10:23.278395',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(18,6,'check','f93e874b018c6781',1,'value',4,'4','4','4',1,900,900,'glyph','[["4", "4"]]','2026-12-29 18:10:23.355595',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(19,6,'check','f93e874b018c6781',2,'value',4,'C','C','C',1,900,900,'glyph','[["C", "C"]]','2026-12-29 18:10:23.363748',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(20,2,'check','279d49bb6687954f',1,'value',4,'2','2','2',1,900,900,'glyph','[["2", "2"]]','2026-12-29 18:10:23.472568',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(21,2,'check','279d49bb6687954f',2,'value',4,'B','B','B',1,900,900,'glyph','[["B", "B"]]','2026-12-29 18:10:23.485717',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(22,2,'check','279d49bb6687954f',3,'value',4,'6','6','6',1,900,900,'glyph','[["6", "6"]]','2026-12-29 18:10:23.502392',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(23,2,'check','279d49bb6687954f',4,'value',4,'5','5','5',1,900,900,'glyph','[["5", "5"]]','2026-12-29 18:10:23.517469',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(24,2,'check','279d49bb6687954f',5,'value',4,'7','7','7',1,900,900,'glyph','[["7", "7"]]','2026-12-29 18:10:23.530277',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(25,2,'check','279d49bb6687954f',6,'value',4,'1','1','1',1,900,900,'glyph','[["1", "1"]]','2026-12-29 18:10:23.542358',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(26,2,'check','279d49bb6687954f',7,'value',4,'C','C','C',1,900,900,'glyph','[["C", "C"]]','2026-12-29 18:10:23.554265',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(27,2,'check','279d49bb6687954f',8,'value',4,'A','A','A',1,900,900,'glyph','[["A", "A"]]','2026-12-29 18:10:23.568506',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(28,2,'check','279d49bb6687954f',9,'value',4,'F','F','F',1,900,900,'glyph','[["F", "F"]]','2026-12-29 18:10:23.582630',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(29,2,'check','279d49bb6687954f',10,'value',4,'0','0','0',1,900,900,'glyph','[["0", "0"]]','2026-12-29 18:10:23.590401',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(30,2,'check','279d49bb6687954f',11,'value',4,'D','D','D',1,900,900,'glyph','[["D", "D"]]','2026-12-29 18:10:23.602332',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(31,2,'check','279d49bb6687954f',12,'value',4,'3','3','3',1,900,900,'glyph','[["3", "3"]]','2026-12-29 18:10:23.623350',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(32,2,'check','279d49bb6687954f',13,'value',4,'8','8','8',1,900,900,'glyph','[["8", "8"]]','2026-12-29 18:10:23.633540',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(33,2,'check','279d49bb6687954f',14,'value',4,'9','9','9',1,900,900,'glyph','[["9", "9"]]','2026-12-29 18:10:23.646621',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(34,2,'check','279d49bb6687954f',15,'value',4,'4','4','4',1,900,900,'glyph','[["4", "4"]]','2026-12-29 18:10:23.656742',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(35,2,'check','279d49bb6687954f',16,'value',4,'E','E','E',1,900,900,'glyph','[["E", "E"]]','2026-12-29 18:10:23.666911',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(220,3,'check','2a18492b70a5667d',2,'value',4,'5','5','5',1,900,900,'glyph','[["5", "5"]]','2026-12-29 18:30:26.230601',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(221,3,'check','2a18492b70a5667d',3,'value',4,'4','4','4',1,900,900,'glyph','[["4", "4"]]','2026-12-29 18:30:26.242243',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(222,3,'check','2a18492b70a5667d',4,'value',4,'E','E','E',1,900,900,'glyph','[["E", "E"]]','2026-12-29 18:30:26.257725',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(223,6,'check','f93e874b018c6781',3,'value',4,'5','5','5',1,900,900,'glyph','[["5", "5"]]','2026-12-29 18:30:26.304379',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(224,6,'check','f93e874b018c6781',4,'value',4,'E','E','E',1,900,900,'glyph','[["E", "E"]]','2026-12-29 18:30:26.314213',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(225,4,'check','3f1d7e7f681e1bd4',1,'value',4,'D','D','D',1,900,900,'glyph','[["D", "D"]]','2026-12-29 18:30:26.382250',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(226,4,'check','3f1d7e7f681e1bd4',2,'value',4,'0','0','0',1,900,900,'glyph','[["0", "0"]]','2026-12-29 18:30:26.402696',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(227,4,'check','3f1d7e7f681e1bd4',3,'value',4,'B','B','B',1,900,900,'glyph','[["B", "B"]]','2026-12-29 18:30:26.410864',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(228,2,'check','5f10d1585aab98b0',1,'value',4,'5','5','5',1,900,900,'glyph','[["5", "5"]]','2026-12-29 18:30:26.444078',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(229,2,'check','5f10d1585aab98b0',2,'value',4,'B','B','B',1,900,900,'glyph','[["B", "B"]]','2026-12-29 18:30:26.454989',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(230,2,'check','5f10d1585aab98b0',3,'value',4,'3','3','3',1,900,900,'glyph','[["3", "3"]]','2026-12-29 18:30:26.471413',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(231,2,'check','5f10d1585aab98b0',4,'value',4,'9','9','9',1,900,900,'glyph','[["9", "9"]]','2026-12-29 18:30:26.484049',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(232,2,'check','5f10d1585aab98b0',5,'value',4,'6','6','6',1,900,900,'glyph','[["6", "6"]]','2026-12-29 18:30:26.495308',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(233,2,'check','5f10d1585aab98b0',6,'value',4,'2','2','2',1,900,900,'glyph','[["2", "2"]]','2026-12-29 18:30:26.504050',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(234,2,'check','5f10d1585aab98b0',7,'value',4,'7','7','7',1,900,900,'glyph','[["7", "7"]]','2026-12-29 18:30:26.510168',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(235,2,'check','5f10d1585aab98b0',8,'value',4,'F','F','F',1,900,900,'glyph','[["F", "F"]]','2026-12-29 18:30:26.518514',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(236,2,'check','5f10d1585aab98b0',9,'value',4,'1','1','1',1,900,900,'glyph','[["1", "1"]]','2026-12-29 18:30:26.530039',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(237,2,'check','5f10d1585aab98b0',10,'value',4,'4','4','4',1,900,900,'glyph','[["4", "4"]]','2026-12-29 18:30:26.538222',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(238,2,'check','5f10d1585aab98b0',11,'value',4,'A','A','B',0,900,900,'glyph','[["A", "B"]]','2026-12-29 18:30:26.546344',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(239,2,'check','5f10d1585aab98b0',12,'value',4,'E','E','F',0,900,900,'glyph','[["E", "F"]]','2026-12-29 18:30:26.554062',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(240,2,'check','5f10d1585aab98b0',13,'value',4,'0','0','1',0,900,900,'glyph','[["0", "1"]]','2026-12-29 18:30:26.561998',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(241,2,'check','5f10d1585aab98b0',14,'value',4,'8','8','9',0,900,900,'glyph','[["8", "9"]]','2026-12-29 18:30:26.570020',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(242,2,'check','5f10d1585aab98b0',15,'value',4,'D','D','C',0,900,900,'glyph','[["D", "C"]]','2026-12-29 18:30:26.578124',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(243,2,'check','5f10d1585aab98b0',16,'value',4,'C','C','D',0,900,900,'glyph','[["C", "D"]]','2026-12-29 18:30:26.589990',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(244,5,'check','09ad06a21a7bd4ed',1,'value',4,'5','5','5',1,900,900,'glyph','[["5", "5"]]','2026-12-29 18:30:26.686696',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(245,5,'check','09ad06a21a7bd4ed',2,'value',4,'E','E','E',1,900,900,'glyph','[["E", "E"]]','2026-12-29 18:30:26.698314',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(246,5,'check','09ad06a21a7bd4ed',3,'value',4,'C','C','D',0,900,900,'glyph','[["C", "D"]]','2026-12-29 18:30:26.710168',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(247,5,'check','09ad06a21a7bd4ed',4,'value',4,'4','4','5',0,900,900,'glyph','[["4", "5"]]','2026-12-29 18:30:26.722124',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(248,5,'check','5453812cfbb7eb59',1,'value',4,'5','5','5',1,900,900,'glyph','[["5", "5"]]','2026-12-29 18:30:26.795666',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(249,5,'check','5453812cfbb7eb59',2,'value',4,'C','C','C',1,900,900,'glyph','[["C", "C"]]','2026-12-29 18:30:26.836685',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(250,5,'check','5453812cfbb7eb59',3,'value',4,'4','4','4',1,900,900,'glyph','[["4", "4"]]','2026-12-29 18:30:26.846219',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(251,5,'check','5453812cfbb7eb59',4,'value',4,'E','E','E',1,900,900,'glyph','[["E", "E"]]','2026-12-29 18:30:26.854002',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(252,4,'check','af35f274a5807a90',1,'value',4,'5','5','5',1,900,900,'glyph','[["5", "5"]]','2026-12-29 18:35:27.439685',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(253,4,'check','af35f274a5807a90',2,'value',4,'C','C','C',1,900,900,'glyph','[["C", "C"]]','2026-12-29 18:35:27.449983',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(254,4,'check','af35f274a5807a90',3,'value',4,'4','4','4',1,900,900,'glyph','[["4", "4"]]','2026-12-29 18:35:27.458108',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(255,4,'check','af35f274a5807a90',4,'value',4,'E','E','E',1,900,900,'glyph','[["E", "E"]]','2026-12-29 18:35:27.462242',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(256,9,'check','b803beaae8f364ed',1,'value',4,'E','E','E',1,900,900,'glyph','[["E", "E"]]','2026-12-29 18:35:27.555460',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(257,9,'check','b803beaae8f364ed',2,'value',4,'5','5','5',1,900,900,'glyph','[["5", "5"]]','2026-12-29 18:35:27.561947',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(258,9,'check','b803beaae8f364ed',3,'value',4,'C','C','C',1,900,900,'glyph','[["C", "C"]]','2026-12-29 18:35:27.573939',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(259,9,'check','b803beaae8f364ed',4,'value',4,'4','4','5',0,900,900,'glyph','[["4", "5"]]','2026-12-29 18:35:27.585943',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(264,11,'check','3bf06e4a7d14a448',1,'value',4,'4','4','4',1,900,900,'glyph','[["4", "4"]]','2026-12-29 18:35:27.771382',0,'2026-12-29',NULL);
INSERT INTO "readings" VALUES(265,11,'check','3bf06e4a7d14a448',2,'value',4,'C','C','D',0,900,900,'glyph','[["C", "D"]]','2026-12-29 18:35:27.781971',0,'2026-12-29',NULL);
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
INSERT INTO "secrets" VALUES('cookies','TMr6MBJqwr_AiGms-sPJPpb2c1YMHN7QrP9h6_YfB9g');
CREATE TABLE sign_ins (
	token_hash TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, kept BOOLEAN DEFAULT 1 NOT NULL, expires_at DATETIME, post_hash TEXT, 
	CONSTRAINT pk_sign_ins PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sign_ins_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE skill_summaries (
	player_id INTEGER NOT NULL, 
	skill TEXT NOT NULL, 
	state JSON NOT NULL, 
	CONSTRAINT pk_skill_summaries PRIMARY KEY (player_id, skill), 
	CONSTRAINT fk_skill_summaries_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "skill_summaries" VALUES(2,'glyph','{"parts": {"4": [[[true, 900], [true, 900], [true, 900], [true, 900], [true, 900], [true, 900]], 14, 14, 14, 214, false, [2.3065, 2.118103970459016, 739979, 739981]], "C": [[[true, 900], [true, 900], [true, 900], [true, 900], [true, 900], [false, null]], 14, 13, 0, 220, false, [2.3065, 2.118103970459016, 739979, 739980]], "5": [[[true, 900], [true, 900], [true, 900], [true, 900], [true, 900], [true, 900]], 14, 14, 14, 205, false, [2.3065, 2.118103970459016, 739979, 739981]], "E": [[[true, 900], [true, 900], [true, 900], [true, 900], [true, 900], [false, null]], 14, 12, 0, 216, false, [0.212, 6.4133, 739979, 739980]], "2": [[[true, 900], [true, 900], [true, 900], [true, 900], [true, 900], [true, 900]], 14, 14, 14, 210, false, [2.3065, 2.118103970459016, 739979, 739981]], "B": [[[true, 900], [true, 900], [true, 900], [true, 900], [true, 900], [true, 900]], 13, 13, 13, 206, false, [2.3065, 2.118103970459016, 739979, 739981]], "6": [[[true, 900], [true, 900], [true, 900], [true, 900], [true, 900], [true, 900]], 13, 13, 13, 209, false, [2.3065, 2.118103970459016, 739979, 739981]], "7": [[[true, 900], [true, 900], [true, 900], [true, 900], [true, 900], [true, 900]], 14, 14, 14, 211, false, [2.3065, 2.118103970459016, 739979, 739981]], "1": [[[true, 900], [true, 900], [true, 900], [true, 900], [true, 900], [true, 900]], 13, 13, 13, 213, false, [2.3065, 2.118103970459016, 739979, 739981]], "A": [[[true, 900], [true, 900], [true, 900], [true, 900], [true, 900], [false, null]], 14, 13, 0, 215, false, [2.3065, 2.118103970459016, 739979, 739980]], "F": [[[true, 900], [true, 900], [true, 900], [true, 900], [true, 900], [true, 900]], 14, 14, 14, 212, false, [2.3065, 2.118103970459016, 739979, 739981]], "0": [[[true, 900], [true, 900], [true, 900], [true, 900], [true, 900], [false, null]], 13, 12, 0, 217, false, [2.3065, 2.118103970459016, 739979, 739980]], "D": [[[true, 900], [true, 900], [true, 900], [true, 900], [false, null], [false, null]], 14, 12, 0, 219, false, [2.3065, 2.118103970459016, 739979, 739980]], "3": [[[true, 900], [true, 900], [true, 900], [true, 900], [true, 900], [true, 900]], 14, 14, 14, 207, false, [2.3065, 2.118103970459016, 739979, 739981]], "8": [[[true, 900], [true, 900], [true, 900], [true, 900], [true, 900], [false, null]], 14, 13, 0, 218, false, [2.3065, 2.118103970459016, 739979, 739980]], "9": [[[true, 900], [true, 900], [true, 900], [true, 900], [true, 900], [true, 900]], 14, 14, 14, 208, false, [2.3065, 2.118103970459016, 739979, 739981]]}, "kinds": {"value/4": [[[false, 900], [false, 900], [false, 900], [false, 900], [false, 900], [false, 900]], 220, 212, 0, 0, false, null]}, "count": 220}');
INSERT INTO "skill_summaries" VALUES(3,'glyph','{"parts": {"C": [[[true, 900]], 1, 1, 1, 1, false, [2.3065, 2.118103970459016, 739979, 739981]], "5": [[[true, 900]], 1, 1, 1, 2, false, [2.3065, 2.118103970459016, 739979, 739981]], "4": [[[true, 900]], 1, 1, 1, 3, false, [2.3065, 2.118103970459016, 739979, 739981]], "E": [[[true, 900]], 1, 1, 1, 4, false, [2.3065, 2.118103970459016, 739979, 739981]]}, "kinds": {"value/4": [[[true, 900], [true, 900], [true, 900], [true, 900]], 4, 4, 4, 0, false, null]}, "count": 4}');
INSERT INTO "skill_summaries" VALUES(4,'glyph','{"parts": {"5": [[[true, 900], [true, 900]], 2, 2, 2, 8, false, [2.3065, 2.118103970459016, 739979, 739981]], "E": [[[true, 900], [true, 900]], 2, 2, 2, 11, false, [2.3065, 2.118103970459016, 739979, 739981]], "C": [[[false, null], [true, 900]], 2, 1, 1, 9, false, [0.212, 6.4133, 739979, 739980]], "4": [[[false, null], [true, 900]], 2, 1, 1, 10, false, [0.212, 6.4133, 739979, 739980]], "D": [[[true, 900]], 1, 1, 1, 5, false, [2.3065, 2.118103970459016, 739979, 739981]], "0": [[[true, 900]], 1, 1, 1, 6, false, [2.3065, 2.118103970459016, 739979, 739981]], "B": [[[true, 900]], 1, 1, 1, 7, false, [2.3065, 2.118103970459016, 739979, 739981]]}, "kinds": {"value/4": [[[true, 900], [true, 900], [true, 900], [true, 900], [true, 900], [true, 900]], 11, 9, 7, 0, false, null]}, "count": 11}');
INSERT INTO "skill_summaries" VALUES(7,'glyph','{"parts": {"5": [[[true, 900]], 1, 1, 1, 1, false, [2.3065, 2.118103970459016, 739979, 739981]], "C": [[[false, null]], 1, 0, 0, 2, false, [0.212, 6.4133, 739979, 739980]], "4": [[[false, null]], 1, 0, 0, 3, false, [0.212, 6.4133, 739979, 739980]], "E": [[[false, null]], 1, 0, 0, 4, false, [0.212, 6.4133, 739979, 739980]]}, "kinds": {"value/4": [[[true, 900], [false, 900], [false, 900], [false, 900]], 4, 1, 0, 0, false, null]}, "count": 4}');
INSERT INTO "skill_summaries" VALUES(6,'glyph','{"parts": {"4": [[[true, 900]], 1, 1, 1, 1, false, [2.3065, 2.118103970459016, 739979, 739981]], "C": [[[true, 900]], 1, 1, 1, 2, false, [2.3065, 2.118103970459016, 739979, 739981]], "5": [[[true, 900]], 1, 1, 1, 3, false, [2.3065, 2.118103970459016, 739979, 739981]], "E": [[[true, 900]], 1, 1, 1, 4, false, [2.3065, 2.118103970459016, 739979, 739981]]}, "kinds": {"value/4": [[[true, 900], [true, 900], [true, 900], [true, 900]], 4, 4, 4, 0, false, null]}, "count": 4}');
INSERT INTO "skill_summaries" VALUES(5,'glyph','{"parts": {"5": [[[false, null], [true, 900], [true, 900]], 3, 2, 2, 9, false, [0.212, 6.4133, 739979, 739980]], "4": [[[false, null], [false, null], [true, 900]], 3, 1, 1, 11, false, [0.212, 6.4133, 739979, 739980]], "E": [[[false, null], [true, 900], [true, 900]], 3, 2, 2, 12, false, [0.212, 6.4133, 739979, 739980]], "C": [[[false, null], [false, null], [true, 900]], 3, 1, 1, 10, false, [0.212, 6.4133, 739979, 739980]]}, "kinds": {"value/4": [[[false, 900], [false, 900], [true, 900], [true, 900], [true, 900], [true, 900]], 12, 6, 4, 0, false, null]}, "count": 12}');
INSERT INTO "skill_summaries" VALUES(9,'glyph','{"parts": {"E": [[[true, 900]], 1, 1, 1, 1, false, [2.3065, 2.118103970459016, 739979, 739981]], "5": [[[true, 900]], 1, 1, 1, 2, false, [2.3065, 2.118103970459016, 739979, 739981]], "C": [[[true, 900]], 1, 1, 1, 3, false, [2.3065, 2.118103970459016, 739979, 739981]], "4": [[[false, null]], 1, 0, 0, 4, false, [0.212, 6.4133, 739979, 739980]]}, "kinds": {"value/4": [[[true, 900], [true, 900], [true, 900], [false, 900]], 4, 3, 0, 0, false, null]}, "count": 4}');
INSERT INTO "skill_summaries" VALUES(11,'glyph','{"parts": {"4": [[[true, 900]], 1, 1, 1, 1, false, [2.3065, 2.118103970459016, 739979, 739981]], "C": [[[false, null]], 1, 0, 0, 2, false, [0.212, 6.4133, 739979, 739980]]}, "kinds": {"value/4": [[[true, 900], [false, 900]], 2, 1, 0, 0, false, null]}, "count": 2}');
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
INSERT INTO "teacher_marks" VALUES(1,NULL,'4753811c2fc19fb6','05be374f3f740f98',NULL,17.5,0,'','2026-12-29 18:30:26.963279');
INSERT INTO "teacher_marks" VALUES(2,NULL,'4753811c2fc19fb6',NULL,'aa2be304f58ee986',NULL,1,'ill','2026-12-29 18:30:26.996284');
INSERT INTO "teacher_marks" VALUES(3,NULL,'4753811c2fc19fb6','40296e0b72e2bf70',NULL,10.0,0,'','2026-12-29 18:30:27.024751');
INSERT INTO "teacher_marks" VALUES(4,NULL,'4753811c2fc19fb6','ae451646b7e96ecd',NULL,20.0,0,'','2026-12-29 18:30:27.053287');
INSERT INTO "teacher_marks" VALUES(5,'ef694be883f32b06',NULL,NULL,'aa2be304f58ee986',70.0,0,'Oral','2026-12-29 18:30:27.099947');
INSERT INTO "teacher_marks" VALUES(6,'233965d1e8602b29',NULL,'1a17dff0c052be61',NULL,55.0,0,'Paper copy','2026-12-29 18:30:27.123406');
INSERT INTO "teacher_marks" VALUES(7,NULL,'4753811c2fc19fb6','40296e0b72e2bf70',NULL,25.0,0,'','2026-12-29 18:30:27.195667');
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
INSERT INTO "teaching" VALUES('6d06f1e1289ce9d8',1);
INSERT INTO "teaching" VALUES('c045c56281aaf7f9',1);
INSERT INTO "teaching" VALUES('f1d7625cef58a7a0',1);
CREATE TABLE tutorial_completions (
	player_id INTEGER NOT NULL, 
	slug TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_tutorial_completions PRIMARY KEY (player_id, slug), 
	CONSTRAINT fk_tutorial_completions_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tutorial_completions" VALUES(2,'bits','2026-12-29 18:10:25.965573');
CREATE TABLE tutorial_exercises (
	player_id INTEGER NOT NULL, 
	slug TEXT NOT NULL, 
	exercise TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_tutorial_exercises PRIMARY KEY (player_id, slug, exercise), 
	CONSTRAINT fk_tutorial_exercises_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tutorial_exercises" VALUES(2,'bits','switches','2026-12-29 18:10:25.945878');
INSERT INTO "tutorial_exercises" VALUES(2,'bits','hex','2026-12-29 18:10:25.961029');
CREATE TABLE tutorial_first_tries (
	player_id INTEGER NOT NULL, 
	slug TEXT NOT NULL, 
	exercise TEXT NOT NULL, 
	correct BOOLEAN NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_tutorial_first_tries PRIMARY KEY (player_id, slug, exercise), 
	CONSTRAINT fk_tutorial_first_tries_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tutorial_first_tries" VALUES(2,'bits','switches',1,'2026-12-29 18:10:25.935795');
INSERT INTO "tutorial_first_tries" VALUES(2,'bits','hex',1,'2026-12-29 18:10:25.954094');
CREATE TABLE tutorial_keys (
	slug TEXT NOT NULL, 
	asked JSON NOT NULL, 
	CONSTRAINT pk_tutorial_keys PRIMARY KEY (slug)
);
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
