@echo off
rem Starts udfkit on Windows. UNTRIED: this launcher has never been run on Windows.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "LIB=%~dp0..\lib"
rem Hive's jar comes before the libraries that it also holds. Java expands the star.
for %%j in ("%LIB%\hive-exec-*.jar") do set "HIVE=%%~fj"
"%JAVA%" -Duser.language=en -Duser.country=US %UDFKIT_JAVA_OPTS% -cp "%LIB%\udf-cli.jar;%HIVE%;%LIB%\*" dev.udfkit.cli.Main %*
exit /b %ERRORLEVEL%
