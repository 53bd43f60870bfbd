-- 订单去重：每个订单只保留最新的一条记录，再关联门店。
-- Keeps the latest record of each order, then joins it to its shop. Run: bin/udfkit test examples/dedupe.sql

CREATE TABLE orders (order_id INT, shop_id INT, status STRING COMMENT '订单状态', updated INT) COMMENT '订单流水';
CREATE TABLE shops (shop_id INT, city STRING COMMENT '城市');

-- 14,000 条记录；每个订单两条
INSERT INTO orders
SELECT n DIV 2, (n DIV 2) % 320, IF(n % 2 = 0, '已下单', '已完成'), n
FROM (SELECT posexplode(split(space(13999), ' ')) AS (n, blank)) numbers;

-- 600 条记录；每个门店重复一次
INSERT INTO shops
SELECT n % 300, IF(n % 3 = 0, '北京', '上海')
FROM (SELECT posexplode(split(space(599), ' ')) AS (n, blank)) numbers;

CREATE VIEW latest_orders AS
SELECT latest.order_id, latest.status, coalesce(shop.city, '未知') AS city
FROM (
  SELECT *, row_number() OVER (PARTITION BY order_id ORDER BY updated DESC) AS newest /* 1 是最新的; it's kept */
  FROM orders
) latest
LEFT JOIN (SELECT DISTINCT shop_id, city FROM shops) shop ON latest.shop_id = shop.shop_id
WHERE latest.newest = 1;

SELECT city, status, count(*) FROM latest_orders GROUP BY city, status;
--> 北京	已完成	2194
--> 上海	已完成	4386
--> 未知	已完成	420
