-- Engines: spark
-- What Spark changes before or after the call.
SET hive.fetch.task.conversion=none;
CREATE TABLE one (n int, s string) STORED AS ORC;
INSERT INTO one VALUES (1, 'ab');

-- Every decimal argument becomes decimal(38,18).
SELECT seen(cast(concat('12345678901234567890123', n) AS decimal(38,0))), seen(cast(concat('0.1234567890123456789012', n) AS decimal(38,30))), last_of(array(cast(n AS decimal(4,2)))) FROM one;
--> NULL	decimal 0.123456789012345679	1.000000000000000000

-- So does a decimal result, where all the arguments are constant.
SELECT decimal_of('123456789012345678901.5');
--> NULL

-- Timestamps hold microseconds.
SELECT seen(cast(concat('2021-03-15 02:30:00.12345678', n) AS timestamp)), time_of(concat('2021-03-15 02:30:00.12345678', n)) FROM one;
--> time 2021-03-15T02:30:00.123456	2021-03-15 02:30:00.123456

-- A literal interval arrives as NULL. Any other is whole.
SELECT seen(interval '1 02:03:04.5' day to second), seen(interval '1-2' year to month) FROM one;
--> NULL	NULL

SELECT seen(duration_of(concat('PT', n, 'H0.5S'))), seen(period_of(concat('P', n, 'Y2M'))) FROM one;
--> duration PT1H0.5S	period P1Y2M

SELECT seen(cast('2020-01-01 00:00:00' AS timestamp_ntz));
--! TimestampNTZType

-- Timestamps shift from the session's zone to the JVM's, and back. Dates stay.
SET spark.sql.session.timeZone=UTC;
SELECT seen(timestamp '2020-01-01 12:00:00'), time_of('2020-01-01 12:00:00'), seen(date '2020-01-01'), date_of('2020-01-01');
--> time 2020-01-01T04:00	2020-01-01 20:00:00	date 2020-01-01	2020-01-01
