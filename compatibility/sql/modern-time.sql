-- Engines: hive-3, hive-4, flink
-- From Hive 3.1, dates and timestamps know no zone and no change of calendar.
SET hive.fetch.task.conversion=none;
CREATE TABLE one (n int, s string) STORED AS ORC;
INSERT INTO one VALUES (1, 'ab');

SELECT seen(cast(concat('2021-03-14 02:30:0', n) AS timestamp)), time_of(concat('2021-03-14 02:30:0', n)) FROM one;
--> time 2021-03-14T02:30:01	2021-03-14 02:30:01

SELECT seen(cast(concat('1582-10-1', n) AS date)), date_of(concat('1582-10-1', n)) FROM one;
--> date 1582-10-11	1582-10-11
