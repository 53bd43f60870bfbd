-- Table functions, alone and in lateral views.
SET hive.fetch.task.conversion=none;

CREATE TABLE stays (d date, n int) STORED AS ORC;
INSERT INTO stays SELECT date '2024-02-28', 2 UNION ALL SELECT date '2000-01-01', 0 UNION ALL SELECT cast(NULL AS date), 1;

SELECT noons(date '2021-03-13', 2);
--> 0	2021-03-13 12:00:00
--> 1	2021-03-14 12:00:00

SELECT n, place, noon FROM stays LATERAL VIEW noons(d, n) t AS place, noon;
--> 2	0	2024-02-28 12:00:00
--> 2	1	2024-02-29 12:00:00

SELECT n, night FROM stays LATERAL VIEW OUTER days_from(d, n) t AS night;
--> 2	2024-02-28
--> 2	2024-02-29
--> 0	NULL
--> 1	NULL

SELECT item FROM stays LATERAL VIEW each_of(array(n, n + 1)) t AS item WHERE n = 2;
--> 2
--> 3
