SELECT mask_email('ada@example.com'), mask_email('a@example.com'), mask_email('a@b@c'), mask_email(NULL);
--> a***@example.com	***@example.com	***	NULL

SELECT mask_email('ada@example.com, phone 555 0100'), mask_email('ada@bücher-1.example');
--> ***	a***@bücher-1.example

SELECT mask_card('4111-1111-1111-1234'), mask_card('1234'), mask_card('Ada 4111111111111234');
--> ****-****-****-1234	***	***
