@echo off
rem Builds Rowlock if it is missing or stale, then runs the rowlock command.
rem Honours JAVA_HOME and JAVA_OPTS. Only the command writes to standard output.
setlocal

set "ROOT=%~dp0"
set "TARGET=%ROOT%replay-cli\target"
call "%ROOT%replay-cli\src\main\dist\bin\jvm.cmd" %1 || exit /b 1

call :is_fresh && goto run
mkdir "%TARGET%" 2>nul
copy /y nul "%TARGET%\launcher.probe" >nul 2>&1 || if not exist "%TARGET%\launcher.probe" (
    >&2 echo Rowlock must be built, but cannot write to its folder; copy it to a folder of your own.
    exit /b 1
)

>&2 echo Building Rowlock...
rem Only one process at a time can have a file open for redirection, so that is the lock.
:take_lock
set "BUILT="
2>nul (9>"%TARGET%\launcher.lock" call :build_if_stale)
if not defined BUILT (
    powershell -NoProfile -Command Start-Sleep -Milliseconds 200 <nul
    goto take_lock
)
if "%BUILT%"=="no" (
    >&2 type "%TARGET%\launcher.log"
    >&2 echo Rowlock did not build; fix the error above and try again.
    exit /b 1
)

:run
"%JAVA%" %FLAGS% %JAVA_OPTS% -jar "%TARGET%\rowlock.jar" %*
exit /b %errorlevel%

rem Folders are compared too, because deleting a file changes only its folder's time.
:is_fresh
if not exist "%TARGET%\rowlock.jar" exit /b 1
if not exist "%TARGET%\launcher.stamp" exit /b 1
powershell -NoProfile -Command "Set-Location -LiteralPath $env:ROOT; $built = (Get-Item replay-cli/target/launcher.stamp).LastWriteTimeUtc; $folders = Get-Item .mvn, */src/main, games/*/src/main, golden-checksums/runs; $inputs = $folders + ($folders | Get-ChildItem -Recurse) + (Get-Item pom.xml, */pom.xml, games/*/pom.xml); if ($inputs | Where-Object LastWriteTimeUtc -gt $built) { exit 1 }" <nul
exit /b %errorlevel%

:build_if_stale
set "BUILT=yes"
call :is_fresh && exit /b
pushd "%ROOT%"
rem Maven keeps the copy of a deleted resource.
del "%TARGET%\launcher.stamp"
for /d %%m in (* games\*) do rmdir /s /q "%%m\target\quick"
rem Dated before the build, so that a file saved during it counts as changed.
>"%TARGET%\launcher.stamp.next" echo.
call "%ROOT%mvnw.cmd" -B -q -Dquick -Dmaven.test.skip=true -pl replay-cli -am package >"%TARGET%\launcher.log" 2>&1 <nul
if errorlevel 1 (set "BUILT=no") else ren "%TARGET%\launcher.stamp.next" launcher.stamp
popd
exit /b
