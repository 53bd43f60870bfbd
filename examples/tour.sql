-- From the root of the checkout: bin/udfkit sql -f examples/tour.sql

-- As on a cluster. `--jar examples/target/udf-examples.jar` does all this for every function in the jar.
ADD JAR examples/target/udf-examples.jar;
CREATE TEMPORARY FUNCTION greet AS 'dev.udfkit.examples.classic.GreetUdf';
CREATE TEMPORARY FUNCTION greet_by_hand AS 'dev.udfkit.examples.classic.HandWrittenGreeting';
CREATE TEMPORARY FUNCTION holds AS 'dev.udfkit.examples.classic.HoldsUdf';
CREATE TEMPORARY FUNCTION holds_by_hand AS 'dev.udfkit.examples.classic.HandWrittenHolds';
CREATE TEMPORARY FUNCTION clip AS 'dev.udfkit.examples.ClipUdf';
CREATE TEMPORARY FUNCTION matches AS 'dev.udfkit.examples.MatchesUdf';
CREATE TEMPORARY FUNCTION mask_email AS 'dev.udfkit.examples.MaskEmailUdf';
CREATE TEMPORARY FUNCTION url_parts AS 'dev.udfkit.examples.UrlPartsUdf';
CREATE TEMPORARY FUNCTION in_subnet AS 'dev.udfkit.examples.InSubnetUdf';
CREATE TEMPORARY FUNCTION mean AS 'dev.udfkit.examples.MeanUdaf';
CREATE TEMPORARY FUNCTION top_k AS 'dev.udfkit.examples.TopKUdaf';
CREATE TEMPORARY FUNCTION tokens AS 'dev.udfkit.examples.TokensUdtf';
CREATE TEMPORARY FUNCTION sessionize AS 'dev.udfkit.examples.SessionizeUdtf';

-- The two classics, annotated and hand-written.
SELECT greet('Hive'), greet_by_hand('Hive'), holds(array('a', 'b'), 'b'), holds_by_hand(array('a', 'b'), 'c');

CREATE TABLE clicks (email string, ip string, clicked timestamp, url string, seconds int) STORED AS ORC;
INSERT INTO clicks VALUES
  ('ada@example.com', '10.0.0.7',    '2024-05-01 09:00:00', 'https://example.com/search?q=hive+functions', 12),
  ('ada@example.com', '10.0.0.7',    '2024-05-01 09:10:00', 'https://example.com/docs/functions',          90),
  ('ada@example.com', '192.0.2.14',  '2024-05-01 14:00:00', 'https://example.com/search?q=hive+tests',     18),
  ('lin@example.org', '203.0.113.5', '2024-05-01 11:30:00', 'https://example.com/search?q=fast+hive+functions', NULL);

-- Scalar functions: an overload, a struct result, and constants that are set up once.
SELECT ip, in_subnet(ip, '10.0.0.0/8'), clip(url_parts(url).query['q'], 10, '...')
FROM clicks
WHERE matches(url, '/search[?]')
ORDER BY ip;

-- An aggregate.
SELECT mask_email(email) AS who, mean(seconds) FROM clicks GROUP BY mask_email(email) ORDER BY who;

-- A table function that feeds an aggregate: the words most searched for.
SELECT top_k(word, 2) FROM clicks LATERAL VIEW tokens(url_parts(url).query['q']) t;

-- Visits, with a pause of at most 30 minutes.
CREATE TABLE people AS SELECT email, collect_list(clicked) AS times FROM clicks GROUP BY email;
SELECT mask_email(email), started, ended, events
FROM people LATERAL VIEW sessionize(times, 30) visits
ORDER BY started;
