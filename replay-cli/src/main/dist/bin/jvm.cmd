@echo off
rem Called by both launchers with the first argument: finds the JVM, and sets JAVA and FLAGS.
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

rem -fullversion answers without starting a JVM: openjdk full version "17.0.15+6"
set "VERSION=0"
for /f "usebackq tokens=2-4" %%a in (`""%JAVA%" -fullversion 2>&1"`) do if "%%a %%b"=="full version" for /f "delims=.+-" %%v in ("%%~c") do set "VERSION=%%v"
if %VERSION% lss 17 (
    >&2 echo Rowlock needs a JDK, version 17 or newer; install one, or point JAVA_HOME at it.
    exit /b 1
)

rem jvm.sh gives the reason for each flag.
set "FLAGS=-XX:+DisplayVMOutputToStderr -Xlog:disable -Xlog:all=warning:stderr"
if %VERSION% geq 23 set "FLAGS=%FLAGS% --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow"
for %%c in (info checksums inspect render content lint -h --help --version) do if "%~1"=="%%c" set "FLAGS=%FLAGS% -XX:TieredStopAtLevel=1"
for %%c in (record verify resimulate diff trim events) do if "%~1"=="%%c" set "FLAGS=%FLAGS% -XX:FreqInlineSize=90 -XX:InlineSmallCode=600 -XX:MaxInlineLevel=6 -XX:Tier4InvocationThreshold=50000 -XX:Tier4MinInvocationThreshold=6000 -XX:Tier4CompileThreshold=150000 -XX:Tier4BackEdgeThreshold=400000"
exit /b 0
