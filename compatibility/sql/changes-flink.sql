-- Engines: flink
-- What Flink changes or refuses.
SET hive.fetch.task.conversion=none;
CREATE TABLE one (n int, s string) STORED AS ORC;
INSERT INTO one VALUES (1, 'ab');

-- A constant decimal with no fraction becomes an integer.
SELECT seen(cast(100 AS decimal(5,2)));
--> int 100

SELECT seen(interval '1 02:03:04.5' day to second), seen(interval '1-2' year to month) FROM one;
--! Unsupported primitive java value

SELECT seen(instant_of(concat('2020-01-0', n, 'T00:00:00Z'))) FROM one;
--! Flink doesn't support Hive primitive type

-- A temporary aggregate keeps the argument types of its first call in the session. Hive's own max does too.
CREATE TEMPORARY FUNCTION hives_max AS 'org.apache.hadoop.hive.ql.udf.generic.GenericUDAFMax';
SELECT hives_max(n) FROM one;
--> 1

SELECT hives_max(s) FROM one;
--! String cannot be cast

-- It keeps the literals as well. A generated aggregate fails, where it would otherwise use the wrong one.
CREATE TEMPORARY FUNCTION temporary_earliest AS 'dev.udfkit.compatibility.functions.EarliestUdaf';
SELECT temporary_earliest(cast(concat('2024-01-0', n, ' 00:00:00') AS timestamp), 0) FROM one;
--> []

SELECT temporary_earliest(cast(concat('2024-01-0', n, ' 00:00:00') AS timestamp), 1) FROM one;
--! create the function without TEMPORARY

-- A function in the catalog, as the suite makes them, is planned anew for each call.
SELECT totals(n), totals(cast(n * 1.25 AS decimal(6,2))) FROM one;
--> 1:1	1:1.25
