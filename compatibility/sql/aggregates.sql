-- Aggregates, through a shuffle and without one.
CREATE TABLE raw_events (k string, n int, t string) STORED AS ORC;
INSERT INTO raw_events VALUES ('a', 1, '2024-01-03 00:00:00'), ('a', 2, '2024-01-01 10:00:00.5'), ('b', 5, '2021-11-07 01:30:00');
INSERT INTO raw_events VALUES ('a', 2, '2024-01-02 00:00:00'), ('b', NULL, NULL), ('c', NULL, NULL);
CREATE VIEW events AS SELECT k, n, cast(t AS timestamp) AS t, cast(n * 1.25 AS decimal(6,2)) AS m FROM raw_events;

SELECT k, totals(n), earliest(t, 2), kinds(n), bits(n) FROM events GROUP BY k;
--> a	3:5	["2024-01-01 10:00:00.5","2024-01-02 00:00:00"]	2	{1, 2}
--> b	1:5	["2021-11-07 01:30:00"]	1	{5}
--> c	0:0	[]	0	{}

SELECT k, totals(m), kinds(t) FROM events GROUP BY k;
--> a	3:6.25	3
--> b	1:6.25	1
--> c	0:0	0

SELECT totals(n), earliest(t, 1), kinds(k), bits(n) FROM events;
--> 4:10	["2021-11-07 01:30:00"]	3	{1, 2, 5}

SELECT totals(n), bits(n) FROM events WHERE n > 100;
--> 0:0	{}

SELECT k, totals(DISTINCT n) FROM events GROUP BY k;
--> a	2:3
--> b	1:5
--> c	0:0

SELECT n, totals(n) OVER (ORDER BY t ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) FROM events WHERE k = 'a';
--> 2	1:2
--> 2	2:4
--> 1	2:3

SELECT n, bits(n) OVER (ORDER BY t ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) FROM events WHERE k = 'a';
--> 2	{2}
--> 2	{2}
--> 1	{1, 2}

SET hive.map.aggr=false;
SELECT k, totals(m), earliest(t, 1) FROM events GROUP BY k;
--> a	3:6.25	["2024-01-01 10:00:00.5"]
--> b	1:6.25	["2021-11-07 01:30:00"]
--> c	0:0	[]
