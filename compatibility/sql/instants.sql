-- Engines: hive-3, hive-4
SET hive.fetch.task.conversion=none;
CREATE TABLE one (n int, s string) STORED AS ORC;
INSERT INTO one VALUES (1, 'ab');

SELECT seen(instant_of(concat('2020-01-0', n, 'T00:00:00Z'))) FROM one;
--> instant 2020-01-01T00:00:00Z

SELECT seen(cast(concat('2020-01-0', n, ' 00:00:00 UTC') AS timestamp with local time zone)) FROM one;
--> instant 2020-01-01T00:00:00Z
