def text = { new File(basedir, it).text }
def log = text('build.log')

assert log.contains('[ERROR] error missing-dependency demo.ColouredUdf: needs the class picocli.CommandLine$Help$Ansi')
assert log.contains('goals-1.jar: 3 functions on hive-4.1: 1 error, 0 warnings, 1 accepted')
assert log.count('goals-1.jar: 3 functions on hive-4.1: 0 errors, 0 warnings, 2 accepted') == 2
assert text('known.json').contains('demo.ColouredUdf')
assert text('target/udfkit/verify.html').contains('Our cluster has picocli in auxlib.')
assert text('target/udfkit/TEST-verify.xml').contains('tests="3"')

assert text('target/udfkit/functions.md').contains('The first letter of each word.')
assert text('target/udfkit/functions.html').contains('<h2 id="initials">')
assert text('target/udfkit/create-functions.sql')
        .contains("CREATE FUNCTION `util`.`initials` AS 'demo.InitialsUdf' USING JAR 'hdfs:///udfs/goals-1.jar';")

assert log.contains('initials: B')
assert log.contains('udf:docs')
assert log.contains('Skipped.')
assert !log.contains('not marked as thread-safe') && !log.contains('not marked @threadSafe')
