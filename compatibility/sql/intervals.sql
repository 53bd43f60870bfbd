-- Engines: hive
SET hive.fetch.task.conversion=none;
CREATE TABLE one (n int, s string) STORED AS ORC;
INSERT INTO one VALUES (1, 'ab');

SELECT seen(interval '1 02:03:04.5' day to second), seen(interval '1-2' year to month) FROM one;
--> duration PT26H3M4.5S	period P1Y2M

SELECT seen(duration_of(concat('PT', n, 'H0.5S'))), seen(period_of(concat('P', n, 'Y2M'))) FROM one;
--> duration PT1H0.5S	period P1Y2M

SELECT duration_of(concat('PT', n, 'H')), period_of(concat('P', n, 'Y2M')) FROM one;
--> 0 01:00:00.000000000	1-2
