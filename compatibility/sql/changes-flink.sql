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

-- One aggregate, called on two types in one query, gets the values of one call with the inspector of the other.
SELECT totals(n), totals(cast(n * 1.25 AS decimal(6,2))) FROM one;
--! BigDecimal cannot be cast
