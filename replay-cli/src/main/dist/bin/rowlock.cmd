@echo off
rem Runs the rowlock command. Honours JAVA_HOME and JAVA_OPTS.
setlocal

call "%~dp0jvm.cmd" %1 || exit /b 1
"%JAVA%" %FLAGS% %JAVA_OPTS% -jar "%~dp0..\rowlock.jar" %*
exit /b %errorlevel%
