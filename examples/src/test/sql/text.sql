CREATE TABLE notes (topic string, body string) STORED AS ORC;
INSERT INTO notes VALUES ('hive', 'to be, or not to be'), ('hive', 'to do'), ('empty', '...');

SELECT topic, top_k(word, 2), estimate_distinct(word), mean(length(word))
FROM notes LATERAL VIEW OUTER tokens(body) t
GROUP BY topic;
--> hive	[{"value":"to","count":3},{"value":"be","count":2}]	5	2.125
--> empty	[]	0	NULL

SELECT clip(body, 5), edit_distance(topic, 'hvie') FROM notes WHERE matches(body, '^to');
--> to be	1
--> to do	1

CREATE TEMPORARY TABLE posts (id int, body string);
INSERT INTO posts VALUES (1, 'to do'), (2, '');

SELECT id, t.position, t.word FROM posts LATERAL VIEW OUTER tokens(body) t;
--> 1	0	to
--> 1	1	do
--> 2	NULL	NULL

SELECT word FROM (SELECT tokens('b a')) t;
--> a
--> b

SELECT matches('a', '[');
--! PatternSyntaxException
