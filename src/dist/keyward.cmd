@echo off
rem Starts Keyward on Windows, from the unpacked archive.
setlocal
set "KEYWARD_JAVA=java"
if defined JAVA_HOME set "KEYWARD_JAVA=%JAVA_HOME%\bin\java.exe"
set "KEYWARD_TUNING=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms8m -Xmn3m"
for %%c in (generate solve search) do if "%~1"=="%%c" set "KEYWARD_TUNING=-XX:+UseParallelGC -Xmn96m"
rem Java refuses to start with two collectors, so one that the player has chosen replaces ours.
setlocal EnableDelayedExpansion
set "KEYWARD_GIVEN=- !JAVA_TOOL_OPTIONS! !JDK_JAVA_OPTIONS! !_JAVA_OPTIONS! !KEYWARD_JAVA_OPTS!"
for %%g in (Serial Parallel G1 Z Shenandoah Epsilon) do if not "!KEYWARD_GIVEN:+Use%%gGC=!"=="!KEYWARD_GIVEN!" set "KEYWARD_TUNING="
endlocal & set "KEYWARD_TUNING=%KEYWARD_TUNING%"
"%KEYWARD_JAVA%" %KEYWARD_TUNING% -XX:-UsePerfData %KEYWARD_JAVA_OPTS% -jar "%~dp0lib\keyward.jar" %*
exit /b %ERRORLEVEL%
