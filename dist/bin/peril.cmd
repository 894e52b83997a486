@echo off
rem Starts Peril. JAVA_HOME picks the Java, and JAVA_OPTS gives it options. See docs\install.md.
setlocal DisableDelayedExpansion
if exist "%~dp0..\peril-cli.exe" goto bundled
set "PERIL_JAVA=java.exe"
if defined JAVA_HOME set "PERIL_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if exist "%~dp0..\runtime\bin\java.exe" set "PERIL_JAVA=%~dp0..\runtime\bin\java.exe"
if exist "%PERIL_JAVA%" goto found
if defined JAVA_HOME goto missing
where /q java.exe
if errorlevel 1 goto missing

:found
rem Peril writes UTF-8, so the console is switched to it for whatever reads from a pipe.
set "PERIL_PAGE="
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "PERIL_PAGE=%%p"
chcp 65001 <nul >nul 2>&1
"%PERIL_JAVA%" -Xlog:disable %JAVA_OPTS% -jar "%~dp0..\peril.jar" %*
set "PERIL_STATUS=%ERRORLEVEL%"
if defined PERIL_PAGE chcp %PERIL_PAGE% <nul >nul 2>&1
exit /b %PERIL_STATUS%

:bundled
rem The zip for Windows has a launcher, whose Java takes options only from this variable.
if defined JAVA_OPTS set "JAVA_TOOL_OPTIONS=%JAVA_OPTS% %JAVA_TOOL_OPTIONS%"
rem Unless this folder is on the path, the launcher starts itself again, and loses any quotes inside an argument.
for %%d in ("%~dp0..\app") do set "PERIL_APP=%%~fd"
set "PATH=%PATH%;%PERIL_APP%"
"%~dp0..\peril-cli.exe" %*
exit /b %ERRORLEVEL%

:missing
echo Peril cannot find Java. Install Java 17 or later, and put it on PATH or name its folder in JAVA_HOME. 1>&2
exit /b 1
