-- Every plain type, as a column and as a constant, in and out.
SET hive.fetch.task.conversion=none;
SET hive.vectorized.execution.enabled=true;

CREATE TABLE plain (id int, b boolean, t tinyint, s smallint, i int, l bigint, f float, d double, m decimal(12,3), x string) STORED AS ORC;
INSERT INTO plain
SELECT 1, true, cast(-128 AS tinyint), cast(32767 AS smallint), -2147483647, 9223372036854775807, cast(1.5 AS float), cast(-0.25 AS double), cast(12.5 AS decimal(12,3)), 'añ中'
UNION ALL
SELECT 2, cast(NULL AS boolean), cast(NULL AS tinyint), cast(NULL AS smallint), cast(NULL AS int), cast(NULL AS bigint), cast(NULL AS float), cast(NULL AS double), cast(NULL AS decimal(12,3)), cast(NULL AS string);

SELECT seen(b), seen(t), seen(s), seen(i), seen(l), seen(f), seen(d), seen(m), seen(x) FROM plain;
--> boolean true	byte -128	short 32767	int -2147483647	long 9223372036854775807	float 1.5	double -0.25	decimal 12.5	string <añ中>
--> NULL	NULL	NULL	NULL	NULL	NULL	NULL	NULL	NULL

SELECT seen(false), seen(cast(1 AS tinyint)), seen(cast(2 AS smallint)), seen(-3), seen(4000000000), seen(cast(0.5 AS float)), seen(cast(6.5 AS double)), seen(cast(100.5 AS decimal(5,2))), seen('');
--> boolean false	byte 1	short 2	int -3	long 4000000000	float 0.5	double 6.5	decimal 100.5	string <>

SELECT seen(cast(x AS varchar(10))), seen(cast(x AS binary)), seen(bytes_of(x)), after_first(x), widened(t, i), widened(s, f) FROM plain WHERE id = 1;
--> string <añ中>	bytes [97, -61, -79, -28, -72, -83]	bytes [97, -61, -79, -28, -72, -83]	ñ中	-128 -2.147483647E9	32767 1.5

SELECT seen(cast(x AS char(5))) FROM plain WHERE id = 1;
--> string <añ中>

SELECT boolean_of('true'), byte_of('-7'), short_of('300'), int_of('5'), int_of(''), long_of('-9223372036854775808'), float_of('0.1'), double_of('0.1'), decimal_of('12345678901234567890.905'), hex(bytes_of('hi'));
--> true	-7	300	5	NULL	-9223372036854775808	0.1	0.1	12345678901234567890.91	6869

SELECT boolean_of(cast(b AS string)), byte_of(cast(t AS string)), short_of(cast(s AS string)), int_of(cast(i AS string)), long_of(cast(l AS string)), float_of(cast(f AS string)), double_of(cast(d AS string)), decimal_of(cast(m AS string)) FROM plain;
--> true	-128	32767	-2147483647	9223372036854775807	1.5	-0.25	12.50
--> NULL	NULL	NULL	NULL	NULL	NULL	NULL	NULL

-- NULL on request, varargs, an alias, an enum, and constants that a host may pass as columns.
SELECT or_else(x, 'none'), or_else(NULL, 'bare'), join_all('-', 'a', x), glue('+', 'z'), next_weekday('SUNDAY'), prefixed(x, concat('n', 'o'), -1) FROM plain;
--> añ中	bare	a-añ中	z	MONDAY	no-1añ中
--> none	bare	a-null	z	MONDAY	NULL

SELECT id FROM plain WHERE seen(i) = 'int -2147483647';
--> 1

SELECT decimal_of(concat('123456789012345678901234567', cast(id AS string))) FROM plain WHERE id = 1;
--> 1234567890123456789012345671.00

-- Vectorized Hive 2.3 would turn a HiveException into NULL.
SELECT refuse(x) FROM plain;
--! refused by the function

SELECT day_after(id) FROM plain;
--! day_after(
