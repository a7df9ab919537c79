@echo off
rem Starts Keyward on Windows, from the unpacked archive.
setlocal
set "KEYWARD_JAVA=java"
if defined JAVA_HOME set "KEYWARD_JAVA=%JAVA_HOME%\bin\java.exe"
set "KEYWARD_TUNING=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms8m -Xmn3m"
for %%c in (generate solve search) do if "%~1"=="%%c" set "KEYWARD_TUNING=-XX:+UseParallelGC -Xmn96m"
"%KEYWARD_JAVA%" %KEYWARD_TUNING% -XX:-UsePerfData %KEYWARD_JAVA_OPTS% -jar "%~dp0lib\keyward.jar" %*
exit /b %ERRORLEVEL%
