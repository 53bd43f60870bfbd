-- Engines: hive-2, spark
-- These hold dates and timestamps as java.sql's, in the JVM's zone and the Julian and Gregorian calendar.
SET hive.fetch.task.conversion=none;
CREATE TABLE one (n int, s string) STORED AS ORC;
INSERT INTO one VALUES (1, 'ab');

-- A time that the clocks skipped moves on.
SELECT seen(cast(concat('2021-03-14 02:30:0', n) AS timestamp)), time_of(concat('2021-03-14 02:30:0', n)) FROM one;
--> time 2021-03-14T03:30:01	2021-03-14 03:30:01

-- So does a day that the calendar skipped.
SELECT date_of(concat('1582-10-1', n)) FROM one;
--> 1582-10-21

SELECT seen(instant_of(concat('2020-01-0', n, 'T00:00:00Z'))) FROM one;
--! this engine has no timestamp with local time zone
