-- bin/udfkit runs this once, and archives the classes that it loads. It should touch what most scripts touch.
SELECT 1;
SET hivevar:floor=10;
CREATE DATABASE shop;
USE shop;
CREATE TEMPORARY FUNCTION shout AS 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFUpper';
CREATE TABLE people (id INT, name STRING, born DATE, tags ARRAY<STRING>)
ROW FORMAT DELIMITED FIELDS TERMINATED BY ',';
INSERT INTO people SELECT 1, 'Ada', DATE '1815-12-10', array('a', 'b');
CREATE TABLE orders (id BIGINT, person INT, total DECIMAL(10, 2), weight DOUBLE, placed TIMESTAMP) STORED AS ORC;
INSERT INTO orders VALUES (1, 1, 12.5, 0.5, '2024-01-02 03:04:05'), (2, 1, 7.25, NULL, NULL);
CREATE TABLE daily (total DOUBLE) PARTITIONED BY (day STRING) STORED AS PARQUET;
INSERT OVERWRITE TABLE daily PARTITION (day = 'monday') SELECT sum(weight) FROM orders;
CREATE VIEW large AS SELECT * FROM orders WHERE total > ${floor};
SELECT shout(name), map('k', id), named_struct('a', born), concat(name, '!') FROM people WHERE name LIKE 'A%' LIMIT 5;
SELECT person, count(*), count(DISTINCT id), sum(total), avg(weight), max(placed) FROM large GROUP BY person;
SELECT p.name, o.total FROM people p LEFT JOIN orders o ON p.id = o.person ORDER BY o.total DESC LIMIT 3;
SELECT p.name, sum(o.id) FROM people p JOIN orders o ON p.id = o.person GROUP BY p.name HAVING count(*) > 0;
SELECT id, row_number() OVER (PARTITION BY person ORDER BY total), sum(total) OVER (ORDER BY id) FROM orders;
SELECT name, tag FROM people LATERAL VIEW explode(tags) t AS tag;
WITH ids AS (SELECT id FROM orders UNION SELECT id FROM people)
SELECT CASE WHEN id IN (1, 3) THEN 'odd' ELSE 'even' END FROM ids WHERE id IN (SELECT person FROM orders);
CREATE TABLE copy AS SELECT * FROM daily WHERE day = 'monday';
EXPLAIN SELECT count(*) FROM copy;
SHOW TABLES;
DESCRIBE people;
DESCRIBE FUNCTION shout;
DROP TABLE copy;
