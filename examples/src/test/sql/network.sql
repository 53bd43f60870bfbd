SELECT url_parts('https://example.com:8443/a%20b?q=1%2B1&flag&q=2'), url_parts('example.com');
--> {"scheme":"https","host":"example.com","port":8443,"path":"/a b","query":{"q":"1+1","flag":""}}	NULL

SELECT url_host('http://ada:secret@example.com:80/a@b'), url_host('http://[::1]:80?q'), url_host('file:///tmp');
--> example.com	[::1]	NULL

SELECT url_host('/login?next=https://example.com/'), url_host('1://a'), url_host('git+SSH://example.com/a');
--> NULL	NULL	example.com

SELECT ip_to_long('255.255.255.255'), ip_to_long('010.0.0.1'), long_to_ip(ip_to_long('192.0.2.14')), long_to_ip(-1);
--> 4294967295	NULL	192.0.2.14	NULL

SELECT ip, in_subnet(ip, '192.0.2.0/25'), in_subnet(ip, '0.0.0.0/0')
FROM (SELECT explode(array('192.0.2.127', '192.0.2.128', 'localhost')) AS ip) addresses;
--> 192.0.2.127	true	true
--> 192.0.2.128	false	true
--> localhost	NULL	NULL
