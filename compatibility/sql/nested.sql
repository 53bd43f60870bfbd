-- Collections, structs and type variables.
SET hive.fetch.task.conversion=none;

CREATE TABLE one (n int, s string, d date) STORED AS ORC;
INSERT INTO one SELECT 2, 'Ann', date '2024-02-29';

SELECT orders_of(s, d) FROM one;
--> {"Ann":[{"customer_name":"Ann","placed":"2024-02-29","scans":["2024-02-29 12:30:00",null],"total":10},null]}

SELECT seen_orders(orders_of(s, d)) FROM one;
--> {Ann=[Ann 2024-02-29 [2024-02-29T12:30, null] 10, null]}

-- Fields match by name, in any order, and an extra one is ignored.
SELECT seen_order(named_struct('total', cast(1.5 AS decimal(3,2)), 'extra', n, 'customername', s, 'scans', array(cast('2020-01-02 03:04:05' AS timestamp)), 'placed', d)) FROM one;
--> Ann 2024-02-29 [2020-01-02T03:04:05] 1.5

SELECT doubled(array(1, n)), sorted_set(array('b', s, 'b')), inverted(map(s, n)), inverted(map(n, d)) FROM one;
--> [2,4]	["Ann","b"]	{2:"Ann"}	{"2024-02-29":2}

SELECT last_of(array(1, n)), last_of(array(d)), last_of(array(array(s))), last_of(array(named_struct('a', n, 'b', d))) FROM one;
--> 2	2024-02-29	["Ann"]	{"a":2,"b":"2024-02-29"}

SELECT place_of(array('x', s), 'Ann'), place_of(array(1, n), cast(2 AS bigint)), place_of(array(d), date '2024-02-29'), place_of(array(n), 7) FROM one;
--> 1	1	0	-1

SELECT looked_up(array(1, n), map(s, d), 'Ann'), looked_up(array(n), map(n, s), n), looked_up(array(n), map(d, n), d), looked_up(array(n), map(s, n), 'Bo') FROM one;
--> 2 2024-02-29	2 Ann	2 2	2 null
