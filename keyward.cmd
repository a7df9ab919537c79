@echo off
rem Starts Keyward on Windows, from a checkout or from the unpacked archive. docs/install.md describes what it does.
setlocal DisableDelayedExpansion
set "KEYWARD_JAVA=java"
if defined JAVA_HOME set "KEYWARD_JAVA=%JAVA_HOME%\bin\java.exe"
set "KEYWARD_JAR=%~dp0lib\keyward.jar"
if not exist "%~dp0pom.xml" goto tune

set "KEYWARD_JAR=%~dp0target\keyward.jar"
if not defined KEYWARD_HOME set "KEYWARD_HOME=%~dp0"
"%KEYWARD_JAVA%" -XX:TieredStopAtLevel=1 "%~dp0src\main\java\keyward\cli\build\Build.java" "%~dp0."
if errorlevel 1 exit /b 2

:tune
rem Play wants a quick start and little memory; long jobs want the optimising compiler and room.
set "KEYWARD_COMPILER=-XX:TieredStopAtLevel=1"
set "KEYWARD_COLLECTOR=-XX:+UseSerialGC -Xms8m -Xmn3m"
for %%c in (generate solve search) do if "%~1"=="%%c" set "KEYWARD_COMPILER="
if not defined KEYWARD_COMPILER set "KEYWARD_COLLECTOR=-XX:+UseParallelGC -Xmn96m"

rem Java refuses to start with two collectors, so one that the player has chosen replaces ours.
setlocal EnableDelayedExpansion
set "KEYWARD_GIVEN=- !JAVA_TOOL_OPTIONS! !JDK_JAVA_OPTIONS! !_JAVA_OPTIONS! !KEYWARD_JAVA_OPTS!"
set "KEYWARD_GIVEN=%KEYWARD_GIVEN:"=%"
if not "%KEYWARD_GIVEN:+UseSerialGC=%"=="%KEYWARD_GIVEN%" set "KEYWARD_COLLECTOR="
if not "%KEYWARD_GIVEN:+UseParallelGC=%"=="%KEYWARD_GIVEN%" set "KEYWARD_COLLECTOR="
if not "%KEYWARD_GIVEN:+UseG1GC=%"=="%KEYWARD_GIVEN%" set "KEYWARD_COLLECTOR="
if not "%KEYWARD_GIVEN:+UseZGC=%"=="%KEYWARD_GIVEN%" set "KEYWARD_COLLECTOR="
if not "%KEYWARD_GIVEN:+UseShenandoahGC=%"=="%KEYWARD_GIVEN%" set "KEYWARD_COLLECTOR="
if not "%KEYWARD_GIVEN:+UseEpsilonGC=%"=="%KEYWARD_GIVEN%" set "KEYWARD_COLLECTOR="
endlocal & set "KEYWARD_COLLECTOR=%KEYWARD_COLLECTOR%"

rem Java would lose the characters of an argument that its code page lacks, and take ? and * for wildcards.
set KEYWARD_ARGUMENTS=%*
"%KEYWARD_JAVA%" %KEYWARD_COMPILER% %KEYWARD_COLLECTOR% -XX:-UsePerfData %KEYWARD_JAVA_OPTS% -jar "%KEYWARD_JAR%"
exit /b %ERRORLEVEL%
