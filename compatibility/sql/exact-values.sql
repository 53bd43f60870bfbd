-- Engines: hive, flink
-- What Spark changes arrives whole elsewhere.
SET hive.fetch.task.conversion=none;
CREATE TABLE one (n int, s string) STORED AS ORC;
INSERT INTO one VALUES (1, 'ab');

SELECT seen(cast(concat('2021-03-15 02:30:00.12345678', n) AS timestamp)), time_of(concat('2021-03-15 02:30:00.12345678', n)) FROM one;
--> time 2021-03-15T02:30:00.123456781	2021-03-15 02:30:00.123456781

SELECT seen(cast(concat('12345678901234567890123', n) AS decimal(38,0))), seen(cast(concat('0.1234567890123456789012', n) AS decimal(38,30))), last_of(array(cast(n AS decimal(4,2)))) FROM one;
--> decimal 123456789012345678901231	decimal 0.12345678901234567890121	1.00
