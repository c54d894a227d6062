BEGIN TRANSACTION;
CREATE TABLE accommodation (
	enrolment_id INTEGER NOT NULL, 
	time_factor DOUBLE NOT NULL, 
	CONSTRAINT pk_accommodation PRIMARY KEY (enrolment_id), 
	CONSTRAINT fk_accommodation_enrolment_id FOREIGN KEY(enrolment_id) REFERENCES enrolment (id) ON DELETE CASCADE
);
INSERT INTO "accommodation" VALUES(2,1.5);
CREATE TABLE "account" (
	id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	username_key VARCHAR NOT NULL, 
	password_hash VARCHAR, 
	owner BOOLEAN NOT NULL, 
	zone VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	username VARCHAR DEFAULT ('') NOT NULL, 
	email VARCHAR DEFAULT ('') NOT NULL, 
	student_number VARCHAR DEFAULT ('') NOT NULL, 
	deleted_at DOUBLE, 
	CONSTRAINT pk_account PRIMARY KEY (id), 
	CONSTRAINT uq_account_username_key UNIQUE (username_key)
);
INSERT INTO "account" VALUES(1,'Tess','tess',NULL,1,'UTC',1772445600.0,'Tess','','',NULL);
INSERT INTO "account" VALUES(2,'Zoë O''Brien','zoë o''brien','$argon2id$v=19$m=19456,t=2,p=1$AWiVWZQzUBqZKB3Rfd5Fow$C+djFT7tYYn4KCwzB9ggo1ESmcpH0vvp0DU7QnwAz1k',0,'Europe/Berlin',1772445600.0,'Zoë O''Brien','','',NULL);
INSERT INTO "account" VALUES(3,'Bo','bo',NULL,0,'UTC',1772445600.0,'Bo','','',NULL);
INSERT INTO "account" VALUES(4,'Cy','cy',NULL,0,'UTC',1772622900.0,'Cy','cy@example.edu','',NULL);
CREATE TABLE "activity" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	course_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	name VARCHAR, 
	title VARCHAR NOT NULL, 
	items VARCHAR NOT NULL, 
	opens_at DOUBLE, 
	closes_at DOUBLE, 
	minutes INTEGER, 
	state VARCHAR NOT NULL, 
	planned_closes_at DOUBLE, 
	points VARCHAR, 
	tries INTEGER DEFAULT '1' NOT NULL, 
	late_until DOUBLE, 
	late_credit DOUBLE DEFAULT '1' NOT NULL, 
	variety VARCHAR DEFAULT '{}' NOT NULL, 
	CONSTRAINT fk_activity_course_id FOREIGN KEY(course_id) REFERENCES course (id)
);
INSERT INTO "activity" VALUES(1,'maths','plan','placement:integer','Placement check: Integer','[]',NULL,NULL,NULL,'set',NULL,NULL,1,NULL,1.0,'{}');
INSERT INTO "activity" VALUES(2,'maths','plan','weekly','Weekly revision','[]',NULL,NULL,NULL,'set',NULL,NULL,1,NULL,1.0,'{}');
INSERT INTO "activity" VALUES(3,'maths','quiz',NULL,'First','[1, 4]',1772619240.0,1772622840.0,NULL,'released',1772622840.0,'[1, 1]',1,NULL,1.0,'{}');
INSERT INTO "activity" VALUES(4,'maths','quiz',NULL,'Next','[12]',1772622900.0,1772626500.0,NULL,'set',1772626500.0,'[1]',1,NULL,1.0,'{}');
INSERT INTO "activity" VALUES(5,'maths','assignment',NULL,'Week 1','[1]',1772622900.0,1772626500.0,NULL,'set',NULL,'[1]',3,NULL,0.5,'{"1": [1, null]}');
CREATE TABLE adjustment (
	enrolment_id INTEGER NOT NULL, 
	"column" VARCHAR NOT NULL, 
	activity_id INTEGER, 
	excused BOOLEAN NOT NULL, 
	score DOUBLE, 
	comment VARCHAR NOT NULL, 
	CONSTRAINT pk_adjustment PRIMARY KEY (enrolment_id, "column"), 
	CONSTRAINT fk_adjustment_enrolment_id FOREIGN KEY(enrolment_id) REFERENCES enrolment (id) ON DELETE CASCADE, 
	CONSTRAINT fk_adjustment_activity_id FOREIGN KEY(activity_id) REFERENCES activity (id) ON DELETE CASCADE
);
INSERT INTO "adjustment" VALUES(3,'3',3,1,NULL,'');
INSERT INTO "adjustment" VALUES(4,'5',5,0,1.0,'');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0014');
CREATE TABLE "answer" (
	attempt_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	cause VARCHAR NOT NULL, 
	at DOUBLE NOT NULL, 
	responses VARCHAR NOT NULL, 
	status VARCHAR NOT NULL, 
	score DOUBLE NOT NULL, 
	grades VARCHAR NOT NULL, 
	due_at DOUBLE, 
	revision INTEGER, 
	variant VARCHAR, 
	author_id INTEGER, note VARCHAR, 
	CONSTRAINT pk_answer PRIMARY KEY (attempt_id, number), 
	CONSTRAINT fk_answer_attempt_id FOREIGN KEY(attempt_id) REFERENCES attempt (id) ON DELETE CASCADE, 
	CONSTRAINT fk_answer_author_id FOREIGN KEY(author_id) REFERENCES account (id) ON DELETE SET NULL
)
 WITHOUT ROWID

;
INSERT INTO "answer" VALUES(1,0,'gave-up',1772445660.0,'{}','incorrect',0.0,'{"answer":{"status":"incorrect"}}',1772446260.0,1,NULL,NULL,NULL);
INSERT INTO "answer" VALUES(2,0,'answer',1772445660.0,'{"answer": "4"}','incorrect',0.0,'{"answer":{"status":"incorrect","misconception":"inverts","read_as":"4"}}',1772446260.0,1,NULL,NULL,NULL);
INSERT INTO "answer" VALUES(3,0,'gave-up',1772445720.0,'{}','incorrect',0.0,'{"answer":{"status":"incorrect"}}',1772446320.0,1,NULL,NULL,NULL);
INSERT INTO "answer" VALUES(3,1,'regrade',1772619240.0,'{}','incorrect',0.0,'{"answer":{"status":"incorrect"}}',1772446320.0,2,'{"seed":7108428489019086827,"params":{},"prompt":"The integer question, about $\\frac{a_0}{b_0} + \\frac{a_1}{b_1} + \\frac{a_2}{b_2} + \\frac{a_3}{b_3} + \\frac{a_4}{b_4} + \\frac{a_5}{b_5} + \\frac{a_6}{b_6} + \\frac{a_7}{b_7} + \\frac{a_8}{b_8} + \\frac{a_9}{b_9} + \\frac{a_10}{b_10} + \\frac{a_11}{b_11} + \\frac{a_12}{b_12} + \\frac{a_13}{b_13} + \\frac{a_14}{b_14} + \\frac{a_15}{b_15} + \\frac{a_16}{b_16} + \\frac{a_17}{b_17} + \\frac{a_18}{b_18} + \\frac{a_19}{b_19}$.\n\n\n```plot\n{\"title\":\"Growth\",\"x\":{\"label\":\"Rows\",\"log\":true},\"y\":{\"label\":\"Error\"},\"series\":[{\"label\":\"Training\",\"x\":[1,10,100],\"y\":[1,2,3]},{\"type\":\"points\",\"label\":\"Validation\",\"x\":[1,10,100],\"y\":[6,5,4]}]}\n```\n\n","parts":[{"id":"answer","prompt":"","weight":1.0,"key":{"remarks":{"right":"","wrong":""},"type":"integer","unit":"","value":369,"form":null,"satisfies":[],"traps":[]}}],"hints":[],"solution":"The secret working of integer.","data":{},"format":1}',1,NULL);
INSERT INTO "answer" VALUES(4,0,'answer',1772445720.0,'{"answer": "369"}','incorrect',0.0,'{"answer":{"status":"incorrect","feedback":"That is out by one.","read_as":"369"}}',1772446320.0,1,NULL,NULL,NULL);
INSERT INTO "answer" VALUES(4,1,'regrade',1772619240.0,'{"answer": "369"}','correct',1.0,'{"answer":{"status":"correct","score":1.0,"read_as":"369"}}',1772593200.0,2,'{"seed":292355992362927330,"params":{},"prompt":"The integer question, about $\\frac{a_0}{b_0} + \\frac{a_1}{b_1} + \\frac{a_2}{b_2} + \\frac{a_3}{b_3} + \\frac{a_4}{b_4} + \\frac{a_5}{b_5} + \\frac{a_6}{b_6} + \\frac{a_7}{b_7} + \\frac{a_8}{b_8} + \\frac{a_9}{b_9} + \\frac{a_10}{b_10} + \\frac{a_11}{b_11} + \\frac{a_12}{b_12} + \\frac{a_13}{b_13} + \\frac{a_14}{b_14} + \\frac{a_15}{b_15} + \\frac{a_16}{b_16} + \\frac{a_17}{b_17} + \\frac{a_18}{b_18} + \\frac{a_19}{b_19}$.\n\n\n```plot\n{\"title\":\"Growth\",\"x\":{\"label\":\"Rows\",\"log\":true},\"y\":{\"label\":\"Error\"},\"series\":[{\"label\":\"Training\",\"x\":[1,10,100],\"y\":[1,2,3]},{\"type\":\"points\",\"label\":\"Validation\",\"x\":[1,10,100],\"y\":[6,5,4]}]}\n```\n\n","parts":[{"id":"answer","prompt":"","weight":1.0,"key":{"remarks":{"right":"","wrong":""},"type":"integer","unit":"","value":369,"form":null,"satisfies":[],"traps":[]}}],"hints":[],"solution":"The secret working of integer.","data":{},"format":1}',1,NULL);
INSERT INTO "answer" VALUES(5,0,'gave-up',1772445780.0,'{}','incorrect',0.0,'{"answer":{"status":"incorrect"}}',1772446380.0,1,NULL,NULL,NULL);
INSERT INTO "answer" VALUES(6,0,'answer',1772445780.0,'{"answer": "[1.25, 0, 3]"}','correct',1.0,'{"answer":{"status":"correct","score":1.0,"read_as":"\\left[1.25,\\ 0,\\ 3\\right]","marks":[true,true,true]}}',1772506800.0,1,NULL,NULL,NULL);
INSERT INTO "answer" VALUES(7,0,'gave-up',1772445840.0,'{}','incorrect',0.0,'{"answer":{"status":"incorrect"}}',1772446440.0,1,NULL,NULL,NULL);
INSERT INTO "answer" VALUES(8,0,'answer',1772445840.0,'{"answer": "[1 2; 3 5]"}','partial',0.75,'{"answer":{"status":"partial","score":0.75,"feedback":"Right entries: 3 of 4.","read_as":"\\begin{bmatrix}1 & 2 \\\\ 3 & 5\\end{bmatrix}","marks":[true,true,true,false]}}',1772506800.0,1,NULL,NULL,NULL);
INSERT INTO "answer" VALUES(9,0,'gave-up',1772445900.0,'{}','incorrect',0.0,'{"answer":{"status":"incorrect"}}',1772446500.0,1,NULL,NULL,NULL);
INSERT INTO "answer" VALUES(10,0,'answer',1772445900.0,'{"answer": "e^z / (1 + e^z)"}','correct',1.0,'{"answer":{"status":"correct","score":1.0,"read_as":"\\frac{e^{z}}{1 + e^{z}}"}}',1772506800.0,1,NULL,NULL,NULL);
INSERT INTO "answer" VALUES(11,0,'gave-up',1772445960.0,'{}','incorrect',0.0,'{"answer":{"status":"incorrect"}}',1772446560.0,1,NULL,NULL,NULL);
INSERT INTO "answer" VALUES(12,0,'answer',1772445960.0,'{"answer": "2x = 4y - 6\nx = 2y - 3"}','correct',1.0,'{"answer":{"status":"correct","score":1.0,"read_as":"\\begin{aligned}&2\\,x = 4\\,y - 6 \\\\ &x = 2\\,y - 3\\end{aligned}","lines":[{"read_as":"2\\,x = 4\\,y - 6","role":"checked"},{"read_as":"x = 2\\,y - 3","role":"checked"}]}}',1772593200.0,1,NULL,NULL,NULL);
INSERT INTO "answer" VALUES(13,0,'gave-up',1772446020.0,'{}','incorrect',0.0,'{"answer":{"status":"incorrect"}}',1772446620.0,1,NULL,NULL,NULL);
INSERT INTO "answer" VALUES(14,0,'answer',1772446020.0,'{"answer": ["a"]}','incorrect',0.0,'{"answer":{"status":"incorrect"}}',1772446620.0,1,NULL,NULL,NULL);
INSERT INTO "answer" VALUES(15,0,'gave-up',1772446080.0,'{}','incorrect',0.0,'{"answer":{"status":"incorrect"}}',1772446680.0,1,NULL,NULL,NULL);
INSERT INTO "answer" VALUES(16,0,'answer',1772446080.0,'{"answer": ["a"]}','partial',0.5,'{"answer":{"status":"partial","score":0.5,"feedback":"Right options chosen: 1 of 2."}}',1772446680.0,1,NULL,NULL,NULL);
INSERT INTO "answer" VALUES(17,0,'gave-up',1772446140.0,'{}','incorrect',0.0,'{"answer":{"status":"incorrect"}}',1772446740.0,1,NULL,NULL,NULL);
INSERT INTO "answer" VALUES(18,0,'answer',1772446140.0,'{"answer": ["a", "b", "c", "d"]}','incorrect',0.0,'{"answer":{"status":"incorrect","feedback":"Step 1 needs something that has not come before it.","line":1,"marks":[false,true,true,false]}}',1772446740.0,1,NULL,NULL,NULL);
INSERT INTO "answer" VALUES(19,0,'gave-up',1772446200.0,'{}','incorrect',0.0,'{"answer":{"status":"incorrect"}}',1772446800.0,1,NULL,NULL,NULL);
INSERT INTO "answer" VALUES(20,0,'answer',1772446200.0,'{"answer": {"1": "a", "2": "b"}}','partial',0.5,'{"answer":{"status":"partial","score":0.5,"feedback":"Right pairs: 1 of 2.","marks":[true,false]}}',1772446800.0,1,NULL,NULL,NULL);
INSERT INTO "answer" VALUES(21,0,'gave-up',1772446260.0,'{}','incorrect',0.0,'{"answer":{"status":"incorrect"}}',1772446860.0,1,NULL,NULL,NULL);
INSERT INTO "answer" VALUES(22,0,'answer',1772446260.0,'{"answer": "sigmoid"}','correct',1.0,'{"answer":{"status":"correct","score":1.0}}',1772506800.0,1,NULL,NULL,NULL);
INSERT INTO "answer" VALUES(23,0,'gave-up',1772446320.0,'{}','incorrect',0.0,'{"answer":{"status":"incorrect"}}',1772446920.0,1,NULL,NULL,NULL);
INSERT INTO "answer" VALUES(24,0,'answer',1772446320.0,'{"answer": "It joins amounts."}','pending',0.0,'{"answer":{"status":"pending","feedback":"Mark each point that the answer makes.","points":["It joins amounts.","The order is free."],"model":"Adding joins amounts in any order."}}',1772506800.0,1,NULL,NULL,NULL);
INSERT INTO "answer" VALUES(24,1,'self-marked',1772446320.0,'{"answer": {"text": "It joins amounts.", "marks": [true, false]}}','partial',0.5,'{"answer":{"status":"partial","score":0.5,"feedback":"Points made: 1 of 2.","marks":[true,false],"points":["It joins amounts.","The order is free."],"model":"Adding joins amounts in any order."}}',1772446920.0,1,NULL,NULL,NULL);
INSERT INTO "answer" VALUES(25,0,'gave-up',1772446380.0,'{}','incorrect',0.0,'{"first":{"status":"incorrect"},"second":{"status":"incorrect"}}',1772446980.0,1,NULL,NULL,NULL);
INSERT INTO "answer" VALUES(26,0,'answer',1772446380.0,'{"first": "7", "second": "7"}','partial',0.5,'{"first":{"status":"correct","score":1.0,"read_as":"7"},"second":{"status":"incorrect","read_as":"7"}}',1772446980.0,1,NULL,NULL,NULL);
INSERT INTO "answer" VALUES(27,0,'gave-up',1772446440.0,'{}','incorrect',0.0,'{"answer":{"status":"incorrect"}}',1772447040.0,1,NULL,NULL,NULL);
INSERT INTO "answer" VALUES(28,0,'answer',1772446440.0,'{"answer": "15946"}','correct',1.0,'{"answer":{"status":"correct","score":1.0,"read_as":"15946"}}',1772506800.0,1,NULL,NULL,NULL);
INSERT INTO "answer" VALUES(30,0,'answer',1772619240.0,'{"answer": "369"}','correct',1.0,'{"answer":{"status":"correct","score":1.0,"read_as":"369"}}',1772683200.0,2,NULL,NULL,NULL);
INSERT INTO "answer" VALUES(31,0,'gave-up',1772619240.0,'{}','incorrect',0.0,'{"answer":{"status":"incorrect"}}',1772619840.0,1,NULL,NULL,NULL);
INSERT INTO "answer" VALUES(33,0,'answer',1772619240.0,'{"answer": "12757"}','correct',1.0,'{"answer":{"status":"correct","score":1.0,"read_as":"12757"}}',NULL,1,NULL,NULL,NULL);
INSERT INTO "answer" VALUES(34,0,'answer',1772619240.0,'{"answer": "Joining."}','pending',0.0,'{"answer":{"status":"pending","feedback":"Mark each point that the answer makes.","points":["It joins amounts.","The order is free."],"model":"Adding joins amounts in any order."}}',NULL,1,NULL,NULL,NULL);
INSERT INTO "answer" VALUES(34,1,'marked',1772622900.0,'{"answer": {"text": "Joining.", "marks": [true, false]}}','partial',0.5,'{"answer":{"status":"partial","score":0.5,"feedback":"Points made: 1 of 2.","marks":[true,false],"points":["It joins amounts.","The order is free."],"model":"Adding joins amounts in any order."}}',NULL,1,NULL,1,NULL);
INSERT INTO "answer" VALUES(34,2,'override',1772622900.0,'{"answer": {"text": "Joining.", "marks": [true, false]}}','partial',0.5,'{"answer":{"status":"partial","score":0.5,"feedback":"Points made: 1 of 2.","marks":[true,false],"points":["It joins amounts.","The order is free."],"model":"Adding joins amounts in any order."}}',NULL,1,NULL,1,'No working.');
INSERT INTO "answer" VALUES(34,3,'comment',1772622900.0,'{"answer": {"text": "Joining.", "marks": [true, false]}}','partial',0.5,'{"answer":{"status":"partial","score":0.5,"feedback":"Points made: 1 of 2.","marks":[true,false],"points":["It joins amounts.","The order is free."],"model":"Adding joins amounts in any order."}}',NULL,1,NULL,1,'Show your working.');
INSERT INTO "answer" VALUES(36,0,'answer',1772622900.0,'{"answer": "15450"}','correct',1.0,'{"answer":{"status":"correct","score":1.0,"read_as":"15450"}}',1773284400.0,1,NULL,NULL,NULL);
CREATE TABLE aside (
	enrolment_id INTEGER NOT NULL, 
	item_id INTEGER NOT NULL, 
	CONSTRAINT pk_aside PRIMARY KEY (enrolment_id, item_id), 
	CONSTRAINT fk_aside_enrolment_id FOREIGN KEY(enrolment_id) REFERENCES enrolment (id) ON DELETE CASCADE, 
	CONSTRAINT fk_aside_item_id FOREIGN KEY(item_id) REFERENCES item (id) ON DELETE CASCADE
);
INSERT INTO "aside" VALUES(2,15);
CREATE TABLE "attempt" (
	id INTEGER NOT NULL, 
	enrolment_id INTEGER NOT NULL, 
	item_id INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	slot VARCHAR, 
	reason VARCHAR NOT NULL, 
	early BOOLEAN NOT NULL, 
	held BOOLEAN NOT NULL, 
	opened_at DOUBLE NOT NULL, 
	hints INTEGER NOT NULL, 
	submitted_at DOUBLE, 
	state VARCHAR DEFAULT 'open' NOT NULL, 
	version INTEGER DEFAULT '0' NOT NULL, 
	assessed BOOLEAN DEFAULT 0 NOT NULL, 
	opened_together INTEGER DEFAULT '1' NOT NULL, 
	draft_version INTEGER DEFAULT '0' NOT NULL, 
	draft VARCHAR, 
	variant VARCHAR NOT NULL, assignment_id INTEGER, first_of VARCHAR, saw_example BOOLEAN DEFAULT 0 NOT NULL, pooled_id INTEGER, 
	CONSTRAINT pk_attempt PRIMARY KEY (id), 
	CONSTRAINT fk_attempt_item_id FOREIGN KEY(item_id) REFERENCES item (id) ON DELETE CASCADE, 
	CONSTRAINT fk_attempt_enrolment_id FOREIGN KEY(enrolment_id) REFERENCES enrolment (id) ON DELETE CASCADE
);
INSERT INTO "attempt" VALUES(1,3,10,1,NULL,'This is new: the next step in Number.',0,0,1772445660.0,0,1772445660.0,'graded',1,0,1,0,NULL,'',NULL,'topic',0,1);
INSERT INTO "attempt" VALUES(2,2,10,1,NULL,'This is new: the next step in Number.',0,0,1772445660.0,0,1772445660.0,'graded',1,0,1,0,NULL,'',NULL,'topic',0,1);
INSERT INTO "attempt" VALUES(3,3,6,1,NULL,'This is new: the next step in Integer.',0,0,1772445720.0,0,1772445720.0,'graded',2,0,1,0,NULL,'{"seed":7108428489019086827,"params":{},"prompt":"The integer question, about $\\frac{a_0}{b_0} + \\frac{a_1}{b_1} + \\frac{a_2}{b_2} + \\frac{a_3}{b_3} + \\frac{a_4}{b_4} + \\frac{a_5}{b_5} + \\frac{a_6}{b_6} + \\frac{a_7}{b_7} + \\frac{a_8}{b_8} + \\frac{a_9}{b_9} + \\frac{a_10}{b_10} + \\frac{a_11}{b_11} + \\frac{a_12}{b_12} + \\frac{a_13}{b_13} + \\frac{a_14}{b_14} + \\frac{a_15}{b_15} + \\frac{a_16}{b_16} + \\frac{a_17}{b_17} + \\frac{a_18}{b_18} + \\frac{a_19}{b_19}$.\n\n\n```plot\n{\"title\":\"Growth\",\"x\":{\"label\":\"Rows\",\"log\":true},\"y\":{\"label\":\"Error\"},\"series\":[{\"label\":\"Training\",\"x\":[1,10,100],\"y\":[1,2,3]},{\"type\":\"points\",\"label\":\"Validation\",\"x\":[1,10,100],\"y\":[6,5,4]}]}\n```\n\n","parts":[{"id":"answer","prompt":"","weight":1.0,"key":{"remarks":{"right":"","wrong":""},"type":"integer","unit":"","value":368,"form":null,"satisfies":[],"traps":[]}}],"hints":[],"solution":"The secret working of integer.","data":{},"format":1}',NULL,'topic',0,NULL);
INSERT INTO "attempt" VALUES(4,2,6,1,NULL,'This is new: the next step in Integer.',0,0,1772445720.0,0,1772445720.0,'graded',2,0,1,0,NULL,'{"seed":292355992362927330,"params":{},"prompt":"The integer question, about $\\frac{a_0}{b_0} + \\frac{a_1}{b_1} + \\frac{a_2}{b_2} + \\frac{a_3}{b_3} + \\frac{a_4}{b_4} + \\frac{a_5}{b_5} + \\frac{a_6}{b_6} + \\frac{a_7}{b_7} + \\frac{a_8}{b_8} + \\frac{a_9}{b_9} + \\frac{a_10}{b_10} + \\frac{a_11}{b_11} + \\frac{a_12}{b_12} + \\frac{a_13}{b_13} + \\frac{a_14}{b_14} + \\frac{a_15}{b_15} + \\frac{a_16}{b_16} + \\frac{a_17}{b_17} + \\frac{a_18}{b_18} + \\frac{a_19}{b_19}$.\n\n\n```plot\n{\"title\":\"Growth\",\"x\":{\"label\":\"Rows\",\"log\":true},\"y\":{\"label\":\"Error\"},\"series\":[{\"label\":\"Training\",\"x\":[1,10,100],\"y\":[1,2,3]},{\"type\":\"points\",\"label\":\"Validation\",\"x\":[1,10,100],\"y\":[6,5,4]}]}\n```\n\n","parts":[{"id":"answer","prompt":"","weight":1.0,"key":{"remarks":{"right":"","wrong":""},"type":"integer","unit":"","value":368,"form":null,"satisfies":[],"traps":[]}}],"hints":[],"solution":"The secret working of integer.","data":{},"format":1}',NULL,'topic',0,NULL);
INSERT INTO "attempt" VALUES(5,3,2,1,NULL,'This is new: the next step in Array.',0,0,1772445780.0,0,1772445780.0,'graded',1,0,1,0,NULL,'',NULL,'topic',0,2);
INSERT INTO "attempt" VALUES(6,2,2,1,NULL,'This is new: the next step in Array.',0,0,1772445780.0,0,1772445780.0,'graded',1,0,1,0,NULL,'',NULL,'topic',0,2);
INSERT INTO "attempt" VALUES(7,3,8,1,NULL,'This is new: the next step in Matrix.',0,0,1772445840.0,0,1772445840.0,'graded',1,0,1,0,NULL,'',NULL,'topic',0,3);
INSERT INTO "attempt" VALUES(8,2,8,1,NULL,'This is new: the next step in Matrix.',0,0,1772445840.0,0,1772445840.0,'graded',1,0,1,0,NULL,'',NULL,'topic',0,3);
INSERT INTO "attempt" VALUES(9,3,5,1,NULL,'This is new: the next step in Expression.',0,0,1772445900.0,0,1772445900.0,'graded',1,0,1,0,NULL,'',NULL,'topic',0,4);
INSERT INTO "attempt" VALUES(10,2,5,1,NULL,'This is new: the next step in Expression.',0,0,1772445900.0,0,1772445900.0,'graded',1,0,1,0,NULL,'',NULL,'topic',0,4);
INSERT INTO "attempt" VALUES(11,3,14,1,NULL,'This is new: the next step in Steps.',0,0,1772445960.0,0,1772445960.0,'graded',1,0,1,0,NULL,'',NULL,'topic',0,5);
INSERT INTO "attempt" VALUES(12,2,14,1,NULL,'This is new: the next step in Steps.',0,0,1772445960.0,0,1772445960.0,'graded',1,0,1,0,NULL,'',NULL,'topic',0,5);
INSERT INTO "attempt" VALUES(13,3,3,1,NULL,'This is new: the next step in Choice.',0,0,1772446020.0,0,1772446020.0,'graded',1,0,1,0,NULL,'',NULL,'topic',0,6);
INSERT INTO "attempt" VALUES(14,2,3,1,NULL,'This checks an idea that tripped you up today.',0,0,1772446020.0,0,1772446020.0,'graded',1,0,1,0,NULL,'',NULL,'topic',0,6);
INSERT INTO "attempt" VALUES(15,3,9,1,NULL,'This is new: the next step in Multiple.',0,0,1772446080.0,0,1772446080.0,'graded',1,0,1,0,NULL,'',NULL,'topic',0,7);
INSERT INTO "attempt" VALUES(16,2,9,1,NULL,'This is new: the next step in Multiple.',0,0,1772446080.0,0,1772446080.0,'graded',1,0,1,0,NULL,'',NULL,'topic',0,7);
INSERT INTO "attempt" VALUES(17,3,11,1,NULL,'This is new: the next step in Order.',0,0,1772446140.0,0,1772446140.0,'graded',1,0,1,0,NULL,'',NULL,'topic',0,8);
INSERT INTO "attempt" VALUES(18,2,11,1,NULL,'This is new: the next step in Order.',0,0,1772446140.0,0,1772446140.0,'graded',1,0,1,0,NULL,'',NULL,'topic',0,8);
INSERT INTO "attempt" VALUES(19,3,7,1,NULL,'This is new: the next step in Match.',0,0,1772446200.0,0,1772446200.0,'graded',1,0,1,0,NULL,'',NULL,'topic',0,9);
INSERT INTO "attempt" VALUES(20,2,7,1,NULL,'This is new: the next step in Match.',0,0,1772446200.0,0,1772446200.0,'graded',1,0,1,0,NULL,'',NULL,'topic',0,9);
INSERT INTO "attempt" VALUES(21,3,15,1,NULL,'This is new: the next step in Text.',0,0,1772446260.0,0,1772446260.0,'graded',1,0,1,0,NULL,'',NULL,'topic',0,10);
INSERT INTO "attempt" VALUES(22,2,15,1,NULL,'This is new: the next step in Text.',0,0,1772446260.0,0,1772446260.0,'graded',1,0,1,0,NULL,'',NULL,'topic',0,10);
INSERT INTO "attempt" VALUES(23,3,4,1,NULL,'This is new: the next step in Rubric.',0,0,1772446320.0,0,1772446320.0,'graded',1,0,1,0,NULL,'{"seed":7302548071076401176,"params":{},"prompt":"Say what addition is.","parts":[{"id":"answer","prompt":"","weight":1.0,"key":{"remarks":{"right":"","wrong":""},"type":"rubric","points":[{"text":"It joins amounts.","weight":1.0},{"text":"The order is free.","weight":1.0}],"model":"Adding joins amounts in any order."}}],"hints":[],"solution":"","data":{},"format":1}',NULL,'topic',0,NULL);
INSERT INTO "attempt" VALUES(24,2,4,1,NULL,'This is new: the next step in Rubric.',0,0,1772446320.0,0,1772446320.0,'graded',2,0,1,0,NULL,'{"seed":5066645308328909010,"params":{},"prompt":"Say what addition is.","parts":[{"id":"answer","prompt":"","weight":1.0,"key":{"remarks":{"right":"","wrong":""},"type":"rubric","points":[{"text":"It joins amounts.","weight":1.0},{"text":"The order is free.","weight":1.0}],"model":"Adding joins amounts in any order."}}],"hints":[],"solution":"","data":{},"format":1}',NULL,'topic',0,NULL);
INSERT INTO "attempt" VALUES(25,3,12,1,NULL,'This is new: the next step in Parts.',0,0,1772446380.0,0,1772446380.0,'graded',1,0,1,0,NULL,'{"seed":8285797026673939632,"params":{},"prompt":"Two things.","parts":[{"id":"first","prompt":"Half of 14?","weight":1.0,"key":{"remarks":{"right":"","wrong":""},"type":"integer","unit":"","value":7,"form":null,"satisfies":[],"traps":[]}},{"id":"second","prompt":"Half of 1?","weight":1.0,"key":{"remarks":{"right":"","wrong":""},"type":"number","unit":"","value":0.5,"rtol":0.005,"atol":1e-12,"form":null,"written":"","decimals":null,"significant":null,"ask_unit":false,"complex":false,"satisfies":[],"traps":[]}}],"hints":[],"solution":"","data":{},"format":1}',NULL,'topic',0,NULL);
INSERT INTO "attempt" VALUES(26,2,12,1,NULL,'This is new: the next step in Parts.',0,0,1772446380.0,0,1772446380.0,'graded',1,0,1,0,NULL,'{"seed":7172867567325331427,"params":{},"prompt":"Two things.","parts":[{"id":"first","prompt":"Half of 14?","weight":1.0,"key":{"remarks":{"right":"","wrong":""},"type":"integer","unit":"","value":7,"form":null,"satisfies":[],"traps":[]}},{"id":"second","prompt":"Half of 1?","weight":1.0,"key":{"remarks":{"right":"","wrong":""},"type":"number","unit":"","value":0.5,"rtol":0.005,"atol":1e-12,"form":null,"written":"","decimals":null,"significant":null,"ask_unit":false,"complex":false,"satisfies":[],"traps":[]}}],"hints":[],"solution":"","data":{},"format":1}',NULL,'topic',0,NULL);
INSERT INTO "attempt" VALUES(27,3,1,1,NULL,'This is new: the next step in Sums.',0,0,1772446440.0,0,1772446440.0,'graded',1,0,1,0,NULL,'{"seed":2263317657771360921,"params":{"a":3327,"b":8107},"prompt":"What is 3327 + 8107?","parts":[{"id":"answer","prompt":"","weight":1.0,"key":{"remarks":{"right":"","wrong":""},"type":"integer","unit":"","value":11434,"form":"plain","satisfies":[],"traps":[{"misconception":"multiplies","feedback":"","score":null,"value":26971989}]}}],"hints":["Start with the units.","Carry the tens."],"solution":"The total is 11434.","data":{},"format":1}',NULL,'topic',0,NULL);
INSERT INTO "attempt" VALUES(28,2,1,1,NULL,'This is new: the next step in Sums.',0,0,1772446440.0,1,1772446440.0,'graded',2,0,1,0,NULL,'{"seed":6054065448310809180,"params":{"a":6959,"b":8987},"prompt":"What is 6959 + 8987?","parts":[{"id":"answer","prompt":"","weight":1.0,"key":{"remarks":{"right":"","wrong":""},"type":"integer","unit":"","value":15946,"form":"plain","satisfies":[],"traps":[{"misconception":"multiplies","feedback":"","score":null,"value":62540533}]}}],"hints":["Start with the units.","Carry the tens."],"solution":"The total is 15946.","data":{},"format":1}',NULL,'topic',0,NULL);
INSERT INTO "attempt" VALUES(29,1,1,1,'practice','This is new: the next step in Sums.',0,0,1772619240.0,0,NULL,'open',1,0,1,0,NULL,'{"seed":8851910117817865906,"params":{"a":7157,"b":7360},"prompt":"What is 7157 + 7360?","parts":[{"id":"answer","prompt":"","weight":1.0,"key":{"remarks":{"right":"","wrong":""},"type":"integer","unit":"","value":14517,"form":"plain","satisfies":[],"traps":[{"misconception":"multiplies","feedback":"","score":null,"value":52675520}]}}],"hints":["Start with the units.","Carry the tens."],"solution":"The total is 14517.","data":{},"format":1}',NULL,'topic',1,NULL);
INSERT INTO "attempt" VALUES(30,3,6,2,NULL,'It is part of your revision: Show what you know.',1,0,1772619240.0,0,1772619240.0,'graded',1,0,1,0,NULL,'{"seed":8386547781937475418,"params":{},"prompt":"The integer question, about $\\frac{a_0}{b_0} + \\frac{a_1}{b_1} + \\frac{a_2}{b_2} + \\frac{a_3}{b_3} + \\frac{a_4}{b_4} + \\frac{a_5}{b_5} + \\frac{a_6}{b_6} + \\frac{a_7}{b_7} + \\frac{a_8}{b_8} + \\frac{a_9}{b_9} + \\frac{a_10}{b_10} + \\frac{a_11}{b_11} + \\frac{a_12}{b_12} + \\frac{a_13}{b_13} + \\frac{a_14}{b_14} + \\frac{a_15}{b_15} + \\frac{a_16}{b_16} + \\frac{a_17}{b_17} + \\frac{a_18}{b_18} + \\frac{a_19}{b_19}$.\n\n\n```plot\n{\"title\":\"Growth\",\"x\":{\"label\":\"Rows\",\"log\":true},\"y\":{\"label\":\"Error\"},\"series\":[{\"label\":\"Training\",\"x\":[1,10,100],\"y\":[1,2,3]},{\"type\":\"points\",\"label\":\"Validation\",\"x\":[1,10,100],\"y\":[6,5,4]}]}\n```\n\n","parts":[{"id":"answer","prompt":"","weight":1.0,"key":{"remarks":{"right":"","wrong":""},"type":"integer","unit":"","value":369,"form":null,"satisfies":[],"traps":[]}}],"hints":[],"solution":"The secret working of integer.","data":{},"format":1}',NULL,NULL,0,NULL);
INSERT INTO "attempt" VALUES(31,3,13,1,NULL,'It is part of your revision: Blank page.',1,0,1772619240.0,0,1772619240.0,'graded',1,0,1,0,NULL,'',NULL,'item',0,11);
INSERT INTO "attempt" VALUES(32,3,13,1,'sitting:2','It is part of your revision: Gaps.',1,0,1772619240.0,0,NULL,'open',0,0,1,0,NULL,'',NULL,NULL,0,12);
INSERT INTO "attempt" VALUES(33,2,1,1,NULL,'It was set in a quiz.',1,0,1772619240.0,0,1772619240.0,'graded',3,1,2,1,'{"answer": "12757"}','',NULL,NULL,0,13);
INSERT INTO "attempt" VALUES(34,2,4,1,NULL,'It was set in a quiz.',1,0,1772619240.0,0,1772619240.0,'graded',6,1,2,1,'{"answer": "Joining."}','',NULL,NULL,0,14);
INSERT INTO "attempt" VALUES(35,3,12,1,NULL,'It was set in a quiz.',1,1,1772622900.0,0,NULL,'open',0,1,1,0,NULL,'',NULL,NULL,0,15);
INSERT INTO "attempt" VALUES(36,2,1,1,NULL,'It was set in an assignment. This is try 1.',1,0,1772622900.0,0,1772622900.0,'graded',1,1,1,0,NULL,'{"seed":1683345121492558046,"params":{"a":8839,"b":6611},"prompt":"What is 8839 + 6611?","parts":[{"id":"answer","prompt":"","weight":1.0,"key":{"remarks":{"right":"","wrong":""},"type":"integer","unit":"","value":15450,"form":"plain","satisfies":[],"traps":[{"misconception":"multiplies","feedback":"","score":null,"value":58434629}]}}],"hints":["Start with the units.","Carry the tens."],"solution":"The total is 15450.","data":{},"format":1}',5,NULL,0,NULL);
INSERT INTO "attempt" VALUES(37,2,13,1,'sitting:6','It is part of your revision: Blank page.',1,0,1772622900.0,0,NULL,'open',0,0,1,0,NULL,'',NULL,'item',0,11);
INSERT INTO "attempt" VALUES(38,2,16,1,'practice','This is new: the next step in Sums.',0,0,1772622900.0,0,NULL,'open',0,0,1,1,'{"answer": "12"}','{"seed":6229206878746204504,"params":{"a":1862,"b":1168},"prompt":"What is 1862 + 1168?","parts":[{"id":"answer","prompt":"","weight":1.0,"key":{"remarks":{"right":"","wrong":""},"type":"integer","unit":"","value":3030,"form":"plain","satisfies":[],"traps":[{"misconception":"multiplies","feedback":"","score":null,"value":2174816}]}}],"hints":["Start with the units.","Carry the tens."],"solution":"The total is 3030.","data":{},"format":1}',NULL,'item',0,NULL);
CREATE TABLE card (
	enrolment_id INTEGER NOT NULL, 
	item_id INTEGER NOT NULL, 
	due_day INTEGER NOT NULL, 
	asked_day INTEGER NOT NULL, 
	passed BOOLEAN NOT NULL, 
	trouble INTEGER NOT NULL, 
	packed BLOB NOT NULL, 
	CONSTRAINT pk_card PRIMARY KEY (enrolment_id, item_id), 
	CONSTRAINT fk_card_enrolment_id FOREIGN KEY(enrolment_id) REFERENCES enrolment (id) ON DELETE CASCADE, 
	CONSTRAINT fk_card_item_id FOREIGN KEY(item_id) REFERENCES item (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "card" VALUES(2,1,739687,739679,1,0,X'01020000005D490B005F490B005F490B0067490B0018A1664FE8E81F4059499BEC61C5104018A1664FE8E81F4059499BEC61C5104000000000000008400000000000000840000000000000000002000000301B20FE4834C13FF684511EB14FB43FC61998A0F08DC83F800F5009590CAE3F0000000001000000');
INSERT INTO "card" VALUES(2,2,739678,739677,1,0,X'01010000005D490B005D490B005D490B005E490B00C1CAA145B67302409A31957EE0F10040C1CAA145B67302409A31957EE0F10040000000000000084000000000000008400000000000000000000000000000000000000000620E837EE4E1D33FC5E268367CBFC73FA03737245085DCBF0000000001000000');
INSERT INTO "card" VALUES(2,3,739678,739677,0,1,X'01010000005D490B005D490B005D490B005E490B00894160E5D022CB3F48BF7D1D38A71940894160E5D022CB3F48BF7D1D38A71940000000000000F03F000000000000F03F0000000001000000000000000000000000000000D58661DF44BAE1BFFF6A7425260DC63F30FA2D19EC43EEBF0100000000000000');
INSERT INTO "card" VALUES(2,4,739680,739679,0,2,X'01020000005D490B005F490B005F490B0060490B008214A5FD56E0BC3FB1B778F0D39C21408214A5FD56E0BC3FB1B778F0D39C2140000000000000F03F000000000000F03F000000000200000000000000BCF918A3BA87C8BF80F5782F9421B7BF48EC0571193DC83F2E634ABD7A13D9BF0200000000000000');
INSERT INTO "card" VALUES(2,5,739678,739677,1,0,X'01010000005D490B005D490B005D490B005E490B00C1CAA145B67302409A31957EE0F10040C1CAA145B67302409A31957EE0F10040000000000000084000000000000008400000000000000000000000000000000000000000E5F1EE011705D23FFD50CA22F624C73FF867B7DF8F0ED9BF0000000001000000');
INSERT INTO "card" VALUES(2,6,739679,739677,1,0,X'01010000005D490B005D490B005D490B005F490B00C1CAA145B67302409A31957EE0F10040C1CAA145B67302409A31957EE0F1004000000000000008400000000000000840000000000000000000000000000000000000000030A62EBC1018DC3FF6B7C567899BC63F30185B5E842FCCBF0000000001000000');
INSERT INTO "card" VALUES(2,7,739678,739677,0,1,X'01010000005D490B005D490B005D490B005E490B00894160E5D022CB3F48BF7D1D38A71940894160E5D022CB3F48BF7D1D38A71940000000000000F03F000000000000F03F000000000100000000000000000000000000000050B049E90634BABFEB37108FDB70C83FA870BE82FD49E9BF0100000000000000');
INSERT INTO "card" VALUES(2,8,739678,739677,1,0,X'01010000005D490B005D490B005D490B005E490B00CF14799ECCA1FB3F47C65B4C80610F40CF14799ECCA1FB3F47C65B4C80610F40000000000000044000000000000004400000000000000000000000000000000000000000B575635AA97BB73F7888681A203FC73F0847D944CD41DABF0000000001000000');
INSERT INTO "card" VALUES(2,9,739678,739677,0,1,X'01010000005D490B005D490B005D490B005E490B00894160E5D022CB3F48BF7D1D38A71940894160E5D022CB3F48BF7D1D38A71940000000000000F03F000000000000F03F000000000100000000000000000000000000000074BD99D3296CC2BFA2B030BB8356C73FDA6F3EF77EDFE3BF0100000000000000');
INSERT INTO "card" VALUES(2,10,739678,739677,0,1,X'01010000005D490B005D490B005D490B005E490B00894160E5D022CB3F48BF7D1D38A71940894160E5D022CB3F48BF7D1D38A71940000000000000F03F000000000000F03F0000000001000000000000000000000000000000C870E3358DF3E1BF6057093FD5C2C43F30FA2D19EC43EEBF0100000000000000');
INSERT INTO "card" VALUES(2,11,739678,739677,0,1,X'01010000005D490B005D490B005D490B005E490B00894160E5D022CB3F48BF7D1D38A71940894160E5D022CB3F48BF7D1D38A71940000000000000F03F000000000000F03F0000000001000000000000000000000000000000A134FB8A732CE0BF78522099C69EC73F30FA2D19EC43EEBF0100000000000000');
INSERT INTO "card" VALUES(2,12,739678,739677,0,1,X'01010000005D490B005D490B005D490B005E490B00894160E5D022CB3F48BF7D1D38A71940894160E5D022CB3F48BF7D1D38A71940000000000000F03F000000000000F03F0000000001000000000000000000000000000000A3148B8D89C6B5BF2C1546302069C83F3AA11FF3AF9EE7BF0100000000000000');
INSERT INTO "card" VALUES(2,14,739679,739677,1,0,X'01010000005D490B005D490B005D490B005F490B00C1CAA145B67302409A31957EE0F10040C1CAA145B67302409A31957EE0F10040000000000000084000000000000008400000000000000000000000000000000000000000EBCB7169D0F0D03F7C7169E0339CC63FF0163F03989AD2BF0000000001000000');
INSERT INTO "card" VALUES(2,15,739678,739677,1,0,X'01010000005D490B005D490B005D490B005E490B00C1CAA145B67302409A31957EE0F10040C1CAA145B67302409A31957EE0F100400000000000000840000000000000084000000000000000000000000000000000000000000151A12E62ECD43FC384E7386698C83F78937145E9BFDEBF0000000001000000');
INSERT INTO "card" VALUES(3,1,739678,739677,0,1,X'01010000005D490B005D490B005D490B005E490B00894160E5D022CB3F48BF7D1D38A71940894160E5D022CB3F48BF7D1D38A71940000000000000F03F000000000000F03F0000000001000000000000000000000000000000DAD0F5DA9487CBBF7551996CDD6CC43F98FCC2A10E4201C00100000000000000');
INSERT INTO "card" VALUES(3,2,739678,739677,0,1,X'01010000005D490B005D490B005D490B005E490B00894160E5D022CB3F48BF7D1D38A71940894160E5D022CB3F48BF7D1D38A71940000000000000F03F000000000000F03F00000000010000000000000000000000000000007843FC42BF7ADDBFC5E268367CBFC73FD1435583CB93F0BF0100000000000000');
INSERT INTO "card" VALUES(3,3,739678,739677,0,1,X'01010000005D490B005D490B005D490B005E490B00894160E5D022CB3F48BF7D1D38A71940894160E5D022CB3F48BF7D1D38A71940000000000000F03F000000000000F03F000000000100000000000000000000000000000087435B65424AD5BF3CC3969F6F7DC83F6E60FDB8AB0DF9BF0100000000000000');
INSERT INTO "card" VALUES(3,4,739678,739677,0,1,X'01010000005D490B005D490B005D490B005E490B00894160E5D022CB3F48BF7D1D38A71940894160E5D022CB3F48BF7D1D38A71940000000000000F03F000000000000F03F000000000100000000000000000000000000000044C0354AB9C9CEBF5C79270E0EC0C53F8E2BFFA5FB2100C00100000000000000');
INSERT INTO "card" VALUES(3,5,739678,739677,0,1,X'01010000005D490B005D490B005D490B005E490B00894160E5D022CB3F48BF7D1D38A71940894160E5D022CB3F48BF7D1D38A71940000000000000F03F000000000000F03F00000000010000000000000000000000000000006A48305B56CED8BF95849A2DE5B8C83F68E31E0E8A3DF5BF0100000000000000');
INSERT INTO "card" VALUES(3,6,739680,739679,1,0,X'01020000005D490B005F490B005F490B0060490B000B60B2B0AD7603404D6F7F0DC49B19400B60B2B0AD7603404D6F7F0DC49B194000000000000008400000000000000840000000000100000002000000F5CDF3AB5035E03FF4A6E1B7A337E0BF7E27DA364F8FC63F9845CDC70BF3E9BF0000000001000000');
INSERT INTO "card" VALUES(3,7,739678,739677,0,1,X'01010000005D490B005D490B005D490B005E490B00894160E5D022CB3F48BF7D1D38A71940894160E5D022CB3F48BF7D1D38A71940000000000000F03F000000000000F03F0000000001000000000000000000000000000000CF65D59E7761D1BF3462F8BD1307C73FDE922BDBF6B1FDBF0100000000000000');
INSERT INTO "card" VALUES(3,8,739678,739677,0,1,X'01010000005D490B005D490B005D490B005E490B00894160E5D022CB3F48BF7D1D38A71940894160E5D022CB3F48BF7D1D38A71940000000000000F03F000000000000F03F0000000001000000000000000000000000000000BA5F35BCD9F6DABF9EC555FE786EC83FE9AA58D58109F3BF0100000000000000');
INSERT INTO "card" VALUES(3,9,739678,739677,0,1,X'01010000005D490B005D490B005D490B005E490B00894160E5D022CB3F48BF7D1D38A71940894160E5D022CB3F48BF7D1D38A71940000000000000F03F000000000000F03F0000000001000000000000000000000000000000F93B65BA1DD6D3BF5B91F3A08B1AC83FCC20AD1C53B9FABF0100000000000000');
INSERT INTO "card" VALUES(3,10,739678,739677,0,1,X'01010000005D490B005D490B005D490B005E490B00894160E5D022CB3F48BF7D1D38A71940894160E5D022CB3F48BF7D1D38A71940000000000000F03F000000000000F03F0000000001000000000000000000000000000000C870E3358DF3E1BF6057093FD5C2C43F30FA2D19EC43EEBF0100000000000000');
INSERT INTO "card" VALUES(3,11,739678,739677,0,1,X'01010000005D490B005D490B005D490B005E490B00894160E5D022CB3F48BF7D1D38A71940894160E5D022CB3F48BF7D1D38A71940000000000000F03F000000000000F03F0000000001000000000000000000000000000000B0BC4E31878AD2BF21A3EBCEA69AC73F105C9EB31044FCBF0100000000000000');
INSERT INTO "card" VALUES(3,12,739678,739677,0,1,X'01010000005D490B005D490B005D490B005E490B00894160E5D022CB3F48BF7D1D38A71940894160E5D022CB3F48BF7D1D38A71940000000000000F03F000000000000F03F0000000001000000000000000000000000000000485704869614CDBF0C426E954D16C53FC47E1D8D9AB600C00100000000000000');
INSERT INTO "card" VALUES(3,13,739680,739679,0,1,X'01010000005F490B005F490B005F490B0060490B00894160E5D022CB3F48BF7D1D38A71940894160E5D022CB3F48BF7D1D38A71940000000000000F03F000000000000F03F0000000001000000000000000000000000000000DE69BC77B489C5BFEA9545AEFF5BC13FB69ECC63AE4604C00100000000000000');
INSERT INTO "card" VALUES(3,14,739678,739677,0,1,X'01010000005D490B005D490B005D490B005E490B00894160E5D022CB3F48BF7D1D38A71940894160E5D022CB3F48BF7D1D38A71940000000000000F03F000000000000F03F0000000001000000000000000000000000000000EABA962AD5EED6BFBF75FA6357B7C83FF6FB3D35F73BF7BF0100000000000000');
INSERT INTO "card" VALUES(3,15,739678,739677,0,1,X'01010000005D490B005D490B005D490B005E490B00894160E5D022CB3F48BF7D1D38A71940894160E5D022CB3F48BF7D1D38A71940000000000000F03F000000000000F03F0000000001000000000000000000000000000000881628F43056D0BFC2D15C430967C63FB8BC1B155706FFBF0100000000000000');
CREATE TABLE category (
	id INTEGER NOT NULL, 
	course_id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	weight DOUBLE NOT NULL, 
	drop_lowest INTEGER NOT NULL, 
	kinds VARCHAR NOT NULL, 
	CONSTRAINT pk_category PRIMARY KEY (id), 
	CONSTRAINT fk_category_course_id FOREIGN KEY(course_id) REFERENCES course (id)
);
INSERT INTO "category" VALUES(1,'maths','Exam',1.0,0,'');
CREATE TABLE contribution (
	id INTEGER NOT NULL, 
	course_id VARCHAR NOT NULL, 
	enrolment_id INTEGER NOT NULL, 
	packed BLOB NOT NULL, 
	CONSTRAINT pk_contribution PRIMARY KEY (id), 
	CONSTRAINT fk_contribution_enrolment_id FOREIGN KEY(enrolment_id) REFERENCES enrolment (id) ON DELETE CASCADE
);
INSERT INTO "contribution" VALUES(1,'maths',2,X'015B5B5B22746F706963206172726179222C302E30363636393133393738343130343538332C302E3030383939373030323631313730393933372C305D2C5B22746F7069632063686F696365222C2D302E303030383135383230333033333439393233342C302E3031313933383430363632313534343231382C305D2C5B22746F7069632065787072657373696F6E222C302E30333638313436393937383336333038332C302E3031343037333132373034313934393436332C305D2C5B22746F70696320696E7465676572222C302E393132323031303536373037363936342C302E303033333239393332363735383131333836372C305D2C5B22746F706963206D61746368222C302E3032333438303137363235303238303730342C302E3030393638363036323537393538323433332C305D2C5B22746F706963206D6174726978222C302E30343138393234303339303834363136362C302E30313335343934333335363238313130322C305D2C5B22746F706963206D756C7469706C65222C302E3032323433373938373335333938373338382C302E3031333831303539333533363331343735332C305D2C5B22746F706963206E756D626572222C302E32313433313038363437383034323031362C302E3031373436373439373534343734383835362C305D2C5B22746F706963206F72646572222C302E30313236303430383539323735373436372C302E3031313532353234353430303032323432312C305D2C5B22746F706963207061727473222C302E3030373832323938303533343132323030342C302E30303832353934343930353338313230342C305D2C5B22746F70696320727562726963222C2D302E3030333333333139373932393837393436312C302E3030373333383333393231363336333132312C305D2C5B22746F706963207374657073222C302E3031373732353037383437323333353238372C302E3031333238313936333932393435363436342C305D2C5B22746F7069632073756D73222C302E3030383836353638353034343432393532382C302E3030373637303932383332363136383030332C305D2C5B22746F7069632074657874222C302E3032353831373337343135303732323130362C302E3030383537373234343731363731383636382C305D2C5B226974656D2036222C302E393435373630373637383535383033332C302E303030333733313437383536353234373538312C305D5D2C5B5D5D');
INSERT INTO "contribution" VALUES(2,'maths',3,X'015B5B5B22746F70696320696E7465676572222C302E323835343132363333353534333437312C302E31353230313435313038363237333531352C305D5D2C5B5B227265766965772D77656967687473222C5B312E302C2D302E30333931363835393034303232353039382C2D302E3031393538343239353230313132353438362C2D302E31323932353633343833323734323832342C2D312E3530353134373136383039393536382C2D302E373230303030303030303030303030312C302E33343635373335393032373939373236342C312E302C302E302C312E302C302E302C2D312E373735353834353032313535303632322C302E333533333234393939393939393939392C302E302C302E333533333234393939393939393939392C2D312E302C312E302C302E302C302E302C302E363933313437313830353539393435332C302E302C312E302C312E302C302E302C302E302C2D312E333539393135353436303038333638372C302E363539393135353436303038333638372C302E355D2C322E30323633373630393637383538322C352E39363135313332373339313638395D5D5D');
INSERT INTO "contribution" VALUES(3,'maths',3,X'015B5B5B226974656D203133222C2D302E31363832363439323136333136353935372C302E313335363230303739313239383439392C315D2C5B22746F70696320727562726963222C2D302E31333633323931353738393033343134322C302E31303137303939363036363936323732372C305D5D2C5B5B2266697273742D73696768742D77656967687473222C5B302E373631393231333135383536323536392C302E302C2D302E3033373938353033393331383434373338352C2D302E30363136373836373637303631363434382C2D312E313831383134323030393631373637342C2D302E373230303030303030303030303030312C302E33343635373335393032373939373236342C302E373631393231333135383536323536392C302E34333735313431313036343339393331352C302E34353532373832373238363731303837362C2D312E343131323438373330373237313130322C302E33343635373335393032373939373236342C2D302E323338303738363834313433373433352C302E373631393231333135383536323536372C2D302E383030303030303030303030303030322C2D302E373230303030303030303030303030312C302E363033363937373535393435393238335D2C2D312E323430373038303333313431323730352C362E3537313633363431383231313537365D5D5D');
INSERT INTO "contribution" VALUES(4,'maths',2,X'015B5B5B22746F7069632073756D73222C302E30393335333137303531313230393735322C302E30373936363932333031353335353137362C305D5D2C5B5B227265766965772D77656967687473222C5B312E302C2D302E30313638363136333338353339343331342C2D302E30303834333038313639323639373135372C302E3032373135323332363238303632383435322C302E323734353037313934303839303939332C2D302E30393030303030303030303030303030382C302E33343635373335393032373939373236342C312E302C302E302C312E302C302E302C2D302E373535373431303234333030393531372C2D302E31393935363735363839333132323238352C302E302C2D302E31393935363735363839333132323238352C2D312E302C312E302C302E302C302E302C302E302C302E302C302E302C302E302C302E363030303030303030303030303030312C302E302C2D302E31353630323939333936313438363536362C302E302C302E355D2C312E313535323738383533353434363337372C392E3337343038323331363736323633335D5D5D');
INSERT INTO "contribution" VALUES(5,'maths',2,X'015B5B5B22746F70696320727562726963222C2D302E31323431383435303435303833373039332C302E313334303237303533313537373733312C305D5D2C5B5B227265766965772D77656967687473222C5B302E3931383230353633363035313434342C2D302E3031373331313332313437363536303430332C2D302E3030383635353636303733383238303230322C2D302E30323038363333303033343433313334392C302E32373730333938393939323635393034352C2D302E32363236333835303732343436323939352C302E33313832323538323339303136353437372C302E393138323035363336303531343433392C302E3035333736333234363138373038363139342C302E343138323035363336303531343433392C302E3033393939393939393939393939393939342C2D312E373133373639313435373632353335372C302E333639363438353032333635343838392C302E302C302E33363936343835303233363534383838352C2D302E393138323035363336303531343433392C302E3931383230353633363035313434342C302E302C302E302C302E363933313437313830353539393435332C302E302C312E302C312E302C2D302E30343930373636313833363931333336372C302E302C2D312E333437313533313736333430363339322C302E363539393135353436303038333638372C302E343539313032383138303235373231395D2C2D302E383938353735333233343230343432382C362E31383037383437333132343131345D5D5D');
CREATE TABLE "course" (
	id VARCHAR NOT NULL, 
	title VARCHAR NOT NULL, 
	source VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	rival INTEGER, 
	folder_stamp VARCHAR, 
	version VARCHAR NOT NULL, 
	join_code VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	join_open BOOLEAN DEFAULT 1 NOT NULL, 
	archived_at DOUBLE, 
	creator_id INTEGER, snapshot BIGINT DEFAULT '0' NOT NULL, folds INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_course PRIMARY KEY (id), 
	CONSTRAINT uq_course_join_code UNIQUE (join_code), 
	CONSTRAINT fk_course_creator_id FOREIGN KEY(creator_id) REFERENCES account (id) ON DELETE SET NULL
);
INSERT INTO "course" VALUES('maths','Small sums','id: maths
title: Small sums
topics: {number: {title: Number}, integer: {title: Integer}, array: {title: Array}, matrix: {title: Matrix}, expression: {title: Expression}, steps: {title: Steps}, choice: {title: Choice}, multiple: {title: Multiple}, order: {title: Order}, match: {title: Match}, text: {title: Text}, rubric: {title: Rubric}, parts: {title: Parts}, sums: {title: Sums}}
misconceptions:
  multiplies: {title: Multiplied instead, correction: A sum adds its terms.}
  inverts: {title: Upside down, correction: The part goes on top.}
plans:
  weekly:
    title: Weekly revision
    phases:
      - {title: Blank page, minutes: 30, text: Close the book., choose: [{items: [rubric]}]}
      - title: Drill
        minutes: 50
        choose: [{items: [number, integer, array, matrix, expression, steps, choice, multiple, order, match, text]}]
      - {title: Gaps, minutes: 10, text: Boosting comes next., choose: [{missed: true}]}
',2,NULL,NULL,'ab7c698f6a0a7ea1','NVFB49UA3J',1772445600.0,1,NULL,NULL,2929565889389,1);
CREATE TABLE course_file (
	course_id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	content BLOB NOT NULL, 
	CONSTRAINT pk_course_file PRIMARY KEY (course_id, name), 
	CONSTRAINT fk_course_file_course_id FOREIGN KEY(course_id) REFERENCES course (id)
);
INSERT INTO "course_file" VALUES('maths','dot.svg',X'3C73766720786D6C6E733D22687474703A2F2F7777772E77332E6F72672F323030302F737667222F3E');
CREATE TABLE course_link (
	course_id VARCHAR NOT NULL, 
	platform_id INTEGER NOT NULL, 
	deployment VARCHAR NOT NULL, 
	context VARCHAR NOT NULL, 
	title VARCHAR NOT NULL, 
	members_url VARCHAR NOT NULL, 
	line_items_url VARCHAR NOT NULL, 
	unmatched VARCHAR NOT NULL, 
	due_at DOUBLE NOT NULL, 
	listed_at DOUBLE, 
	CONSTRAINT pk_course_link PRIMARY KEY (course_id), 
	CONSTRAINT fk_course_link_course_id FOREIGN KEY(course_id) REFERENCES course (id), 
	CONSTRAINT fk_course_link_platform_id FOREIGN KEY(platform_id) REFERENCES platform (id) ON DELETE CASCADE, 
	CONSTRAINT uq_course_link_platform_id_deployment_context UNIQUE (platform_id, deployment, context)
);
INSERT INTO "course_link" VALUES('maths',1,'deployment-1','course-1','Sums 101','http://127.0.0.1:43235/members','http://127.0.0.1:43235/columns','[]',1772626500.0,1772622900.0);
CREATE TABLE course_record (
	course_id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	packed BLOB NOT NULL, 
	CONSTRAINT pk_course_record PRIMARY KEY (course_id, name), 
	CONSTRAINT fk_course_record_course_id FOREIGN KEY(course_id) REFERENCES course (id)
);
INSERT INTO "course_record" VALUES('maths','ease item 10',X'01C870E3358DF3F1BF6057093FD5C2D43F02000000');
INSERT INTO "course_record" VALUES('maths','ease topic number',X'01F2569BACD19AF0BF4F6BE4DA2434D33F02000000');
INSERT INTO "course_record" VALUES('maths','ease item 6',X'01F4A6E1B7A337F0BF7E27DA364F8FD63F02000000');
INSERT INTO "course_record" VALUES('maths','ease topic integer',X'01227AC2AAD1CEEDBFFC4CE53195BBD43F02000000');
INSERT INTO "course_record" VALUES('maths','ease item 2',X'012C6AF288B531C3BFC5E268367CBFD73F02000000');
INSERT INTO "course_record" VALUES('maths','ease topic array',X'01225D5CC69490C1BF89C772CC64BBD53F02000000');
INSERT INTO "course_record" VALUES('maths','ease item 8',X'014D829C65EF17D5BF0B275F8CCCD6D73F02000000');
INSERT INTO "course_record" VALUES('maths','ease topic matrix',X'013EFCDF18AA3BD3BF400A8168A4CED53F02000000');
INSERT INTO "course_record" VALUES('maths','ease item 5',X'01145A0565FD24BBBFC96A32A8EDEED73F02000000');
INSERT INTO "course_record" VALUES('maths','ease topic expression',X'01886E6544E661B8BFA595A6199FE2D53F02000000');
INSERT INTO "course_record" VALUES('maths','ease item 14',X'01FCBB930413F8B7BF9EF331A2C5A9D73F02000000');
INSERT INTO "course_record" VALUES('maths','ease topic steps',X'01ACEB50DC3A64B5BFB689FEC25AA8D53F02000000');
INSERT INTO "course_record" VALUES('maths','ease item 3',X'0198280F12665FECBF1E9785E24A45D73F02000000');
INSERT INTO "course_record" VALUES('maths','ease topic choice',X'01599247528C09EABF025CF015BF53D53F02000000');
INSERT INTO "course_record" VALUES('maths','ease item 9',X'01B31A32A4320CDDBFFE2012AE87B8D73F02000000');
INSERT INTO "course_record" VALUES('maths','ease topic multiple',X'01988DAA513392DABFD857F5D274B5D53F02000000');
INSERT INTO "course_record" VALUES('maths','ease item 11',X'01F992A223B771E9BFCCFA05B4B69CD73F02000000');
INSERT INTO "course_record" VALUES('maths','ease topic order',X'015458F15B9C4BE7BFE4763AD1429ED53F02000000');
INSERT INTO "course_record" VALUES('maths','ease item 7',X'01E3D1275979EED7BF104D84A6F7BBD73F02000000');
INSERT INTO "course_record" VALUES('maths','ease topic match',X'01C5AA4E251DEDD5BFC4F35FA410B8D53F02000000');
INSERT INTO "course_record" VALUES('maths','ease item 15',X'01E4E9E4E9C458B23F422B22BEB77FD73F02000000');
INSERT INTO "course_record" VALUES('maths','ease topic text',X'01F62FE15ADD44B03FD63C15A00585D53F02000000');
INSERT INTO "course_record" VALUES('maths','ease item 4',X'01821DF9B0412DD5BFD2B296BF93FED63F02000000');
INSERT INTO "course_record" VALUES('maths','ease topic rubric',X'017F3A7B189C78D3BF5D3F06203718D53F02000000');
INSERT INTO "course_record" VALUES('maths','ease item 12',X'01CDF064A6EDFBD3BF9C2BDAE2B6BFD63F02000000');
INSERT INTO "course_record" VALUES('maths','ease topic parts',X'01C6DE79AD5467D2BF774B6E4B4CE2D43F02000000');
INSERT INTO "course_record" VALUES('maths','ease item 1',X'015F0ECD4BBC5FC1BF9EB59806677DD63F02000000');
INSERT INTO "course_record" VALUES('maths','ease topic sums',X'01FA2411C2863AC0BF9EB64AD124A9D43F02000000');
INSERT INTO "course_record" VALUES('maths','first-sight-weights ',X'018EF6729E4CEDB53F0000000000000000000000000000000000000000000000001633219493217B3F000000000000000000000000000000004E1835D967628DBF92C2CB420152793F8A1ED78EA5476FBFA05811E6D382793F0000000000000000541835D967628DBF541835D967628DBF0000000000000000000000000000000033E9EB10F4FB693F00000000000000009A9999999999B93F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000009A9999999999B93F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000009A9999999999B93F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001633219493217B3F000000000000000000000000000000000000000000000000438070E567E1B63F000000000000000000000000000000001633219493217B3F40AAD229A99384BF31B69B1E949A45BF464255A4A56785BF00000000000000001833219493217B3F1633219493217B3F0000000000000000000000000000000052A58D1D4D6367BF000000000000000000000000000000000000000000000000000000000000000000000000000000009A9999999999B93F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000009A9999999999B93F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000004E1835D967628DBF0000000000000000000000000000000000000000000000001633219493217B3F000000000000000000000000000000008EF6729E4CEDB53F90C2CB420152793F8A1ED78EA5476FBFA45811E6D382793F00000000000000004E1835D967628DBF531835D967628DBF0000000000000000000000000000000031E9EB10F4FB693F92C2CB420152793F00000000000000000000000000000000000000000000000040AAD229A99384BF0000000000000000000000000000000090C2CB420152793F080DDBB41905B73F18BD5304634636BF68702EC5176E83BF000000000000000095C2CB420152793F90C2CB420152793F0000000000000000000000000000000082F5CEFA2AF36FBF8A1ED78EA5476FBF00000000000000000000000000000000000000000000000031B69B1E949A45BF000000000000000000000000000000008A1ED78EA5476FBF18BD5304634636BFF148811DA48CB83FCFDB96455E5450BF00000000000000008C1ED78EA5476FBF8A1ED78EA5476FBF0000000000000000000000000000000077F672F6FE5B513FA05811E6D382793F000000000000000000000000000000000000000000000000464255A4A56785BF00000000000000000000000000000000A45811E6D382793F68702EC5176E83BFCFDB96455E5450BFE408A1DFC0DCB63F0000000000000000A25811E6D382793FA05811E6D382793F00000000000000000000000000000000C19517CCD6BC60BF000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000009A9999999999B93F00000000000000000000000000000000000000000000000000000000000000000000000000000000541835D967628DBF0000000000000000000000000000000000000000000000001833219493217B3F000000000000000000000000000000004E1835D967628DBF95C2CB420152793F8C1ED78EA5476FBFA25811E6D382793F000000000000000090F6729E4CEDB53F541835D967628DBF0000000000000000000000000000000033E9EB10F4FB693F541835D967628DBF0000000000000000000000000000000000000000000000001633219493217B3F00000000000000000000000000000000531835D967628DBF90C2CB420152793F8A1ED78EA5476FBFA05811E6D382793F0000000000000000541835D967628DBF90F6729E4CEDB53F0000000000000000000000000000000033E9EB10F4FB693F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000009A9999999999B93F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000009A9999999999B93F000000000000000033E9EB10F4FB693F00000000000000000000000000000000000000000000000052A58D1D4D6367BF0000000000000000000000000000000031E9EB10F4FB693F82F5CEFA2AF36FBF77F672F6FE5B513FC19517CCD6BC60BF000000000000000033E9EB10F4FB693F33E9EB10F4FB693F00000000000000000000000000000000B89BBD3C0CB3B73FE476840C250FC8BF0000000000000000000000000000000000000000000000003ECDC3B94E97BB3F00000000000000000000000000000000E576840C250FC8BFDC1DECB56292BC3F944310FA1591C1BFF53F67FABE4AB73F0000000000000000E876840C250FC8BFE776840C250FC8BF000000000000000000000000000000000E4CE7205471BF3F');
CREATE TABLE "credential" (
	id INTEGER NOT NULL, 
	digest VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	account_id INTEGER, 
	label VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	expires_at DOUBLE, 
	issued_by INTEGER, 
	scope VARCHAR DEFAULT 'all' NOT NULL, 
	course_id VARCHAR, 
	CONSTRAINT pk_credential PRIMARY KEY (id), 
	CONSTRAINT uq_credential_digest UNIQUE (digest), 
	CONSTRAINT fk_credential_issued_by FOREIGN KEY(issued_by) REFERENCES enrolment (id) ON DELETE SET NULL, 
	CONSTRAINT fk_credential_account_id FOREIGN KEY(account_id) REFERENCES account (id) ON DELETE SET NULL, 
	CONSTRAINT fk_credential_course_id FOREIGN KEY(course_id) REFERENCES course (id)
);
INSERT INTO "credential" VALUES(1,'6c02cf2083469e72758a38be0b7c6eabe9bc58580774daf6b2cf4b6ea1469722','token',1,'command line',1772445600.0,NULL,NULL,'all',NULL);
INSERT INTO "credential" VALUES(2,'3f08aace122ee2368432c1ca23a049bc640bafbf00fdf33a52429f38ba12dbf9','token',2,'command line',1772445600.0,NULL,NULL,'all',NULL);
INSERT INTO "credential" VALUES(3,'0f6bffa9661cb5dd2f3f7b2929f33061f58a7ba7fdd689530b1a306f8ed8f3ec','token',3,'command line',1772445600.0,NULL,NULL,'all',NULL);
INSERT INTO "credential" VALUES(4,'ef232faf0299be1d0938964dc4ca428bb68052a1f5502a23c81346a2e5d0e503','session',2,'',1772445600.0,1775037600.0,NULL,'all',NULL);
INSERT INTO "credential" VALUES(5,'b473f5ab4f3f2dfd5e788796de8884c9b14c8659f5116503c35192ca09353035','session',1,'',1772622900.0,1775214900.0,NULL,'all',NULL);
INSERT INTO "credential" VALUES(6,'d932b6fbfcf7a848eb64b5cbb2313bbc16a786857773516658bdf6a9bd07f21d','session',1,'',1772622900.0,1775214900.0,NULL,'all',NULL);
INSERT INTO "credential" VALUES(7,'e4ccb43eb5408789d6a341164bd9d7c6ba64ad02a3a64234d79860a43fa574bf','session',1,'',1772622900.0,1775214900.0,NULL,'all',NULL);
INSERT INTO "credential" VALUES(8,'7b6d449b61aaacb159b0bfbe723c7bbc5341697cf729af538e92854810667848','session',4,'',1772622900.0,1775214900.0,NULL,'all',NULL);
CREATE TABLE "enrolment" (
	id INTEGER NOT NULL, 
	account_id INTEGER NOT NULL, 
	course_id VARCHAR NOT NULL, 
	role VARCHAR NOT NULL, 
	active BOOLEAN NOT NULL, 
	daily_minutes INTEGER NOT NULL, 
	exam_date VARCHAR, 
	paused BOOLEAN NOT NULL, 
	joined_at DOUBLE NOT NULL, 
	name VARCHAR DEFAULT ('') NOT NULL, 
	email VARCHAR DEFAULT ('') NOT NULL, 
	student_number VARCHAR DEFAULT ('') NOT NULL, 
	roster_username VARCHAR DEFAULT ('') NOT NULL, 
	left_at DOUBLE, 
	section_id INTEGER, tries_over VARCHAR DEFAULT '' NOT NULL, 
	CONSTRAINT pk_enrolment PRIMARY KEY (id), 
	CONSTRAINT fk_enrolment_account_id FOREIGN KEY(account_id) REFERENCES account (id) ON DELETE CASCADE, 
	CONSTRAINT uq_enrolment_account_id_course_id UNIQUE (account_id, course_id), 
	CONSTRAINT fk_enrolment_course_id FOREIGN KEY(course_id) REFERENCES course (id), 
	CONSTRAINT fk_enrolment_section_id FOREIGN KEY(section_id) REFERENCES section (id) ON DELETE SET NULL
);
INSERT INTO "enrolment" VALUES(1,1,'maths','instructor',1,20,NULL,0,1772445600.0,'Tess','tess@example.edu','','',NULL,NULL,'');
INSERT INTO "enrolment" VALUES(2,2,'maths','learner',1,20,NULL,0,1772445600.0,'Zoë O''Brien','','','',NULL,NULL,'');
INSERT INTO "enrolment" VALUES(3,3,'maths','learner',1,20,NULL,0,1772445600.0,'Bo','','','',NULL,NULL,'');
INSERT INTO "enrolment" VALUES(4,4,'maths','learner',1,20,NULL,0,1772622900.0,'Cy','cy@example.edu','','',NULL,NULL,'');
CREATE TABLE extension (
	activity_id INTEGER NOT NULL, 
	enrolment_id INTEGER NOT NULL, 
	closes_at DOUBLE NOT NULL, 
	CONSTRAINT pk_extension PRIMARY KEY (activity_id, enrolment_id), 
	CONSTRAINT fk_extension_activity_id FOREIGN KEY(activity_id) REFERENCES activity (id) ON DELETE CASCADE, 
	CONSTRAINT fk_extension_enrolment_id FOREIGN KEY(enrolment_id) REFERENCES enrolment (id) ON DELETE CASCADE
);
INSERT INTO "extension" VALUES(5,2,1773231300.0);
CREATE TABLE filing (
	course_id VARCHAR NOT NULL, 
	origin VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	digest VARCHAR NOT NULL, 
	CONSTRAINT pk_filing PRIMARY KEY (course_id, origin, name), 
	CONSTRAINT fk_filing_course_id FOREIGN KEY(course_id) REFERENCES course (id)
);
INSERT INTO "filing" VALUES('maths','folder','','9dcd8a63ec12e42cf515459cc6f39a0e');
INSERT INTO "filing" VALUES('maths','folder','sum','dd1cc47ea9ad4162dd09dbe2e603620c');
INSERT INTO "filing" VALUES('maths','folder','array','1e45175756a081edc4b761cc7d5c24e9');
INSERT INTO "filing" VALUES('maths','folder','choice','3062cacbfdce3cbcc3376fe0535b9685');
INSERT INTO "filing" VALUES('maths','folder','essay','e5e5cabcd43b73f86db9d2538c2c8bfc');
INSERT INTO "filing" VALUES('maths','folder','expression','a34b7fc594f39664defd4eead48dd3a9');
INSERT INTO "filing" VALUES('maths','folder','integer','974c205b18f74996879100463c88cf00');
INSERT INTO "filing" VALUES('maths','folder','match','b5f3afe53f46d13906e2b8823a4f876e');
INSERT INTO "filing" VALUES('maths','folder','matrix','c8c0247bc9f373bab3697523df2bdecf');
INSERT INTO "filing" VALUES('maths','folder','multiple','262cd11f057ec1494908e8ef056f6877');
INSERT INTO "filing" VALUES('maths','folder','number','4ab1f1e7e09169b66c7745290fc81278');
INSERT INTO "filing" VALUES('maths','folder','order','6429080555c2f0e93596c14091abf622');
INSERT INTO "filing" VALUES('maths','folder','parts','6961d99bd47f208f5a16e3cb99d765b3');
INSERT INTO "filing" VALUES('maths','folder','rubric','e81541611e1aaf9fcc272c7aaaf07406');
INSERT INTO "filing" VALUES('maths','folder','steps','084e3ced1f3272b34eac8330aec31d13');
INSERT INTO "filing" VALUES('maths','folder','text','50776e98ddc441a73d250d8b536d5245');
CREATE TABLE form_reply (
	form VARCHAR NOT NULL, 
	sender BIGINT NOT NULL, 
	content VARCHAR NOT NULL, 
	at DOUBLE NOT NULL, 
	reply BLOB, 
	CONSTRAINT pk_form_reply PRIMARY KEY (form)
);
INSERT INTO "form_reply" VALUES('c44ca0a9479769fc93be9f225ce5731b6c58b5eee87addea9f23dc64d04b2174',0,'f0807f86899905594ee1e179e726229a72c48b2e4e8c8d8b5dacec4640703e04',1772445600.0,X'67414141414142725041615877416E71684C365F725065482D71716259377966615530536A424B544E556F35627A364A2D7137454E42746C69436F6E6E32784866703975387A706C4B344B353956597054696D684F73497A4551664F7A4B64746F52756D497474744A78574354545A6A7451564C73574237646C63434F507151654172335579365F5151417259793535574146576B544150417931436B6B5579624E4F3856327446717178675775763167703074632D75795554304A38525848664D2D754C653962656F4F6E5352704F575A46485A584E4F6A57444E6647772D4B76414E775741494859773435376234737A70417A712D2D654564547A65483835706F7443334B5A6459716868396138774D435754754D59326378693951324343664C786E746E7570637331445A356A334E51735865413D');
CREATE TABLE gap_note (
	attempt_id INTEGER NOT NULL, 
	category VARCHAR NOT NULL, 
	note VARCHAR NOT NULL, 
	CONSTRAINT pk_gap_note PRIMARY KEY (attempt_id), 
	CONSTRAINT fk_gap_note_attempt_id FOREIGN KEY(attempt_id) REFERENCES attempt (id) ON DELETE CASCADE
);
INSERT INTO "gap_note" VALUES(31,'','I had not read it.');
CREATE TABLE identity (
	id INTEGER NOT NULL, 
	issuer VARCHAR NOT NULL, 
	subject VARCHAR NOT NULL, 
	account_id INTEGER NOT NULL, 
	created_at DOUBLE NOT NULL, 
	used_at DOUBLE, 
	CONSTRAINT pk_identity PRIMARY KEY (id), 
	CONSTRAINT fk_identity_account_id FOREIGN KEY(account_id) REFERENCES account (id) ON DELETE CASCADE, 
	CONSTRAINT uq_identity_issuer_subject UNIQUE (issuer, subject)
);
INSERT INTO "identity" VALUES(1,'http://127.0.0.1:43235','Tess',1,1772622900.0,1772622900.0);
INSERT INTO "identity" VALUES(2,'http://127.0.0.1:43235','Cy',4,1772622900.0,1772622900.0);
CREATE TABLE item (
	id INTEGER NOT NULL, 
	course_id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	rival INTEGER, 
	retired BOOLEAN NOT NULL, 
	file VARCHAR, 
	position INTEGER NOT NULL, 
	kind VARCHAR NOT NULL, 
	topic VARCHAR NOT NULL, 
	title VARCHAR NOT NULL, 
	minutes DOUBLE NOT NULL, 
	tags VARCHAR NOT NULL, 
	misconceptions VARCHAR NOT NULL, builds_on VARCHAR DEFAULT '[]' NOT NULL, lesson VARCHAR, 
	CONSTRAINT pk_item PRIMARY KEY (id), 
	CONSTRAINT fk_item_course_id FOREIGN KEY(course_id) REFERENCES course (id), 
	CONSTRAINT uq_item_course_id_name UNIQUE (course_id, name)
);
INSERT INTO "item" VALUES(1,'maths','sum',1,NULL,0,'sum.yaml',13,'exercise','sums','sum',3.0,'[]','["multiplies"]','[]',NULL);
INSERT INTO "item" VALUES(2,'maths','array',1,NULL,0,'array.yaml',0,'exercise','array','array',3.0,'[]','[]','[]',NULL);
INSERT INTO "item" VALUES(3,'maths','choice',1,NULL,0,'choice.yaml',1,'exercise','choice','choice',3.0,'[]','["inverts"]','[]',NULL);
INSERT INTO "item" VALUES(4,'maths','essay',1,NULL,0,'essay.yaml',2,'recall','rubric','essay',5.0,'[]','[]','[]',NULL);
INSERT INTO "item" VALUES(5,'maths','expression',1,NULL,0,'expression.yaml',3,'exercise','expression','expression',3.0,'[]','[]','[]',NULL);
INSERT INTO "item" VALUES(6,'maths','integer',2,NULL,0,'integer.yaml',4,'exercise','integer','integer',3.0,'[]','[]','[]',NULL);
INSERT INTO "item" VALUES(7,'maths','match',1,NULL,0,'match.yaml',5,'exercise','match','match',3.0,'[]','[]','[]',NULL);
INSERT INTO "item" VALUES(8,'maths','matrix',1,NULL,0,'matrix.yaml',6,'exercise','matrix','matrix',3.0,'[]','[]','[]',NULL);
INSERT INTO "item" VALUES(9,'maths','multiple',1,NULL,0,'multiple.yaml',7,'exercise','multiple','multiple',3.0,'[]','[]','[]',NULL);
INSERT INTO "item" VALUES(10,'maths','number',1,NULL,0,'number.yaml',8,'exercise','number','number',3.0,'[]','["inverts"]','[]',NULL);
INSERT INTO "item" VALUES(11,'maths','order',1,NULL,0,'order.yaml',9,'exercise','order','order',3.0,'[]','[]','[]',NULL);
INSERT INTO "item" VALUES(12,'maths','parts',1,NULL,0,'parts.yaml',10,'exercise','parts','parts',3.0,'[]','[]','[]',NULL);
INSERT INTO "item" VALUES(13,'maths','rubric',1,NULL,0,'rubric.yaml',11,'exercise','rubric','rubric',3.0,'[]','[]','[]',NULL);
INSERT INTO "item" VALUES(14,'maths','steps',1,NULL,0,'steps.yaml',12,'exercise','steps','steps',3.0,'[]','[]','[]',NULL);
INSERT INTO "item" VALUES(15,'maths','text',1,NULL,0,'text.yaml',14,'exercise','text','text',3.0,'[]','[]','[]',NULL);
INSERT INTO "item" VALUES(16,'maths','more',1,NULL,0,NULL,1000001,'exercise','sums','more',3.0,'[]','["multiplies"]','["sum"]',NULL);
CREATE TABLE known_topic (
	enrolment_id INTEGER NOT NULL, 
	topic VARCHAR NOT NULL, 
	CONSTRAINT pk_known_topic PRIMARY KEY (enrolment_id, topic), 
	CONSTRAINT fk_known_topic_enrolment_id FOREIGN KEY(enrolment_id) REFERENCES enrolment (id) ON DELETE CASCADE
);
INSERT INTO "known_topic" VALUES(3,'integer');
CREATE TABLE launch (
	nonce VARCHAR NOT NULL, 
	state VARCHAR NOT NULL, 
	platform_id INTEGER NOT NULL, 
	claims VARCHAR, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_launch PRIMARY KEY (nonce), 
	CONSTRAINT fk_launch_platform_id FOREIGN KEY(platform_id) REFERENCES platform (id) ON DELETE CASCADE
);
INSERT INTO "launch" VALUES('27bf28ebee8583dc48f9599711575465c98f0649b9f939143b195a13afe0a4e7','1.06dd7c7c9ff67d2537a233fa61f5a26c429ef461056b941f562692dde57cdaae',1,NULL,1772622900.0);
INSERT INTO "launch" VALUES('b69f31135eed70dcfcfbedc62fa4766a0c04cfcaade20d9505b06c290d7f9766','1.690cad1af16de21640558daf4762d6b1e9a9e62db100d011ba7edbc42f7c3984',1,NULL,1772622900.0);
INSERT INTO "launch" VALUES('0c1e671e31c1b1ac5503a54057e156a99d4b13f057034c2395be0feccc1cf6d5','1.e46f6455a57fe39dad29e1f26ec65ff63a19e2670e3dab95b1066f20c675bba7',1,NULL,1772622900.0);
CREATE TABLE learner_state (
	enrolment_id INTEGER NOT NULL, 
	version BIGINT NOT NULL, 
	packed BLOB NOT NULL, 
	CONSTRAINT pk_learner_state PRIMARY KEY (enrolment_id), 
	CONSTRAINT fk_learner_state_enrolment_id FOREIGN KEY(enrolment_id) REFERENCES enrolment (id) ON DELETE CASCADE
);
INSERT INTO "learner_state" VALUES(1,2167752244653632838,X'017B226167656E646120223A37322C22636F76657261676520223A31327D0A015B3733393637392C302E302C302C302C302E302C312E302C5B5D2C5B5D2C5B5D2C7B7D2C6E756C6C2C5B5D2C22222C5B22647565204E6F6E652073756D73203430393630225D5D01E4AFA16DD77DC24D000000');
INSERT INTO "learner_state" VALUES(2,3374100631434944455,X'017B226167656E646120223A3135352C22636F76657261676520223A31352C226C6561726E657220223A37332C22726563656E742D766F74657320223A3931342C22736B696C6C206E756D626572223A36352C2266697273742D73696768742D7765696768747320223A323434392C22736B696C6C20696E7465676572223A36352C22736B696C6C206172726179223A36352C22736B696C6C206D6174726978223A36352C22736B696C6C2065787072657373696F6E223A36352C22736B696C6C207374657073223A36352C22736B696C6C2063686F696365223A36352C22736B696C6C206D756C7469706C65223A36352C22736B696C6C206F72646572223A36352C22736B696C6C206D61746368223A36352C22736B696C6C2074657874223A36352C22736B696C6C20727562726963223A36352C22736B696C6C207061727473223A36352C22736B696C6C2073756D73223A36352C227265766965772D7765696768747320223A363439377D0A015B3733393637392C302E302C302C31372C313737323632323930302E302C302E31363637373138313639393636363536382C5B312C342C315D2C5B5B342C313737323631393834302C315D5D2C5B5D2C7B22696E7665727473223A5B31302C3733393637372C302C3733393637372C382C322C305D7D2C6E756C6C2C5B5D2C22222C5B22647565204E6F6E652073756D73203430393630225D5D01E4AFA16DD77DC24D77FF70594000012DDB0E25E237D13F6E8A550FDA53CB3F5F490B0002000000E6A726B3CAF29CBFBCF918A3BA87C8BF13ADCE74F1A8DBBFC0490C022B8796BF9A9999999999E93F77BE9F1A2FDDEC3F015B323932393536353838393338392C7B22746F706963206172726179223A5B302E30363636393133393738343130343538332C302E3030383939373030323631313730393933372C305D2C22746F7069632063686F696365223A5B2D302E303030383135383230333033333439393233342C302E3031313933383430363632313534343231382C305D2C22746F7069632065787072657373696F6E223A5B302E30333638313436393937383336333038332C302E3031343037333132373034313934393436332C305D2C22746F70696320696E7465676572223A5B302E393132323031303536373037363936342C302E303033333239393332363735383131333836372C305D2C22746F706963206D61746368223A5B302E3032333438303137363235303238303730342C302E3030393638363036323537393538323433332C305D2C22746F706963206D6174726978223A5B302E30343138393234303339303834363136362C302E30313335343934333335363238313130322C305D2C22746F706963206D756C7469706C65223A5B302E3032323433373938373335333938373338382C302E3031333831303539333533363331343735332C305D2C22746F706963206E756D626572223A5B302E32313433313038363437383034323031362C302E3031373436373439373534343734383835362C305D2C22746F706963206F72646572223A5B302E30313236303430383539323735373436372C302E3031313532353234353430303032323432312C305D2C22746F706963207061727473223A5B302E3030373832323938303533343132323030342C302E30303832353934343930353338313230342C305D2C22746F70696320727562726963223A5B2D302E313237353137373032343338323530342C302E31343133363533393233373431333632332C305D2C22746F706963207374657073223A5B302E3031373732353037383437323333353238372C302E3031333238313936333932393435363436342C305D2C22746F7069632073756D73223A5B302E31303233393733393031353635323730352C302E30383733343031353834373937313937362C305D2C22746F7069632074657874223A5B302E3032353831373337343135303732323130362C302E3030383537373234343731363731383636382C305D2C226974656D2036223A5B302E393435373630373637383535383033332C302E303030333733313437383536353234373538312C305D7D5D01B6432AF44CD2B2BFA67D93B0FC9FD23F0BD7A3703D0AE7BF9B9999999999E9BF0BD7A3703D0AE7BF010000005D490B008F7A5C6E5E7ED3BF1FB83DD88470C53F010A7527BA8E63933FF247F0DFFD55343FF247F0DFFD55243F00000000000000008D6AC57B9E6830BF0000000000000000000000000000000016F769D8287551BF6530FE1648D729BF9EC7549567CE2FBFAC9A556BDBBC2B3F000000000000000016F769D8287551BFFC02408A169A4DBF00000000000000000000000000000000319D794B47400EBFF247F0DFFD55343FE2C41F7A7060943F169A4F8ECD700ABF0000000000000000E0F76BE0D22F103F00000000000000000000000000000000F247F0DFFD55343FF3F92EF1A24B0D3F7F96AD340112193F7A7396C5F50009BF0000000000000000F247F0DFFD55343F9D68B1C6F13A313F000000000000000000000000000000002A44B062CFF0FB3EF247F0DFFD55243F169A4F8ECD700ABF93804A144574943F0000000000000000DFF76BE0D22F003F00000000000000000000000000000000F347F0DFFD55243FF2F92EF1A24BFD3E7E96AD340112093F787396C5F500F9BE0000000000000000F347F0DFFD55243F9D68B1C6F13A213F000000000000000000000000000000002544B062CFF0EB3E0000000000000000000000000000000000000000000000007B14AE47E17A943F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000008C6AC57B9E6830BFE0F76BE0D22F103FDFF76BE0D22F003F00000000000000008A2B63DF5D63943F000000000000000000000000000000008D6AC57B9E6830BFA90E564AEF6115BFA9D53AFB6355F9BE97B0C3B4722B093F00000000000000008D6AC57B9E6830BF7683E71975BA2BBF000000000000000000000000000000000336DFA8E9A0FDBE000000000000000000000000000000000000000000000000000000000000000000000000000000007B14AE47E17A943F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000007B14AE47E17A943F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000016F769D8287551BFF347F0DFFD55343FF347F0DFFD55243F00000000000000008D6AC57B9E6830BF000000000000000000000000000000000A7527BA8E63933F6630FE1648D729BF9FC7549567CE2FBFAB9A556BDBBC2B3F000000000000000016F769D8287551BFFC02408A169A4DBF000000000000000000000000000000003D9D794B47400EBF6430FE1648D729BFF2F92EF1A24B0D3FF2F92EF1A24BFD3E0000000000000000A90E564AEF6115BF000000000000000000000000000000006630FE1648D729BF4CF9B66AFC60943F7CE8B2C0BBD4FABE9DCEC7B7D250E83E00000000000000006530FE1648D729BF7CCA72FCD8AF25BF00000000000000000000000000000000230EC2BD68FF10BF9EC7549567CE2FBF7F96AD340112193F7E96AD340112093F0000000000000000A9D53AFB6355F9BE000000000000000000000000000000009FC7549567CE2FBF7CE8B2C0BBD4FABE6B9A9DCF6158943FC81194365DBDF63E00000000000000009FC7549567CE2FBFBE13AD11570C2BBF000000000000000000000000000000000667C61746E9F2BEAB9A556BDBBC2B3F7A7396C5F50009BF787396C5F500F9BE000000000000000097B0C3B4722B093F00000000000000000000000000000000AB9A556BDBBC2B3F9DCEC7B7D250E83EC81194365DBDF63E6E5A394A2867943F0000000000000000AB9A556BDBBC2B3F4A5E4F5720A8273F00000000000000000000000000000000DED20F583BF6F5BE000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000007B14AE47E17A943F0000000000000000000000000000000000000000000000000000000000000000000000000000000016F769D8287551BFF247F0DFFD55343FF347F0DFFD55243F00000000000000008D6AC57B9E6830BF0000000000000000000000000000000016F769D8287551BF6530FE1648D729BF9FC7549567CE2FBFAB9A556BDBBC2B3F00000000000000000A7527BA8E63933FFC02408A169A4DBF00000000000000000000000000000000339D794B47400EBFFC02408A169A4DBF9D68B1C6F13A313F9D68B1C6F13A213F00000000000000007683E71975BA2BBF00000000000000000000000000000000FD02408A169A4DBF7DCA72FCD8AF25BFBE13AD11570C2BBF4A5E4F5720A8273F0000000000000000FC02408A169A4DBF8A68E65314B2933F000000000000000000000000000000002E35C74D850D09BF000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000007B14AE47E17A943F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000007B14AE47E17A943F0000000000000000339D794B47400EBF2A44B062CFF0FB3E2544B062CFF0EB3E00000000000000000736DFA8E9A0FDBE00000000000000000000000000000000399D794B47400EBF240EC2BD68FF10BF0867C61746E9F2BEDED20F583BF6F5BE0000000000000000359D794B47400EBF2A35C74D850D09BF0000000000000000000000000000000081B6FFD92B42943F7775218B935A95BFD2151AAA398E703FD4151AAA398E603F00000000000000008F0547D1FBD487BF000000000000000000000000000000007575218B935A95BFB63FF0E88CF282BF9CC7F8E11BA677BF185A8BA7CA83683F00000000000000007775218B935A95BF711F45B8843F92BF000000000000000000000000000000001E37817F10A17C3F0190C674634832C13FEAC36E99AEA2D23F09D7A3703D0AC73F989999999999C93F09D7A3703D0AC73F010000005D490B008670B9DFAE92DC3F05AFDDB1B228C53F01B6FA5E74235EBB3F52909D6A9191D23F09D7A3703D0AC73F989999999999C93F09D7A3703D0AC73F010000005D490B003F6E45E97A76D63FEA21702035E2C63F015688761BB763A63FA2CD06CFEF8FD23F10D7A3703D0AA7BFA09999999999A9BF10D7A3703D0AA7BF010000005D490B00D2F28C475520C03F6042EC64B20BC73F015141C7DA4000B73F34408B2B1B90D23F09D7A3703D0AC73F989999999999C93F09D7A3703D0AC73F010000005D490B001A039D33C8E1D23FE7D8822FDC06C73F01F505F379F96AB43FA295FD2A8995D23F09D7A3703D0AC73F989999999999C93F09D7A3703D0AC73F010000005D490B00CEC8CD4646B3D03F69D75291B179C63F01A74942DFC257C1BFD0F1A598EB9BD23F0BD7A3703D0AE7BF9B9999999999E9BF0BD7A3703D0AE7BF010000005D490B00CDFBBE610959E0BF8611F4E4A5D4C53F013D20E4B7F35998BF8DF11184DF8ED23F683DEAAAD41BD4BF909959DACF57D6BF683DEAAAD41BD4BF010000005D490B009F90C6EBC805BCBF4CE9D9BAE727C73F017117C12A6D59BEBFE03F21C2728FD23F0BD7A3703D0AE7BF9B9999999999E9BF0BD7A3703D0AE7BF010000005D490B00F3CD3A89E3CEDCBFB44ACB15A619C73F01B665DC66B99F8BBF6810AC1A118BD23FEBCCBE4A83F6D3BF5B8EB7FD582ED6BFEBCCBE4A83F6D3BF010000005D490B0028ACFB859DE8B1BF1D1AF6AFF48CC73F01CD88828A0C5AB83FE5DEB0F23B8BD23F09D7A3703D0AC73F989999999999C93F09D7A3703D0AC73F010000005D490B0063A82FE5DDBDD43F08664EBE8D89C73F01B2706690EF03AEBF544844D63B0ED23FC84B37894160DDBFCECCCCCCCCCCDCBFC84B37894160DDBF020000005F490B00421FC8BB33E3CABFCD3DD2E3541ED43F0148C0DC38D27A8DBF9CBBAD6E378DD23F48E17A14AE47D1BF343333333333D3BF48E17A14AE47D1BF010000005D490B0065F1B7AF91E0B1BFE5D562D0C357C73F0136363EA35853AE3F768FC6DDE25AD23FBACAA145B6F3BD3F2C3333333333B33FBACAA145B6F3BD3F020000005F490B00DC09347DA95FC63F60588FEEDFCAD03F01C3CD29CBEAD2BD3F64B15D617F7F103F64B15D617F7F003F6038F9E5D481C83EB8F21562719E50BF038F611FDCF0463FEC41BC5851E053BFB41E6A0BE4AC6CBF69AEA15F58261EBF4A91EB14BDE963BFE5E49539786E16BFA95C8CFF91C5733F5367716A86BB3FBF00000000000000005167716A86BB3FBFB41E6A0BE4AC6C3FB41E6A0BE4AC6CBF000000000000000000000000000000002CF52CA7564B58BF0000000000000000D41AFDEC4D8661BFD41AFDEC4D8661BF813C9FE201C34ABF00000000000000005104C0626592693FB184FFFD292157BFB31E6A0BE4AC5CBF64B15D617F7F103F5731F3E03EB8BE3F1C3761ED910AA3BE988477900F8B82BEC6CD2B1E082CF33EDD5B1E5E771AEBBEF63CF0C802DFF63E64B15D617F7F103F7FC6F1468D30C23ECA429C555D6C063F99704569F910BB3EF59271BD354017BF6BA92781D26CE43E000000000000000069A92781D26CE43E64B15D617F7F10BF64B15D617F7F103F000000000000000000000000000000003C07F7965F50FD3E0000000000000000F93F3EDA4225053FF93F3EDA4225053F5620F92DF670EC3E00000000000000008849D86AEE9A0EBF44392D2297E8FB3E63B15D617F7F003F64B15D617F7F003F1C3761ED910AA3BE5FA3E0284DB8BE3F988477900F8B72BEC6CD2B1E082CE33EDD5B1E5E771ADBBEF63CF0C802DFE63E64B15D617F7F003F7FC6F1468D30B23ECA429C555D6CF63E99704569F910AB3EF59271BD354007BF6BA92781D26CD43E000000000000000069A92781D26CD43E64B15D617F7F00BF64B15D617F7F003F000000000000000000000000000000003C07F7965F50ED3E0000000000000000F93F3EDA4225F53EF93F3EDA4225F53E5620F92DF670DC3E00000000000000008849D86AEE9AFEBE44392D2297E8EB3E63B15D617F7FF03E5038F9E5D481C83E988477900F8B82BE988477900F8B72BE575CCBE72DB8BE3F487BAA4B52EAC03E1CBA5AE66AE6E2BED833334FB0FCB03E5038F9E5D481C83EA4FD7A94FEEBC53ED0D800FCBC6BF6BEA8F528C8564FC03EE4E9A12AC3250BBFB458206A9991FB3E0000000000000000B458206A9991FB3E5038F9E5D481C8BE5038F9E5D481C83E00000000000000000000000000000000DE82ADC711AA013F0000000000000000D8FFBF98F77B093FD8FFBF98F77B093FCC4E0D2639BEFCBE00000000000000005227D8B14AEB0EBF617EB67144D1003F4038F9E5D481B83EB8F21562719E50BFC6CD2B1E082CF33EC6CD2B1E082CE33E487BAA4B52EAC03ED0F91FDA03A5BE3F7CE13FDE92312B3F3E114303E90937BFB8F21562719E50BFB1265B278A3102BF8CD7DF5AAEA946BFF38966B17112FBBEB965D19F2E58573F971B63D7F43D24BF0000000000000000961B63D7F43D24BFB8F21562719E503FB8F21562719E50BF00000000000000000000000000000000FF846B1EF7513DBF0000000000000000C71B98D2682645BFC71B98D2682645BF2E17C943BE022DBF0000000000000000CE3A8776F8A54E3F333DD91F1BEA3BBFB7F21562719E40BF038F611FDCF0463FDD5B1E5E771AEBBEDD5B1E5E771ADBBE1BBA5AE66AE6E2BE7AE13FDE92312B3F59B34FF1F8ACBE3F82CB223383CD2F3F038F611FDCF0463F543900236D3F013FBEFA9E9DC4D4393F4E890F9B2DAAF93EE273868E95E452BF2D28B9FFC0072A3F00000000000000002C28B9FFC0072A3F038F611FDCF046BF038F611FDCF0463F00000000000000000000000000000000B11FF52EC8CB3B3F0000000000000000462324A1F30C443F462324A1F30C443F0CD780551EBF0B3F0000000000000000A7C0DE1FD4B74BBF74336C14A1763A3F028F611FDCF0363FEC41BC5851E053BFF63CF0C802DFF63EF63CF0C802DFE63ED833334FB0FCB03E3E114303E90937BF84CB223383CD2F3F4E2D8703C49CBE3FEC41BC5851E053BF2E051B00F3E504BF4209E25DF79A4BBF171BFCD5C018FFBE6F952F8DD3685B3F00D3046ACCFE25BF0000000000000000FED2046ACCFE25BFEC41BC5851E0533FEC41BC5851E053BF000000000000000000000000000000005AEA75BCEAD640BF00000000000000002BF52CA7564B48BF2BF52CA7564B48BFD044F4A5C18C32BF00000000000000006D0D55AF9DB9513FAF80AFF73C0840BFEC41BC5851E043BFB41E6A0BE4AC6CBF64B15D617F7F103F64B15D617F7F003F5038F9E5D481C83EB8F21562719E50BF038F611FDCF0463FEC41BC5851E053BFC3CD29CBEAD2BD3F68AEA15F58261EBF4A91EB14BDE963BFE4E49539786E16BFA95C8CFF91C5733F5167716A86BB3FBF00000000000000004F67716A86BB3FBFB41E6A0BE4AC6C3FB41E6A0BE4AC6CBF000000000000000000000000000000002CF52CA7564B58BF0000000000000000D31AFDEC4D8661BFD31AFDEC4D8661BF813C9FE201C34ABF00000000000000005004C0626592693FB084FFFD292157BFB31E6A0BE4AC5CBF68AEA15F58261EBF7EC6F1468D30C23E7EC6F1468D30B23EA3FD7A94FEEBC53EB0265B278A3102BF543900236D3F013F2E051B00F3E504BF68AEA15F58261EBF499D18F0E0B7BE3FE05B8538CA760BBFF38FA2BCC603D5BEDB32A7EEE2222C3F018FAE01754608BF0000000000000000008FAE01754608BF68AEA15F58261E3F68AEA15F58261EBF000000000000000000000000000000000560D2B686C216BF000000000000000077005F43F36A20BF77005F43F36A20BFDCB1DCDD87C8D93E00000000000000005B8DE58C041E263FF431BF352FAB15BF66AEA15F58260EBF4A91EB14BDE963BFCA429C555D6C063FCA429C555D6CF63ECFD800FCBC6BF6BE8CD7DF5AAEA946BFBFFA9E9DC4D4393F4209E25DF79A4BBF4A91EB14BDE963BFE25B8538CA760BBFE0328655F138BE3FBF0B9A38ED6E04BF987F799C7230673F78BC64648A190CBF000000000000000070BC64648A190CBF4A91EB14BDE9633F4A91EB14BDE963BF0000000000000000000000000000000004807FD2502146BF00000000000000005BB270A852ED4FBF5BB270A852ED4FBF14588B3394A24CBF0000000000000000E1A92A2EAC6E593F5E4BDAECB31145BF4A91EB14BDE953BFE5E49539786E16BF99704569F910BB3E99704569F910AB3EA8F528C8564FC03EF38966B17112FBBE4F890F9B2DAAF93E171BFCD5C018FFBEE5E49539786E16BFF48FA2BCC603D5BEBE0B9A38ED6E04BF106A3F6113B8BE3F7CE37988F7EE243F9AF57DA2920F02BF000000000000000099F57DA2920F02BFE5E49539786E163FE5E49539786E16BF00000000000000000000000000000000494E7782F3EE10BF00000000000000000ABE913A036E18BF0ABE913A036E18BF38BE7109D02ED33E00000000000000005C5B55758E74203FF60803C21E1F10BFE3E49539786E06BFAA5C8CFF91C5733FF69271BD354017BFF69271BD354007BFE6E9A12AC3250BBFB965D19F2E58573FE273868E95E452BF6F952F8DD3685B3FAA5C8CFF91C5733FDC32A7EEE2222C3F987F799C7230673F7DE37988F7EE243F0463A0CB61BEBC3F0CB0DB1AAA62543F00000000000000000AB0DB1AAA62543FAA5C8CFF91C573BFAA5C8CFF91C5733F000000000000000000000000000000003FB45120FDAB663F0000000000000000BA399F62B15A703FBA399F62B15A703F7C74A5576967403F0000000000000000DE85BD4B0EC676BF9261EB3BBA95653FA95C8CFF91C5633F5067716A86BB3FBF6AA92781D26CE43E6AA92781D26CD43EB458206A9991FB3E971B63D7F43D24BF2D28B9FFC0072A3F00D3046ACCFE25BF5067716A86BB3FBF018FAE01754608BF68BC64648A190CBF9AF57DA2920F02BF0CB0DB1AAA62543FF39C7A8D729FBE3F000000000000000052C4810A5EDF38BF5067716A86BB3F3F5067716A86BB3FBF0000000000000000000000000000000035A4F393868F43BF0000000000000000C2CFE41D55384CBFC2CFE41D55384CBFDBA936FB2AA62D3F000000000000000022D108638339523FFC888006739F42BF4E67716A86BB2FBF0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000B81E85EB51B8BE3F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000004E67716A86BB3FBF68A92781D26CE43E68A92781D26CD43EB458206A9991FB3E961B63D7F43D24BF2C28B9FFC0072A3FFED2046ACCFE25BF4E67716A86BB3FBF008FAE01754608BF60BC64648A190CBF99F57DA2920F02BF0AB0DB1AAA62543F52C4810A5EDF38BF0000000000000000F39C7A8D729FBE3F4E67716A86BB3F3F4E67716A86BB3FBF0000000000000000000000000000000034A4F393868F43BF0000000000000000C1CFE41D55384CBFC1CFE41D55384CBFDAA936FB2AA62D3F000000000000000021D108638339523FFB888006739F42BF4C67716A86BB2FBFB41E6A0BE4AC6C3F64B15D617F7F10BF64B15D617F7F00BF5038F9E5D481C8BEB8F21562719E503F038F611FDCF046BFEC41BC5851E0533FB41E6A0BE4AC6C3F68AEA15F58261E3F4A91EB14BDE9633FE4E49539786E163FA95C8CFF91C573BF5167716A86BB3F3F00000000000000004F67716A86BB3F3FC3CD29CBEAD2BD3FB41E6A0BE4AC6C3F000000000000000000000000000000002CF52CA7564B583F0000000000000000D31AFDEC4D86613FD31AFDEC4D86613F813C9FE201C34A3F00000000000000005004C062659269BFB084FFFD2921573FB31E6A0BE4AC5C3FB41E6A0BE4AC6CBF64B15D617F7F103F64B15D617F7F003F6038F9E5D481C83EB8F21562719E50BF038F611FDCF0463FEC41BC5851E053BFB41E6A0BE4AC6CBF69AEA15F58261EBF4A91EB14BDE963BFE5E49539786E16BFA95C8CFF91C5733F5367716A86BB3FBF00000000000000005167716A86BB3FBFB41E6A0BE4AC6C3FC3CD29CBEAD2BD3F000000000000000000000000000000002CF52CA7564B58BF0000000000000000D41AFDEC4D8661BFD41AFDEC4D8661BF813C9FE201C34ABF00000000000000005104C0626592693FB184FFFD292157BFB31E6A0BE4AC5CBF00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000B81E85EB51B8BE3F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000B81E85EB51B8BE3F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002CF52CA7564B58BF3C07F7965F50FD3E3C07F7965F50ED3EDE82ADC711AA013FFF846B1EF7513DBFB21FF52EC8CB3B3F5AEA75BCEAD640BF2CF52CA7564B58BF0660D2B686C216BF03807FD2502146BF494E7782F3EE10BF3FB45120FDAB663F35A4F393868F43BF000000000000000035A4F393868F43BF2CF52CA7564B583F2CF52CA7564B58BF000000000000000000000000000000002239C92CF66EBE3F0000000000000000536ADA7B5C755ABF536ADA7B5C755ABF1CCB1A609EC6143F000000000000000029F481A860D2613FA41680ADD87551BF2AF52CA7564B48BF00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000B81E85EB51B8BE3F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000D41AFDEC4D8661BFF93F3EDA4225053FF93F3EDA4225F53ED9FFBF98F77B093FC71B98D2682645BF472324A1F30C443F2CF52CA7564B48BFD41AFDEC4D8661BF78005F43F36A20BF5BB270A852ED4FBF0ABE913A036E18BFBA399F62B15A703FC3CFE41D55384CBF0000000000000000C2CFE41D55384CBFD41AFDEC4D86613FD41AFDEC4D8661BF00000000000000000000000000000000546ADA7B5C755ABF0000000000000000D40F5757A21FBE3F79DCC185F21563BF3AB9C10E25F91D3F0000000000000000C15E55971EB6693F03BE240FA03059BFD31AFDEC4D8651BFD41AFDEC4D8661BFF93F3EDA4225053FF93F3EDA4225F53ED9FFBF98F77B093FC71B98D2682645BF472324A1F30C443F2CF52CA7564B48BFD41AFDEC4D8661BF78005F43F36A20BF5BB270A852ED4FBF0ABE913A036E18BFBA399F62B15A703FC3CFE41D55384CBF0000000000000000C2CFE41D55384CBFD41AFDEC4D86613FD41AFDEC4D8661BF00000000000000000000000000000000546ADA7B5C755ABF000000000000000079DCC185F21563BFD40F5757A21FBE3F3AB9C10E25F91D3F0000000000000000C15E55971EB6693F03BE240FA03059BFD31AFDEC4D8651BF813C9FE201C34ABF5820F92DF670EC3E5820F92DF670DC3ECC4E0D2639BEFCBE2E17C943BE022DBF0CD780551EBF0B3FD044F4A5C18C32BF813C9FE201C34ABFDCB1DCDD87C8D93E14588B3394A24CBF38BE7109D02ED33E7C74A5576967403FDAA936FB2AA62D3F0000000000000000DAA936FB2AA62D3F813C9FE201C34A3F813C9FE201C34ABF000000000000000000000000000000001BCB1A609EC6143F000000000000000039B9C10E25F91D3F39B9C10E25F91D3F608F4CBDB593BE3F000000000000000000DDCF8C1F6FE5BEB08C98A4A0C7133F813C9FE201C33ABF000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000B81E85EB51B8BE3F0000000000000000000000000000000000000000000000005004C0626592693F8849D86AEE9A0EBF8849D86AEE9AFEBE5227D8B14AEB0EBFCE3A8776F8A54E3FA8C0DE1FD4B74BBF6D0D55AF9DB9513F5004C0626592693F5B8DE58C041E263FE0A92A2EAC6E593F5B5B55758E74203FDD85BD4B0EC676BF22D108638339523F000000000000000021D108638339523F5004C062659269BF5004C0626592693F0000000000000000000000000000000029F481A860D2613F0000000000000000C05E55971EB6693FC05E55971EB6693F00DDCF8C1F6FE5BE00000000000000009815977FC5A0BD3F3A16709AA4F7603F4F04C0626592593FB184FFFD292157BF45392D2297E8FB3E45392D2297E8EB3E627EB67144D1003F343DD91F1BEA3BBF75336C14A1763A3FAF80AFF73C0840BFB184FFFD292157BFF531BF352FAB15BF5E4BDAECB31145BFF70803C21E1F10BF9261EB3BBA95653FFC888006739F42BF0000000000000000FC888006739F42BFB184FFFD2921573FB184FFFD292157BF00000000000000000000000000000000A41680ADD87551BF000000000000000003BE240FA03059BF03BE240FA03059BFB18C98A4A0C7133F00000000000000003A16709AA4F7603F53A053BAD375BE3FB084FFFD292147BFB31E6A0BE4AC5CBF63B15D617F7F003F63B15D617F7FF03E4038F9E5D481B83EB7F21562719E40BF028F611FDCF0363FEC41BC5851E043BFB31E6A0BE4AC5CBF67AEA15F58260EBF4A91EB14BDE953BFE4E49539786E06BFA85C8CFF91C5633F4F67716A86BB2FBF00000000000000004D67716A86BB2FBFB31E6A0BE4AC5C3FB31E6A0BE4AC5CBF000000000000000000000000000000002BF52CA7564B48BF0000000000000000D31AFDEC4D8651BFD31AFDEC4D8651BF813C9FE201C33ABF00000000000000004F04C0626592593FB084FFFD292147BF7A4A6E23F87EBE3F306D2A4B682654BF20A5704FB8990B3F20A5704FB899FB3EB9E22031C415493F38BB2DE1A05849BFCA5C6546B7A16A3FE07EBD3212EF3BBF306D2A4B682654BF17CEE9990EBC4EBF54A2D62D0CB17E3F4FA2A40ADBDD46BF99F4C104BA2B933FAF6786E26E4083BF0000000000000000AE6786E26E4083BF306D2A4B6826543F306D2A4B682654BF00000000000000000000000000000000F5911369F9C388BF0000000000000000CF9E502053DD91BFCF9E502053DD91BF30C3F0ED1BED833F0000000000000000E651F85C10B4953FDC0D5022049487BF206D2A4B682644BF');
INSERT INTO "learner_state" VALUES(3,7022468053006630818,X'017B226167656E646120223A39392C22636F76657261676520223A31352C226C6561726E657220223A37332C22726563656E742D766F74657320223A3139312C22736B696C6C206E756D626572223A36352C2266697273742D73696768742D7765696768747320223A323434392C22736B696C6C20696E7465676572223A36352C22736B696C6C206172726179223A36352C22736B696C6C206D6174726978223A36352C22736B696C6C2065787072657373696F6E223A36352C22736B696C6C207374657073223A36352C22736B696C6C2063686F696365223A36352C22736B696C6C206D756C7469706C65223A36352C22736B696C6C206F72646572223A36352C22736B696C6C206D61746368223A36352C22736B696C6C2074657874223A36352C22736B696C6C20727562726963223A36352C22736B696C6C207061727473223A36352C22736B696C6C2073756D73223A36352C227265766965772D7765696768747320223A363439377D0A015B3733393637392C302E302C312C31362C313737323631393234302E302C302E313835333032303138383835313834312C5B31332C362C315D2C5B5B31332C313737323631393834302C315D5D2C5B5D2C7B7D2C6E756C6C2C5B5D2C22222C5B5D5D01E4AFA16DD77DC24D7FFF00100000019D21A587624FF7BFF20FE04D8530CC3F5F490B00020000004843AF5A35D0BA3F259E122046D5C8BFA6BDC9CABF7AFBBF7A14AE47E17AA43F9A9999999999E93FCDCCCCCCCCCCEC3F015B323932393536353838393338392C7B22746F70696320696E7465676572223A5B302E323835343132363333353534333437312C302E31353230313435313038363237333531352C305D2C226974656D203133223A5B2D302E31363832363439323136333136353935372C302E313335363230303739313239383439392C315D2C22746F70696320727562726963223A5B2D302E31333633323931353738393033343134322C302E31303137303939363036363936323732372C305D7D5D01ACB82A680989C2BF2C5CBBA754B7D23F0BD7A3703D0AE7BF9B9999999999E9BF0BD7A3703D0AE7BF010000005D490B00F2569BACD19AE0BF4F6BE4DA2434C33F018C8ED6575686933F0000000000000000E74981010C8EBD3E5558CA25BBFEC73E8F022D99B5B34B3FF94CFB1EA981013F3C444AB583DAF0BE04BEF0FA5D914EBF5F4BE1FA7F34493F4045758997722FBF4921FEA974F1493F3C444AB583DAF0BE3A989585550C4DBF05BEF0FA5D914EBFC0E3C1779F73033FF94CFB1EA981013F688EC4802294373F00000000000000007B14AE47E17A943F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000E84981010C8EBD3E0000000000000000E774E162DB7A943FFB794AEFDC2383BE3A3AD385D6EBC6BEDAF7344CC2EDBBBE3DA5BCC31AE3AA3EE84981010C8EBD3EEA10C6999CF8B03EA235BB8603A9B13E858DC878015FCBBE3DA5BCC31AE3AA3E7B8E90095978A2BEE54981010C8EBD3E82DA3A382D08BFBEDAF7344CC2EDBBBEF2C47C1DDA6AB73E5558CA25BBFEC73E0000000000000000FB794AEFDC2383BE8ECD92BDD17A943FF3B2B3B8FC9BD2BE73A92C35C1ACC6BE5B248C5443D4B53E5558CA25BBFEC73EDC2FABEF9D8EBB3EE46EA44C0DADBC3E1295CB26DB38D6BE5B248C5443D4B53E04854090B6FDADBE5258CA25BBFEC73E0F2E153BBA31C9BE73A92C35C1ACC6BED648D5841B03C33E8F022D99B5B34B3F00000000000000003A3AD385D6EBC6BEF3B2B3B8FC9BD2BE5E4B61B76073933FE882A6087E270BBFAECE317C3B24FA3E90022D99B5B34B3FECE3510C8CE64BBF9109412E04421F3F7587CD82A31D50BFAECE317C3B24FA3E871CC2FD4758493F90022D99B5B34B3FCAE6F15EE12B0EBFE882A6087E270BBFF5C7CD57DD0532BFFA4CFB1EA981013F0000000000000000DAF7344CC2EDBBBE74A92C35C1ACC6BEE882A6087E270BBF7BD0C9BD9B72943FDA255B5541DAEF3EFA4CFB1EA981013F6134F317F61AF43EDA1BC9D4F0EBF43E42FA8CE0843610BFDA255B5541DAEF3E4675CD8890E1E5BEF84CFB1EA981013F07552534A46102BFB9FF87C8138B00BF03EF9681F6BDFB3E3D444AB583DAF0BE00000000000000003CA5BCC31AE3AA3E5B248C5443D4B53EADCE317C3B24FA3ED9255B5541DAEF3E69D67AA5F678943F3D444AB583DAF0BE6923289C005BE3BE0C0CBF143024E4BE8E0B64307237FF3E1718E13323AADEBEAD7429A6A610D53E3B444AB583DAF0BEEB4DDD4B24B2F13ED9255B5541DAEF3E557D685017B5EABE04BEF0FA5D914EBF0000000000000000E74981010C8EBD3E5558CA25BBFEC73E8F022D99B5B34B3FF94CFB1EA981013F3C444AB583DAF0BE8C8ED6575686933F5F4BE1FA7F34493F4045758997722FBF4A21FEA974F1493F3C444AB583DAF0BE39989585550C4DBF03BEF0FA5D914EBFC0E3C1779F73033FF94CFB1EA981013F688EC4802294373F5F4BE1FA7F34493F0000000000000000EA10C6999CF8B03EDD2FABEF9D8EBB3EECE3510C8CE64BBF6134F317F61AF43E6923289C005BE3BE604BE1FA7F34493FA84EEFF24196933F0AF066FF4A92153FBA309507201D4ABF6923289C005BE3BEF92E5D70E4134A3F5F4BE1FA7F34493F888F638CD856F63E6134F317F61AF43EDBBEBFA371C936BF4145758997722FBF0000000000000000A235BB8603A9B13EE56EA44C0DADBC3E9109412E04421F3FDA1BC9D4F0EBF43E0C0CBF143024E4BE4145758997722FBF0AF066FF4A92153F0BE9AD530F58943F1EF9981C2FC41C3F0C0CBF143024E4BE8777D9B9BDD02BBF4045758997722FBFD65718970B3FF73EDA1BC9D4F0EBF43E0B9CEE231C49113F4921FEA974F1493F0000000000000000858DC878015FCBBE1395CB26DB38D6BE7587CD82A31D50BF43FA8CE0843610BF8F0B64307237FF3E4A21FEA974F1493FBC309507201D4ABF1EF9981C2FC41C3F7203FFF88B7A933F8F0B64307237FF3E48529026E120473F4A21FEA974F1493FA0F9F115B00312BF43FA8CE0843610BFD971F3698DBA2DBF3D444AB583DAF0BE00000000000000003CA5BCC31AE3AA3E5B248C5443D4B53EADCE317C3B24FA3ED9255B5541DAEF3E1718E13323AADEBE3D444AB583DAF0BE6923289C005BE3BE0C0CBF143024E4BE8E0B64307237FF3E69D67AA5F678943FAD7429A6A610D53E3B444AB583DAF0BEEB4DDD4B24B2F13ED9255B5541DAEF3E557D685017B5EABE3A989585550C4DBF00000000000000007B8E90095978A2BE04854090B6FDADBE871CC2FD4758493F4575CD8890E1E5BEAD7429A6A610D53E39989585550C4DBFF92E5D70E4134A3F8777D9B9BDD02BBF48529026E120473FAD7429A6A610D53E4852141DB28E933F3A989585550C4DBF871056EDF54FE8BE4575CD8890E1E5BED1FDAEE69FFC393F05BEF0FA5D914EBF0000000000000000E54981010C8EBD3E5358CA25BBFEC73E8F022D99B5B34B3FF84CFB1EA981013F3B444AB583DAF0BE03BEF0FA5D914EBF5F4BE1FA7F34493F4045758997722FBF4921FEA974F1493F3B444AB583DAF0BE3A989585550C4DBF8C8ED6575686933FBFE3C1779F73033FF84CFB1EA981013F688EC4802294373FC1E3C1779F73033F000000000000000082DA3A382D08BFBE102E153BBA31C9BECAE6F15EE12B0EBF07552534A46102BFEC4DDD4B24B2F13EC1E3C1779F73033F898F638CD856F63ED75718970B3FF73EA0F9F115B00312BFEC4DDD4B24B2F13E881056EDF54FE8BEBFE3C1779F73033F8571E608AB70943F07552534A46102BFE85E52E511D3FE3EFA4CFB1EA981013F0000000000000000DAF7344CC2EDBBBE74A92C35C1ACC6BEE882A6087E270BBFB9FF87C8138B00BFDA255B5541DAEF3EFA4CFB1EA981013F6134F317F61AF43EDA1BC9D4F0EBF43E42FA8CE0843610BFDA255B5541DAEF3E4675CD8890E1E5BEF84CFB1EA981013F07552534A46102BF7BD0C9BD9B72943F03EF9681F6BDFB3E678EC4802294373F0000000000000000F1C47C1DDA6AB73ED648D5841B03C33EF5C7CD57DD0532BF03EF9681F6BDFB3E557D685017B5EABE688EC4802294373FDABEBFA371C936BF0B9CEE231C49113FD971F3698DBA2DBF557D685017B5EABED2FDAEE69FFC393F678EC4802294373FE75E52E511D3FE3E03EF9681F6BDFB3EBC453521583F943F2D5BD1585ACEBBBF00000000000000007F472F1728972B3FC5D247A27166363F96B7DDCF24CEB63F63404D84C757703F45F2F7597C775FBF2D5BD1585ACEBBBF8A1C958B2BA7B43FA8E0FD8F362DA1BF8CFC320D5434B53F45F2F7597C775FBF088AE3782D63BABF2D5BD1585ACEBBBFA70EE4CBA428723F63404D84C757703FA9CF493DF430A53F01344B58C6CDCA9CBF8E28273CB50BD23F25DBF97E6ABCD4BFD0CCCCCCCCCCDCBF25DBF97E6ABCD4BF020000005F490B00D85D07A23C15C7BF07B71DAB6518D43F01E5AD2FFDD9D6BDBFA4007D5E5B9ED23F0BD7A3703D0AE7BF9B9999999999E9BF0BD7A3703D0AE7BF010000005D490B0072E5494D19FADABF89C772CC64BBC53F017D9A11B2C32BBBBF4B2BCE85C798D23F0BD7A3703D0AE7BF9B9999999999E9BF0BD7A3703D0AE7BF010000005D490B00BE3F7742779DD8BF86DD194F934DC63F01793AC1CBD5F2B8BFDDD640216C96D23F0BD7A3703D0AE7BF9B9999999999E9BF0BD7A3703D0AE7BF010000005D490B00EA12D1B9159FD6BFCC37FDF5878BC63F01F5DEB02CCF10B7BF68EE5DB47896D23F0BD7A3703D0AE7BF9B9999999999E9BF0BD7A3703D0AE7BF010000005D490B00F11ECB9FECE9D4BFC94D04253D8AC63F01155915EAEE71B5BFD89C12054E98D23F0BD7A3703D0AE7BF9B9999999999E9BF0BD7A3703D0AE7BF010000005D490B00789A72AD636ED3BF3D67EDE30A5AC63F015658E9571208B4BF4ABD23BE729BD23F0BD7A3703D0AE7BF9B9999999999E9BF0BD7A3703D0AE7BF010000005D490B000A0341592121D2BFA99BDA928D07C63F016E4E295304C9B2BFC63C9C8F899FD23F0BD7A3703D0AE7BF9B9999999999E9BF0BD7A3703D0AE7BF010000005D490B00E82B71D0D3F9D0BF09C9B250889CC53F017402A18B40ADB1BF6D2F94124AA4D23F0BD7A3703D0AE7BF9B9999999999E9BF0BD7A3703D0AE7BF010000005D490B0088CA128985E4CFBF619CCA2D9120C53F013C49617B1AAFB0BFD85AD9E37BA9D23F0BD7A3703D0AE7BF9B9999999999E9BF0BD7A3703D0AE7BF010000005D490B00650A1C48510BCEBFA13BA2A68C99C43F01E6BFA126EFDCBABF0EECFF0A1F5AD23F30DD24068195F3BF343333333333F3BF30DD24068195F3BF020000005F490B006409A82BE0E9D6BF855926296E88D03F01F3711AADEFF5ADBF29BD8C4D8EB4D23F0BD7A3703D0AE7BF9B9999999999E9BF0BD7A3703D0AE7BF010000005D490B00E533519808DECABF5599420E7A7BC33F01E1B255674A7DACBF894B488733BAD23F0BD7A3703D0AE7BF9B9999999999E9BF0BD7A3703D0AE7BF010000005D490B00A1AC4FAED47EC9BF8ADC9C1F80EAC23F01EE3475A7041ABE3F42CE212945CD183F41CE212945CD083F90B088DB2576343F92792DA78FC86D3FF6EB4D408C7E5C3F7AC85F527E6E4BBF3139FD81A8C963BF00000000000000003139FD81A8C963BF00000000000000009F31598B4091713F2CC5CA764BF74BBF00000000000000002CC5CA764BF74BBF3139FD81A8C9633F3139FD81A8C963BF000000000000000000000000000000007AC85F527E6E5BBF00000000000000003139FD81A8C963BF3139FD81A8C963BF000000000000000000000000000000001611C70CDEE86A3F1CD25E30D01D5ABF3139FD81A8C953BF42CE212945CD183FDF023CBF13B8BE3F6BB9EC8D2416BFBE2D4CE3C177A5E9BE0CFE04024BAA22BF8C6BC67979DB11BFC548B08CFA30013F42CE212945CD183F000000000000000042CE212945CD183F0000000000000000D0CE7635D50426BF99D5C135B686013F000000000000000099D5C135B686013F42CE212945CD18BF42CE212945CD183F00000000000000000000000000000000C548B08CFA30113F000000000000000042CE212945CD183F42CE212945CD183F0000000000000000000000000000000045FC1C503CDD20BFC381D569FB5D103F42CE212945CD083F41CE212945CD083F6BB9EC8D2416BFBEC2D7726042B8BE3F2C4CE3C177A5D9BE0BFE04024BAA12BF8B6BC67979DB01BFC448B08CFA30F13E41CE212945CD083F000000000000000041CE212945CD083F0000000000000000CFCE7635D50416BF98D5C135B686F13E000000000000000098D5C135B686F13E41CE212945CD08BF41CE212945CD083F00000000000000000000000000000000C448B08CFA30013F000000000000000041CE212945CD083F41CE212945CD083F0000000000000000000000000000000044FC1C503CDD10BFC281D569FB5D003F41CE212945CDF83E91B088DB2576343F2D4CE3C177A5E9BE2C4CE3C177A5D9BE7B862BDBACB5BE3FC93C88F62ECC3EBFDC97BAD5EE762DBF79DE22689D5D1C3F91B088DB2576343F000000000000000091B088DB2576343F00000000000000009F6AE818632A42BF0A3AE60B13EB1C3F00000000000000000A3AE60B13EB1C3F91B088DB257634BF91B088DB2576343F0000000000000000000000000000000079DE22689D5D2C3F000000000000000091B088DB2576343F91B088DB2576343F0000000000000000000000000000000040A0FC5070D33BBF5049A06E78012B3F91B088DB2576243F93792DA78FC86D3F0DFE04024BAA22BF0CFE04024BAA12BFC83C88F62ECC3EBFAEF5213AB151BD3FD038351CAF7165BFCDB6686CF1A4543F93792DA78FC86D3F000000000000000093792DA78FC86D3F0000000000000000C637BCBB06717ABF2602F768E50B553F00000000000000002602F768E50B553F93792DA78FC86DBF93792DA78FC86D3F00000000000000000000000000000000CDB6686CF1A4643F000000000000000093792DA78FC86D3F93792DA78FC86D3F0000000000000000000000000000000053CC842E614074BFC0F69C0191A7633F93792DA78FC85D3FF6EB4D408C7E5C3F8C6BC67979DB11BF8B6BC67979DB01BFDA97BAD5EE762DBFD038351CAF7165BFAACD469F4166BE3F5890DEFD31C0433FF6EB4D408C7E5C3F0000000000000000F6EB4D408C7E5C3F0000000000000000040A1A060B4C69BF3F6FCF36B122443F00000000000000003F6FCF36B122443FF6EB4D408C7E5CBFF6EB4D408C7E5C3F000000000000000000000000000000005890DEFD31C0533F0000000000000000F6EB4D408C7E5C3FF6EB4D408C7E5C3F00000000000000000000000000000000062B3309FC5F63BFE1309618C9CD523FF6EB4D408C7E4C3F7BC85F527E6E4BBFC548B08CFA30013FC448B08CFA30F13E78DE22689D5D1C3FCDB6686CF1A4543F5990DEFD31C0433F5F6E684C4EA5BE3F7BC85F527E6E4BBF00000000000000007BC85F527E6E4BBF000000000000000049214AE8835A583FA96507EB716233BF0000000000000000A96507EB716233BF7BC85F527E6E4B3F7BC85F527E6E4BBF00000000000000000000000000000000FC58B01C9F0343BF00000000000000007BC85F527E6E4BBF7BC85F527E6E4BBF00000000000000000000000000000000C602B0BEFFA6523F37F91CAA401A42BF7BC85F527E6E3BBF3139FD81A8C963BF42CE212945CD183F41CE212945CD083F90B088DB2576343F92792DA78FC86D3FF6EB4D408C7E5C3F7AC85F527E6E4BBFEE3475A7041ABE3F00000000000000003139FD81A8C963BF00000000000000009F31598B4091713F2CC5CA764BF74BBF00000000000000002CC5CA764BF74BBF3139FD81A8C9633F3139FD81A8C963BF000000000000000000000000000000007AC85F527E6E5BBF00000000000000003139FD81A8C963BF3139FD81A8C963BF000000000000000000000000000000001611C70CDEE86A3F1CD25E30D01D5ABF3139FD81A8C953BF00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000B81E85EB51B8BE3F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003139FD81A8C963BF42CE212945CD183F41CE212945CD083F90B088DB2576343F92792DA78FC86D3FF6EB4D408C7E5C3F7AC85F527E6E4BBF3139FD81A8C963BF0000000000000000EE3475A7041ABE3F00000000000000009F31598B4091713F2CC5CA764BF74BBF00000000000000002CC5CA764BF74BBF3139FD81A8C9633F3139FD81A8C963BF000000000000000000000000000000007AC85F527E6E5BBF00000000000000003139FD81A8C963BF3139FD81A8C963BF000000000000000000000000000000001611C70CDEE86A3F1CD25E30D01D5ABF3139FD81A8C953BF0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000B81E85EB51B8BE3F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000A031598B4091713FD0CE7635D50426BFCFCE7635D50416BF9F6AE818632A42BFC737BCBB06717ABF050A1A060B4C69BF49214AE8835A583FA031598B4091713F0000000000000000A031598B4091713F0000000000000000A830B2E63DC5BC3FE73FF667F7D3583F0000000000000000E73FF667F7D3583FA031598B409171BFA031598B4091713F0000000000000000000000000000000049214AE8835A683F0000000000000000A031598B4091713FA031598B4091713F00000000000000000000000000000000254E9611E2E377BF39BDAFF99C2F673FA031598B4091613F2CC5CA764BF74BBF99D5C135B686013F98D5C135B686F13E0A3AE60B13EB1C3F2602F768E50B553F3F6FCF36B122443FA96507EB716233BF2CC5CA764BF74BBF00000000000000002CC5CA764BF74BBF0000000000000000E63FF667F7D3583FEE67E9CD8EA4BE3F0000000000000000D0C9B69B1DC333BF2CC5CA764BF74B3F2CC5CA764BF74BBF00000000000000000000000000000000A96507EB716243BF00000000000000002CC5CA764BF74BBF2CC5CA764BF74BBF000000000000000000000000000000008A9E8CA40404533F42E624A9877442BF2CC5CA764BF73BBF0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000B81E85EB51B8BE3F000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002CC5CA764BF74BBF99D5C135B686013F98D5C135B686F13E0A3AE60B13EB1C3F2602F768E50B553F3F6FCF36B122443FA96507EB716233BF2CC5CA764BF74BBF00000000000000002CC5CA764BF74BBF0000000000000000E63FF667F7D3583FD0C9B69B1DC333BF0000000000000000EE67E9CD8EA4BE3F2CC5CA764BF74B3F2CC5CA764BF74BBF00000000000000000000000000000000A96507EB716243BF00000000000000002CC5CA764BF74BBF2CC5CA764BF74BBF000000000000000000000000000000008A9E8CA40404533F42E624A9877442BF2CC5CA764BF73BBF3139FD81A8C9633F42CE212945CD18BF41CE212945CD08BF90B088DB257634BF92792DA78FC86DBFF6EB4D408C7E5CBF7AC85F527E6E4B3F3139FD81A8C9633F00000000000000003139FD81A8C9633F00000000000000009F31598B409171BF2CC5CA764BF74B3F00000000000000002CC5CA764BF74B3FEE3475A7041ABE3F3139FD81A8C9633F000000000000000000000000000000007AC85F527E6E5B3F00000000000000003139FD81A8C9633F3139FD81A8C9633F000000000000000000000000000000001611C70CDEE86ABF1CD25E30D01D5A3F3139FD81A8C9533F3139FD81A8C963BF42CE212945CD183F41CE212945CD083F90B088DB2576343F92792DA78FC86D3FF6EB4D408C7E5C3F7AC85F527E6E4BBF3139FD81A8C963BF00000000000000003139FD81A8C963BF00000000000000009F31598B4091713F2CC5CA764BF74BBF00000000000000002CC5CA764BF74BBF3139FD81A8C9633FEE3475A7041ABE3F000000000000000000000000000000007AC85F527E6E5BBF00000000000000003139FD81A8C963BF3139FD81A8C963BF000000000000000000000000000000001611C70CDEE86A3F1CD25E30D01D5ABF3139FD81A8C953BF00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000B81E85EB51B8BE3F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000B81E85EB51B8BE3F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000007BC85F527E6E5BBFC548B08CFA30113FC448B08CFA30013F78DE22689D5D2C3FCDB6686CF1A4643F5990DEFD31C0533FFC58B01C9F0343BF7BC85F527E6E5BBF00000000000000007BC85F527E6E5BBF000000000000000049214AE8835A683FA96507EB716243BF0000000000000000A96507EB716243BF7BC85F527E6E5B3F7BC85F527E6E5BBF00000000000000000000000000000000545D126F436CBE3F00000000000000007BC85F527E6E5BBF7BC85F527E6E5BBF00000000000000000000000000000000C602B0BEFFA6623F37F91CAA401A52BF7BC85F527E6E4BBF00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000B81E85EB51B8BE3F00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003139FD81A8C963BF42CE212945CD183F41CE212945CD083F90B088DB2576343F92792DA78FC86D3FF6EB4D408C7E5C3F7AC85F527E6E4BBF3139FD81A8C963BF00000000000000003139FD81A8C963BF00000000000000009F31598B4091713F2CC5CA764BF74BBF00000000000000002CC5CA764BF74BBF3139FD81A8C9633F3139FD81A8C963BF000000000000000000000000000000007AC85F527E6E5BBF0000000000000000EE3475A7041ABE3F3139FD81A8C963BF000000000000000000000000000000001611C70CDEE86A3F1CD25E30D01D5ABF3139FD81A8C953BF3139FD81A8C963BF42CE212945CD183F41CE212945CD083F90B088DB2576343F92792DA78FC86D3FF6EB4D408C7E5C3F7AC85F527E6E4BBF3139FD81A8C963BF00000000000000003139FD81A8C963BF00000000000000009F31598B4091713F2CC5CA764BF74BBF00000000000000002CC5CA764BF74BBF3139FD81A8C9633F3139FD81A8C963BF000000000000000000000000000000007AC85F527E6E5BBF00000000000000003139FD81A8C963BFEE3475A7041ABE3F000000000000000000000000000000001611C70CDEE86A3F1CD25E30D01D5ABF3139FD81A8C953BF00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000B81E85EB51B8BE3F0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000B81E85EB51B8BE3F0000000000000000000000000000000000000000000000001711C70CDEE86A3F45FC1C503CDD20BF45FC1C503CDD10BF3FA0FC5070D33BBF53CC842E614074BF072B3309FC5F63BFC602B0BEFFA6523F1711C70CDEE86A3F00000000000000001711C70CDEE86A3F0000000000000000254E9611E2E377BF8A9E8CA40404533F00000000000000008A9E8CA40404533F1711C70CDEE86ABF1711C70CDEE86A3F00000000000000000000000000000000C602B0BEFFA6623F00000000000000001711C70CDEE86A3F1711C70CDEE86A3F00000000000000000000000000000000AAD87CB28F93BD3F9002171812C2613F1711C70CDEE85A3F1CD25E30D01D5ABFC381D569FB5D103FC381D569FB5D003F4F49A06E78012B3FC0F69C0191A7633FE2309618C9CD523F37F91CAA401A42BF1CD25E30D01D5ABF00000000000000001CD25E30D01D5ABF000000000000000039BDAFF99C2F673F42E624A9877442BF000000000000000042E624A9877442BF1CD25E30D01D5A3F1CD25E30D01D5ABF0000000000000000000000000000000037F91CAA401A52BF00000000000000001CD25E30D01D5ABF1CD25E30D01D5ABF000000000000000000000000000000008F02171812C2613FF03CB2A16173BE3F1CD25E30D01D4ABF3139FD81A8C953BF42CE212945CD083F41CE212945CDF83E90B088DB2576243F92792DA78FC85D3FF6EB4D408C7E4C3F7AC85F527E6E3BBF3139FD81A8C953BF00000000000000003139FD81A8C953BF00000000000000009F31598B4091613F2CC5CA764BF73BBF00000000000000002CC5CA764BF73BBF3139FD81A8C9533F3139FD81A8C953BF000000000000000000000000000000007AC85F527E6E4BBF00000000000000003139FD81A8C953BF3139FD81A8C953BF000000000000000000000000000000001611C70CDEE85A3F1CD25E30D01D4ABF4624819ABE90BE3F6B99F72A51E2A43F81D97DE70B2D5ABF80D97DE70B2D4ABF0B6D61055D9875BF0F8BD475FE6EAFBF904D5A52B2129EBF6430CEB691F38C3F6B99F72A51E2A43F00000000000000006B99F72A51E2A43F000000000000000019975D3A6B8AB2BF230EE12CF3838D3F0000000000000000230EE12CF3838D3F6B99F72A51E2A4BF6B99F72A51E2A43F000000000000000000000000000000006430CEB691F39C3F00000000000000006B99F72A51E2A43F6B99F72A51E2A43F00000000000000000000000000000000CB3DE2288A66ACBF693ED0483C909B3F6B99F72A51E2943F');
CREATE TABLE lesson (
	id INTEGER NOT NULL, 
	course_id VARCHAR NOT NULL, 
	topic VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	rival INTEGER, 
	retired BOOLEAN NOT NULL, 
	file VARCHAR, 
	title VARCHAR NOT NULL, 
	minutes INTEGER NOT NULL, 
	headings VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	CONSTRAINT pk_lesson PRIMARY KEY (id), 
	CONSTRAINT fk_lesson_course_id FOREIGN KEY(course_id) REFERENCES course (id), 
	CONSTRAINT uq_lesson_course_id_topic UNIQUE (course_id, topic)
);
INSERT INTO "lesson" VALUES(1,'maths','sums',1,NULL,0,NULL,'Adding',1,'{"carrying": "Carrying"}','# Adding

## Carrying

Ten is 10.');
CREATE TABLE lesson_revision (
	lesson_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	source VARCHAR NOT NULL, 
	origin VARCHAR NOT NULL, 
	author_id INTEGER, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_lesson_revision PRIMARY KEY (lesson_id, number), 
	CONSTRAINT fk_lesson_revision_lesson_id FOREIGN KEY(lesson_id) REFERENCES lesson (id) ON DELETE CASCADE, 
	CONSTRAINT fk_lesson_revision_author_id FOREIGN KEY(author_id) REFERENCES account (id) ON DELETE SET NULL
);
INSERT INTO "lesson_revision" VALUES(1,1,'# Adding

## Carrying

Ten is <<4 + 6>>.','browser',1,1772619240.0);
CREATE TABLE line_item (
	id INTEGER NOT NULL, 
	course_id VARCHAR NOT NULL, 
	"column" VARCHAR NOT NULL, 
	url VARCHAR NOT NULL, 
	CONSTRAINT pk_line_item PRIMARY KEY (id), 
	CONSTRAINT fk_line_item_course_id FOREIGN KEY(course_id) REFERENCES course (id), 
	CONSTRAINT uq_line_item_course_id_url UNIQUE (course_id, url)
);
INSERT INTO "line_item" VALUES(1,'maths','5','http://127.0.0.1:43235/columns/b47d9de2?type=1');
CREATE TABLE mailbox (
	account_id INTEGER NOT NULL, 
	address VARCHAR, 
	unsubscribe VARCHAR NOT NULL, 
	reminder_hour INTEGER, 
	reminded_day INTEGER NOT NULL, 
	CONSTRAINT pk_mailbox PRIMARY KEY (account_id), 
	CONSTRAINT fk_mailbox_account_id FOREIGN KEY(account_id) REFERENCES account (id) ON DELETE CASCADE, 
	CONSTRAINT uq_mailbox_unsubscribe UNIQUE (unsubscribe)
);
INSERT INTO "mailbox" VALUES(2,'zoe@uni.example','e7e0c6b5bfd743bb243cb83438574ae83c9d96371479f932',NULL,0);
CREATE TABLE mark_change (
	id INTEGER NOT NULL, 
	course_id VARCHAR NOT NULL, 
	at DOUBLE NOT NULL, 
	author_id INTEGER, 
	author VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	enrolment_id INTEGER, 
	attempt_id INTEGER, 
	title VARCHAR NOT NULL, 
	"before" DOUBLE, 
	"after" DOUBLE, 
	note VARCHAR NOT NULL, 
	CONSTRAINT pk_mark_change PRIMARY KEY (id), 
	CONSTRAINT fk_mark_change_course_id FOREIGN KEY(course_id) REFERENCES course (id), 
	CONSTRAINT fk_mark_change_author_id FOREIGN KEY(author_id) REFERENCES account (id) ON DELETE SET NULL, 
	CONSTRAINT fk_mark_change_enrolment_id FOREIGN KEY(enrolment_id) REFERENCES enrolment (id) ON DELETE SET NULL, 
	CONSTRAINT fk_mark_change_attempt_id FOREIGN KEY(attempt_id) REFERENCES attempt (id) ON DELETE SET NULL
);
INSERT INTO "mark_change" VALUES(1,'maths',1772622900.0,1,'Tess','marked',2,34,'First',NULL,0.5,'');
INSERT INTO "mark_change" VALUES(2,'maths',1772622900.0,1,'Tess','extension',NULL,NULL,'Week 1',NULL,NULL,'until 05 Mar 2026, 12:15 UTC, for Monday');
INSERT INTO "mark_change" VALUES(3,'maths',1772622900.0,1,'Tess','extension',2,NULL,'Week 1',NULL,NULL,'until 11 Mar 2026, 12:15 UTC');
INSERT INTO "mark_change" VALUES(4,'maths',1772622900.0,1,'Tess','settings',NULL,NULL,'Practice',NULL,NULL,'Days a week: 3; questions a day: 3; minutes: 5; weeks: 12, from 2026-03-02; breaks: none; points: 10');
INSERT INTO "mark_change" VALUES(5,'maths',1772622900.0,1,'Tess','settings',NULL,NULL,'Categories',NULL,NULL,'Exam, weight 1: First');
INSERT INTO "mark_change" VALUES(6,'maths',1772622900.0,1,'Tess','excused',3,NULL,'First',0.0,NULL,'Ill.');
INSERT INTO "mark_change" VALUES(7,'maths',1772622900.0,1,'Tess','override',2,34,'First',0.5,0.5,'No working.');
INSERT INTO "mark_change" VALUES(8,'maths',1772622900.0,1,'Tess','comment',2,34,'First',0.5,0.5,'Show your working.');
INSERT INTO "mark_change" VALUES(9,'maths',1772622900.0,1,'Tess','override',4,NULL,'Week 1',NULL,1.0,'Oral');
INSERT INTO "mark_change" VALUES(10,'maths',1772622900.0,1,'Tess','override',4,NULL,'Week 1',1.0,0.0,'Oral');
INSERT INTO "mark_change" VALUES(11,'maths',1772622900.0,1,'Tess','override',4,NULL,'Week 1',0.0,1.0,'Appeal');
CREATE TABLE outbox (
	id INTEGER NOT NULL, 
	kind VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	destination VARCHAR NOT NULL, 
	payload VARCHAR NOT NULL, 
	course_id VARCHAR, 
	enrolment_id INTEGER, 
	state VARCHAR NOT NULL, 
	tries INTEGER NOT NULL, 
	error VARCHAR NOT NULL, 
	lease VARCHAR, 
	created_at DOUBLE NOT NULL, 
	due_at DOUBLE NOT NULL, 
	expires_at DOUBLE, 
	finished_at DOUBLE, 
	CONSTRAINT pk_outbox PRIMARY KEY (id), 
	CONSTRAINT fk_outbox_course_id FOREIGN KEY(course_id) REFERENCES course (id), 
	CONSTRAINT fk_outbox_enrolment_id FOREIGN KEY(enrolment_id) REFERENCES enrolment (id) ON DELETE SET NULL
);
INSERT INTO "outbox" VALUES(2,'class list','maths','platform 1','null','maths',NULL,'sent',1,'',NULL,1772622900.0,1772622900.0,NULL,1772622900.0);
INSERT INTO "outbox" VALUES(3,'line items','maths ','platform 1','null','maths',NULL,'sent',1,'',NULL,1772622900.0,1772622900.0,NULL,1772622900.0);
INSERT INTO "outbox" VALUES(4,'score','1 4','platform 1','{"line_item": 1}','maths',4,'waiting',1,'http://127.0.0.1:43235 is busy or down: it answered 429.',NULL,1772622900.0,1772622905.0,NULL,NULL);
CREATE TABLE outbox_pause (
	destination VARCHAR NOT NULL, 
	until DOUBLE NOT NULL, 
	CONSTRAINT pk_outbox_pause PRIMARY KEY (destination)
);
INSERT INTO "outbox_pause" VALUES('platform 1',10000000000.0);
CREATE TABLE outline_revision (
	course_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	source VARCHAR NOT NULL, 
	origin VARCHAR NOT NULL, 
	author_id INTEGER, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_outline_revision PRIMARY KEY (course_id, number), 
	CONSTRAINT fk_outline_revision_author_id FOREIGN KEY(author_id) REFERENCES account (id) ON DELETE SET NULL, 
	CONSTRAINT fk_outline_revision_course_id FOREIGN KEY(course_id) REFERENCES course (id)
);
INSERT INTO "outline_revision" VALUES('maths',1,'id: maths
title: Small sums
topics:
  sums: {title: Sums}
misconceptions:
  multiplies: {title: Multiplied instead, correction: A sum adds its terms.}
','folder',NULL,1772445600.0);
INSERT INTO "outline_revision" VALUES('maths',2,'id: maths
title: Small sums
topics: {number: {title: Number}, integer: {title: Integer}, array: {title: Array}, matrix: {title: Matrix}, expression: {title: Expression}, steps: {title: Steps}, choice: {title: Choice}, multiple: {title: Multiple}, order: {title: Order}, match: {title: Match}, text: {title: Text}, rubric: {title: Rubric}, parts: {title: Parts}, sums: {title: Sums}}
misconceptions:
  multiplies: {title: Multiplied instead, correction: A sum adds its terms.}
  inverts: {title: Upside down, correction: The part goes on top.}
plans:
  weekly:
    title: Weekly revision
    phases:
      - {title: Blank page, minutes: 30, text: Close the book., choose: [{items: [rubric]}]}
      - title: Drill
        minutes: 50
        choose: [{items: [number, integer, array, matrix, expression, steps, choice, multiple, order, match, text]}]
      - {title: Gaps, minutes: 10, text: Boosting comes next., choose: [{missed: true}]}
','folder',NULL,1772445600.0);
CREATE TABLE placement (
	activity_id INTEGER NOT NULL, 
	category_id INTEGER NOT NULL, 
	CONSTRAINT pk_placement PRIMARY KEY (activity_id), 
	CONSTRAINT fk_placement_activity_id FOREIGN KEY(activity_id) REFERENCES activity (id) ON DELETE CASCADE, 
	CONSTRAINT fk_placement_category_id FOREIGN KEY(category_id) REFERENCES category (id) ON DELETE CASCADE
);
INSERT INTO "placement" VALUES(3,1);
CREATE TABLE platform (
	id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	issuer VARCHAR NOT NULL, 
	client_id VARCHAR NOT NULL, 
	deployments VARCHAR NOT NULL, 
	login_url VARCHAR NOT NULL, 
	token_url VARCHAR NOT NULL, 
	keys_url VARCHAR NOT NULL, 
	token_audience VARCHAR NOT NULL, 
	other_origins VARCHAR NOT NULL, 
	verifies_email BOOLEAN NOT NULL, 
	CONSTRAINT pk_platform PRIMARY KEY (id), 
	CONSTRAINT uq_platform_issuer_client_id UNIQUE (issuer, client_id)
);
INSERT INTO "platform" VALUES(1,'127.0.0.1:43235','http://127.0.0.1:43235','client-1','deployment-1','http://127.0.0.1:43235/authenticate','http://127.0.0.1:43235/token','http://127.0.0.1:43235/keys','','',0);
CREATE TABLE platform_member (
	enrolment_id INTEGER NOT NULL, 
	issuer VARCHAR NOT NULL, 
	subject VARCHAR NOT NULL, 
	role VARCHAR NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	dropped_at DOUBLE, 
	CONSTRAINT pk_platform_member PRIMARY KEY (enrolment_id), 
	CONSTRAINT fk_platform_member_enrolment_id FOREIGN KEY(enrolment_id) REFERENCES enrolment (id) ON DELETE CASCADE
);
INSERT INTO "platform_member" VALUES(1,'http://127.0.0.1:43235','Tess','instructor',1772622900.0,NULL);
INSERT INTO "platform_member" VALUES(4,'http://127.0.0.1:43235','Cy','learner',1772622900.0,NULL);
CREATE TABLE pooled_variant (
	id INTEGER NOT NULL, 
	item_id INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	pool VARCHAR NOT NULL, 
	wording VARCHAR NOT NULL, 
	exhausted BOOLEAN NOT NULL, 
	dealt BOOLEAN NOT NULL, 
	variant VARCHAR NOT NULL, 
	CONSTRAINT pk_pooled_variant PRIMARY KEY (id), 
	CONSTRAINT fk_pooled_variant_item_id FOREIGN KEY(item_id) REFERENCES item (id) ON DELETE CASCADE
);
INSERT INTO "pooled_variant" VALUES(1,10,1,'practice','fb81afd2b304225b',1,0,'eJx9lFGP2jAMx79KFd3bOlSXAkffp71Pp71c0RFKWqKmSZekxyHU7z47BbScdBOocv52Y/8cN1fmhDiyMt8WxTbPs/U22+SrJWSbdcoGbnnvWHmd0LamHzwr2ctJJHrsD8Imf0bhvDQ6TfjBjD55qqrG8vrK37LpesBH8i15SEASRFJOUh5JS5KWkVSQVETSiqRVJK1JWkfShqRNJD2T9BxJW5K2camhfPhU/wwQE0BAgJgBAgTEFBAwIOaAAAIxCQQUiFkgwEBMAwEHYh4IQPh8WlSafvv9flDGV/paMS+9EhUrK/bTmrM/VSyt2AcK6FP8IFTw/TJnFzzKtCh4O4oJV5fPcT+sNbZi5HPCSoEvla9RxIvlUkvdPvK8QgoZ/rPdbUMU8nS5m1Kq7jLMxQ1Gan8r4bHXb67kkdO8/We3dbpKi920mwI34bMwx95RaUziqDOu3VlY9s9Mo30Wsj2hDYssZZ24ICqzoue2c8GcvSHSGt2SiV8FVYzm/D2gb9SSoroW7XeuRnRmi3yVMuuNIjvLcMHDAsR3yFPWGNuzUo9K0dbSe6HnPEdRy54rd3c62WrZyJprf5e4697mlA0GipTVCKTEx2PtsF+uwZNB+h2Wa/kwN6KXrja6FgP1E/NJ/S6oSVgP3gcHXndzERhlxT3djaigFn0FhK2fMNOJDnBO6owab1no7nCitsInZ2M7HIzENLfbZEHI3PP5uqGucDqO6S9UPoQV');
INSERT INTO "pooled_variant" VALUES(2,2,1,'practice','c95151c409cc0cb9',1,0,'eJx9lMGO2jAQhl8lsvZWFzEJgSX3qvdq1csGgQEHLEycjp2yFOXdO+PAar2HFSga/+OM/29s5ya81ntR5bNlOYUSCiiKYrEoZgspOoXq7EV1GyhGd+6CqMTLUWcKUV2zP732wbhWZmrr+pA91XWDandT6+lw29Ij+5a9S8ASJFLOUp5IBUtFIs1YmiVSyVKZSHOW5om0YGmRSM8sPSfSkqVlajXah0/+R4CUACICpAwQISClgIgBKQdEEEhJIKJAygIRBlIaiDiQ8kAEoufTpG75t9lsOutC3d5qEUywuhZVLX6iu4RjLWQt3kignFVbbWPul7v4mLHuQELAXg80un6e9wPRYS045zUaTS9Vr8mMF1SmNe3hfZ1XkDCl/3R1L0hCLovVINndtRvNdc604W7hvdZvZc1e8Xn7otpclnK2GlZD5GZ8EY9x8GxNGDroQrX+olF8ONIUX7Q5HCmGyVSKk74SqkB9VnjyMRyzcSa69sAhXQp2zBX5OlAKg7OiantrpVAf4n8anagK/R1yKfbG71xPfGvUnVbsjDsshcO9Rr6K43Cvd+asrH8U8ebQmsbsVBse0l9le81tmOSlnJLzYkKtIC7dmLfRbd+tg3vM3xGv1ZRpqC4t4amdvqGNoxr0XkDVxXAYaHTkPRgT3tmeG3+//V7vUIfs4vBEe5u5ZvweTGg52iA1fi8ah2fFDR3+A5fecfo=');
INSERT INTO "pooled_variant" VALUES(3,8,1,'practice','bc6b61870343a956',1,0,'eJx9lNGu4iAQhl+lIeduu0ZaW7X3m73fnOyNNYqVKhGhO9BV1/Tdd4aqOZyLEw0Z/oHh/4ByZ07KPauKYr7M8nm5LMsiLxfYTlPWCRBnx6r7gDHYc+dZxd6PMjkLD+qa/Oml88qaNBE72/vkra5bEM1dbKbDfYdN8i15SZwkHkkZSVkk5STlkTQjaRZJBUlFJJUklZE0J2keSQuSFpG0JGkZWw32+Sf/I0BMwAMCjxl4gOAxBQ8YPObgAYTHJDyg8JiFBxge0/CAw2MeHoCwfZvUhn7b7bbT1tfmXjOvvJY1q2r2E+zFH2uW1uyKAua02Ekdcr/sxYWMtgcUPPRywN7t87gfABZqRjknQUmcVK2iEe8glFHm8FpnxVM+xf90/SiIQpbm6yEld7duNNdZZfzDwqvWb6HVXtB9+6JamRbpbD2sh8BN+CzcY+/IGlN41Zkw7iKBfbjTGF+kOhwx5hO8+Cd5Q1QG8izg5EI4ZsNIsOZAIX4V5JgqAogbpsBbzSrTa50y8SH+J8Gyaia/8yxle+Ua2yPfBmQnBTmjHU6Zhb0E+hjH7l426iy0exZx6mBUqxph/FP6K3SP669W5Dqb4DascoxmGK0JT7bqOpruu423z2kNYmuJmRbL40oOd9W1eH5YCud5EF0IhwF7RzqKMeGs7mn/H6+Akw1In1wsnPCIE9s+3oUJrocHJcaHo7WAMm7s8B9zC3U0');
INSERT INTO "pooled_variant" VALUES(4,5,1,'practice','6e8dc7ebbe2bbf5e',1,0,'eJx9lE2P2jAQhv9KZO1hV01pBgiwuVe9V6teCGINTMDCiVPbKbAo/70zDkvXe6gSRZNnxpP39UeuwiHuRDGdT7NJNp9PxjDNYZwv8lkqWmll7URx7Sm2pm69KMTLARM8txadU6ZJfnfoPAVpIjem88lDWVZWbq9ynfXXDT2SL8kdASOI0JjROEITRpMITRlNI5QzyiM0YzSL0JzRPEILRosIPTN6jqUG+fBJ/2AgdgDBAsQeIJiA2AUEGxD7gGAEYicQrEDsBYIZiN1AsAOxHwiG6PkwKhu+Xl9fW2182VxL4ZXXWIqiFD+sOflDKdJSnAlQTssN6pD7aU4uZLTZE/C2w57eLp/rvltrbCk459AqpEHFMqp4sVI1qtnfv7OEFDK6s9WtIYFxOln1Kau7tIO41qjG3yTce/2SWu0k77f/dJuleTpd9as++Gb7Iuxl71iaULTdhWzcCa34sK8pPqHaHyiGUZaKI17IqrBYS3t0IRyyodKaZs8hnQxWTOG/M0H5P1J3DCH5ljwCLQ1lH7++PT2FnFVyozH0fKMii1Jzox1WqsHhuFXGbljochXiOki+0Ohantcam70/iKLptE6FDfNBLYpKaockyMrWDUO7du3Ne6GjQlcpvOW2ZFzj+Tas7wkdeMqHrDO64763E+9wa9EnJ2OPtJSJqT78A0YkixZF3pXXkiex/wvejm+9');
INSERT INTO "pooled_variant" VALUES(5,14,1,'practice','16698b090cc812e2',1,0,'eJx9lEFvozAQhf8KsnrqslFMEpJwX+19Ve0lRKnTDIkVg+nYNEER/31nTBrVPaxAaHhjP94HNjfhAA6imOV5vl5ki+V8mtOxytbLVLQKVe1EcRuoRlu3XhTi5QSJ89C65L0D57Vt0kTtbeeTp7KsUL3d1G463PZ0SX4kD0myJCMpYymLpBlLs0iaszSPpAVLi0jKWcojacnSMpJWLK0iac3SOo4a4stv+UeAmEAGBBkzyAAhYwoZMGTMIQOIjElkQJExiwwwMqaRAUfGPDIA0fVpUjZ8vL6+tsb6srmVwmtvoBRFKX6jvfhTKdJSXEmgnlF7MKH3x15c6Bh7JMFjBwPd9d/H/UK0WAruOUANNKnYRCNeUOlGN8fHczYylVM6p9u7IQlZOtsOKafr2zFca3Xj7xEeXn+V0QfF6+0/bnm6SOfbYTsEbsYXYRl7x9GEppUuVOMugOLLkqb6Avp4olpOpqk4Q0+oAqFWeHahHLthJNrmyCVtCk5MZdgO1PpQpuP77LlPfiazoKBWewPB5EotBGVI7z9LMjlApRsYd1llcc8hN9tQ12yu69boStMuTUWtrjsDzdGfRJFRUgwvhHyKShkHlAhV68b5zhM3lRTnSiskp+nz515wx5oP2JE/2V8ZyeJZByiE904jPWoYaNyJP8PdzJqOH/X5A4A3BJ/cJya2Gn8JEzKjb6QeMLXidzr8A/O9b0s=');
INSERT INTO "pooled_variant" VALUES(6,3,1,'practice','f47a5d66c75d8821',1,0,'eJyllE2PmzAQhv8KsvZWFMWQr+VetZdeqtVelqhx2CFYAZuOTbNRxH/vjMl+ONL2UgWh4R0z8z5k7ItwAM+iyFdyk8+zVb7Ol9k8yzbZIhW9QtU5UVxGitF2vReFeGggqRqrK0h+D+C8tiZN1N4OPrkryxpVdVG/5uNlT7fkS/ImSZZkJGUsZZGUs5RH0oKlRSQtWVpG0oqlVSStWVpH0oalTSTds3QfWw325Y3/CSAmkAFBxgwyQMiYQgYMGXPIACJjEhlQZMwiA4yMaWTAkTGPDEB0v5uVhn+73a5vrS/NpRRe+xZKUZTiG9qTb0qRluKFBMq1ag9tyP20JxcyrT2Q4HGAkZ7Ot+u+IlosBeccoAZ6qXiKVjyg0kabw1ufJ5nKOV3z7bUgCVmab8eU3Z37yVxvtfFXC2+1HlWrnxXP2z+qrdJlutiO2zFwM74Ic+wdWxOaRl0o406A4sNMU3wCfWgolrN5Ko5wJlSB0Ck8uhBO2bASrTlwSLuCHVM47QfK2Z79Tb067SprKgiSKMzQtqmoabftVXWcSk12KPDwwtV/KHT0ZFQHry9UFhEqStaqdZAKqonXJH2z2yZCmz/AsFGn79Z7wGRPW7Qe0DcU03advRrYvxt4BDP8n4NPMasPmIDVgOfP+vC8xW22qeiG1uu+hauNkbWGp4S+NYXOtsP1E/AB5aBC8MnJ4pGmL7H19chiZpohNZ1ptcVO8X8+/gVMs6os');
INSERT INTO "pooled_variant" VALUES(7,9,1,'practice','2149e75c3b4ff238',1,0,'eJy1lE2P2jAQhv9KNNpbLcQA4SP3tvdq1csGFZMdwMKJU9tRFqH8944dlq6RWvVSgaLJM87M+yZjX8ERvUKB+QLXm1W+mq1m6+V8scZcQCutrB0U14Fja+rWQwHPJ8rqTnvVasp+duS8Mo3I5N50Pnsqy4OV1VX+mA7XPV+yT9kdYUCYoFlAswTNA5onaBHQIkF5QHmClgEtE7QKaJWgdUDrBG0C2qRSo3x80D8aSB1gtICpB4wmMHWB0QamPjAawdQJRiuYesFoBlM3GO1g6gejIb4+Tcom/Ha7XauNL5trCV55TSUUJXy1pvenEkQJbww4p+WedMx9M72LGW2ODLztaOC7y+O6z9YaW0LIObKK+KHiJVnxbKVqVHO893lBgVP+T7e3ggxmYr4dRFB3aUdxrVGNv0m41/outXqVYd7+Um0pcrHYDtsh+g72IU6yd0EaKB52kI3rycKHqea4J3U8cYyTqYAzXdgqWKqlPbsYjtm40prmGELeF0Exh9XJqIo4Z9qgb+xVK1eZpqKIoGg6rQUceL/tZXUeS41yOPD0Nu4uS6FMI2t6f6Iy1lLlx88ggGvaW47f2T832X9o0pv/0qL63eKL6eyfehykdg9NtgLez5TbtAV0CjPAb5JDZ3Q3do8HkKPKks96Y888W5k53I+kCXflGZHjqXUwtpbhmw6/ACAcn7o=');
INSERT INTO "pooled_variant" VALUES(8,11,1,'practice','fe09f0fe78cd757a',1,0,'eJydVE2PmzAQ/SvI2ltRhMk3x6pV76tVe1iixoBJrIBNx0bZKOK/d8aOkvUeqmoFgvGb4fGePfaVWSkbVuT5MlvMN5t8sc3WfLNe8WXKBgGit6y4ThiD6QfHCvZylImBRkLyZ5TWKaPTRFRmdMlTWbYg6qv4nU3XCh/Jl+QOcYJ4BOUE5RE0J2geQQuCFhG0JGgZQSuCVhG0JmgdQRuCNhG0JWgbS/Xy+Qf9wUDsgHsLPPbAvQkeu+DeBo99cG+Ex064t8JjL9yb4bEb7u3w2A/3hvD5NCs1Xfv9fuiMK/W1ZE65TpasKNkPMGd3LFlasjcEMNeJSnY+92zO1mc6c0DAwSgnHF0+1n0HMFAyylkJSuJHxWtU8QJCaaUP9/+88pRneGe7GyECeTrfTSmpuwxB3GCUdjcJd66folONoH77B9sqXaaL3bSbvG+yz3wbO0vSmMJOZ0LbswT2rqUxPkt1OGLMZ1nKTvKCVhnIXsDJ+jBkfSUYfaAQNwUpxtBvB0zVAprwo17Z2uhaDqSXFXrsupS1uNMqUZ8CT9CCgZNvRP2stJU41KKX4QuclP8mqh5Ev4Q9fpqnfvB8g8unaZoHzdcRdMyzS5loHc4YTmyF00VjfGGMUU2RYNgR7ABmHGwooDVUogvdiFUgG+VufER4pI4JpdZ0Y5DnzyorsdglZwMn7MTEtOH0mqEmbCcRTrfWQC9o+ae/SsWnsA==');
INSERT INTO "pooled_variant" VALUES(9,7,1,'practice','d4da5a726ea5dc87',1,0,'eJydlNFv2jAQxv+VyOrbIsSFEEpet2nvU7WXBg2TOmCR2JltlCKU/313F0brVpq2ChRdfud8+T44+yK8Uk+izIrFep3DqoA8W8E8y4t5KnrpZOdFeRmxdrbrgyjFw0ElnQz1Ifl1Uj5oa9JE7uwpJHdV1ThZX+TP+XjZ4SX5lNwQEIIIZYSyCC0ILSKUE8ojtCS0jFBBqIjQitAqQveE7iO0JrSOrbJ9eON/ChAnAI4AcQbgEBCnAI4BcQ7gIBAnAY4CcRbgMBCnAY4DcR7gQHi9m1WGPtvttm9tqMylEkGHVlWirMQ3Z4dwqERaiWcE2GvlTrXc+24Hz53W7hEEd1Ij3p3frvvqnHWVoJ5XTit8qHyMVjw4qY02+9t7HiGFOX7nm6sggixdbMaU3J37yVxvtQlXCzetH7LVT5Lm7S9qRbpM8824GTk3xRc8xsGTNaFx0oU0flBOvBpprAel9wesYYZzf1RnjCqc6qQ7ei6nLq901uypxE1BjrHk7YCtVjWB39NpX1tTq57sitKc2jYVDW60nayPkwxbASyCeiblzzLgjZGdmtbjL/LPMtmLzBe7j2U26R/z/+FLvgh2Wtrhw852r4Ss/bBM/SIzWNu8S9hL7fh/gqv5jB8aR2oeaJgwPpbetqfpVXyMeVU7FZLBuiMOaWKb6WCboQBOmpwOvsY6pDgZ428e+q8G');
INSERT INTO "pooled_variant" VALUES(10,15,1,'practice','e60e9d73ddb0a449',1,0,'eJx9k9+PojAQgP8V0uzbEsOA4o/3y71vNvciRCuO2Igt19ZDY/jfb6Ya77oPGwgZvhmG+Zr2LhziXqyKeZnni2yxhHlRZosyhyIVvbTy7MTqPlJszbn3YiU+j5h4vPrk9wWdV0anidyZi0/equpgZXOXm2y87+iRvCcvBIwgQjmjPEIFoyJCU0bTCM0YzSJUMiojNGc0j9CC0SJCS0bLeNQwPnyZ/yEQG0BQgNgBggTEFhA0IPaAIAKxCQQViF0gyEBsA0EHYh8IQvR8m1Sar+1223fGV/peCa98h5VYVeKnNYM/ViKtxJUA5Tq5wy7kPszgQqYzLQFvLzjS2+1r3Q9rja0E5xxahfTRah1VfFqptNLt6z9rSCGjO6ufDQnkaVGPKU936x/D9UZp/xzh1euX7NRe8n77pluZztJpPdZj8GZ9EXaxdzyaULTRhdRuQCv+29EUD6jaI8UwyVJxwhupCotnaU8uhI9sqLRGtxzSmeCJKeTTQBnZNMj91sKp9mzoZ3UqGulw41A75dUfKj7IzmEq8Cob/3pTrTYWN9xA86hPPKhu30i7/0e8lT2r1ONIvY8qVK8pdKa78No8z6fDxqJPBmNPtPyJOYQTO6EhaQnl40AfjD1LVh7/Av/CVH0=');
INSERT INTO "pooled_variant" VALUES(11,13,1,'practice','c7ccc8f70de87261',1,0,'eJx9k8GO2jAQhl/FsvbWCGWAZJPceqiqXqtVLxtUDDHgksR07IhFKO/eGSdFNYcKFE2+mcz8v+W5S6d1I6siz7IiK8oCVuu0zPNytUzkRaHqnKzuI8Vou4uXlXw7aYHDDs1e/B6088b2iVA7O3jxUtcHVPu7+pmO9x09xCfxQMAIIrRktIzQitEqQmtG6whljLII5YzyCL0yeo1QwaiIUMmojKUG+fCkfzIQO4BgAWIPEExA7AKCDYh9QDACsRMIViD2AsEMxG4g2IHYDwRD9HxZ1D3/ttvtpbW+7u+19Ma3upZVLb+ivfpTLZNafhCgXKt2ug257/bqQqa1RwIeBz3S2+257guixVpyzmk0mj6q3qOKN1SmN/3xMecdEkjpn27mhgSWyWozJqzudpnEXazp/Szh0euHak2j+L79p1ueZMl6M27G4Jvty3CPvWNp0tBVl6p3V43ynztN8VWb44liWKSJPOsbWZWoO4VnF8IpGyrR9kcOaStYMYXTPnDHIDyM8vqDP/jmxS+CTqjODpRbxLPI999KXiyLjUZhnDig1s+lm0R2ttEt1X5uGjrVuLMwvVD9beqxkCPXn2Y5FDrbDnx48ySn96i9uFo8cyd7mJeah9Ipq2nrDxY7xePHP04wXs8=');
INSERT INTO "pooled_variant" VALUES(12,13,1,'practice','c7ccc8f70de87261',1,0,'eJx9k02PmzAQhv+KZe1tUZQJkK9bD6uq12rVy4IaJziJG8B0bMRGEf+9MyaN6hyqRGh4Zph5X8tzk07rSm5XaZan80UGyyxfb1aQb1aJ7BSqxsntbaQYbdN5uZXvZy2w36M5iN+9dt7YNhFqb3svXoriiOpwUz/n421PD/EqHggYQYQWjBYRShmlEcoYZRHKGeURWjJaRmjFaBWhNaN1hDaMNrHUIB+e9E8GYgcQLEDsAYIJiF1AsAGxDwhGIHYCwQrEXiCYgdgNBDsQ+4FgiJ4vs6Ll326362rri/ZWSG98rQu5LeRXtIM/FzIp5CcBytVqr+uQ+24HFzK1PRHw2OuR3q7PdW+IFgvJOafRaPpo+xFVvKMyrWlPjzkfkMCc/vPy3pDAIknLMWF1124S11nT+ruER68fqjaV4vv2n27LJE+ycizH4Jvty3CPvWNp0tBVl6p1g0b5z52meNDmdKYYZvNEXvSVrErUjcKLC+GUDZVo2xOHtBWsmMJpH7hjEB5Gef3JH3zz4hdBJ1Rje8rN4lnk+28lL5bFSqMwThxR6+fSMpGNrXRNtV+qik417ixMK1R7nXrM5Mj157scCp2tez68+ySnD6i9GCxeuJM93peah9Ipq2nrjxYbxePHPxANXsA=');
INSERT INTO "pooled_variant" VALUES(13,1,1,'quiz 3 1772619240 1772622840','5e81a0ded31238d9',0,1,'{"seed":8577522537065528011,"params":{"a":4914,"b":7843},"prompt":"What is 4914 + 7843?","parts":[{"id":"answer","prompt":"","weight":1.0,"key":{"remarks":{"right":"","wrong":""},"type":"integer","unit":"","value":12757,"form":"plain","satisfies":[],"traps":[{"misconception":"multiplies","feedback":"","score":null,"value":38540502}]}}],"hints":["Start with the units.","Carry the tens."],"solution":"The total is 12757.","data":{},"format":1}');
INSERT INTO "pooled_variant" VALUES(14,4,1,'quiz 3 1772619240 1772622840','8e26a1ab3dc6578b',1,1,'{"seed":6117388552568683455,"params":{},"prompt":"Say what addition is.","parts":[{"id":"answer","prompt":"","weight":1.0,"key":{"remarks":{"right":"","wrong":""},"type":"rubric","points":[{"text":"It joins amounts.","weight":1.0},{"text":"The order is free.","weight":1.0}],"model":"Adding joins amounts in any order."}}],"hints":[],"solution":"","data":{},"format":1}');
INSERT INTO "pooled_variant" VALUES(15,12,1,'quiz 4 1772622900 1772626500','2bead3806a0b5713',1,1,'{"seed":990054874986509371,"params":{},"prompt":"Two things.","parts":[{"id":"first","prompt":"Half of 14?","weight":1.0,"key":{"remarks":{"right":"","wrong":""},"type":"integer","unit":"","value":7,"form":null,"satisfies":[],"traps":[]}},{"id":"second","prompt":"Half of 1?","weight":1.0,"key":{"remarks":{"right":"","wrong":""},"type":"number","unit":"","value":0.5,"rtol":0.005,"atol":1e-12,"form":null,"written":"","decimals":null,"significant":null,"ask_unit":false,"complex":false,"satisfies":[],"traps":[]}}],"hints":[],"solution":"","data":{},"format":1}');
INSERT INTO "pooled_variant" VALUES(16,12,1,'quiz 4 1772622900 1772626500','2bead3806a0b5713',1,0,'{"seed":3645672137451068981,"params":{},"prompt":"Two things.","parts":[{"id":"first","prompt":"Half of 14?","weight":1.0,"key":{"remarks":{"right":"","wrong":""},"type":"integer","unit":"","value":7,"form":null,"satisfies":[],"traps":[]}},{"id":"second","prompt":"Half of 1?","weight":1.0,"key":{"remarks":{"right":"","wrong":""},"type":"number","unit":"","value":0.5,"rtol":0.005,"atol":1e-12,"form":null,"written":"","decimals":null,"significant":null,"ask_unit":false,"complex":false,"satisfies":[],"traps":[]}}],"hints":[],"solution":"","data":{},"format":1}');
CREATE TABLE practice_goal (
	course_id VARCHAR NOT NULL, 
	days INTEGER NOT NULL, 
	questions INTEGER NOT NULL, 
	minutes INTEGER NOT NULL, 
	start VARCHAR NOT NULL, 
	weeks INTEGER NOT NULL, 
	breaks VARCHAR NOT NULL, 
	points DOUBLE NOT NULL, 
	CONSTRAINT pk_practice_goal PRIMARY KEY (course_id), 
	CONSTRAINT fk_practice_goal_course_id FOREIGN KEY(course_id) REFERENCES course (id)
);
INSERT INTO "practice_goal" VALUES('maths',3,3,5,'2026-03-02',12,'[]',10.0);
CREATE TABLE practice_tally (
	enrolment_id INTEGER NOT NULL, 
	counted_to DOUBLE NOT NULL, 
	days VARCHAR NOT NULL, 
	CONSTRAINT pk_practice_tally PRIMARY KEY (enrolment_id), 
	CONSTRAINT fk_practice_tally_enrolment_id FOREIGN KEY(enrolment_id) REFERENCES enrolment (id) ON DELETE CASCADE
);
INSERT INTO "practice_tally" VALUES(2,1772622780.0,'[]');
INSERT INTO "practice_tally" VALUES(3,1772619240.0,'[]');
CREATE TABLE registration_link (
	digest VARCHAR NOT NULL, 
	verifies_email BOOLEAN NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	used BOOLEAN NOT NULL, 
	CONSTRAINT pk_registration_link PRIMARY KEY (digest)
);
INSERT INTO "registration_link" VALUES('6465e4a0eeeec41f0135466809949f12e31240bfd847560527308ea2996f0454',0,1773227700.0,1);
CREATE TABLE report (
	attempt_id INTEGER NOT NULL, 
	item_id INTEGER NOT NULL, 
	message VARCHAR NOT NULL, 
	at DOUBLE NOT NULL, 
	resolved BOOLEAN NOT NULL, 
	CONSTRAINT pk_report PRIMARY KEY (attempt_id), 
	CONSTRAINT fk_report_attempt_id FOREIGN KEY(attempt_id) REFERENCES attempt (id) ON DELETE CASCADE, 
	CONSTRAINT fk_report_item_id FOREIGN KEY(item_id) REFERENCES item (id) ON DELETE CASCADE
);
INSERT INTO "report" VALUES(28,1,'The numbers are
rather large.',1772446440.0,0);
CREATE TABLE review (
	id INTEGER NOT NULL, 
	attempt_id INTEGER NOT NULL, 
	enrolment_id INTEGER NOT NULL, 
	item_id INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	day INTEGER NOT NULL, 
	seconds DOUBLE NOT NULL, 
	score DOUBLE NOT NULL, 
	guess DOUBLE NOT NULL, 
	hints INTEGER NOT NULL, 
	gave_up BOOLEAN NOT NULL, 
	early BOOLEAN NOT NULL, 
	self_marked BOOLEAN NOT NULL, 
	shown VARCHAR NOT NULL, 
	probed VARCHAR NOT NULL, saw_example BOOLEAN DEFAULT 0 NOT NULL, snapshot BIGINT, 
	CONSTRAINT pk_review PRIMARY KEY (id), 
	CONSTRAINT fk_review_attempt_id FOREIGN KEY(attempt_id) REFERENCES attempt (id) ON DELETE CASCADE, 
	CONSTRAINT fk_review_enrolment_id FOREIGN KEY(enrolment_id) REFERENCES enrolment (id) ON DELETE CASCADE, 
	CONSTRAINT fk_review_item_id FOREIGN KEY(item_id) REFERENCES item (id) ON DELETE CASCADE
);
INSERT INTO "review" VALUES(1,1,3,10,1772445660.0,739677,0.0,0.0,0.0,0,1,0,0,'','inverts',0,0);
INSERT INTO "review" VALUES(2,2,2,10,1772445660.0,739677,0.0,0.0,0.0,0,0,0,0,'inverts','inverts',0,0);
INSERT INTO "review" VALUES(3,3,3,6,1772445720.0,739677,0.0,0.0,0.0,0,1,0,0,'','',0,0);
INSERT INTO "review" VALUES(4,4,2,6,1772445720.0,739677,0.0,1.0,0.0,0,0,0,0,'','',0,0);
INSERT INTO "review" VALUES(5,5,3,2,1772445780.0,739677,0.0,0.0,0.0,0,1,0,0,'','',0,0);
INSERT INTO "review" VALUES(6,6,2,2,1772445780.0,739677,0.0,1.0,0.0,0,0,0,0,'','',0,0);
INSERT INTO "review" VALUES(7,7,3,8,1772445840.0,739677,0.0,0.0,0.0,0,1,0,0,'','',0,0);
INSERT INTO "review" VALUES(8,8,2,8,1772445840.0,739677,0.0,0.75,0.0,0,0,0,0,'','',0,0);
INSERT INTO "review" VALUES(9,9,3,5,1772445900.0,739677,0.0,0.0,0.0,0,1,0,0,'','',0,0);
INSERT INTO "review" VALUES(10,10,2,5,1772445900.0,739677,0.0,1.0,0.0,0,0,0,0,'','',0,0);
INSERT INTO "review" VALUES(11,11,3,14,1772445960.0,739677,0.0,0.0,0.0,0,1,0,0,'','',0,0);
INSERT INTO "review" VALUES(12,12,2,14,1772445960.0,739677,0.0,1.0,0.0,0,0,0,0,'','',0,0);
INSERT INTO "review" VALUES(13,13,3,3,1772446020.0,739677,0.0,0.0,3.33333333333333314829e-01,0,1,0,0,'','inverts',0,0);
INSERT INTO "review" VALUES(14,14,2,3,1772446020.0,739677,0.0,0.0,3.33333333333333314829e-01,0,0,0,0,'','inverts',0,0);
INSERT INTO "review" VALUES(15,15,3,9,1772446080.0,739677,0.0,0.0,1.42857142857142849212e-01,0,1,0,0,'','',0,0);
INSERT INTO "review" VALUES(16,16,2,9,1772446080.0,739677,0.0,0.5,1.42857142857142849212e-01,0,0,0,0,'','',0,0);
INSERT INTO "review" VALUES(17,17,3,11,1772446140.0,739677,0.0,0.0,8.33333333333333287074e-02,0,1,0,0,'','',0,0);
INSERT INTO "review" VALUES(18,18,2,11,1772446140.0,739677,0.0,0.0,8.33333333333333287074e-02,0,0,0,0,'','',0,0);
INSERT INTO "review" VALUES(19,19,3,7,1772446200.0,739677,0.0,0.0,1.11111111111111104943e-01,0,1,0,0,'','',0,0);
INSERT INTO "review" VALUES(20,20,2,7,1772446200.0,739677,0.0,0.5,1.11111111111111104943e-01,0,0,0,0,'','',0,0);
INSERT INTO "review" VALUES(21,21,3,15,1772446260.0,739677,0.0,0.0,0.0,0,1,0,0,'','',0,0);
INSERT INTO "review" VALUES(22,22,2,15,1772446260.0,739677,0.0,1.0,0.0,0,0,0,0,'','',0,0);
INSERT INTO "review" VALUES(23,23,3,4,1772446320.0,739677,0.0,0.0,0.0,0,1,0,0,'','',0,0);
INSERT INTO "review" VALUES(24,24,2,4,1772446320.0,739677,0.0,0.5,0.0,0,0,0,1,'','',0,0);
INSERT INTO "review" VALUES(25,25,3,12,1772446380.0,739677,0.0,0.0,0.0,0,1,0,0,'','',0,0);
INSERT INTO "review" VALUES(26,26,2,12,1772446380.0,739677,0.0,0.5,0.0,0,0,0,0,'','',0,0);
INSERT INTO "review" VALUES(27,27,3,1,1772446440.0,739677,0.0,0.0,0.0,0,1,0,0,'','multiplies',0,0);
INSERT INTO "review" VALUES(28,28,2,1,1772446440.0,739677,0.0,1.0,0.0,1,0,0,0,'','multiplies',0,0);
INSERT INTO "review" VALUES(29,30,3,6,1772619240.0,739679,0.0,1.0,0.0,0,0,1,0,'','',0,2929565889389);
INSERT INTO "review" VALUES(30,31,3,13,1772619240.0,739679,0.0,0.0,0.0,0,1,1,0,'','',0,2929565889389);
INSERT INTO "review" VALUES(31,33,2,1,1772619240.0,739679,0.0,1.0,0.0,0,0,1,0,'','multiplies',0,2929565889389);
INSERT INTO "review" VALUES(32,34,2,4,1772619240.0,739679,0.0,0.5,0.0,0,0,1,0,'','',0,2929565889389);
INSERT INTO "review" VALUES(33,36,2,1,1772622900.0,739679,0.0,1.0,0.0,0,0,1,0,'','multiplies',0,2929565889389);
CREATE TABLE revision (
	item_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	source VARCHAR NOT NULL, 
	origin VARCHAR NOT NULL, 
	author_id INTEGER, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_revision PRIMARY KEY (item_id, number), 
	CONSTRAINT fk_revision_author_id FOREIGN KEY(author_id) REFERENCES account (id) ON DELETE SET NULL, 
	CONSTRAINT fk_revision_item_id FOREIGN KEY(item_id) REFERENCES item (id) ON DELETE CASCADE
);
INSERT INTO "revision" VALUES(1,1,'id: sum
kind: exercise
topic: sums
params:
  a: randint(1000, 9000)
  b: randint(1000, 9000)
prompt: What is <<a>> + <<b>>?
hints: [Start with the units., Carry the tens.]
answer:
  type: integer
  value: a + b
  traps:
    - {value: a * b, misconception: multiplies}
  form: plain
solution: The total is <<a + b>>.
','folder',NULL,1772445600.0);
INSERT INTO "revision" VALUES(2,1,'id: array
kind: exercise
topic: array
prompt: |
  The array question, about $\frac{a_0}{b_0} + \frac{a_1}{b_1} + \frac{a_2}{b_2} + \frac{a_3}{b_3} + \frac{a_4}{b_4} + \frac{a_5}{b_5} + \frac{a_6}{b_6} + \frac{a_7}{b_7} + \frac{a_8}{b_8} + \frac{a_9}{b_9} + \frac{a_10}{b_10} + \frac{a_11}{b_11} + \frac{a_12}{b_12} + \frac{a_13}{b_13} + \frac{a_14}{b_14} + \frac{a_15}{b_15} + \frac{a_16}{b_16} + \frac{a_17}{b_17} + \frac{a_18}{b_18} + \frac{a_19}{b_19}$.

  <<curve>>
figures:
  curve:
    title: Growth
    x: {label: Rows, log: true}
    y: Error
    series:
      - {type: line, label: Training, x: "[1, 10, 100]", y: "[1, 2, 3]"}
      - {type: points, label: Validation, x: "[1, 10, 100]", y: "[6, 5, 4]"}
answer: {type: array, value: "[1.25, 0, 3]"}
solution: The secret working of array.
','folder',NULL,1772445600.0);
INSERT INTO "revision" VALUES(3,1,'id: choice
kind: exercise
topic: choice
prompt: |
  The choice question, about $\frac{a_0}{b_0} + \frac{a_1}{b_1} + \frac{a_2}{b_2} + \frac{a_3}{b_3} + \frac{a_4}{b_4} + \frac{a_5}{b_5} + \frac{a_6}{b_6} + \frac{a_7}{b_7} + \frac{a_8}{b_8} + \frac{a_9}{b_9} + \frac{a_10}{b_10} + \frac{a_11}{b_11} + \frac{a_12}{b_12} + \frac{a_13}{b_13} + \frac{a_14}{b_14} + \frac{a_15}{b_15} + \frac{a_16}{b_16} + \frac{a_17}{b_17} + \frac{a_18}{b_18} + \frac{a_19}{b_19}$.

  <<curve>>
figures:
  curve:
    title: Growth
    x: {label: Rows, log: true}
    y: Error
    series:
      - {type: line, label: Training, x: "[1, 10, 100]", y: "[1, 2, 3]"}
      - {type: points, label: Validation, x: "[1, 10, 100]", y: "[6, 5, 4]"}
answer: {type: choice, options: [{text: Mercury, correct: true},
        {text: Venus, misconception: inverts, feedback: Hotter but further out.}, {text: Mars}]}
solution: The secret working of choice.
','folder',NULL,1772445600.0);
INSERT INTO "revision" VALUES(4,1,'id: essay
kind: recall
topic: rubric
prompt: Say what addition is.
answer:
  type: rubric
  points: [It joins amounts., The order is free.]
  model: Adding joins amounts in any order.
','folder',NULL,1772445600.0);
INSERT INTO "revision" VALUES(5,1,'id: expression
kind: exercise
topic: expression
prompt: |
  The expression question, about $\frac{a_0}{b_0} + \frac{a_1}{b_1} + \frac{a_2}{b_2} + \frac{a_3}{b_3} + \frac{a_4}{b_4} + \frac{a_5}{b_5} + \frac{a_6}{b_6} + \frac{a_7}{b_7} + \frac{a_8}{b_8} + \frac{a_9}{b_9} + \frac{a_10}{b_10} + \frac{a_11}{b_11} + \frac{a_12}{b_12} + \frac{a_13}{b_13} + \frac{a_14}{b_14} + \frac{a_15}{b_15} + \frac{a_16}{b_16} + \frac{a_17}{b_17} + \frac{a_18}{b_18} + \frac{a_19}{b_19}$.

  <<curve>>
figures:
  curve:
    title: Growth
    x: {label: Rows, log: true}
    y: Error
    series:
      - {type: line, label: Training, x: "[1, 10, 100]", y: "[1, 2, 3]"}
      - {type: points, label: Validation, x: "[1, 10, 100]", y: "[6, 5, 4]"}
answer: {type: expression, value: 1 / (1 + exp(-z)), variables: {z: real}}
solution: The secret working of expression.
','folder',NULL,1772445600.0);
INSERT INTO "revision" VALUES(6,1,'id: integer
kind: exercise
topic: integer
prompt: |
  The integer question, about $\frac{a_0}{b_0} + \frac{a_1}{b_1} + \frac{a_2}{b_2} + \frac{a_3}{b_3} + \frac{a_4}{b_4} + \frac{a_5}{b_5} + \frac{a_6}{b_6} + \frac{a_7}{b_7} + \frac{a_8}{b_8} + \frac{a_9}{b_9} + \frac{a_10}{b_10} + \frac{a_11}{b_11} + \frac{a_12}{b_12} + \frac{a_13}{b_13} + \frac{a_14}{b_14} + \frac{a_15}{b_15} + \frac{a_16}{b_16} + \frac{a_17}{b_17} + \frac{a_18}{b_18} + \frac{a_19}{b_19}$.

  <<curve>>
figures:
  curve:
    title: Growth
    x: {label: Rows, log: true}
    y: Error
    series:
      - {type: line, label: Training, x: "[1, 10, 100]", y: "[1, 2, 3]"}
      - {type: points, label: Validation, x: "[1, 10, 100]", y: "[6, 5, 4]"}
answer: {type: integer, value: 368}
solution: The secret working of integer.
','folder',NULL,1772445600.0);
INSERT INTO "revision" VALUES(7,1,'id: match
kind: exercise
topic: match
prompt: |
  The match question, about $\frac{a_0}{b_0} + \frac{a_1}{b_1} + \frac{a_2}{b_2} + \frac{a_3}{b_3} + \frac{a_4}{b_4} + \frac{a_5}{b_5} + \frac{a_6}{b_6} + \frac{a_7}{b_7} + \frac{a_8}{b_8} + \frac{a_9}{b_9} + \frac{a_10}{b_10} + \frac{a_11}{b_11} + \frac{a_12}{b_12} + \frac{a_13}{b_13} + \frac{a_14}{b_14} + \frac{a_15}{b_15} + \frac{a_16}{b_16} + \frac{a_17}{b_17} + \frac{a_18}{b_18} + \frac{a_19}{b_19}$.

  <<curve>>
figures:
  curve:
    title: Growth
    x: {label: Rows, log: true}
    y: Error
    series:
      - {type: line, label: Training, x: "[1, 10, 100]", y: "[1, 2, 3]"}
      - {type: points, label: Validation, x: "[1, 10, 100]", y: "[6, 5, 4]"}
answer: {type: match, decoys: [moo],
        pairs: [{left: Cat, right: miaow}, {left: Dog, right: woof}]}
solution: The secret working of match.
','folder',NULL,1772445600.0);
INSERT INTO "revision" VALUES(8,1,'id: matrix
kind: exercise
topic: matrix
prompt: |
  The matrix question, about $\frac{a_0}{b_0} + \frac{a_1}{b_1} + \frac{a_2}{b_2} + \frac{a_3}{b_3} + \frac{a_4}{b_4} + \frac{a_5}{b_5} + \frac{a_6}{b_6} + \frac{a_7}{b_7} + \frac{a_8}{b_8} + \frac{a_9}{b_9} + \frac{a_10}{b_10} + \frac{a_11}{b_11} + \frac{a_12}{b_12} + \frac{a_13}{b_13} + \frac{a_14}{b_14} + \frac{a_15}{b_15} + \frac{a_16}{b_16} + \frac{a_17}{b_17} + \frac{a_18}{b_18} + \frac{a_19}{b_19}$.

  <<curve>>
figures:
  curve:
    title: Growth
    x: {label: Rows, log: true}
    y: Error
    series:
      - {type: line, label: Training, x: "[1, 10, 100]", y: "[1, 2, 3]"}
      - {type: points, label: Validation, x: "[1, 10, 100]", y: "[6, 5, 4]"}
answer: {type: array, value: "[[1, 2], [3, 4]]"}
solution: The secret working of matrix.
','folder',NULL,1772445600.0);
INSERT INTO "revision" VALUES(9,1,'id: multiple
kind: exercise
topic: multiple
prompt: |
  The multiple question, about $\frac{a_0}{b_0} + \frac{a_1}{b_1} + \frac{a_2}{b_2} + \frac{a_3}{b_3} + \frac{a_4}{b_4} + \frac{a_5}{b_5} + \frac{a_6}{b_6} + \frac{a_7}{b_7} + \frac{a_8}{b_8} + \frac{a_9}{b_9} + \frac{a_10}{b_10} + \frac{a_11}{b_11} + \frac{a_12}{b_12} + \frac{a_13}{b_13} + \frac{a_14}{b_14} + \frac{a_15}{b_15} + \frac{a_16}{b_16} + \frac{a_17}{b_17} + \frac{a_18}{b_18} + \frac{a_19}{b_19}$.

  <<curve>>
figures:
  curve:
    title: Growth
    x: {label: Rows, log: true}
    y: Error
    series:
      - {type: line, label: Training, x: "[1, 10, 100]", y: "[1, 2, 3]"}
      - {type: points, label: Validation, x: "[1, 10, 100]", y: "[6, 5, 4]"}
answer: {type: choice, multiple: true, options: [{text: Two, correct: true},
        {text: Three, correct: true}, {text: Four}]}
solution: The secret working of multiple.
','folder',NULL,1772445600.0);
INSERT INTO "revision" VALUES(10,1,'id: number
kind: exercise
topic: number
prompt: |
  The number question, about $\frac{a_0}{b_0} + \frac{a_1}{b_1} + \frac{a_2}{b_2} + \frac{a_3}{b_3} + \frac{a_4}{b_4} + \frac{a_5}{b_5} + \frac{a_6}{b_6} + \frac{a_7}{b_7} + \frac{a_8}{b_8} + \frac{a_9}{b_9} + \frac{a_10}{b_10} + \frac{a_11}{b_11} + \frac{a_12}{b_12} + \frac{a_13}{b_13} + \frac{a_14}{b_14} + \frac{a_15}{b_15} + \frac{a_16}{b_16} + \frac{a_17}{b_17} + \frac{a_18}{b_18} + \frac{a_19}{b_19}$.

  <<curve>>
figures:
  curve:
    title: Growth
    x: {label: Rows, log: true}
    y: Error
    series:
      - {type: line, label: Training, x: "[1, 10, 100]", y: "[1, 2, 3]"}
      - {type: points, label: Validation, x: "[1, 10, 100]", y: "[6, 5, 4]"}
answer: {type: number, value: 1/4, unit: kg, traps: [{value: 4, misconception: inverts}]}
solution: The secret working of number.
','folder',NULL,1772445600.0);
INSERT INTO "revision" VALUES(11,1,'id: order
kind: exercise
topic: order
prompt: |
  The order question, about $\frac{a_0}{b_0} + \frac{a_1}{b_1} + \frac{a_2}{b_2} + \frac{a_3}{b_3} + \frac{a_4}{b_4} + \frac{a_5}{b_5} + \frac{a_6}{b_6} + \frac{a_7}{b_7} + \frac{a_8}{b_8} + \frac{a_9}{b_9} + \frac{a_10}{b_10} + \frac{a_11}{b_11} + \frac{a_12}{b_12} + \frac{a_13}{b_13} + \frac{a_14}{b_14} + \frac{a_15}{b_15} + \frac{a_16}{b_16} + \frac{a_17}{b_17} + \frac{a_18}{b_18} + \frac{a_19}{b_19}$.

  <<curve>>
figures:
  curve:
    title: Growth
    x: {label: Rows, log: true}
    y: Error
    series:
      - {type: line, label: Training, x: "[1, 10, 100]", y: "[1, 2, 3]"}
      - {type: points, label: Validation, x: "[1, 10, 100]", y: "[6, 5, 4]"}
answer: {type: order, steps: [Wash, Rinse, Dry], decoys: [{text: Burn}]}
solution: The secret working of order.
','folder',NULL,1772445600.0);
INSERT INTO "revision" VALUES(12,1,'id: parts
kind: exercise
topic: parts
prompt: Two things.
parts:
  - {id: first, prompt: Half of 14?, answer: {type: integer, value: 7}}
  - {id: second, prompt: Half of 1?, answer: {type: number, value: 0.5}}
','folder',NULL,1772445600.0);
INSERT INTO "revision" VALUES(13,1,'id: rubric
kind: exercise
topic: rubric
prompt: |
  The rubric question, about $\frac{a_0}{b_0} + \frac{a_1}{b_1} + \frac{a_2}{b_2} + \frac{a_3}{b_3} + \frac{a_4}{b_4} + \frac{a_5}{b_5} + \frac{a_6}{b_6} + \frac{a_7}{b_7} + \frac{a_8}{b_8} + \frac{a_9}{b_9} + \frac{a_10}{b_10} + \frac{a_11}{b_11} + \frac{a_12}{b_12} + \frac{a_13}{b_13} + \frac{a_14}{b_14} + \frac{a_15}{b_15} + \frac{a_16}{b_16} + \frac{a_17}{b_17} + \frac{a_18}{b_18} + \frac{a_19}{b_19}$.

  <<curve>>
figures:
  curve:
    title: Growth
    x: {label: Rows, log: true}
    y: Error
    series:
      - {type: line, label: Training, x: "[1, 10, 100]", y: "[1, 2, 3]"}
      - {type: points, label: Validation, x: "[1, 10, 100]", y: "[6, 5, 4]"}
answer: {type: rubric, points: [It joins amounts., The order is free.],
        model: Adding joins amounts in any order.}
solution: The secret working of rubric.
','folder',NULL,1772445600.0);
INSERT INTO "revision" VALUES(14,1,'id: steps
kind: exercise
topic: steps
prompt: |
  The steps question, about $\frac{a_0}{b_0} + \frac{a_1}{b_1} + \frac{a_2}{b_2} + \frac{a_3}{b_3} + \frac{a_4}{b_4} + \frac{a_5}{b_5} + \frac{a_6}{b_6} + \frac{a_7}{b_7} + \frac{a_8}{b_8} + \frac{a_9}{b_9} + \frac{a_10}{b_10} + \frac{a_11}{b_11} + \frac{a_12}{b_12} + \frac{a_13}{b_13} + \frac{a_14}{b_14} + \frac{a_15}{b_15} + \frac{a_16}{b_16} + \frac{a_17}{b_17} + \frac{a_18}{b_18} + \frac{a_19}{b_19}$.

  <<curve>>
figures:
  curve:
    title: Growth
    x: {label: Rows, log: true}
    y: Error
    series:
      - {type: line, label: Training, x: "[1, 10, 100]", y: "[1, 2, 3]"}
      - {type: points, label: Validation, x: "[1, 10, 100]", y: "[6, 5, 4]"}
answer: {type: steps, start: "2*x + 6 = 4*y", value: 2*y - 3, solve_for: x,
        variables: {x: real, y: real}}
solution: The secret working of steps.
','folder',NULL,1772445600.0);
INSERT INTO "revision" VALUES(15,1,'id: text
kind: exercise
topic: text
prompt: |
  The text question, about $\frac{a_0}{b_0} + \frac{a_1}{b_1} + \frac{a_2}{b_2} + \frac{a_3}{b_3} + \frac{a_4}{b_4} + \frac{a_5}{b_5} + \frac{a_6}{b_6} + \frac{a_7}{b_7} + \frac{a_8}{b_8} + \frac{a_9}{b_9} + \frac{a_10}{b_10} + \frac{a_11}{b_11} + \frac{a_12}{b_12} + \frac{a_13}{b_13} + \frac{a_14}{b_14} + \frac{a_15}{b_15} + \frac{a_16}{b_16} + \frac{a_17}{b_17} + \frac{a_18}{b_18} + \frac{a_19}{b_19}$.

  <<curve>>
figures:
  curve:
    title: Growth
    x: {label: Rows, log: true}
    y: Error
    series:
      - {type: line, label: Training, x: "[1, 10, 100]", y: "[1, 2, 3]"}
      - {type: points, label: Validation, x: "[1, 10, 100]", y: "[6, 5, 4]"}
answer: {type: text, accept: [sigmoid]}
solution: The secret working of text.
','folder',NULL,1772445600.0);
INSERT INTO "revision" VALUES(6,2,'id: integer
kind: exercise
topic: integer
prompt: |
  The integer question, about $\frac{a_0}{b_0} + \frac{a_1}{b_1} + \frac{a_2}{b_2} + \frac{a_3}{b_3} + \frac{a_4}{b_4} + \frac{a_5}{b_5} + \frac{a_6}{b_6} + \frac{a_7}{b_7} + \frac{a_8}{b_8} + \frac{a_9}{b_9} + \frac{a_10}{b_10} + \frac{a_11}{b_11} + \frac{a_12}{b_12} + \frac{a_13}{b_13} + \frac{a_14}{b_14} + \frac{a_15}{b_15} + \frac{a_16}{b_16} + \frac{a_17}{b_17} + \frac{a_18}{b_18} + \frac{a_19}{b_19}$.

  <<curve>>
figures:
  curve:
    title: Growth
    x: {label: Rows, log: true}
    y: Error
    series:
      - {type: line, label: Training, x: "[1, 10, 100]", y: "[1, 2, 3]"}
      - {type: points, label: Validation, x: "[1, 10, 100]", y: "[6, 5, 4]"}
answer: {type: integer, value: 369}
solution: The secret working of integer.
','browser',1,1772619240.0);
INSERT INTO "revision" VALUES(16,1,'id: more
kind: exercise
topic: sums
params:
  a: randint(1000, 9000)
  b: randint(1000, 9000)
prompt: What is <<a>> + <<b>>?
hints: [Start with the units., Carry the tens.]
answer:
  type: integer
  value: a + b
  traps:
    - {value: a * b, misconception: multiplies}
  form: plain
solution: The total is <<a + b>>.
builds_on: sum','browser',1,1772619240.0);
CREATE TABLE schedule_event (
	id INTEGER NOT NULL, 
	enrolment_id INTEGER NOT NULL, 
	after_review BIGINT NOT NULL, 
	kind VARCHAR NOT NULL, 
	item_id BIGINT, 
	at DOUBLE, 
	changes VARCHAR, snapshot BIGINT, 
	CONSTRAINT pk_schedule_event PRIMARY KEY (id), 
	CONSTRAINT fk_schedule_event_enrolment_id FOREIGN KEY(enrolment_id) REFERENCES enrolment (id) ON DELETE CASCADE
);
INSERT INTO "schedule_event" VALUES(1,2,23,'deferral',4,1772446320.0,NULL,0);
INSERT INTO "schedule_event" VALUES(2,2,28,'regrade',NULL,NULL,'[{"id": 4, "before": {"attempt_id": 4, "enrolment_id": 2, "item_id": 6, "at": 1772445720.0, "day": 739677, "seconds": 0.0, "score": 0.0, "guess": 0.0, "hints": 0, "gave_up": 0, "early": 0, "self_marked": 0, "shown": "", "probed": "", "saw_example": 0, "snapshot": 0}, "after": {"attempt_id": 4, "enrolment_id": 2, "item_id": 6, "at": 1772445720.0, "day": 739677, "seconds": 0.0, "score": 1.0, "guess": 0.0, "hints": 0, "gave_up": 0, "early": 0, "self_marked": false, "shown": "", "probed": "", "saw_example": 0, "snapshot": 0}}]',2929565889389);
CREATE TABLE score_change (
	enrolment_id INTEGER NOT NULL, 
	"column" VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	CONSTRAINT pk_score_change PRIMARY KEY (enrolment_id, "column"), 
	CONSTRAINT fk_score_change_enrolment_id FOREIGN KEY(enrolment_id) REFERENCES enrolment (id) ON DELETE CASCADE
);
INSERT INTO "score_change" VALUES(4,'5',1);
CREATE TABLE section (
	id INTEGER NOT NULL, 
	course_id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	CONSTRAINT pk_section PRIMARY KEY (id), 
	CONSTRAINT fk_section_course_id FOREIGN KEY(course_id) REFERENCES course (id), 
	CONSTRAINT uq_section_course_id_name UNIQUE (course_id, name)
);
INSERT INTO "section" VALUES(1,'maths','Monday');
CREATE TABLE section_dates (
	activity_id INTEGER NOT NULL, 
	section_id INTEGER NOT NULL, 
	opens_at DOUBLE, 
	closes_at DOUBLE, 
	extended_to DOUBLE, 
	CONSTRAINT pk_section_dates PRIMARY KEY (activity_id, section_id), 
	CONSTRAINT fk_section_dates_activity_id FOREIGN KEY(activity_id) REFERENCES activity (id) ON DELETE CASCADE, 
	CONSTRAINT fk_section_dates_section_id FOREIGN KEY(section_id) REFERENCES section (id) ON DELETE CASCADE
);
INSERT INTO "section_dates" VALUES(5,1,NULL,NULL,1772712900.0);
CREATE TABLE sent_score (
	line_item_id INTEGER NOT NULL, 
	enrolment_id INTEGER NOT NULL, 
	score VARCHAR, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_sent_score PRIMARY KEY (line_item_id, enrolment_id), 
	CONSTRAINT fk_sent_score_line_item_id FOREIGN KEY(line_item_id) REFERENCES line_item (id) ON DELETE CASCADE, 
	CONSTRAINT fk_sent_score_enrolment_id FOREIGN KEY(enrolment_id) REFERENCES enrolment (id) ON DELETE CASCADE
);
INSERT INTO "sent_score" VALUES(1,4,NULL,1772622901.0);
CREATE TABLE sitting (
	id INTEGER NOT NULL, 
	activity_id INTEGER NOT NULL, 
	enrolment_id INTEGER NOT NULL, 
	state VARCHAR NOT NULL, 
	extra_minutes INTEGER NOT NULL, 
	started_at DOUBLE, 
	saved_at DOUBLE, 
	finished_at DOUBLE, 
	graded BOOLEAN NOT NULL, 
	phases VARCHAR, points DOUBLE DEFAULT '0' NOT NULL, out_of DOUBLE, unmarked INTEGER DEFAULT '0' NOT NULL, "deferred" BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_sitting PRIMARY KEY (id), 
	CONSTRAINT fk_sitting_activity_id FOREIGN KEY(activity_id) REFERENCES activity (id) ON DELETE CASCADE, 
	CONSTRAINT fk_sitting_enrolment_id FOREIGN KEY(enrolment_id) REFERENCES enrolment (id) ON DELETE CASCADE
);
INSERT INTO "sitting" VALUES(1,1,3,'finished',0,1772619240.0,NULL,1772619240.0,0,'[{"title":"Show what you know","text":"Get 1 of these 1 fully right, without hints, and the rest of the topic moves to the back of your queue.","minutes":3.0,"rules":[{"items":["integer"],"kinds":[],"topics":[],"tags":[],"missed":false,"count":null}],"classify":[],"items":[6],"skipped":false}]',0.0,NULL,0,0);
INSERT INTO "sitting" VALUES(2,2,3,'started',0,1772619240.0,NULL,NULL,0,'[{"title":"Blank page","text":"Close the book.","minutes":30.0,"rules":[{"items":["rubric"],"kinds":[],"topics":[],"tags":[],"missed":false,"count":null}],"classify":[],"items":[13],"skipped":false},{"title":"Drill","text":"","minutes":50.0,"rules":[{"items":["number","integer","array","matrix","expression","steps","choice","multiple","order","match","text"],"kinds":[],"topics":[],"tags":[],"missed":false,"count":null}],"classify":[],"items":null,"skipped":true},{"title":"Gaps","text":"Boosting comes next.","minutes":10.0,"rules":[{"items":[],"kinds":[],"topics":[],"tags":[],"missed":true,"count":null}],"classify":[],"items":[13],"skipped":false}]',0.0,NULL,0,0);
INSERT INTO "sitting" VALUES(3,3,2,'finished',0,1772619240.0,1772619240.0,1772619240.0,1,NULL,1.5,2.0,0,0);
INSERT INTO "sitting" VALUES(4,4,3,'started',0,1772622900.0,NULL,NULL,0,NULL,0.0,NULL,0,0);
INSERT INTO "sitting" VALUES(5,5,2,'started',0,1772622900.0,NULL,NULL,0,NULL,1.0,1.0,0,0);
INSERT INTO "sitting" VALUES(6,2,2,'started',0,1772622900.0,NULL,NULL,0,'[{"title":"Blank page","text":"Close the book.","minutes":30.0,"rules":[{"items":["rubric"],"kinds":[],"topics":[],"tags":[],"missed":false,"count":null}],"classify":[],"items":[13],"skipped":false},{"title":"Drill","text":"","minutes":50.0,"rules":[{"items":["number","integer","array","matrix","expression","steps","choice","multiple","order","match","text"],"kinds":[],"topics":[],"tags":[],"missed":false,"count":null}],"classify":[],"items":null,"skipped":false},{"title":"Gaps","text":"Boosting comes next.","minutes":10.0,"rules":[{"items":[],"kinds":[],"topics":[],"tags":[],"missed":true,"count":null}],"classify":[],"items":null,"skipped":false}]',0.0,NULL,0,0);
CREATE TABLE sitting_attempt (
	attempt_id INTEGER NOT NULL, 
	sitting_id INTEGER NOT NULL, 
	phase INTEGER NOT NULL, 
	resumed_at DOUBLE, 
	edits VARCHAR, late BOOLEAN, 
	CONSTRAINT pk_sitting_attempt PRIMARY KEY (attempt_id), 
	CONSTRAINT fk_sitting_attempt_attempt_id FOREIGN KEY(attempt_id) REFERENCES attempt (id) ON DELETE CASCADE, 
	CONSTRAINT fk_sitting_attempt_sitting_id FOREIGN KEY(sitting_id) REFERENCES sitting (id) ON DELETE CASCADE
);
INSERT INTO "sitting_attempt" VALUES(30,1,0,NULL,NULL,NULL);
INSERT INTO "sitting_attempt" VALUES(31,2,0,NULL,NULL,NULL);
INSERT INTO "sitting_attempt" VALUES(32,2,2,NULL,NULL,NULL);
INSERT INTO "sitting_attempt" VALUES(33,3,0,NULL,'{"answer": 1772619240.0}',NULL);
INSERT INTO "sitting_attempt" VALUES(34,3,0,NULL,'{"answer": 1772619240.0}',NULL);
INSERT INTO "sitting_attempt" VALUES(35,4,0,NULL,NULL,NULL);
INSERT INTO "sitting_attempt" VALUES(36,5,0,NULL,NULL,0);
INSERT INTO "sitting_attempt" VALUES(37,6,0,NULL,NULL,NULL);
CREATE TABLE throttle (
	"key" VARCHAR NOT NULL, 
	tries INTEGER NOT NULL, 
	until DOUBLE NOT NULL, 
	CONSTRAINT pk_throttle PRIMARY KEY ("key")
);
INSERT INTO "throttle" VALUES('both testclient 3d099d0f13df9d0bb4427a6ce99d61b988861761e286d6e34b17d6371b46b13f',1,1772446500.0);
INSERT INTO "throttle" VALUES('name 3d099d0f13df9d0bb4427a6ce99d61b988861761e286d6e34b17d6371b46b13f',1,1772446500.0);
INSERT INTO "throttle" VALUES('address testclient',1,1772446500.0);
CREATE TABLE tool_key (
	id VARCHAR NOT NULL, 
	private VARCHAR NOT NULL, 
	CONSTRAINT pk_tool_key PRIMARY KEY (id)
);
INSERT INTO "tool_key" VALUES('a718a6cd8554c539','{}');
CREATE TABLE worked_example (
	attempt_id INTEGER NOT NULL, 
	variant VARCHAR NOT NULL, 
	CONSTRAINT pk_worked_example PRIMARY KEY (attempt_id), 
	CONSTRAINT fk_worked_example_attempt_id FOREIGN KEY(attempt_id) REFERENCES attempt (id) ON DELETE CASCADE
);
INSERT INTO "worked_example" VALUES(29,'{"seed":4611686018427387904,"params":{"a":2730,"b":6889},"prompt":"What is 2730 + 6889?","parts":[{"id":"answer","prompt":"","weight":1.0,"key":{"remarks":{"right":"","wrong":""},"type":"integer","unit":"","value":9619,"form":"plain","satisfies":[],"traps":[{"misconception":"multiplies","feedback":"","score":null,"value":18806970}]}}],"hints":["Start with the units.","Carry the tens."],"solution":"The total is 9619.","data":{},"format":1}');
CREATE INDEX ix_card_enrolment_id_due_day_asked_day_item_id ON card (enrolment_id, due_day, asked_day, item_id);
CREATE INDEX ix_report_item_id ON report (item_id);
CREATE UNIQUE INDEX ix_review_attempt_id ON review (attempt_id);
CREATE INDEX ix_review_by_learner ON review (enrolment_id, at, item_id, score, seconds, self_marked, shown);
CREATE INDEX ix_review_item_id ON review (item_id);
CREATE INDEX ix_schedule_event_enrolment_id ON schedule_event (enrolment_id);
CREATE INDEX ix_attempt_enrolment_id_submitted_at ON attempt (enrolment_id, submitted_at);
CREATE UNIQUE INDEX ix_attempt_enrolment_id_slot ON attempt (enrolment_id, slot) WHERE slot IS NOT NULL;
CREATE INDEX ix_attempt_waiting ON attempt (enrolment_id) WHERE state = 'waiting';
CREATE INDEX ix_answer_author_id ON answer (author_id) WHERE author_id IS NOT NULL;
CREATE INDEX ix_sitting_activity_id_enrolment_id ON sitting (activity_id, enrolment_id);
CREATE INDEX ix_sitting_enrolment_id ON sitting (enrolment_id);
CREATE INDEX ix_sitting_attempt_sitting_id ON sitting_attempt (sitting_id);
CREATE INDEX ix_form_reply_sender_at ON form_reply (sender, at);
CREATE INDEX ix_form_reply_at ON form_reply (at);
CREATE INDEX ix_enrolment_course_id ON enrolment (course_id);
CREATE INDEX ix_credential_account_id ON credential (account_id);
CREATE INDEX ix_credential_issued_by ON credential (issued_by);
CREATE INDEX ix_section_dates_section_id ON section_dates (section_id);
CREATE INDEX ix_extension_enrolment_id ON extension (enrolment_id);
CREATE INDEX ix_sitting_deferred ON sitting ("deferred");
CREATE INDEX ix_category_course_id ON category (course_id);
CREATE INDEX ix_placement_category_id ON placement (category_id);
CREATE INDEX ix_adjustment_activity_id ON adjustment (activity_id);
CREATE INDEX ix_mark_change_course_id_id ON mark_change (course_id, id);
CREATE INDEX ix_mark_change_enrolment_id ON mark_change (enrolment_id);
CREATE INDEX ix_mark_change_attempt_id ON mark_change (attempt_id);
CREATE INDEX ix_mark_change_author_id ON mark_change (author_id);
CREATE INDEX ix_identity_account_id ON identity (account_id);
CREATE INDEX ix_outbox_state_due_at ON outbox (state, due_at);
CREATE INDEX ix_outbox_kind_key ON outbox (kind, "key");
CREATE INDEX ix_outbox_course_id ON outbox (course_id);
CREATE INDEX ix_outbox_enrolment_id ON outbox (enrolment_id);
CREATE INDEX ix_launch_at ON launch (at);
CREATE INDEX ix_platform_member_issuer_subject ON platform_member (issuer, subject);
CREATE INDEX ix_sent_score_enrolment_id ON sent_score (enrolment_id);
CREATE INDEX ix_activity_course_id ON activity (course_id);
CREATE INDEX ix_pooled_variant_by_pool ON pooled_variant (item_id, revision, pool, dealt, wording, exhausted);
CREATE INDEX ix_attempt_item_id_enrolment_id ON attempt (item_id, enrolment_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('activity',5);
COMMIT;
