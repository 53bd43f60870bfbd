def log = new File(basedir, 'build.log').text
assert log.contains('Tests run: 1, Failures: 0')
assert log.contains('greetings-1.jar: 1 function on hive-4.1: 0 errors, 0 warnings')
