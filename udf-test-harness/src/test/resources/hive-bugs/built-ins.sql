-- Each statement states what Hive 4.1.0 does, not what it should do.
CREATE TABLE t (n INT, s STRING, a ARRAY<INT>, b BINARY);
INSERT INTO t SELECT NULL, NULL, array(1, 2), unhex('61');
CREATE TABLE o (d DOUBLE, nan DOUBLE, s STRING) STORED AS ORC;
INSERT INTO o SELECT 0D, CAST('NaN' AS DOUBLE), '';

SELECT DATE '2000-01-01' + n FROM t;
--! NullPointerException
SELECT array_join(array('a'), s) FROM t;
--! NullPointerException
SELECT array_slice(array(1), n, 1) FROM t;
--! NullPointerException
SELECT encode('a', s) FROM t;
--! Null charset name
SELECT decode(unhex('61'), CAST(NULL AS STRING));
--! NullPointerException
SELECT array_max(a) FROM t;
--! ClassCastException
SELECT array_append(a, 3) FROM t;
--! ClassCastException
SELECT char_length(b) FROM t;
--! ClassCastException
SELECT array(1) + array(2);
--! ClassCastException
SELECT create_union();
--! ArrayIndexOutOfBoundsException
SELECT field(CAST('a' AS VARCHAR(5)), 'a');
--> 0

SET hive.fetch.task.conversion=none;
SELECT d < nan, bround(nan, 0), datediff(s, s) FROM o;
--> false	NULL	0
SET hive.vectorized.execution.enabled=false;
SELECT d < nan, bround(nan, 0), datediff(s, s) FROM o;
--> true	NaN	NULL
