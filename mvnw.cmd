@echo off
rem Runs the mvn on the PATH if it is 3.8 or newer, and otherwise a pinned Maven, downloaded once.
setlocal

set "JDK_BIN="
if defined JAVA_HOME set "JDK_BIN=%JAVA_HOME%\bin\"
"%JDK_BIN%javac" -version >nul 2>&1
if errorlevel 1 (
    >&2 echo Building Rowlock needs a JDK, version 17 or newer; install one, or point JAVA_HOME at it.
    exit /b 1
)

set "MAVEN_HOME_FOUND="
cmd /c mvn -B --version 2>nul | findstr /r /c:"Apache Maven 3\.[89]" /c:"Apache Maven 3\.[1-9][0-9]" /c:"Apache Maven [4-9]" >nul
if errorlevel 1 goto pinned
call mvn %*
exit /b %errorlevel%

:pinned
for /f "usebackq delims=" %%h in (`""%JDK_BIN%java" %MAVEN_OPTS% "%~dp0.mvn\InstallMaven.java" "%LOCALAPPDATA%\rowlock""`) do set "MAVEN_HOME_FOUND=%%h"
if not defined MAVEN_HOME_FOUND exit /b 1
call "%MAVEN_HOME_FOUND%\bin\mvn.cmd" %*
exit /b %errorlevel%
